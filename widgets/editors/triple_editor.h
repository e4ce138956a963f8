// Edits triples as lines of text, with their mistakes in place.
#pragma once

#include "editors/code_editor.h"

namespace verbena {

class TripleEditor : public CodeEditor {
    Q_OBJECT

public:
    explicit TripleEditor(QWidget* parent = nullptr);

protected:
    std::vector<Highlight> highlights(const std::string& content) const override;

private:
    void check();
};

} // namespace verbena
