#include "actions/modelling/temporary_run.h"

#include "actions/modelling/train.h"
#include "jobs/file_lock.h"
#include "jobs/launcher.h"

namespace verbena {
namespace {

/// Locked by the caller for as long as it lives.
constexpr std::string_view claim_file = "temporary-run.lock";
constexpr std::string_view run_in_place = "run";

/// The run is made after the claim is locked, so a place that has a run and an unlocked claim has lost its caller.
bool is_abandoned(const fs::path& place) {
    std::error_code ignored;
    const RunFolder run(place / run_in_place);
    return place.filename().string().starts_with("verbena-") && !fs::is_symlink(place, ignored) &&
           fs::is_regular_file(place / claim_file, ignored) && fs::is_directory(run.path(), ignored) &&
           !is_locked(place / claim_file) && !is_locked(run.log());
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
    : place_(parent), claim_(open_locked(place_ / claim_file)), run_(place_ / run_in_place) {
    remove_abandoned_runs(parent);
    monitor.throw_if_stopped();
    std::optional<Descriptor> leash;
    launch_run({.folder = run_.path(), .job = job, .prepare = [&](const RunFolder& run) {
                    prepare(run);
                    leash = run.request_stop_on_close();
                }});
    const RunStatus status = wait_for_run(run_, monitor);
    monitor.throw_if_stopped();
    if (status.state == RunState::stopped || !status.finished) {
        throw Error(phrase("The worker was stopped before it had finished."));
    }
    seconds_ = status.finished->seconds;
}

} // namespace verbena
