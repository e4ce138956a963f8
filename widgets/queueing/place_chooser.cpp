#include "queueing/place_chooser.h"

#include "document/qt_text.h"
#include "queueing/places_dialog.h"

namespace verbena {

PlaceChooser::PlaceChooser(Tasks& tasks, QWidget* parent) : QComboBox(parent), tasks_(&tasks) {
    setObjectName("place");
    setAccessibleName(tr("Where to train"));
    setToolTip(tr("A job can be sent to a GPU server or a cluster, and is followed here all the same"));
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    connect(this, &QComboBox::activated, this, &PlaceChooser::choose);
    set_place({});
}

void PlaceChooser::set_place(const std::string& place) {
    clear();
    addItem(tr("This computer"), QString());
    try {
        for (const JobPlace& known : list_places()) {
            addItem(to_qt(known.name), to_qt(known.name));
            setItemData(count() - 1, plain_tooltip(to_qt(describe(known))), Qt::ToolTipRole);
        }
    } catch (const Error&) { // NOLINT(bugprone-empty-catch): their dialog says why they cannot be read.
    }
    insertSeparator(count());
    addItem(tr("Set up a server or cluster…"));
    setCurrentIndex(place.empty() ? 0 : std::max(0, findData(to_qt(place))));
    if (const std::string shown = currentData().toString().toStdString(); shown != place_) {
        place_ = shown;
        Q_EMIT place_changed();
    }
}

void PlaceChooser::showPopup() {
    set_place(place_);
    QComboBox::showPopup();
}

void PlaceChooser::choose(int index) {
    if (index < count() - 1) {
        set_place(itemData(index).toString().toStdString());
        return;
    }
    set_place(place_);
    auto* dialog = new PlacesDialog(*tasks_, this);
    connect(dialog, &PlacesDialog::saved, this, &PlaceChooser::set_place);
    connect(dialog, &QDialog::finished, this, [this] { set_place(place_); });
    dialog->open();
}

} // namespace verbena
