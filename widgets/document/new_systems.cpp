#include "document/new_systems.h"

#include "actions/modelling/command_lines.h"
#include "actions/modelling/models.h"
#include "actions/recipes/generate_recipe.h"
#include "corpus/selection.h"
#include "editing/system_edits.h"

#include <algorithm>
#include <utility>

namespace verbena {
namespace {

SplitSettings split_for(SplitStrategy strategy, const GenerationSetting& setting) {
    return {.strategy = strategy, .max_triples = strategy == SplitStrategy::whole ? std::nullopt : setting.max_triples};
}

/// Adds to `finished` after each pass, so that what is there survives a later pass that is cancelled or fails.
void generate_each(const GenerationOrder& order, const GenerationSetting& setting, std::vector<System>& finished,
                   const Monitor& monitor) {
    GenerateRequest request = request_for(order, setting);
    for (const SplitStrategy strategy : order.strategies) {
        request.split = split_for(strategy, setting);
        finished.push_back(
            to_system(system_name(request), std::get<Corpus>(request.inputs), generate_as_trained(request, monitor)));
    }
}

/// Stores the systems, if there are any, and turns to their language.
bool keep_generated(Document& document, std::vector<System> systems) {
    if (systems.empty()) {
        return false;
    }
    const std::string language = systems.front().language;
    if (!add_systems(document, Message(phrase("Generate texts")), std::move(systems))) {
        return false;
    }
    document.set_language(language);
    return true;
}

} // namespace

GenerationSetting generation_setting_of(const Document& document) {
    return {.corpus = document.shared_corpus(),
            .language = document.language(),
            .prompt_name = document.prompt_name(),
            .prompts = document.project().prompts(),
            .dictionaries = document.project().writings(ItemKind::dictionary),
            .max_triples = document.split().max_triples,
            .facts = document.snapshot().facts};
}

GenerateRequest request_for(const GenerationOrder& order, const GenerationSetting& setting) {
    GenerateRequest request{.model = order.model,
                            .inputs = order.subset ? entries_in(*setting.corpus, *order.subset) : *setting.corpus,
                            .dictionaries = {.stored = setting.dictionaries},
                            .facts = setting.facts,
                            .beams = order.beams,
                            .repetition_penalty = order.repetition_penalty};
    if (order.model == rules_model) {
        request.language = setting.language;
        return request;
    }
    const std::optional<FoundModel> model = find_local_model(order.model, ModelFiles::all);
    if (!model || !model->training || model->training->language.empty()) {
        request.language = setting.language;
        request.prompt = find_prompt(setting.prompt_name, setting.prompts);
    }
    return request;
}

std::vector<std::string> commands_for(const GenerationOrder& order, GenerationSetting setting,
                                      const fs::path& project) {
    // A command names its entries, so they need not be copied.
    setting.corpus = std::make_shared<const Corpus>();
    GenerateRequest request = request_for(order, setting);
    std::vector<std::string> commands;
    commands.reserve(order.strategies.size());
    for (const SplitStrategy strategy : order.strategies) {
        request.split = split_for(strategy, setting);
        commands.push_back(
            generate_command_line(request, project, order.subset, std::string(name_of(strategy)) + ".txt"));
    }
    return commands;
}

std::optional<Subset> subset_to_judge_on(const Corpus& corpus) {
    for (const Subset subset : {Subset::test, Subset::dev}) {
        if (std::ranges::find(corpus, subset, &Entry::subset) != corpus.end()) {
            return subset;
        }
    }
    return std::nullopt;
}

Task* generate_systems(Document& document, const GenerationOrder& order, std::function<void()> done) {
    document.finish_edits();
    const auto has_warned = std::make_shared<bool>(false);
    const auto finished = std::make_shared<std::vector<System>>();
    const auto work = [order, setting = generation_setting_of(document), finished](const Monitor& monitor) {
        generate_each(order, setting, *finished, monitor);
        return std::shared_ptr(finished);
    };
    const auto store = [&document, has_warned, done = std::move(done)](const auto& systems) {
        if (!keep_generated(document, std::exchange(*systems, {}))) {
            return;
        }
        // Good news would cover the warning.
        if (!*has_warned) {
            Q_EMIT document.announced(QObject::tr("The generated texts are on the Compare page."), Severity::news);
        }
        if (done) {
            done();
        }
    };
    Task* task = document.tasks().start(QObject::tr("Generating texts"), &document, work, store);
    QObject::connect(task, &Task::warned, task, [has_warned] { *has_warned = true; });
    QObject::connect(task, &Task::ended, &document, [&document, task, finished] {
        if (keep_generated(document, std::move(*finished)) && task->is_cancelled()) {
            Q_EMIT document.announced(QObject::tr("The texts that were finished are on the Compare page."),
                                      Severity::news);
        }
    });
    return task;
}

bool add_systems(Document& document, const Message& title, std::vector<System> systems) {
    return document.apply(add_systems(document.project(), title, std::move(systems)));
}

} // namespace verbena
