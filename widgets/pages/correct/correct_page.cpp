#include "pages/correct/correct_page.h"

#include "controls/buttons.h"
#include "controls/empty_state.h"
#include "controls/headings.h"
#include "controls/page_parts.h"
#include "controls/wording.h"
#include "corpus/layers.h"
#include "desk/dialogs/start_dialog.h"
#include "pages/correct/editor_pane.h"
#include "pages/correct/fix_strip.h"
#include "pages/correct/marked_text.h"
#include "pages/correct/problem_pane.h"
#include "pages/correct/queue_pane.h"
#include "pages/correct/source_pane.h"
#include "pages/correct/suggestion_pane.h"
#include "pages/correct/verdict_bar.h"
#include "text/language.h"

#include <QApplication>
#include <QBoxLayout>
#include <QShowEvent>
#include <QStackedWidget>

namespace verbena {

CorrectPage::CorrectPage(Document& document, QWidget* parent)
    : Page(parent),
      document_(&document),
      desk_(new Desk(document, this)),
      sitting_(new Sitting(document, this)),
      queue_(new QueueModel(*desk_, this)),
      heading_(new PageHeading(tr("Correct"),
                               tr("Mend the text, then press Ctrl+Enter to approve it and go on to the next."))),
      whole_(new QStackedWidget),
      detail_(new QStackedWidget) {
    auto* queue = new QueuePane(*desk_, *sitting_, *queue_);
    detail_->addWidget(make_workbench());
    add_file_actions();
    no_open_text_ = new EmptyState("correct", {});
    all_done_ = new EmptyState("check", tr("No text is left to do here."), export_);
    no_texts_ = new EmptyState("correct", {}, start_);
    no_open_text_->setObjectName("no_open_text");
    all_done_->setObjectName("all_done");
    no_texts_->setObjectName("no_texts");
    detail_->addWidget(no_open_text_);
    detail_->addWidget(all_done_);

    auto* right = new QWidget;
    auto* column = new QVBoxLayout(right);
    column->setContentsMargins(4, 0, 0, 0);
    column->setSpacing(4);
    column->addWidget(heading_);
    column->addWidget(detail_, 1);
    whole_->addWidget(
        split_panes("correct_panes", Qt::Horizontal, {{.widget = queue, .share = 25}, {.widget = right, .share = 75}}));
    whole_->addWidget(no_texts_);
    page_layout(*this)->addWidget(whole_);

    connect(queue, &QueuePane::left, editor_, qOverload<>(&QWidget::setFocus));
    connect(desk_, &Desk::ranked, this, &CorrectPage::show_state);
    connect(sitting_, &Sitting::opened, this, &CorrectPage::show_state);
    connect(queue_, &QueueModel::modelReset, this, &CorrectPage::show_state);
    connect(&document, &Document::text_requested, this, &CorrectPage::go_to_text);
    show_state();
}

QWidget* CorrectPage::make_workbench() {
    auto* problems = new ProblemPane(*desk_, *sitting_);
    auto* sources = new SourcePane(*sitting_, *problems);
    editor_ = new EditorPane(*document_, *sitting_, *problems);
    auto* suggestions = new SuggestionPane(*desk_, *sitting_, *queue_, *problems, editor_->editor());
    auto* fixes = new FixStrip(*desk_, *sitting_, editor_->editor());
    auto* verdicts = new VerdictBar(*sitting_, *queue_);
    connect(verdicts, &VerdictBar::moved, editor_, qOverload<>(&QWidget::setFocus));
    heading_->add_control(verdicts);
    for (const QWidget* pane :
         std::initializer_list<const QWidget*>{verdicts, editor_, sources, problems, fixes, suggestions}) {
        addActions(pane->actions());
        add_separator(*this, MenuId::edit);
    }

    QWidget* aids = split_panes("correct_aids", Qt::Horizontal,
                                {{.widget = problems, .share = 1}, {.widget = suggestions, .share = 1}});
    auto* workbench = new QWidget;
    auto* column = new QVBoxLayout(workbench);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addWidget(
        split_panes(
            "correct_rows", Qt::Vertical,
            {{.widget = sources, .share = 46}, {.widget = editor_, .share = 23}, {.widget = aids, .share = 31}}),
        1);
    column->addWidget(fixes);
    return workbench;
}

void CorrectPage::add_file_actions() {
    start_ = add_action(
        *this,
        {.id = "correct.start", .text = tr("Correct a system's outputs…"), .icon = "import", .menu = MenuId::file});
    export_ = add_action(
        *this,
        {.id = "correct.export", .text = tr("Export the corrected texts…"), .icon = "export", .menu = MenuId::file});
    connect(start_, &QAction::triggered, this, &CorrectPage::start_from_outputs);
    connect(export_, &QAction::triggered, this, [this] {
        const std::string& layer = desk_->scope().layer;
        Q_EMIT document_->export_requested(layer.empty() ? std::string(original_layer) : layer);
    });
}

bool CorrectPage::is_ready() const {
    return !desk_->is_ranking();
}

void CorrectPage::showEvent(QShowEvent* event) {
    sitting_->resume();
    if (!event->spontaneous()) {
        desk_->set_showing(true);
        go_to_selected_entry();
        editor_->setFocus();
    }
}

void CorrectPage::hideEvent(QHideEvent* event) {
    if (!event->spontaneous()) {
        desk_->set_showing(false);
    }
}

void CorrectPage::show_state() {
    const bool has_texts = !desk_->layers().empty();
    export_->setEnabled(has_texts);
    no_texts_->set_sentence(tr("Here you correct machine translations, the worst first. This project has none in %1. "
                               "Choose another language, translate the English texts on the Corpus page, or start from "
                               "what a system wrote.")
                                .arg(language_text(document_->language())));
    whole_->setCurrentIndex(has_texts ? 0 : 1);

    const QWidget* shown_before = detail_->currentWidget();
    no_open_text_->set_sentence(desk_->is_ranking() ? tr("Ranking the texts…")
                                                    : tr("No text of this list passes the filter."));
    const bool is_done = !desk_->is_ranking() && queue_->view() == QueueView::to_do && document_->filter() == Query();
    QWidget* reason = is_done ? all_done_ : no_open_text_;
    detail_->setCurrentWidget(sitting_->text() ? detail_->widget(0) : reason);
    // Someone who is typing into the search, or going through a list, keeps the focus.
    const bool is_choosing = whole_->widget(0)->findChild<QueuePane*>()->isAncestorOf(QApplication::focusWidget());
    if (sitting_->text() && shown_before != detail_->currentWidget() && !is_choosing) {
        editor_->setFocus();
    }
}

void CorrectPage::go_to_text(const TextKey& key) {
    if (const std::optional<DeskText> text = desk_text(document_->project(), key)) {
        const bool is_same_language = is_in_language(key.language, document_->language());
        desk_->set_scope({.language = is_same_language ? document_->language() : key.language,
                          .layer = text->entry.texts[text->index].layer});
        sitting_->open(key);
    }
}

/// An entry that was chosen on another page.
void CorrectPage::go_to_selected_entry() {
    const Entry* entry = document_->selected_entry();
    if (entry != nullptr && (!sitting_->text() || sitting_->text()->key.entry != entry->id)) {
        if (const std::span<const std::size_t> places = desk_->worklist().places_of(entry->id); !places.empty()) {
            sitting_->open(desk_->worklist().key(places.front()));
        }
    }
}

void CorrectPage::start_from_outputs() {
    auto* dialog = new StartCorrectingDialog(*document_, this);
    connect(dialog, &StartCorrectingDialog::started, desk_, &Desk::set_scope);
    dialog->open();
}

} // namespace verbena
