// A row of buttons of which one is down: a choice among a few views, with all of them in sight.
#pragma once

#include <QWidget>

class QButtonGroup;

namespace verbena {

class Segmented : public QWidget {
    Q_OBJECT

public:
    /// A button's object name is `id`, a dot and its number.
    Segmented(const QString& id, const QStringList& titles);

    int chosen() const;
    void choose(int number);
    /// If the chosen button is disabled, the next one takes over.
    void set_available(int number, bool is_available);

Q_SIGNALS:
    void changed();

private:
    QButtonGroup* buttons_;
};

} // namespace verbena
