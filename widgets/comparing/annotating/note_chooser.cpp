#include "comparing/annotating/note_chooser.h"

#include "document/qt_text.h"

#include <algorithm>

namespace verbena {

NoteChooser::NoteChooser(const Standings& standings) : standings_(&standings) {
    list_filters();
    connect(standings_, &Standings::notes_changed, this, &NoteChooser::list_filters);
    connect(this, &QComboBox::activated, this, &NoteChooser::filter_changed);
}

std::optional<NoteFilter> NoteChooser::filter() const {
    return filters_.at(static_cast<std::size_t>(std::max(currentIndex(), 0)));
}

void NoteChooser::list_filters() {
    const std::optional<NoteFilter> chosen = filter();
    clear();
    addItems({tr("All"), tr("Starred"), tr("With a note"), tr("With tags")});
    filters_ = {std::nullopt, NoteFilter{.is_starred = true}, NoteFilter{.has_note = true},
                NoteFilter{.has_span = true}};
    for (const ErrorCategory& category : standings_->notebook().categories) {
        addItem(tr("Tagged %1").arg(to_qt(category.name)));
        filters_.emplace_back(NoteFilter{.category = category.name});
    }
    if (const auto still = std::ranges::find(filters_, chosen); still != filters_.end()) {
        setCurrentIndex(static_cast<int>(still - filters_.begin()));
    } else {
        Q_EMIT filter_changed();
    }
}

} // namespace verbena
