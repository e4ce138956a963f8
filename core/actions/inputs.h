// From the paths that a user names to the entries, pairs and prompt that an action works on.
#pragma once

#include "actions/generate.h"
#include "actions/train.h"
#include "readers/read_corpus.h"

namespace verbena {

struct CorpusSource {
    std::vector<fs::path> paths;
    /// All entries, if not set.
    std::optional<Subset> subset;
    BadFiles bad_files = BadFiles::fail;
    ReadHints hints;
    /// Files of one reference a line, to attach by position.
    std::vector<fs::path> references;
    std::optional<std::string> references_language;
};

/// Refuses a subset that `corpus` lacks, and names those that it has.
void check_has_subset(std::span<const Entry> corpus, Subset subset);

/// Refuses entries without any text in `language`, and names the languages that they have. `name` is what the error
/// calls the entries.
void check_has_texts(std::span<const Entry> entries, std::string_view language, const Message& name);

Corpus load_entries(const CorpusSource& source, const Monitor& monitor);
CorpusStatistics count_entries(const CorpusSource& source, const Monitor& monitor);

/// Like `find_prompt`, with the templates of the projects among `source`'s paths.
NamedPrompt find_prompt_for(const CorpusSource& source, const std::string& name_or_file);

/// A corpus's entries, or the sources of JSON Lines files.
decltype(GenerateRequest::inputs) load_generation_inputs(const CorpusSource& source, const Monitor& monitor);

/// Either source may be a corpus or JSON Lines files. A corpus needs the language.
struct TrainingSources {
    CorpusSource train;
    /// Optional.
    std::vector<fs::path> dev;
    std::optional<std::string> language;
    std::optional<std::string> prompt;
};

struct LoadedTrainingData {
    decltype(TrainRequest::data) data;
    /// Says how the corpus was divided, if it was.
    std::optional<Message> division;
};

/// A corpus is used whole unless it holds several subsets. Then only its train and unassigned entries are trained on,
/// and its dev entries serve where no others are named.
LoadedTrainingData load_training_data(const TrainingSources& sources, const Monitor& monitor);

} // namespace verbena
