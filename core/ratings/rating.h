// One person's judgement of one output, or of two against each other.
#pragma once

#include "base/message.h"
#include "corpus/entry.h"
#include "text/text_range.h"

namespace verbena {

/// Those of the WebNLG challenges.
enum class Criterion : std::uint8_t { data_coverage, relevance, correctness, text_structure, fluency };
template <>
inline constexpr std::array enum_names<Criterion>{"data_coverage", "relevance", "correctness", "text_structure",
                                                  "fluency"};
inline constexpr std::array all_criteria{Criterion::data_coverage, Criterion::relevance, Criterion::correctness,
                                         Criterion::text_structure, Criterion::fluency};

/// A value for each criterion.
template <typename Value>
struct ByCriterion {
    std::array<Value, all_criteria.size()> values{};

    Value& operator[](Criterion criterion) { return values.at(static_cast<std::size_t>(criterion)); }
    const Value& operator[](Criterion criterion) const { return values.at(static_cast<std::size_t>(criterion)); }
    bool operator==(const ByCriterion&) const = default;
};

inline constexpr int highest_rating = 100;

Message title_of(Criterion criterion);
/// What a rater agrees or disagrees with, from 0 to 100.
Message statement_of(Criterion criterion);

enum class MistakeKind : std::uint8_t { omission, wrong_fact, addition, repetition, wording };
template <>
inline constexpr std::array enum_names<MistakeKind>{"omission", "wrong_fact", "addition", "repetition", "wording"};
inline constexpr std::array all_mistake_kinds{MistakeKind::omission, MistakeKind::wrong_fact, MistakeKind::addition,
                                              MistakeKind::repetition, MistakeKind::wording};

Message title_of(MistakeKind kind);

/// An omission is marked on its triple and has no words. Any other mistake has words, and may have a triple.
struct Mistake {
    MistakeKind kind = MistakeKind::omission;
    /// In the rated text.
    TextRange words;
    /// Into the rating's triples.
    std::optional<std::size_t> triple;

    auto operator<=>(const Mistake&) const = default;
};

enum class Preference : std::uint8_t { first, second, neither };
template <>
inline constexpr std::array enum_names<Preference>{"first", "second", "neither"};

/// What is judged. It holds all that the rater saw, so no edit or reordering of the project can put a rating on another
/// text.
struct RatingItem {
    EntryId entry{};
    std::string language;
    std::vector<Triple> triples;
    std::string text;
    /// The second text of an A-or-B item.
    std::optional<std::string> rival;
    /// Set only by imports. A rating made here is blind, and counts for every system that has its text.
    std::string system;

    bool operator==(const RatingItem&) const = default;
};

struct Rating {
    RatingItem item;
    std::string rater;
    /// Of an item with one text.
    ByCriterion<std::optional<int>> scores;
    std::vector<Mistake> mistakes;
    /// Of an A-or-B item.
    std::optional<Preference> preference;
    std::string comment;

    /// Whether it says nothing yet.
    bool empty() const;
    /// Whether it has a preference, or all five scores.
    bool is_complete() const;

    bool operator==(const Rating&) const = default;
};

} // namespace verbena
