#include "window/export_dialog.h"

#include "controls/dialogs.h"
#include "controls/labels.h"
#include "controls/wording.h"
#include "corpus/census.h"
#include "corpus/layers.h"
#include "document/qt_text.h"
#include "document/settings.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>

#include <algorithm>
#include <set>

namespace verbena {
namespace {

/// None if there is nothing to choose between.
std::set<std::string> layers_to_export(const Census& census) {
    std::set<std::string> layers = census.added_layers();
    if (!layers.empty() || census.has_rejected_texts()) {
        layers.emplace(original_layer);
    }
    return layers;
}

} // namespace

ExportDialog::ExportDialog(Workspace& workspace, Workspace::Entries entries, QWidget* parent)
    : QDialog(parent),
      workspace_(&workspace),
      format_(named(new QComboBox, "export_format", tr("Format"))),
      entries_(named(new QComboBox, "export_entries", tr("Entries"))),
      language_(named(new QComboBox, "export_language", tr("Texts"))),
      layer_(named(new QComboBox, "export_layer", tr("Layer"))),
      standard_(new QCheckBox(tr("Use the official layout, without the original files' extras"))),
      overwrite_(new QCheckBox(tr("Replace files that are there already"))) {
    named(standard_, "export_standard", standard_->text());
    named(overwrite_, "export_overwrite", overwrite_->text());
    const Document& document = *workspace.document();
    for (const ExportChoice& offered : export_choices()) {
        format_->addItem(to_qt(Message(offered.title)));
    }
    entries_->addItems({tr("All (%1)").arg(entries_text(document.corpus().size())),
                        tr("Those that are listed (%1)").arg(entries_text(document.visible().size()))});
    entries_->setCurrentIndex(static_cast<int>(entries));
    language_->addItem(tr("All languages"));
    for (const std::string& language : document.languages()) {
        language_->addItem(language_text(language), to_qt(language));
    }
    layer_->addItem(tr("Every text, with its layer and marks"));
    for (const std::string& layer : layers_to_export(document.project().census())) {
        layer_->addItem(tr("Only “%1”, corrected and without the rejected").arg(to_qt(layer)), to_qt(layer));
    }

    auto* form = new QFormLayout;
    form->addRow(tr("&Format"), format_);
    form->addRow(tr("&Entries"), entries_);
    form->addRow(tr("&Texts"), language_);
    form->addRow(tr("&Layer"), layer_);
    form->setRowVisible(layer_, layer_->count() > 1);
    form->addRow(QString(), standard_);
    form->addRow(QString(), overwrite_);
    lay_out_dialog(*this, {.id = "export_dialog", .title = tr("Export"), .verb = tr("Export…")}, form);

    const auto follow_format = [this] {
        standard_->setEnabled(choice().format == ExportFormat::xml);
        overwrite_->setEnabled(writes_several_files());
    };
    follow_format();
    connect(format_, &QComboBox::currentIndexChanged, this, follow_format);
}

void ExportDialog::choose_layer(const std::string& layer) {
    layer_->setCurrentIndex(std::max(0, layer_->findData(to_qt(layer))));
}

const ExportChoice& ExportDialog::choice() const {
    return export_choices()[static_cast<std::size_t>(format_->currentIndex())];
}

bool ExportDialog::writes_several_files() const {
    return choice().format == ExportFormat::references || choice().format == ExportFormat::folder;
}

void ExportDialog::accept() {
    auto* dialog = new QFileDialog(this, tr("Export as %1").arg(format_->currentText()), last_folder());
    dialog->setObjectName("export_destination");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    if (choice().format == ExportFormat::folder) {
        dialog->setFileMode(QFileDialog::Directory);
    } else {
        const QString extension = to_qt(choice().extension);
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->setNameFilter(QStringLiteral("%1 (*%2)").arg(format_->currentText(), extension));
        dialog->setDefaultSuffix(extension);
        dialog->selectFile(path_text(workspace_->document()->project().folder().filename()) + "-export" + extension);
    }
    connect(dialog, &QDialog::accepted, this, [this, dialog] { export_to(remembered(dialog->selectedFiles()).at(0)); });
    dialog->open();
}

void ExportDialog::export_to(const fs::path& destination) {
    const bool may_replace = !writes_several_files() || overwrite_->isChecked();
    ExportOptions options{.overwrite = may_replace ? Overwrite::replace : Overwrite::refuse,
                          .format = choice().format,
                          .is_standard = standard_->isEnabled() && standard_->isChecked()};
    if (language_->currentData().isValid()) {
        options.language = language_->currentData().toString().toStdString();
    }
    if (layer_->currentData().isValid()) {
        options.layers = LayerChoice{.layers = {layer_->currentData().toString().toStdString()}};
    }
    workspace_->export_entries(destination, static_cast<Workspace::Entries>(entries_->currentIndex()), options);
    QDialog::accept();
}

} // namespace verbena
