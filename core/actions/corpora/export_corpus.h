// Writing a corpus in any of the formats of docs/formats.md.
#pragma once

#include "base/enum_names.h"
#include "base/files.h"
#include "base/monitor.h"
#include "corpus/layers.h"

#include <span>

namespace verbena {

enum class ExportFormat : std::uint8_t { xml, json, jsonl, csv, tsv, xlsx, references, folder };
template <>
inline constexpr std::array enum_names<ExportFormat>{"xml", "json", "jsonl",      "csv",
                                                     "tsv", "xlsx", "references", "folder"};

struct ExportChoice {
    ExportFormat format = ExportFormat::xml;
    Phrase title;
    /// With its dot. Empty for the folder, which a window asks for in a dialog for folders.
    std::string_view extension;
};

/// For a dialog's filters, the usual one first.
std::span<const ExportChoice> export_choices();

/// By the extension. A folder has none, ends in a slash or is there already.
ExportFormat export_format_of(const fs::path& destination);

struct ExportOptions {
    Overwrite overwrite = Overwrite::refuse;
    /// Whatever the destination's name says.
    std::optional<ExportFormat> format;
    /// Leaves out the texts in other languages.
    std::optional<std::string> language;
    /// Writes these texts alone, as plain references. Without it, every layer is written, with its marks.
    std::optional<LayerChoice> layers;
    /// Spells XML anew in the official layout, without anything else that the original files had.
    bool is_standard = false;
};

/// Returns the files, of which a folder and references have several. Warns of what the format leaves out. If it
/// refuses an entry or a file, it has written nothing. A window runs it in the background, on a snapshot.
std::vector<fs::path> export_corpus(std::span<const Entry> entries, const fs::path& destination,
                                    const ExportOptions& options, const Monitor& monitor = {});

} // namespace verbena
