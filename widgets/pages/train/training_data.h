// Says what a new run would learn from, has it estimated, and keeps up with the document while it is in view.
#pragma once

#include "actions/recipes/orders.h"
#include "controls/labels.h"
#include "document/document.h"
#include "pages/train/estimate_view.h"

#include <QPointer>
#include <QTimer>
#include <QWidget>

namespace verbena {

class StepsView;

class TrainingData : public QWidget {
    Q_OBJECT

public:
    /// `steps` shows the same in full.
    TrainingData(Document& document, StepsView& steps, QWidget* parent = nullptr);

    void show_order(TrainingOrder order);
    bool is_counting() const { return pause_.isActive() || !task_.isNull(); }
    /// Estimates again, and downloads the model's small files for that.
    void fetch_and_estimate();

Q_SIGNALS:
    void outlook_changed(const verbena::Outlook& outlook);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Count {
        RecipeRequest request;
        RecipeData data;
        RecipePreview preview;
    };

    /// Several changes in a row cost one count.
    void recount_soon();
    void recount();
    void estimate(const std::shared_ptr<const Count>& count);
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
    bool may_download_ = false;
    QTimer pause_;
    QPointer<Task> task_;
};

} // namespace verbena
