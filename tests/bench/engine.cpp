// The measurements of targets.py that no command gives. It prints JSON.
//
//     bench-engine                  the most operations a second that one core's matrix instructions do
//     bench-engine MODEL PROMPTS    the seconds that a loaded model takes for a prompt alone, on average

#include "base/json.h"
#include "engine/generator.h"
#include "jobs/run_folder.h"

#include <algorithm>
#include <chrono>
#include <iostream>

namespace verbena {
namespace {

double seconds_for(const auto& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// `twelve` runs an instruction on twelve registers, which is enough that none waits for another.
double peak_of(double operations_per_instruction, const auto& twelve) {
    constexpr int rounds = 2'000'000;
    double best = 0;
    for (int attempt = 0; attempt < 20; ++attempt) {
        const double seconds = seconds_for([&twelve] {
            for (int round = 0; round < rounds; ++round) {
                twelve();
            }
        });
        best = std::max(best, 12 * operations_per_instruction * rounds / seconds);
    }
    return best;
}

// NOLINTBEGIN(*-no-assembler, *-macro-usage): a compiler would simplify anything else.
#define ON_TWELVE(instruction, size)                                                                                   \
    [] {                                                                                                               \
        asm volatile(                                                                                                  \
            ".irp n,0,1,2,3,4,5,6,7,8,9,10,11\n" instruction " %%" size "15, %%" size "15, %%" size "\\n\n.endr" ::    \
                : "xmm0", "xmm1", "xmm2", "xmm3", "xmm4", "xmm5", "xmm6", "xmm7", "xmm8", "xmm9", "xmm10", "xmm11");   \
    }

Json matrix_peaks() {
    Json peaks = Json::object();
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx512f")) {
        peaks["fp32"] = peak_of(32, ON_TWELVE("vfmadd231ps", "zmm"));
    } else if (__builtin_cpu_supports("fma")) {
        peaks["fp32"] = peak_of(16, ON_TWELVE("vfmadd231ps", "ymm"));
    }
    if (__builtin_cpu_supports("avx512bf16")) {
        peaks["bf16"] = peak_of(64, ON_TWELVE("vdpbf16ps", "zmm"));
    }
    if (__builtin_cpu_supports("avx512vnni")) {
        peaks["int8"] = peak_of(128, ON_TWELVE("vpdpbusd", "zmm"));
    } else if (__builtin_cpu_supports("avx2")) {
        // Each of these needs another multiplication, to widen its sums.
        peaks["int8"] = peak_of(64, ON_TWELVE("vpmaddubsw", "ymm")) / 2;
    }
#endif
    return peaks;
}
// NOLINTEND(*-no-assembler, *-macro-usage)

Json latency(const fs::path& model, const fs::path& prompts) {
    const std::unique_ptr<Tokenizer> tokenizer = load_tokenizer(model);
    const Generator generator(model, {}, {.numbers = Backend::Numbers::int8});
    const auto write = [&](const Sample& sample) {
        const std::array sources{tokenizer->encode(sample.source)};
        return tokenizer->decode(generator.generate(sources, {.beams = 4}, {}).front().tokens);
    };
    const std::vector<Sample> samples = read_samples(prompts);
    write(samples.at(0));
    return {
        {"seconds", seconds_for([&] { std::ranges::for_each(samples, write); }) / static_cast<double>(samples.size())}};
}

} // namespace
} // namespace verbena

int main(int argc, char** argv) try {
    verbena::prepare_runtime();
    std::cout << (argc == 3 ? verbena::latency(argv[1], argv[2]) : verbena::matrix_peaks()) << '\n';
} catch (const std::exception& exception) {
    std::cerr << exception.what() << '\n';
    return 1;
}
