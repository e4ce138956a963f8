#include "pages/compare/filter_button.h"

#include "controls/buttons.h"
#include "controls/filter_bar.h"

#include <QBoxLayout>
#include <QFrame>

namespace verbena {

FilterButton::FilterButton(Document& document, QWidget& page)
    : document_(&document),
      open_(add_action(
          page, {.id = "compare.filter", .text = tr("Filter the entries…"), .icon = "filter", .menu = MenuId::view})),
      clear_(add_action(
          page, {.id = "compare.clear_filter", .text = tr("Clear the filter"), .icon = "close", .menu = MenuId::view})),
      clear_button_(tool_button(clear_, Qt::ToolButtonTextBesideIcon)) {
    open_->setIconText(tr("Filter"));
    open_->setToolTip(tr("Scores only the entries that pass the search and the filters, which all pages share"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
    row->addWidget(clear_button_);
    row->addWidget(tool_button(open_, Qt::ToolButtonTextBesideIcon));

    connect(open_, &QAction::triggered, this, &FilterButton::pop_up);
    connect(clear_, &QAction::triggered, this, [this] { document_->set_filter({}); });
    connect(document_, &Document::filter_changed, this, &FilterButton::show_filter);
    show_filter();
}

void FilterButton::pop_up() {
    auto* popup = new QFrame(this, Qt::Popup);
    popup->setObjectName("filter_popup");
    popup->setAttribute(Qt::WA_DeleteOnClose);
    auto* bar = new FilterBar(*document_);
    auto* column = new QVBoxLayout(popup);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addStrut(fontMetrics().averageCharWidth() * 56);
    column->addWidget(bar);
    popup->move(mapToGlobal(rect().bottomRight()) + QPoint(-popup->sizeHint().width(), 4));
    popup->show();
    bar->start_search();
}

void FilterButton::show_filter() {
    const bool is_set = document_->filter() != Query();
    clear_->setEnabled(is_set);
    clear_button_->setVisible(is_set);
}

} // namespace verbena
