#include "pages/train/fine_settings.h"

#include "controls/labels.h"
#include "document/qt_text.h"

#include <QCheckBox>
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
      ranks_(named(new QSpinBox, "ranks", tr("Workers"))),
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
    ranks_->setRange(1, 64);
    seed_->setRange(0, std::numeric_limits<int>::max());
    seed_->setSpecialValueText(tr("Automatic"));

    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    add_setting(*form, batch_, tr("How many texts the model learns from in one step. Fewer need less memory."));
    add_setting(*form, learning_rate_, tr("How far the model changes in one step. Lower it if the loss jumps about."));
    add_setting(*form, device_, tr("Automatic takes an NVIDIA graphics card if there is one."));
    add_setting(*form, ranks_,
                tr("Workers share each batch, each on a graphics card of its own or on a part of the "
                   "processor. They are also called ranks."));
    add_setting(*form, seed_, tr("Decides all that is left to chance, so that a run can be repeated."));
    for (const char* name : {"lora.enabled", "train.gradient_checkpointing", "train.keep_vocabulary"}) {
        const RecipeKey& key = recipe_key(name);
        const QString title = to_qt(Message(key.title));
        auto* box = named(new QCheckBox(title), QStringLiteral("tick.") + name, title);
        box->setToolTip(plain_tooltip(to_qt(Message(key.help))));
        form->addRow(box);
        ticks_.push_back({.key = &key, .box = box});
        connect(box, &QCheckBox::toggled, this, &FineSettings::changed);
    }

    connect(batch_, &QSpinBox::valueChanged, this, &FineSettings::changed);
    connect(learning_rate_, &QDoubleSpinBox::valueChanged, this, &FineSettings::changed);
    connect(device_, &QComboBox::currentIndexChanged, this, &FineSettings::changed);
    connect(ranks_, &QSpinBox::valueChanged, this, &FineSettings::changed);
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
    for (const Tick& each : ticks_) {
        if (each.box->isChecked() != each.recipes_value) {
            settings.push_back({.key = std::string(each.key->name), .value = each.box->isChecked()});
        }
    }
    return settings;
}

Hardware FineSettings::hardware() const {
    return {.device = static_cast<Device>(device_->currentData().toInt()), .ranks = ranks_->value()};
}

void FineSettings::follow(const Recipe& recipe) {
    for (Tick& each : ticks_) {
        if (const bool value = std::get<bool>(each.key->field.get(recipe)); value != each.recipes_value) {
            each.recipes_value = value;
            each.box->setChecked(value);
        }
    }
}

void FineSettings::reset() {
    batch_->setValue(0);
    learning_rate_->setValue(0);
    seed_->setValue(0);
    for (const Tick& each : ticks_) {
        each.box->setChecked(each.recipes_value);
    }
}

void FineSettings::tick(const RecipeSettings& settings) {
    for (const Tick& each : ticks_) {
        if (const auto found = std::ranges::find(settings, each.key->name, &RecipeSetting::key);
            found != settings.end()) {
            each.box->setChecked(std::get<bool>(found->value));
        }
    }
}

} // namespace verbena
