// Faults of a corpus that can be found without understanding its texts.
#pragma once

#include "base/monitor.h"
#include "corpus/entry.h"

#include <span>

namespace verbena {

/// The gravest first.
enum class ProblemKind : std::uint8_t {
    /// A train entry has the triples of a dev or test entry.
    shared_with_train,
    /// Other entries have the same triples.
    duplicate_entry,
    empty_text,
    wrong_script,
    stale_text,
    /// One text stands for different sets of triples.
    reused_text,
    /// An entry has one text twice.
    duplicate_text,
    /// These two are the fact check's: see browse/lacking_facts.h.
    wrong_fact,
    missing_fact,
};
template <>
inline constexpr std::array enum_names<ProblemKind>{"shared-with-train", "duplicate-entry", "empty-text",
                                                    "wrong-script",      "stale-text",      "reused-text",
                                                    "duplicate-text",    "wrong-fact",      "missing-fact"};

/// Where a problem leads.
struct ProblemSite {
    EntryId entry{};
    std::size_t position = 0;
    /// Into the entry's texts, if the problem is one text's.
    std::optional<std::size_t> text;
    /// Into its triples, if the text lacks one.
    std::optional<std::size_t> triple;

    bool operator==(const ProblemSite&) const = default;
};

struct CorpusProblem {
    ProblemKind kind = ProblemKind::empty_text;
    Message sentence;
    /// At least one, in the corpus's order. `Filters::ids` opens them together.
    std::vector<ProblemSite> sites;
};

/// By kind, and then in the corpus's order. May run in the background.
std::vector<CorpusProblem> find_problems(std::span<const Entry> corpus, const Monitor& monitor = {});

/// A heading for a list, such as "Empty texts".
Message title_of(ProblemKind kind);

} // namespace verbena
