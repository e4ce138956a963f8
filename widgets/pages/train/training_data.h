// Says what a new run would learn from, and keeps up with the document while it is in view.
#pragma once

#include "actions/recipes/orders.h"
#include "controls/labels.h"
#include "document/document.h"

#include <QPointer>
#include <QTimer>
#include <QWidget>

namespace verbena {

class StepsView;

/// Gives the document's data as it is now. It copies entries, so call the result in the background.
std::function<RecipeData()> recipe_data_of(const Document& document);

class TrainingData : public QWidget {
    Q_OBJECT

public:
    /// `steps` shows the same in full.
    TrainingData(Document& document, StepsView& steps, QWidget* parent = nullptr);

    void show_order(TrainingOrder order);
    bool is_counting() const { return pause_.isActive() || !task_.isNull(); }

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// Several changes in a row cost one count.
    void recount_soon();
    void recount();
    void show_counts(const Mixture& mixture);
    void show_problem(const QString& problem, TextRole role);

    Document* document_;
    StepsView* steps_;
    TrainingOrder order_;
    QLabel* language_ = nullptr;
    QLabel* prompt_ = nullptr;
    QLabel* train_ = nullptr;
    QLabel* dev_ = nullptr;
    QLabel* problem_;
    QTimer pause_;
    QPointer<Task> task_;
};

} // namespace verbena
