#include "project/history.h"

namespace verbena {
namespace {

void pass_over(std::vector<Revision>& from, std::vector<Revision>& to, Revision revision) {
    if (!from.empty()) {
        from.pop_back();
    }
    to.push_back(revision);
}

std::optional<History::Target> top_of(const std::vector<Revision>& stack, const Store& store) {
    if (stack.empty()) {
        return std::nullopt;
    }
    return History::Target{.revision = stack.back(), .title = store.title_of(stack.back())};
}

} // namespace

void History::follow(const Store& store) {
    for (const HistoryStep& step : store.steps_after(last_)) {
        switch (step.kind) {
        case StepKind::create:
            break;
        case StepKind::edit:
            undoable_.push_back(step.revision);
            redoable_.clear();
            break;
        case StepKind::undo:
            pass_over(undoable_, redoable_, step.revision);
            break;
        case StepKind::redo:
            pass_over(redoable_, undoable_, step.revision);
            break;
        }
        last_ = step.revision;
    }
    undo_ = top_of(undoable_, store);
    redo_ = top_of(redoable_, store);
}

} // namespace verbena
