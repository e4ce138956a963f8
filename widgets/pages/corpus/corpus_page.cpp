#include "pages/corpus/corpus_page.h"

#include "controls/headings.h"
#include "controls/page_parts.h"
#include "pages/corpus/entry_editor.h"
#include "surveys/survey_tabs.h"

#include <QBoxLayout>

namespace verbena {

CorpusPage::CorpusPage(Document& document, QWidget* parent) : Page(parent) {
    auto* editor = new EntryEditor(document);
    QWidget* entries = beside_entry_list("corpus_panes", document, while_entry_is_selected(document, editor));
    addActions(editor->actions());
    page_layout(*this)->addWidget(with_survey_tabs(*this, document, entries));
}

} // namespace verbena
