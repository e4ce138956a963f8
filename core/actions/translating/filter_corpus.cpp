#include "actions/translating/filter_corpus.h"

#include "base/parallel.h"
#include "base/usage_error.h"
#include "checking/checker.h"
#include "text/language.h"
#include "text/language_title.h"

#include <algorithm>
#include <ranges>

namespace verbena {

namespace {

Checker checker_to_filter(const Corpus& entries, const FilterRequest& request, const Monitor& monitor) {
    if (std::ranges::all_of(entries, [](const Entry& entry) { return entry.triples.empty(); })) {
        throw UsageError(phrase("Filtering by coverage needs the entries' triples; name a corpus."));
    }
    CheckerSource source = request.facts;
    if (source.corpus == nullptr) {
        source.corpus = std::make_shared<const Corpus>(entries);
    }
    return checker_for(source, request.language, monitor);
}

} // namespace

void measure_coverage(LengthSurvey& survey, std::span<const Entry> entries, const Checker& checker,
                      const Monitor& monitor) {
    parallel_for(survey.texts.size(), [&](std::size_t number) {
        monitor.throw_if_stopped();
        MeasuredText& text = survey.texts[number];
        const Entry& entry = entries[text.position];
        text.coverage = coverage_of(checker.marks(entry, entry.texts[text.index].content));
    });
}

FilteredCorpus filter_corpus(Corpus entries, const FilterRequest& request, const Monitor& monitor) {
    check_settings(request.settings);
    const bool checks_facts = request.settings.min_coverage > 0;
    if (!checks_facts && is_in_language(request.language, source_language)) {
        throw UsageError(phrase("The filter compares translations with English; name the translations' language, "
                                "or filter by facts with --min-coverage."));
    }
    LengthSurvey survey = measure_lengths(entries, request.language, request.layers, request.settings.unit, monitor);
    if (survey.texts.empty()) {
        throw Error(phrase("There are no texts in %1 to filter."), language_title(request.language));
    }
    if (checks_facts) {
        measure_coverage(survey, entries, checker_to_filter(entries, request, monitor), monitor);
    } else if (!survey.has_sources()) {
        throw Error(
            phrase("The texts in %1 have no English texts to be compared with; add those that were translated."),
            language_title(request.language));
    }
    const FilterCounts counts = count_drops(survey, request.settings);
    if (counts.guessed_sources > 0) {
        monitor.warn(Message(phrase("For %1 of %2 texts nothing says which English text was translated; the best match "
                                    "is used."),
                             counts.guessed_sources, counts.texts));
    }
    reject_dropped(entries, survey, request.settings);
    return {.entries = std::move(entries), .survey = std::move(survey), .counts = counts};
}

Corpus without_dropped(const FilteredCorpus& filtered) {
    Corpus kept = filtered.entries;
    // From the back, so that the other places hold.
    for (const auto& text : std::views::reverse(filtered.survey.texts)) {
        std::vector<Text>& texts = kept[text.position].texts;
        if (texts[text.index].rejection == Rejection::filter) {
            texts.erase(texts.begin() + static_cast<std::ptrdiff_t>(text.index));
        }
    }
    return kept;
}

} // namespace verbena
