#include "pages/prompts/prompts_page.h"

#include "controls/headings.h"
#include "controls/labels.h"
#include "controls/page_parts.h"
#include "document/qt_text.h"
#include "pages/prompts/template_pane.h"
#include "pages/prompts/token_pane.h"

#include <QBoxLayout>
#include <QPlainTextEdit>

namespace verbena {

PromptsPage::PromptsPage(Document& document, QWidget* parent)
    : Page(parent),
      document_(&document),
      template_(new TemplatePane(document)),
      preview_(named(new QPlainTextEdit, "prompt_preview", tr("The selected entry's prompt"))),
      tokens_(new TokenPane(document)) {
    preview_->setReadOnly(true);
    preview_->document()->setDocumentMargin(6);
    QWidget* preview = titled_section(tr("Prompt for the selected entry"), preview_);

    auto* detail = new QWidget;
    auto* column = new QVBoxLayout(detail);
    column->setContentsMargins(4, 0, 0, 0);
    column->setSpacing(8);
    column->addWidget(
        new PageHeading(tr("Prompts"), tr("A template turns an entry's triples into the text that a model reads.")));
    column->addWidget(
        split_panes(
            "prompts_detail", Qt::Vertical,
            {{.widget = template_, .share = 44}, {.widget = preview, .share = 23}, {.widget = tokens_, .share = 33}}),
        1);
    page_layout(*this)->addWidget(beside_entry_list("prompts_panes", document, detail));

    addActions(template_->actions() + tokens_->actions());
    connect(template_, &TemplatePane::text_changed, this, &PromptsPage::show_prompt);
    connect(&document, &Document::selection_changed, this, &PromptsPage::show_prompt);
    connect(&document, &Document::prompt_changed, this, &PromptsPage::show_prompt);
    connect(&document, &Document::language_changed, this, &PromptsPage::show_prompt);
    connect(&document, &Document::changed, this, &PromptsPage::show_prompt);
}

bool PromptsPage::is_ready() const {
    return !tokens_->is_loading();
}

void PromptsPage::showEvent(QShowEvent* /*event*/) {
    show_prompt();
}

void PromptsPage::show_prompt() {
    if (!isVisible()) {
        return;
    }
    std::vector<std::string> prompts;
    preview_->setPlaceholderText({});
    try {
        const PromptTemplate prompt(template_->text(), document_->prompt_name());
        if (const Entry* entry = document_->selected_entry(); entry != nullptr) {
            prompts = prompt.render(*entry, document_->language());
        } else {
            preview_->setPlaceholderText(tr("Select an entry to see its prompt."));
        }
    } catch (const Error&) {
        // The editor explains it in place.
        preview_->setPlaceholderText(tr("The prompt will show when the mistake in the template is mended."));
    }
    const std::string whole = prompts.empty() ? "" : prompts.front();
    preview_->setPlainText(to_qt(whole));
    tokens_->show_tokens_of(whole);
}

} // namespace verbena
