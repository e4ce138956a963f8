#include "prompts/terms.h"

#include "text/unicode.h"

#include <algorithm>
#include <unordered_map>

namespace verbena {
namespace {

class TermCounter {
public:
    explicit TermCounter(TermKind kind) : kind_(kind) {}

    void count(std::string_view spelling, const Triple& example, EntryId entry) {
        if (is_blank(spelling)) {
            return;
        }
        CorpusTerm& term = terms_[position_of(spelling, example)];
        ++term.uses;
        if (term.entries.empty() || term.entries.back() != entry) {
            term.entries.push_back(entry);
        }
    }

    std::vector<CorpusTerm> terms() && { return std::move(terms_); }

private:
    std::size_t position_of(std::string_view spelling, const Triple& example) {
        const auto [spelled, is_new_spelling] = by_spelling_.try_emplace(spelling);
        if (is_new_spelling) {
            const auto [keyed, is_new_term] = by_key_.try_emplace(TermKey(spelling), terms_.size());
            if (is_new_term) {
                terms_.push_back({.term = std::string(spelling), .kind = kind_, .example = example});
            }
            spelled->second = keyed->second;
        }
        return spelled->second;
    }

    TermKind kind_;
    std::vector<CorpusTerm> terms_;
    /// Saves working out a key for every triple.
    std::unordered_map<std::string_view, std::size_t> by_spelling_;
    std::map<TermKey, std::size_t> by_key_;
};

} // namespace

std::vector<CorpusTerm> terms_of(std::span<const Entry> entries) {
    TermCounter predicates(TermKind::predicate);
    TermCounter categories(TermKind::category);
    for (const Entry& entry : entries) {
        for (const Triple& triple : entry.triples) {
            predicates.count(triple.predicate, triple, entry.id);
        }
        if (!entry.triples.empty()) {
            categories.count(entry.category, entry.triples.front(), entry.id);
        }
    }
    std::vector<CorpusTerm> terms = std::move(predicates).terms();
    std::ranges::move(std::move(categories).terms(), std::back_inserter(terms));
    std::ranges::stable_sort(terms, std::ranges::greater(), &CorpusTerm::uses);
    return terms;
}

std::vector<CorpusTerm> missing_from(const Dictionary& dictionary, std::vector<CorpusTerm> terms) {
    std::erase_if(terms, [&dictionary](const CorpusTerm& term) { return dictionary.find(term.term) != nullptr; });
    return terms;
}

} // namespace verbena
