// The room that the pages take turns in. A page that lacks room scrolls, so no page pushes the window off its screen.
#pragma once

#include <QScrollArea>
#include <QStackedWidget>

namespace verbena {

/// It asks for no more room than the page that is showing needs.
class PageRoom : public QStackedWidget {
    Q_OBJECT

public:
    PageRoom() { connect(this, &QStackedWidget::currentChanged, this, &QWidget::updateGeometry); }

    QSize minimumSizeHint() const override {
        return currentWidget() != nullptr ? currentWidget()->minimumSizeHint() : QSize();
    }
    /// Or the scroll area would give a page with wrapped text its preferred height.
    int heightForWidth(int /*width*/) const override { return 0; }

    QScrollArea* in_scroll_area() {
        auto* area = new QScrollArea;
        area->setObjectName("page_room");
        area->setFocusPolicy(Qt::NoFocus);
        area->setWidgetResizable(true);
        area->setWidget(this);
        return area;
    }
};

} // namespace verbena
