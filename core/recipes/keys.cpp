#include "recipes/keys.h"

#include "recipes/key_fields.h"

namespace verbena {
namespace {

using Keys = std::vector<RecipeKey>;

// NOLINTBEGIN(modernize-use-designated-initializers): these are the rows of a table.

Keys general_keys() {
    return {
        {"title", "", phrase("Title"), phrase("What lists and tables call the recipe."), field_at(&Recipe::title)},
        {"description", "", phrase("Description"), phrase("What the recipe does, in a line."),
         field_at(&Recipe::description)},
        {"model", "--model", phrase("Model"),
         phrase("A hub name, a model or run folder, or \"tiny\" to start from nothing."), field_at(&Recipe::model)},
        {"language", "", phrase("Language"), phrase("The language to write where none is named."),
         field_at(&Recipe::language)},
        {"prompt.name", "--prompt", phrase("Prompt"),
         phrase("A built-in prompt, one of the project's, or a template file."),
         field_at(&Recipe::prompt, &PromptChoice::name)},
        {"prompt.prefix", "--prefix", phrase("Prefix"),
         phrase("Goes before every prompt. By default it is <LM> for a model that has that token."),
         field_at(&Recipe::prompt, &PromptChoice::prefix)},
        {"prompt.dictionaries", "", phrase("Dictionaries"),
         phrase("Files that translate predicates and categories, beside the project's dictionary."),
         field_at(&Recipe::prompt, &PromptChoice::dictionaries)},
    };
}

Keys data_keys() {
    const auto translation = [](auto member) { return field_at(&Recipe::translation, member); };
    const auto filter = [](auto member) { return field_at(&Recipe::filter, member); };
    return {
        {"data.layers", "--layer", phrase("Layers"),
         phrase("The layers of texts to train on. By default, the original texts."),
         field_at(&Recipe::layers, &LayerChoice::layers)},
        {"data.corrections", "--corrections", phrase("Use corrections"),
         phrase("A correction replaces the text that it corrects."),
         field_at(&Recipe::layers, &LayerChoice::applies_corrections)},
        {"data.keep_rejected", "--keep-rejected", phrase("Use rejected texts"),
         phrase("Also train on texts that were rejected."), field_at(&Recipe::layers, &LayerChoice::keeps_rejected)},

        {"translate.model", "--translator", phrase("Translation model"),
         phrase("NLLB, M2M-100 or a T5 that was trained to translate. It also fills in a prompt's dictionary."),
         translation(&TranslationChoice::model)},
        {"translate.texts", "", phrase("Translate the texts"),
         phrase("Train on new translations of the English texts, made one sentence at a time."),
         translation(&TranslationChoice::texts)},
        {"translate.done", "--retranslated", phrase("Already translated"),
         phrase("The training texts are such translations already, so none are made."),
         translation(&TranslationChoice::is_done)},
        {"translate.except", "", phrase("Except in"), phrase("Languages whose training texts stay as they are."),
         translation(&TranslationChoice::except)},
        {"translate.outputs", "", phrase("Translate the outputs"),
         phrase("The model writes English, which is then translated."), translation(&TranslationChoice::outputs)},

        {"filter.enabled", "--filter", phrase("Filter"),
         phrase("Leave out translations that are far shorter than their English source, or lack facts."),
         switch_at(&Recipe::filter)},
        {"filter.threshold", "", phrase("Threshold"),
         phrase("A text is dropped if its length ratio is under this share of its entry's highest."),
         filter(&FilterSettings::threshold)},
        {"filter.lone_threshold", "", phrase("Threshold for lone texts"),
         phrase("An entry's only text is dropped under this share of the corpus's typical ratio; 0 keeps them all."),
         filter(&FilterSettings::lone_threshold)},
        {"filter.unit", "", phrase("Unit"), phrase("What lengths are counted in."), filter(&FilterSettings::unit)},
        {"filter.min_words", "", phrase("Fewest words"), phrase("Shorter texts are dropped."),
         filter(&FilterSettings::min_words)},
        {"filter.min_coverage", "", phrase("Least coverage"),
         phrase("A text is dropped if it says under this share of its facts; 0 checks none."),
         filter(&FilterSettings::min_coverage)},

        {"mix.tasks", "--tasks", phrase("Tasks"),
         phrase("What the model learns: rdf-to-text, translation from English, rdf-to-english."),
         field_at(&Recipe::mix, &MixSettings::tasks)},
        {"mix.languages", "--with-languages", phrase("Further languages"),
         phrase("One model learns these together with the language that it is asked for."),
         field_at(&Recipe::mix, &MixSettings::languages)},
        {"mix.weights", "--weights", phrase("Weights"),
         phrase("How often the samples of a task or a language occur in an epoch, such as translation:0.5,cy:2."),
         field_at(&Recipe::mix, &MixSettings::weights)},
    };
}

Keys training_keys() {
    const auto training = [](auto member) { return field_at(&Recipe::training, member); };
    const auto length = [](auto member) { return field_at(&Recipe::length, member); };
    return {
        {"train.epochs", "--epochs", phrase("Epochs"), phrase("End after this many passes over the data."),
         length(&TrainingLength::epochs)},
        {"train.max_steps", "--max-steps", phrase("Steps"), phrase("End after this many steps."),
         length(&TrainingLength::steps)},
        {"train.max_minutes", "--max-minutes", phrase("Minutes"), phrase("End after this many minutes."),
         length(&TrainingLength::minutes)},
        {"train.batch", "--batch", phrase("Batch size"), phrase("How many texts the model learns from in one step."),
         training(&TrainingSettings::batch)},
        {"train.accumulation", "--accumulation", phrase("Accumulation"),
         phrase("The batch goes through the model in at least this many passes: the same step in less memory."),
         training(&TrainingSettings::accumulation)},
        {"train.learning_rate", "--learning-rate", phrase("Learning rate"),
         phrase("How far the model changes in one step, at most. By default it suits the model."),
         field_at(&Recipe::learning_rate)},
        {"train.schedule", "--schedule", phrase("Schedule"),
         phrase("How the learning rate falls to zero after the warm-up."), training(&TrainingSettings::decay)},
        {"train.warm_up", "--warm-up", phrase("Warm-up"),
         phrase("The share of training over which the learning rate rises."), training(&TrainingSettings::warm_up)},
        {"train.weight_decay", "--weight-decay", phrase("Weight decay"),
         phrase("How strongly each step pulls the weights towards zero."), training(&TrainingSettings::weight_decay)},
        {"train.label_smoothing", "--label-smoothing", phrase("Label smoothing"),
         phrase("The share of belief that the model is taught to keep for other words than the right one."),
         training(&TrainingSettings::label_smoothing)},
        {"train.dropout", "--dropout", phrase("Dropout"),
         phrase("The share of the model that is silenced at random in a step. By default the model's own."),
         training(&TrainingSettings::dropout)},
        {"train.gradient_checkpointing", "--gradient-checkpointing", phrase("Gradient checkpointing"),
         phrase("Compute things twice instead of keeping them: less memory, more time."),
         training(&TrainingSettings::gradient_checkpointing)},
        {"train.extend_vocabulary", "--extend-vocabulary", phrase("Extend the vocabulary"),
         phrase("The model gains pieces for the characters of the data that it lacks."),
         training(&TrainingSettings::extends_vocabulary)},
        {"train.keep_vocabulary", "--keep-vocabulary", phrase("Keep the whole vocabulary"),
         phrase("A multilingual model keeps the pieces that the data has no use for: more memory, more time."),
         opposite_of(training(&TrainingSettings::trims_vocabulary))},
        {"train.best_by", "--best-by", phrase("Best checkpoint by"),
         phrase("The dev score that chooses the checkpoint. By default, the dev loss does."),
         training(&TrainingSettings::best_by)},
        {"train.patience", "--patience", phrase("Patience"),
         phrase("End after this many checkpoints in a row that are no better than the best."),
         training(&TrainingSettings::patience)},
        {"train.seed", "--seed", phrase("Seed"),
         phrase("Decides all that is left to chance, so that a run can be repeated."),
         training(&TrainingSettings::seed)},
    };
}

Keys lora_keys() {
    const auto lora = [](auto member) { return field_at(&Recipe::training, &TrainingSettings::lora, member); };
    return {
        {"lora.enabled", "--lora", phrase("LoRA"),
         phrase("Freeze the model and train a small adapter beside it, which takes far less memory."),
         switch_at(&Recipe::training, &TrainingSettings::lora)},
        {"lora.rank", "--lora-rank", phrase("Rank"), phrase("The width of the adapter."), lora(&LoraSettings::rank)},
        {"lora.alpha", "--lora-alpha", phrase("Alpha"), phrase("The adapter is scaled by alpha over the rank."),
         lora(&LoraSettings::alpha)},
        {"lora.dropout", "--lora-dropout", phrase("Dropout"), phrase("The dropout on the adapter's input."),
         lora(&LoraSettings::dropout)},
        {"lora.targets", "--lora-targets", phrase("Targets"),
         phrase("The projections that get an adapter: q, k, v, o, wi, wi_0, wi_1 or wo."),
         lora(&LoraSettings::targets)},
        {"lora.merge", "--merge", phrase("Merge"),
         phrase("Keep a whole model, with the adapter added into its weights."), lora(&LoraSettings::merge)},
    };
}

Keys testing_keys() {
    return {
        {"generate.beams", "--beams", phrase("Beams"), phrase("How many texts the search keeps in play."),
         field_at(&Recipe::decoding, &DecodingSettings::beams)},
        {"generate.repetition_penalty", "--repetition-penalty", phrase("Repetition penalty"),
         phrase("Above 1 discourages repeated words."),
         field_at(&Recipe::decoding, &DecodingSettings::repetition_penalty)},
        {"generate.max_new_tokens", "--max-new-tokens", phrase("Longest text"),
         phrase("In tokens. By default it follows the input."),
         field_at(&Recipe::decoding, &DecodingSettings::max_new_tokens)},
        {"generate.split", "--split", phrase("Split"),
         phrase("Generate an entry whole, a subject at a time, a single triple at a time, or (auto) in parts only "
                "where its text lacks a fact."),
         field_at(&Recipe::split, &SplitSettings::strategy)},
        {"generate.max_triples", "--max-triples", phrase("Most triples"), phrase("The most triples in a part."),
         field_at(&Recipe::split, &SplitSettings::max_triples)},

        {"score.metrics", "--metrics", phrase("Metrics"), phrase("What an experiment's table shows."),
         field_at(&Recipe::scoring, &ScoringChoice::metrics)},
        {"score.profile", "--profile", phrase("Profile"), phrase("Whose conventions the scores follow."),
         field_at(&Recipe::scoring, &ScoringChoice::profile)},
        {"score.bertscore_model", "--bertscore-model", phrase("BERTScore's model"),
         phrase("The encoder that BERTScore uses. By default it suits the language."),
         field_at(&Recipe::scoring, &ScoringChoice::bertscore_model)},
    };
}

// NOLINTEND(modernize-use-designated-initializers)

Keys all_keys() {
    Keys keys;
    for (const auto group : {general_keys, data_keys, training_keys, lora_keys, testing_keys}) {
        std::ranges::move(group(), std::back_inserter(keys));
    }
    return keys;
}

} // namespace

std::span<const RecipeKey> recipe_keys() {
    static const Keys keys = all_keys();
    return keys;
}

const RecipeKey* find_recipe_key(std::string_view name) {
    const std::span<const RecipeKey> keys = recipe_keys();
    const auto found = std::ranges::find(keys, name, &RecipeKey::name);
    return found != keys.end() ? &*found : nullptr;
}

} // namespace verbena
