// A translation memory: the approved texts and their sentences, found by the English that they translate.
#pragma once

#include "base/monitor.h"
#include "correcting/sentence_shape.h"
#include "review/review.h"

#include <functional>
#include <unordered_map>

namespace verbena {

struct MemoryMatch {
    TextKey text;
    SentencePair pair;
    /// As `likeness_of` gives it.
    double likeness = 0;
};

class TranslationMemory {
public:
    TranslationMemory() = default;
    TranslationMemory(std::span<const Entry> entries, std::string language, const Reviews& reviews,
                      const Monitor& monitor = {});

    /// Takes in the entry's approved texts, in any layer, in place of those that it had.
    void learn(const Entry& entry, const Reviews& reviews);
    void forget(EntryId id);

    /// The likest first. `asker` is the text that wants them, which is no match for itself. What was approved in a dev
    /// or test entry is found only for entries of that set, so that none of it gets into training.
    std::vector<MemoryMatch> find(std::string_view english, const TextKey& asker, Subset subset,
                                  std::size_t most) const;

private:
    struct Unit {
        TextKey text;
        Subset subset = Subset::unassigned;
        SentencePair pair;
        std::size_t pieces = 0;
    };

    void add(Unit unit);
    std::vector<std::uint32_t> candidates_for(const SentenceShape& shape,
                                              const std::function<bool(const Unit&)>& may_match) const;

    std::string language_;
    /// A unit that is forgotten stays, without pieces.
    std::vector<Unit> units_;
    std::unordered_map<EntryId, std::vector<std::uint32_t>> by_entry_;
    std::unordered_map<std::uint64_t, std::vector<std::uint32_t>> by_piece_;
};

} // namespace verbena
