// Runs the length-ratio filter over a corpus.
#pragma once

#include "quality/length_filter.h"

namespace verbena {

struct FilterRequest {
    std::string language;
    LayerChoice layers;
    FilterSettings settings;
};

struct FilteredCorpus {
    /// The dropped texts are still there, marked as rejected, so `with_layers` and `references_of` leave them out.
    Corpus entries;
    LengthSurvey survey;
    FilterCounts counts;
};

/// Refuses entries with no translations into the language. Warns where it had to guess the English sources.
FilteredCorpus filter_corpus(Corpus entries, const FilterRequest& request, const Monitor& monitor);

/// For programs that know nothing of rejection. Entries stay, even those that lose their last text.
Corpus without_dropped(const FilteredCorpus& filtered);

} // namespace verbena
