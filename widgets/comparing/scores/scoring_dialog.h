// Asks how systems are scored and tested.
#pragma once

#include "document/document.h"

#include <QDialog>

#include <map>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QSpinBox;

namespace verbena {

/// Accepting it changes the document's choices.
class ScoringDialog : public QDialog {
    Q_OBJECT

public:
    ScoringDialog(Document& document, QWidget* parent);

private:
    void add_rules(QFormLayout& form, const ScoringRules& rules);
    void add_resampling(QFormLayout& form, const Resampling& resampling);
    QLayout* make_metric_boxes(const std::vector<MetricKind>& chosen);
    QLayout* with_folder_button(QLineEdit* field);
    ScoringRules chosen_rules() const;
    Resampling chosen_resampling() const;

    QComboBox* profile_;
    std::map<MetricKind, QCheckBox*> metrics_;
    QLineEdit* meteor_data_;
    QLineEdit* bertscore_model_;
    QComboBox* test_;
    QSpinBox* resamples_;
    QSpinBox* seed_;
};

/// `WebNLG 2023` or `sacreBLEU`.
QString profile_text(Profile profile);

} // namespace verbena
