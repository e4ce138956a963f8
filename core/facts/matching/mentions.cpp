#include "facts/matching/mentions.h"

#include <algorithm>

namespace verbena {
namespace {

std::span<const NamePart> parts_of(const PartHit& hit, const SoughtName& name) {
    return std::span(name.parts).subspan(hit.parts.first, hit.parts.size());
}

std::size_t content_words_in(Stretch stretch, const ParsedPassage& passage) {
    const auto words = std::span(passage.words()).subspan(stretch.first, stretch.size());
    return static_cast<std::size_t>(std::ranges::count_if(words, &PassageWord::is_content));
}

/// Before any word of `stretch`, or right after it.
bool has_pause(Stretch stretch, const ParsedPassage& passage) {
    for (std::size_t word = stretch.first; word <= stretch.end; ++word) {
        if (passage[word].starts_sentence || passage.gap_before(word).find_first_of(",;") != std::string_view::npos) {
            return true;
        }
    }
    return false;
}

Mention mention_from(const SoughtName& name, std::span<const PartHit> hits, const ParsedPassage& passage) {
    constexpr double qualifier_strength = 0.1;
    constexpr double gap_cost = 0.03;
    const std::size_t widest_gap = name.is_list ? 5 : 2;

    Mention mention{.name = &name, .words = {.first = hits.front().words.first, .end = hits.front().words.first}};
    double gain = 0;
    double extra = 0;
    for (const PartHit& hit : hits) {
        const auto is_repeat = [&hit](const PartHit& taken) { return taken.parts.overlaps(hit.parts); };
        if (hit.words.first < mention.words.end) {
            continue;
        }
        const Stretch between{.first = mention.words.end, .end = hit.words.first};
        const std::size_t gap =
            between.size() <= 2 * widest_gap + 2 ? content_words_in(between, passage) : between.size();
        if (gap > widest_gap) {
            break;
        }
        // What shows nothing by itself counts only right beside the rest.
        const bool is_beside = name.parts[hit.parts.first].is_minor ? between.size() == 0 : gap <= 1;
        if (std::ranges::any_of(mention.hits, is_repeat) || (!is_beside && !is_telling(hit, name))) {
            continue;
        }
        mention.is_loose |= !mention.hits.empty() && is_telling(hit, name) && (gap > 0 || has_pause(between, passage));
        gain += gain_of(hit, name);
        extra += (name.parts[hit.parts.first].is_qualifier ? qualifier_strength * hit.quality : 0) -
                 gap_cost * static_cast<double>(gap);
        mention.hits.push_back(hit);
        mention.words.end = hit.words.end;
    }
    mention.share = gain / name.weight;
    mention.strength = mention.share * mention.share * (1 + gain / 2) + extra;
    return mention;
}

} // namespace

double gain_of(const PartHit& hit, const SoughtName& name) {
    double weight = 0;
    for (const NamePart& part : parts_of(hit, name)) {
        weight += part.is_qualifier ? 0 : part.weight;
    }
    return weight * hit.quality;
}

bool is_telling(const PartHit& hit, const SoughtName& name) {
    return std::ranges::any_of(parts_of(hit, name),
                               [](const NamePart& part) { return !part.is_qualifier && !part.is_minor; });
}

std::vector<Mention> find_mentions(const SoughtName& name, std::span<const PartHit> hits,
                                   const ParsedPassage& passage) {
    std::vector<Mention> mentions;
    for (; !hits.empty(); hits = hits.subspan(1)) {
        Mention mention = mention_from(name, hits, passage);
        if (std::ranges::any_of(mention.hits, [&name](const PartHit& hit) { return is_telling(hit, name); })) {
            mentions.push_back(std::move(mention));
        }
    }
    return mentions;
}

} // namespace verbena
