#include "correcting/memory.h"

#include "corpus/text_sources.h"
#include "text/sentences.h"

#include <algorithm>

namespace verbena {
namespace {

/// Only these many, which share the most pieces, are compared in earnest.
constexpr std::size_t most_candidates = 100;
constexpr double least_likeness = 0.55;

/// The whole text, and its sentences if both sides have as many and their lengths correspond.
std::vector<SentencePair> pairs_in(const std::string& english, const std::string& translation) {
    constexpr double most_stretch = 1.7;
    std::vector<SentencePair> pairs{{.english = english, .translation = translation}};
    const std::vector<std::string_view> sources = split_sentences(english);
    const std::vector<std::string_view> targets = sources.size() > 1 ? split_sentences(translation) : sources;
    const auto correspond = [&](std::string_view source, std::string_view target) {
        const double stretch = static_cast<double>(target.size() * english.size()) /
                               static_cast<double>(source.size() * translation.size());
        return stretch < most_stretch && 1 / stretch < most_stretch;
    };
    if (sources.size() > 1 && std::ranges::equal(sources, targets, correspond)) {
        for (std::size_t place = 0; place < sources.size(); ++place) {
            pairs.push_back({.english = std::string(sources[place]), .translation = std::string(targets[place])});
        }
    }
    return pairs;
}

/// Each once.
std::vector<std::uint64_t> index_keys(const SentenceShape& shape) {
    std::vector<std::uint64_t> keys;
    std::ranges::transform(shape, std::back_inserter(keys), &ShapePiece::hash);
    std::ranges::sort(keys);
    keys.erase(std::ranges::unique(keys).begin(), keys.end());
    return keys;
}

} // namespace

TranslationMemory::TranslationMemory(std::span<const Entry> entries, std::string language, const Reviews& reviews,
                                     const Monitor& monitor)
    : language_(std::move(language)) {
    for (const Entry& entry : entries) {
        monitor.throw_if_stopped();
        learn(entry, reviews);
    }
}

void TranslationMemory::learn(const Entry& entry, const Reviews& reviews) {
    forget(entry.id);
    std::vector<std::size_t> approved = texts_to_review(entry, language_);
    std::erase_if(approved, [&](std::size_t index) { return reviews.state(entry, index) != ReviewState::approved; });
    if (approved.empty()) {
        return;
    }
    const std::vector<std::optional<TextSource>> sources = sources_of(entry);
    for (const std::size_t index : approved) {
        if (const std::optional<TextSource> source = sources[index]) {
            for (SentencePair& pair :
                 pairs_in(current_text(entry, source->index).content, current_text(entry, index).content)) {
                add({.text = text_key(entry, index), .subset = entry.subset, .pair = std::move(pair)});
            }
        }
    }
}

void TranslationMemory::forget(EntryId id) {
    if (const auto known = by_entry_.extract(id)) {
        for (const std::uint32_t number : known.mapped()) {
            units_[number] = {};
        }
    }
}

void TranslationMemory::add(Unit unit) {
    const auto number = static_cast<std::uint32_t>(units_.size());
    const std::vector<std::uint64_t> keys = index_keys(shape_of_sentence(unit.pair.english));
    for (const std::uint64_t key : keys) {
        by_piece_[key].push_back(number);
    }
    unit.pieces = keys.size();
    by_entry_[unit.text.entry].push_back(number);
    units_.push_back(std::move(unit));
}

std::vector<std::uint32_t> TranslationMemory::candidates_for(const SentenceShape& shape,
                                                             const std::function<bool(const Unit&)>& may_match) const {
    constexpr float least_overlap = 0.25F;
    const std::vector<std::uint64_t> keys = index_keys(shape);
    std::vector<float> overlaps(units_.size());
    for (const std::uint64_t key : keys) {
        if (const auto found = by_piece_.find(key); found != by_piece_.end()) {
            for (const std::uint32_t number : found->second) {
                ++overlaps[number];
            }
        }
    }
    std::vector<std::uint32_t> candidates;
    for (std::uint32_t number = 0; number < units_.size(); ++number) {
        if (overlaps[number] < least_overlap * static_cast<float>(keys.size())) {
            continue;
        }
        const Unit& unit = units_[number];
        overlaps[number] /= static_cast<float>(std::max(keys.size(), unit.pieces));
        if (unit.pieces > 0 && overlaps[number] >= least_overlap && may_match(unit)) {
            candidates.push_back(number);
        }
    }
    // Of equals, the one that was approved last.
    const auto last = candidates.begin() + static_cast<std::ptrdiff_t>(std::min(candidates.size(), most_candidates));
    std::ranges::partial_sort(candidates, last, std::greater(),
                              [&overlaps](std::uint32_t number) { return std::pair(overlaps[number], number); });
    candidates.erase(last, candidates.end());
    return candidates;
}

std::vector<MemoryMatch> TranslationMemory::find(std::string_view english, const TextKey& asker, Subset subset,
                                                 std::size_t most) const {
    const auto may_match = [&](const Unit& unit) {
        return unit.text != asker && (!is_held_out(unit.subset) || unit.subset == subset);
    };
    const SentenceShape shape = shape_of_sentence(english);
    std::vector<MemoryMatch> matches;
    for (const std::uint32_t number : shape.empty() ? std::vector<std::uint32_t>() : candidates_for(shape, may_match)) {
        const Unit& unit = units_[number];
        const double likeness = likeness_of(shape, shape_of_sentence(unit.pair.english));
        const auto is_same = [&unit](const MemoryMatch& match) { return match.pair == unit.pair; };
        if (likeness >= least_likeness && std::ranges::none_of(matches, is_same)) {
            matches.push_back({.text = unit.text, .pair = unit.pair, .likeness = likeness});
        }
    }
    std::ranges::stable_sort(matches, std::greater(), &MemoryMatch::likeness);
    matches.resize(std::min(matches.size(), most));
    return matches;
}

} // namespace verbena
