// A dictionary: DBpedia's predicates and categories in one other language.
#pragma once

#include <map>
#include <string>
#include <string_view>

namespace verbena {

struct TermTranslation {
    /// A predicate or a category, as it was given.
    std::string term;
    std::string text;
    /// A translation model wrote it, and nobody has edited it since.
    bool is_machine = false;

    bool operator==(const TermTranslation&) const = default;
};

/// What the spellings of a term share: `isPartOf`, `is part of` and `is_part_of` have one key. Only a capital at the
/// start counts, because it tells the category `City` from the predicate `city`.
struct TermKey {
    explicit TermKey(std::string_view term);

    std::string letters;
    bool is_capitalised = false;

    auto operator<=>(const TermKey&) const = default;
};

class Dictionary {
public:
    /// Null for a term that it lacks. `City` serves for `city`, and the reverse, unless it has both.
    const TermTranslation* find(std::string_view term) const;

    /// Adds or replaces. A blank text removes the translation that `find` gives.
    void put(TermTranslation translation);
    /// Puts each of `other`'s translations.
    void put_all(const Dictionary& other);

    const std::map<TermKey, TermTranslation>& translations() const { return translations_; }
    bool empty() const { return translations_.empty(); }

    bool operator==(const Dictionary&) const = default;

private:
    std::map<TermKey, TermTranslation> translations_;
};

/// By language.
using Dictionaries = std::map<std::string, Dictionary, std::less<>>;

/// The text that projects and runs keep of a dictionary, under its language.
std::string to_writing(const Dictionary& dictionary);

/// The dictionary that `writings` keep for `language`, or an empty one.
Dictionary dictionary_in(const std::map<std::string, std::string>& writings, const std::string& language);

} // namespace verbena
