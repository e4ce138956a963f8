#include "pipeline/training_state.h"

#include "base/hash.h"
#include "base/json.h"
#include "models/safetensors.h"
#include "platform/disks.h"

#include <fmt/format.h>

#include <set>

namespace verbena {

// NOLINTBEGIN(misc-const-correctness): the variable is inside the library's macro.
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Thrift, accumulation, recomputes)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(DevResult, loss, score, merit)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(CheckpointHistory, last_step, last_samples, last_progress, last_seconds, saved_step,
                                   best, since_best)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TrainingState, steps, samples, tokens, progress, seconds, seconds_in_steps, losses,
                                   checkpoints, thrift, fingerprint)
// NOLINTEND(misc-const-correctness)

namespace {

bool has_tensors(const TrainingState& state) {
    return state.steps > 0 && !state.has_ended();
}

fs::path tensors_file(const RunFolder& run, const TrainingState& state) {
    return run.state() / fmt::format("step-{}.safetensors", state.steps);
}

/// The run's best weights as of the state. A checkpoint after it, even one taken at a stop, must not outlive a resume:
/// the unbroken run might never have taken it.
std::optional<fs::path> best_file(const RunFolder& run, const TrainingState& state) {
    if (!has_tensors(state) || !state.checkpoints.saved_step) {
        return std::nullopt;
    }
    return run.state() / fmt::format("best-{}.safetensors", *state.checkpoints.saved_step);
}

fs::path weights_of_model(const RunFolder& run) {
    std::error_code missing;
    return run.model() /
           (fs::exists(run.model() / adapter_weights_file, missing) ? adapter_weights_file : weights_file);
}

/// Weights are replaced and never written over, so a second name keeps them at no cost, on drives that allow one.
void link_or_copy(const fs::path& original, const fs::path& copy) {
    const fs::path draft = fs::path(copy).concat(".part");
    std::error_code failure;
    if (fs::equivalent(original, copy, failure)) {
        return;
    }
    fs::remove(draft, failure);
    fs::create_hard_link(original, draft, failure);
    if (failure) {
        fs::copy_file(original, draft, failure);
    }
    if (!failure) {
        fs::rename(draft, copy, failure);
    }
    if (failure) {
        throw Error(phrase("Cannot copy %1 to %2: %3."), original, copy, failure.message());
    }
}

void remove_from(const fs::path& folder, const std::function<bool(const fs::path&)>& is_unwanted) {
    std::error_code ignored;
    for (const fs::directory_entry& file : fs::directory_iterator(folder, ignored)) {
        if (is_unwanted(file.path())) {
            fs::remove(file.path(), ignored);
        }
    }
}

void prune_state(const RunFolder& run, const TrainingState& state) {
    const std::set<fs::path> needed{run.state_record(), tensors_file(run, state), best_file(run, state).value_or("")};
    remove_from(run.state(), [&](const fs::path& file) {
        return has_tensors(state) ? !needed.contains(file) : file != run.state_record();
    });
}

/// So that, after a power cut too, the drive has the renames before this if it has anything after.
void flush_state_folder(const RunFolder& run) {
    flush_to_disk(run.state());
}

Error unusable_state(const RunFolder& run, std::string_view reason) {
    return Error(phrase("The saved state cannot be used; remove %1 to train again from step 0. %2"), run.state(),
                 reason);
}

} // namespace

std::uint64_t fingerprint_of(std::span<const Example> examples) {
    std::string bytes;
    for (const Example& example : examples) {
        for (const Tokens* side : {&example.source, &example.target}) {
            bytes.append(reinterpret_cast<const char*>(side->data()), std::span(*side).size_bytes());
        }
    }
    return stable_hash(bytes);
}

TrainingState read_state(const RunFolder& run) {
    try {
        return fs::exists(run.state_record()) ? read_json(run.state_record()).get<TrainingState>() : TrainingState();
    } catch (const Json::exception& exception) {
        throw unusable_state(run, reason_of(exception));
    } catch (const Error& error) {
        throw unusable_state(run, error.what());
    }
}

void load_state(Trainer& trainer, const RunFolder& run, const TrainingState& state) {
    try {
        if (has_tensors(state)) {
            trainer.load_state(tensors_file(run, state), state.steps);
        }
    } catch (const Error& error) {
        throw unusable_state(run, error.what());
    }
}

void restore_run(const RunFolder& run, const TrainingState& state) {
    prune_state(run, state);
    remove_from(run.model(), [](const fs::path& file) { return file.extension() == ".part"; });
    if (const std::optional<fs::path> best = best_file(run, state)) {
        link_or_copy(*best, weights_of_model(run));
    }
}

void save_state(const Trainer& trainer, const RunFolder& run, const TrainingState& state) {
    try {
        if (has_tensors(state)) {
            trainer.save_state(tensors_file(run, state));
            if (const std::optional<fs::path> best = best_file(run, state); best && !fs::exists(*best)) {
                link_or_copy(weights_of_model(run), *best);
            }
            flush_state_folder(run);
        }
        write_json(run.state_record(), state);
    } catch (const Error&) {
        // Half a state is of no use, and the disk may be full.
        prune_state(run, read_state(run));
        throw;
    }
    flush_state_folder(run);
    prune_state(run, state);
}

} // namespace verbena
