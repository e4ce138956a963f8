#include "controls/dialogs.h"

#include "controls/labels.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QPushButton>

namespace verbena {

QPushButton* lay_out_dialog(QDialog& dialog, const DialogSpec& spec, QLayout* content) {
    dialog.setObjectName(spec.id);
    dialog.setWindowTitle(spec.title);
    dialog.setAttribute(Qt::WA_DeleteOnClose);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* accept = named(buttons->addButton(spec.verb, QDialogButtonBox::AcceptRole), "accept", spec.verb);
    accept->setProperty("primary", true);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);

    auto* column = new QVBoxLayout(&dialog);
    column->setContentsMargins(16, 16, 16, 16);
    column->setSpacing(12);
    content->setSpacing(10);
    column->addLayout(content, 1);
    column->addWidget(buttons);
    accept->setDefault(true);
    return accept;
}

} // namespace verbena
