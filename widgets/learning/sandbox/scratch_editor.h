// Edits triples that are no part of the project, and so keeps a history of its own.
#pragma once

#include "editors/triple_editor.h"

namespace verbena {

class ScratchEditor : public TripleEditor {
    Q_OBJECT

public:
    ScratchEditor();

protected:
    bool event(QEvent* event) override;
};

} // namespace verbena
