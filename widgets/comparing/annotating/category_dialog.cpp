#include "comparing/annotating/category_dialog.h"

#include "controls/dialogs.h"
#include "controls/labels.h"
#include "document/edits.h"
#include "document/qt_text.h"
#include "editing/note_edits.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace verbena {
namespace {

void store_category(Document& document, const std::optional<ErrorCategory>& before, const ErrorCategory& after) {
    const auto rename = [&](const Project& project) {
        return rename_error_category(project, before->name, after.name);
    };
    if (before && before->name != after.name && !apply_edit(document, rename)) {
        return;
    }
    if (!before || before->description != after.description) {
        apply_edit(document, [&after](const Project& project) { return put_error_category(project, after); });
    }
}

void offer_removal(QDialog& dialog, Document& document, const std::string& category) {
    const QString text = QObject::tr("Remove it and its tags");
    const QPushButton* remove = named(
        dialog.findChild<QDialogButtonBox*>()->addButton(text, QDialogButtonBox::ResetRole), "remove_category", text);
    QObject::connect(remove, &QPushButton::clicked, &dialog, [&dialog, &document, category] {
        if (apply_edit(document,
                       [&category](const Project& project) { return remove_error_category(project, category); })) {
            Q_EMIT document.announced(QObject::tr("Removed %1. Undo brings it back.").arg(to_qt(category)),
                                      Severity::news);
        }
        dialog.reject();
    });
}

} // namespace

void ask_about_category(Document& document, const std::optional<ErrorCategory>& category, QWidget* parent) {
    const ErrorCategory shown = category.value_or(ErrorCategory());
    auto* name = named(new QLineEdit(to_qt(shown.name)), "category_name", QObject::tr("Name"));
    auto* description =
        named(new QLineEdit(to_qt(shown.description)), "category_description", QObject::tr("Description"));
    name->setToolTip(QObject::tr("The name of another category merges the two."));
    description->setPlaceholderText(QObject::tr("Optional: what counts as this error"));
    description->setMinimumWidth(description->fontMetrics().averageCharWidth() * 50);
    auto* form = new QFormLayout;
    form->addRow(QObject::tr("&Name"), name);
    form->addRow(QObject::tr("&Description"), description);

    auto* dialog = new QDialog(parent);
    lay_out_dialog(*dialog,
                   {.id = "category_dialog",
                    .title = QObject::tr("Error category"),
                    .verb = category ? QObject::tr("Change") : QObject::tr("Add")},
                   form);
    if (category) {
        offer_removal(*dialog, document, category->name);
    }
    QObject::connect(dialog, &QDialog::accepted, &document, [=, &document] {
        store_category(document, category,
                       {.name = name->text().toStdString(), .description = description->text().toStdString()});
    });
    dialog->open();
}

} // namespace verbena
