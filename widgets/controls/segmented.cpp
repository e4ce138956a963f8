#include "controls/segmented.h"

#include "controls/labels.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QToolButton>

namespace verbena {

Segmented::Segmented(const QString& id, const QStringList& titles) : buttons_(new QButtonGroup(this)) {
    setObjectName(id);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
    for (const QString& title : titles) {
        auto* button = named(new QToolButton, id + u'.' + QString::number(row->count()), title);
        button->setText(title);
        button->setCheckable(true);
        buttons_->addButton(button, row->count());
        row->addWidget(button);
    }
    choose(0);
    connect(buttons_, &QButtonGroup::idClicked, this, &Segmented::changed);
}

int Segmented::chosen() const {
    return buttons_->checkedId();
}

void Segmented::choose(int number) {
    buttons_->button(number)->setChecked(true);
}

void Segmented::set_available(int number, bool is_available) {
    buttons_->button(number)->setEnabled(is_available);
    if (!is_available && chosen() == number) {
        choose((number + 1) % static_cast<int>(buttons_->buttons().size()));
    }
}

} // namespace verbena
