#include "corpus/entry.h"

#include "corpus/own_parts.h"
#include "corpus/shape.h"
#include "text/language.h"
#include "text/unicode.h"

#include <algorithm>
#include <unordered_set>

namespace verbena {

bool is_text_in(const Text& text, std::string_view language) {
    return is_in_language(text.language, language) && !is_blank(text.content);
}

bool is_corrected(const Entry& entry, const Text& text) {
    return std::ranges::any_of(entry.texts, [&text](const Text& other) {
        return !other.corrects.empty() && other.corrects == text.lid && &other != &text &&
               other.language == text.language && other.rejection == Rejection::none && !is_blank(other.content);
    });
}

bool is_reference_in(const Entry& entry, const Text& text, std::string_view language) {
    return text.layer.empty() && text.rejection == Rejection::none && is_text_in(text, language) &&
           !is_corrected(entry, text);
}

std::string to_text(const Triple& triple) {
    return triple.subject + " | " + triple.predicate + " | " + triple.object;
}

std::optional<Triple> parse_triple(std::string_view text) {
    const std::size_t first = text.find('|');
    const std::size_t second = first == std::string_view::npos ? first : text.find('|', first + 1);
    if (second == std::string_view::npos) {
        return std::nullopt;
    }
    return Triple{.subject = std::string(trim(text.substr(0, first))),
                  .predicate = std::string(trim(text.substr(first + 1, second - first - 1))),
                  .object = std::string(trim(text.substr(second + 1)))};
}

std::vector<std::string> references_of(const Entry& entry, std::string_view language) {
    std::vector<std::string> references;
    for (const Text& text : entry.texts) {
        if (is_reference_in(entry, text, language)) {
            references.push_back(text.content);
        }
    }
    return references;
}

bool has_references(const Entry& entry, std::string_view language) {
    return std::ranges::any_of(entry.texts, [&](const Text& text) { return is_reference_in(entry, text, language); });
}

std::string unused_lid(const Entry& entry) {
    // A text that is gone may still be pointed at.
    std::unordered_set<std::string_view> used;
    for (const Text& text : entry.texts) {
        used.insert({text.lid, text.source, text.corrects});
    }
    for (std::size_t number = 1;; ++number) {
        if (std::string lid = "Id" + std::to_string(number); !used.contains(lid)) {
            return lid;
        }
    }
}

std::string with_spaces(std::string_view name) {
    std::string spaced(name);
    std::ranges::replace(spaced, '_', ' ');
    return spaced;
}

void set_triples(Entry& entry, std::vector<Triple> triples) {
    Shape shape = shape_of(triples);
    if (!entry.own_parts.empty()) {
        entry.own_parts = carry_parts(entry.own_parts, entry.triples, triples);
    }
    entry.triples = std::move(triples);
    entry.shape = std::move(shape.tree);
    entry.shape_type = std::move(shape.type);
}

} // namespace verbena
