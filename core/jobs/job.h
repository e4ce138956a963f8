// What a run is asked to do. It is frozen in the run's folder before the worker starts.
#pragma once

#include "base/enum_names.h"
#include "metrics/metric.h"

#include <array>
#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace verbena {

/// For training, `automatic` is bf16 where the hardware has it. For generation it is that on a GPU, and int8 on a CPU.
/// `int8` is for generation on a CPU.
enum class Precision : std::uint8_t { automatic, fp32, bf16, int8 };

template <>
inline constexpr std::array enum_names<Precision>{"auto", "fp32", "bf16", "int8"};

enum class Device : std::uint8_t { automatic, cpu, cuda };
template <>
inline constexpr std::array enum_names<Device>{"auto", "cpu", "cuda"};

/// Where and when a training runs. It is no part of `run.json`, since a run may go on elsewhere.
struct Placement {
    /// One of the user's places; empty for this machine.
    std::string place;
    /// It starts at once, beside whatever holds the device.
    bool skips_queue = false;
    /// The memory that it has to fit, in place of the device's.
    std::optional<double> memory_gb;
};

struct Hardware {
    Device device = Device::automatic;
    Precision precision = Precision::automatic;
    /// Workers that share the job, each on a device or a share of the cores.
    std::int64_t ranks = 1;
    Placement placement;
    /// The steps between two saved states of a training. If not set, saving takes about a hundredth of the time.
    std::optional<std::int64_t> save_every;
    /// A GPU replays the passes of training as CUDA graphs.
    bool cuda_graphs = false;
};

/// Training ends at the first of these that it reaches. At least one is set.
struct TrainingLength {
    std::optional<double> epochs;
    std::optional<std::int64_t> steps;
    /// Includes the time spent on the dev set and on saving.
    std::optional<double> minutes;
};

/// How the learning rate falls to zero after the warm-up.
enum class Decay : std::uint8_t { linear, cosine };

template <>
inline constexpr std::array enum_names<Decay>{"linear", "cosine"};

/// Low-rank adaptation: the model is frozen, and a thin pair of matrices is trained beside some of its projections.
struct LoraSettings {
    std::int64_t rank = 16;
    double alpha = 32;
    double dropout = 0.05;
    /// As PEFT's `target_modules` names them: `q`, `k`, `v`, `o`, `wi`, `wi_0`, `wi_1` or `wo`.
    std::vector<std::string> targets{"q", "v"};
    /// The run keeps a whole model, with the adapter added into its weights, in place of the adapter.
    bool merge = false;

    bool operator==(const LoraSettings&) const = default;
};

struct TrainingSettings {
    /// The samples of one update.
    std::int64_t batch = 16;
    /// The batch goes through the model in at least this many passes: the same update in less memory.
    std::int64_t accumulation = 1;
    double learning_rate = 1e-3;
    Decay decay = Decay::linear;
    /// The share of training over which the learning rate rises.
    double warm_up = 0.05;
    double weight_decay = 0.01;
    double label_smoothing = 0;
    /// The model's own, if not set.
    std::optional<double> dropout;
    std::optional<LoraSettings> lora;
    /// Activations are computed again for the backward pass instead of kept: less memory, more time.
    bool gradient_checkpointing = false;
    /// The vocabulary gains pieces for the characters of the data that it lacks.
    bool extends_vocabulary = true;
    /// A multilingual vocabulary loses the pieces that the data has no use for.
    bool trims_vocabulary = true;
    /// The dev score that chooses the checkpoint; the dev loss, if not set.
    std::optional<MetricKind> best_by;
    /// Training ends after this many checkpoints in a row that are no better than the best.
    std::optional<std::int64_t> patience;
    std::uint64_t seed = 1;
    TrainingLength length;
};

struct DecodingSettings {
    std::int64_t beams = 4;
    double repetition_penalty = 1;
    /// If not set, the limit follows the length of each input.
    std::optional<std::int64_t> max_new_tokens;
};

/// The encoder of BERTScore, and the layer whose output is compared.
struct Embedder {
    std::filesystem::path model_folder;
    std::int64_t layer = 0;
};

/// Trains on the run's `train.jsonl`, and keeps in `model/` the checkpoint that does best on `dev.jsonl`, or without
/// that file the last one. Dev samples with the same source are one input with several references.
struct TrainingJob {
    /// The model as the user named it.
    std::string model_name;
    /// Its folder. Without one, a tiny T5 and its vocabulary are made from scratch.
    std::optional<std::filesystem::path> model_folder;
    /// An adapter that is added into the model's weights before training starts.
    std::optional<std::filesystem::path> adapter_folder;
    TrainingSettings training;
    Hardware hardware;
    /// Tokens such as `<subject>` that the prompt names. The vocabulary gains those that it lacks.
    std::vector<std::string> markers;
    /// Set if BERTScore chooses the checkpoint.
    std::optional<Embedder> embedder;

    /// Remembered for generation. Language and prompt are empty for a run on ready-made pairs.
    std::string language;
    std::string prompt_name;
    std::string prompt_text;
    /// The prompt's, by language, in the form that a project keeps them in.
    std::map<std::string, std::string> dictionaries;
    DecodingSettings decoding;

    /// What the run was made from, settled at its launch: the SHA-256 of its samples, and the model's commit on the hub
    /// or else the SHA-256 of its weights. The revision is empty for a model from scratch, and both are in older runs.
    std::string data_hash;
    std::string model_revision;
};

/// For a model such as NLLB, which is told the languages by tokens of its own and not by a prompt.
struct LanguagePair {
    std::string source;
    std::string target;
};

/// Generates a text for each line of the run's `inputs.jsonl`, into `outputs.jsonl`.
struct GenerationJob {
    std::filesystem::path model_folder;
    std::optional<std::filesystem::path> adapter_folder;
    std::optional<LanguagePair> languages;
    DecodingSettings decoding;
    Hardware hardware;
    /// Each output also gives the other texts that its search finished.
    bool lists_runners_up = false;
};

/// Adds an adapter into its model's weights, and writes the whole model to the run's `model/`.
struct MergeJob {
    std::filesystem::path model_folder;
    std::filesystem::path adapter_folder;
};

/// BERTScore of each line of `inputs.jsonl`, its `source` against its `target`, into `outputs.jsonl`. Each distinct
/// text is encoded once.
struct SimilarityJob {
    Embedder embedder;
    Hardware hardware;
};

using Job = std::variant<TrainingJob, GenerationJob, MergeJob, SimilarityJob>;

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
    /// Best first, if the job asks for them.
    std::vector<std::string> runners_up;
};

/// A line of a similarity job's `outputs.jsonl`, from 0 to 1. All are 0 if either text is empty.
struct Similarity {
    double precision = 0;
    double recall = 0;
    double f1 = 0;
};

} // namespace verbena
