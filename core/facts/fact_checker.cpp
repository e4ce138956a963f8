#include "facts/fact_checker.h"

#include "facts/saying_index.h"
#include "facts/verdicts.h"

namespace verbena {

struct FactChecker::Knowledge {
    Knowledge(std::string_view tag, const Lexicon& lexicon)
        : language(tag), rules(language_rules(tag)), sayings(lexicon, *rules) {}

    FactCheck check(std::span<const Triple> triples, std::string_view text, ExtraSayings links) const {
        const std::uint64_t key = sayings.depends_on_entries() ? triple_set_key(triples) : 0;
        FactAlignment alignment = align(triples, text, *rules, sayings.added_to(std::move(links), key));
        FactCheck result{.triples = judge_triples(alignment)};
        result.findings = find_unsupported(alignment, result.triples);
        return result;
    }

    std::string language;
    std::shared_ptr<const LanguageRules> rules;
    SayingIndex sayings;
};

FactChecker::FactChecker(std::string_view language, const Lexicon& lexicon)
    : knowledge_(std::make_shared<Knowledge>(language, lexicon)) {}

FactCheck FactChecker::check(std::span<const Triple> triples, std::string_view text) const {
    return knowledge_->check(triples, text, {});
}

FactCheck FactChecker::check(const Entry& entry, std::string_view text) const {
    const SayingIndex links(sayings_of_links(entry, knowledge_->language), *knowledge_->rules);
    return knowledge_->check(entry.triples, text, links.added_to({}, 0));
}

} // namespace verbena
