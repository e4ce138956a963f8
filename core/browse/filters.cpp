#include "browse/filters.h"

#include "browse/lacking_facts.h"
#include "browse/problems.h"
#include "corpus/layers.h"
#include "text/unicode.h"

#include <algorithm>

namespace verbena {
namespace {

bool has_text_of(const Entry& entry, const TextLengths& lengths) {
    return std::ranges::any_of(entry.texts, [&](const Text& text) {
        if (!is_reference_in(entry, text, lengths.language)) {
            return false;
        }
        const std::size_t words = split_at_spaces(text.content).size();
        return words >= lengths.fewest_words && words <= lengths.most_words;
    });
}

bool has_text_in_layer(const Entry& entry, std::string_view layer) {
    const std::string wanted = to_lower(layer);
    return std::ranges::any_of(entry.texts, [&wanted](const Text& text) {
        return wanted == corrected_layer ? !text.corrects.empty() : to_lower(layer_name(text)) == wanted;
    });
}

bool passes_filters(const Entry& entry, const Filters& filters) {
    return (!filters.category || entry.category == *filters.category) &&
           (!filters.size || entry.triples.size() == *filters.size) &&
           (!filters.subset || entry.subset == *filters.subset) && (!filters.ids || filters.ids->contains(entry.id)) &&
           (!filters.predicate || std::ranges::count(entry.triples, *filters.predicate, &Triple::predicate) > 0) &&
           (!filters.with_language || has_references(entry, *filters.with_language)) &&
           (!filters.without_language || !has_references(entry, *filters.without_language)) &&
           (!filters.layer || has_text_in_layer(entry, *filters.layer)) &&
           (!filters.text_lengths || has_text_of(entry, *filters.text_lengths));
}

bool has_stale_text(const Entry& entry) {
    return std::ranges::any_of(entry.texts, &Text::is_stale);
}

bool has_rejected_text(const Entry& entry) {
    return std::ranges::any_of(entry.texts, [](const Text& text) { return text.rejection != Rejection::none; });
}

bool has_no_text(const Entry& entry) {
    return std::ranges::all_of(entry.texts, is_blank, &Text::content);
}

std::vector<bool> entries_that(const Corpus& corpus, bool (*holds)(const Entry&)) {
    std::vector<bool> marks;
    marks.reserve(corpus.size());
    for (const Entry& entry : corpus) {
        marks.push_back(holds(entry));
    }
    return marks;
}

std::vector<bool> entries_with_problems(const Corpus& corpus, const Monitor& monitor) {
    std::vector<bool> marks(corpus.size());
    for (const CorpusProblem& problem : find_problems(corpus, monitor)) {
        for (const ProblemSite& site : problem.sites) {
            marks[site.position] = true;
        }
    }
    return marks;
}

/// By position.
std::vector<bool> entries_in_state(const Snapshot& snapshot, EntryState state, const Monitor& monitor) {
    switch (state) {
    case EntryState::stale:
        return entries_that(*snapshot.corpus, has_stale_text);
    case EntryState::no_text:
        return entries_that(*snapshot.corpus, has_no_text);
    case EntryState::rejected:
        return entries_that(*snapshot.corpus, has_rejected_text);
    case EntryState::has_problem:
        return entries_with_problems(*snapshot.corpus, monitor);
    case EntryState::edited:
        break;
    }
    return snapshot.edited;
}

} // namespace

std::string to_text(const MissingFact& filter) {
    return filter.system.value_or(filter.in_outputs ? "outputs" : "references");
}

MissingFact parse_missing_fact(std::string_view text) {
    if (text == "outputs" || text == "references") {
        return {.in_outputs = text == "outputs"};
    }
    return {.system = std::string(text)};
}

std::vector<std::size_t> filter_entries(const Snapshot& snapshot, const Filters& filters, const Monitor& monitor) {
    const Corpus& corpus = *snapshot.corpus;
    const std::vector<bool> in_state =
        filters.state ? entries_in_state(snapshot, *filters.state, monitor) : std::vector<bool>(corpus.size(), true);
    std::vector<std::size_t> positions;
    for (std::size_t position = 0; position < corpus.size(); ++position) {
        if (in_state[position] && passes_filters(corpus[position], filters)) {
            positions.push_back(position);
        }
    }
    if (filters.missing_fact) {
        return entries_lacking_facts(snapshot, std::move(positions), *filters.missing_fact, monitor);
    }
    return positions;
}

} // namespace verbena
