#include "queue/attendance.h"

#include "jobs/file_lock.h"
#include "jobs/posting.h"
#include "platform/signals.h"

namespace verbena {
namespace {

fs::path attendance_mark(const RunFolder& run) {
    return run.path() / "attended";
}

} // namespace

Attendance::Attendance(const RunFolder& run) : mark_(attendance_mark(run)) {
    const std::optional<Posting> posting = read_posting(run);
    if (!posting || !is_active(posting->state) || !posting->place.empty() || is_locked(mark_)) {
        return;
    }
    // It is locked before it has its name, so the job never looks deserted.
    const fs::path draft = fs::path(mark_).concat(".part");
    lock_ = open_locked(draft);
    if (!lock_) {
        return;
    }
    remove_at_hangup(mark_.c_str());
    fs::rename(draft, mark_);
}

Attendance::~Attendance() {
    if (lock_) {
        std::error_code ignored;
        fs::remove(mark_, ignored);
        remove_at_hangup(nullptr);
    }
}

bool is_deserted(const RunFolder& run) {
    const fs::path mark = attendance_mark(run);
    std::error_code missing;
    // A mark that is only just coming or going is not there both before and after.
    return fs::exists(mark, missing) && !is_locked(mark) && fs::exists(mark, missing);
}

void forget_desertion(const RunFolder& run) {
    if (std::error_code ignored; is_deserted(run)) {
        fs::remove(attendance_mark(run), ignored);
    }
}

} // namespace verbena
