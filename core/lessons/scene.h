// All that a step of a lesson shows. A scene is a state and no list of deeds, so steps can be visited in any order.
#pragma once

#include "metrics/metric.h"
#include "prompts/prompt_template.h"
#include "quality/length_filter.h"

#include <set>

namespace verbena {

/// A page of the window, or one of its tabs.
enum class LessonView : std::uint8_t {
    corpus,
    statistics,
    filter,
    prompts,
    token_lengths,
    splits,
    split_figures,
    train,
    train_samples,
    compare,
    compare_facts,
    compare_texts,
    correct,
    rate,
    lessons,
    metrics,
    playground,
    beams,
    choices,
    attention,
    probes
};
template <>
inline constexpr std::array enum_names<LessonView>{
    "corpus",  "statistics",    "filter",     "prompts",       "token-lengths", "splits",    "split-figures",
    "train",   "train-samples", "compare",    "compare-facts", "compare-texts", "correct",   "rate",
    "lessons", "metrics",       "playground", "beams",         "choices",       "attention", "probes"};

constexpr bool shows_model_at_work(LessonView view) {
    return view >= LessonView::playground;
}

/// The tiny model, trained on the sample with the default prompt.
struct LessonModel {
    std::string language;
    /// Its usual number, if not set.
    std::optional<std::int64_t> steps;

    auto operator<=>(const LessonModel&) const = default;
};

/// What a bad translation or a bad system does to a text.
enum class TextDamage : std::uint8_t { sentences, numbers };
template <>
inline constexpr std::array enum_names<TextDamage>{"sentences", "numbers"};

struct LessonScene {
    LessonView view = LessonView::corpus;
    /// Without the list of entries, the chosen one has all of the page.
    bool lists_entries = false;
    /// In the sample, from 0.
    std::size_t position = 0;
    /// In place of the entry's own, unless empty.
    std::vector<Triple> triples;
    std::string language = "en";
    std::string prompt{default_prompt_name};
    /// In place of the built-in prompt, unless empty.
    std::string own_template;
    SplitSettings split{.strategy = SplitStrategy::subject};

    /// Its training is started, unless that has been done.
    std::optional<LessonModel> model;
    bool awaits_model = false;
    std::int64_t beams = 4;
    double repetition_penalty = 1;
    /// The model writes the test entries once for each. No two have the same strategy.
    std::vector<SplitSettings> generated;
    /// Each gives a system that copies the references, and damages them.
    std::set<TextDamage> fakes;
    /// The text whose scores are explained.
    std::string output;
    MetricKind metric = MetricKind::bleu;

    /// Done to the training texts in `language`.
    std::set<TextDamage> damage;
    FilterSettings filter;
    /// The texts that the filter drops are rejected.
    bool rejects = false;

    bool operator==(const LessonScene&) const = default;
};

} // namespace verbena
