#include "actions/lessons/lesson_stage.h"

#include "actions/corpora/projects.h"
#include "actions/lessons/classroom.h"
#include "actions/modelling/generate.h"
#include "actions/modelling/models.h"
#include "actions/translating/filter_corpus.h"
#include "checking/checker.h"
#include "corpus/selection.h"
#include "editing/entry_edits.h"
#include "lessons/damage.h"

#include <algorithm>
#include <ranges>

namespace verbena {
namespace {

constexpr auto own_template_name = "lesson";

void set_corpus(LessonStage& stage, const Monitor& monitor) {
    const LessonScene& scene = stage.scene;
    const auto corpus = std::make_shared<Corpus>(*stage.sample);
    if (!scene.triples.empty()) {
        edit_triples(corpus->at(scene.position), scene.triples);
    }
    for (const TextDamage damage : scene.damage) {
        damage_training_texts(*corpus, scene.language, damage);
    }
    stage.corpus = corpus;
    if (scene.rejects) {
        reject_dropped(*corpus, stage.measure_texts(monitor), scene.filter);
    }
}

std::shared_ptr<const System> generate_test_set(GenerateRequest request, const LessonStage& stage,
                                                const Monitor& monitor) {
    const Corpus entries = entries_with_texts(entries_in(*stage.corpus, Subset::test), request.language.value());
    request.inputs = entries;
    request.facts = stage.facts();
    return std::make_shared<const System>(to_system(system_name(request), entries, generate(request, monitor)));
}

bool has_same_outputs(const LessonStage& earlier, const LessonStage& stage, const SplitSettings& split) {
    const auto inputs = [](const LessonScene& scene) {
        const std::size_t edited = scene.triples.empty() ? 0 : scene.position;
        return std::tuple(scene.model, scene.beams, scene.repetition_penalty, scene.triples, edited);
    };
    return inputs(earlier.scene) == inputs(stage.scene) && std::ranges::count(earlier.scene.generated, split) > 0;
}

void add_stage_systems(LessonStage& stage, const LessonStage* earlier, const Monitor& monitor) {
    const LessonScene& scene = stage.scene;
    stage.systems[RuleBasedSystem()] =
        generate_test_set({.model = std::string(rules_model), .language = scene.language}, stage, monitor);
    for (const TextDamage damage : scene.fakes) {
        stage.systems[damage] = std::make_shared<const System>(fake_system(*stage.sample, scene.language, damage));
    }
    for (const SplitSettings& split : scene.generated) {
        const GenerateRequest request{.model = stage.run->path(),
                                      .language = scene.model->language,
                                      .split = split,
                                      .beams = scene.beams,
                                      .repetition_penalty = scene.repetition_penalty};
        stage.systems[split.strategy] = earlier != nullptr && has_same_outputs(*earlier, stage, split)
                                            ? earlier->systems.at(split.strategy)
                                            : generate_test_set(request, stage, monitor);
    }
}

void restore_entries(const Project& project, const Corpus& wanted, std::vector<Change>& changes) {
    for (const Entry& entry : project.corpus()) {
        if (std::ranges::find(wanted, entry.id, &Entry::id) == wanted.end()) {
            changes.emplace_back(RemoveEntry{entry.id});
        }
    }
    // From the end, so that an entry which comes back finds the one that it goes before.
    std::optional<EntryId> next;
    for (const Entry& entry : std::views::reverse(wanted)) {
        const std::optional<std::size_t> position = project.position_of(entry.id);
        if (!position || project.corpus()[*position] != entry) {
            changes.emplace_back(PutEntry{.entry = entry, .before = next});
        }
        next = entry.id;
    }
}

void restore_systems(const Project& project, const LessonStage& stage, std::vector<Change>& changes) {
    for (const auto& system : project.systems()) {
        const auto replaces_it = [&system](const auto& wanted) {
            return wanted.second->name == system->name && wanted.second->language == system->language;
        };
        if (std::ranges::none_of(stage.systems, replaces_it)) {
            changes.emplace_back(RemoveSystem{.name = system->name, .language = system->language});
        }
    }
    for (const auto& [author, system] : stage.systems) {
        changes.emplace_back(PutSystem{*system});
    }
}

/// These are the kinds that a step's pages or values depend on.
void restore_writings(const Project& project, const LessonScene& scene, std::vector<Change>& changes) {
    const bool has_template = !scene.own_template.empty();
    for (const ItemKind kind : {ItemKind::prompt, ItemKind::facts, ItemKind::glossary}) {
        for (const auto& [name, text] : project.writings(kind)) {
            if (!has_template || kind != ItemKind::prompt || name != own_template_name) {
                changes.emplace_back(PutWriting{.kind = kind, .name = name});
            }
        }
    }
    if (has_template) {
        changes.emplace_back(PutWriting{.name = own_template_name, .text = scene.own_template});
    }
}

} // namespace

NamedPrompt LessonStage::prompt() const {
    if (scene.own_template.empty()) {
        return {.name = scene.prompt, .prompt = built_in_prompt(scene.prompt).value()};
    }
    return {.name = own_template_name, .prompt = PromptTemplate(scene.own_template, own_template_name)};
}

CheckerSource LessonStage::facts() const {
    return {.corpus = corpus};
}

LengthSurvey LessonStage::measure_texts(const Monitor& monitor) const {
    LengthSurvey survey = measure_lengths(*corpus, scene.language, {}, scene.filter.unit, monitor);
    if (scene.filter.min_coverage > 0) {
        measure_coverage(survey, *corpus, checker_for(facts(), scene.language, monitor), monitor);
    }
    return survey;
}

LessonStage set_stage(const LessonScene& scene, const LessonStage* earlier, const Monitor& monitor) {
    LessonStage stage{.scene = scene,
                      .sample = earlier != nullptr ? earlier->sample : std::make_shared<const Corpus>(sample_corpus())};
    set_corpus(stage, monitor);
    if (scene.model) {
        stage.run = start_lesson_model(*scene.model, monitor);
    }
    if (scene.awaits_model) {
        stage.training = wait_for_lesson_model(*stage.run, monitor);
    }
    add_stage_systems(stage, earlier, monitor);
    return stage;
}

ChangeSet changes_for_stage(const Project& classroom, const LessonStage& stage) {
    if (!is_classroom(classroom)) {
        throw Error(phrase("A lesson changes only its own copy of the sample, and not %1."), classroom.folder());
    }
    ChangeSet change_set{.title = Message(phrase("Prepare the lesson's step"))};
    restore_entries(classroom, *stage.corpus, change_set.changes);
    restore_systems(classroom, stage, change_set.changes);
    restore_writings(classroom, stage.scene, change_set.changes);
    return change_set;
}

} // namespace verbena
