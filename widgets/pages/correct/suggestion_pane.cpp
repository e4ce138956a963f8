#include "pages/correct/suggestion_pane.h"

#include "actions/correcting/glossary_edits.h"
#include "controls/buttons.h"
#include "controls/headings.h"
#include "desk/dialogs/glossary_dialog.h"
#include "desk/dialogs/model_dialog.h"
#include "document/qt_text.h"
#include "pages/correct/marked_text.h"
#include "pages/correct/note_list.h"
#include "pages/correct/problem_pane.h"

#include <QBoxLayout>

namespace verbena {
namespace {

constexpr int suggestions_with_keys = 9;
constexpr std::size_t most_spellings = 4;

} // namespace

SuggestionPane::SuggestionPane(const Desk& desk, Sitting& sitting, const QueueModel& queue, const ProblemPane& problems,
                               MarkedText& editor)
    : desk_(&desk),
      sitting_(&sitting),
      editor_(&editor),
      helper_(new ModelHelper(desk.document(), sitting, queue, this)),
      list_(new NoteList("suggestions", tr("Suggestions"))) {
    list_->setSelectionMode(QAbstractItemView::NoSelection);
    add_actions();

    connect(&sitting, &Sitting::opened, this, &SuggestionPane::forget_spellings);
    connect(&sitting, &Sitting::opened, this, &SuggestionPane::look_up);
    connect(&sitting, &Sitting::changed, this, [this] {
        // Otherwise their numbers stay, for whoever is about to press one.
        if (sitting_->text()->english() != english_) {
            look_up();
        }
    });
    connect(&desk, &Desk::aids_changed, this, &SuggestionPane::look_up);
    connect(helper_, &ModelHelper::changed, this, &SuggestionPane::show_suggestions);
    connect(&editor, &MarkedText::selectionChanged, this, &SuggestionPane::forget_spellings);
    connect(&problems, &ProblemPane::visited, this, [this, &problems](TextRange words) {
        if (problems.current()->check == Check::spelling) {
            look_up_spellings(words);
        }
    });
    connect(list_, &NoteList::clicked, this,
            [this](const QModelIndex& index) { take(static_cast<std::size_t>(index.row())); });
    show_suggestions();
}

void SuggestionPane::add_actions() {
    for (int number = 1; number <= suggestions_with_keys; ++number) {
        takers_.append(add_action(*this, {.id = QStringLiteral("correct.suggestion_%1").arg(number),
                                          .text = tr("Take suggestion %1").arg(number),
                                          .shortcut = tr("Alt+%1").arg(number),
                                          .menu = MenuId::view}));
        connect(takers_.back(), &QAction::triggered, this,
                [this, number] { take(static_cast<std::size_t>(number) - 1); });
    }
    QAction* glossary = add_action(
        *this, {.id = "correct.glossary", .text = tr("Glossary…"), .shortcut = tr("Ctrl+G"), .menu = MenuId::edit});
    QAction* model = add_action(*this, {.id = "correct.model",
                                        .text = tr("Ask a model for suggestions…"),
                                        .icon = "generate",
                                        .shortcut = tr("Ctrl+Shift+M")});
    stop_model_ = add_action(*this, {.id = "correct.stop_model", .text = tr("Stop asking the model"), .icon = "stop"});
    glossary->setIconText(tr("Glossary (Ctrl+G)"));
    model->setIconText(tr("Ask a model…"));
    connect(glossary, &QAction::triggered, this, &SuggestionPane::open_glossary);
    connect(model, &QAction::triggered, this, [this] { choose_helping_model(desk_->document(), *helper_, this); });
    connect(stop_model_, &QAction::triggered, this, [this] { helper_->set_model({}); });

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(
        titled_section(tr("Suggestions"), list_,
                       {tool_button(glossary, Qt::ToolButtonTextOnly), tool_button(model, Qt::ToolButtonTextOnly)}));
}

void SuggestionPane::look_up() {
    const std::optional<DeskText>& text = sitting_->text();
    english_ = text ? text->english() : "";
    found_ = text ? suggestions_for(*text, desk_->document().project(), desk_->memory(), desk_->glossary())
                  : std::vector<Suggestion>();
    show_suggestions();
}

void SuggestionPane::look_up_spellings(TextRange word) {
    forget_spellings();
    if (!desk_->spelling()) {
        return;
    }
    const auto work = [spelling = *desk_->spelling(), wrong = std::string(word.of(sitting_->words()))](
                          const Monitor& /*monitor*/) { return spelling.suggestions_for(wrong); };
    spelling_task_ = desk_->document().tasks().start({}, this, work, [this](const std::vector<std::string>& words) {
        for (const std::string& right : std::span(words).first(std::min(words.size(), most_spellings))) {
            spellings_.push_back({.kind = SuggestionKind::spelling, .words = right});
        }
        show_suggestions();
    });
}

void SuggestionPane::forget_spellings() {
    if (!spelling_task_.isNull()) {
        spelling_task_->cancel();
    }
    if (!std::exchange(spellings_, {}).empty()) {
        show_suggestions();
    }
}

void SuggestionPane::show_suggestions() {
    shown_ = spellings_;
    shown_.insert(shown_.end(), found_.begin(), found_.end());
    if (const auto answer = sitting_->text() ? helper_->suggestion_for(*sitting_->text()) : std::nullopt) {
        shown_.push_back(*answer);
    }
    std::vector<ListedNote> notes;
    for (const Suggestion& suggestion : shown_) {
        const QAction* taker = takers_.value(std::ssize(notes));
        notes.push_back({.text = to_qt(suggestion.words),
                         .detail = suggestion.origin.empty() ? QString() : to_qt(suggestion.origin),
                         .key = taker != nullptr ? taker->shortcut().toString(QKeySequence::NativeText) : QString()});
    }
    list_->set_notes(notes, helper_->model().empty()
                                ? tr("Sentences that you approve come back here when their English does, as do the "
                                     "glossary's terms.")
                                : tr("The model is writing…"));
    for (qsizetype number = 0; number < takers_.size(); ++number) {
        takers_[number]->setEnabled(number < std::ssize(shown_));
    }
    stop_model_->setEnabled(!helper_->model().empty());
}

void SuggestionPane::take(std::size_t number) {
    const Insertion insertion = insertion_of(shown_.at(number), editor_->content(), editor_->selection());
    // So that Undo takes back the suggestion, and not what was typed before it.
    sitting_->finish_typing();
    editor_->replace(insertion.range, insertion.words);
    editor_->setFocus();
}

void SuggestionPane::open_glossary() {
    const std::optional<DeskText>& text = sitting_->text();
    const std::string selected(editor_->selection().of(editor_->content()));
    QStringList names;
    if (text) {
        for (const std::string& name : names_for_glossary(text->entry, desk_->glossary(), selected)) {
            names.append(to_qt(name));
        }
    }
    (new GlossaryDialog(desk_->document(), names, to_qt(selected), this))->open();
}

} // namespace verbena
