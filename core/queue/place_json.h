// Places as JSON, for the user's list, the board and what is said to a server.
#pragma once

#include "base/json.h"
#include "queue/places.h"

namespace verbena {

// NOLINTBEGIN(misc-const-correctness): the variable is inside the library's macro.
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Server, host, port, program, folder, ssh_config)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(SlurmSettings, partition, account, minutes, nodes, cpus_per_rank,
                                                memory_gb, options, has_gpus)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(JobPlace, name, server, slurm)
// NOLINTEND(misc-const-correctness)

} // namespace verbena
