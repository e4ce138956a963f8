// What Verbena says to Slurm, through its own commands.
#pragma once

#include "jobs/job.h"
#include "queue/places.h"

namespace verbena {

/// The options of `sbatch` that ask for a job's time, nodes, processors and GPUs.
std::vector<std::string> sbatch_options(const SlurmSettings& settings, const Hardware& hardware);

/// Asks whether Slurm would take such a job, and submits nothing. Throws its refusal.
void try_slurm(const SlurmSettings& settings, const std::function<void()>& check);

} // namespace verbena
