// What a training run has done so far: its log, and what its checkpoints wrote.
#pragma once

#include "jobs/run_follower.h"

namespace verbena {

/// A line for its start, each notice and checkpoint, and its end.
std::vector<Message> log_of(const RunStatus& status);

/// The end of what the worker printed, which is nothing unless something went wrong.
std::string worker_output_of(const RunFolder& run);

/// The dev inputs that the checkpoints' sample outputs answer, each with its first reference.
std::vector<Sample> sample_inputs_of(const RunFolder& run, std::size_t count);

} // namespace verbena
