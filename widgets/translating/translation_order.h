// Gives a document translations: of its English texts as a layer, or of a system's outputs as another system.
#pragma once

#include "actions/translating/translate_corpus.h"
#include "document/document.h"

namespace verbena {

/// The references of a subset or of all entries, or a system's outputs.
using EnglishTexts = std::variant<std::optional<Subset>, std::shared_ptr<const System>>;

struct TranslationOrder {
    Translator translator;
    EnglishTexts english;
    /// Empty for the model's name.
    std::string layer;
};

/// Stores the result as one edit, and turns to its language.
void translate_in_background(Document& document, const TranslationOrder& order);

} // namespace verbena
