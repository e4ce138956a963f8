// Translates English texts sentence by sentence, because models that are given whole texts lose sentences.
#pragma once

#include "base/monitor.h"
#include "jobs/job.h"

namespace verbena {

/// What a T5 reads to translate `english`: `Translate from En to Welsh: …`. Training and translating must agree on it.
std::string translation_prompt(std::string_view language, std::string_view english);

/// A run's own decoding settings were chosen for generating, and play no part.
struct Translator {
    /// NLLB, M2M-100, or a T5 that was trained on `translation_prompt`.
    std::string model;
    /// What it translates into.
    std::string language;
    std::optional<std::int64_t> beams;
    std::optional<std::int64_t> max_new_tokens;
    Hardware hardware;
};

struct TranslateRequest {
    Translator translator;
    std::vector<std::string> texts;
};

struct TranslationCounts {
    std::size_t texts = 0;
    /// These stay blank.
    std::size_t blank_texts = 0;
    std::size_t sentences = 0;
    /// Each is translated once.
    std::size_t distinct_sentences = 0;
    /// Texts with a sentence that reached the length limit.
    std::size_t cut_off = 0;
    /// Texts with a sentence that came back empty.
    std::size_t incomplete = 0;
    /// Without loading.
    double seconds = 0;
};

struct Translation {
    /// One for each text, in order.
    std::vector<std::string> texts;
    /// The model and the settings, in a line.
    std::string origin;
    TranslationCounts counts;
};

/// Refuses a model that lacks the language before it downloads the weights. Warns as `generate` does.
Translation translate_texts(const TranslateRequest& request, const Monitor& monitor);

} // namespace verbena
