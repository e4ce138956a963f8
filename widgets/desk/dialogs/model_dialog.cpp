#include "desk/dialogs/model_dialog.h"

#include "actions/modelling/models.h"
#include "controls/dialogs.h"
#include "controls/labels.h"
#include "controls/model_chooser.h"
#include "desk/model_helper.h"
#include "document/qt_text.h"

#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QPushButton>

#include <algorithm>
#include <ranges>

namespace verbena {

void choose_helping_model(Document& document, ModelHelper& helper, QWidget* parent) {
    QList<ModelOffer> offers = translator_offers();
    offers.append({.model = to_qt(rules_model),
                   .title = QObject::tr("Rule-based"),
                   .description = QObject::tr("Says each triple by a fixed pattern. It needs no download.")});
    auto* chooser = new ModelChooser(document.runs(), offers);
    // What is here already comes before a download.
    const auto runs = std::views::reverse(document.runs().all());
    if (const auto newest = std::ranges::find_if(runs, has_usable_model); newest != runs.end()) {
        chooser->choose(path_text(newest->run().path()));
    }
    auto* input = named(new QComboBox, "model_input", QObject::tr("What the model reads"));
    input->addItems(
        {QObject::tr("What it was trained on"), QObject::tr("The triples"), QObject::tr("The English source")});

    auto* dialog = new QDialog(parent);
    auto* form = new QFormLayout;
    form->addRow(plain_paragraph(QObject::tr("The model writes this text and the next ones in the background. What it "
                                             "writes is listed among the suggestions, and is not stored."),
                                 TextRole::muted));
    form->addRow(QObject::tr("&Model"), chooser);
    form->addRow(QObject::tr("&Reads"), input);
    QPushButton* ask = lay_out_dialog(
        *dialog,
        {.id = "helping_model", .title = QObject::tr("Suggestions from a model"), .verb = QObject::tr("Ask it")}, form);
    QObject::connect(chooser, &ModelChooser::changed, ask,
                     [ask, chooser] { ask->setEnabled(!chooser->model().empty()); });
    QObject::connect(dialog, &QDialog::accepted, &helper, [&helper, chooser, input] {
        helper.set_model(chooser->model(), static_cast<ModelInput>(input->currentIndex()));
    });
    dialog->setMinimumWidth(560);
    dialog->open();
}

} // namespace verbena
