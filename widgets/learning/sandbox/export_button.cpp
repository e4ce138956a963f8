#include "learning/sandbox/export_button.h"

#include "controls/labels.h"
#include "style/icons.h"

#include <QActionGroup>
#include <QToolButton>

namespace verbena {

QWidget* export_button(const QString& id, const QActionGroup& exports) {
    auto* button = named(new QToolButton, id, QObject::tr("Export"));
    button->setIcon(themed_icon("export"));
    button->setToolTip(button->accessibleName());
    button->setPopupMode(QToolButton::InstantPopup);
    button->addActions(exports.actions());
    return button;
}

} // namespace verbena
