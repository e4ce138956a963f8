#include "actions/library/model_facts.h"

#include "base/message_parts.h"
#include "text/language_title.h"

#include <fmt/format.h>

#include <algorithm>

namespace verbena {
namespace {

/// With one decimal below 10, in the largest of `units` that fits, each a thousand times the one before.
Message in_thousands(double amount, std::initializer_list<Phrase> units) {
    const auto* unit = units.begin();
    for (; amount >= 999.5 && std::next(unit) != units.end(); ++unit) {
        amount /= 1000;
    }
    return Message(*unit, spell_decimal(amount, amount < 9.95 && unit != units.begin() ? 1 : 0));
}

} // namespace

std::string title_of(const LibraryModel& model) {
    return model.place == ModelPlace::run ? model.folder.filename().string() : model.name;
}

Message spell_family(const LibraryModel& model) {
    return model.base ? Message(phrase("%1 adapter"), model.family) : Message(phrase("%1"), model.family);
}

Message spell_weights(const LibraryModel& model) {
    return model.weights ? in_thousands(static_cast<double>(*model.weights),
                                        {phrase("%1"), phrase("%1 K"), phrase("%1 M"), phrase("%1 B")})
                         : Message();
}

Message spell_bytes(std::uint64_t bytes) {
    return in_thousands(static_cast<double>(bytes),
                        {phrase("%1 bytes"), phrase("%1 kB"), phrase("%1 MB"), phrase("%1 GB")});
}

Message spell_languages(const ModelCard& card, std::size_t most) {
    std::vector<std::string> names = card.languages;
    // The hub's tag for a model with several languages, which may also be all that it says.
    if (names.size() > 1) {
        std::erase(names, "multilingual");
    }
    if (names.size() > most) {
        return Message(plural("%1 languages").or_one("%1 language"), names.size());
    }
    std::vector<Message> titles;
    std::ranges::transform(names, std::back_inserter(titles), language_title);
    std::ranges::sort(titles, {}, &Message::pattern);
    return titles.empty() ? Message(phrase("not stated")) : spell_list(titles);
}

Message spell_licence(const ModelCard& card) {
    if (card.is_non_commercial()) {
        return Message(phrase("non-commercial (%1)"), card.licence);
    }
    return card.licence.empty() ? Message(phrase("not stated")) : Message(phrase("%1"), card.licence);
}

} // namespace verbena
