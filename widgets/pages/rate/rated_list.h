// The items that the rater has come to so far, any of which can be opened and redone.
#pragma once

#include "actions/rating/rating_queue.h"
#include "controls/text_table.h"

#include <span>

namespace verbena {

class RatedList : public TextTable {
    Q_OBJECT

public:
    explicit RatedList(QWidget* parent = nullptr);

    void forget();
    /// Lists an entry's items, in place of what was listed for it.
    void put_turn(std::size_t turn, std::span<const Rating> ratings);
    /// Shows what has been put, with `current` selected.
    void show_at(RatingPlace current);
    std::size_t complete_items() const;

Q_SIGNALS:
    void place_chosen(verbena::RatingPlace place);

private:
    struct ListedRating {
        QStringList cells;
        bool is_complete = false;
    };

    std::map<RatingPlace, ListedRating> items_;
};

} // namespace verbena
