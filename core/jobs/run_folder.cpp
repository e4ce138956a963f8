#include "jobs/run_folder.h"

#include "base/json.h"
#include "base/version.h"
#include "jobs/file_lock.h"
#include "jobs/launch_mark.h"
#include "models/safetensors.h"

#include <fmt/chrono.h>

#include <algorithm>
#include <chrono>

namespace verbena {

// NOLINTBEGIN(misc-const-correctness): the variable is inside the library's macro.
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Hardware, device, precision, ranks, save_every, cuda_graphs)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(TrainingLength, epochs, steps, minutes)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(LoraSettings, rank, alpha, dropout, targets, merge)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(TrainingSettings, batch, accumulation, learning_rate, decay, warm_up,
                                                weight_decay, label_smoothing, dropout, lora, gradient_checkpointing,
                                                extends_vocabulary, trims_vocabulary, best_by, patience, seed, length)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(DecodingSettings, beams, repetition_penalty, max_new_tokens)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Embedder, model_folder, layer)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(LanguagePair, source, target)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(TrainingJob, model_name, model_folder, adapter_folder, training,
                                                hardware, markers, embedder, language, prompt_name, prompt_text,
                                                dictionaries, decoding, data_hash, model_revision)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(GenerationJob, model_folder, adapter_folder, languages, decoding,
                                                hardware, lists_runners_up)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(MergeJob, model_folder, adapter_folder)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(SimilarityJob, embedder, hardware)
// NOLINTEND(misc-const-correctness)

namespace {

constexpr int run_format = 2;
constexpr std::string_view job_file = "run.json";
constexpr std::string_view stop_file = "stop";

/// The key that holds each kind of job, in the order of `Job`'s alternatives.
constexpr std::array<const char*, std::variant_size_v<Job>> job_keys{"train", "generate", "merge", "similarity"};

template <std::size_t Index = job_keys.size() - 1>
Job job_in(const Json& json) {
    if constexpr (Index > 0) {
        if (!json.contains(job_keys[Index])) {
            return job_in<Index - 1>(json);
        }
    }
    return json.at(job_keys[Index]).get<std::variant_alternative_t<Index, Job>>();
}

Json settings_json(const Job& job) {
    return std::visit([](const auto& settings) { return Json(settings); }, job);
}

/// In UTC and to the millisecond, so that the texts sort as the times do.
std::string timestamp() {
    const auto now = std::chrono::system_clock::now();
    const auto second = std::chrono::floor<std::chrono::seconds>(now);
    const auto milliseconds = std::chrono::floor<std::chrono::milliseconds>(now - second);
    return fmt::format("{:%FT%T}.{:03}Z", fmt::gmtime(std::chrono::system_clock::to_time_t(second)),
                       milliseconds.count());
}

/// Empty for a damaged run, which is still listed so that its trouble can be shown.
std::string creation_time(const fs::path& run) {
    try {
        return read_json(run / job_file).at("created");
    } catch (const std::exception&) {
        return {};
    }
}

} // namespace

RunFolder::RunFolder(fs::path path) : path_(std::move(path)) {
    // Shells complete a folder's name with a slash.
    if (!path_.has_filename()) {
        path_ = path_.parent_path();
    }
}

RunFolder RunFolder::create(const fs::path& path, const Job& job) {
    check_vacant(path);
    RunFolder run(path);
    run.store_job(job);
    return run;
}

bool RunFolder::exists_at(const fs::path& path) {
    std::error_code ignored;
    return fs::is_regular_file(path / job_file, ignored);
}

void RunFolder::check_vacant(const fs::path& path) {
    std::error_code ignored;
    if (exists_at(path)) {
        throw Error(phrase("%1 already holds a run; choose another folder, go on with it with --resume, or replace it "
                           "with --force."),
                    path);
    }
    if (fs::exists(launch_mark(path), ignored)) {
        return;
    }
    if (fs::exists(path, ignored) && !(fs::is_directory(path, ignored) && fs::is_empty(path, ignored))) {
        throw Error(phrase("%1 already exists; a run needs a new or empty folder."), path);
    }
}

Job RunFolder::job() const {
    const fs::path file = path_ / job_file;
    const Json json = read_json(file);
    try {
        if (json.at("format").get<int>() > run_format) {
            throw Error(phrase("%1 was made by a newer Verbena (%2); update Verbena to open it."), path_,
                        json.value("verbena", "?"));
        }
        return job_in(json);
    } catch (const Json::exception& exception) {
        throw Error(phrase("%1 does not describe a run: %2."), file, reason_of(exception));
    }
}

void RunFolder::store_job(const Job& job) const {
    Json json = {{"format", run_format}, {"verbena", version()}, {"created", timestamp()}};
    json[job_keys.at(job.index())] = settings_json(job);
    write_json(path_ / job_file, json);
}

void RunFolder::update_job(const Job& job) const {
    Json json = read_json(path_ / job_file);
    json[job_keys.at(job.index())] = settings_json(job);
    write_json(path_ / job_file, json);
}

std::string RunFolder::made_by_version() const {
    return read_json(path_ / job_file).value("verbena", "");
}

bool RunFolder::has_model() const {
    std::error_code ignored;
    return fs::exists(model() / weights_file, ignored) || fs::exists(model() / adapter_weights_file, ignored);
}

void RunFolder::request_stop() const {
    // This makes a new file, on which nobody has a lock.
    write_file(path_ / stop_file, "");
}

void RunFolder::withdraw_stop() const {
    std::error_code ignored;
    fs::remove(path_ / stop_file, ignored);
}

Descriptor RunFolder::request_stop_on_close() const {
    return open_locked(path_ / stop_file).value();
}

bool RunFolder::stop_is_requested() const {
    std::error_code ignored;
    return fs::exists(path_ / stop_file, ignored) && !is_locked(path_ / stop_file);
}

std::string settings_text(const Job& job) {
    return settings_json(job).dump();
}

std::vector<RunFolder> list_runs(const fs::path& folder) {
    std::vector<std::pair<std::string, fs::path>> dated;
    std::error_code ignored;
    for (const fs::directory_entry& child : fs::directory_iterator(folder, ignored)) {
        if (RunFolder::exists_at(child.path())) {
            dated.emplace_back(creation_time(child.path()), child.path());
        }
    }
    std::ranges::sort(dated);
    std::vector<RunFolder> runs;
    runs.reserve(dated.size());
    for (const auto& [time, path] : dated) {
        runs.emplace_back(path);
    }
    return runs;
}

} // namespace verbena
