// Filters a corpus's texts by their length ratio, and by the facts that they say.
#pragma once

#include "checking/checker_source.h"
#include "quality/length_filter.h"

namespace verbena {

struct FilterRequest {
    std::string language;
    LayerChoice layers;
    FilterSettings settings;
    /// For `min_coverage`. Without a corpus of its own, it learns from the entries that are filtered.
    CheckerSource facts;
};

struct FilteredCorpus {
    /// The dropped texts are still there, marked as rejected, so `with_layers` and `references_of` leave them out.
    Corpus entries;
    LengthSurvey survey;
    FilterCounts counts;
};

/// Fills in the coverage of each text of `survey`, which is of `entries`.
void measure_coverage(LengthSurvey& survey, std::span<const Entry> entries, const Checker& checker,
                      const Monitor& monitor);

/// Refuses entries with no translations into the language, unless facts are checked. Warns where it had to guess the
/// English sources.
FilteredCorpus filter_corpus(Corpus entries, const FilterRequest& request, const Monitor& monitor);

/// For programs that know nothing of rejection. Entries stay, even those that lose their last text.
Corpus without_dropped(const FilteredCorpus& filtered);

} // namespace verbena
