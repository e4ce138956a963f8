// Fix once: a correction of a name or phrase, made again wherever the triples hold the same entity or predicate.
#pragma once

#include "browse/replace.h"
#include "correcting/desk_text.h"
#include "facts/lexicon.h"

namespace verbena {

/// An entity or a predicate, as triples spell it.
struct FixTopic {
    SayingKind kind = SayingKind::entity;
    std::string term;

    /// Underscores, quotes, case and accents do not matter.
    bool is_in(const Entry& entry) const;
    bool operator==(const FixTopic&) const = default;
};

/// Each once: the entities, and then the predicates.
std::vector<FixTopic> topics_of(const Entry& entry);

struct Fix {
    std::string from;
    std::string to;
    FixTopic topic;

    bool operator==(const Fix&) const = default;
};

/// A row of the preview: one occurrence, so that each is seen and ticked by itself.
struct FixRow {
    TextKey text;
    Subset subset = Subset::unassigned;
    /// The words are mutated, inflected or otherwise spelled, so the new ones are a guess.
    bool is_other_form = false;
    /// The topic is a predicate and the text has the words several times, of which some may say something else.
    bool is_repeated = false;
    Replacement change;
};

/// The rows with the words themselves, and then the other forms, each in the corpus's order. Rejected texts are left
/// out. Changes nothing, and may run in the background.
std::vector<FixRow> preview_fix(std::span<const Entry> entries, const DeskScope& scope, const Fix& fix,
                                const Monitor& monitor = {});

std::size_t count_texts_in(std::span<const FixRow> rows);

/// Why a row is left out unless it is asked for.
enum class Caution : std::uint8_t { none, approved, dev, test, other_form, repeated };
template <>
inline constexpr std::array enum_names<Caution>{"", "approved", "dev", "test", "other form", "repeated"};

Caution caution_for(const FixRow& row, const Project& project);

/// The one undo step that makes the `kept` rows. An approved text stays approved. Refuses if a row's text has changed
/// since the preview.
ChangeSet fix_changes(const Project& project, std::span<const FixRow> kept);

} // namespace verbena
