// Opening, making and moving projects, and taking corpora in.
#pragma once

#include "base/monitor.h"
#include "project/project.h"
#include "readers/read_corpus.h"

#include <span>

namespace verbena {

/// The project's folder, if `path` is that folder or its `project.db`.
std::optional<fs::path> project_at(const fs::path& path);

/// Reads whatever a user may name as a corpus: files, folders, archives and projects.
Corpus load_corpus(std::span<const CorpusPath> paths, BadFiles bad_files, const Monitor& monitor);
Corpus load_corpus(std::span<const fs::path> paths, BadFiles bad_files, const Monitor& monitor);

/// A free place in the user's data folder for a project that is named after `corpus`.
fs::path new_project_folder(const fs::path& corpus);

/// Opens the project that `paths` names, or else makes one in the user's data folder from the corpus that it names.
/// Files that were opened before, and have not changed since, open the project that was made then, with its edits.
Project open_project(std::span<const fs::path> paths, BadFiles bad_files, const Monitor& monitor);

/// The built-in, model-written corpus.
Corpus sample_corpus();

/// What the rule-based baseline is called among a project's systems.
inline constexpr std::string_view baseline_system_name = "Rule-based";

/// The user's copy of the sample, made on first use, with the rule-based baseline's outputs for its test entries.
Project open_sample_project();

/// The changes that add `added` to `corpus`, merging entries that are there already.
ChangeSet add_entries(const Corpus& corpus, Corpus added);

/// The changes that turn `corpus` into `extended`, which has all of its entries, in their order.
std::vector<Change> changes_to(Corpus extended, const Corpus& corpus);

/// Moves a project, with its history and runs, to a new or empty folder. Refuses while one of its runs is active.
/// Close the project first.
void move_project(const fs::path& folder, const fs::path& destination);

} // namespace verbena
