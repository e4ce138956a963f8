#include "pages/correct/problem_pane.h"

#include "controls/buttons.h"
#include "controls/headings.h"
#include "document/qt_text.h"
#include "pages/correct/note_list.h"
#include "style/colors.h"
#include "style/icons.h"
#include "style/theme.h"

#include <QBoxLayout>

#include <algorithm>

namespace verbena {

ProblemPane::ProblemPane(const Desk& desk, Sitting& sitting)
    : desk_(&desk), sitting_(&sitting), list_(new NoteList("problems", tr("What the checks have found"))) {
    const auto add = [this](const QString& name, const QString& text, const QString& icon, const QKeySequence& keys) {
        return add_action(
            *this, {.id = "correct." + name, .text = text, .icon = icon, .shortcut = keys, .menu = MenuId::edit});
    };
    next_ = add("next_problem", tr("Go to the next problem"), "down", Qt::Key_F8);
    previous_ = add("previous_problem", tr("Go to the previous problem"), "up", tr("Shift+F8"));
    dismiss_ = add("dismiss", tr("Dismiss the problem"), "close", tr("Ctrl+D"));
    restore_ = add("restore", tr("Bring back dismissed problems"), "undo", tr("Ctrl+Shift+D"));
    next_->setIconText(tr("Go to (F8)"));
    dismiss_->setIconText(tr("Dismiss (Ctrl+D)"));

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(titled_section(tr("Checks"), list_,
                                     {tool_button(next_, Qt::ToolButtonTextOnly),
                                      tool_button(dismiss_, Qt::ToolButtonTextOnly), tool_button(restore_)}));

    // Long enough that a word is not faulted while it is half typed.
    pause_.setSingleShot(true);
    pause_.setInterval(std::chrono::milliseconds(250));
    connect(&pause_, &QTimer::timeout, this, &ProblemPane::inspect);
    connect(&sitting, &Sitting::typed, &pause_, qOverload<>(&QTimer::start));
    connect(&sitting, &Sitting::changed, this, &ProblemPane::inspect);
    connect(&desk, &Desk::checks_changed, this, &ProblemPane::inspect);
    connect(&sitting, &Sitting::opened, this, [this] {
        inspection_ = {};
        inspect();
    });
    connect(next_, &QAction::triggered, this, [this] { visit_next(1); });
    connect(previous_, &QAction::triggered, this, [this] { visit_next(-1); });
    connect(dismiss_, &QAction::triggered, this, &ProblemPane::dismiss);
    connect(restore_, &QAction::triggered, this, &ProblemPane::restore);
    connect(list_, &NoteList::clicked, this, [this](const QModelIndex& index) { visit(index.row(), 0); });
    on_theme_change(this, [this] { inspect(); });
    inspect();
}

const TextProblem* ProblemPane::current() const {
    const auto row = static_cast<std::size_t>(list_->currentRow());
    return row < inspection_.problems.size() ? &inspection_.problems[row].problem : nullptr;
}

void ProblemPane::inspect() {
    pause_.stop();
    const std::optional<TextProblem> before = current() != nullptr ? std::optional(*current()) : std::nullopt;
    const int row_before = before ? list_->currentRow() : 0;
    const bool is_ready = sitting_->text() && desk_->inspector();
    inspection_ = is_ready ? desk_->inspector()->inspect(*sitting_->text(), sitting_->words()) : Inspection();

    // A problem that is mended or dismissed hands over to the one that takes its row.
    const std::vector<DeskProblem>& problems = inspection_.problems;
    const auto same = std::ranges::find_if(
        problems, [&before](const DeskProblem& found) { return before && found.problem.message == before->message; });
    if (same == problems.end() || same->problem.words != before->words) {
        visited_range_.reset();
    }
    const auto last = static_cast<int>(problems.size()) - 1;
    show_problems(same != problems.end() ? static_cast<int>(same - problems.begin()) : std::min(row_before, last));
}

void ProblemPane::catch_up() {
    if (pause_.isActive()) {
        inspect();
    }
}

void ProblemPane::show_problems(int row) {
    std::vector<ListedNote> notes;
    notes.reserve(inspection_.problems.size());
    for (const auto& [problem, id] : inspection_.problems) {
        notes.push_back(
            {.text = to_qt(problem.message),
             .icon = problem.is_note() ? colored_icon("info", muted_color()) : colored_icon("warning", warning_color()),
             .tooltip = to_qt(description_of(problem.check))});
    }
    const std::size_t dismissed = inspection_.dismissed.size();
    const QString all_clear = dismissed > 0 ? tr("Dismissed until the text changes: %1.").arg(dismissed)
                                            : tr("Nothing found. The checks cannot judge grammar or meaning.");
    list_->set_notes(notes, desk_->inspector() ? all_clear : tr("The checks are getting ready…"));
    list_->setCurrentRow(row);
    // While typing goes on, there may be a problem by the time that the key is pressed.
    for (QAction* action : {next_, previous_, dismiss_}) {
        action->setEnabled(sitting_->text().has_value());
    }
    restore_->setEnabled(dismissed > 0);
    Q_EMIT changed();
}

void ProblemPane::visit_next(int step) {
    catch_up();
    if (current() == nullptr) {
        return;
    }
    const int row = list_->currentRow();
    if (step > 0 && !visited_range_) {
        visit(row, 0);
    } else if (step > 0 && *visited_range_ + 1 < current()->words.size()) {
        visit(row, *visited_range_ + 1);
    } else {
        visit((row + step + list_->count()) % list_->count(), 0);
    }
}

void ProblemPane::visit(int row, std::size_t range) {
    catch_up();
    list_->setCurrentRow(row);
    visited_range_ = range;
    Q_EMIT changed();
    if (current() != nullptr) {
        // What a machine has lost is mostly the end.
        const std::size_t end = sitting_->words().size();
        const std::vector<TextRange>& words = current()->words;
        Q_EMIT visited(range < words.size() ? words[range] : TextRange{.begin = end, .end = end});
    }
}

void ProblemPane::dismiss() {
    catch_up();
    if (current() != nullptr) {
        sitting_->store({.dismissed = {inspection_.problems[static_cast<std::size_t>(list_->currentRow())].id}});
    }
}

void ProblemPane::restore() {
    TextEdit edit;
    std::ranges::transform(inspection_.dismissed, std::back_inserter(edit.restored), &DeskProblem::id);
    sitting_->store(edit);
}

} // namespace verbena
