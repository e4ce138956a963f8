#include "corpus/language_tags.h"

#include "text/language.h"
#include "text/unicode.h"

namespace verbena {

const std::string& LanguageTags::canonical(std::string_view tag) {
    auto known = known_.find(tag);
    if (known == known_.end()) {
        known = known_.emplace(tag, is_blank(tag) ? "en" : canonical_language(tag)).first;
    }
    return known->second;
}

} // namespace verbena
