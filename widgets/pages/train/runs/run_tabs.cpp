#include "pages/train/runs/run_tabs.h"

#include "actions/inspecting/run_story.h"
#include "controls/labels.h"
#include "controls/segmented.h"
#include "document/qt_text.h"
#include "pages/train/runs/curve_chart.h"
#include "pages/train/runs/run_details_view.h"
#include "pages/train/runs/samples_view.h"

#include <QBoxLayout>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QStackedWidget>

namespace verbena {

RunTabs::RunTabs(Document& document, QWidget& page)
    : tabs_(new Segmented("run_tab", {tr("Loss"), curve_title(Curve::learning_rate), curve_title(Curve::speed),
                                      curve_title(Curve::memory), tr("Sample outputs"), tr("Settings"), tr("Log")})),
      views_(new QStackedWidget),
      losses_(new QWidget),
      loss_chart_(named(new LineChart(tr("Step"), tr("Loss")), "loss_chart", tr("Training and dev loss"))),
      score_chart_(named(new LineChart(tr("Step"), tr("Score")), "dev_score_chart", tr("Dev score"))),
      curve_chart_(named(new CurveChart, "curve_chart", tr("Learning rate, speed or memory"))),
      samples_(new SamplesView(document.tasks())),
      details_(new RunDetailsView(document, page)),
      log_(named(new QPlainTextEdit, "run_log", tr("The run's log"))) {
    loss_chart_->add_line(curve_title(Curve::training_loss), LineChart::Style::plain);
    loss_chart_->add_line(curve_title(Curve::dev_loss), LineChart::Style::marked);
    score_chart_->add_line(curve_title(Curve::dev_score), LineChart::Style::marked);
    log_->setReadOnly(true);
    auto* row = new QHBoxLayout(losses_);
    row->setContentsMargins({});
    row->addWidget(loss_chart_, 3);
    row->addWidget(score_chart_, 2);
    for (QWidget* view : std::initializer_list<QWidget*>{losses_, curve_chart_, samples_, details_, log_}) {
        views_->addWidget(view);
    }

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(tabs_, 0, Qt::AlignLeft);
    column->addWidget(views_, 1);
    connect(tabs_, &Segmented::changed, this, &RunTabs::show_tab);
    connect(samples_, &SamplesView::failed, &document, &Document::announce_error);
}

void RunTabs::show_run(const RunFollower& run) {
    if (run_ && run_->run().path() != run.run().path()) {
        log_->clear();
    }
    run_ = run;
    show_losses();
    details_->show_run(run);
    samples_->show_run(run);
    show_tab();
}

LineChart& RunTabs::chart() const {
    return views_->currentWidget() == curve_chart_ ? *curve_chart_ : *loss_chart_;
}

void RunTabs::show_tab() {
    const auto show_curve = [this](Curve curve) {
        curve_chart_->show_curves(curve, {&run_.value(), 1});
        views_->setCurrentWidget(curve_chart_);
    };
    switch (static_cast<Tab>(tabs_->chosen())) {
    case Tab::loss:
        views_->setCurrentWidget(losses_);
        break;
    case Tab::learning_rate:
        show_curve(Curve::learning_rate);
        break;
    case Tab::speed:
        show_curve(Curve::speed);
        break;
    case Tab::memory:
        show_curve(Curve::memory);
        break;
    case Tab::samples:
        views_->setCurrentWidget(samples_);
        break;
    case Tab::settings:
        views_->setCurrentWidget(details_);
        break;
    case Tab::log:
        show_log();
        views_->setCurrentWidget(log_);
        break;
    }
}

void RunTabs::show_losses() {
    const RunStatus& status = run_->status();
    loss_chart_->set_expected_x(expected_steps(status));
    loss_chart_->set_points(0, points_of(Curve::training_loss, status));
    loss_chart_->set_points(1, points_of(Curve::dev_loss, status));
    const QList<QPointF> scores = points_of(Curve::dev_score, status);
    score_chart_->set_points(0, scores);
    score_chart_->setVisible(!scores.isEmpty());
}

void RunTabs::show_log() {
    QStringList lines;
    for (const Message& line : log_of(run_->status())) {
        lines.append(to_qt(line));
    }
    if (const std::string printed = worker_output_of(run_->run()); !printed.empty()) {
        lines.append({{}, tr("The worker printed:"), to_qt(printed)});
    }
    // Whoever is reading or selecting is not disturbed by each new step.
    if (const QString text = lines.join(u'\n'); text != log_->toPlainText() && !log_->textCursor().hasSelection()) {
        const int position = log_->verticalScrollBar()->value();
        log_->setPlainText(text);
        log_->verticalScrollBar()->setValue(position);
    }
}

} // namespace verbena
