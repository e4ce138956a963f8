#include "checks/spelling.h"

#include "checks/specimen.h"
#include "facts/language/forms.h"
#include "platform/libraries.h"
#include "text/characters.h"
#include "text/folding.h"
#include "text/quoting.h"
#include "text/unicode.h"

#include <enchant.h>

#include <algorithm>
#include <map>
#include <mutex>
#include <set>

namespace verbena {

/// Enchant brings GLib with it, so it is loaded only by those who check spelling. It then stays loaded.
struct Enchant { // NOLINT(misc-use-internal-linkage): a class of the header holds one
    decltype(&enchant_broker_init) start = nullptr;
    decltype(&enchant_broker_free) stop = nullptr;
    decltype(&enchant_broker_request_dict) open = nullptr;
    decltype(&enchant_broker_free_dict) close = nullptr;
    decltype(&enchant_dict_check) check = nullptr;
    decltype(&enchant_dict_suggest) suggest = nullptr;
    decltype(&enchant_dict_free_string_list) free_list = nullptr;
};

namespace {

std::optional<Enchant> load_enchant() {
    const SharedLibrary library(library_name("enchant-2", 2));
    Enchant enchant;
    const bool is_whole =
        library.find(enchant.start, "enchant_broker_init") && library.find(enchant.stop, "enchant_broker_free") &&
        library.find(enchant.open, "enchant_broker_request_dict") &&
        library.find(enchant.close, "enchant_broker_free_dict") && library.find(enchant.check, "enchant_dict_check") &&
        library.find(enchant.suggest, "enchant_dict_suggest") &&
        library.find(enchant.free_list, "enchant_dict_free_string_list");
    return is_whole ? std::optional(enchant) : std::nullopt;
}

std::set<std::string> lower_words_of_names(const Entry& entry) {
    std::set<std::string> words;
    for (const Triple& triple : entry.triples) {
        const std::string names = to_lower(triple.subject + ' ' + triple.object);
        for (const TextRange word : word_ranges(names)) {
            words.emplace(word.of(names));
        }
    }
    return words;
}

/// A capital marks a name, also behind a mutation or a clitic, as in `gCorcaigh` and `f'Texas`. The first word of a
/// sentence may be one too, and most in WebNLG are.
bool is_common_word(std::string_view word) {
    return word.size() > 1 && to_lower(word) == word && std::ranges::none_of(to_code_points(word), is_digit);
}

/// What `word` may be a form of. Made for names, the rules pass over a word as short as `thŷ` unless it is padded.
std::vector<std::string> unmutated_forms(const std::string& word, std::string_view language) {
    std::vector<std::string> forms = base_forms(word + 'x', language);
    for (std::string& form : forms) {
        form.pop_back();
    }
    return forms;
}

/// The word with those that hyphens tie to it, as in `an t-ainm`.
TextRange compound_around(std::span<const TextRange> words, std::size_t place, std::string_view text) {
    const auto is_tied_to_next = [&](std::size_t first) {
        return words[first + 1].begin == words[first].end + 1 && text[words[first].end] == '-';
    };
    std::size_t first = place;
    std::size_t last = place;
    while (first > 0 && is_tied_to_next(first - 1)) {
        --first;
    }
    while (last + 1 < words.size() && is_tied_to_next(last)) {
        ++last;
    }
    return {.begin = words[first].begin, .end = words[last].end};
}

} // namespace

class SpellChecker::WordList {
public:
    WordList(const Enchant& enchant, std::string_view language)
        : enchant_(enchant),
          broker_(enchant.start()),
          dictionary_(enchant.open(broker_, replace_all(language, "-", "_").c_str())),
          language_(language) {}
    WordList(const WordList&) = delete;
    WordList(WordList&&) = delete;
    WordList& operator=(const WordList&) = delete;
    WordList& operator=(WordList&&) = delete;

    ~WordList() {
        if (is_open()) {
            enchant_.close(broker_, dictionary_);
        }
        enchant_.stop(broker_);
    }

    bool is_open() const { return dictionary_ != nullptr; }

    /// Dictionaries list few of the forms that mutations and clitics make, as in `thŷ` and `mae'r`, so what
    /// they are made of is tried too.
    bool knows(std::string_view written) {
        constexpr std::size_t longest_clitic = 2;
        const std::string word = with_plain_apostrophes(written);
        const auto is_listed = [this](const std::string& form) { return lists(form); };
        if (lists(word) || std::ranges::any_of(unmutated_forms(word, language_), is_listed)) {
            return true;
        }
        const std::size_t first = word.find('\'');
        const std::size_t last = word.rfind('\'');
        return first != std::string::npos &&
               ((first <= longest_clitic && lists(word.substr(first + 1))) ||
                (word.size() - last - 1 <= longest_clitic && lists(word.substr(0, last))));
    }

    std::vector<std::string> suggestions_for(const std::string& word) {
        const std::scoped_lock lock(mutex_);
        std::size_t count = 0;
        char** list = enchant_.suggest(dictionary_, word.data(), std::ssize(word), &count);
        if (list == nullptr) {
            return {};
        }
        std::vector<std::string> suggestions(list, list + count);
        enchant_.free_list(dictionary_, list);
        return suggestions;
    }

private:
    bool lists(const std::string& word) {
        const std::scoped_lock lock(mutex_);
        const auto [answer, is_new] = answers_.try_emplace(word);
        if (is_new) {
            answer->second = enchant_.check(dictionary_, word.data(), std::ssize(word)) == 0;
        }
        return answer->second;
    }

    Enchant enchant_;
    EnchantBroker* broker_;
    EnchantDict* dictionary_;
    std::string language_;
    std::mutex mutex_;
    std::map<std::string, bool> answers_;
};

std::optional<SpellChecker> SpellChecker::load(std::string_view language) {
    static const std::optional<Enchant> enchant = load_enchant();
    if (!enchant || language.empty()) {
        return std::nullopt;
    }
    auto words = std::make_shared<WordList>(*enchant, language);
    return words->is_open() ? std::optional(SpellChecker(std::move(words))) : std::nullopt;
}

std::vector<TextProblem> SpellChecker::check(const Entry& entry, std::string_view text) const {
    constexpr double damage_of_misspelling = 0.03;
    const std::set<std::string> in_names = lower_words_of_names(entry);
    const std::vector<TextRange> words = word_ranges(text);
    std::vector<TextProblem> problems;
    for (std::size_t place = 0; place < words.size(); ++place) {
        const std::string word(words[place].of(text));
        if (is_common_word(word) && !in_names.contains(word) && !words_->knows(word) &&
            !words_->knows(compound_around(words, place, text).of(text))) {
            problems.push_back({.check = Check::spelling,
                                .message = Message(phrase("“%1” is not in the dictionary."), quotation_of(word)),
                                .words = {words[place]},
                                .damage = damage_of_misspelling});
        }
    }
    return problems;
}

std::vector<std::string> SpellChecker::suggestions_for(std::string_view word) const {
    return words_->suggestions_for(with_plain_apostrophes(word));
}

} // namespace verbena
