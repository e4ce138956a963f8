// How far a run has come.
#pragma once

#include "base/enum_names.h"
#include "base/message.h"

#include <array>
#include <cstdint>

namespace verbena {

enum class RunState : std::uint8_t {
    /// It waits for a device or for Slurm, or is being sent to its server.
    queued,
    paused,
    loading,
    running,
    stopping,
    /// The connection to its server is lost. The job goes on there.
    unreachable,
    finished,
    stopped,
    cancelled,
    failed,
    /// The worker is gone and left no last word, as after a kill or a restart.
    interrupted,
};
template <>
inline constexpr std::array enum_names<RunState>{"queued",    "paused",      "loading",    "running",
                                                 "stopping",  "unreachable", "finished",   "stopped",
                                                 "cancelled", "failed",      "interrupted"};

/// Whether the run has not ended, so that its folder may still change.
constexpr bool is_active(RunState state) {
    return state < RunState::finished;
}

/// Such as `Connection lost`.
inline Message title_of(RunState state) {
    constexpr std::array titles{phrase("Queued"),    phrase("Paused"),          phrase("Loading"),    phrase("Running"),
                                phrase("Stopping"),  phrase("Connection lost"), phrase("Finished"),   phrase("Stopped"),
                                phrase("Cancelled"), phrase("Failed"),          phrase("Interrupted")};
    return Message(titles.at(static_cast<std::size_t>(state)));
}

} // namespace verbena
