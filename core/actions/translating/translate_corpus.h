// Translates a corpus's English texts into a layer, or a system's outputs into another system.
#pragma once

#include "actions/translating/translate_texts.h"
#include "project/system.h"

namespace verbena {

/// The layer that a model's translations go to unless one is named: `nllb-200-distilled-600M` for `facebook/`'s.
std::string layer_for(const Translator& translator);

/// `name` as a layer, or `layer_for(translator)` if it is blank. Refuses the original layer.
std::string choose_layer(const Translator& translator, std::string_view name);

struct TranslatedCorpus {
    /// All that they held, and the translations, each tied to its English source.
    Corpus entries;
    std::string layer;
    /// The place of each new translation: of its entry in the corpus, and its own in the entry.
    std::vector<std::pair<std::size_t, std::size_t>> added;
    TranslationCounts counts;
    /// English texts that had a translation in the layer already, which is kept.
    std::size_t already_translated = 0;
};

/// Translates each English reference that is not stale, into `choose_layer(translator, layer)`.
TranslatedCorpus translate_corpus(Corpus entries, const Translator& translator, std::string_view layer,
                                  const Monitor& monitor);

struct TranslatedSystem {
    System system;
    TranslationCounts counts;
};

/// Generate-and-translate: a system in the translator's language, named after `english` and the model.
TranslatedSystem translate_system(const System& english, const Translator& translator, const Monitor& monitor);

} // namespace verbena
