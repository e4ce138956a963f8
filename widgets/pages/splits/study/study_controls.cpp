#include "pages/splits/study/study_controls.h"

#include "comparing/state/score_display.h"
#include "controls/labels.h"
#include "controls/segmented.h"
#include "controls/subset_choice.h"
#include "controls/wording.h"
#include "document/qt_text.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>

namespace verbena {

StudyControls::StudyControls(Document& document)
    : document_(&document),
      subset_(named(new QComboBox, "study_subset", tr("Entries"))),
      metric_(named(new QComboBox, "study_metric", tr("Score"))),
      axis_(new Segmented("study_axis", {tr("By triple count"), tr("By limit")})),
      only_changed_(named(new QCheckBox, "study_only_changed", tr("Only the entries that the split changes"))) {
    subset_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    metric_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    only_changed_->setToolTip(plain_tooltip(tr(
        "The other entries have the same text whole and split, so they hide the difference. Choose the split above.")));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(10);
    for (QWidget* control : std::initializer_list<QWidget*>{subset_, metric_, axis_, only_changed_}) {
        row->addWidget(control);
    }
    row->addStretch();

    connect(subset_, &QComboBox::activated, this, &StudyControls::changed);
    connect(metric_, &QComboBox::activated, this, &StudyControls::changed);
    connect(axis_, &Segmented::changed, this, &StudyControls::changed);
    connect(only_changed_, &QCheckBox::toggled, this, &StudyControls::changed);
}

std::optional<Subset> StudyControls::subset() const {
    return chosen_subset(*subset_);
}

StudyAxis StudyControls::axis() const {
    return static_cast<StudyAxis>(axis_->chosen());
}

std::optional<SplitSettings> StudyControls::changer() const {
    return only_changed_->isChecked() ? std::optional(changer_) : std::nullopt;
}

std::vector<MetricKind> StudyControls::metrics() const {
    return metric_->count() > 0 ? std::vector{metric_->currentData().value<MetricKind>(), MetricKind::coverage}
                                : std::vector{MetricKind::coverage};
}

void StudyControls::list_subsets() {
    list_subsets_to_judge(*subset_, document_->corpus());
}

void StudyControls::follow_study(const SplitStudy* study) {
    const QString chosen = metric_->currentText();
    metric_->clear();
    for (const MetricKind metric : study != nullptr ? study->board->metrics() : std::vector<MetricKind>()) {
        if (metric != MetricKind::coverage) {
            metric_->addItem(metric_text(metric), QVariant::fromValue(metric));
            metric_->setItemData(metric_->count() - 1, metric_tooltip(metric), Qt::ToolTipRole);
        }
    }
    metric_->setCurrentText(chosen);
    metric_->setVisible(metric_->count() > 0);
    axis_->setVisible(study != nullptr);
    only_changed_->setVisible(study != nullptr);
    if (study != nullptr) {
        // Whole entries are changed by nothing.
        const std::size_t number = study->number_of(document_->split());
        changer_ =
            number != whole_split ? study->counts[number].split : SplitSettings{.strategy = SplitStrategy::subject};
        only_changed_->setText(tr("Only the entries that “%1” changes").arg(to_qt(title_of(changer_))));
    }
}

} // namespace verbena
