#include "actions/modelling/train.h"

#include "actions/corpora/inputs.h"
#include "actions/modelling/defaults.h"
#include "actions/modelling/model_language.h"
#include "actions/modelling/models.h"
#include "actions/modelling/origin.h"
#include "actions/modelling/sources.h"
#include "editing/stale_texts.h"
#include "models/model_config.h"
#include "queue/enlisting.h"
#include "queue/queue.h"
#include "recipes/ranges.h"
#include "text/language_title.h"

#include <algorithm>

namespace verbena {
namespace {

TrainingSettings choose_training(const TrainRequest& request, const TrainingSettings& defaults) {
    TrainingSettings settings = request.settings;
    settings.learning_rate = request.learning_rate.value_or(defaults.learning_rate);
    const bool has_length = request.length.epochs || request.length.steps || request.length.minutes;
    settings.length = has_length ? request.length : defaults.length;
    return settings;
}

bool lies_within(const fs::path& inner, const fs::path& outer) {
    std::error_code missing;
    const fs::path relative = fs::canonical(inner, missing).lexically_relative(fs::canonical(outer));
    return !missing && *relative.begin() != "..";
}

void clear_run(const fs::path& folder) {
    std::error_code failure;
    for (const fs::directory_entry& child : fs::directory_iterator(folder)) {
        fs::remove_all(child.path(), failure);
        if (failure) {
            throw Error(phrase("Cannot remove %1: %2."), child.path(), failure.message());
        }
    }
}

void add_prefix(TrainingPlan& plan, const std::string& prefix) {
    if (plan.pairs.is_ready_made || !plan.pairs.prompt) {
        return;
    }
    // A template may bring the prefix itself, but the samples of the translation task come from no template.
    const bool is_in_template = plan.job.prompt_text.starts_with(prefix);
    remember_prompt(plan.job, with_prefix(*plan.pairs.prompt, prefix));
    for (std::vector<Sample>* samples : {&plan.pairs.train, &plan.pairs.dev}) {
        for (Sample& sample : *samples) {
            if (!is_in_template || !sample.source.starts_with(prefix)) {
                sample.source.insert(0, prefix);
            }
        }
    }
}

void adopt_scratch(TrainingPlan& plan, const TrainRequest& request) {
    add_prefix(plan, request.prefix.value_or(""));
    if (plan.job.training.lora) {
        plan.job.training.lora.reset();
        plan.pairs.notices.emplace_back(
            phrase("The model \"%1\" knows nothing that LoRA could adapt, so all of its weights are trained."),
            scratch_model);
    }
}

void adopt_pretrained(TrainingPlan& plan, const TrainRequest& request, const Monitor& monitor) {
    const FoundModel model = find_model(request.model, ModelFiles::tokenizer_and_config, monitor);
    const ModelConfig config = read_model_config(model.folder, request.model);
    if (config.family != Family::t5) {
        throw Error(
            phrase("%1 is of the kind \"%2\", which Verbena runs but does not train; train a T5, mT5 or FRED-T5."),
            request.model, config.model_type);
    }
    const auto defaults = request.settings.lora ? lora_defaults : pretrained_defaults;
    plan.job.training = choose_training(request, defaults(count_parameters(config)));
    plan.job.model_folder = model.folder;
    plan.job.adapter_folder = model.adapter;

    const ModelVocabulary vocabulary{.model = request.model, .tokenizer = load_tokenizer(model.tokenizer_folder)};
    add_prefix(plan, request.prefix.value_or(usual_prefix(*vocabulary.tokenizer, model.training)));
    std::ranges::move(check_can_learn(vocabulary, plan.pairs.language, plan.pairs.train, plan.job.training),
                      std::back_inserter(plan.pairs.notices));
}

} // namespace

TrainingCorpus divide_for_training(std::span<const Entry> corpus, std::string language, NamedPrompt prompt) {
    RecipeData divided = divide_entries({corpus.begin(), corpus.end()});
    return {.train = std::move(divided.train),
            .dev = std::move(divided.dev),
            .language = std::move(language),
            .prompt = std::move(prompt)};
}

TrainingPairs to_pairs(const TrainingCorpus& corpus) {
    check_has_texts(corpus.train, corpus.language, Message(phrase("The training set")));
    TrainingPairs pairs{.train = make_samples(corpus.train, corpus.prompt.prompt, corpus.language),
                        .dev = make_samples(corpus.dev, corpus.prompt.prompt, corpus.language),
                        .language = corpus.language,
                        .prompt = corpus.prompt};
    const std::size_t stale =
        count_stale_references(corpus.train, corpus.language) + count_stale_references(corpus.dev, corpus.language);
    if (stale > 0 && pairs.train.empty()) {
        throw Error(phrase("There are no texts to train on: %1"), stale_texts_notice(stale));
    }
    if (stale > 0) {
        pairs.notices.push_back(stale_texts_notice(stale));
    }
    if (std::optional<Message> notice = untranslated_notice(corpus.train, corpus.prompt.prompt, corpus.language)) {
        pairs.notices.push_back(std::move(*notice));
    }
    if (pairs.dev.empty() && !corpus.dev.empty()) {
        pairs.notices.emplace_back(phrase("The dev set has no texts in %1 to choose the checkpoint by."),
                                   language_title(corpus.language));
    }
    return pairs;
}

TrainingPlan plan_training(const TrainRequest& request, const Monitor& monitor) {
    const auto* corpus = std::get_if<TrainingCorpus>(&request.data);
    TrainingPlan plan{.job = {.model_name = request.model,
                              .training = choose_training(request, scratch_defaults()),
                              .hardware = request.hardware,
                              .embedder = request.embedder,
                              .decoding = request.decoding},
                      .pairs = corpus != nullptr ? to_pairs(*corpus) : std::get<TrainingPairs>(request.data)};
    check_settings(plan.job.training);
    check_settings(plan.job.decoding);
    check_placement(plan.job.hardware.placement);
    if (plan.pairs.train.empty()) {
        throw Error(phrase("There are no texts to train on."));
    }
    if (plan.pairs.dev.empty() && (request.settings.best_by || request.settings.patience)) {
        plan.pairs.notices.emplace_back(phrase("Without dev texts no checkpoint can be judged, so the last is kept."));
    }
    plan.job.language = plan.pairs.language;
    if (plan.pairs.prompt) {
        remember_prompt(plan.job, *plan.pairs.prompt);
    }
    if (request.model == scratch_model) {
        adopt_scratch(plan, request);
    } else {
        adopt_pretrained(plan, request, monitor);
    }
    return plan;
}

bool check_run_destination(const fs::path& out, Overwrite overwrite, const std::string& model) {
    if (overwrite == Overwrite::refuse || !RunFolder::exists_at(out)) {
        RunFolder::check_vacant(out);
        return false;
    }
    if (is_at_work(RunFolder(out))) {
        throw Error(phrase("%1 is still running; stop it, or choose another folder."), out);
    }
    if (model != scratch_model && lies_within(model, out)) {
        throw Error(phrase("%1 holds the model that training starts from; choose another folder."), out);
    }
    return true;
}

RunFolder launch_training(TrainingPlan plan, const fs::path& out, Overwrite overwrite, const Monitor& monitor) {
    require_runtime_for(entry_for(plan.job.hardware.placement));
    // Missing or damaged weights show here, while nothing has been written.
    plan.job = with_weights_fetched(std::move(plan.job), monitor);
    plan.job.data_hash = data_hash(plan.pairs);
    plan.job.model_revision = model_revision(plan.job);
    for (const Message& notice : plan.pairs.notices) {
        monitor.warn(notice);
    }
    monitor.throw_if_stopped();

    // A download may have taken minutes, so an earlier look at the folder no longer counts.
    if (check_run_destination(out, overwrite, plan.job.model_name)) {
        clear_run(out);
    }
    const auto write_inputs = [&plan](const RunFolder& run) {
        write_samples(run.training_samples(), plan.pairs.train);
        if (!plan.pairs.dev.empty()) {
            write_samples(run.dev_samples(), plan.pairs.dev);
        }
        for (const auto& [name, content] : plan.files) {
            write_file(run.path() / name, content);
        }
    };
    return submit_run({.folder = out, .job = plan.job, .prepare = write_inputs, .notices = plan.pairs.notices});
}

RunFolder start_training(const TrainRequest& request, const Monitor& monitor) {
    check_run_destination(request.out, request.overwrite, request.model);
    return launch_training(plan_training(request, monitor), request.out, request.overwrite, monitor);
}

} // namespace verbena
