#include "actions/translating/translate_corpus.h"

#include "actions/corpora/inputs.h"
#include "actions/modelling/generate_parts.h"
#include "base/limits.h"
#include "base/usage_error.h"
#include "corpus/layers.h"
#include "corpus/text_sources.h"
#include "editing/stale_texts.h"
#include "text/language.h"
#include "text/language_title.h"
#include "text/unicode.h"

#include <fmt/format.h>

namespace verbena {
namespace {

struct EnglishText {
    std::size_t position = 0;
    std::size_t index = 0;
};

bool is_translated(const Entry& entry, std::size_t english, std::string_view language, std::string_view layer) {
    return std::ranges::any_of(entry.texts, [&](const Text& text) {
        return text.layer == layer && !text.is_stale && is_text_in(text, language) &&
               stated_source(entry, text) == english;
    });
}

std::vector<EnglishText> find_untranslated(TranslatedCorpus& corpus, std::string_view language) {
    std::vector<EnglishText> untranslated;
    for (std::size_t position = 0; position < corpus.entries.size(); ++position) {
        const Entry& entry = corpus.entries[position];
        for (std::size_t index = 0; index < entry.texts.size(); ++index) {
            if (entry.texts[index].is_stale || !is_reference_in(entry, entry.texts[index], source_language)) {
                continue;
            }
            if (is_translated(entry, index, language, corpus.layer)) {
                ++corpus.already_translated;
            } else {
                untranslated.push_back({.position = position, .index = index});
            }
        }
    }
    return untranslated;
}

/// Known before the long work: an entry that has no room for its translations could never be read again.
void check_room(std::span<const Entry> entries, std::span<const EnglishText> untranslated) {
    std::map<std::size_t, std::size_t> added;
    for (const EnglishText& english : untranslated) {
        if (entries[english.position].texts.size() + ++added[english.position] > limits::texts_per_entry) {
            throw Error(phrase("Entry %1 would have more than %2 texts; remove some."), english.position + 1,
                        limits::texts_per_entry);
        }
    }
}

/// A model can write control characters, which no corpus file holds.
std::string as_corpus_text(std::string text) {
    std::ranges::replace_if(text, [](unsigned char byte) { return byte < ' '; }, ' ');
    return to_nfc(trim(text));
}

} // namespace

std::string layer_for(const Translator& translator) {
    const std::string name = replace_all(short_model_name(translator.model), ",", "");
    const bool is_usable = !is_blank(name) && to_lower(name) != original_layer && to_lower(name) != corrected_layer;
    return is_usable ? name : "translated";
}

std::string choose_layer(const Translator& translator, std::string_view name) {
    std::string layer = to_layer(is_blank(name) ? layer_for(translator) : std::string(name));
    if (layer.empty()) {
        throw UsageError(phrase("Machine translations never join the original layer; name another."));
    }
    return layer;
}

TranslatedCorpus translate_corpus(Corpus entries, const Translator& translator, std::string_view layer,
                                  const Monitor& monitor) {
    TranslatedCorpus corpus{.entries = std::move(entries), .layer = choose_layer(translator, layer)};
    check_has_texts(corpus.entries, source_language, Message(phrase("The corpus")));
    if (const std::size_t stale = count_stale_references(corpus.entries, source_language); stale > 0) {
        monitor.warn(stale_texts_notice(stale));
    }
    const std::vector<EnglishText> untranslated = find_untranslated(corpus, translator.language);
    check_room(corpus.entries, untranslated);
    if (corpus.already_translated > 0) {
        monitor.warn(Message(plural("The layer “%1” has translations of %2 texts already, which are kept; name another "
                                    "layer to translate those again.")
                                 .or_one("The layer “%1” has a translation of %2 text already, which is kept; name "
                                         "another layer to translate that again."),
                             corpus.layer, corpus.already_translated));
        if (untranslated.empty()) {
            return corpus;
        }
    }

    TranslateRequest request{.translator = translator};
    request.texts.reserve(untranslated.size());
    for (const auto& [position, index] : untranslated) {
        request.texts.push_back(corpus.entries[position].texts[index].content);
    }
    const Translation translation = translate_texts(request, monitor);
    for (std::size_t number = 0; number < untranslated.size(); ++number) {
        const auto [position, index] = untranslated[number];
        if (const std::string content = as_corpus_text(translation.texts[number]); !content.empty()) {
            Entry& entry = corpus.entries[position];
            corpus.added.emplace_back(position, entry.texts.size());
            add_translation(entry, index, {.language = translator.language, .content = content, .layer = corpus.layer});
        }
    }
    corpus.counts = translation.counts;
    return corpus;
}

TranslatedSystem translate_system(const System& english, const Translator& translator, const Monitor& monitor) {
    if (!is_in_language(english.language, source_language)) {
        throw Error(phrase("The outputs of %1 are in %2; only English ones can be translated."), english.name,
                    language_title(english.language));
    }
    // In a fixed order, because a text's batch can change its last digits.
    const std::map<EntryId, Output> outputs(english.outputs.begin(), english.outputs.end());
    TranslateRequest request{.translator = translator};
    request.texts.reserve(outputs.size());
    for (const auto& [entry, output] : outputs) {
        request.texts.push_back(output.text);
    }
    Translation translation = translate_texts(request, monitor);

    System system{.name = fmt::format("{}, translated by {}", english.name, short_model_name(translator.model)),
                  .language = translator.language,
                  .origin = fmt::format("{}; {}", english.origin, translation.origin)};
    auto text = translation.texts.begin();
    for (const auto& [entry, output] : outputs) {
        system.outputs.emplace(entry, Output{.text = std::move(*text++), .revision = output.revision});
    }
    return {.system = std::move(system), .counts = translation.counts};
}

} // namespace verbena
