#include "learning/sandbox/model_slot.h"

#include "actions/modelling/models.h"
#include "controls/wording.h"
#include "document/qt_text.h"

namespace verbena {

ModelSlot::ModelSlot(Document& document, QObject* parent) : QObject(parent), document_(&document) {
    connect(document_, &Document::language_changed, this, &ModelSlot::changed);
    connect(document_, &Document::prompt_changed, this, &ModelSlot::changed);
    connect(document_, &Document::changed, this, [this](const Difference& difference) {
        if (!difference.names_of(ItemKind::prompt).empty() || !difference.names_of(ItemKind::dictionary).empty()) {
            Q_EMIT changed();
        }
    });
}

ModelSlot::~ModelSlot() {
    drop_task();
}

void ModelSlot::set_model(const std::string& model) {
    drop_task();
    session_ = model.empty() ? nullptr : std::make_shared<ModelSession>(model);
    habits_ = {};
    enter(model.empty() ? State::empty : State::idle);
}

void ModelSlot::set_prompt_name(const std::string& name) {
    if (std::exchange(prompt_name_, name) != name) {
        Q_EMIT changed();
    }
}

void ModelSlot::load() {
    if (state_ != State::idle) {
        return;
    }
    const auto load_model = [session = session_](const Monitor& monitor) { return session->load(monitor); };
    loading_ = document_->tasks().start({}, this, load_model, [this](ModelHabits loaded) {
        habits_ = std::move(loaded);
        enter(State::ready);
    });
    connect(loading_, &Task::failed, this, [this](const QString& reason) { enter(State::failed, reason); });
    connect(loading_, &Task::warned, this,
            [this](const QString& warning) { Q_EMIT document_->announced(warning, Severity::warning); });
    connect(loading_, &Task::progressed, this, [this] {
        news_ = progress_text(loading_->progress());
        Q_EMIT progressed();
    });
    enter(State::loading, tr("Loading %1…").arg(title()));
}

void ModelSlot::cancel_loading() {
    if (state_ == State::loading) {
        drop_task();
        enter(State::failed, tr("%1 is not loaded, because that was cancelled.").arg(title()));
    }
}

void ModelSlot::forget_failure() {
    if (state_ == State::failed) {
        enter(State::idle);
    }
}

std::string ModelSlot::model() const {
    return session_ != nullptr ? session_->model() : std::string();
}

QString ModelSlot::title() const {
    if (model() == rules_model) {
        return tr("Rule-based baseline");
    }
    const QString name = to_qt(RunFolder(model()).name());
    return prompt_name_.empty() ? name : tr("%1, with the prompt %2").arg(name, to_qt(prompt_name_));
}

const std::string& ModelSlot::language() const {
    return habits_.language.empty() ? document_->language() : habits_.language;
}

Question ModelSlot::question_about(Entry entry) const {
    const Project& project = document_->project();
    Question question{.input = std::move(entry),
                      .language = language(),
                      .dictionaries = {.stored = project.writings(ItemKind::dictionary)}};
    const bool needs_prompt = !prompt_name_.empty() || habits_.prompt_name.empty();
    if (needs_prompt && model() != rules_model) {
        question.prompt =
            find_prompt(prompt_name_.empty() ? document_->prompt_name() : prompt_name_, project.prompts());
    }
    return question;
}

void ModelSlot::enter(State state, const QString& news) {
    state_ = state;
    news_ = news;
    Q_EMIT changed();
}

void ModelSlot::drop_task() {
    if (!loading_.isNull()) {
        loading_->cancel();
        loading_->disconnect(this);
        loading_.clear();
    }
}

} // namespace verbena
