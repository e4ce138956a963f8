#include "learning/sandbox/model_view.h"

#include "controls/buttons.h"
#include "controls/empty_state.h"
#include "controls/wording.h"
#include "document/qt_text.h"

#include <QStackedLayout>

#include <algorithm>

namespace verbena {

ModelView::ModelView(Sandbox& sandbox, ModelSlot& slot)
    : BackgroundView(sandbox.document().tasks()),
      sandbox_(&sandbox),
      slot_(&slot),
      layers_(new QStackedLayout(this)),
      no_model_(add_layer("learn", sandbox.train_action())),
      training_(add_layer("train", sandbox.watch_action())),
      loading_(add_layer("generate", sandbox.cancel_action())),
      failure_(add_layer("warning", sandbox.retry_action())),
      excuse_(add_layer("info", nullptr)) {
    const auto start_over = [this] {
        forget_choices();
        outdate();
    };
    const auto follow_runs = [this] {
        if (slot_->state() == ModelSlot::State::empty) {
            outdate();
        }
    };
    connect(sandbox_, &Sandbox::entry_changed, this, start_over);
    connect(sandbox_, &Sandbox::search_changed, this, &ModelView::outdate);
    connect(slot_, &ModelSlot::changed, this, start_over);
    connect(slot_, &ModelSlot::progressed, this, [this] { loading_->set_sentence(slot_->news()); });
    connect(&sandbox.document().runs(), &Runs::list_changed, this, follow_runs);
    connect(&sandbox.document().runs(), &Runs::status_changed, this, follow_runs);
    connect(sandbox.retry_action(), &QAction::triggered, this, &ModelView::outdate);
    connect(this, &ModelView::failed, this, [this](const QString& reason) { show_in(failure_, reason); });
}

void ModelView::set_content(QWidget* content) {
    content_ = content;
    layers_->addWidget(content);
}

void ModelView::show_content() {
    layers_->setCurrentWidget(content_);
}

void ModelView::show_excuse(const QString& sentence) {
    show_in(excuse_, sentence);
}

void ModelView::compute() {
    switch (slot_->state()) {
    case ModelSlot::State::empty:
        show_lack_of_model();
        return;
    case ModelSlot::State::idle:
        slot_->load();
        return;
    case ModelSlot::State::loading:
        show_in(loading_, slot_->news());
        return;
    case ModelSlot::State::failed:
        show_in(failure_, slot_->news());
        return;
    case ModelSlot::State::ready:
        break;
    }
    if (sandbox_->entry().triples.empty()) {
        show_excuse(tr("Type a triple at the left, such as:  Alba | capital | Vela"));
        return;
    }
    if (layers_->currentWidget() != content_) {
        show_excuse(tr("The model is writing…"));
    }
    try {
        ask(sandbox_->question_for(*slot_));
    } catch (const std::exception& exception) {
        show_excuse(to_qt(message_of(exception)));
    }
}

void ModelView::show_lack_of_model() {
    Document& document = sandbox_->document();
    const std::vector<RunFollower>& runs = document.runs().all();
    const auto training = std::ranges::find_if(runs, [&document](const RunFollower& follower) {
        const auto job = is_active(follower.status().state) ? training_job_of(follower.run()) : std::nullopt;
        return job && job->language == document.language();
    });
    if (training != runs.end()) {
        show_in(training_, tr("%1 is learning to write. Its text will appear here when the training ends.")
                               .arg(to_qt(training->run().name())));
    } else {
        show_in(no_model_, tr("No model of this project writes %1 yet. Train the tiny one, which needs no download, or "
                              "choose another at the left.")
                               .arg(language_text(document.language())));
    }
}

void ModelView::show_in(EmptyState* layer, const QString& sentence) {
    layer->set_sentence(sentence);
    layers_->setCurrentWidget(layer);
}

EmptyState* ModelView::add_layer(const QString& icon, QAction* next_step) {
    auto* layer = new EmptyState(icon, {}, next_step);
    layers_->addWidget(layer);
    return layer;
}

} // namespace verbena
