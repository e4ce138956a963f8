#include "controls/dialogs.h"

#include "controls/labels.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QMessageBox>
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

QLabel* command_label() {
    QLabel* label = named(plain_paragraph({}, TextRole::muted), "command", QObject::tr("The same as a command"));
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

void confirm_removal(QWidget& parent, const QString& name, const QString& consequence,
                     const std::function<void()>& remove) {
    auto* question = new QMessageBox(QMessageBox::Warning, QObject::tr("Remove %1?").arg(name), consequence,
                                     QMessageBox::Cancel, &parent);
    question->setTextFormat(Qt::PlainText);
    question->setAttribute(Qt::WA_DeleteOnClose);
    const QString verb = QObject::tr("Remove");
    const QPushButton* agree = named(question->addButton(verb, QMessageBox::DestructiveRole), "confirm_removal", verb);
    question->setDefaultButton(QMessageBox::Cancel);
    QObject::connect(agree, &QPushButton::clicked, &parent, remove);
    question->open();
}

} // namespace verbena
