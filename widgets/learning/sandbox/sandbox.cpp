#include "learning/sandbox/sandbox.h"

#include "actions/modelling/models.h"
#include "actions/modelling/train.h"
#include "controls/buttons.h"

namespace verbena {

Sandbox::Sandbox(Document& document, QWidget& page)
    : QObject(&page),
      document_(&document),
      first_(new ModelSlot(document, this)),
      second_(new ModelSlot(document, this)),
      compare_(
          add_action(page, {.id = "learn.compare", .text = tr("Add a second model or prompt"), .icon = "compare"})),
      train_(add_action(page, {.id = "learn.train_tiny", .text = tr("Train the tiny model"), .icon = "train"})),
      watch_(add_action(page, {.id = "learn.watch_training", .text = tr("Watch the model learn"), .icon = "train"})),
      cancel_(add_action(page, {.id = "learn.cancel_loading", .text = tr("Stop loading the model"), .icon = "stop"})),
      retry_(add_action(page, {.id = "learn.retry", .text = tr("Ask the model again"), .icon = "redo"})) {
    compare_->setCheckable(true);
    compare_->setIconText(tr("Side by side"));
    compare_->setToolTip(tr("Puts a second model, or the same one with another prompt, beside the first"));
    train_->setToolTip(tr("Trains a very small model from nothing on this project's texts. It needs no download."));

    connect(train_, &QAction::triggered, this, &Sandbox::train_tiny_model);
    connect(watch_, &QAction::triggered, this, [this] { Q_EMIT document_->page_requested(PageId::train); });
    for (const ModelSlot* slot : {first_, second_}) {
        connect(cancel_, &QAction::triggered, slot, &ModelSlot::cancel_loading);
        connect(retry_, &QAction::triggered, slot, &ModelSlot::forget_failure);
    }
    connect(first_, &ModelSlot::changed, this, &Sandbox::adopt_habits);
    connect(document_, &Document::selection_changed, this, &Sandbox::start_over);
    connect(document_, &Document::changed, this, &Sandbox::follow_project);
    start_over();
}

void Sandbox::set_triples_to(std::vector<Triple> triples) {
    if (triples != entry_.triples) {
        set_triples(entry_, std::move(triples));
        Q_EMIT entry_changed();
    }
}

void Sandbox::start_over() {
    const Entry* selected = document_->selected_entry();
    entry_ = selected != nullptr ? *selected : Entry();
    selected_triples_ = entry_.triples;
    Q_EMIT started_over();
    Q_EMIT entry_changed();
}

std::vector<ModelSlot*> Sandbox::slots_in_use() const {
    return compare_->isChecked() ? std::vector{first_, second_} : std::vector{first_};
}

void Sandbox::set_search(std::int64_t beams, double repetition_penalty) {
    is_search_set_ = true;
    beams_ = beams;
    penalty_ = repetition_penalty;
    Q_EMIT search_changed();
}

Question Sandbox::question_for(const ModelSlot& slot) const {
    Question question = slot.question_about(entry_);
    question.beams = beams_;
    question.repetition_penalty = penalty_;
    return question;
}

/// What the user has typed outlasts edits of the project.
void Sandbox::follow_project() {
    const Entry* selected = document_->selected_entry();
    if (!is_edited() && selected != nullptr && *selected != entry_) {
        start_over();
    }
}

void Sandbox::adopt_habits() {
    if (!is_search_set_ && first_->state() == ModelSlot::State::ready) {
        beams_ = first_->habits().decoding.beams;
        penalty_ = first_->habits().decoding.repetition_penalty;
        Q_EMIT search_changed();
    }
}

void Sandbox::train_tiny_model() {
    document_->finish_edits();
    const Project& project = document_->project();
    const auto launch = [corpus = document_->shared_corpus(), language = document_->language(),
                         runs = project.runs_folder(),
                         prompt = find_prompt(std::string(default_prompt_name))](const Monitor& monitor) {
        return start_training({.model = std::string(scratch_model),
                               .data = divide_for_training(*corpus, language, prompt),
                               .out = unused_path(runs, std::string(scratch_model) + "-" + language)},
                              monitor);
    };
    train_->setEnabled(false);
    const Task* task = document_->tasks().start(tr("Starting the training"), this, launch,
                                                [this](const RunFolder&) { document_->runs().refresh(); });
    connect(task, &Task::ended, this, [this] { train_->setEnabled(true); });
}

} // namespace verbena
