#include "actions/estimating/estimate_facts.h"

#include "base/message_parts.h"

#include <fmt/format.h>

#include <cmath>

namespace verbena {
namespace {

Message time_fact(const TrainingEstimate& estimate) {
    if (!estimate.seconds) {
        return Message(phrase("Depends on the devices of %1"), estimate.platform.name);
    }
    const Message time = spell_rough_time(*estimate.seconds);
    if (!estimate.speed) {
        return Message(phrase("At most %1"), time);
    }
    const auto speed = std::llround(estimate.speed->tokens_per_second);
    if (estimate.speed->runs == 0) {
        return Message(phrase("About %1, at a typical device's %2 tokens a second"), time, speed);
    }
    return Message(phrase("About %1, at %2 tokens a second, going by earlier runs here (%3)"), time, speed,
                   estimate.speed->runs);
}

Message share_fact(double needed, std::optional<double> room, Phrase with_room) {
    return room ? Message(with_room, spell_size(needed), spell_size(*room))
                : Message(phrase("About %1"), spell_size(needed));
}

Message steps_fact(const TrainingEstimate& estimate) {
    const std::int64_t batch = std::min(estimate.settings.batch, estimate.samples);
    if (!estimate.steps) {
        return Message(plural("Each of %1 texts").or_one("Each of %1 text"), batch);
    }
    const double epochs = static_cast<double>(*estimate.steps * batch) / static_cast<double>(estimate.samples);
    return Message(phrase("%1, each of %2 texts: %3 times through the data"), *estimate.steps, batch,
                   spell_decimal(epochs, epochs < 10 ? 2 : 0));
}

Message spell_millions(std::int64_t weights) {
    return Message(phrase("%1 M"), spell_decimal(static_cast<double>(weights) / 1e6, 1));
}

} // namespace

Message spell_rough_time(double seconds) {
    const auto with_tenths = [](double amount) { return spell_decimal(amount, amount < 9.95 ? 1 : 0); };
    if (seconds < 90) {
        return Message(phrase("%1 s"), std::max(1LL, std::llround(seconds)));
    }
    if (seconds < 90 * 60) {
        return Message(phrase("%1 min"), std::llround(seconds / 60));
    }
    const double hours = seconds / 3600;
    return hours < 48 ? Message(phrase("%1 h"), with_tenths(hours))
                      : Message(phrase("%1 days"), with_tenths(hours / 24));
}

std::vector<TitledFact> estimate_facts(const TrainingEstimate& estimate) {
    const Platform& platform = estimate.platform;
    std::vector<TitledFact> facts{
        {.title = phrase("Time"), .text = time_fact(estimate)},
        {.title = phrase("Memory"),
         .text = share_fact(estimate.memory, platform.memory,
                            platform.is_gpu ? phrase("About %1 of the card's %2") : phrase("About %1 of %2"))},
        {.title = phrase("Disk"),
         .text = share_fact(estimate.disk.for_run, estimate.disk.room_for_run, phrase("Up to %1 of %2 that is free"))}};
    if (estimate.disk.for_download > 0) {
        facts.push_back(
            {.title = phrase("Download"), .text = Message(phrase("About %1"), spell_size(estimate.disk.for_download))});
    }
    facts.push_back({.title = phrase("Steps"), .text = steps_fact(estimate)});
    facts.push_back({.title = phrase("Weights"),
                     .text = Message(phrase("%1, of which %2 are trained"), spell_millions(estimate.weights),
                                     spell_millions(estimate.trained_weights))});
    facts.push_back({.title = phrase("Runs on"),
                     .text = Message(platform.ranks > 1 ? phrase("%1, in %2, with %3 workers") : phrase("%1, in %2"),
                                     platform.name, platform.uses_bf16 ? "bf16" : "fp32", platform.ranks)});
    return facts;
}

std::vector<TitledFact> device_facts(const Devices& devices) {
    const CpuDevice& cpu = devices.cpu;
    std::vector<TitledFact> facts{
        {.title = phrase("Processor"),
         .text = Message(plural("%1, %2 cores, %3 of memory").or_one("%1, %2 core, %3 of memory"), cpu.name, cpu.cores,
                         spell_size(static_cast<double>(cpu.memory)))}};
    for (const GpuDevice& gpu : devices.gpus) {
        const std::optional<Message>& obstacle = gpu.obstacle;
        facts.push_back({.title = phrase("Graphics card"),
                         .text = obstacle ? Message(phrase("%1 cannot be used, because %2"), gpu.name, *obstacle)
                                          : Message(phrase("%1, %2 of memory"), gpu.name,
                                                    spell_size(static_cast<double>(gpu.memory)))});
    }
    if (devices.gpus.empty() && devices.gpu_obstacle) {
        facts.push_back({.title = phrase("Graphics card"),
                         .text = Message(phrase("None can be used, because %1"), *devices.gpu_obstacle)});
    }
    return facts;
}

} // namespace verbena
