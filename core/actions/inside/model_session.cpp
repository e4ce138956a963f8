#include "actions/inside/model_session.h"

#include "actions/inside/running_model.h"
#include "actions/modelling/run_recipe.h"
#include "corpus/text_sources.h"
#include "text/language.h"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <utility>

namespace verbena {
namespace {

GenerateRequest request_for(const Question& question, const std::string& model) {
    GenerateRequest request{.model = model,
                            .language = question.language,
                            .prompt = question.prompt,
                            .dictionaries = question.dictionaries,
                            .beams = question.beams,
                            .repetition_penalty = question.repetition_penalty,
                            .max_new_tokens = question.max_new_tokens};
    if (const auto* entry = std::get_if<Entry>(&question.input)) {
        if (entry->triples.empty()) {
            throw Error(phrase("There are no triples to say; add one."));
        }
        request.inputs = Corpus{*entry};
    } else {
        request.inputs = std::vector{std::get<std::string>(question.input)};
    }
    check_generate_request(request);
    return request;
}

/// A run whose recipe translates its outputs writes English itself, and only that can be watched.
void keep_to_own_language(GenerateRequest& request, const Monitor& monitor) {
    if (!recipe_behind(request.model).translation.outputs) {
        return;
    }
    if (!is_in_language(request.language.value_or(""), source_language)) {
        monitor.warn(Message(phrase("%1 writes English, which its recipe then translates; this is the English."),
                             request.model));
    }
    request.language = source_language;
}

Reply reply_by_rules(const Question& question, const Monitor& monitor) {
    if (!std::visit([](const auto& opening) { return opening.empty(); }, question.opening)) {
        throw Error(phrase("The baseline \"%1\" has no tokens to force; choose a model."), rules_model);
    }
    GenerateRequest request = request_for(question, std::string(rules_model));
    if (!question.part.empty()) {
        std::vector<Triple>& triples = std::get<Corpus>(request.inputs).front().triples;
        const std::vector<Triple> all = std::exchange(triples, {});
        std::ranges::transform(question.part, std::back_inserter(triples),
                               [&all](std::size_t place) { return all.at(place); });
    }
    Generation generation = generate(request, monitor);
    return {.text = std::move(generation.outputs.front().text),
            .language = std::move(generation.language),
            .seconds = generation.seconds};
}

} // namespace

class ModelSession::State {
public:
    State(std::string name, Hardware hardware) : name_(std::move(name)), hardware_(std::move(hardware)) {}

    const std::string& name() const { return name_; }

    ModelHabits load(const Monitor& monitor) {
        const auto check = [&monitor] { monitor.throw_if_stopped(); };
        const std::unique_lock turn = await_turn(check);
        return started(monitor).await_habits(monitor, check);
    }

    Reply ask(const Question& question, const Monitor& monitor, const WordListener& on_words) {
        // A question that was withdrawn before its thread ran must not push a newer one aside.
        monitor.throw_if_stopped();
        const auto check = [this, &monitor, number = ++questions_] {
            monitor.throw_if_stopped();
            if (number != questions_) {
                throw Cancelled();
            }
        };
        GenerateRequest request = request_for(question, name_);
        keep_to_own_language(request, monitor);
        const std::unique_lock turn = await_turn(check);
        return started(monitor).answer(question, request, monitor, check, on_words);
    }

private:
    std::unique_lock<std::timed_mutex> await_turn(const ServedModel::Check& check) {
        constexpr std::chrono::milliseconds between_checks(10);
        std::unique_lock turn(turn_, std::defer_lock);
        while (!turn.try_lock_for(between_checks)) {
            check();
        }
        check();
        return turn;
    }

    RunningModel& started(const Monitor& monitor) {
        if (running_ == nullptr || running_->is_lost()) {
            running_.reset();
            running_ = std::make_unique<RunningModel>(name_, hardware_, monitor);
        }
        return *running_;
    }

    std::string name_;
    Hardware hardware_;
    std::atomic<std::uint64_t> questions_ = 0;
    /// Guards `running_`.
    std::timed_mutex turn_;
    std::unique_ptr<RunningModel> running_;
};

ModelSession::ModelSession(std::string model, Hardware hardware)
    : state_(std::make_unique<State>(std::move(model), std::move(hardware))) {}

ModelSession::~ModelSession() = default;

const std::string& ModelSession::model() const {
    return state_->name();
}

ModelHabits ModelSession::load(const Monitor& monitor) {
    return model() == rules_model ? ModelHabits() : state_->load(monitor);
}

Reply ModelSession::ask(const Question& question, const Monitor& monitor, const WordListener& on_words) {
    return model() == rules_model ? reply_by_rules(question, monitor) : state_->ask(question, monitor, on_words);
}

} // namespace verbena
