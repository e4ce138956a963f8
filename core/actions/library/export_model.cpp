#include "actions/library/export_model.h"

#include "actions/library/library.h"
#include "actions/modelling/models.h"
#include "actions/modelling/run_recipe.h"
#include "actions/modelling/temporary_run.h"
#include "base/copying.h"
#include "base/json.h"
#include "jobs/run_follower.h"
#include "models/model_folder.h"

#include <algorithm>

namespace verbena {
namespace {

/// Those of the files that make up a model or an adapter. The cache may also hold weights for other frameworks.
std::vector<std::string> files_to_export(const fs::path& source, bool is_adapter) {
    std::vector<std::string> names =
        is_adapter ? weight_files_in(source, adapter_weight_names) : weight_files_in(source, model_weight_names);
    const auto add = [&](std::string_view name) {
        if (fs::exists(source / name)) {
            names.emplace_back(name);
        }
    };
    std::ranges::for_each(tokenizer_setting_names, add);
    std::ranges::for_each(vocabulary_file_names, add);
    add(is_adapter ? adapter_config_name : model_config_name);
    add(generation_config_name);
    add(model_card_name);
    return names;
}

void copy_model_files(const fs::path& source, bool is_adapter, const fs::path& target, const Monitor& monitor) {
    FileCopies copies;
    for (const std::string& name : files_to_export(source, is_adapter)) {
        copies.emplace(target / name, source / name);
    }
    copy_files(copies, Message(phrase("Copying the model")), monitor);
}

/// By its hub name if it has one, which means the same on every machine.
void name_base(const fs::path& adapter, const fs::path& base) {
    Json config = read_json(adapter / adapter_config_name);
    config[adapter_base_key] = hub_name_of_snapshot(base).value_or(base);
    write_json(adapter / adapter_config_name, config);
}

/// Without the run's folders, which mean nothing on another machine.
void record_training(TrainingJob job, const std::string& model, const fs::path& target) {
    job.model_folder = job.adapter_folder = std::nullopt;
    job.embedder.reset();
    const RunFolder record = RunFolder::create(run_record_in(target).path(), job);
    if (const std::optional<RunFolder> run = run_behind(model); run && fs::exists(run->path() / run_recipe_file)) {
        write_file(record.path() / run_recipe_file, read_file(run->path() / run_recipe_file));
    }
}

void check_can_export(const ModelExport& request, const FoundModel& model) {
    const RunFolder run(model.adapter.value_or(model.folder).parent_path());
    if (model.training && is_at_work(run)) {
        throw Error(phrase("The run %1 may still replace its model; wait for it to end, or stop it."), run.name());
    }
    if (request.merge && !model.adapter) {
        throw Error(phrase("%1 is a whole model, with no adapter to merge; export it as it is."), request.model);
    }
    // Missing or damaged weights show here.
    model.adapter ? map_adapter_weights(*model.adapter) : map_weights(model.folder);
}

void write_export(const ModelExport& request, const fs::path& draft, const Monitor& monitor) {
    const FoundModel model = find_model(request.model, ModelFiles::all, monitor);
    check_can_export(request, model);
    const fs::path source = model.adapter.value_or(model.folder);
    if (request.merge) {
        const MergeJob job{.model_folder = model.folder, .adapter_folder = source};
        const TemporaryRun run(job, [](const RunFolder& /*run*/) {}, monitor, draft.parent_path());
        fs::rename(run.folder().model(), draft);
    } else {
        copy_model_files(source, model.adapter.has_value(), draft, monitor);
        if (model.adapter) {
            name_base(draft, model.folder);
        }
    }
    if (model.training) {
        record_training(*model.training, request.model, draft);
    }
    // The licence travels with the weights.
    if (!fs::exists(draft / model_card_name)) {
        write_model_card(draft, describe_model(source).card);
    }
}

} // namespace

void export_model(const ModelExport& request, const Monitor& monitor) {
    write_folder(request.folder, [&](const fs::path& draft) { write_export(request, draft, monitor); });
}

} // namespace verbena
