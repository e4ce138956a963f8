// What starting would do: the recipe's steps, which of them are reused, and the mixture of samples.
#pragma once

#include "actions/recipes/train_recipe.h"

#include <QStackedWidget>

class QLabel;
class QPlainTextEdit;

namespace verbena {

class EmptyState;
class TextTable;

/// Such as `Translate`.
QString step_title(RecipeStep step);

class StepsView : public QStackedWidget {
    Q_OBJECT

public:
    explicit StepsView(QWidget* parent = nullptr);

    void show_preview(std::shared_ptr<const RecipePreview> preview);
    void show_failure(const QString& reason);

private:
    void show_samples(std::size_t part);
    void show_sample(std::size_t row);

    EmptyState* failure_;
    TextTable* steps_;
    TextTable* parts_;
    TextTable* samples_;
    QPlainTextEdit* sample_;
    QLabel* warnings_;
    std::shared_ptr<const RecipePreview> preview_;
    std::size_t part_ = 0;
};

} // namespace verbena
