// What a run's keeper knows and its worker cannot say: that it waits, where it is, or how it died. `posting.json`.
#pragma once

#include "jobs/run_folder.h"
#include "jobs/run_state.h"

namespace verbena {

struct Posting {
    /// Empty for this machine.
    std::string place;
    /// While it is `running`, the worker's events tell the rest.
    RunState state = RunState::queued;
    /// What it waits for, or why it ended.
    Message note;
    /// What Slurm or a server knows the job by. It is set for as long as they have it.
    std::string ticket;
    /// The size of the run's events at the time. An ending no longer counts once a worker has added to them.
    std::uintmax_t events_size = 0;
    /// The machine, and which of its boots this was.
    std::string machine;
    std::string boot;

    /// Whether a new keeper would carry on as if nothing had happened.
    bool can_be_revived() const { return is_active(state) && (state != RunState::running || !ticket.empty()); }
    bool predates_restart() const;

    bool operator==(const Posting&) const = default;
};

inline constexpr std::string_view posting_file = "posting.json";

/// Nothing for a run that never had a keeper.
std::optional<Posting> read_posting(const RunFolder& run);
/// Fills in the size of the events, the machine and the boot.
void write_posting(const RunFolder& run, Posting posting);

std::string machine_name();

/// 0 for a file that is missing.
std::uintmax_t size_or_zero(const fs::path& file);

} // namespace verbena
