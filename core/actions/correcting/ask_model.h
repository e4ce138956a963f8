// A model's own versions of texts that are being corrected.
#pragma once

#include "correcting/suggestions.h"

namespace verbena {

/// `automatic`: the triples for a model that was trained here to say them, and the source for any other.
enum class ModelInput : std::uint8_t { automatic, triples, source };
template <>
inline constexpr std::array enum_names<ModelInput>{"auto", "triples", "source"};

struct ModelQuestion {
    /// Any name that `find_model` takes.
    std::string model;
    ModelInput input = ModelInput::automatic;
    /// The project's, for the prompt.
    Writings dictionaries;
    /// At least one, and all in one language.
    std::vector<DeskText> texts;
};

/// One for each text. Its words are empty where there was no source to translate.
std::vector<Suggestion> ask_model(const ModelQuestion& question, const Monitor& monitor);

} // namespace verbena
