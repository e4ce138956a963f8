#include "actions/modelling/entry_answers.h"

#include "actions/modelling/guided_parts.h"
#include "actions/modelling/writing_model.h"
#include "checking/checker.h"

#include <algorithm>
#include <chrono>

namespace verbena {
namespace {

bool is_guided(const SplitSettings& split) {
    return split.strategy == SplitStrategy::automatic;
}

/// Keeps every text that the model has written, and starts the worker only for prompts that it has not seen.
class EntryAnswerer {
public:
    EntryAnswerer(const GenerateRequest& request, Asking asking, const Monitor& monitor)
        : request_(&request),
          entries_(std::get<Corpus>(request.inputs)),
          asking_(std::move(asking)),
          monitor_(&monitor) {}

    /// Notes the entries' parts for the next start of the worker, and returns the first entry's input.
    std::size_t order(const SplitSettings& split) {
        monitor_->throw_if_stopped();
        const std::size_t first = plan_.inputs().size();
        for (const Entry& entry : entries_) {
            plan_.add_input(asking_.prompt.render(entry, asking_.language, split));
        }
        return first;
    }

    Answers collect(std::size_t first) {
        Answers answers;
        answers.parts.reserve(entries_.size());
        for (std::size_t entry = 0; entry < entries_.size(); ++entry) {
            answers.parts.push_back(texts_of(first + entry));
        }
        return answers;
    }

    Answers guide(std::optional<std::size_t> max_triples) {
        if (!checker_) {
            checker_ = checker_for(withholding(request_->facts, std::get<Corpus>(request_->inputs), asking_.language),
                                   asking_.language, *monitor_);
        }
        const auto start = Clock::now() - in_worker_;
        const auto write = [this](std::span<const EntryPart> parts) { return texts_for(parts); };
        Answers answers;
        for (const auto& parts : write_by_facts(entries_, checker_->fact_checker(), max_triples, write, *monitor_)) {
            answers.parts.push_back(texts_in(parts));
        }
        seconds_ += std::chrono::duration<double>(Clock::now() - in_worker_ - start).count();
        return answers;
    }

    /// Of generating and checking, without loading.
    double seconds() const { return seconds_; }

private:
    using Clock = std::chrono::steady_clock;

    std::vector<GeneratedText> texts_for(std::span<const EntryPart> parts) {
        std::vector<std::string> prompts;
        std::ranges::transform(parts, std::back_inserter(prompts), [this](const EntryPart& part) {
            return asking_.prompt.render_part(entries_[part.entry], asking_.language, part.triples);
        });
        plan_.add_input(prompts);
        return texts_of(plan_.inputs().size() - 1);
    }

    std::vector<GeneratedText> texts_of(std::size_t input) {
        if (texts_.size() < plan_.prompts().size()) {
            answer_new_prompts();
        }
        std::vector<GeneratedText> texts;
        std::ranges::transform(plan_.inputs()[input], std::back_inserter(texts),
                               [this](std::size_t prompt) { return texts_.at(prompt); });
        return texts;
    }

    void answer_new_prompts() {
        std::vector<std::string> prompts;
        std::ranges::transform(std::span(plan_.prompts()).subspan(texts_.size()), std::back_inserter(prompts),
                               &Sample::source);
        PromptPlan round;
        round.add_input(prompts);
        const auto asked = Clock::now();
        Answers answers = answer_prompts(round, request_->model, asking_.job, *monitor_);
        in_worker_ += Clock::now() - asked;
        seconds_ += answers.seconds;
        std::ranges::move(answers.parts.front(), std::back_inserter(texts_));
    }

    const GenerateRequest* request_;
    std::span<const Entry> entries_;
    Asking asking_;
    const Monitor* monitor_;
    PromptPlan plan_;
    /// For the first of the plan's prompts.
    std::vector<GeneratedText> texts_;
    std::optional<Checker> checker_;
    Clock::duration in_worker_{};
    double seconds_ = 0;
};

} // namespace

std::vector<Answers> answer_entries(const GenerateRequest& request, std::span<const SplitSettings> splits,
                                    Asking asking, const Monitor& monitor) {
    asking.job.lists_runners_up = std::ranges::any_of(splits, is_guided);
    EntryAnswerer answerer(request, std::move(asking), monitor);
    std::vector<std::size_t> orders;
    std::ranges::transform(splits, std::back_inserter(orders),
                           [&](const SplitSettings& split) { return is_guided(split) ? 0 : answerer.order(split); });

    std::vector<Answers> all;
    all.reserve(splits.size());
    for (const SplitSettings& split : splits) {
        all.push_back(is_guided(split) ? answerer.guide(split.max_triples) : answerer.collect(orders[all.size()]));
    }
    for (Answers& answers : all) {
        answers.seconds = answerer.seconds();
    }
    return all;
}

} // namespace verbena
