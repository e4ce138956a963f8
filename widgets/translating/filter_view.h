// The filter by length ratio and by facts: histograms with movable thresholds, and the texts that they drop beside
// their sources.
#pragma once

#include "actions/translating/filter_corpus.h"
#include "surveys/survey.h"

class QCheckBox;
class QComboBox;
class QLineEdit;
class QSpinBox;
class QStackedWidget;

namespace verbena {

class EmptyState;
class TextTable;
class ThresholdPane;

/// Nothing is rejected until its button is pressed.
class FilterView : public Survey {
    Q_OBJECT

public:
    /// `translate` is offered where there is nothing to filter. The view enables `apply`, and answers it.
    FilterView(Document& document, QAction* translate, QAction* apply);

protected:
    void compute() override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct Measurement {
        std::shared_ptr<const Corpus> corpus;
        std::vector<std::string> layers;
        std::string layer;
        LengthSurvey survey;
        bool has_coverage = false;
    };

    QLayout* make_choices();
    QWidget* make_results();
    FilterRequest request() const;
    void show_measurement(Measurement measurement);
    void show_drops();
    void apply_filter();

    QAction* apply_;
    QComboBox* layer_;
    QComboBox* unit_;
    QSpinBox* min_words_;
    QCheckBox* facts_;
    ThresholdPane* entry_pane_;
    ThresholdPane* lone_pane_;
    ThresholdPane* coverage_pane_;
    TextTable* table_;
    QLabel* caveats_;
    QLineEdit* command_;
    EmptyState* empty_;
    QStackedWidget* stack_;
    Measurement measurement_;
    /// The table's rows.
    std::vector<MeasuredText> dropped_;
};

} // namespace verbena
