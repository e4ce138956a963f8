#include "actions/demo.h"

#include "actions/corpora/inputs.h"
#include "actions/corpora/outputs.h"
#include "actions/corpora/projects.h"
#include "actions/modelling/generate.h"
#include "actions/modelling/models.h"
#include "actions/modelling/train.h"
#include "corpus/selection.h"
#include "recipes/ranges.h"
#include "runtime/runtime.h"

namespace verbena {
namespace {

/// Stores the texts in the project, and in `outputs/` as `file_name`.
void add_demo_system(Project& project, const GenerateRequest& request, std::string_view file_name,
                     const Monitor& monitor) {
    System system = to_system(system_name(request), std::get<Corpus>(request.inputs), generate(request, monitor));
    export_outputs(system, project.corpus(), project.folder() / "outputs" / file_name, Overwrite::refuse);
    project.apply({.title = Message(phrase("Generate texts")), .changes = {PutSystem{std::move(system)}}});
}

} // namespace

DemoResult run_demo(const DemoRequest& request, const Monitor& monitor) {
    const Corpus sample = sample_corpus();
    check_has_texts(sample, request.language, Message(phrase("The sample")));
    check_settings(TrainingSettings{.length = {.steps = request.steps}});
    require_runtime();

    const TemporaryFolder scratch;
    Project project = Project::create(request.out.value_or(scratch.path()), sample);
    const RunFolder run = start_training(
        {.model = std::string(scratch_model),
         .data = divide_for_training(sample, request.language, find_prompt(std::string(default_prompt_name))),
         .out = project.runs_folder() / scratch_model,
         .length = {.steps = request.steps},
         .hardware = {.placement = {.skips_queue = true}}},
        monitor);
    DemoResult result{.training = *wait_for_run(run, monitor).finished,
                      .entries = entries_with_texts(entries_in(sample, Subset::test), request.language)};
    monitor.throw_if_stopped();

    GenerateRequest generation{.model = run.path(), .inputs = result.entries, .language = request.language};
    add_demo_system(project, generation, "tiny.txt", monitor);
    generation.split = {.strategy = SplitStrategy::subject};
    add_demo_system(project, generation, "tiny-split.txt", monitor);
    generation.model = rules_model;
    generation.split = {};
    add_demo_system(project, generation, "rules.txt", monitor);

    Comparison comparison = line_up(project.corpus(), project.systems(), request.language);
    result.scores = score(comparison.request, monitor);
    result.outputs = std::move(comparison.request.systems);
    return result;
}

} // namespace verbena
