// The strip that offers a newcomer the tour. It stays until it is answered, and never comes back.
#pragma once

#include <QFrame>

namespace verbena {

class TourOffer : public QFrame {
    Q_OBJECT

public:
    explicit TourOffer(QWidget* parent = nullptr);

    static bool is_due();
    /// Counts as an answer. The strip deletes itself.
    void withdraw();

Q_SIGNALS:
    void accepted();
};

} // namespace verbena
