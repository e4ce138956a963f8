// From the paths that a user names to what a model is trained on or asked.
#pragma once

#include "actions/corpora/inputs.h"
#include "actions/modelling/generate.h"
#include "actions/modelling/train.h"

namespace verbena {

/// A corpus's entries, or the sources of JSON Lines files.
decltype(GenerateRequest::inputs) load_generation_inputs(const CorpusSource& source, const Monitor& monitor);

/// Either source may be a corpus or JSON Lines files. A corpus needs the language.
struct TrainingSources {
    CorpusSource train;
    /// Optional.
    std::vector<fs::path> dev;
    std::optional<std::string> language;
    std::optional<std::string> prompt;
    std::vector<fs::path> dictionaries;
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
