#include "lessons/instructions.h"

#include "base/number_parsing.h"
#include "editing/entry_edits.h"
#include "lessons/lesson_words.h"
#include "text/language_title.h"

#include <algorithm>

namespace verbena {
namespace {

constexpr std::size_t most_own_triples = 20;

/// A decimal comma will do.
template <typename Number>
Number number_for(const LessonInstruction& instruction, Number least, Number most) {
    const auto number = parse_number<Number>(replace_all(instruction.argument, ",", "."));
    if (number && *number >= least && *number <= most) {
        return *number;
    }
    throw Error(std::integral<Number> ? phrase("@%1 takes a whole number from %2 to %3.")
                                      : phrase("@%1 takes a number from %2 to %3."),
                name_of(instruction.verb), fmt::to_string(least), fmt::to_string(most));
}

bool takes_back(const LessonInstruction& instruction) {
    return to_lower(instruction.argument) == "none";
}

void add_own_triple(const std::string& text, LessonScene& scene) {
    const std::optional<Triple> triple = parse_triple(text);
    if (!triple) {
        throw Error(phrase("a triple has three parts; write it as subject | predicate | object."));
    }
    if (scene.triples.size() == most_own_triples) {
        throw Error(phrase("a step has at most %1 triples."), most_own_triples);
    }
    scene.triples.push_back(clean_triple(*triple));
}

std::string sample_language_named(const std::string& name, const Corpus& sample) {
    std::set<std::string> languages;
    for (const Entry& entry : sample) {
        std::ranges::transform(entry.texts, std::inserter(languages, languages.end()), &Text::language);
    }
    std::string language = canonical_language(name);
    if (!languages.contains(language)) {
        refuse_lesson_word(name, languages);
    }
    return language;
}

/// Those that need a dictionary are left out, since the sample has none.
void choose_built_in_prompt(const std::string& name, LessonScene& scene) {
    std::vector<std::string> names = built_in_prompt_names();
    std::erase_if(names, [](const std::string& known) { return built_in_prompt(known)->needs_dictionary(); });
    if (std::ranges::count(names, to_lower(name)) == 0) {
        refuse_lesson_word(name, names);
    }
    scene.prompt = to_lower(name);
    scene.own_template.clear();
}

void set_own_template(const std::string& text, LessonScene& scene) {
    if (const std::vector<TemplateProblem> problems = check_template(text); !problems.empty()) {
        throw Error(problems.front().message);
    }
    if (text.empty() || PromptTemplate(text, {}).needs_dictionary()) {
        throw Error(phrase("@template takes a template that needs no dictionary, on the same line."));
    }
    scene.own_template = text;
}

void choose_model(const LessonInstruction& instruction, LessonScene& scene) {
    LessonModel model{.language = scene.language};
    if (!instruction.argument.empty()) {
        model.steps = number_for<std::int64_t>(instruction, 10, 3000);
    }
    scene.awaits_model = instruction.verb == LessonVerb::model;
    if (std::exchange(scene.model, model) != model || !scene.awaits_model) {
        scene.generated.clear();
    }
}

void add_generated(const LessonInstruction& instruction, LessonScene& scene) {
    if (takes_back(instruction)) {
        scene.generated.clear();
        return;
    }
    const auto strategy = lesson_word<SplitStrategy>(instruction.argument.empty() ? "whole" : instruction.argument);
    const bool has_limit = strategy == SplitStrategy::subject || strategy == SplitStrategy::automatic;
    std::erase_if(scene.generated, [strategy](const SplitSettings& split) { return split.strategy == strategy; });
    scene.generated.push_back(
        {.strategy = strategy, .max_triples = has_limit ? scene.split.max_triples : std::nullopt});
    await_model(scene);
}

MetricKind offline_metric_named(const std::string& name) {
    const std::optional<MetricKind> metric = enum_named<MetricKind>(to_lower(name));
    if (!metric || is_bertscore(*metric)) {
        refuse_lesson_word(name,
                           std::span(enum_names<MetricKind>).first(static_cast<std::size_t>(MetricKind::bertscore)));
    }
    return *metric;
}

void add_damage(const LessonInstruction& instruction, std::set<TextDamage>& kinds) {
    if (takes_back(instruction)) {
        kinds.clear();
    } else {
        kinds.insert(lesson_word<TextDamage>(instruction.argument));
    }
}

bool switches_on(const LessonInstruction& instruction) {
    if (!instruction.argument.empty() && !takes_back(instruction)) {
        throw Error(phrase("@%1 stands alone, and \"@%1 none\" takes it back."), name_of(instruction.verb));
    }
    return instruction.argument.empty();
}

} // namespace

LessonInstruction parse_instruction(std::string_view text) {
    const auto [word, rest] = cut_first_word(text);
    return {.verb = lesson_word<LessonVerb>(word), .argument = clean_text(rest)};
}

void follow_instruction(const LessonInstruction& instruction, LessonScene& scene, const Corpus& sample) {
    const std::string& argument = instruction.argument;
    switch (instruction.verb) {
    case LessonVerb::show:
        scene.view = lesson_word<LessonView>(argument);
        break;
    case LessonVerb::list:
        scene.lists_entries = switches_on(instruction);
        break;
    case LessonVerb::entry:
        scene.position = number_for<std::size_t>(instruction, 1, sample.size()) - 1;
        scene.triples.clear();
        break;
    case LessonVerb::triple:
        add_own_triple(argument, scene);
        break;
    case LessonVerb::language:
        scene.language = sample_language_named(argument, sample);
        break;
    case LessonVerb::prompt:
        choose_built_in_prompt(argument, scene);
        break;
    case LessonVerb::own_template:
        set_own_template(argument, scene);
        break;
    case LessonVerb::split:
        scene.split.strategy = lesson_word<SplitStrategy>(argument);
        break;
    case LessonVerb::limit:
        scene.split.max_triples =
            takes_back(instruction) ? std::nullopt : std::optional(number_for<std::size_t>(instruction, 1, 7));
        break;
    case LessonVerb::train:
    case LessonVerb::model:
        choose_model(instruction, scene);
        break;
    case LessonVerb::beams:
        scene.beams = number_for<std::int64_t>(instruction, 1, 8);
        break;
    case LessonVerb::penalty:
        scene.repetition_penalty = number_for(instruction, 1.0, 3.0);
        break;
    case LessonVerb::generate:
        add_generated(instruction, scene);
        break;
    case LessonVerb::fake:
        add_damage(instruction, scene.fakes);
        break;
    case LessonVerb::output:
        scene.output = argument;
        break;
    case LessonVerb::metric:
        scene.metric = offline_metric_named(argument);
        break;
    case LessonVerb::damage:
        add_damage(instruction, scene.damage);
        break;
    case LessonVerb::threshold:
        scene.filter.threshold = scene.filter.lone_threshold = number_for(instruction, 0.0, 1.0);
        break;
    case LessonVerb::min_coverage:
        scene.filter.min_coverage = number_for(instruction, 0.0, 1.0);
        break;
    case LessonVerb::reject:
        scene.rejects = switches_on(instruction);
        break;
    }
}

void check_scene(const LessonScene& scene, const Corpus& sample) {
    if (!has_references(sample.at(scene.position), scene.language)) {
        throw Error(phrase("in this step, entry %1 has no text in %2; choose another with @entry."), scene.position + 1,
                    language_title(scene.language));
    }
}

void await_model(LessonScene& scene) {
    scene.model = scene.model.value_or(LessonModel{.language = scene.language});
    scene.awaits_model = true;
}

} // namespace verbena
