#include "actions/modelling/origin.h"

#include "actions/modelling/models.h"
#include "base/hash.h"
#include "base/mapped_file.h"
#include "models/model_folder.h"

#include <fmt/format.h>

namespace verbena {
namespace {

std::string revision_of_folder(const fs::path& folder, std::span<const std::string_view> weight_names) {
    if (hub_name_of_snapshot(folder)) {
        return folder.filename();
    }
    std::string digests;
    const std::vector<std::string> files = weight_files_in(folder, weight_names);
    for (const std::string& file : files) {
        digests += hex_digest(HashKind::sha256, {map_file(folder / file).bytes});
    }
    // For a single file, it is what `sha256sum` prints.
    return files.size() == 1 ? digests : hex_digest(HashKind::sha256, {digests});
}

} // namespace

std::string data_hash(const TrainingPairs& pairs) {
    std::string material = fmt::format("{}\n", pairs.train.size());
    for (const std::vector<Sample>* samples : {&pairs.train, &pairs.dev}) {
        for (const auto& [source, target] : *samples) {
            fmt::format_to(std::back_inserter(material), "{}:{}{}:{}", source.size(), source, target.size(), target);
        }
    }
    return hex_digest(HashKind::sha256, {material});
}

std::string model_revision(const TrainingJob& job) {
    if (!job.model_folder) {
        return {};
    }
    const std::string base = revision_of_folder(*job.model_folder, model_weight_names);
    return job.adapter_folder ? base + "+" + revision_of_folder(*job.adapter_folder, adapter_weight_names) : base;
}

TrainingJob with_weights_fetched(TrainingJob job, const Monitor& monitor) {
    if (job.model_folder) {
        const FoundModel model = find_model(job.model_name, ModelFiles::all, monitor);
        job.model_folder = model.folder;
        job.adapter_folder = model.adapter;
        map_weights(model.folder);
    }
    return job;
}

} // namespace verbena
