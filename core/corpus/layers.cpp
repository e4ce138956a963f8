#include "corpus/layers.h"

#include "corpus/text_marks.h"
#include "corpus/text_sources.h"
#include "text/language.h"
#include "text/language_title.h"
#include "text/unicode.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

namespace verbena {
namespace {

bool names_layer(std::span<const std::string> names, std::string_view name) {
    return std::ranges::find(names, name) != names.end();
}

std::string list_layers(std::span<const std::string> names) {
    return fmt::to_string(fmt::join(names, ", "));
}

std::string find_layer(std::string_view typed, std::span<const std::string> present, std::string_view language) {
    auto found = std::ranges::find(present, trim(typed));
    if (found == present.end()) {
        found = std::ranges::find(present, to_lower(trim(typed)), to_lower);
    }
    if (found != present.end()) {
        return *found;
    }
    if (present.empty()) {
        throw Error(phrase("There are no texts in %1, in the layer “%2” or any other."), language_title(language),
                    typed);
    }
    throw Error(phrase("The layer “%1” has no texts in %2; choose among these: %3."), typed, language_title(language),
                list_layers(present));
}

void tell_of_default_layer(std::vector<std::string> present, const std::string& taken, std::string_view language,
                           const Monitor& monitor) {
    std::erase(present, taken);
    if (taken != original_layer) {
        monitor.warn(Message(phrase("There are no original texts in %1, so those of the layer “%2” are used."),
                             language_title(language), taken));
    } else if (!present.empty()) {
        monitor.warn(Message(phrase("The original texts in %1 are used; other layers are used only if chosen: %2."),
                             language_title(language), list_layers(present)));
    }
}

/// Returns how many texts were left out only because they are rejected.
std::size_t keep_chosen_texts(Entry& entry, std::string_view language, const LayerChoice& choice) {
    std::vector<Text> kept;
    std::size_t rejected = 0;
    for (const Text& text : entry.texts) {
        if (!is_text_in(text, language)) {
            kept.push_back(text);
        } else if (is_chosen(entry, text, choice)) {
            Text& plain = kept.emplace_back(text);
            plain.layer.clear();
            plain.corrects.clear();
            plain.rejection = Rejection::none;
        } else if (text.rejection != Rejection::none && names_layer(choice.layers, layer_name(text))) {
            ++rejected;
        }
    }
    entry.texts = std::move(kept);
    return rejected;
}

} // namespace

std::string_view layer_name(const Text& text) {
    return text.layer.empty() ? original_layer : text.layer;
}

std::string to_layer(std::string_view name) {
    if (is_blank(name)) {
        return {};
    }
    const std::string layer = to_nfc(trim(name));
    const std::string lowered = to_lower(layer);
    if (lowered == corrected_layer) {
        throw Error(phrase("The layer name “%1” is kept for corrections; choose another."), layer);
    }
    if (std::ranges::any_of(layer, [](unsigned char byte) { return byte == ',' || byte < ' '; })) {
        throw Error(phrase("A layer's name cannot hold a comma or a line break, as “%1” does; choose another."), layer);
    }
    return lowered == original_layer ? std::string() : layer;
}

std::vector<std::string> layers_in(std::span<const Entry> entries, std::string_view language) {
    std::set<std::string_view> layers;
    bool has_corrections = false;
    for (const Entry& entry : entries) {
        for (const Text& text : entry.texts) {
            if (is_text_in(text, language)) {
                layers.insert(text.layer);
                has_corrections = has_corrections || !text.corrects.empty();
            }
        }
    }
    std::vector<std::string> names;
    names.reserve(layers.size() + 1);
    for (const std::string_view layer : layers) {
        names.emplace_back(layer.empty() ? original_layer : layer);
    }
    if (has_corrections) {
        names.emplace_back(corrected_layer);
    }
    return names;
}

void move_to_layer(std::span<Entry> entries, const std::string& layer) {
    const auto is_english = [](const Text& text) { return is_in_language(text.language, source_language); };
    const bool has_only_english =
        std::ranges::all_of(entries, [&](const Entry& entry) { return std::ranges::all_of(entry.texts, is_english); });
    for (Entry& entry : entries) {
        for (Text& text : entry.texts) {
            if (text.layer.empty() && (has_only_english || !is_english(text))) {
                text.layer = layer;
            }
        }
    }
}

LayerChoice settle_layers(std::span<const Entry> entries, std::string_view language, LayerChoice choice,
                          const Monitor& monitor) {
    std::vector<std::string> present = layers_in(entries, language);
    for (std::string& layer : choice.layers) {
        layer = find_layer(layer, present, language);
    }
    if (choice.layers.empty()) {
        std::erase(present, corrected_layer);
        if (present.size() > 1 && present.front() != original_layer) {
            throw Error(phrase("There are no original texts in %1; choose among these layers: %2."),
                        language_title(language), list_layers(present));
        }
        choice.layers.emplace_back(present.empty() ? original_layer : present.front());
        tell_of_default_layer(std::move(present), choice.layers.front(), language, monitor);
    }
    return choice;
}

bool is_chosen(const Entry& entry, const Text& text, const LayerChoice& choice) {
    if (text.rejection != Rejection::none && !choice.keeps_rejected) {
        return false;
    }
    if (choice.applies_corrections && is_corrected(entry, text)) {
        return false;
    }
    const bool is_in_chosen_layer = names_layer(choice.layers, layer_name(text));
    if (text.corrects.empty()) {
        return is_in_chosen_layer;
    }
    return (is_in_chosen_layer && choice.applies_corrections) || names_layer(choice.layers, corrected_layer);
}

Corpus with_layers(Corpus entries, std::string_view language, const LayerChoice& choice, const Monitor& monitor) {
    const LayerChoice settled = settle_layers(entries, language, choice, monitor);
    const bool takes_originals = names_layer(settled.layers, original_layer);
    std::size_t rejected = 0;
    for (Entry& entry : entries) {
        if (!takes_originals || std::ranges::any_of(entry.texts, has_marks)) {
            rejected += keep_chosen_texts(entry, language, settled);
        }
    }
    if (rejected > 0) {
        monitor.warn(Message(phrase("Rejected texts in %1 are left out: %2."), language_title(language), rejected));
    }
    return entries;
}

} // namespace verbena
