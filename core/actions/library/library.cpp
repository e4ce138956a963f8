#include "actions/library/library.h"

#include "actions/modelling/models.h"
#include "actions/modelling/run_recipe.h"
#include "base/json.h"
#include "jobs/run_folder.h"
#include "models/hub_cache.h"
#include "models/model_config.h"
#include "models/model_folder.h"

#include <algorithm>
#include <ranges>

namespace verbena {
namespace {

/// Links count for nothing, so the cache's files count once.
std::uint64_t bytes_below(const fs::path& folder) {
    std::uint64_t bytes = 0;
    std::error_code gone;
    for (fs::recursive_directory_iterator entry(folder, gone), end; entry != end; entry.increment(gone)) {
        const std::uintmax_t size = entry->is_symlink(gone) ? 0 : entry->file_size(gone);
        bytes += gone ? 0 : size;
    }
    return bytes;
}

/// Also of a family that Verbena does not run, which another program may have put in the cache.
std::string family_in(const fs::path& folder) {
    static const std::map<std::string, std::string> names{
        {"t5", "T5"}, {"mt5", "mT5"}, {"m2m_100", "NLLB/M2M-100"}, {"bert", "BERT"}, {"roberta", "RoBERTa"}};
    const std::string type = read_json(folder / model_config_name).value("model_type", "");
    return names.contains(type) ? names.at(type) : type;
}

std::int64_t count_adapter_weights(const fs::path& adapter) {
    const MappedTensors mapped = map_adapter_weights(adapter);
    std::size_t count = 0;
    for (const auto& [name, tensor] : mapped.tensors) {
        count += tensor.bytes.size() / size_of(tensor.type);
    }
    return static_cast<std::int64_t>(count);
}

std::optional<TrainingJob> training_in(const fs::path& run) {
    const Job job = RunFolder::exists_at(run) ? RunFolder(run).job() : Job(GenerationJob());
    const auto* training = std::get_if<TrainingJob>(&job);
    return training != nullptr ? std::optional(*training) : std::nullopt;
}

/// The licence of the model in `folder`, or of the one that it was trained from, however many runs ago.
std::string licence_behind(fs::path folder) {
    // Runs that were replaced by each other's offspring make a circle.
    for (int generation = 0; generation < 100; ++generation) {
        const std::optional<std::string> name = hub_name_of_snapshot(folder);
        if (ModelCard card = read_model_card(name ? HubCache(*name).current_snapshot().value_or(folder) : folder);
            !card.licence.empty()) {
            return std::move(card.licence);
        }
        // Transformers fetches no cards, and this licence is too important to go unsaid.
        if (name && name->starts_with("facebook/nllb-")) {
            return "cc-by-nc-4.0";
        }
        const std::optional<TrainingJob> training = training_in(folder.parent_path());
        if (!training || !training->model_folder) {
            break;
        }
        folder = *training->model_folder;
    }
    return {};
}

void add_facts(LibraryModel& model, const FoundModel& found) {
    const fs::path& own = found.adapter ? *found.adapter : found.folder;
    model.card = {.licence = licence_behind(own), .languages = read_model_card(own).languages};
    if (found.training && !found.training->language.empty()) {
        std::vector<std::string> languages = recipe_behind(own).mix.languages;
        if (std::ranges::count(languages, found.training->language) == 0) {
            languages.push_back(found.training->language);
        }
        model.card.languages = std::move(languages);
    }
    if (found.adapter) {
        model.base = hub_name_of_snapshot(found.folder).value_or(found.folder);
        const std::string inherited = licence_behind(found.folder);
        if (model.card.licence.empty() || ModelCard{.licence = inherited}.is_non_commercial()) {
            model.card.licence = inherited;
        }
    }
    model.family = family_in(found.folder);
    const ModelConfig config = read_model_config(found.folder, model.base.value_or(model.name));
    if (!found.adapter) {
        model.weights = count_parameters(config);
    } else if (has_weights(own, adapter_weight_names)) {
        model.weights = count_adapter_weights(own);
    }
}

/// Whether a model, or an adapter's base, is in the cache only in part.
bool lacks_downloads(const FoundModel& found) {
    const auto is_partial = [](const fs::path& folder) {
        return hub_name_of_snapshot(folder) && !is_complete_snapshot(folder, ModelFiles::all);
    };
    return is_partial(found.folder) || (found.adapter && is_partial(*found.adapter));
}

Message description_of(std::string_view name) {
    for (const auto suggestions : {suggested_models(), suggested_translation_models()}) {
        if (const auto found = std::ranges::find(suggestions, name, &SuggestedModel::name);
            found != suggestions.end()) {
            return Message(found->description);
        }
    }
    return {};
}

/// Whatever is wrong with a model, it is still listed, so that it can be removed.
LibraryModel examine(const std::string& name, ModelPlace place, const fs::path& folder) {
    LibraryModel model{.name = name,
                       .place = place,
                       .folder = folder,
                       .bytes = bytes_below(folder),
                       .description = description_of(name)};
    try {
        // By its snapshot, which no folder of the same name can stand in for.
        const std::optional<fs::path> source = place == ModelPlace::cache ? HubCache(name).current_snapshot() : folder;
        const auto found = source ? find_local_model(*source, ModelFiles::tokenizer_and_config) : std::nullopt;
        if (found) {
            add_facts(model, *found);
        }
        if (!found || lacks_downloads(*found)) {
            throw Error(phrase("Not all that it needs has been downloaded."));
        }
        // Missing or damaged weights show here.
        map_weights(found->folder);
    } catch (const std::exception& exception) {
        model.problem = message_of(exception);
    }
    return model;
}

bool is_cached(std::string_view name) {
    return is_hub_name(name) && fs::exists(HubCache(name).folder());
}

/// A damaged run may have been a training run, so it is listed.
bool may_have_trained(const RunFolder& run) {
    try {
        return training_in(run.path()).has_value();
    } catch (const Error&) {
        return true;
    }
}

} // namespace

std::vector<LibraryModel> list_models(const std::optional<fs::path>& runs_folder) {
    std::vector<LibraryModel> models;
    const std::vector<RunFolder> runs = runs_folder ? list_runs(*runs_folder) : std::vector<RunFolder>();
    for (const RunFolder& run : runs | std::views::reverse) {
        if (may_have_trained(run)) {
            models.push_back(examine(run.path(), ModelPlace::run, run.path()));
        }
    }
    for (const std::string& name : list_cached_models()) {
        models.push_back(examine(name, ModelPlace::cache, HubCache(name).folder()));
    }
    return models;
}

std::vector<LibraryModel> list_models_to_download() {
    std::vector<LibraryModel> models;
    for (const auto suggestions : {suggested_models(), suggested_translation_models()}) {
        for (const auto& [name, description] : suggestions) {
            if (name != scratch_model && !is_cached(name)) {
                models.push_back(
                    {.name = std::string(name), .place = ModelPlace::hub, .description = Message(description)});
            }
        }
    }
    return models;
}

LibraryModel describe_model(const std::string& name) {
    std::error_code missing;
    if (RunFolder::exists_at(name)) {
        // A link to a run stays the link, which is all that removing it removes.
        const fs::path run = RunFolder(name).path();
        return examine(name, ModelPlace::run, fs::is_symlink(run) ? fs::absolute(run) : fs::canonical(run));
    }
    if (!fs::exists(name, missing) && is_cached(name)) {
        return examine(name, ModelPlace::cache, HubCache(name).folder());
    }
    // This refuses what is no model before its size is counted, which in any other folder could take minutes.
    find_local_model(name, ModelFiles::tokenizer_and_config);
    if (!fs::exists(name, missing)) {
        throw Error(phrase("%1 is neither a folder nor in the cache; check the name, or download the model."), name);
    }
    return examine(name, ModelPlace::folder, fs::absolute(name));
}

LibraryModel download_model(const std::string& name, const Monitor& monitor) {
    find_model(fetch_newest_model(name, ModelFiles::all, monitor), ModelFiles::all, monitor);
    return examine(name, ModelPlace::cache, HubCache(name).folder());
}

} // namespace verbena
