#include "installing/classroom_dialog.h"

#include "controls/dialogs.h"
#include "controls/labels.h"
#include "document/qt_text.h"
#include "document/settings.h"

#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

#include <algorithm>
#include <ranges>

namespace verbena {
namespace {

QString free_pack_folder(const QString& parent) {
    return path_text(unused_path(to_path(parent), "verbena-classroom"));
}

} // namespace

ClassroomDialog::ClassroomDialog(Document& document, QWidget* parent)
    : QDialog(parent),
      document_(&document),
      runs_(named(new QListWidget, "pack_runs", tr("Trained models"))),
      folder_(named(new QLineEdit(free_pack_folder(last_folder())), "pack_folder", tr("New folder"))),
      command_(command_label()) {
    list_runs();
    command_->setObjectName("pack_command");
    auto* choose = named(new QPushButton(tr("Choose…")), "pack_browse", tr("Choose the stick or folder"));
    choose->setAutoDefault(false);
    auto* row = new QHBoxLayout;
    row->addWidget(folder_, 1);
    row->addWidget(choose);

    auto* form = new QFormLayout;
    form->addRow(plain_paragraph(tr("A pack holds Verbena, its runtime and this project. It runs from a USB stick on "
                                    "Linux, offline and with nothing to install, and each student gets a copy of the "
                                    "project to work in. Students can read all of the project, and its history.")));
    form->addRow(runs_->accessibleName(), runs_);
    if (runs_->count() == 0) {
        form->setRowVisible(runs_, false);
        form->addRow(plain_paragraph(tr("This project has no trained model, so students would train their own."),
                                     TextRole::warning));
    }
    form->addRow(folder_->accessibleName(), row);
    form->addRow(command_);
    export_ = lay_out_dialog(
        *this, {.id = "classroom_dialog", .title = tr("Export a classroom pack"), .verb = tr("Export")}, form);
    setMinimumWidth(620);

    connect(choose, &QPushButton::clicked, this, &ClassroomDialog::browse);
    connect(runs_, &QListWidget::itemChanged, this, &ClassroomDialog::show_command);
    connect(folder_, &QLineEdit::textChanged, this, &ClassroomDialog::show_command);
    show_command();
}

void ClassroomDialog::list_runs() {
    for (const RunFollower& follower : document_->runs().all() | std::views::reverse) {
        if (has_usable_model(follower)) {
            auto* item = new QListWidgetItem(to_qt(follower.run().name()), runs_);
            item->setData(Qt::UserRole, path_text(follower.run().path()));
            item->setCheckState(runs_->count() == 1 ? Qt::Checked : Qt::Unchecked);
        }
    }
    runs_->setMaximumHeight(fontMetrics().lineSpacing() * std::min(runs_->count() + 2, 7));
}

ClassroomPack ClassroomDialog::pack() const {
    ClassroomPack chosen{.project = document_->project().folder(), .folder = to_path(folder_->text().trimmed())};
    for (int row = 0; row < runs_->count(); ++row) {
        if (runs_->item(row)->checkState() == Qt::Checked) {
            chosen.runs.push_back(to_path(runs_->item(row)->data(Qt::UserRole).toString()));
        }
    }
    return chosen;
}

void ClassroomDialog::browse() {
    const QString parent = QFileDialog::getExistingDirectory(this, tr("Choose the stick or folder"), last_folder());
    if (!parent.isEmpty()) {
        folder_->setText(free_pack_folder(parent));
    }
}

void ClassroomDialog::show_command() {
    const ClassroomPack chosen = pack();
    command_->setText(to_qt(classroom_command_line(chosen)));
    export_->setEnabled(!chosen.folder.empty());
}

void ClassroomDialog::accept() {
    document_->finish_edits();
    const auto write = [chosen = pack()](const Monitor& monitor) {
        export_classroom_pack(chosen, monitor);
        return chosen.folder;
    };
    const auto tell = [document = document_](const fs::path& folder) {
        const QString news = tr("The pack is in %1. Its README.txt tells students how to start.");
        Q_EMIT document->announced(news.arg(path_text(folder)), Severity::news);
    };
    document_->tasks().start(tr("Exporting the classroom pack"), document_, write, tell);
    QDialog::accept();
}

} // namespace verbena
