// Sets up, tests and removes the servers and clusters that a training can be sent to.
#pragma once

#include "document/tasks.h"
#include "queue/places.h"

#include <QDialog>

class QListWidget;

namespace verbena {

class PlaceForm;
class WorkStrip;

/// It deletes itself once it is closed.
class PlacesDialog : public QDialog {
    Q_OBJECT

public:
    PlacesDialog(Tasks& tasks, QWidget* parent);

Q_SIGNALS:
    void saved(const std::string& name);

private:
    QPushButton* add_button(const QString& id, const QString& text, const QString& tip, void (PlacesDialog::*run)());
    /// Selects the place of that name, or else the row for a new one.
    void list(const std::string& name);
    const JobPlace* selected() const;
    void show_selected();

    void save();
    void test();
    void remove();
    void leave();

    Tasks* tasks_;
    std::vector<JobPlace> places_;
    QListWidget* list_;
    PlaceForm* form_;
    WorkStrip* work_;
    QPushButton* test_;
    QPushButton* remove_;
};

} // namespace verbena
