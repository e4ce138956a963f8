// Systems' outputs as files of one text a line.
#pragma once

#include "base/files.h"
#include "base/message.h"
#include "inputs/line_file.h"
#include "project/system.h"

#include <span>

namespace verbena {

/// Reads a file as a system named after it. Its lines go to the one set of entries that has as many: the corpus or
/// one of its subsets, with or without the entries that lack a text in `language`. Where `language` has no texts at
/// all, the entries of another language are a set too. Refuses if there is no such set, or several, giving the counts.
/// Where lines were lost or added, it says where, and refuses even if they even out.
System import_outputs(const fs::path& file, std::span<const Entry> corpus, std::string_view language);
System to_system(const LineFile& file, std::span<const Entry> corpus, std::string_view language);

/// For a file of the right length. `slips` is their description, and empty if there are none.
void refuse_slips(const fs::path& file, const Message& slips);

/// The positions of the entries that the lines of `files`, which are equally long, belong to. If no set that outputs
/// could be for fits, the entries of another language do. There is one more than lines if the last is a blank one.
std::vector<std::size_t> entries_for_references(std::span<const LineFile> files, std::span<const Entry> corpus,
                                                std::string_view language);

/// The positions of each set that has `size` entries: the corpus or a subset, whole or in one of its languages.
std::vector<std::vector<std::size_t>> entry_sets_of_size(std::size_t size, std::span<const Entry> corpus);

/// The test set that `system` was made for, in the order of its lines: the test subset, or the corpus if it has none.
/// Where that holds several languages' entries, those of the system's language, or of the one that its outputs fit.
std::vector<const Entry*> test_set_for(const System& system, std::span<const Entry> corpus);

/// The entries that `system` has outputs for, in the order of the lines of its file.
std::vector<const Entry*> entries_by_line(const System& system, std::span<const Entry> corpus);

/// Writes the outputs in the order that `import_outputs` expects.
void export_outputs(const System& system, std::span<const Entry> corpus, const fs::path& file, Overwrite overwrite);

} // namespace verbena
