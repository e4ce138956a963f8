// Several views of one thing, of which a row of buttons chooses one.
#pragma once

#include <QStackedWidget>

#include <vector>

namespace verbena {

class Segmented;

struct Aspect {
    QWidget* view;
    QString title;
    /// Of the action that shows it.
    QString action_id;
    QString action_text;
};

/// Its `actions()` are those that show each view, and the views' own, which show them too.
class Aspects : public QStackedWidget {
    Q_OBJECT
    Q_PROPERTY(int scratch READ currentIndex WRITE show_aspect)

public:
    Aspects(const QString& id, const std::vector<Aspect>& aspects);

    /// The buttons, for whoever lays out the tools.
    QWidget* chooser() const;

private:
    void show_aspect(int number);

    Segmented* chooser_ = nullptr;
};

} // namespace verbena
