#include "actions/modelling/train.h"

#include "actions/corpora/inputs.h"
#include "actions/modelling/defaults.h"
#include "actions/modelling/model_language.h"
#include "actions/modelling/models.h"
#include "actions/modelling/settings.h"
#include "editing/stale_texts.h"
#include "jobs/launcher.h"
#include "models/model_config.h"
#include "models/model_folder.h"
#include "text/language.h"

#include <algorithm>

namespace verbena {
namespace {

TrainingSettings choose_training(const TrainRequest& request, TrainingSettings settings) {
    settings.batch = request.batch.value_or(settings.batch);
    settings.learning_rate = request.learning_rate.value_or(settings.learning_rate);
    settings.dropout = request.dropout ? request.dropout : settings.dropout;
    settings.seed = request.seed;
    if (request.length.epochs || request.length.steps || request.length.minutes) {
        settings.length = request.length;
    }
    return settings;
}

bool lies_within(const fs::path& inner, const fs::path& outer) {
    std::error_code missing;
    const fs::path relative = fs::canonical(inner, missing).lexically_relative(fs::canonical(outer));
    return !missing && *relative.begin() != "..";
}

/// Whether a run that is there has to make way.
bool check_run_destination(const TrainRequest& request) {
    if (request.overwrite == Overwrite::refuse || !RunFolder::exists_at(request.out)) {
        RunFolder::check_vacant(request.out);
        return false;
    }
    RunFollower old_run{RunFolder(request.out)};
    old_run.update();
    if (is_active(old_run.status().state)) {
        throw Error(phrase("%1 is still running; stop it, or choose another folder."), request.out);
    }
    if (request.model != scratch_model && lies_within(request.model, request.out)) {
        throw Error(phrase("%1 holds the model that training starts from; choose another folder."), request.out);
    }
    return true;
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

TrainingPairs pairs_to_train_on(const TrainRequest& request, std::vector<Message>& notices) {
    const auto* corpus = std::get_if<TrainingCorpus>(&request.data);
    if (corpus == nullptr) {
        return std::get<TrainingPairs>(request.data);
    }
    check_has_texts(corpus->train, corpus->language, Message(phrase("The training set")));
    TrainingPairs pairs = to_pairs(*corpus);
    if (std::optional<Message> notice = untranslated_notice(corpus->train, corpus->prompt.prompt, corpus->language)) {
        notices.push_back(std::move(*notice));
    }
    if (pairs.dev.empty() && !corpus->dev.empty()) {
        notices.emplace_back(phrase("The dev set has no texts in %1, so the last checkpoint is kept."),
                             language_name(corpus->language));
    }
    return pairs;
}

/// Judges the model by its small files before its weights are downloaded.
void adopt_pretrained(TrainingJob& job, const TrainRequest& request, const TrainingPairs& pairs,
                      std::vector<Message>& notices, const Monitor& monitor) {
    const FoundModel small_files = find_model(request.model, ModelFiles::tokenizer_and_config, monitor);
    const ModelConfig config = read_model_config(small_files.folder, request.model);
    job.training = choose_training(request, pretrained_defaults(count_parameters(config)));
    const ModelVocabulary vocabulary{.model = request.model, .tokenizer = load_tokenizer(small_files.tokenizer_folder)};
    std::ranges::move(check_can_learn(vocabulary, pairs.language, pairs.train, job.training),
                      std::back_inserter(notices));

    const FoundModel model = find_model(request.model, ModelFiles::all, monitor);
    job.model_folder = model.folder;
    job.adapter_folder = model.adapter;
    // Missing or damaged weights show here, while nothing has been written.
    map_weights(*job.model_folder);
}

} // namespace

TrainingCorpus divide_for_training(std::span<const Entry> corpus, std::string language, NamedPrompt prompt) {
    TrainingCorpus divided{.language = std::move(language), .prompt = std::move(prompt)};
    for (const Entry& entry : corpus) {
        if (entry.subset == Subset::dev) {
            divided.dev.push_back(entry);
        } else if (entry.subset != Subset::test) {
            divided.train.push_back(entry);
        }
    }
    return divided;
}

TrainingPairs to_pairs(const TrainingCorpus& corpus) {
    return {.train = make_samples(corpus.train, corpus.prompt.prompt, corpus.language),
            .dev = make_samples(corpus.dev, corpus.prompt.prompt, corpus.language),
            .language = corpus.language,
            .prompt = corpus.prompt,
            .stale_references = count_stale_references(corpus.train, corpus.language) +
                                count_stale_references(corpus.dev, corpus.language)};
}

RunFolder start_training(const TrainRequest& request, const Monitor& monitor) {
    TrainingJob job{.model_name = request.model,
                    .training = choose_training(request, scratch_defaults()),
                    .hardware = request.hardware,
                    .decoding = request.decoding};
    check_settings(job.training);
    check_settings(job.decoding);
    check_run_destination(request);

    std::vector<Message> notices;
    const TrainingPairs pairs = pairs_to_train_on(request, notices);
    if (pairs.train.empty()) {
        throw pairs.stale_references > 0
            ? Error(phrase("There are no texts to train on: %1"), stale_texts_notice(pairs.stale_references))
            : Error(phrase("There are no texts to train on."));
    }
    if (pairs.stale_references > 0) {
        notices.push_back(stale_texts_notice(pairs.stale_references));
    }
    job.language = pairs.language;
    if (pairs.prompt) {
        remember_prompt(job, *pairs.prompt);
    }
    if (request.model != scratch_model) {
        adopt_pretrained(job, request, pairs, notices, monitor);
    }
    for (const Message& notice : notices) {
        monitor.warn(notice);
    }
    monitor.throw_if_stopped();

    // A download may have taken minutes, so the first look at the folder no longer counts.
    if (check_run_destination(request)) {
        clear_run(request.out);
    }
    const auto write_inputs = [&pairs](const RunFolder& run) {
        write_samples(run.training_samples(), pairs.train);
        if (!pairs.dev.empty()) {
            write_samples(run.dev_samples(), pairs.dev);
        }
    };
    return launch_run({.folder = request.out, .job = job, .prepare = write_inputs, .notices = notices});
}

} // namespace verbena
