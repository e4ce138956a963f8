#include "editing/stale_texts.h"

namespace verbena {

std::vector<std::string> fresh_references_of(const Entry& entry, std::string_view language) {
    std::vector<std::string> references;
    for (const Text& text : entry.texts) {
        if (!text.is_stale && is_reference_in(entry, text, language)) {
            references.push_back(text.content);
        }
    }
    return references;
}

std::size_t count_stale_references(std::span<const Entry> entries, std::string_view language) {
    std::size_t count = 0;
    for (const Entry& entry : entries) {
        for (const Text& text : entry.texts) {
            count += text.is_stale && is_reference_in(entry, text, language) ? 1U : 0U;
        }
    }
    return count;
}

Message stale_texts_notice(std::size_t count) {
    return Message(plural("%1 stale texts are left out, because their triples have changed; edit or confirm them.")
                       .or_one("%1 stale text is left out, because its triples have changed; edit or confirm it."),
                   count);
}

} // namespace verbena
