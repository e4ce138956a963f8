#include "actions/splitting/whole_and_split.h"

#include "actions/modelling/generate_parts.h"
#include "actions/modelling/guided_parts.h"
#include "actions/modelling/models.h"
#include "actions/scoring/score.h"
#include "checking/checker.h"
#include "editing/stale_texts.h"

#include <algorithm>

namespace verbena {
namespace {

class EntrySayer {
public:
    EntrySayer(PartSpeaker& speaker, const GenerateRequest& request, const Monitor& monitor)
        : speaker_(&speaker), request_(&request), monitor_(&monitor) {}

    const Entry& entry() const { return std::get<Corpus>(request_->inputs).at(0); }

    Reply reply_for(const std::vector<std::size_t>& part) const {
        return speaker_->say({.input = entry(),
                              .part = part,
                              .language = request_->language,
                              .prompt = request_->prompt,
                              .dictionaries = request_->dictionaries,
                              .beams = request_->beams,
                              .repetition_penalty = request_->repetition_penalty,
                              .max_new_tokens = request_->max_new_tokens},
                             *monitor_);
    }

    SaidEntry say(const SplitPlan& plan) const {
        SaidEntry said;
        for (const std::vector<std::size_t>& part : plan.parts) {
            report(said.texts.size(), plan.parts.size());
            add_part(said, part, reply_for(part).text);
        }
        return said;
    }

    SaidEntry say_by_facts(const FactChecker& checker) const {
        const std::optional<std::size_t> limit = request_->split.max_triples;
        // As in `generate`: it says every fact, so guidance would never split.
        if (request_->model == rules_model) {
            return say(first_guided_plan(entry(), {}));
        }
        const auto write = [this](std::span<const EntryPart> parts) {
            std::vector<GeneratedText> texts;
            for (const EntryPart& part : parts) {
                report(texts.size(), parts.size());
                const Reply reply = reply_for(part.triples);
                texts.push_back(
                    {.text = reply.text, .reached_limit = reply.reached_limit, .runners_up = reply.runners_up});
            }
            return texts;
        };
        const auto guided = write_by_facts({&entry(), 1}, checker, limit, write, *monitor_);
        SaidEntry said;
        for (const GuidedPart& part : guided.at(0)) {
            add_part(said, part.triples, part.text.text);
        }
        return said;
    }

private:
    void report(std::size_t done, std::size_t parts) const {
        monitor_->report({.activity = Message(phrase("Writing the parts")), .done = done, .total = parts});
    }

    void add_part(SaidEntry& said, const std::vector<std::size_t>& part, std::string text) const {
        said.plan.parts.push_back(part);
        said.texts.push_back(std::move(text));
        if (request_->model != rules_model) {
            said.prompts.push_back(reply_for(part).prompt);
        }
    }

    PartSpeaker* speaker_;
    const GenerateRequest* request_;
    const Monitor* monitor_;
};

void judge_said(SaidEntry& said, const Entry& entry, const Checker& checker, Profile profile, const Monitor& monitor) {
    const std::string text = join_parts(said.texts).text;
    said.check = checker.check(entry, text);
    said.scores[MetricKind::coverage] = 100 * said.check.coverage();
    std::vector<std::string> references = fresh_references_of(entry, checker.language());
    if (references.empty()) {
        return;
    }
    const ScoreReport report = score_against_references({.systems = {{.texts = {text}}},
                                                         .references = {std::move(references)},
                                                         .language = checker.language(),
                                                         .profile = profile,
                                                         .metrics = {MetricKind::bleu, MetricKind::chrf},
                                                         .wants_side_scores = false},
                                                        monitor);
    for (const MetricScore& scored : report.systems.at(0).scores) {
        said.scores[scored.kind()] = scored.of_segment(0).value();
    }
}

} // namespace

Reply PartSpeaker::say(const Question& question, const Monitor& monitor) {
    const std::scoped_lock lock(mutex_);
    monitor.throw_if_stopped();
    if (!replies_.contains(question.part)) {
        replies_.emplace(question.part, session_->ask(question, monitor));
    }
    return replies_.at(question.part);
}

WholeAndSplit say_whole_and_split(PartSpeaker& speaker, const GenerateRequest& request, Profile profile,
                                  const Monitor& monitor) {
    const EntrySayer sayer(speaker, request, monitor);
    const Entry& entry = sayer.entry();
    if (entry.triples.empty()) {
        throw Error(phrase("The entry has no triples to say; add some on the Corpus page."));
    }
    const SplitPlan whole = plan_split(entry, {});
    const Reply reply = sayer.reply_for(whole.parts.front());
    const Checker checker = checker_for(request.facts, reply.language, monitor);
    WholeAndSplit said{.whole = sayer.say(whole),
                       .split = request.split.strategy == SplitStrategy::automatic
                                    ? sayer.say_by_facts(checker.fact_checker())
                                    : sayer.say(plan_split(entry, request.split)),
                       .language = reply.language,
                       .prompt_name = reply.prompt_name};
    judge_said(said.whole, entry, checker, profile, monitor);
    judge_said(said.split, entry, checker, profile, monitor);
    return said;
}

} // namespace verbena
