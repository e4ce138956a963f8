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

Backend choose_backend(Hardware hardware, Precision usual_on_cpu, const Workplace& workplace) {
    const bool wants_int8 = hardware.precision == Precision::int8;
    if (wants_int8 && (hardware.device == Device::cuda || !has_int8())) {
        throw Error(phrase("int8 needs a CPU with AVX2; choose another precision."));
    }
    const Backend::Processor processor = choose_processor(wants_int8 ? Device::cpu : hardware.device, workplace);
    Precision precision = hardware.precision;
    if (precision == Precision::automatic) {
        precision = processor == Backend::Processor::cpu ? usual_on_cpu : Precision::bf16;
        const bool is_offered = precision == Precision::int8 ? has_int8() : has_fast_bf16(processor);
        precision = is_offered ? precision : Precision::fp32;
    } else if (precision == Precision::bf16 && !has_fast_bf16(processor)) {
        workplace.report(
            Notice{.message = Message(phrase("This hardware has no bf16 instructions, so fp32 would be faster."))});
    }
    return {.processor = processor,
            .numbers = enum_named<Backend::Numbers>(name_of(precision)).value_or(Backend::Numbers::fp32)};
}

} // namespace

Backend backend_for_training(Hardware hardware, const Workplace& workplace) {
    if (hardware.precision == Precision::int8) {
        workplace.report(
            Notice{.message = Message(phrase("int8 is only for generation, so this step picks its own precision."))});
        hardware.precision = Precision::automatic;
    }
    return choose_backend(hardware, Precision::bf16, workplace);
}

Backend backend_for_generation(Hardware hardware, const Workplace& workplace) {
    return choose_backend(hardware, Precision::fp32, workplace);
}

Started started_on(Backend backend, std::int64_t parameters) {
    return {.device = describe(backend.processor),
            .precision = std::string(name_of(backend.numbers)),
            .parameters = parameters};
}

} // namespace verbena
