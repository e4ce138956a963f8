#include "pages/prompts/fill_dialog.h"

#include "actions/modelling/command_lines.h"
#include "actions/prompting/dictionaries.h"
#include "controls/dialogs.h"
#include "controls/labels.h"
#include "controls/model_chooser.h"
#include "controls/wording.h"
#include "document/qt_text.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QPushButton>

namespace verbena {

FillDialog::FillDialog(Document& document, QWidget* parent)
    : QDialog(parent),
      document_(&document),
      model_(new ModelChooser(document.runs(), translator_offers())),
      again_(named(new QCheckBox(tr("&Also redo what a model filled in before")), "again", tr("Also redo"))) {
    QLabel* command = command_label();
    model_->setMinimumWidth(fontMetrics().averageCharWidth() * 56);

    auto* form = new QFormLayout;
    form->addRow(plain_paragraph(tr("A model translates the missing terms into %1. Its translations stay marked until "
                                    "you edit or accept them, and yours are never replaced.")
                                     .arg(language_text(document.language()))));
    form->addRow(tr("&Model"), model_);
    form->addRow(QString(), again_);
    form->addRow(tr("Command"), command);
    QPushButton* start =
        lay_out_dialog(*this, {.id = "fill_dialog", .title = tr("Fill the dictionary"), .verb = tr("Fill")}, form);

    const auto follow = [this, start, command] {
        start->setEnabled(!model_->model().empty());
        command->setText(command_line());
    };
    follow();
    connect(model_, &ModelChooser::changed, this, follow);
    connect(again_, &QCheckBox::toggled, this, follow);
}

FillRequest FillDialog::request() const {
    return {.translator = {.model = model_->model(), .language = document_->language()},
            .dictionary = dictionary_of(document_->project(), document_->language()),
            .redoes_machine_terms = again_->isChecked()};
}

QString FillDialog::command_line() const {
    CommandLine line("verbena-cli dictionary fill");
    line.add_word(document_->project().folder().string());
    line.add("--lang", document_->language());
    line.add("--model", model_->model());
    line.add_switch("--again", again_->isChecked());
    return to_qt(line.text());
}

} // namespace verbena
