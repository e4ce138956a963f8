#include "pages/prompts/prompts_page.h"

#include "controls/buttons.h"
#include "controls/headings.h"
#include "controls/labels.h"
#include "controls/page_parts.h"
#include "pages/prompts/corpus_tokens.h"
#include "pages/prompts/dictionary_pane.h"
#include "pages/prompts/prompt_chooser.h"
#include "pages/prompts/prompt_reading.h"
#include "pages/prompts/side_by_side.h"
#include "pages/prompts/template_pane.h"
#include "pages/prompts/vocabulary_chooser.h"

#include <QBoxLayout>
#include <QTabWidget>

namespace verbena {

PromptsPage::PromptsPage(Document& document, QWidget* parent)
    : Page(parent),
      document_(&document),
      tabs_(named(new QTabWidget, "prompt_views", tr("Views of the prompt"))),
      template_(new TemplatePane(document)) {
    auto* vocabulary = new VocabularyChooser(document);
    QAction* to_template = add_visit("template_tab", tr("Template"));
    QAction* to_dictionary = add_visit("dictionary_tab", tr("Dictionary"));
    QAction* to_side_by_side = add_visit("side_by_side_tab", tr("Side by side"));
    QAction* to_corpus = add_visit("corpus_tab", tr("Tokens in the corpus"));
    auto* open_dictionary = new QAction(tr("Open the dictionary"), this);
    open_dictionary->setObjectName("open_dictionary");
    connect(open_dictionary, &QAction::triggered, to_dictionary, &QAction::trigger);

    reading_ = new PromptReading(document, *vocabulary,
                                 {.title = tr("Prompt for the selected entry"), .open_dictionary = open_dictionary});
    side_by_side_ = new PromptsSideBySide(document, *vocabulary, open_dictionary);
    auto* dictionary = named(new DictionaryPane(document), "dictionary_pane", tr("Dictionary"));
    auto* corpus = new CorpusTokens(document, *vocabulary);
    add_tab(to_template,
            split_panes("prompt_editing", Qt::Vertical,
                        {{.widget = template_, .share = 47}, {.widget = reading_, .share = 53}}),
            template_->actions());
    add_tab(to_dictionary, dictionary, dictionary->actions());
    add_tab(to_side_by_side, side_by_side_, {});
    add_tab(to_corpus, vocabulary->once_loaded(corpus), corpus->actions());
    addActions(vocabulary->actions());

    auto* heading = new PageHeading(tr("Prompts"), tr("What a model reads for each entry."));
    heading->add_control(plain_label(tr("Prompt"), TextRole::muted));
    heading->add_control(named(shared_prompt_chooser(document), "prompt_name", tr("Prompt")));
    heading->add_control(plain_label(tr("Model"), TextRole::muted));
    heading->add_control(vocabulary);
    auto* detail = new QWidget;
    auto* column = new QVBoxLayout(detail);
    column->setContentsMargins(4, 0, 0, 0);
    column->setSpacing(4);
    column->addWidget(heading);
    column->addWidget(tabs_, 1);
    page_layout(*this)->addWidget(beside_entry_list("prompts_panes", document, detail));

    connect(tabs_, &QTabWidget::currentChanged, &document, &Document::finish_edits);
    connect(tabs_, &QTabWidget::currentChanged, this, &PromptsPage::show_prompts);
    connect(template_, &TemplatePane::text_changed, this, &PromptsPage::show_prompts);
    connect(&document, &Document::selection_changed, this, &PromptsPage::show_prompts);
    connect(&document, &Document::prompt_changed, this, &PromptsPage::show_prompts);
    connect(&document, &Document::language_changed, this, &PromptsPage::show_prompts);
    connect(&document, &Document::changed, this, &PromptsPage::show_prompts);
    connect(&document, &Document::writing_requested, this,
            [=](ItemKind kind) { (kind == ItemKind::dictionary ? to_dictionary : to_template)->trigger(); });
}

QAction* PromptsPage::add_visit(const QString& id, const QString& title) {
    return add_action(*this, {.id = "prompts." + id, .text = title, .menu = MenuId::view});
}

void PromptsPage::add_tab(QAction* visit, QWidget* content, const QList<QAction*>& tools) {
    auto* frame = new QWidget;
    auto* column = new QVBoxLayout(frame);
    column->setContentsMargins(0, 2, 0, 6);
    column->addWidget(content);
    tabs_->addTab(frame, visit->text());
    addActions(tools);
    for (const QAction* action : tools + QList{visit}) {
        connect(action, &QAction::triggered, frame, [this, frame] { tabs_->setCurrentWidget(frame); });
    }
}

void PromptsPage::showEvent(QShowEvent* /*event*/) {
    show_prompts();
}

void PromptsPage::show_prompts() {
    side_by_side_->show_prompts();
    if (reading_->isVisible()) {
        reading_->show_prompt([this] { return template_->prompt(); });
    }
}

} // namespace verbena
