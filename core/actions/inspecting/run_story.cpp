#include "actions/inspecting/run_story.h"

#include "base/message_parts.h"

#include <fmt/format.h>

#include <algorithm>

namespace verbena {
namespace {

Message checkpoint_line(const Checkpointed& checkpoint) {
    Message line(phrase("Step %1: checkpoint"), checkpoint.step);
    if (checkpoint.dev_loss) {
        line = Message(phrase("%1, dev loss %2"), line, spell_decimal(*checkpoint.dev_loss, 4));
    }
    if (checkpoint.dev_score) {
        line = Message(phrase("%1, dev score %2"), line, spell_decimal(*checkpoint.dev_score, 2));
    }
    return Message(checkpoint.is_saved ? phrase("%1; saved.") : phrase("%1; no better."), line);
}

} // namespace

std::vector<Message> log_of(const RunStatus& status) {
    std::vector<Message> lines = status.notices;
    if (const std::optional<Started>& started = status.started) {
        lines.emplace_back(phrase("Started on %1, in %2, training %3 of %4 weights."), started->device,
                           started->precision, started->trained_parameters, started->parameters);
        if (started->resumed_from_step > 0) {
            lines.emplace_back(phrase("Resumed from step %1."), started->resumed_from_step);
        }
    }
    std::ranges::transform(status.checkpoints, std::back_inserter(lines), checkpoint_line);
    const std::int64_t last_step = status.steps.empty() ? 0 : status.steps.back().step;
    lines.emplace_back(phrase("%1 at step %2."), title_of(status.state),
                       status.finished ? status.finished->steps : last_step);
    for (const Message& remark : {status.note, status.failure}) {
        if (!remark.empty()) {
            lines.push_back(remark);
        }
    }
    return lines;
}

std::string worker_output_of(const RunFolder& run) {
    constexpr std::uintmax_t most_bytes = 64'000;
    return tail_of(run.log(), most_bytes);
}

std::vector<Sample> sample_inputs_of(const RunFolder& run, std::size_t count) {
    std::vector<Sample> inputs;
    if (count == 0 || !fs::exists(run.dev_samples())) {
        return inputs;
    }
    for (Sample& sample : read_samples(run.dev_samples())) {
        if (inputs.size() < count && std::ranges::count(inputs, sample.source, &Sample::source) == 0) {
            inputs.push_back(std::move(sample));
        }
    }
    return inputs;
}

} // namespace verbena
