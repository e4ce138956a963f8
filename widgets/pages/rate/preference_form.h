// Asks which of two texts is better.
#pragma once

#include "ratings/rating.h"

#include <QWidget>

class QPushButton;

namespace verbena {

class PreferenceForm : public QWidget {
    Q_OBJECT

public:
    /// Its actions become `page`'s.
    explicit PreferenceForm(QWidget& page);

    void show_preference(std::optional<Preference> preference);
    void set_can_choose(bool can_choose);

Q_SIGNALS:
    void chosen(verbena::Preference preference);

private:
    /// Both in the order of the preferences.
    QList<QAction*> choices_;
    QList<QPushButton*> buttons_;
};

} // namespace verbena
