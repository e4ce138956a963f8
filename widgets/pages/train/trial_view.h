// The Corrections view: sets up a trial of the project's corrections, and shows whether they helped.
#pragma once

#include "actions/trial/trial.h"
#include "controls/background_view.h"
#include "document/document.h"

class QCheckBox;
class QLabel;
class QSpinBox;

namespace verbena {

class ChosenRecipe;
class CommandView;
class ErrandView;
class LengthChooser;
class ModelChooser;
class TrialResultsView;

class TrialView : public BackgroundView {
    Q_OBJECT

public:
    /// The view's actions become `page`'s.
    TrialView(Document& document, QWidget& page);

Q_SIGNALS:
    void starting();

private:
    QWidget* make_form();
    TrialOrder order() const;
    void follow_form();
    void compute() override;
    void show_check(const QString& text, bool has_passed);
    void start();

    Document* document_;
    ChosenRecipe* chosen_;
    QAction* start_;
    ModelChooser* model_;
    LengthChooser* length_;
    QSpinBox* seeds_;
    QCheckBox* drops_overlap_;
    CommandView* command_;
    QLabel* check_;
    ErrandView* errand_;
    TrialResultsView* results_;
};

} // namespace verbena
