#include "comparing/state/matchup.h"

#include "base/palette.h"
#include "document/qt_text.h"

namespace verbena {

QString Matchup::name_of(std::size_t number) const {
    return to_qt(ranking->name_of_system(number));
}

std::optional<std::size_t> Matchup::winner_color(TestVerdict verdict) const {
    if (verdict == TestVerdict::within_noise) {
        return std::nullopt;
    }
    const std::size_t own = colors.at(system);
    const std::size_t rival = colors.at(*baseline);
    if (verdict == TestVerdict::better) {
        return own;
    }
    return rival % series_shades.size() == own % series_shades.size() ? rival + 1 : rival;
}

Visit Matchup::visit(const QString& title, std::span<const std::size_t> segments, std::size_t number) const {
    return {.title = title, .entries = board().ids_of(segments), .system = ranking->name_of_system(number)};
}

} // namespace verbena
