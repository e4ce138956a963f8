// Before a start: what the run would take, what to know about it, the devices, and its first batch.
#pragma once

#include "actions/estimating/estimate_facts.h"
#include "actions/recipes/estimate_recipe.h"
#include "controls/background_view.h"

class QAction;
class QFormLayout;
class QLabel;
class QPushButton;

namespace verbena {

class TextTable;

/// What is known of the run that the form describes. All is empty while it is being worked out.
struct Outlook {
    std::shared_ptr<const RecipeEstimate> estimate;
    /// The model's small files have not been downloaded.
    bool lacks_model = false;
    QString failure;
};

class EstimateView : public BackgroundView {
    Q_OBJECT

public:
    /// The view's actions become `page`'s.
    EstimateView(Tasks& tasks, QWidget& page);

    void show_outlook(const Outlook& outlook);

Q_SIGNALS:
    /// The user takes the settings with which the run would fit.
    void remedy_taken(const verbena::RecipeSettings& remedy);
    void model_wanted();

private:
    void compute() override;
    void show_verdict(const Outlook& outlook);

    QAction* take_remedy_;
    QAction* fetch_;
    QLabel* verdict_;
    QPushButton* remedy_button_;
    QPushButton* fetch_button_;
    QLabel* warnings_;
    QFormLayout* facts_;
    QFormLayout* devices_;
    TextTable* batch_;
    std::shared_ptr<const RecipeEstimate> estimate_;
};

} // namespace verbena
