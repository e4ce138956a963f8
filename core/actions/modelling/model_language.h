// Whether a model's vocabulary can write a language. A few lost letters in foreign names are worth a warning; losing
// the language's own letters makes the model useless for it.
#pragma once

#include "base/message.h"
#include "jobs/job.h"
#include "tokenizers/tokenizer.h"

#include <optional>

namespace verbena {

struct ModelVocabulary {
    /// What messages call the model.
    std::string model;
    std::shared_ptr<const Tokenizer> tokenizer;
};

/// Such as `ŵ ŷ …`.
std::string list_characters(std::span<const std::string> characters, std::size_t most);

/// Refuses a model that cannot write `texts`, which are in `language` (empty if that is unknown). Returns a warning if
/// it loses only a little of them.
std::optional<Message> check_can_write(const ModelVocabulary& vocabulary, std::string_view language,
                                       std::span<const std::string> texts);

/// The same where there are no texts to go by, judged by the language's alphabet.
std::optional<Message> check_can_write(const ModelVocabulary& vocabulary, std::string_view language);

/// Refuses a model that cannot write the targets. Returns warnings that name all that it loses on either side.
/// Training that extends the vocabulary loses nothing, so it gets neither.
std::vector<Message> check_can_learn(const ModelVocabulary& vocabulary, std::string_view language,
                                     std::span<const Sample> samples, const TrainingSettings& settings);

/// What the model was pretrained to find before a text that it should continue: FRED-T5's `<LM>`, or nothing. Nothing
/// too if its `training` went without.
std::string usual_prefix(const Tokenizer& tokenizer, const std::optional<TrainingJob>& training = {});

} // namespace verbena
