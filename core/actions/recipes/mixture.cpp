#include "actions/recipes/mixture.h"

#include "actions/modelling/held_out.h"
#include "actions/recipes/data_steps.h"
#include "base/usage_error.h"
#include "text/language.h"
#include "text/language_title.h"

#include <cmath>
#include <set>

namespace verbena {
namespace {

bool has_task(const Recipe& recipe, TrainingTask task) {
    return std::ranges::count(recipe.mix.tasks, task) > 0;
}

template <typename Item>
void append_to(std::vector<Item>& items, std::vector<Item> more) {
    std::ranges::move(more, std::back_inserter(items));
}

/// The file of each language brings the same English texts again.
std::vector<Sample> without_repeats(std::vector<Sample> samples) {
    std::set<std::pair<std::string, std::string>> seen;
    std::erase_if(samples,
                  [&seen](const Sample& sample) { return !seen.emplace(sample.source, sample.target).second; });
    return samples;
}

struct TranslationSamples {
    std::vector<Sample> samples;
    std::size_t guessed = 0;
};

TranslationSamples translation_samples(std::span<const Entry> entries, const std::string& language) {
    TranslationSamples made;
    for (const Entry& entry : entries) {
        const std::vector<std::optional<TextSource>> sources = sources_of(entry);
        for (std::size_t index = 0; index < sources.size(); ++index) {
            if (const Text& text = entry.texts[index]; sources[index] && is_reference_in(entry, text, language)) {
                const std::string& english = entry.texts[sources[index]->index].content;
                made.samples.push_back({.source = translation_prompt(language, english), .target = text.content});
                made.guessed += sources[index]->is_guess ? 1U : 0U;
            }
        }
    }
    return made;
}

class Mixer {
public:
    Mixer(const Recipe& recipe, const std::string& language, const RecipeData& data, const StepContext& context)
        : recipe_(&recipe),
          data_(&data),
          context_(&context),
          prompt_(find_prompt(recipe.prompt.name, data.prompts)),
          mixture_{.pairs = {.language = language}} {}

    Mixture mix() && {
        std::set<std::string> languages(recipe_->mix.languages.begin(), recipe_->mix.languages.end());
        languages.insert(mixture_.pairs.language);
        for (const std::string& language : languages) {
            context_->monitor.throw_if_stopped();
            add_language(language);
        }
        const std::string english(source_language);
        if (has_task(*recipe_, TrainingTask::rdf_to_english) && !languages.contains(english)) {
            add_part(TrainingTask::rdf_to_english, english,
                     without_repeats(to_pairs({.train = data_->train, .language = english, .prompt = prompt_}).train));
        }
        for (const MixturePart& part : mixture_.parts) {
            append_to(mixture_.pairs.train, weighted_samples(part));
        }
        mixture_.pairs.prompt = prompt_;
        return std::move(mixture_);
    }

private:
    void add_language(const std::string& language) {
        std::optional<Corpus> entries = choose_training_texts(*data_, *recipe_, language, *context_);
        if (entries) {
            check_language(*entries, language);
        }
        std::optional<NamedPrompt> prompt = complete_dictionary(prompt_, *recipe_, language, *data_, *context_);
        if (!entries || !prompt) {
            mixture_.waiting.push_back(language);
            return;
        }
        prompt_ = std::move(*prompt);
        const TrainingCorpus corpus{
            .train = std::move(*entries), .dev = data_->dev, .language = language, .prompt = prompt_};
        TrainingPairs pairs = to_pairs(corpus);
        append_to(mixture_.pairs.notices, std::move(pairs.notices));
        if (has_task(*recipe_, TrainingTask::rdf_to_text)) {
            add_part(TrainingTask::rdf_to_text, language, std::move(pairs.train));
        } else {
            pairs.dev = translation_samples(corpus.dev, language).samples;
        }
        if (has_task(*recipe_, TrainingTask::translation) && !is_in_language(language, source_language)) {
            add_translation_task(corpus.train, language);
        }
        // A metric follows the rules of one language.
        if (!recipe_->training.best_by || language == mixture_.pairs.language) {
            append_to(mixture_.pairs.dev, std::move(pairs.dev));
        }
    }

    void check_language(const Corpus& entries, const std::string& language) const {
        if (language == mixture_.pairs.language) {
            check_has_texts(entries, language, data_->train_name);
        } else if (std::ranges::none_of(entries, [&](const Entry& entry) { return has_references(entry, language); })) {
            throw Error(phrase("The recipe also trains on %1, which the training data lacks; add such texts, or name "
                               "other further languages (--with-languages)."),
                        language_title(language));
        }
    }

    void add_translation_task(const Corpus& entries, const std::string& language) {
        TranslationSamples made = translation_samples(entries, language);
        if (made.samples.empty()) {
            throw Error(phrase("The recipe also teaches translation, but the texts in %1 have no English texts beside "
                               "them; add those that were translated."),
                        language_title(language));
        }
        if (made.guessed > 0) {
            mixture_.pairs.notices.emplace_back(phrase("For %1 of %2 texts nothing says which English text was "
                                                       "translated; the best match is used."),
                                                made.guessed, made.samples.size());
        }
        add_part(TrainingTask::translation, language, std::move(made.samples));
    }

    void add_part(TrainingTask task, const std::string& language, std::vector<Sample> samples) {
        const auto weight_of = [&weights = recipe_->mix.weights](const std::string& name) {
            return weights.contains(name) ? weights.at(name) : 1;
        };
        mixture_.parts.push_back({.task = task,
                                  .language = language,
                                  .weight = weight_of(std::string(name_of(task))) * weight_of(language),
                                  .samples = std::move(samples)});
    }

    const Recipe* recipe_;
    const RecipeData* data_;
    const StepContext* context_;
    NamedPrompt prompt_;
    Mixture mixture_;
};

Mixture take_ready_pairs(const Recipe& recipe, const std::string& language, const RecipeData& data,
                         const StepContext& context) {
    if (recipe.translation.texts || recipe.filter || recipe.mix.tasks != MixSettings().tasks ||
        !recipe.mix.languages.empty()) {
        throw UsageError(phrase("Ready-made pairs cannot be translated, filtered or mixed; name a corpus."));
    }
    const NamedPrompt prompt =
        complete_dictionary(find_prompt(recipe.prompt.name, data.prompts), recipe, language, data, context)
            .value_or(find_prompt(std::string(default_prompt_name)));
    const bool names_prompt = !recipe.name.empty() || recipe.prompt.name != default_prompt_name;
    return {.parts = {{.language = language, .samples = data.train_pairs}},
            .pairs = {.train = data.train_pairs,
                      .dev = make_samples(data.dev, prompt.prompt, language),
                      .language = language,
                      .prompt = names_prompt ? std::optional(prompt) : std::nullopt,
                      .is_ready_made = true}};
}

std::size_t copies_of_first(std::size_t count, double weight) {
    return static_cast<std::size_t>(std::llround(static_cast<double>(count) * weight));
}

} // namespace

std::size_t MixturePart::weighted_size() const {
    return copies_of_first(samples.size(), weight);
}

std::string language_of_model(const Recipe& recipe, const std::string& language) {
    return recipe.translation.outputs ? std::string(source_language) : language;
}

std::vector<Sample> weighted_samples(const MixturePart& part) {
    std::vector<Sample> samples;
    samples.reserve(part.weighted_size());
    for (std::size_t index = 0; index < part.samples.size(); ++index) {
        samples.resize(copies_of_first(index + 1, part.weight), part.samples[index]);
    }
    return samples;
}

Mixture mix_samples(const Recipe& recipe, const std::string& language, const RecipeData& data,
                    const StepContext& context) {
    const std::string written = language_of_model(recipe, language);
    if (written.empty() && (data.train_pairs.empty() || !data.dev.empty())) {
        throw UsageError(phrase("Name the language of the texts to train on with --lang."));
    }
    if (data.dev_name) {
        check_has_texts(data.dev, written, *data.dev_name);
    }
    Mixture mixture = data.train_pairs.empty() ? Mixer(recipe, written, data, context).mix()
                                               : take_ready_pairs(recipe, written, data, context);
    if (!data.dev_pairs.empty()) {
        mixture.pairs.dev = data.dev_pairs;
    }
    if (std::optional<Message> notice = dev_overlap_notice(data, written)) {
        mixture.pairs.notices.push_back(std::move(*notice));
    }
    if (mixture.waiting.empty()) {
        context.report(RecipeStep::mix, StepState::done,
                       Message(plural("%1 samples to learn from, and %2 to choose the checkpoint by")
                                   .or_one("%1 sample to learn from, and %2 to choose the checkpoint by"),
                               mixture.pairs.train.size(), mixture.pairs.dev.size()));
    } else {
        context.report(RecipeStep::mix, StepState::waiting, Message(phrase("After the translation")));
    }
    return mixture;
}

} // namespace verbena
