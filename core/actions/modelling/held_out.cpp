#include "actions/modelling/held_out.h"

#include "text/unicode.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <unordered_set>

namespace verbena {
namespace {

std::string wording_of(std::string_view text) {
    const std::string lowered = to_lower(text);
    return fmt::to_string(fmt::join(split_at_spaces(lowered), " "));
}

std::set<std::vector<Triple>> triple_sets_of(std::span<const Entry> entries) {
    std::set<std::vector<Triple>> sets;
    std::ranges::transform(entries, std::inserter(sets, sets.end()), triples_in_order);
    return sets;
}

struct DevOverlap {
    std::size_t repeats = 0;
    std::size_t size = 0;
};

DevOverlap overlap_of_entries(const RecipeData& data, std::string_view language) {
    const std::set<std::vector<Triple>> trained = triple_sets_of(data.train);
    DevOverlap overlap;
    for (const Entry& entry : data.dev) {
        if (has_references(entry, language)) {
            ++overlap.size;
            overlap.repeats += trained.count(triples_in_order(entry));
        }
    }
    return overlap;
}

DevOverlap overlap_of_pairs(const RecipeData& data) {
    std::unordered_set<std::string_view> trained;
    for (const Sample& pair : data.train_pairs) {
        trained.insert(pair.source);
    }
    DevOverlap overlap{.size = data.dev_pairs.size()};
    for (const Sample& pair : data.dev_pairs) {
        overlap.repeats += trained.count(pair.source);
    }
    return overlap;
}

} // namespace

std::vector<Triple> triples_in_order(const Entry& entry) {
    std::vector<Triple> triples = entry.triples;
    std::ranges::sort(triples);
    return triples;
}

std::optional<Message> dev_overlap_notice(const RecipeData& data, std::string_view language) {
    const DevOverlap overlap = data.dev_pairs.empty() ? overlap_of_entries(data, language) : overlap_of_pairs(data);
    if (overlap.repeats == 0) {
        return std::nullopt;
    }
    return Message(phrase("%1 of %2 dev entries are training entries too, so the dev results flatter the model and "
                          "favour a late checkpoint."),
                   overlap.repeats, overlap.size);
}

std::vector<std::size_t> find_overlap(std::span<const Entry> test, std::string_view language,
                                      std::span<const Entry> train, std::span<const std::string> targets) {
    const std::set<std::vector<Triple>> trained = triple_sets_of(train);
    std::unordered_set<std::string> wordings;
    std::ranges::transform(targets, std::inserter(wordings, wordings.end()), wording_of);
    const auto is_trained_on = [&wordings](const std::string& text) { return wordings.contains(wording_of(text)); };

    std::vector<std::size_t> places;
    for (std::size_t place = 0; place < test.size(); ++place) {
        if (trained.contains(triples_in_order(test[place])) ||
            std::ranges::any_of(references_of(test[place], language), is_trained_on)) {
            places.push_back(place);
        }
    }
    return places;
}

} // namespace verbena
