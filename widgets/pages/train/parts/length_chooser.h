// Picks how long to train: the model's default, or a number of minutes, epochs or steps.
#pragma once

#include "jobs/job.h"

#include <QWidget>

class QComboBox;
class QSpinBox;

namespace verbena {

class LengthChooser : public QWidget {
    Q_OBJECT

public:
    enum class Unit : std::uint8_t { model_default, minutes, epochs, steps };

    explicit LengthChooser(QWidget* parent = nullptr);

    /// Nothing is set for the model's default.
    TrainingLength length() const;

    /// Has no effect once the user has chosen a length.
    void suggest(Unit unit);
    /// Forgets the user's choice.
    void reset();
    /// For trainings that must take the same steps.
    void leave_out_minutes();
    /// What the list calls leaving the length alone.
    void set_default_title(const QString& title);

Q_SIGNALS:
    void changed();

private:
    Unit unit() const;
    void show_unit();

    QComboBox* unit_;
    QSpinBox* amount_;
    bool is_chosen_ = false;
};

} // namespace verbena
