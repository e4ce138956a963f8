#include "learning/sandbox/slot_form.h"

#include "actions/modelling/models.h"
#include "controls/labels.h"
#include "controls/model_offers.h"
#include "document/qt_text.h"

#include <QBoxLayout>
#include <QComboBox>

#include <algorithm>

namespace verbena {

SlotForm::SlotForm(Document& document, ModelSlot& slot, Place place)
    : document_(&document),
      slot_(&slot),
      place_(place),
      model_(new ModelChooser(document.runs(), {baseline_offer()})),
      prompt_(new QComboBox) {
    const bool is_first = place == Place::first;
    setObjectName(is_first ? "learn_slot" : "learn_second_slot");
    named(model_, is_first ? "learn_model" : "learn_second_model", is_first ? tr("Model") : tr("Second model"));
    named(prompt_, is_first ? "learn_prompt" : "learn_second_prompt", is_first ? tr("Prompt") : tr("Second prompt"));
    model_->hide_description();
    prompt_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    prompt_->setToolTip(plain_tooltip(tr("The prompt is the text that the model reads in place of the triples. A model "
                                         "does best with the one that it was trained with.")));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(model_, 4, Qt::AlignTop);
    row->addWidget(prompt_, 3, Qt::AlignTop);

    model_->choose(suggested_);
    connect(model_, &ModelChooser::settled, this, &SlotForm::take_choice);
    connect(prompt_, &QComboBox::currentIndexChanged, this,
            [this] { slot_->set_prompt_name(prompt_->currentData().toString().toStdString()); });
    connect(&document.runs(), &Runs::list_changed, this, &SlotForm::suggest_model);
    connect(&document.runs(), &Runs::ended, this, &SlotForm::follow_ended_run);
    connect(document_, &Document::language_changed, this, &SlotForm::suggest_model);
    connect(document_, &Document::changed, this, &SlotForm::list_prompts);
    list_prompts();
    suggest_model();
}

QStringList SlotForm::scratch() const {
    return {to_qt(slot_->model()), prompt_->currentData().toString()};
}

void SlotForm::take_scratch(const QStringList& kept) {
    model_->choose(kept.front());
    prompt_->setCurrentIndex(std::max(0, prompt_->findData(kept.back())));
}

void SlotForm::suggest_model() {
    const std::string chosen = slot_->model();
    const QStringList models = models_that_write(document_->runs(), document_->language());
    const QString likeliest = place_ == Place::first ? models.value(0) : models.value(1, to_qt(rules_model));
    if (chosen.empty() || (to_qt(chosen) == suggested_ && likeliest != suggested_)) {
        suggested_ = likeliest;
        model_->choose(likeliest);
    }
}

void SlotForm::take_choice() {
    prompt_->setEnabled(!model_->model().empty() && model_->model() != rules_model);
    if (model_->model() != slot_->model()) {
        slot_->set_model(model_->model());
    }
}

void SlotForm::follow_ended_run(std::size_t index) {
    // A run that was resumed has other weights under the same name.
    if (document_->runs().all().at(index).run().path() == slot_->model()) {
        slot_->set_model(slot_->model());
    }
    suggest_model();
}

void SlotForm::list_prompts() {
    const QVariant chosen = prompt_->currentData();
    const QSignalBlocker silence(prompt_);
    prompt_->clear();
    prompt_->addItem(tr("Its own prompt"), QString());
    for (const std::string& name : document_->prompt_names()) {
        prompt_->addItem(to_qt(name), to_qt(name));
    }
    prompt_->setCurrentIndex(std::max(0, prompt_->findData(chosen)));
    slot_->set_prompt_name(prompt_->currentData().toString().toStdString());
}

} // namespace verbena
