// An entry's texts lie in named layers: the original one, and any number that were translated or imported later.
// Only the original layer holds references. Training may choose others.
#pragma once

#include "base/monitor.h"
#include "corpus/entry.h"

#include <span>

namespace verbena {

/// What users call the layer whose `Text::layer` is empty.
inline constexpr std::string_view original_layer = "original";
/// Chooses every correction, whichever layer's text it corrects.
inline constexpr std::string_view corrected_layer = "corrected";

/// The text's layer as users call it.
std::string_view layer_name(const Text& text);

/// The `Text::layer` for a name that a user or a file gives: trimmed, and empty for `original` in any case.
/// Refuses `corrected`, and a name with a comma or a line break.
std::string to_layer(std::string_view name);

/// The names of the layers with a text in `language`: the original first, and `corrected` last if there are
/// corrections.
std::vector<std::string> layers_in(std::span<const Entry> entries, std::string_view language);

/// Makes the original texts those of `layer`. English ones stay, as the sources of the others, unless they are all.
void move_to_layer(std::span<Entry> entries, const std::string& layer);

struct LayerChoice {
    /// If empty, the original layer; or, where a language has just one layer, that one.
    std::vector<std::string> layers;
    /// A correction replaces the text that it corrects.
    bool applies_corrections = true;
    bool keeps_rejected = false;

    bool operator==(const LayerChoice&) const = default;
};

/// `choice` with its layers spelled as the entries spell them, and never empty. Refuses a layer without texts in
/// `language`, and names those that have some. Tells `monitor` of layers that were left out or taken unasked.
LayerChoice settle_layers(std::span<const Entry> entries, std::string_view language, LayerChoice choice,
                          const Monitor& monitor);

/// For a settled choice.
bool is_chosen(const Entry& entry, const Text& text, const LayerChoice& choice);

/// The entries with the chosen texts as their only ones in `language`, and as plain references, so that whatever reads
/// references now reads those. They keep their English sources. Tells `monitor` of rejected texts too.
/// For training data only: dev and test entries keep their own references.
Corpus with_layers(Corpus entries, std::string_view language, const LayerChoice& choice, const Monitor& monitor = {});

} // namespace verbena
