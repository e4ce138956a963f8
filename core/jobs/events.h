// What a worker reports: one line of `events.jsonl` each. `seconds` counts from the start of the work, after loading.
#pragma once

#include "base/message.h"

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace verbena {

/// The model is loaded and work begins.
struct Started {
    /// Such as `CPU, 8 threads`.
    std::string device;
    std::string precision;
    std::int64_t parameters = 0;
    /// Those that training changes: under LoRA, a few.
    std::int64_t trained_parameters = 0;
    /// Not 0 if training goes on from a saved state.
    std::int64_t resumed_from_step = 0;
};

/// Something that the user should know, and that does not stop the work.
struct Notice {
    Message message;
};

/// Training has reached `step`. Sent a few times a second at most.
struct Trained {
    std::int64_t step = 0;
    /// An estimate, where training is limited by time.
    std::int64_t total_steps = 0;
    /// The mean over the steps since the previous event.
    double loss = 0;
    double learning_rate = 0;
    double tokens_per_second = 0;
    double seconds = 0;
    double seconds_left = 0;
    /// The most bytes that the worker has held on its device.
    std::int64_t peak_memory = 0;
};

/// A checkpoint was considered.
struct Checkpointed {
    std::int64_t step = 0;
    std::optional<double> dev_loss;
    /// By the metric that chooses the checkpoint, if one does.
    std::optional<double> dev_score;
    /// It is the best so far, and now lies in `model/`.
    bool is_saved = false;
    /// What it generates for the first few distinct inputs of the dev set.
    std::vector<std::string> sample_outputs;
    /// It was taken only because training was stopped, and no longer counts once that goes on.
    bool is_interim = false;
};

struct Generated {
    std::int64_t done = 0;
    std::int64_t total = 0;
    double seconds_left = 0;
};

struct Finished {
    /// It ended early because it was asked to.
    bool was_stopped = false;
    double seconds = 0;

    /// For training only.
    std::int64_t steps = 0;
    std::int64_t samples = 0;
    /// Source and target tokens, without padding, over the time spent in training steps.
    double tokens_per_second = 0;
    /// The mean of the last 20 steps.
    double last_loss = 0;
};

struct Failed {
    Message message;
};

/// The run had ended, and goes on from `step`. Its last word, and earlier events about later steps, no longer count.
struct Reopened {
    std::int64_t step = 0;
};

using Event = std::variant<Started, Notice, Trained, Checkpointed, Generated, Finished, Failed, Reopened>;

/// One line of JSON, without its line break.
std::string to_line(const Event& event);

/// Nothing for a damaged line, or a kind of event that only a later version knows. A number that was not finite comes
/// back as NaN.
std::optional<Event> parse_event(std::string_view line);

} // namespace verbena
