#include "pages/train/parts/length_chooser.h"

#include "controls/labels.h"
#include "document/qt_text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QSpinBox>
#include <QStandardItemModel>

namespace verbena {

LengthChooser::LengthChooser(QWidget* parent)
    : QWidget(parent),
      unit_(named(new QComboBox, "length_unit", tr("What the length is counted in"))),
      amount_(named(new QSpinBox, "length", tr("Length of training"))) {
    unit_->addItems({tr("The model's default"), tr("minutes"), tr("epochs"), tr("steps")});
    unit_->setToolTip(plain_tooltip(tr("In an epoch, the model reads every training text once. In a step, it learns "
                                       "from one batch of them.")));
    amount_->setRange(1, 9'999'999);
    amount_->hide();
    setFocusProxy(unit_);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(amount_);
    row->addWidget(unit_, 1);

    connect(unit_, &QComboBox::currentIndexChanged, this, &LengthChooser::show_unit);
    connect(unit_, &QComboBox::activated, this, [this] { is_chosen_ = true; });
    connect(amount_, &QSpinBox::valueChanged, this, [this] {
        is_chosen_ = true;
        Q_EMIT changed();
    });
}

TrainingLength LengthChooser::length() const {
    switch (unit()) {
    case Unit::minutes:
        return {.minutes = amount_->value()};
    case Unit::epochs:
        return {.epochs = amount_->value()};
    case Unit::steps:
        return {.steps = amount_->value()};
    case Unit::model_default:
        break;
    }
    return {};
}

void LengthChooser::suggest(Unit unit) {
    if (!is_chosen_) {
        unit_->setCurrentIndex(static_cast<int>(unit));
    }
}

void LengthChooser::reset() {
    is_chosen_ = false;
    suggest(Unit::model_default);
}

void LengthChooser::leave_out_minutes() {
    qobject_cast<QStandardItemModel*>(unit_->model())->item(static_cast<int>(Unit::minutes))->setEnabled(false);
}

void LengthChooser::set_default_title(const QString& title) {
    unit_->setItemText(static_cast<int>(Unit::model_default), title);
}

LengthChooser::Unit LengthChooser::unit() const {
    return static_cast<Unit>(unit_->currentIndex());
}

void LengthChooser::show_unit() {
    static constexpr std::array usual_amounts{1, 10, 3, 1000};
    const QSignalBlocker not_the_users_choice(amount_);
    amount_->setValue(usual_amounts.at(static_cast<std::size_t>(unit())));
    amount_->setVisible(unit() != Unit::model_default);
    Q_EMIT changed();
}

} // namespace verbena
