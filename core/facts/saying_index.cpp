#include "facts/saying_index.h"

#include "text/language.h"

#include <algorithm>
#include <map>

namespace verbena {

std::vector<Saying> sayings_of_links(const Entry& entry, std::string_view language) {
    std::vector<Saying> sayings;
    const auto add = [&sayings](const std::string& term, std::string words) {
        sayings.push_back({.term = term, .words = std::move(words), .source = SayingSource::links});
    };
    for (const std::vector<Link>* links : {&entry.dbpedia_links, &entry.links}) {
        // The pieces that a name includes say it only together.
        std::map<std::string, std::string> pieces;
        for (const Link& link : *links) {
            const std::size_t arrow = link.direction.find('2');
            if (arrow != std::string::npos ? !is_in_language(language, link.direction.substr(arrow + 1))
                                           : is_in_language(language, "en")) {
                continue;
            }
            if (link.triple.predicate == "includes") {
                std::string& words = pieces[link.triple.subject];
                words += (words.empty() ? "" : " ") + readable_term(link.triple.object);
            } else {
                add(link.triple.subject, readable_term(link.triple.object));
            }
        }
        for (auto& [term, words] : pieces) {
            add(term, std::move(words));
        }
    }
    return sayings;
}

SayingIndex::SayingIndex(std::span<const Saying> sayings, const LanguageRules& rules) {
    sayings_.reserve(sayings.size());
    for (const Saying& saying : sayings) {
        Prepared prepared{.rendering = rules.render(saying.words)};
        if (prepared.rendering.words.empty()) {
            continue;
        }
        if (saying.needs_every_witness) {
            prepared.vital_witnesses = saying.witnesses;
            depends_on_entries_ = true;
        }
        if (saying.kind == SayingKind::entity) {
            prepared.name = seek_saying(saying.words, rules);
            entities_[term_key(saying.term)].push_back(sayings_.size());
            const Rendering term = rules.english().render(readable_term(saying.term));
            phrases_[term.key].push_back(sayings_.size());
        } else {
            predicates_[term_key(saying.term)].push_back(sayings_.size());
        }
        sayings_.push_back(std::move(prepared));
    }
}

template <typename Form>
auto SayingIndex::lookup(std::function<std::vector<const Form*>(const std::string&)> earlier,
                         const Positions& positions, Form Prepared::* form, std::uint64_t triple_set) const {
    return [this, earlier = std::move(earlier), &positions, form, triple_set](const std::string& key) {
        std::vector<const Form*> forms = earlier ? earlier(key) : std::vector<const Form*>();
        if (const auto found = positions.find(key); found != positions.end()) {
            for (const std::size_t position : found->second) {
                if (!std::ranges::binary_search(sayings_[position].vital_witnesses, triple_set)) {
                    forms.push_back(&(sayings_[position].*form));
                }
            }
        }
        return forms;
    };
}

ExtraSayings SayingIndex::added_to(ExtraSayings extra, std::uint64_t triple_set) const {
    if (sayings_.empty()) {
        return extra;
    }
    return {.of_entity = lookup(std::move(extra.of_entity), entities_, &Prepared::name, triple_set),
            .of_predicate = lookup(std::move(extra.of_predicate), predicates_, &Prepared::rendering, triple_set),
            .of_words = lookup(std::move(extra.of_words), phrases_, &Prepared::rendering, triple_set)};
}

} // namespace verbena
