#include "models/adapter_config.h"

#include "models/config_settings.h"
#include "models/model_folder.h"
#include "models/weight_names.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

namespace verbena {
namespace {

bool is_named_by(const WeightPlan& plan, const std::string& target) {
    return ("." + module_of(plan.name)).ends_with("." + target);
}

Error unknown_target(const std::string& target, std::span<const WeightPlan> projections) {
    std::set<std::string> known;
    for (const WeightPlan& plan : projections) {
        const std::string module = module_of(plan.name);
        known.insert(module.substr(module.rfind('.') + 1));
    }
    return Error(phrase("The model has no projection \"%1\" for LoRA to adapt; it has %2."), target,
                 fmt::to_string(fmt::join(known, ", ")));
}

AdapterConfig adapter_from(ConfigSettings settings) {
    settings.assume({{"r", 8}, {"lora_alpha", 8}, {"lora_dropout", 0}});
    settings.require("peft_type", "LORA");
    settings.require("alpha_pattern", Json::object());
    settings.require("rank_pattern", Json::object());
    settings.require("use_dora", false);
    // These two change what the pairs compute, and leave no trace in the weights' names.
    settings.require("alora_invocation_tokens", Json::array());
    settings.require("layer_replication", Json::array());
    // Other ways to start, such as PiSSA, also change the base model.
    if (const Json start = settings.get("init_lora_weights", Json(true));
        start.is_string() && start != "gaussian" && start != "eva" && start != "orthogonal") {
        throw settings.unsupported("init_lora_weights");
    }
    return {.base_model = settings.get(adapter_base_key, std::string()),
            .rank = settings.integer("r"),
            .alpha = settings.get<double>("lora_alpha"),
            .dropout = settings.fraction("lora_dropout"),
            .is_rank_stabilised = settings.get("use_rslora", false)};
}

} // namespace

double AdapterConfig::scale() const {
    return alpha / (is_rank_stabilised ? std::sqrt(rank) : static_cast<double>(rank));
}

AdapterConfig read_adapter_config(const fs::path& folder) {
    try {
        return adapter_from(ConfigSettings(folder / adapter_config_name, folder.string()));
    } catch (const Json::exception& exception) {
        throw Error(phrase("%1 is not an adapter's configuration: %2."), folder / adapter_config_name,
                    reason_of(exception));
    }
}

void write_adapter_config(const fs::path& folder, const AdapterConfig& config, bool has_own_head) {
    write_json(folder / adapter_config_name,
               {{"peft_type", "LORA"},
                {"task_type", "SEQ_2_SEQ_LM"},
                {adapter_base_key, config.base_model},
                {"r", config.rank},
                {"lora_alpha", config.alpha},
                {"lora_dropout", config.dropout},
                {"target_modules", config.targets},
                {"use_rslora", config.is_rank_stabilised},
                {"modules_to_save", has_own_head ? Json::array({module_of(head_name)}) : Json()},
                {"inference_mode", true}});
}

std::vector<WeightPlan> adapted_projections(const ModelConfig& model, std::span<const std::string> targets) {
    std::vector<WeightPlan> plans = plan_weights(model);
    std::erase_if(plans, [](const WeightPlan& plan) { return !plan.is_projection; });
    for (const std::string& target : targets) {
        if (std::ranges::none_of(plans, [&target](const WeightPlan& plan) { return is_named_by(plan, target); })) {
            throw unknown_target(target, plans);
        }
    }
    std::erase_if(plans, [targets](const WeightPlan& plan) {
        return std::ranges::none_of(targets, [&plan](const std::string& target) { return is_named_by(plan, target); });
    });
    return plans;
}

std::int64_t count_lora_parameters(const ModelConfig& model, std::int64_t rank, std::span<const std::string> targets) {
    std::int64_t count = 0;
    for (const WeightPlan& plan : adapted_projections(model, targets)) {
        count += rank * (plan.shape.front() + plan.shape.back());
    }
    return count;
}

} // namespace verbena
