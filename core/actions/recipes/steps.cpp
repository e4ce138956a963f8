#include "actions/recipes/steps.h"

#include "actions/modelling/models.h"
#include "base/hash.h"
#include "base/json.h"
#include "base/mapped_file.h"
#include "base/platform.h"
#include "corpus/own_parts.h"
#include "corpus/text_marks.h"
#include "models/hub_cache.h"

#include <fmt/format.h>

#include <set>

namespace verbena {
namespace {

/// Null unless the file holds a whole result.
Json read_kept_step(const fs::path& file) {
    std::error_code missing;
    const Json kept = fs::exists(file, missing) ? Json::parse(read_file(file), nullptr, false) : Json();
    return kept.contains("result") && kept.contains("warnings") ? kept : Json();
}

std::string changed_settings(const Job& job, const Job& usual) {
    return Json::diff(Json::parse(settings_text(usual)), Json::parse(settings_text(job))).dump();
}

} // namespace

nlohmann::ordered_json steps_as_json(std::span<const StepReport> steps) {
    nlohmann::ordered_json json = nlohmann::ordered_json::array();
    for (const StepReport& step : steps) {
        json.push_back({{"step", name_of(step.step)}, {"state", name_of(step.state)}, {"detail", step.detail.text()}});
    }
    return json;
}

StepKey& StepKey::add(std::string_view text) {
    material_ += fmt::format("{}:{}", text.size(), text);
    return *this;
}

StepKey& StepKey::add_samples(std::span<const Sample> samples) {
    add(std::to_string(samples.size()));
    for (const Sample& sample : samples) {
        add(sample.source).add(sample.target);
    }
    return *this;
}

StepKey& StepKey::add_entries(std::span<const Entry> entries) {
    add(std::to_string(entries.size()));
    for (const Entry& entry : entries) {
        add(entry.category).add(spell_parts(entry.own_parts));
        for (const Triple& triple : entry.triples) {
            add(to_text(triple));
        }
        for (const Text& text : entry.texts) {
            add(text.language).add(text.content).add(fmt::to_string(fmt::join(marks_of(text), " ")));
        }
    }
    return *this;
}

StepKey& StepKey::add_settings(const TrainingJob& job) {
    TrainingJob usual;
    if (job.training.lora) {
        usual.training.lora.emplace();
        add("lora");
    }
    return add(changed_settings(job, usual));
}

StepKey& StepKey::add_settings(const GenerationJob& job) {
    return add(changed_settings(job, GenerationJob()));
}

StepKey& StepKey::add_model(const std::string& name, const Monitor& monitor) {
    const FoundModel model = find_model(name, ModelFiles::tokenizer_and_config, monitor);
    add_folder(model.folder);
    return model.adapter ? add_folder(*model.adapter) : *this;
}

StepKey& StepKey::add_folder(const fs::path& folder) {
    if (hub_name_of_snapshot(folder)) {
        return add(folder.filename().string());
    }
    const std::set<fs::path> files{fs::directory_iterator(folder), {}};
    for (const fs::path& file : files) {
        if (fs::is_regular_file(file) && !fs::is_empty(file)) {
            add(file.filename().string()).add(hex_digest(HashKind::sha256, {map_file(file).bytes}));
        }
    }
    return *this;
}

std::string StepKey::digest() const {
    return hex_digest(HashKind::sha256, {material_});
}

void StepContext::report(RecipeStep step, StepState state, Message detail) const {
    if (on_step) {
        on_step({.step = step, .state = state, .detail = std::move(detail)});
    }
}

bool StepContext::can_read(const std::string& model) const {
    return !is_preview || model == scratch_model || find_local_model(model, ModelFiles::tokenizer_and_config);
}

fs::path steps_folder(const std::optional<fs::path>& project) {
    return project.value_or(cache_home() / "verbena") / "steps";
}

Json run_or_reuse(CostlyStep costly, const StepContext& context) {
    fs::path file;
    if (costly.model.empty() || context.can_read(costly.model)) {
        if (!costly.model.empty()) {
            costly.key.add_model(costly.model, context.monitor).add(name_of(context.hardware.precision));
        }
        file = context.folder / fmt::format("{}-{}.json", name_of(costly.step), costly.key.digest());
    }
    if (const Json kept = read_kept_step(file); !kept.is_null()) {
        for (const Json& warning : kept["warnings"]) {
            context.monitor.warn(warning.get<Message>());
        }
        context.report(costly.step, StepState::reused, costly.detail);
        return kept["result"];
    }
    if (context.is_preview) {
        context.report(costly.step, StepState::waiting, costly.detail);
        return {};
    }

    std::vector<Message> warnings;
    Monitor listening = context.monitor;
    listening.on_warning = [&](const Message& warning) {
        warnings.push_back(warning);
        context.monitor.warn(warning);
    };
    Json result = costly.work(listening);
    write_json(file, {{"result", result}, {"warnings", warnings}});
    context.report(costly.step, StepState::done, costly.detail);
    return result;
}

} // namespace verbena
