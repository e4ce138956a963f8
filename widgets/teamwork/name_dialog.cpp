#include "teamwork/name_dialog.h"

#include "actions/teams/team_survey.h"
#include "controls/dialogs.h"
#include "controls/labels.h"
#include "controls/wording.h"
#include "document/qt_text.h"

#include <QDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace verbena {
namespace {

void introduce_batch(QFormLayout& form, const BatchCard& card) {
    form.addRow(plain_paragraph(
        QObject::tr("%1: %n text(s)", nullptr, static_cast<int>(card.size)).arg(to_qt(describe_work(card))),
        TextRole::title));
    form.addRow(plain_paragraph(QObject::tr("Batch %1 of “%2”, from %3. Your work is saved as you go. Whenever you "
                                            "like, choose File › Send the batch back.")
                                    .arg(count_text(card.number), to_qt(card.project), to_qt(card.lead)),
                                TextRole::muted));
    if (!card.instructions.empty()) {
        auto* instructions =
            named(new QPlainTextEdit(to_qt(card.instructions)), "instructions", QObject::tr("Instructions"));
        instructions->setReadOnly(true);
        instructions->setMaximumHeight(instructions->fontMetrics().lineSpacing() * 6);
        form.addRow(instructions);
    }
}

} // namespace

QDialog* name_dialog(const std::string& proposal, const BatchCard* batch, QWidget* parent,
                     std::function<void(const std::string&)> take) {
    auto* dialog = new QDialog(parent);
    auto* form = new QFormLayout;
    if (batch != nullptr) {
        introduce_batch(*form, *batch);
    } else {
        form->addRow(plain_paragraph(QObject::tr("From now on, your corrections, comments and ratings in this project "
                                                 "are recorded under this name."),
                                     TextRole::muted));
    }
    auto* name = named(new QLineEdit(to_qt(proposal)), "your_name", QObject::tr("Your name"));
    form->addRow(QObject::tr("Your &name"), name);
    QPushButton* accept =
        lay_out_dialog(*dialog,
                       {.id = "name_dialog",
                        .title = batch != nullptr ? QObject::tr("Open a batch") : QObject::tr("Your name"),
                        .verb = batch != nullptr ? QObject::tr("Start", "a button") : QObject::tr("Use this name")},
                       form);
    const auto follow_name = [name, accept] { accept->setEnabled(!name->text().trimmed().isEmpty()); };
    follow_name();
    QObject::connect(name, &QLineEdit::textChanged, dialog, follow_name);
    QObject::connect(dialog, &QDialog::accepted, dialog,
                     [name, take = std::move(take)] { take(name->text().toStdString()); });
    name->selectAll();
    name->setFocus();
    dialog->setMinimumWidth(460);
    return dialog;
}

} // namespace verbena
