// The Corpus page: the entries, beside an editor for the selected one.
#pragma once

#include "controls/page.h"
#include "document/document.h"

namespace verbena {

class CorpusPage : public Page {
    Q_OBJECT

public:
    explicit CorpusPage(Document& document, QWidget* parent = nullptr);
};

} // namespace verbena
