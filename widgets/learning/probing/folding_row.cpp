#include "learning/probing/folding_row.h"

#include <QBoxLayout>

namespace verbena {

FoldingRow::FoldingRow(QLayout* first, QLayout* second, QWidget* parent)
    : QWidget(parent), first_(first), second_(second), both_(new QHBoxLayout(this)) {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    both_->setContentsMargins({});
    both_->addLayout(first);
    both_->addLayout(second, 1);
}

void FoldingRow::resizeEvent(QResizeEvent* /*event*/) {
    const bool fits = first_->sizeHint().width() + both_->spacing() + second_->sizeHint().width() <= width();
    both_->setDirection(fits ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
}

} // namespace verbena
