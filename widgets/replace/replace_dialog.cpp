#include "replace/replace_dialog.h"

#include "controls/buttons.h"
#include "controls/dialogs.h"
#include "controls/labels.h"
#include "controls/table_view.h"
#include "controls/wording.h"
#include "document/edits.h"
#include "replace/change_delegate.h"
#include "replace/replace_form.h"
#include "replace/replacement_model.h"

#include <QBoxLayout>

namespace verbena {

ReplaceDialog::ReplaceDialog(Document& document, QWidget* parent)
    : QDialog(parent),
      document_(&document),
      form_(new ReplaceForm(document)),
      model_(new ReplacementModel(this)),
      status_(plain_paragraph()) {
    document.finish_edits();
    status_->setObjectName("replace_status");
    auto* footer = new QHBoxLayout;
    footer->addWidget(status_, 1);
    for (const bool tick : {true, false}) {
        QAction* action =
            add_action(*this, {.id = tick ? "tick_all" : "tick_none", .text = tick ? tr("Tick all") : tr("Tick none")});
        connect(action, &QAction::triggered, this, [this, tick] { model_->tick_all(tick); });
        footer->addWidget(tool_button(action, Qt::ToolButtonTextOnly));
    }
    auto* column = new QVBoxLayout;
    column->addWidget(form_);
    column->addWidget(make_preview(), 1);
    column->addLayout(footer);
    replace_ =
        lay_out_dialog(*this, {.id = "replace_dialog", .title = tr("Find and replace"), .verb = tr("Replace")}, column);
    resize(1040, 600);

    connect(form_, &ReplaceForm::changed, this, &ReplaceDialog::start_preview);
    connect(model_, &ReplacementModel::dataChanged, this, &ReplaceDialog::show_count);
    form_->setFocus();
    start_preview();
}

QWidget* ReplaceDialog::make_preview() {
    auto* table = named(new TableView, "replacements", tr("Changes"));
    show_replacements(*table, *model_);
    return table;
}

void ReplaceDialog::done(int result) {
    stop_preview();
    if (result == Accepted) {
        replace();
    }
    QDialog::done(result);
}

void ReplaceDialog::stop_preview() {
    if (!preview_.isNull()) {
        preview_->cancel();
    }
}

void ReplaceDialog::start_preview() {
    stop_preview();
    model_->set_rows({});
    replace_->setEnabled(false);
    set_text_role(*status_, TextRole::muted);
    ReplaceRequest request = form_->request();
    if (request.find.empty()) {
        status_->setText(tr("Type what to find. Nothing changes until you press Replace."));
        return;
    }
    status_->setText(tr("Searching…"));
    const auto search = [snapshot = Snapshot{.corpus = document_->shared_corpus()}, request = std::move(request)](
                            const Monitor& monitor) { return preview_replacements(snapshot, request, monitor); };
    preview_ = document_->tasks().start({}, this, search, [this](std::vector<Replacement> rows) {
        model_->set_rows(std::move(rows));
        show_count();
    });
    connect(preview_, &Task::failed, this, [this](const QString& reason) {
        set_text_role(*status_, TextRole::error);
        status_->setText(reason);
    });
}

void ReplaceDialog::show_count() {
    const auto found = static_cast<std::size_t>(model_->rowCount());
    const std::size_t ticked = model_->count_ticked();
    status_->setText(found == 0 ? tr("Nothing would change.")
                                : tr("Ticked: %1 of %2").arg(count_text(ticked), count_text(found)));
    replace_->setEnabled(ticked > 0);
}

void ReplaceDialog::replace() {
    const auto kept = std::make_shared<const std::vector<Replacement>>(model_->ticked());
    edit_in_background(
        *document_, tr("Replacing"),
        [kept](Project& project) { return project.apply(replacement_changes(project.corpus(), *kept)); },
        tr("Changes made: %1. Undo takes them all back.").arg(count_text(kept->size())));
}

} // namespace verbena
