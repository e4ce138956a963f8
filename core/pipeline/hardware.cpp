#include "pipeline/hardware.h"

#include "base/error.h"

namespace verbena {
namespace {

Backend::Processor choose_processor(Device device, const Workplace& workplace) {
    if (device == Device::cpu || (device == Device::automatic && !has_gpu_driver())) {
        return Backend::Processor::cpu;
    }
    const std::optional<Message> obstacle = load_cuda();
    if (!obstacle) {
        return Backend::Processor::cuda;
    }
    if (device == Device::cuda) {
        throw Error(phrase("No GPU can be used: %1."), *obstacle);
    }
    workplace.report(Notice{.message = Message(phrase("Working on the CPU, because %1."), *obstacle)});
    return Backend::Processor::cpu;
}

} // namespace

Backend backend_for_training(Hardware hardware, const Workplace& workplace) {
    const Backend::Processor processor = choose_processor(hardware.device, workplace);
    const bool is_fast = has_fast_bf16(processor);
    if (hardware.precision == Precision::bf16 && !is_fast) {
        workplace.report(
            Notice{.message = Message(phrase("This hardware has no bf16 instructions, so fp32 would be faster."))});
    }
    return {.processor = processor,
            .uses_bf16 = hardware.precision == Precision::automatic ? is_fast : hardware.precision == Precision::bf16};
}

Backend backend_for_generation(Hardware hardware, const Workplace& workplace) {
    Backend backend = backend_for_training(hardware, workplace);
    // Rounding to bf16 changes a few texts in a hundred, so on a CPU it is left for the user to ask for.
    if (hardware.precision == Precision::automatic && backend.is_cpu()) {
        backend.uses_bf16 = false;
    }
    return backend;
}

Started started_on(Backend backend, std::int64_t parameters) {
    return {.device = describe(backend.processor),
            .precision = std::string(name_of(backend.uses_bf16 ? Precision::bf16 : Precision::fp32)),
            .parameters = parameters};
}

} // namespace verbena
