#include "project/log.h"

#include "corpus/own_parts.h"

#include <algorithm>

namespace verbena {
namespace {

using Lines = std::vector<Message>;

/// Each of `others` cancels one equal item.
template <typename Value>
std::vector<Value> without(std::vector<Value> values, const std::vector<Value>& others) {
    for (const Value& other : others) {
        if (const auto found = std::ranges::find(values, other); found != values.end()) {
            values.erase(found);
        }
    }
    return values;
}

void describe_triples(const std::vector<Triple>& before, const std::vector<Triple>& after, Lines& lines) {
    if (before != after && std::ranges::is_permutation(before, after)) {
        lines.emplace_back(phrase("Reordered the triples"));
    }
    for (const Triple& triple : without(before, after)) {
        lines.emplace_back(phrase("Removed triple: %1"), to_text(triple));
    }
    for (const Triple& triple : without(after, before)) {
        lines.emplace_back(phrase("Added triple: %1"), to_text(triple));
    }
}

void describe_parts(const TripleParts& before, const TripleParts& after, Lines& lines) {
    if (before != after) {
        lines.push_back(after.empty() ? Message(phrase("Cleared the parts"))
                                      : Message(phrase("Set the parts to %1"), spell_parts(after)));
    }
}

void describe_links(const std::vector<Link>& before, const std::vector<Link>& after, Lines& lines) {
    for (const Link& link : without(before, after)) {
        lines.emplace_back(phrase("Removed link: %1"), to_text(link.triple));
    }
    for (const Link& link : without(after, before)) {
        lines.emplace_back(phrase("Added link: %1"), to_text(link.triple));
    }
}

void describe_text(const Text& before, const Text& after, Lines& lines) {
    if (before.content != after.content) {
        lines.emplace_back(phrase("Changed text (%1) from “%2” to “%3”"), after.language, before.content,
                           after.content);
    } else if (before.is_stale != after.is_stale) {
        lines.emplace_back(after.is_stale ? phrase("Now stale (%1): %2") : phrase("No longer stale (%1): %2"),
                           after.language, after.content);
    } else if (before.rejection != after.rejection) {
        lines.emplace_back(after.rejection == Rejection::none ? phrase("No longer rejected (%1): %2")
                                                              : phrase("Rejected text (%1): %2"),
                           after.language, after.content);
    } else if (before.source != after.source) {
        lines.emplace_back(phrase("Changed the English source (%1) of: %2"), after.language, after.content);
    }
}

void describe_texts(const std::vector<Text>& before, const std::vector<Text>& after, Lines& lines) {
    std::vector<Text> gone = without(before, after);
    for (const Text& text : without(after, before)) {
        const auto earlier = std::ranges::find_if(
            gone, [&text](const Text& old) { return old.language == text.language && old.lid == text.lid; });
        if (earlier == gone.end()) {
            lines.emplace_back(text.corrects.empty() ? phrase("Added text (%1): %2")
                                                     : phrase("Added correction (%1): %2"),
                               text.language, text.content);
        } else {
            describe_text(*earlier, text, lines);
            gone.erase(earlier);
        }
    }
    for (const Text& text : gone) {
        lines.emplace_back(phrase("Removed text (%1): %2"), text.language, text.content);
    }
}

} // namespace

std::vector<Message> describe_changes(const std::optional<Entry>& before, const std::optional<Entry>& after) {
    if (!before || !after) {
        return {Message(after ? phrase("Added the entry") : phrase("Deleted the entry"))};
    }
    Lines lines;
    if (before->category != after->category) {
        lines.emplace_back(phrase("Changed the category from “%1” to “%2”"), before->category, after->category);
    }
    if (before->subset != after->subset) {
        lines.emplace_back(phrase("Changed the subset from %1 to %2"), name_of(before->subset), name_of(after->subset));
    }
    describe_triples(before->triples, after->triples, lines);
    describe_parts(before->own_parts, after->own_parts, lines);
    describe_texts(before->texts, after->texts, lines);
    describe_links(before->links, after->links, lines);
    describe_links(before->dbpedia_links, after->dbpedia_links, lines);
    if (lines.empty() && before != after) {
        lines.emplace_back(phrase("Changed other details"));
    }
    return lines;
}

} // namespace verbena
