#include "comparing/scores/scoring_dialog.h"

#include "comparing/state/score_display.h"
#include "controls/dialogs.h"
#include "controls/labels.h"
#include "controls/wording.h"
#include "document/qt_text.h"
#include "document/settings.h"
#include "style/icons.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QToolButton>

#include <algorithm>
#include <limits>

namespace verbena {
namespace {

/// BERTScore's three figures come from one run, and share a box.
MetricKind box_for(MetricKind metric) {
    return is_bertscore(metric) ? MetricKind::bertscore : metric;
}

} // namespace

ScoringDialog::ScoringDialog(Document& document, QWidget* parent)
    : QDialog(parent),
      profile_(named(new QComboBox, "profile", tr("Scoring rules"))),
      meteor_data_(named(new QLineEdit, "meteor_data", tr("Meteor's data"))),
      bertscore_model_(named(new QLineEdit, "bertscore_model", tr("BERTScore's model"))),
      test_(named(new QComboBox, "test", tr("Test of significance"))),
      resamples_(named(new QSpinBox, "resamples", tr("Resamples"))),
      seed_(named(new QSpinBox, "seed", tr("Seed"))) {
    auto* form = new QFormLayout;
    add_rules(*form, document.scoring().rules);
    add_resampling(*form, document.scoring().resampling);
    QPushButton* apply = lay_out_dialog(
        *this, {.id = "scoring_dialog", .title = tr("Metrics and significance"), .verb = tr("Score")}, form);

    const auto follow_metrics = [this, apply] {
        const std::vector<MetricKind> metrics = chosen_rules().metrics;
        apply->setEnabled(!metrics.empty());
        meteor_data_->setEnabled(std::ranges::count(metrics, MetricKind::meteor) > 0);
        bertscore_model_->setEnabled(std::ranges::any_of(metrics, is_bertscore));
    };
    for (const auto& [metric, box] : metrics_) {
        connect(box, &QCheckBox::toggled, this, follow_metrics);
    }
    follow_metrics();
    connect(this, &QDialog::accepted, &document, [this, &document] {
        ScoringChoices scoring = document.scoring();
        scoring.rules = chosen_rules();
        scoring.resampling = chosen_resampling();
        document.set_scoring(scoring);
    });
}

void ScoringDialog::add_rules(QFormLayout& form, const ScoringRules& rules) {
    profile_->addItems({profile_text(Profile::webnlg_2023), profile_text(Profile::sacrebleu)});
    profile_->setCurrentIndex(static_cast<int>(rules.profile));
    profile_->setToolTip(plain_tooltip(tr("Scorers differ in how they cut texts into words and add up the results. "
                                          "Choose the one that the figures you want to compare with come from.")));
    meteor_data_->setText(rules.meteor_data);
    meteor_data_->setPlaceholderText(tr("Optional: the folder of Meteor 1.5"));
    meteor_data_->setToolTip(plain_tooltip(tr("With Meteor's own function words and paraphrases, METEOR is the "
                                              "challenge's. Without them it is a little lower.")));
    bertscore_model_->setText(rules.bertscore_model);
    bertscore_model_->setPlaceholderText(tr("The challenge's model for the language"));
    bertscore_model_->setToolTip(plain_tooltip(tr("A name on Hugging Face, or a folder.")));

    form.addRow(tr("Score &as"), profile_);
    form.addRow(tr("Metrics"), make_metric_boxes(rules.metrics));
    form.addRow(meteor_data_->accessibleName(), with_folder_button(meteor_data_));
    form.addRow(bertscore_model_->accessibleName(), with_folder_button(bertscore_model_));
}

void ScoringDialog::add_resampling(QFormLayout& form, const Resampling& resampling) {
    for (const SignificanceTest test : {SignificanceTest::randomisation, SignificanceTest::bootstrap}) {
        test_->addItem(to_qt(title_of(test)));
        test_->setItemData(test_->count() - 1, plain_tooltip(to_qt(explanation_of(test))), Qt::ToolTipRole);
    }
    test_->setCurrentIndex(static_cast<int>(resampling.test));
    test_->setToolTip(plain_tooltip(tr("Says whether a difference could be due to the choice of entries.")));
    resamples_->setRange(static_cast<int>(fewest_resamples), static_cast<int>(most_resamples));
    resamples_->setSingleStep(1000);
    resamples_->setValue(static_cast<int>(resampling.resamples));
    resamples_->setToolTip(
        plain_tooltip(tr("How often the entries are drawn again. More give a finer p, more slowly.")));
    seed_->setRange(0, std::numeric_limits<int>::max());
    seed_->setValue(static_cast<int>(resampling.seed));
    seed_->setToolTip(plain_tooltip(tr("The same seed gives the same intervals and p on every machine.")));

    form.addRow(tr("&Test"), test_);
    form.addRow(tr("&Resamples"), resamples_);
    form.addRow(tr("&Seed"), seed_);
}

QLayout* ScoringDialog::make_metric_boxes(const std::vector<MetricKind>& chosen) {
    auto* row = new QHBoxLayout;
    for (const MetricKind metric : all_metrics) {
        if (box_for(metric) == metric) {
            const QString title = is_bertscore(metric) ? QStringLiteral("BERTScore") : metric_text(metric);
            auto* box = named(new QCheckBox(title), "metric." + to_qt(name_of(metric)), title);
            box->setChecked(std::ranges::count(chosen, metric) > 0);
            box->setToolTip(metric_tooltip(metric));
            row->addWidget(box);
            metrics_.emplace(metric, box);
        }
    }
    auto* column = new QVBoxLayout;
    column->addLayout(row);
    column->addWidget(plain_label(tr("BERTScore downloads a model, and takes minutes."), TextRole::muted));
    return column;
}

QLayout* ScoringDialog::with_folder_button(QLineEdit* field) {
    auto* button = named(new QToolButton, field->objectName() + "_browse", tr("Choose a folder"));
    button->setIcon(themed_icon("folder"));
    button->setToolTip(button->accessibleName());
    connect(button, &QToolButton::clicked, this, [this, field] {
        const QString folder = QFileDialog::getExistingDirectory(this, field->accessibleName(), last_folder());
        if (!folder.isEmpty()) {
            field->setText(folder);
        }
    });
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    row->addWidget(field, 1);
    row->addWidget(button);
    return row;
}

ScoringRules ScoringDialog::chosen_rules() const {
    ScoringRules rules{.profile = static_cast<Profile>(profile_->currentIndex()),
                       .metrics = {},
                       .meteor_data = meteor_data_->text().trimmed(),
                       .bertscore_model = bertscore_model_->text().trimmed()};
    std::ranges::copy_if(all_metrics, std::back_inserter(rules.metrics),
                         [this](MetricKind metric) { return metrics_.at(box_for(metric))->isChecked(); });
    return rules;
}

Resampling ScoringDialog::chosen_resampling() const {
    return {.test = static_cast<SignificanceTest>(test_->currentIndex()),
            .resamples = static_cast<std::size_t>(resamples_->value()),
            .seed = static_cast<std::uint64_t>(seed_->value())};
}

QString profile_text(Profile profile) {
    return profile == Profile::sacrebleu ? QStringLiteral("sacreBLEU") : QStringLiteral("WebNLG 2023");
}

} // namespace verbena
