#include "learning/sandbox/sandbox_tab.h"

#include "learning/sandbox/sandbox_panel.h"

#include <QBoxLayout>

namespace verbena {

SandboxTab::SandboxTab(SandboxPanel& panel, QWidget* content) : panel_(&panel), berth_(new QWidget) {
    (new QVBoxLayout(berth_))->setContentsMargins({});
    berth_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(14);
    row->addWidget(berth_, 31);
    row->addWidget(content, 69);
    addActions(content->actions());
    berth_->layout()->addWidget(panel_);
}

void SandboxTab::showEvent(QShowEvent* /*event*/) {
    if (panel_->parentWidget() != berth_) {
        berth_->layout()->addWidget(panel_);
        panel_->show();
    }
}

} // namespace verbena
