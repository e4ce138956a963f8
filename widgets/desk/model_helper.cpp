#include "desk/model_helper.h"

namespace verbena {
namespace {

/// Loading a model costs more than a few texts do, so it is given many, and again when these are nearly used up.
constexpr std::size_t texts_at_once = 16;
constexpr std::size_t least_in_stock = 4;

} // namespace

ModelHelper::ModelHelper(Document& document, const Sitting& sitting, const QueueModel& queue, QObject* parent)
    : QObject(parent), document_(&document), sitting_(&sitting), queue_(&queue) {
    connect(&sitting, &Sitting::opened, this, &ModelHelper::ask);
    connect(&sitting, &Sitting::changed, this, &ModelHelper::ask);
    connect(&document, &Document::language_changed, this, [this] { set_model({}); });
}

void ModelHelper::set_model(std::string model, ModelInput input) {
    if (!task_.isNull()) {
        task_->cancel();
        task_.clear();
    }
    model_ = std::move(model);
    input_ = input;
    answers_.clear();
    ask();
    Q_EMIT changed();
}

std::optional<Suggestion> ModelHelper::suggestion_for(const DeskText& text) const {
    const auto found = answers_.find(question_of(text));
    return found != answers_.end() && !found->second.words.empty() ? std::optional(found->second) : std::nullopt;
}

std::vector<DeskText> ModelHelper::unanswered(std::size_t look_ahead) const {
    std::vector<DeskText> texts{*sitting_->text()};
    for (const TextKey& key : queue_->upcoming(texts.front().key, look_ahead)) {
        if (std::optional<DeskText> text = desk_text(document_->project(), key)) {
            texts.push_back(std::move(*text));
        }
    }
    std::erase_if(texts, [this](const DeskText& text) { return answers_.contains(question_of(text)); });
    return texts;
}

void ModelHelper::ask() {
    if (model_.empty() || !sitting_->text() || !task_.isNull() || unanswered(least_in_stock).empty()) {
        return;
    }
    const auto question = std::make_shared<const ModelQuestion>(
        ModelQuestion{.model = model_,
                      .input = input_,
                      .dictionaries = document_->project().writings(ItemKind::dictionary),
                      .texts = unanswered(texts_at_once)});
    const auto take = [this, question](std::vector<Suggestion> suggestions) {
        task_.clear();
        for (std::size_t place = 0; place < suggestions.size(); ++place) {
            answers_.insert_or_assign(question_of(question->texts.at(place)), std::move(suggestions[place]));
        }
        ask();
        Q_EMIT changed();
    };
    // Only the first time is anybody waiting, perhaps for a download, or in need of the model's warnings.
    const bool is_first = answers_.empty();
    Task* task = document_->tasks().start(
        is_first ? tr("Asking the model") : QString(), this,
        [question](const Monitor& monitor) { return ask_model(*question, monitor); }, take);
    task_ = task;
    if (!is_first) {
        connect(task, &Task::failed, document_, &Document::announce_error);
    }
    connect(task, &Task::ended, this, [this, task] {
        if (task_ == task) {
            set_model({});
        }
    });
}

} // namespace verbena
