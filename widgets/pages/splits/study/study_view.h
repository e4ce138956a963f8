// Splits over the corpus: the parts that each makes, and once a model has tried them all, their scores and coverage.
#pragma once

#include "controls/background_view.h"
#include "pages/splits/study/study_figures.h"
#include "pages/splits/study/study_runner.h"
#include "reports/table.h"

class QLabel;

namespace verbena {

class StudyCharts;
class StudyControls;

class StudyView : public BackgroundView {
    Q_OBJECT

public:
    explicit StudyView(Document& document);

    /// Empty for none.
    void set_model(const std::string& model);
    bool is_busy() const { return is_working() || runner_->is_running(); }

Q_SIGNALS:
    /// The document's filter now has the entries behind a figure.
    void entries_opened();

protected:
    void compute() override;

private:
    struct Shown {
        Figures figures;
        std::vector<StudyChart> charts;
        /// For an export.
        std::vector<ReportTable> tables;
    };

    StudyTopic topic() const;
    void lay_out();
    void follow_runner();
    void count();
    void weigh(const std::shared_ptr<const SplitStudy>& study);
    void present(Shown shown);
    void open(const Visit& visit);

    Document* document_;
    StudyRunner* runner_;
    QAction* start_;
    QAction* export_;
    StudyControls* controls_;
    StudyCharts* charts_;
    FigureTable* table_;
    QLabel* note_;
    QWidget* again_;
    std::string model_;
    std::vector<ReportTable> tables_;
};

} // namespace verbena
