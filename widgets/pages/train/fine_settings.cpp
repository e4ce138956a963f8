#include "pages/train/fine_settings.h"

#include "controls/labels.h"
#include "document/qt_text.h"

#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>

#include <limits>

namespace verbena {
namespace {

void add_setting(QFormLayout& form, QWidget* field, const QString& explanation) {
    QLabel* label = plain_label(field->accessibleName(), TextRole::muted);
    field->setToolTip(plain_tooltip(explanation));
    label->setToolTip(field->toolTip());
    form.addRow(label, field);
}

} // namespace

FineSettings::FineSettings(QWidget* parent)
    : QWidget(parent),
      batch_(named(new QSpinBox, "batch", tr("Batch"))),
      learning_rate_(named(new QDoubleSpinBox, "learning_rate", tr("Learning rate"))),
      device_(named(new QComboBox, "device", tr("Device"))),
      seed_(named(new QSpinBox, "seed", tr("Seed"))) {
    batch_->setRange(0, 4096);
    batch_->setSpecialValueText(tr("Automatic"));
    learning_rate_->setDecimals(6);
    learning_rate_->setRange(0, 1);
    learning_rate_->setSingleStep(0.0001);
    learning_rate_->setSpecialValueText(tr("Automatic"));
    device_->addItem(tr("Automatic"), static_cast<int>(Device::automatic));
    device_->addItem(tr("Processor"), static_cast<int>(Device::cpu));
    device_->addItem(tr("Graphics card"), static_cast<int>(Device::cuda));
    seed_->setRange(0, std::numeric_limits<int>::max());
    seed_->setSpecialValueText(tr("Automatic"));

    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    add_setting(*form, batch_, tr("How many texts the model learns from in one step. Fewer need less memory."));
    add_setting(*form, learning_rate_, tr("How far the model changes in one step. Lower it if the loss jumps about."));
    add_setting(*form, device_, tr("Automatic takes an NVIDIA graphics card if there is one."));
    add_setting(*form, seed_, tr("Decides all that is left to chance, so that a run can be repeated."));

    connect(batch_, &QSpinBox::valueChanged, this, &FineSettings::changed);
    connect(learning_rate_, &QDoubleSpinBox::valueChanged, this, &FineSettings::changed);
    connect(device_, &QComboBox::currentIndexChanged, this, &FineSettings::changed);
    connect(seed_, &QSpinBox::valueChanged, this, &FineSettings::changed);
}

RecipeSettings FineSettings::settings() const {
    RecipeSettings settings;
    if (batch_->value() > 0) {
        settings.push_back({.key = "train.batch", .value = std::int64_t{batch_->value()}});
    }
    if (learning_rate_->value() > 0) {
        settings.push_back({.key = "train.learning_rate", .value = learning_rate_->value()});
    }
    if (seed_->value() > 0) {
        settings.push_back({.key = "train.seed", .value = std::int64_t{seed_->value()}});
    }
    return settings;
}

Hardware FineSettings::hardware() const {
    return {.device = static_cast<Device>(device_->currentData().toInt())};
}

} // namespace verbena
