#include "correcting/desk_text.h"

#include "corpus/census.h"

#include <algorithm>

namespace verbena {

std::vector<std::string> layers_to_correct(const Project& project, std::string_view language) {
    const Writings& reviews = project.writings(ItemKind::review);
    std::map<std::string, std::size_t> reviewed;
    for (const std::string& layer : project.census().layers_in(language)) {
        reviewed.try_emplace(layer);
    }
    if (reviewed.size() > 1) {
        for (const auto& [name, review] : reviews) {
            const std::optional<TextKey> key = parse_text_key(name);
            const auto position = key && key->language == language ? project.position_of(key->entry) : std::nullopt;
            if (const auto index = position ? index_of(project.corpus()[*position], *key) : std::nullopt) {
                ++reviewed[project.corpus()[*position].texts[*index].layer];
            }
        }
    }
    std::vector<std::string> layers;
    layers.reserve(reviewed.size());
    for (const auto& [layer, count] : reviewed) {
        layers.push_back(layer);
    }
    std::ranges::stable_sort(layers, std::greater(),
                             [&](const std::string& layer) { return std::pair(reviewed.at(layer), !layer.empty()); });
    return layers;
}

std::string_view DeskText::english() const {
    return source ? std::string_view(current_text(entry, source->index).content) : std::string_view();
}

std::vector<std::size_t> DeskText::possible_sources() const {
    const bool is_english = is_text_in(entry.texts[index], source_language);
    return is_english ? std::vector<std::size_t>() : texts_to_review(entry, source_language);
}

std::optional<std::size_t> DeskText::next_source() const {
    std::vector<std::size_t> others = possible_sources();
    if (source) {
        const std::size_t shown = corrected_by(entry, entry.texts[source->index]).value_or(source->index);
        std::ranges::rotate(others, std::ranges::upper_bound(others, shown));
        std::erase(others, shown);
    }
    return others.empty() ? std::nullopt : std::optional(others.front());
}

std::optional<DeskText> desk_text(const Project& project, const TextKey& key) {
    const std::optional<std::size_t> position = project.position_of(key.entry);
    const std::optional<std::size_t> index = position ? index_of(project.corpus()[*position], key) : std::nullopt;
    if (!index) {
        return std::nullopt;
    }
    const Entry& entry = project.corpus()[*position];
    return DeskText{.key = key,
                    .entry = entry,
                    .position = *position,
                    .index = *index,
                    .source = sources_of(entry)[*index],
                    .review = read_review(project.writings(ItemKind::review), key)};
}

} // namespace verbena
