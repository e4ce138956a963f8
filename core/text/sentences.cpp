#include "text/sentences.h"

#include "base/error.h"
#include "text/unicode.h"

#include <unicode/brkiter.h>
#include <unicode/uchar.h>
#include <unicode/utext.h>

#include <algorithm>
#include <memory>
#include <set>

namespace verbena {
namespace {

std::set<std::string_view> word_list(std::string_view words) {
    const std::vector<std::string_view> list = split_at_spaces(words);
    return {list.begin(), list.end()};
}

/// No abbreviation or number is longer, so a stop is judged in constant time.
constexpr std::size_t longest_word = 40;

/// Those that ICU's suppressions lack or have only with a capital: titles, firms, measures, months and journals.
bool is_listed_abbreviation(std::string_view word) {
    static const auto words = word_list(
        "abh acc adm admin al am approx apr assoc atty aug ave b bros bsc ca capt co col "
        "corp dec dept dr est etc feb fr ft gen gov hambg hon hungar inc inf int jan jr jul jun lt ltd maj math mr mrs "
        "ms msc mt no nov oct opp palaeontol phd phys pol pres prof pvt rd rep rev sc scd sci semin sen sep sept sgt "
        "sq "
        "sr st syst trans univ vol vs");
    return words.contains(to_lower(word));
}

/// Words that start a sentence even where a writer has left out the capital.
bool is_article_or_pronoun(std::string_view word) {
    static const auto words = word_list("a an he her his it its she the their there these they this those");
    return words.contains(to_lower(word));
}

/// With a capital, these start a sentence and hardly ever go on with a name.
bool is_opener(std::string_view word) {
    static const auto words =
        word_list("after also although another as at born both however in located on one that when while with");
    return is_article_or_pronoun(word) || words.contains(to_lower(word));
}

bool is_digit_byte(char byte) {
    return byte >= '0' && byte <= '9';
}

bool is_letter_or_digit(char32_t character) {
    return u_isalnum(static_cast<UChar32>(character)) != 0;
}

bool is_capitalised(std::string_view word) {
    return !word.empty() && u_isUUppercase(static_cast<UChar32>(to_code_points(word).front())) != 0;
}

bool is_acronym(std::string_view word) {
    return word.size() > 1 && is_capitalised(word) && is_capitalised(word.substr(1));
}

bool is_all_digits(std::string_view word) {
    return !word.empty() && std::ranges::all_of(word, is_digit_byte);
}

std::string_view last_word_of(std::string_view text) {
    const std::u32string end = to_code_points(text.substr(text.size() - std::min(text.size(), longest_word)));
    const auto start = std::ranges::find_if_not(end.rbegin(), end.rend(), is_letter_or_digit).base();
    return text.substr(text.size() - to_utf8({start, end.end()}).size());
}

std::string_view first_word_of(std::string_view text) {
    const std::u32string start = to_code_points(text.substr(0, longest_word));
    return text.substr(0, to_utf8({start.begin(), std::ranges::find_if_not(start, is_letter_or_digit)}).size());
}

/// A full stop and the words on either side of it.
class FullStop {
public:
    FullStop(std::string_view text, std::size_t offset)
        : last_word_(last_word_of(text.substr(0, offset))),
          lead_(text.substr(0, offset - last_word_.size())),
          is_glued_(offset + 1 < text.size() && text[offset + 1] != ' '),
          next_start_(std::min(text.find_first_not_of(' ', offset + 1), text.size())),
          next_word_(first_word_of(text.substr(next_start_))),
          next_is_dotted_(text.substr(next_start_ + next_word_.size()).starts_with('.')) {}

    std::size_t next_start() const { return next_start_; }

    /// `icu_breaks`: whether Unicode's rules, with their English abbreviations, end a sentence here.
    bool ends_sentence(bool icu_breaks) const {
        if (next_word_.empty()) {
            return icu_breaks && !follows_abbreviation();
        }
        if (is_capitalised(next_word_) && is_opener(next_word_) && !next_is_dotted_) {
            return true;
        }
        if (follows_abbreviation()) {
            return false;
        }
        if (is_glued_) {
            return joins_two_sentences();
        }
        // ICU takes any word that ends as an abbreviation does for one, such as `NRBQ.` for `Q.`
        if (is_capitalised(next_word_)) {
            return icu_breaks || is_acronym(last_word_);
        }
        // It never breaks before a small letter, nor before `11th`. Systems write `in denmark . it is`.
        return icu_breaks || is_article_or_pronoun(next_word_) || is_digit_byte(next_word_.front()) || stands_alone();
    }

private:
    bool stands_alone() const { return last_word_.empty() && lead_.ends_with(' '); }

    bool follows_abbreviation() const {
        if (is_all_digits(last_word_)) {
            return is_ordinal();
        }
        const std::size_t letters = to_code_points(last_word_).size();
        const bool is_dotted = lead_.ends_with('.') && letters > 0 && letters <= 2;
        const bool is_initial = letters == 1 && is_capitalised(last_word_);
        return is_dotted || is_initial || is_listed_abbreviation(last_word_);
    }

    /// As in `plays for 1. FC Köln`, and not in `Apollo 8.` or `2.5.`
    bool is_ordinal() const {
        const bool is_own_word = lead_.empty() || lead_.ends_with(' ');
        return last_word_.size() == 1 && is_own_word &&
               !is_capitalised(last_word_of(lead_.substr(0, lead_.size() - (lead_.empty() ? 0 : 1))));
    }

    /// As in `born in 2009.Andrew is`, and not in `2.5`, `PR6031.O867` or `www.Example.org`.
    bool joins_two_sentences() const {
        const bool is_name = is_capitalised(next_word_) && next_word_.size() > 2 && !is_acronym(next_word_) &&
                             std::ranges::none_of(next_word_, is_digit_byte);
        return is_name && !next_is_dotted_;
    }

    std::string_view last_word_;
    /// All that comes before `last_word_`.
    std::string_view lead_;
    bool is_glued_;
    std::size_t next_start_;
    std::string_view next_word_;
    bool next_is_dotted_;
};

/// Where ICU starts a sentence, as offsets into `text`.
std::set<std::size_t> icu_sentence_starts(const std::string& text) {
    UErrorCode status = U_ZERO_ERROR;
    thread_local const std::unique_ptr<icu::BreakIterator> breaks(
        icu::BreakIterator::createSentenceInstance(icu::Locale("en@ss=standard"), status));
    const icu::LocalUTextPointer utf8(utext_openUTF8(nullptr, text.data(), std::ssize(text), &status));
    if (breaks != nullptr) {
        breaks->setText(utf8.getAlias(), status);
    }
    if (breaks == nullptr || U_FAILURE(status) != 0) {
        throw Error(phrase("ICU cannot split sentences: %1."), u_errorName(status));
    }
    std::set<std::size_t> starts;
    for (std::int32_t start = breaks->next(); start != icu::BreakIterator::DONE; start = breaks->next()) {
        starts.insert(static_cast<std::size_t>(start));
    }
    return starts;
}

} // namespace

std::vector<std::string_view> split_sentences(std::string_view text) {
    // Files wrap their lines anywhere, and ICU would end a sentence at each.
    std::string line(text);
    std::ranges::replace_if(line, [](char byte) { return byte == '\n' || byte == '\r' || byte == '\t'; }, ' ');

    std::set<std::size_t> starts = icu_sentence_starts(line);
    for (std::size_t offset = line.find('.'); offset != std::string::npos; offset = line.find('.', offset + 1)) {
        const FullStop stop(line, offset);
        if (stop.ends_sentence(starts.erase(stop.next_start()) > 0)) {
            starts.insert(stop.next_start());
        }
    }
    starts.insert(text.size());

    std::vector<std::string_view> sentences;
    std::size_t start = 0;
    for (const std::size_t end : starts) {
        if (const std::string_view sentence = trim(text.substr(start, end - start)); !sentence.empty()) {
            sentences.push_back(sentence);
        }
        start = end;
    }
    return sentences;
}

} // namespace verbena
