// The settings that Verbena picks by itself unless it is told otherwise.
#pragma once

#include "recipes/overrides.h"

#include <QWidget>

class QComboBox;
class QDoubleSpinBox;
class QSpinBox;

namespace verbena {

class FineSettings : public QWidget {
    Q_OBJECT

public:
    explicit FineSettings(QWidget* parent = nullptr);

    /// Only those that the user has changed.
    RecipeSettings settings() const;
    Hardware hardware() const;

Q_SIGNALS:
    void changed();

private:
    QSpinBox* batch_;
    QDoubleSpinBox* learning_rate_;
    QComboBox* device_;
    QSpinBox* seed_;
};

} // namespace verbena
