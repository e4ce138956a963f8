// Entries written in a line or two, and ranges shown as brackets.
#pragma once

#include "browse/snapshot.h"
#include "corpus/entry_ids.h"
#include "support/support.h"
#include "text/text_range.h"

namespace verbena {

inline Entry example(const std::vector<std::string>& triples, std::vector<Text> texts = {},
                     Subset subset = Subset::unassigned) {
    Entry entry{.category = "City", .subset = subset, .texts = std::move(texts)};
    for (const std::string& triple : triples) {
        entry.triples.push_back(*parse_triple(triple));
    }
    entry.id = natural_id(entry);
    return entry;
}

inline Text text_in(std::string language, std::string content) {
    return {.language = std::move(language), .content = std::move(content)};
}

inline Text english(std::string content) {
    return text_in("en", std::move(content));
}

inline Link same_as(std::string name, std::string translation) {
    return {.triple = {.subject = std::move(name), .predicate = "sameAs", .object = std::move(translation)}};
}

inline std::shared_ptr<const System> system_saying(std::string name, std::string language, EntryId id,
                                                   std::string text) {
    return std::make_shared<const System>(
        System{.name = std::move(name), .language = std::move(language), .outputs = {{id, {.text = std::move(text)}}}});
}

inline std::string bracketed(std::string text, const std::vector<TextRange>& ranges) {
    for (std::size_t index = ranges.size(); index > 0; --index) {
        text.insert(ranges[index - 1].end, "]");
        text.insert(ranges[index - 1].begin, "[");
    }
    return text;
}

} // namespace verbena
