#include "pages/corpus/corpus_page.h"

#include "controls/headings.h"
#include "controls/page_parts.h"
#include "pages/corpus/entry_editor.h"
#include "surveys/survey_tabs.h"
#include "translating/translation_tools.h"

#include <QBoxLayout>
#include <QTabWidget>

namespace verbena {

CorpusPage::CorpusPage(Document& document, QWidget* parent) : Page(parent) {
    auto* editor = new EntryEditor(document);
    QWidget* entries = beside_entry_list("corpus_panes", document, while_entry_is_selected(document, editor));
    addActions(editor->actions());
    QTabWidget* tabs = with_survey_tabs(*this, document, entries);
    add_translation_tools(*this, document, *tabs);
    page_layout(*this)->addWidget(tabs);
}

} // namespace verbena
