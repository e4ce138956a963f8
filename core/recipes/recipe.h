// A recipe: all that makes a system, from the choice of training texts to the way that it is scored.
#pragma once

#include "jobs/job.h"
#include "prompts/prompt_template.h"
#include "quality/length_filter.h"

namespace verbena {

/// What a sample teaches. A model tells the tasks apart by their prompts.
enum class TrainingTask : std::uint8_t { rdf_to_text, translation, rdf_to_english };
template <>
inline constexpr std::array enum_names<TrainingTask>{"rdf-to-text", "translation", "rdf-to-english"};

/// By the name of a task or the tag of a language.
using MixWeights = std::map<std::string, double>;

struct MixSettings {
    std::vector<TrainingTask> tasks{TrainingTask::rdf_to_text};
    /// One model learns these, and the language that it is asked for.
    std::vector<std::string> languages;
    /// How often a sample occurs in an epoch: the weight of its task times that of its language. Each is 1 if not set.
    MixWeights weights;
};

struct PromptChoice {
    /// Of a built-in prompt or a project's, or a template file.
    std::string name{default_prompt_name};
    /// If not set, `<LM>` for a model that has that token.
    std::optional<std::string> prefix;
    std::vector<std::string> dictionaries;
};

struct TranslationChoice {
    std::optional<std::string> model;
    /// The training texts are translated anew from English.
    bool texts = false;
    /// The data's own texts are such translations already.
    bool is_done = false;
    /// Languages whose texts stay as they are.
    std::vector<std::string> except;
    /// The model writes English, which is then translated.
    bool outputs = false;
};

struct ScoringChoice {
    std::vector<MetricKind> metrics{MetricKind::bleu, MetricKind::chrf, MetricKind::ter};
    Profile profile = Profile::webnlg_2023;
    std::optional<std::string> bertscore_model;
};

/// As it is made, it trains on a corpus's texts with Verbena's defaults.
struct Recipe {
    /// Empty for that plain training.
    std::string name;
    std::string title;
    std::string description;

    std::optional<std::string> model;
    /// Where the user names none.
    std::optional<std::string> language;
    PromptChoice prompt;
    LayerChoice layers;
    TranslationChoice translation;
    std::optional<FilterSettings> filter;
    MixSettings mix;

    /// These two suit the model unless they are set, and take the place of those in `training`.
    TrainingLength length;
    std::optional<double> learning_rate;
    TrainingSettings training;

    DecodingSettings decoding;
    SplitSettings split;
    ScoringChoice scoring;
};

/// The title, or else the name.
inline const std::string& title_of(const Recipe& recipe) {
    return recipe.title.empty() ? recipe.name : recipe.title;
}

} // namespace verbena
