// Lines up files of outputs with their references, for scoring, and warns of a file in another language. The outputs
// and references are named as `list_output_files` and `list_reference_files` take them.
#pragma once

#include "actions/corpora/inputs.h"
#include "actions/scoring/score.h"
#include "base/files.h"

namespace verbena {

/// Line i of each file belongs to segment i. Refuses files of different lengths, and says where an output slips.
ScoreRequest line_up_with_references(std::span<const fs::path> named_outputs, std::span<const fs::path> references,
                                     std::string_view language, const Monitor& monitor);

/// The texts and the language of `texts`, to be scored as `settings` say.
ScoreRequest with_settings(ScoreRequest texts, ScoreRequest settings);

/// The lines go to the entries that `import_outputs` picks. Refuses files that are for different entries.
std::vector<std::shared_ptr<const System>> read_systems(std::span<const fs::path> named_outputs,
                                                        std::span<const Entry> corpus, std::string_view language,
                                                        const Monitor& monitor);

struct ScoringCorpus {
    CorpusSource corpus;
    /// More for coverage's lexicon to learn from.
    std::vector<fs::path> learn_from;
};

/// Those systems, lined up to be scored as `settings` say.
ScoreRequest line_up_with_corpus(std::span<const fs::path> named_outputs, const ScoringCorpus& source,
                                 std::string_view language, ScoreRequest settings, const Monitor& monitor);

/// Refuses a corpus without texts in `language`, unless `settings` ask for coverage, which needs none.
void check_can_be_scored(std::span<const Entry> corpus, std::string_view language, const ScoreRequest& settings);

} // namespace verbena
