// What a dropped set of files is: the proposal that the user confirms before anything is stored.
#pragma once

#include "base/monitor.h"
#include "readers/read_corpus.h"

namespace verbena {

enum class FileRole : std::uint8_t { ignored, corpus, labels, references, outputs };
template <>
inline constexpr std::array enum_names<FileRole>{"ignored", "corpus", "labels", "references", "outputs"};

/// A row of the confirmation. The user may change `role` and `hints`, the rest only describes.
struct PlannedFile {
    /// A corpus in a folder or an archive is one row. Files of references and outputs in there have their own.
    fs::path path;
    FileRole role = FileRole::ignored;
    /// References and outputs have their language here. For a table, `preview_table` helps to fill in the rest.
    ReadHints hints;

    /// Entries, labels or lines.
    std::size_t count = 0;
    /// Of a corpus's texts.
    std::vector<std::string> languages;
    bool is_table = false;
    /// Why it is ignored, or what reading it warned of, such as a broken file in a folder that will be skipped.
    std::vector<Message> notes;
};

struct ImportPlan {
    std::vector<PlannedFile> files;

    bool has(FileRole role) const;
};

/// Whether `paths` name a table, or hold what may be references or outputs. It goes by names, so it is quick. Other
/// files can be opened without a plan, and if they cannot be listed, opening them will say why.
bool needs_import_plan(std::span<const fs::path> paths);

/// Reads everything and stores nothing. `existing` is the corpus of the project to extend, if there is one. A file that
/// cannot be used is `ignored`, with the reason. `hints` are for the corpora. Carry the plan out with `import_files.h`.
ImportPlan plan_import(std::span<const fs::path> paths, const Corpus& existing, const Monitor& monitor,
                       const ReadHints& hints = {});

/// Sends all texts to `layer`. Files of one text a line are then the entries' texts, and no system's outputs.
void plan_as_layer(ImportPlan& plan, const std::string& layer);

} // namespace verbena
