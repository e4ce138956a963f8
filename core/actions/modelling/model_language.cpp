#include "actions/modelling/model_language.h"

#include "text/language_title.h"
#include "text/unicode.h"
#include "tokenizers/alphabets.h"
#include "tokenizers/lost_characters.h"

#include <fmt/format.h>

#include <algorithm>

namespace verbena {
namespace {

// The original T5's vocabulary loses 0.02% of the characters of WebNLG's English, 0.1% of its Welsh, 0.6% of its
// Breton, 1.7% of its Irish, 2.1% of its Maltese and 23% of its Russian.
constexpr double most_lost_with_own_letters = 0.0005;
constexpr double most_lost_in_unknown_language = 0.01;
constexpr double most_lost_in_foreign_names = 0.1;
// Irish loses two of its 23 letters to that vocabulary, while alphabets also list letters that hardly ever occur.
constexpr double most_lost_of_alphabet = 0.07;

double tolerated_share(const LostCharacters& lost, std::string_view language) {
    const std::vector<std::string> alphabet = alphabet_of(language);
    if (alphabet.empty()) {
        return most_lost_in_unknown_language;
    }
    const bool loses_own_letters = std::ranges::find_first_of(lost.characters, alphabet) != lost.characters.end();
    return loses_own_letters ? most_lost_with_own_letters : most_lost_in_foreign_names;
}

constexpr std::size_t characters_in_refusal = 8;
constexpr std::size_t characters_in_warning = 60;

Error cannot_write_language(const ModelVocabulary& vocabulary, std::string_view language, const LostCharacters& lost) {
    const Message what = language.empty() ? Message(phrase("these texts")) : language_title(language);
    return Error(phrase("%1 cannot write %2, because its vocabulary lacks %3; let training extend the vocabulary, or "
                        "choose a multilingual model such as mT5."),
                 vocabulary.model, what, list_characters(lost.characters, characters_in_refusal));
}

std::vector<std::string> side_of(std::span<const Sample> samples, std::string Sample::* side) {
    std::vector<std::string> texts;
    texts.reserve(samples.size());
    for (const Sample& sample : samples) {
        texts.push_back(sample.*side);
    }
    return texts;
}

} // namespace

std::string list_characters(std::span<const std::string> characters, std::size_t most) {
    const std::size_t shown = std::min(characters.size(), most);
    return fmt::format("{}{}", fmt::join(characters.first(shown), " "), shown < characters.size() ? " …" : "");
}

std::optional<Message> check_can_write(const ModelVocabulary& vocabulary, std::string_view language,
                                       std::span<const std::string> texts) {
    const LostCharacters lost = find_lost_characters(*vocabulary.tokenizer, texts);
    if (lost.characters.empty()) {
        return std::nullopt;
    }
    if (lost.share > tolerated_share(lost, language)) {
        throw cannot_write_language(vocabulary, language, lost);
    }
    return Message(phrase("%1 cannot write some characters in %2 of %3 texts, and will leave them out: %4"),
                   vocabulary.model, lost.texts, texts.size(), list_characters(lost.characters, characters_in_warning));
}

std::optional<Message> check_can_write(const ModelVocabulary& vocabulary, std::string_view language) {
    const LostCharacters lost = find_lost_characters(*vocabulary.tokenizer, alphabet_of(language));
    if (lost.characters.empty()) {
        return std::nullopt;
    }
    if (lost.share > most_lost_of_alphabet) {
        throw cannot_write_language(vocabulary, language, lost);
    }
    return Message(phrase("%1 cannot write some letters of %2, and will leave them out: %3"), vocabulary.model,
                   language_title(language), list_characters(lost.characters, characters_in_warning));
}

std::vector<Message> check_can_learn(const ModelVocabulary& vocabulary, std::string_view language,
                                     std::span<const Sample> samples, const TrainingSettings& settings) {
    if (settings.extends_vocabulary) {
        return {};
    }
    std::vector<Message> warnings;
    if (std::optional<Message> warning = check_can_write(vocabulary, language, side_of(samples, &Sample::target))) {
        warnings.push_back(std::move(*warning));
    }
    const LostCharacters unread = find_lost_characters(*vocabulary.tokenizer, side_of(samples, &Sample::source));
    if (!unread.characters.empty()) {
        warnings.emplace_back(phrase("%1 cannot read some characters in %2 of %3 prompts: %4"), vocabulary.model,
                              unread.texts, samples.size(), list_characters(unread.characters, characters_in_warning));
    }
    return warnings;
}

std::string usual_prefix(const Tokenizer& tokenizer, const std::optional<TrainingJob>& training) {
    constexpr std::string_view prefix = "<LM>";
    const bool went_without = training && !training->prompt_text.starts_with(prefix);
    return std::string(tokenizer.has_token(prefix) && !went_without ? prefix : "");
}

} // namespace verbena
