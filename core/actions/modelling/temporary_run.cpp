#include "actions/modelling/temporary_run.h"

#include "actions/modelling/train.h"
#include "jobs/file_lock.h"
#include "jobs/given_rank.h"
#include "jobs/launcher.h"

namespace verbena {
namespace {

/// Locked by the caller for as long as it lives.
constexpr std::string_view claim_file = "temporary-run.lock";

/// The log is locked before the claim is made and until the worker ends, so a run in use always holds one of the two.
bool is_abandoned(const fs::path& folder) {
    std::error_code ignored;
    return folder.filename().string().starts_with("verbena-") && !fs::is_symlink(folder, ignored) &&
           fs::is_regular_file(folder / claim_file, ignored) && !is_locked(RunFolder(folder).log()) &&
           !is_locked(folder / claim_file);
}

void remove_abandoned_runs(const fs::path& parent) {
    std::error_code ignored;
    for (const fs::directory_entry& place : fs::directory_iterator(parent, ignored)) {
        if (is_abandoned(place.path())) {
            fs::remove_all(place.path(), ignored);
        }
    }
}

} // namespace

TemporaryRun::TemporaryRun(const Job& job, const std::function<void(const RunFolder&)>& prepare, const Monitor& monitor,
                           const fs::path& parent)
    : place_(parent), run_(place_.path()) {
    remove_abandoned_runs(parent);
    monitor.throw_if_stopped();
    std::optional<Descriptor> leash;
    const auto claim_and_prepare = [&](const RunFolder& run) {
        claim_ = open_locked(run.path() / claim_file);
        prepare(run);
        leash = run.request_stop_on_close();
    };
    launch_run({.folder = run_.path(),
                .job = job,
                .prepare = claim_and_prepare,
                .command = worker_invocation({own_ranks_flag})});
    const RunStatus status = wait_for_run(run_, monitor);
    monitor.throw_if_stopped();
    if (status.state == RunState::stopped || !status.finished) {
        throw Error(phrase("The worker was stopped before it had finished."));
    }
    seconds_ = status.finished->seconds;
}

} // namespace verbena
