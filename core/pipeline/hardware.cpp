#include "pipeline/hardware.h"

#include "base/error.h"
#include "kernels/gpus.h"

#include <fmt/format.h>

namespace verbena {
namespace {

void check_gpu_for_each_rank(int ranks) {
    if (const std::ptrdiff_t gpus = std::ssize(list_gpus()); gpus < ranks) {
        throw Error(
            phrase("Each of the %1 ranks needs a GPU of its own, and this machine offers %2; choose fewer ranks, "
                   "or the CPU."),
            ranks, gpus);
    }
}

Backend::Processor choose_processor(Device device, const Monitor& monitor, int ranks_here) {
    if (device == Device::cpu || (device == Device::automatic && !has_gpu_driver())) {
        return Backend::Processor::cpu;
    }
    const std::optional<Message> obstacle = load_cuda();
    if (!obstacle) {
        check_gpu_for_each_rank(ranks_here);
        return Backend::Processor::cuda;
    }
    if (device == Device::cuda) {
        throw Error(phrase("No GPU can be used: %1."), *obstacle);
    }
    monitor.warn(Message(phrase("Working on the CPU, because %1."), *obstacle));
    return Backend::Processor::cpu;
}

/// bf16 where the hardware has it, unless the user chose.
Backend in_floating_point(Backend::Processor processor, Precision precision, const Monitor& monitor) {
    const bool is_fast = has_fast_bf16(processor);
    if (precision == Precision::bf16 && !is_fast) {
        monitor.warn(Message(phrase("This hardware has no bf16 instructions, so fp32 would be faster.")));
    }
    const bool is_bf16 = precision == Precision::bf16 || (precision != Precision::fp32 && is_fast);
    return {.processor = processor, .numbers = is_bf16 ? Backend::Numbers::bf16 : Backend::Numbers::fp32};
}

} // namespace

Backend backend_for_training(const Hardware& hardware, const Workplace& workplace) {
    const Monitor monitor = workplace.monitor();
    if (hardware.precision == Precision::int8) {
        monitor.warn(Message(phrase("int8 is only for generation, so this step picks its own precision.")));
    }
    return in_floating_point(choose_processor(hardware.device, monitor, workplace.ranks_here()), hardware.precision,
                             monitor);
}

Backend backend_for_generation(const Hardware& hardware, const Monitor& monitor, int ranks_here) {
    const bool wants_int8 = hardware.precision == Precision::int8;
    if (wants_int8 && (hardware.device == Device::cuda || !has_int8())) {
        throw Error(phrase("int8 needs a CPU with AVX2; choose another precision."));
    }
    const Backend::Processor processor =
        choose_processor(wants_int8 ? Device::cpu : hardware.device, monitor, ranks_here);
    if (wants_int8 ||
        (hardware.precision == Precision::automatic && processor == Backend::Processor::cpu && has_int8())) {
        return {.numbers = Backend::Numbers::int8};
    }
    return in_floating_point(processor, hardware.precision, monitor);
}

Started started_on(Backend backend, std::int64_t parameters, Rank rank) {
    const std::string device = describe(backend.processor);
    return {.device = rank.count == 1 ? device : fmt::format("{} × {}", rank.count, device),
            .precision = std::string(name_of(backend.numbers)),
            .parameters = parameters};
}

} // namespace verbena
