// The files in which batches travel: Verbena's own, and the handouts for other tools.
#pragma once

#include "project/project.h"
#include "teams/batch.h"

namespace verbena {

enum class BatchFormat : std::uint8_t { verbena, xlsx, xliff, xliff2 };
template <>
inline constexpr std::array enum_names<BatchFormat>{"verbena", "xlsx", "xliff", "xliff2"};

/// With its dot.
std::string_view batch_file_extension(BatchFormat format);
/// By the extension. Refuses one that names no format.
BatchFormat batch_format_of(const fs::path& file);

/// Such as `welsh-batch-2-Siân.verbena-batch`, with `-returned` if it is on its way to the lead.
fs::path batch_file_name(const BatchCard& card, const Hand& sender, BatchFormat format);
std::string spell_batch_file(const TeamBatch& batch, BatchFormat format);

/// Whether the file is in Verbena's own format, by its name or its first bytes.
bool is_batch_file(const fs::path& file);
TeamBatch read_batch_file(const fs::path& file);
/// Whether it is XLIFF, or a table with the ids of a handout.
bool is_handout_file(const fs::path& file);

/// What a file of any format brings to the project. `author` names whose work a handout is.
std::vector<TeamBatch> read_returned_file(const Project& project, const fs::path& file,
                                          const std::optional<std::string>& author, const Monitor& monitor);

} // namespace verbena
