#include "actions/translating/store_layers.h"

#include "corpus/merge_texts.h"
#include "editing/corpus_edits.h"
#include "editing/system_edits.h"

#include <algorithm>

namespace verbena {
namespace {

/// Calls `update` with each of the project's entries that is among `earlier`, and its place there.
ChangeSet update_from(const Project& project, std::span<const Entry> earlier, Message title,
                      const std::function<void(Entry&, std::size_t)>& update) {
    std::vector<EntryId> ids;
    std::unordered_map<EntryId, std::size_t> positions;
    for (const Entry& entry : earlier) {
        positions.emplace(entry.id, ids.size());
        ids.push_back(entry.id);
    }
    return change_entries(project, ids, std::move(title), [&](Entry& entry) { update(entry, positions.at(entry.id)); });
}

/// The place that the text at `index` of `earlier` has in `entry`. Of equal texts, the first is the first.
std::optional<std::size_t> place_now(const Entry& entry, const Entry& earlier, std::size_t index) {
    const auto is_it = [&](const Text& text) { return is_same_text(text, earlier.texts[index]); };
    auto equals_before = std::ranges::count_if(std::span(earlier.texts).first(index), is_it);
    for (std::size_t place = 0; place < entry.texts.size(); ++place) {
        if (is_it(entry.texts[place]) && equals_before-- == 0) {
            return place;
        }
    }
    return std::nullopt;
}

} // namespace

ChangeSet store_translations(const Project& project, const TranslatedCorpus& translated) {
    const auto add_missing = [&](Entry& entry, std::size_t position) {
        const Entry& earlier = translated.entries[position];
        for (const auto& [same_position, index] :
             std::ranges::equal_range(translated.added, position, {}, &std::pair<std::size_t, std::size_t>::first)) {
            Text text = earlier.texts[index];
            const std::optional<std::size_t> stated = stated_source(earlier, text);
            const std::optional<std::size_t> source = stated ? place_now(entry, earlier, *stated) : std::nullopt;
            if (source && !place_now(entry, earlier, index)) {
                text.is_stale = entry.texts[*source].is_stale;
                text.written_for = entry.texts[*source].written_for;
                add_translation(entry, *source, std::move(text));
            }
        }
    };
    return update_from(project, translated.entries, Message(phrase("Translate texts")), add_missing);
}

ChangeSet store_translations(const Project& project, const TranslatedSystem& translated) {
    return add_systems(project, Message(phrase("Translate outputs")), {translated.system});
}

ChangeSet store_rejections(const Project& project, const FilteredCorpus& filtered) {
    const auto take_marks = [&](Entry& entry, std::size_t position) {
        const Entry& earlier = filtered.entries[position];
        for (const MeasuredText& text :
             std::ranges::equal_range(filtered.survey.texts, position, {}, &MeasuredText::position)) {
            const std::optional<std::size_t> place = place_now(entry, earlier, text.index);
            if (place && entry.texts[*place].rejection != Rejection::manual) {
                entry.texts[*place].rejection = earlier.texts[text.index].rejection;
            }
        }
    };
    return update_from(project, filtered.entries, Message(phrase("Filter texts")), take_marks);
}

} // namespace verbena
