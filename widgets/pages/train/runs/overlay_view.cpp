#include "pages/train/runs/overlay_view.h"

#include "actions/inspecting/run_settings.h"
#include "controls/labels.h"
#include "controls/segmented.h"
#include "controls/text_table.h"
#include "document/qt_text.h"
#include "pages/train/runs/curve_chart.h"

#include <QBoxLayout>
#include <QHeaderView>

namespace verbena {
namespace {

/// It follows those of the curves.
constexpr int differences_choice = static_cast<int>(Curve::memory) + 1;

QStringList overlay_choices() {
    QStringList titles;
    for (int curve = 0; curve < differences_choice; ++curve) {
        titles.append(curve_title(static_cast<Curve>(curve)));
    }
    return titles << OverlayView::tr("Differences");
}

/// A run's settings are all known once it has started.
auto stage_of(const RunFollower& run) {
    return std::pair(run.run().path(), run.status().started.has_value());
}

} // namespace

OverlayView::OverlayView(QWidget* parent)
    : QWidget(parent),
      curves_(new Segmented("overlay_curve", overlay_choices())),
      chart_(named(new CurveChart, "overlay_chart", tr("The selected runs, overlaid"))),
      differences_(named(new TextTable({}), "run_differences", tr("Settings in which the runs differ"))),
      remark_(plain_paragraph({}, TextRole::muted)) {
    chart_->chart()->legend()->setAlignment(Qt::AlignRight);
    differences_->horizontalHeader()->setTextElideMode(Qt::ElideMiddle);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(curves_, 0, Qt::AlignLeft);
    column->addWidget(chart_, 1);
    column->addWidget(differences_, 1);
    column->addWidget(remark_);
    connect(curves_, &Segmented::changed, this, &OverlayView::show_curves);
}

void OverlayView::show_runs(std::vector<RunFollower> runs) {
    const bool are_the_same = std::ranges::equal(runs, runs_, {}, stage_of, stage_of);
    runs_ = std::move(runs);
    for (const Curve curve : {Curve::dev_loss, Curve::dev_score}) {
        const auto has_points = [curve](const RunFollower& run) { return !points_of(curve, run.status()).isEmpty(); };
        curves_->set_available(static_cast<int>(curve), std::ranges::any_of(runs_, has_points));
    }
    show_curves();
    if (!are_the_same) {
        show_differences();
    }
}

void OverlayView::show_curves() {
    const bool is_a_curve = curves_->chosen() != differences_choice;
    if (is_a_curve) {
        chart_->show_curves(static_cast<Curve>(curves_->chosen()), runs_);
    }
    chart_->setVisible(is_a_curve);
    differences_->setVisible(!is_a_curve);
}

void OverlayView::show_differences() {
    std::vector<TextColumn> columns{{.title = tr("Setting"), .width = 24}};
    for (const RunFollower& run : runs_) {
        columns.push_back({.title = to_qt(run.run().name())});
    }
    QList<QStringList> rows;
    QStringList titles;
    try {
        for (const RunSetting& setting : differences_among(runs_)) {
            titles.append(to_qt(setting.title));
            QStringList& row = rows.emplace_back(titles.back());
            for (const std::string& value : setting.values) {
                row.append(to_qt(value));
            }
        }
        remark_->setText(titles.isEmpty() ? tr("These runs have the same settings and data.")
                                          : tr("They differ in: %1.").arg(titles.join(", ")));
    } catch (const Error& error) {
        remark_->setText(to_qt(error.message()));
    }
    differences_->set_columns(std::move(columns));
    differences_->set_rows(rows);
}

} // namespace verbena
