#include "metrics/meteor/stemmer.h"

#include "text/unicode.h"

#include <libstemmer.h>

namespace verbena {

Stemmer::Stemmer(const std::string& language)
    : snowball_(sb_stemmer_new(language.c_str(), "UTF_8"), sb_stemmer_delete) {}

std::string Stemmer::stem_of(std::string_view word) {
    // Today's Snowball reads the Cyrillic ё as е. Meteor's takes it for a foreign letter, as both do the Latin ë.
    const std::string spelling = replace_all(word, "ё", "ë");
    const sb_symbol* stem = sb_stemmer_stem(snowball_.get(), reinterpret_cast<const sb_symbol*>(spelling.data()),
                                            static_cast<int>(spelling.size()));
    return {stem, stem + sb_stemmer_length(snowball_.get())};
}

} // namespace verbena
