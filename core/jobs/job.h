// What a run is asked to do. It is frozen in the run's folder before the worker starts.
#pragma once

#include "base/enum_names.h"

#include <array>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace verbena {

/// For training, `automatic` is bf16 where the hardware has it. For generation it is that on a GPU, and fp32 on a CPU.
enum class Precision : std::uint8_t { automatic, fp32, bf16 };
template <>
inline constexpr std::array enum_names<Precision>{"auto", "fp32", "bf16"};

enum class Device : std::uint8_t { automatic, cpu, cuda };
template <>
inline constexpr std::array enum_names<Device>{"auto", "cpu", "cuda"};

struct Hardware {
    Device device = Device::automatic;
    Precision precision = Precision::automatic;
};

/// Training ends at the first of these that it reaches. At least one is set.
struct TrainingLength {
    std::optional<double> epochs;
    std::optional<std::int64_t> steps;
    /// Includes the time spent on the dev set and on saving.
    std::optional<double> minutes;
};

struct TrainingSettings {
    std::int64_t batch = 16;
    double learning_rate = 1e-3;
    double weight_decay = 0.01;
    /// The model's own, if not set.
    std::optional<double> dropout;
    std::uint64_t seed = 1;
    TrainingLength length;
};

struct DecodingSettings {
    std::int64_t beams = 4;
    double repetition_penalty = 1;
    /// If not set, the limit follows the length of each input.
    std::optional<std::int64_t> max_new_tokens;
};

/// Trains on the run's `train.jsonl`, and keeps in `model/` the checkpoint with the lowest loss on `dev.jsonl`, or
/// without that file the last one.
struct TrainingJob {
    /// The model as the user named it.
    std::string model_name;
    /// Its folder. Without one, a tiny T5 and its vocabulary are made from scratch.
    std::optional<std::filesystem::path> model_folder;
    TrainingSettings training;
    Hardware hardware;

    /// Remembered for generation. Language and prompt are empty for a run on ready-made pairs.
    std::string language;
    std::string prompt_name;
    std::string prompt_text;
    DecodingSettings decoding;
};

/// Generates a text for each line of the run's `inputs.jsonl`, into `outputs.jsonl`.
struct GenerationJob {
    std::filesystem::path model_folder;
    DecodingSettings decoding;
    Hardware hardware;
};

using Job = std::variant<TrainingJob, GenerationJob>;

/// A line of a run's input files. Inputs for generation have no target.
struct Sample {
    std::string source;
    std::string target;

    bool operator==(const Sample&) const = default;
};

/// A line of `outputs.jsonl`.
struct GeneratedText {
    std::string text;
    /// The text was cut off by the length limit.
    bool reached_limit = false;
};

} // namespace verbena
