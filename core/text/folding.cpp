#include "text/folding.h"

#include "text/characters.h"
#include "text/unicode.h"
#include "text/writing_systems.h"

#include <unicode/bytestream.h>
#include <unicode/normalizer2.h>

#include <algorithm>
#include <array>
#include <map>

namespace verbena {
namespace {

std::string normalised(std::string_view text, const icu::Normalizer2* (*form)(UErrorCode&)) {
    UErrorCode status = U_ZERO_ERROR;
    std::string normal;
    icu::StringByteSink sink(&normal);
    form(status)->normalizeUTF8(0, text, sink, nullptr, status);
    return normal;
}

/// Takes a character of case-folded, composed text.
std::u32string plain_form(char32_t character) {
    // What Unicode does not decompose, and the Cyrillic letters whose marks are optional.
    static const std::map<char32_t, std::u32string> exceptions{
        {U'ħ', U"h"},  {U'ł', U"l"},  {U'ø', U"o"},  {U'đ', U"d"},  {U'ð', U"d"},  {U'ı', U"i"},
        {U'æ', U"ae"}, {U'œ', U"oe"}, {U'þ', U"th"}, {U'ё', U"е"},  {U'ѐ', U"е"},  {U'ѝ', U"и"},
        {U'“', U"\""}, {U'”', U"\""}, {U'„', U"\""}, {U'«', U"\""}, {U'»', U"\""}, {U'‐', U"-"},
        {U'–', U"-"},  {U'—', U"-"},  {U'−', U"-"},  {U'_', U" "}};
    if (const auto found = exceptions.find(character); found != exceptions.end()) {
        return found->second;
    }
    if (is_space(character)) {
        return U" ";
    }
    const bool is_loose_accent = character >= 0x300 && character <= 0x36F;
    if (is_loose_accent) {
        return {};
    }
    const UScriptCode script = script_of(character);
    if (script == USCRIPT_CYRILLIC) {
        return {character};
    }
    const std::u32string parts = to_code_points(normalised(to_utf8({&character, 1}), icu::Normalizer2::getNFDInstance));
    const bool has_accents = parts.size() > 1 && (script == USCRIPT_LATIN || script == USCRIPT_GREEK);
    return has_accents ? plain_form(parts.front()) : parts;
}

/// Takes one character and the marks that follow it.
std::string fold_letter(std::string_view letter) {
    if (std::size_t offset = 0; is_apostrophe(step_forward(letter, offset))) {
        return "'";
    }
    std::u32string plain;
    for (const char32_t character : to_code_points(normalised(letter, icu::Normalizer2::getNFKCCasefoldInstance))) {
        plain += plain_form(character);
    }
    return to_utf8(plain);
}

/// The folded forms of Latin, Greek and Cyrillic, which spare nearly all text the calls to ICU.
const auto& common_folds() {
    static const auto folds = [] {
        std::array<std::string, 0x500> table;
        for (char32_t character = 0; character < table.size(); ++character) {
            table.at(character) = fold_letter(to_utf8({&character, 1}));
        }
        return table;
    }();
    return folds;
}

/// Appends to `folded`, and after each letter calls `on_letter` with the letter's range in `text`.
void fold_letters(std::string& folded, std::string_view text, const auto& on_letter) {
    constexpr unsigned char first_byte_of_marks = 0xCC;
    const auto& folds = common_folds();
    bool follows_space = false;
    const auto append = [&](const std::string& form) {
        for (const char byte : form) {
            if (byte != ' ' || !follows_space) {
                folded += byte;
            }
            follows_space = byte == ' ';
        }
    };
    for (std::size_t offset = 0; offset < text.size();) {
        const std::size_t start = offset;
        const char32_t character = step_forward(text, offset);
        const std::size_t end_of_base = offset;
        while (offset < text.size() && static_cast<unsigned char>(text[offset]) >= first_byte_of_marks &&
               splits_letter(text, offset)) {
            step_forward(text, offset);
        }
        if (offset == end_of_base && character < folds.size()) {
            append(folds[character]);
        } else {
            append(fold_letter(text.substr(start, offset - start)));
        }
        on_letter(TextRange{.begin = start, .end = offset});
    }
}

} // namespace

std::string fold(std::string_view text) {
    std::string folded;
    folded.reserve(text.size());
    append_folded(folded, text);
    return folded;
}

void append_folded(std::string& folded, std::string_view text) {
    fold_letters(folded, text, [](TextRange /*letter*/) {});
}

FoldedText::FoldedText(std::string_view original) {
    sources_.reserve(original.size());
    fold_letters(text_, original, [this](TextRange letter) { sources_.resize(text_.size(), letter); });
}

std::vector<std::string> equivalent_spellings(std::string_view text) {
    std::vector<std::string> spellings{std::string(text)};
    for (const auto form : {icu::Normalizer2::getNFCInstance, icu::Normalizer2::getNFDInstance}) {
        std::string spelling = normalised(text, form);
        if (std::ranges::find(spellings, spelling) == spellings.end()) {
            spellings.push_back(std::move(spelling));
        }
    }
    return spellings;
}

} // namespace verbena
