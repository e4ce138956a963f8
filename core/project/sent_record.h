// The file in which a team's project keeps what it has sent. It lies outside the history, but goes with each backup.
#pragma once

#include "base/files.h"

namespace verbena {

fs::path sent_file(const fs::path& folder);

/// Where a backup keeps its copy.
fs::path sent_file_beside(const fs::path& backup);

/// Makes the record what it was at the backup. Otherwise the work that was sent later would seem to have been undone,
/// and the next batch would take it away from the colleagues too.
void recover_sent_file(const fs::path& folder, const fs::path& backup);

} // namespace verbena
