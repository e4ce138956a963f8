// The terms of a corpus, which are what a dictionary translates: its predicates and its categories.
#pragma once

#include "corpus/entry.h"
#include "prompts/dictionary.h"

#include <span>

namespace verbena {

enum class TermKind : std::uint8_t { predicate, category };
template <>
inline constexpr std::array enum_names<TermKind>{"predicate", "category"};

struct CorpusTerm {
    /// As the corpus first spells it.
    std::string term;
    TermKind kind = TermKind::predicate;
    /// The triples with the predicate, or the entries in the category.
    std::size_t uses = 0;
    /// The first triple with the predicate, or in the category.
    Triple example;
    /// The entries that use it.
    std::vector<EntryId> entries;
};

/// The most frequent first.
std::vector<CorpusTerm> terms_of(std::span<const Entry> entries);

/// Those of `terms` that `dictionary` lacks.
std::vector<CorpusTerm> missing_from(const Dictionary& dictionary, std::vector<CorpusTerm> terms);

} // namespace verbena
