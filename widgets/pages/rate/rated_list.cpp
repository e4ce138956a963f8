#include "pages/rate/rated_list.h"

#include "document/qt_text.h"

#include <algorithm>

namespace verbena {
namespace {

/// The mean score or the preference, or a sign that the item is begun.
QString rating_in_short(const Rating& rating) {
    if (!rating.is_complete()) {
        return rating.empty() ? QString() : QStringLiteral("…");
    }
    if (rating.preference) {
        return QStringList{RatedList::tr("A"), RatedList::tr("B"), "="}.at(static_cast<int>(*rating.preference));
    }
    double sum = 0;
    for (const std::optional<int> score : rating.scores.values) {
        sum += *score;
    }
    return QString::number(qRound(sum / all_criteria.size()));
}

} // namespace

RatedList::RatedList(QWidget* parent)
    : TextTable({{.title = tr("Text")}, {.title = tr("Rated"), .width = 6, .side = Qt::AlignRight}}, parent) {
    const auto choose = [this](std::size_t row) {
        Q_EMIT place_chosen(std::next(items_.begin(), static_cast<std::ptrdiff_t>(row))->first);
    };
    connect(this, &TextTable::row_opened, this, choose);
    connect(this, &TextTable::clicked, this,
            [choose](const QModelIndex& cell) { choose(static_cast<std::size_t>(cell.row())); });
}

void RatedList::forget() {
    items_.clear();
    set_rows({});
}

void RatedList::put_turn(std::size_t turn, std::span<const Rating> ratings) {
    for (std::size_t item = 0; item < ratings.size(); ++item) {
        const Rating& rating = ratings[item];
        items_[{.turn = turn, .item = item}] = {.cells = {to_qt(rating.item.text), rating_in_short(rating)},
                                                .is_complete = rating.is_complete()};
    }
}

void RatedList::show_at(RatingPlace current) {
    QList<QStringList> rows;
    for (const auto& [place, listed] : items_) {
        rows.append(listed.cells);
    }
    set_rows(std::move(rows));
    selectRow(static_cast<int>(std::distance(items_.begin(), items_.find(current))));
    scrollTo(currentIndex());
}

std::size_t RatedList::complete_items() const {
    return static_cast<std::size_t>(
        std::ranges::count_if(items_, [](const auto& listed) { return listed.second.is_complete; }));
}

} // namespace verbena
