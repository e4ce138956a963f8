#include "probes/terms.h"

#include "facts/matching/alignment.h"
#include "prompts/wording.h"
#include "text/unicode.h"

#include <unicode/uchar.h>

#include <algorithm>

namespace verbena {

bool is_same_term(std::string_view first, std::string_view second) {
    return term_key(first) == term_key(second);
}

bool has_term(std::span<const Triple> triples, std::string_view term) {
    return std::ranges::any_of(triples, [key = term_key(term)](const Triple& triple) {
        return term_key(triple.subject) == key || term_key(triple.object) == key;
    });
}

bool is_figure(std::string_view term) {
    return without_literal_marks(term).find_first_of("0123456789") != std::string_view::npos &&
           seek_entity(term, *language_rules("en"), {}).is_figures;
}

bool is_name(std::string_view term) {
    const std::u32string letters = to_code_points(without_literal_marks(term));
    const auto first =
        std::ranges::find_if(letters, [](char32_t letter) { return u_isalpha(static_cast<UChar32>(letter)) != 0; });
    return first != letters.end() && u_islower(static_cast<UChar32>(*first)) == 0 && !is_figure(term);
}

std::string with_value(const std::string& term, std::string_view value) {
    const std::string_view old_value = without_literal_marks(term);
    return std::string(term).replace(static_cast<std::size_t>(old_value.data() - term.data()), old_value.size(), value);
}

std::string readable_triple(const Triple& triple) {
    return to_text({.subject = readable_term(triple.subject),
                    .predicate = triple.predicate,
                    .object = readable_term(triple.object)});
}

} // namespace verbena
