#include "actions/estimating/fitting.h"

#include "actions/library/model_facts.h"
#include "base/platform.h"
#include "estimates/memory.h"
#include "models/hub_settings.h"
#include "platform/disks.h"

#include <cmath>

namespace verbena {
namespace {

struct MemoryRemedy {
    bool recomputes = false;
    bool uses_lora = false;
    Phrase advice;
};

/// Those that change least of what is learned come first.
constexpr std::array memory_remedies{
    MemoryRemedy{.recomputes = true,
                 .advice = phrase("It would fit with gradient checkpointing (--gradient-checkpointing).")},
    MemoryRemedy{.uses_lora = true, .advice = phrase("It would fit with LoRA (--lora).")},
    MemoryRemedy{.recomputes = true,
                 .uses_lora = true,
                 .advice =
                     phrase("It would fit with LoRA (--lora) and gradient checkpointing (--gradient-checkpointing).")}};

bool can_gain_lora(const Workload& workload, const TrainingSettings& settings) {
    return workload.stored_weights > 0 && !settings.lora;
}

/// The weights of a model like this one that would just fit, in millions. Memory is about linear in the layers.
std::int64_t millions_that_fit(const Workload& workload, const TrainingSettings& settings, const Platform& platform) {
    Workload bare = workload;
    bare.stored_weights = 0;
    bare.new_tokens = 0;
    bare.config.vocabulary_size = 0;
    bare.config.encoder_layers = 1;
    bare.config.decoder_layers = 1;
    const double fixed = peak_memory(bare, settings, platform);
    const double share = (platform.memory.value() - fixed) / (peak_memory(workload, settings, platform) - fixed);
    return static_cast<std::int64_t>(std::clamp(share, 0.0, 1.0) * static_cast<double>(workload.stored_weights) / 1e6);
}

/// The reason is only the advice.
Refusal advise_on_memory(const Workload& workload, const TrainingSettings& settings, const Platform& platform) {
    TrainingSettings leanest = settings;
    for (const MemoryRemedy& remedy : memory_remedies) {
        if ((remedy.uses_lora && !can_gain_lora(workload, settings)) ||
            (remedy.recomputes && settings.gradient_checkpointing)) {
            continue;
        }
        leanest = settings;
        RecipeSettings changes;
        if (remedy.uses_lora) {
            leanest.lora.emplace();
            changes.push_back({.key = "lora.enabled", .value = true});
        }
        if (remedy.recomputes) {
            leanest.gradient_checkpointing = true;
            changes.push_back({.key = "train.gradient_checkpointing", .value = true});
        }
        if (split_to_fit(remedy.uses_lora ? untrimmed(workload) : workload, leanest, platform)) {
            return {.reason = Message(remedy.advice), .remedy = std::move(changes)};
        }
    }
    Platform alone = platform;
    alone.ranks = 1;
    if (split_to_fit(workload, settings, alone)) {
        return {.reason = Message(phrase("It would fit with one worker (--ranks 1)."))};
    }
    if (const std::int64_t millions = millions_that_fit(untrimmed(workload), leanest, platform); millions > 0) {
        return {.reason = Message(phrase("With LoRA (--lora), a model of up to about %1 million weights would fit; "
                                         "choose a smaller one, or another machine."),
                                  millions)};
    }
    return {.reason = Message(phrase("No model would fit; train on another machine."))};
}

fs::path nearest_that_exists(const fs::path& path) {
    std::error_code missing;
    return fs::exists(path, missing) || !path.has_relative_path() ? path : nearest_that_exists(path.parent_path());
}

std::optional<double> room_in(const fs::path& folder) {
    // A drive that compresses or grows has more room than it reports.
    if (environment("VERBENA_IGNORE_DISK") == "1") {
        return std::nullopt;
    }
    std::error_code unknown;
    const fs::space_info space = fs::space(folder, unknown);
    // Some network drives report a size of nothing.
    return unknown || space.capacity == 0 ? std::nullopt : std::optional(static_cast<double>(space.available));
}

} // namespace

Refusal refusal_for_memory(const Workload& workload, TrainingSettings settings, const Platform& platform) {
    settings.accumulation = settings.batch;
    Refusal refusal = advise_on_memory(workload, settings, platform);
    refusal.reason = Message(phrase("Training needs about %1 of memory even for one text at a time, and there is %2 "
                                    "(--memory). %3"),
                             spell_size(peak_memory(workload, settings, platform)), spell_size(platform.memory.value()),
                             refusal.reason);
    return refusal;
}

DiskNeed disk_need(const Workload& workload, const TrainingSettings& settings, const fs::path& out, bool downloads) {
    const fs::path home = nearest_that_exists(fs::absolute(out));
    DiskNeed disk{.for_run = peak_disk(workload, settings), .room_for_run = room_in(home)};
    if (downloads) {
        const fs::path cache = nearest_that_exists(fs::absolute(hub_cache_folder()));
        disk.for_download = sizeof(float) * static_cast<double>(workload.stored_weights);
        disk.room_for_download = room_in(cache);
        if (disk.room_for_run && share_a_disk(home, cache)) {
            disk.room_for_run = std::max(0.0, *disk.room_for_run - disk.for_download);
        }
    }
    return disk;
}

std::optional<Refusal> refusal_for_disk(const Workload& workload, TrainingSettings settings, const DiskNeed& disk) {
    if (disk.room_for_download && disk.for_download > *disk.room_for_download) {
        return Refusal{
            .reason = Message(
                phrase("The model is a download of about %1, and the disk of %2 has %3 free; "
                       "make room, or choose a smaller model. To start all the same, set VERBENA_IGNORE_DISK=1."),
                spell_size(disk.for_download), hub_cache_folder(), spell_size(*disk.room_for_download))};
    }
    if (!disk.room_for_run || disk.for_run <= *disk.room_for_run) {
        return std::nullopt;
    }
    Refusal refusal{.reason = Message(phrase("Make room, or choose a smaller model."))};
    if (can_gain_lora(workload, settings)) {
        settings.lora.emplace();
        if (const double with_lora = peak_disk(untrimmed(workload), settings); with_lora <= *disk.room_for_run) {
            refusal = {.reason =
                           Message(phrase("Make room, or use LoRA (--lora), which needs %1."), spell_size(with_lora)),
                       .remedy = {{.key = "lora.enabled", .value = true}}};
        }
    }
    refusal.reason = Message(phrase("The run needs about %1 of disk for its checkpoints, and %2 is free. %3 To start "
                                    "all the same, set VERBENA_IGNORE_DISK=1."),
                             spell_size(disk.for_run), spell_size(*disk.room_for_run), refusal.reason);
    return refusal;
}

Message spell_size(double bytes) {
    return spell_bytes(static_cast<std::uint64_t>(std::llround(bytes)));
}

} // namespace verbena
