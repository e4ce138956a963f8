// Where a training runs: on this computer, or at one of the user's places. Its last item opens their dialog.
//
// The Jobs view itself belongs to the main window, which shows it by the action `run.jobs`. No page embeds it.
#pragma once

#include <QComboBox>

#include <string>

namespace verbena {

class Tasks;

class PlaceChooser : public QComboBox {
    Q_OBJECT

public:
    explicit PlaceChooser(Tasks& tasks, QWidget* parent = nullptr);

    /// For `Placement::place`: empty for this computer.
    std::string place() const { return place_; }
    /// A place that no longer exists gives this computer.
    void set_place(const std::string& place);

    void showPopup() override;

Q_SIGNALS:
    void place_changed();

private:
    void choose(int index);

    Tasks* tasks_;
    std::string place_;
};

} // namespace verbena
