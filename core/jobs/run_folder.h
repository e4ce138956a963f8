// A run is a folder: its job, its frozen inputs, its events and its results. It is all that the programs share.
#pragma once

#include "base/files.h"
#include "base/platform.h"
#include "jobs/job.h"

#include <span>

namespace verbena {

class RunFolder {
public:
    explicit RunFolder(fs::path path);

    /// Makes the folder, which must be new or empty, and stores `job` in it.
    static RunFolder create(const fs::path& path, const Job& job);
    static bool exists_at(const fs::path& path);
    /// Fails unless `path` is new or an empty folder. Writes nothing.
    static void check_vacant(const fs::path& path);

    const fs::path& path() const { return path_; }
    std::string name() const { return path_.filename(); }
    /// Refuses a run in a newer format.
    Job job() const;
    /// From then on the folder counts as a run.
    void store_job(const Job& job) const;
    /// Changes the settings, and keeps the time and the version of the run's making.
    void update_job(const Job& job) const;
    /// The version of Verbena that stored the job.
    std::string made_by_version() const;

    fs::path training_samples() const { return path_ / "train.jsonl"; }
    fs::path dev_samples() const { return path_ / "dev.jsonl"; }
    fs::path inputs() const { return path_ / "inputs.jsonl"; }
    fs::path outputs() const { return path_ / "outputs.jsonl"; }
    fs::path events() const { return path_ / "events.jsonl"; }
    /// What the worker printed.
    fs::path log() const { return path_ / "worker.log"; }
    /// The best checkpoint, as a model that Transformers loads or an adapter that PEFT does.
    fs::path model() const { return path_ / "model"; }
    bool has_model() const;
    /// What a training needs to go on, and the file there that says which step that is. See `resuming.h`.
    fs::path state() const { return path_ / "state"; }
    fs::path state_record() const { return state() / "state.json"; }

    /// Asks the worker to save and end. It is a file, so it also reaches a worker on another machine.
    void request_stop() const;
    void withdraw_stop() const;
    /// A request to stop that takes effect when the descriptor closes, even if its holder is killed.
    [[nodiscard]] Descriptor request_stop_on_close() const;
    bool stop_is_requested() const;

private:
    fs::path path_;
};

/// The job's settings as `run.json` has them.
std::string settings_text(const Job& job);

/// The runs directly below `folder`, oldest first.
std::vector<RunFolder> list_runs(const fs::path& folder);

enum class Targets : std::uint8_t { optional, required };

/// JSON Lines of `source` and `target`. Errors name the line.
std::vector<Sample> read_samples(const fs::path& file, Targets targets = Targets::optional);
void write_samples(const fs::path& file, std::span<const Sample> samples);

std::vector<GeneratedText> read_generated(const fs::path& file);
void write_generated(const fs::path& file, std::span<const GeneratedText> texts);

std::vector<Similarity> read_similarities(const fs::path& file);
void write_similarities(const fs::path& file, std::span<const Similarity> similarities);

} // namespace verbena
