#include "corpus/entry_limits.h"

#include "base/limits.h"

#include <algorithm>

namespace verbena {

std::optional<Message> exceeded_limit(const Entry& entry) {
    if (entry.triples.size() > limits::triples_per_entry) {
        return Message(phrase("the entry has more triples than the limit of %1; divide it."),
                       limits::triples_per_entry);
    }
    const std::size_t longest_list = std::max(
        {entry.texts.size(), entry.original_triple_sets.size(), entry.links.size(), entry.dbpedia_links.size()});
    if (longest_list > limits::texts_per_entry) {
        return Message(phrase("the entry has more texts, links or triple sets than the limit of %1; divide it."),
                       limits::texts_per_entry);
    }
    for (const Triple& triple : entry.triples) {
        if (triple.subject.size() + triple.predicate.size() + triple.object.size() > limits::text_bytes) {
            return Message(phrase("a triple is longer than the limit of %1 bytes; shorten it."), limits::text_bytes);
        }
    }
    for (const Text& text : entry.texts) {
        if (text.content.size() > limits::text_bytes) {
            return Message(phrase("a text is longer than the limit of %1 bytes; shorten it."), limits::text_bytes);
        }
        if (text.language.size() > limits::language_tag_bytes) {
            return Message(phrase("a language tag is longer than the limit of %1 bytes; use a tag such as cy."),
                           limits::language_tag_bytes);
        }
    }
    return std::nullopt;
}

} // namespace verbena
