#include "actions/modelling/resume.h"

#include "actions/modelling/origin.h"
#include "base/json.h"
#include "base/message_parts.h"
#include "jobs/file_lock.h"
#include "jobs/resuming.h"
#include "queue/queue.h"
#include "text/unicode.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <thread>

namespace verbena {
namespace {

TrainingJob training_in(const RunFolder& run) {
    if (!RunFolder::exists_at(run.path())) {
        throw Error(phrase("%1 holds no run to go on with."), run.path());
    }
    Job job = run.job();
    if (!std::holds_alternative<TrainingJob>(job)) {
        throw Error(phrase("%1 is not a training, so it cannot be resumed; run it again."), run.path());
    }
    return std::get<TrainingJob>(std::move(job));
}

/// It is still saving for a stop, or one of its ranks has yet to notice that another has died.
bool is_winding_down(const RunFolder& run, RunState state) {
    return state == RunState::stopping || (can_resume(run, state) && is_locked(run.log()));
}

RunState settled_state(const RunFolder& run, const Monitor& monitor) {
    RunFollower follower(run);
    for (follower.update(); is_winding_down(run, follower.status().state); follower.update()) {
        monitor.throw_if_stopped();
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
    return follower.status().state;
}

/// `job`, done in the manner of `other`.
TrainingJob in_manner_of(TrainingJob job, const TrainingJob& other) {
    const Precision precision = job.hardware.precision;
    job.hardware = other.hardware;
    job.hardware.precision = precision;
    job.training.accumulation = other.training.accumulation;
    job.training.gradient_checkpointing = other.training.gradient_checkpointing;
    // A model may have moved or be named in another way. Its revision says whether it is the same.
    job.model_name = other.model_name;
    job.model_folder = other.model_folder;
    job.adapter_folder = other.adapter_folder;
    return job;
}

/// A long value is cut down to the place where it first differs from `other`.
std::string spell_setting(const Json& value, const Json& other) {
    constexpr std::ptrdiff_t lead_in = 25;
    constexpr std::size_t most_characters = 70;
    const std::u32string text = to_code_points(value.is_null() ? "unset" : value.dump());
    const std::u32string other_text = to_code_points(other.dump());
    const std::ptrdiff_t shared = std::ranges::mismatch(text, other_text).in1 - text.begin();
    const auto first = static_cast<std::size_t>(std::max<std::ptrdiff_t>(0, shared - lead_in));
    return fmt::format("{}{}{}", first > 0 ? "…" : "", to_utf8(text.substr(first, most_characters)),
                       first + most_characters < text.size() ? "…" : "");
}

/// Names each setting as `run.json` does.
void compare_settings(const std::string& name, const Json& before, const Json& now, std::vector<Message>& differences) {
    if (!before.is_object() || !now.is_object()) {
        if (before != now) {
            differences.emplace_back(phrase("%1 was %2 and is now %3"), name, spell_setting(before, now),
                                     spell_setting(now, before));
        }
        return;
    }
    Json both = before;
    both.update(now);
    for (const auto& setting : both.items()) {
        const std::string& key = setting.key();
        compare_settings(name.empty() ? key : fmt::format("{}.{}", name, key), before.value(key, Json()),
                         now.value(key, Json()), differences);
    }
}

void compare_samples(const fs::path& file, std::span<const Sample> now, std::vector<Message>& differences) {
    std::error_code missing;
    const std::vector<Sample> before = fs::exists(file, missing) ? read_samples(file) : std::vector<Sample>();
    if (before.size() != now.size()) {
        differences.emplace_back(
            plural("%1 had %2 samples and would now have %3").or_one("%1 had %2 sample and would now have %3"),
            file.filename(), before.size(), now.size());
    } else if (const auto [old, changed] = std::ranges::mismatch(before, now); old != before.end()) {
        const auto side = old->source != changed->source ? &Sample::source : &Sample::target;
        differences.emplace_back(phrase("line %2 of %1 had %3 and would now have %4"), file.filename(),
                                 old - before.begin() + 1, spell_setting((*old).*side, (*changed).*side),
                                 spell_setting((*changed).*side, (*old).*side));
    }
}

void check_same_training(const RunFolder& run, const TrainingJob& before, const TrainingPlan& plan) {
    TrainingJob now = plan.job;
    std::vector<Message> differences;
    // A model from scratch has no revision, and neither have those in runs of earlier versions.
    const bool has_revision = !before.model_revision.empty();
    if (has_revision ? before.model_revision != model_revision(now) : before.model_folder != now.model_folder) {
        differences.emplace_back(before.model_name == now.model_name ? phrase("the model %1 has changed")
                                                                     : phrase("the model was %1 and is now %2"),
                                 before.model_name, now.model_name);
    }
    now.model_revision = before.model_revision;
    now.data_hash = before.data_hash;
    compare_settings("", Json::parse(settings_text(in_manner_of(before, now))), Json::parse(settings_text(now)),
                     differences);
    compare_samples(run.training_samples(), plan.pairs.train, differences);
    compare_samples(run.dev_samples(), plan.pairs.dev, differences);
    if (!differences.empty()) {

        throw Error(phrase("%1 can only go on with the settings and data that it started with, but %2."), run.path(),
                    spell_list(differences, phrase("%1; %2")));
    }
}

} // namespace

void resume_training(const RunFolder& run, const Placement& placement, const Monitor& monitor) {
    training_in(run);
    const RunState state = settled_state(run, monitor);
    if (state == RunState::paused) {
        control_job(run, JobControl::resume);
    } else if (can_resume(run, state)) {
        resume_job(run, placement);
    }
}

void resume_training(const RunFolder& run, const TrainingPlan& plan, const Monitor& monitor) {
    const TrainingJob before = training_in(run);
    check_same_training(run, before, plan);
    if (can_resume(run, settled_state(run, monitor))) {
        run.update_job(in_manner_of(before, with_weights_fetched(plan.job, monitor)));
    }
    resume_training(run, plan.job.hardware.placement, monitor);
}

} // namespace verbena
