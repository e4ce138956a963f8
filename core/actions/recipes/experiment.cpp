#include "actions/recipes/experiment.h"

#include "actions/corpora/outputs.h"
#include "actions/modelling/models.h"
#include "actions/modelling/resume.h"
#include "actions/recipes/data_steps.h"
#include "actions/recipes/estimate_recipe.h"
#include "actions/recipes/experiment_results.h"
#include "actions/recipes/test_steps.h"
#include "base/usage_error.h"
#include "corpus/selection.h"
#include "editing/system_edits.h"
#include "jobs/file_lock.h"
#include "jobs/resuming.h"
#include "queue/attendance.h"
#include "recipes/ranges.h"
#include "text/unicode.h"

#include <fmt/format.h>

namespace verbena {
namespace {

void check_cells(std::span<const ExperimentCell> cells, const RecipeData& data) {
    if (cells.empty()) {
        throw UsageError(phrase("An experiment needs at least one recipe."));
    }
    if (data.test.empty()) {
        throw Error(phrase("There are no test entries to score on; add some (--test)."));
    }
    for (const ExperimentCell& cell : cells) {
        check_settings(cell.recipe);
        check_has_texts(data.test, cell.language, Message(phrase("The test set")));
    }
}

/// The folder is this experiment's for as long as the descriptor is open.
Descriptor claim_folder(const fs::path& folder) {
    const fs::path lock = folder / "experiment.lock";
    std::error_code missing;
    if (fs::exists(folder, missing) && !fs::exists(lock, missing) &&
        !(fs::is_directory(folder, missing) && fs::is_empty(folder, missing))) {
        throw Error(phrase("%1 already exists; an experiment needs a new or empty folder, or one of its own."), folder);
    }
    make_folder(folder);
    std::optional<Descriptor> claim = open_locked(lock);
    if (!claim) {
        throw Error(phrase("Another experiment is running in %1; wait for it, or choose another folder."), folder);
    }
    return std::move(*claim);
}

/// `CUNI-Wue: MTL + SaG` as `cuni-wue-mtl-sag`.
std::string as_file_name(std::string_view title) {
    constexpr std::size_t most_characters = 50;
    std::string words = to_utf8(to_code_points(to_lower(title)).substr(0, most_characters));
    std::ranges::replace_if(words, [](unsigned char byte) { return byte < 0x80 && std::isalnum(byte) == 0; }, ' ');
    return fmt::to_string(fmt::join(split_at_spaces(words), "-"));
}

bool has_same_texts(const System& one, const System& other) {
    const auto is_in_other = [&other](const auto& output) {
        const auto found = other.outputs.find(output.first);
        return found != other.outputs.end() && found->second.text == output.second.text;
    };
    return one.language == other.language && std::ranges::all_of(one.outputs, is_in_other);
}

/// Unless the test entries are not the project's, or it has these texts from an earlier pass.
void keep_in_project(const fs::path& folder, System system) {
    Project project = Project::open(folder);
    const auto is_foreign = [&project](const auto& output) { return !project.position_of(output.first); };
    const auto is_earlier_copy = [&system](const std::shared_ptr<const System>& other) {
        const bool has_its_name = other->name == system.name || other->name.starts_with(system.name + " (");
        return has_its_name && has_same_texts(system, *other);
    };
    if (std::ranges::none_of(system.outputs, is_foreign) && std::ranges::none_of(project.systems(), is_earlier_copy)) {
        project.apply(add_systems(project, Message(phrase("Add an experiment's texts")), {std::move(system)}));
        project.wait_for_backup();
    }
}

class ExperimentQueue {
public:
    ExperimentQueue(const ExperimentRequest& request, const RecipeData& data, std::vector<ExperimentCell> cells)
        : request_(&request), data_(&data), home_(data.project.value_or(request.out)), cells_(std::move(cells)) {}

    std::vector<ExperimentCell> run(const Monitor& monitor) && {
        for (std::size_t index = 0; index < cells_.size() && !monitor.stop.stop_requested(); ++index) {
            try_cell(index, monitor);
        }
        return std::move(cells_);
    }

private:
    void try_cell(std::size_t index, const Monitor& monitor) {
        ExperimentCell& cell = cells_[index];
        const auto tell = [this, index] {
            write_results(request_->out, cells_);
            if (request_->on_change) {
                request_->on_change(cells_, index);
            }
        };
        const auto on_step = [&](const StepReport& step) {
            cell.steps.push_back(step);
            tell();
        };
        cell.state = CellState::running;
        tell();
        try {
            run_cell(cell, {.folder = steps_folder(home_),
                            .hardware = request_->hardware,
                            .monitor = monitor,
                            .on_step = on_step});
            cell.state = CellState::done;
        } catch (const Cancelled&) {
            cell.state = CellState::waiting;
        } catch (const std::exception& exception) {
            cell.state = CellState::failed;
            cell.failure = message_of(exception);
        }
        tell();
    }

    void run_cell(ExperimentCell& cell, const StepContext& context) {
        check_before_translating({.recipe = cell.recipe, .language = cell.language, .out = home_ / "runs" / "new"},
                                 *data_, context);
        if (language_of_model(cell.recipe, cell.language) != cell.language) {
            const Translator translator = translator_of(cell.recipe, cell.language, context.hardware);
            find_model(translator.model, ModelFiles::tokenizer_and_config, context.monitor);
        }
        RecipeTraining training =
            plan_recipe_training(cell.recipe, mix_samples(cell.recipe, cell.language, *data_, context).pairs, context);
        const NamedPrompt prompt = training.plan.pairs.prompt.value();
        train(cell, std::move(training), context);

        const Corpus entries = entries_with_texts(data_->test, cell.language);
        const CheckerSource facts = checker_source_for(cell.recipe, entries, *data_);
        System system = generate_step(cell, prompt, entries, facts, context);
        if (request_->grid.seeds.size() > 1) {
            system.name += fmt::format(", seed {}", cell.recipe.training.seed);
        }
        cell.outputs = outputs_file(cell);
        export_outputs(system, entries, cell.outputs, Overwrite::replace);
        if (data_->project) {
            keep_in_project(*data_->project, system);
        }
        cell.scores = score_step(system, entries, cell.recipe.scoring, facts, context);
        cell.system = std::make_shared<const System>(std::move(system));
    }

    void train(ExperimentCell& cell, RecipeTraining training, const StepContext& context) {
        if (const auto failed = failed_trainings_.find(training.key); failed != failed_trainings_.end()) {
            throw Error(failed->second);
        }
        const std::optional<RunFollower> known = find_training(home_ / "runs", training.key);
        const fs::path place =
            unused_path(home_ / "runs", fmt::format("{}-{}", cell.recipe.name, training.plan.job.language));
        const RunFolder run = known ? known->run()
                                    : launch_training(fitted_to_machine(std::move(training.plan), place), place,
                                                      Overwrite::refuse, context.monitor);
        cell.run = run.path();
        const bool goes_on = known && can_resume(run, known->status().state);
        try {
            if (goes_on) {
                resume_training(run, context.hardware.placement, context.monitor);
            }
            const Attendance attendance(run);
            if (wait_for_run(run, context.monitor).state != RunState::finished) {
                context.monitor.throw_if_stopped();
                throw Error(phrase("The run %1 was stopped before its end."), run.name());
            }
        } catch (const Error& error) {
            failed_trainings_.emplace(training.key, error.message());
            throw;
        }
        context.report(RecipeStep::train, known && !goes_on ? StepState::reused : StepState::done,
                       Message(phrase("The run %1"), run.name()));
    }

    fs::path outputs_file(const ExperimentCell& cell) const {
        const std::string ending =
            fmt::format(".{}.seed{}.txt", as_file_name(cell.language), cell.recipe.training.seed);
        fs::path file = request_->out / outputs_folder / (as_file_name(cell.variant) + ending);
        for (int number = 2; std::ranges::count(cells_, file, &ExperimentCell::outputs) > 0; ++number) {
            file.replace_filename(fmt::format("{}-{}{}", as_file_name(cell.variant), number, ending));
        }
        return file;
    }

    const ExperimentRequest* request_;
    const RecipeData* data_;
    /// Holds `runs/` and `steps/`.
    fs::path home_;
    std::vector<ExperimentCell> cells_;
    /// By key, so that cells which share a training do not each wait for it to fail.
    std::map<std::string, Message> failed_trainings_;
};

} // namespace

std::vector<ExperimentCell> run_experiment(const ExperimentRequest& request, const RecipeData& data,
                                           const Monitor& monitor) {
    std::vector<ExperimentCell> cells = cells_of(request.grid);
    check_cells(cells, data);
    const Descriptor claim = claim_folder(request.out);
    if (const std::optional<fs::path> earlier = set_other_results_aside(request.out, cells, data)) {
        monitor.warn(
            Message(phrase("The earlier results were for other settings or data, and are now in %1."), *earlier));
    }
    return ExperimentQueue(request, data, std::move(cells)).run(monitor);
}

} // namespace verbena
