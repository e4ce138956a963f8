#include "actions/library/model_facts.h"

#include "text/language.h"

#include <fmt/format.h>

#include <algorithm>

namespace verbena {
namespace {

/// With one decimal below 10, in the largest of `units` that fits, each a thousand times the one before.
std::string in_thousands(double amount, std::initializer_list<std::string_view> units) {
    const auto* unit = units.begin();
    for (; amount >= 999.5 && std::next(unit) != units.end(); ++unit) {
        amount /= 1000;
    }
    return fmt::format("{:.{}f}{}", amount, amount < 9.95 && unit != units.begin() ? 1 : 0, *unit);
}

} // namespace

std::string title_of(const LibraryModel& model) {
    return model.place == ModelPlace::run ? model.folder.filename().string() : model.name;
}

Message spell_family(const LibraryModel& model) {
    return model.base ? Message(phrase("%1 adapter"), model.family) : Message(phrase("%1"), model.family);
}

std::string spell_weights(const LibraryModel& model) {
    return model.weights ? in_thousands(static_cast<double>(*model.weights), {"", " K", " M", " B"}) : "";
}

std::string spell_bytes(std::uint64_t bytes) {
    return in_thousands(static_cast<double>(bytes), {" bytes", " kB", " MB", " GB"});
}

Message spell_languages(const ModelCard& card, std::size_t most) {
    std::vector<std::string> names = card.languages;
    // The hub's tag for a model with several languages, which may also be all that it says.
    if (names.size() > 1) {
        std::erase(names, "multilingual");
    }
    if (names.size() > most) {
        return Message(phrase("%1 languages"), names.size());
    }
    std::ranges::transform(names, names.begin(), language_name);
    std::ranges::sort(names);
    return names.empty() ? Message(phrase("not stated"))
                         : Message(phrase("%1"), fmt::to_string(fmt::join(names, ", ")));
}

Message spell_licence(const ModelCard& card) {
    if (card.is_non_commercial()) {
        return Message(phrase("non-commercial (%1)"), card.licence);
    }
    return card.licence.empty() ? Message(phrase("not stated")) : Message(phrase("%1"), card.licence);
}

} // namespace verbena
