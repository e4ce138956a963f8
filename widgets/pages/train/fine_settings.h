// The settings that Verbena picks by itself unless it is told otherwise.
#pragma once

#include "recipes/overrides.h"

#include <QWidget>

class QCheckBox;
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

    /// Gives the ticks the recipe's values, where those are not what they were for the last recipe.
    void follow(const Recipe& recipe);
    /// Leaves everything to the recipe again.
    void reset();
    /// Takes those of `settings` that it has a tick for.
    void tick(const RecipeSettings& settings);

Q_SIGNALS:
    void changed();

private:
    struct Tick {
        const RecipeKey* key = nullptr;
        QCheckBox* box = nullptr;
        bool recipes_value = false;
    };

    QSpinBox* batch_;
    QDoubleSpinBox* learning_rate_;
    QComboBox* device_;
    QSpinBox* ranks_;
    QSpinBox* seed_;
    std::vector<Tick> ticks_;
};

} // namespace verbena
