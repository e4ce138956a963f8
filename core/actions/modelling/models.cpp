#include "actions/modelling/models.h"

#include "actions/modelling/run_recipe.h"
#include "jobs/run_follower.h"
#include "models/adapter_config.h"
#include "models/model_folder.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

namespace verbena {
namespace {

/// The folder of a model on the hub; nothing if it is not here and may not be downloaded.
using HubLookup = std::function<std::optional<fs::path>(const std::string& name)>;

/// The folder that a name stands for, which holds a whole model or an adapter.
struct NamedFolder {
    fs::path folder;
    std::optional<TrainingJob> training;
};

bool has_model_config(const fs::path& folder) {
    std::error_code missing;
    return fs::exists(folder / model_config_name, missing);
}

NamedFolder model_of_run(const RunFolder& run) {
    TrainingJob training = training_of(run);
    if (run.has_model()) {
        return {.folder = run.model(), .training = std::move(training)};
    }
    if (is_at_work(run)) {
        throw Error(phrase("The run %1 has no checkpoint yet; wait for its first, or stop it."), run.path());
    }
    throw Error(phrase("The run %1 ended with no checkpoint; train again."), run.path());
}

/// PEFT saves an adapter that has a name in a folder of that name, and trainers save theirs by checkpoint.
fs::path adapter_below(const fs::path& folder, const std::string& name) {
    std::vector<std::string> adapters;
    std::error_code unreadable;
    for (const fs::directory_entry& child : fs::directory_iterator(folder, unreadable)) {
        if (is_adapter_folder(child)) {
            adapters.push_back(child.path().filename());
        }
    }
    if (adapters.empty()) {
        throw Error(phrase("%1 is not a model; name a run folder, or a folder with a model's config.json or an "
                           "adapter's adapter_config.json."),
                    name);
    }
    if (adapters.size() > 1) {
        std::ranges::sort(adapters);
        throw Error(phrase("%1 holds several adapters (%2); name the folder of one."), name,
                    fmt::to_string(fmt::join(adapters, ", ")));
    }
    return folder / adapters.front();
}

/// Nothing if `name` names nothing on this machine.
std::optional<NamedFolder> folder_named(const std::string& name) {
    std::error_code missing;
    const fs::path folder = fs::canonical(name, missing);
    if (missing) {
        return std::nullopt;
    }
    if (const std::optional<RunFolder> run = run_behind(name)) {
        const bool is_export =
            run->path() == run_record_in(folder).path() && (has_model_config(folder) || is_adapter_folder(folder));
        return is_export ? NamedFolder{.folder = folder, .training = training_of(*run)} : model_of_run(*run);
    }
    return NamedFolder{.folder = has_model_config(folder) || is_adapter_folder(folder) ? folder
                                                                                       : adapter_below(folder, name)};
}

void check_is_hub_name(const std::string& name) {
    if (name == scratch_model) {
        throw Error(phrase("The model \"%1\" must be trained first; then name its run folder."), name);
    }
    if (name == rules_model) {
        throw Error(phrase("The baseline \"%1\" cannot be trained; train the model %2 or a pretrained T5."), name,
                    scratch_model);
    }
    if (!is_hub_name(name)) {
        throw Error(phrase("There is no model \"%1\"; name a run folder, a model folder, or a hub model such as "
                           "google-t5/t5-small."),
                    name);
    }
}

/// Where a base model that was at `was` lies if it has moved together with its adapter, or with the adapter's run.
std::optional<fs::path> moved_along(const fs::path& was, const NamedFolder& adapter) {
    const fs::path home = (adapter.training ? adapter.folder.parent_path() : adapter.folder).parent_path();
    const fs::path base = (was / "").parent_path();
    for (const fs::path& place :
         {adapter.folder / base, home / base.parent_path().filename() / base.filename(), home / base.filename()}) {
        if (has_model_config(place)) {
            return fs::canonical(place);
        }
    }
    return std::nullopt;
}

std::optional<fs::path> base_of(const NamedFolder& adapter, const HubLookup& look_up) {
    // An adapter that Verbena cannot apply is refused here, before its base is downloaded.
    const AdapterConfig config = read_adapter_config(adapter.folder);
    if (has_model_config(adapter.folder) && has_weights(adapter.folder, model_weight_names)) {
        return adapter.folder;
    }
    const bool run_knows = adapter.training && adapter.training->model_folder;
    const std::string base = run_knows ? adapter.training->model_folder->string() : config.base_model;
    if (base.empty()) {
        throw Error(phrase("%1 does not say which model it adapts; set base_model_name_or_path in it."),
                    adapter.folder / adapter_config_name);
    }
    const std::optional<std::string> cached_as = hub_name_of_snapshot(base);
    if (has_model_config(base) && (!cached_as || has_weights(base, model_weight_names))) {
        return fs::canonical(base);
    }
    if (cached_as || is_hub_name(base)) {
        return look_up(cached_as.value_or(base));
    }
    if (std::optional<fs::path> moved = moved_along(base, adapter)) {
        return moved;
    }
    throw Error(phrase("%1 is an adapter for the model in %2, which is not there; put that model back, or beside the "
                       "adapter or its run."),
                adapter.folder, base);
}

std::optional<FoundModel> find_model_with(const std::string& name, const HubLookup& look_up) {
    std::optional<NamedFolder> named = folder_named(name);
    if (!named) {
        check_is_hub_name(name);
        const std::optional<fs::path> snapshot = look_up(name);
        if (!snapshot) {
            return std::nullopt;
        }
        named = {.folder = *snapshot};
    }
    if (!is_adapter_folder(named->folder)) {
        return FoundModel{.folder = named->folder, .tokenizer_folder = named->folder, .training = named->training};
    }
    const std::optional<fs::path> base = base_of(*named, look_up);
    if (!base) {
        return std::nullopt;
    }
    return FoundModel{.folder = *base,
                      .adapter = named->folder,
                      .tokenizer_folder = has_tokenizer(named->folder) ? named->folder : *base,
                      .training = named->training};
}

} // namespace

FoundModel find_model(const std::string& name, ModelFiles files, const Monitor& monitor) {
    return find_model_with(name, [&](const std::string& model) { return fetch_model(model, files, monitor); }).value();
}

std::optional<FoundModel> find_local_model(const std::string& name, ModelFiles files) {
    return find_model_with(name, [&](const std::string& model) { return find_cached_model(model, files); });
}

} // namespace verbena
