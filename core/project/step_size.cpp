#include "project/step_size.h"

#include "project/history.h"
#include "project/project.h"
#include "project/store_errors.h"

namespace verbena {

std::size_t size_of_next(StepKind kind, const fs::path& folder) try {
    Store store(folder / project_file_name);
    const Store::Access access(store, Store::Access::Mode::read);
    History history;
    history.follow(store);
    const std::optional<History::Target>& target = kind == StepKind::undo ? history.undo() : history.redo();
    return target ? store.size_of(target->revision) : 0;
} catch (...) {
    rethrow_as_project_error(folder);
}

} // namespace verbena
