#include "actions/checking/teachers.h"
#include "actions/recipes/experiment.h"
#include "actions/splitting/split_tables.h"
#include "base/limits.h"
#include "base/usage_error.h"
#include "cli/commands.h"
#include "cli/generation_flags.h"
#include "cli/score_flags.h"
#include "reports/table_formats.h"

namespace verbena {
namespace {

struct SplitsFlags {
    CorpusSource corpus;
    std::vector<std::size_t> limits = usual_limits();
    std::optional<std::size_t> max_triples;
    std::optional<std::string> model;
    GenerationFlags generation;
    std::vector<fs::path> learn_from;
    ScoreRequest scoring;
    std::optional<std::string> changed_by;
    std::optional<std::string> out;
    Overwrite overwrite = Overwrite::refuse;
    bool as_json = false;
};

GenerateRequest generation_to_study(const SplitsFlags& flags, const Corpus& entries, const Monitor& monitor) {
    GenerateRequest request = flags.generation.request(flags.corpus, flags.scoring.hardware);
    request.model = *flags.model;
    request.inputs = entries;
    request.facts = load_with_teachers(flags.corpus, monitor).facts;
    learn_also_from(request.facts, flags.learn_from, entries, monitor);
    return request;
}

std::vector<ReportTable> tables_of_splits(const SplitsFlags& flags, Console& console) {
    const Monitor monitor = console.monitor();
    const std::optional<SplitSettings> changer =
        flags.changed_by ? std::optional(parse_split(*flags.changed_by)) : std::nullopt;
    std::vector<std::size_t> limits = flags.limits;
    for (const std::optional<std::size_t> limit : {flags.max_triples, changer.value_or(SplitSettings()).max_triples}) {
        if (limit) {
            limits.push_back(*limit);
        }
    }
    const Corpus entries = load_entries(flags.corpus, monitor);
    const std::vector<SplitSettings> splits = splits_to_study(entries, limits);
    if (!flags.model) {
        return {split_count_table(count_splits(entries, splits, monitor), entries.size())};
    }
    // Nothing is generated for a choice that cannot be weighed.
    if (changer && count_splits(entries, {&*changer, 1}, monitor).front().changed == std::set<EntryId>()) {
        throw UsageError(phrase("%1 changes none of these entries; give --changed-by another split."),
                         *flags.changed_by);
    }

    const SplitStudy study = study_splits(
        {.generation = generation_to_study(flags, entries, monitor), .splits = splits, .scoring = flags.scoring},
        monitor);
    tell_of_unavailable(study.board->unavailable, study.board->request, console);
    return split_study_tables(study, weigh_splits(study, changer, {}, monitor), flags.max_triples);
}

void run_splits(const SplitsFlags& flags, Console& console) {
    console.stop_on_signals();
    if (flags.out) {
        table_format_of(*flags.out);
        check_writable(*flags.out, flags.overwrite);
    }
    const std::vector<ReportTable> tables = tables_of_splits(flags, console);
    if (flags.out) {
        export_tables(tables, *flags.out, flags.overwrite);
    }
    console.print_lines(render_tables(tables, flags.as_json ? TableFormat::json : TableFormat::text));
}

} // namespace

void add_splits_command(CLI::App& program, Console& console) {
    const auto flags = std::make_shared<SplitsFlags>();
    CLI::App& command = *program.add_subcommand("splits", "Count each split's parts, and score a model under each");
    add_corpus_flags(command, "CORPUS", flags->corpus, "Files, folders or a project")->required();
    command.add_option("--limits", flags->limits, "The limits on a part's triples to try; by default 1,2,3,4,5,6")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->check(CLI::Range(std::size_t{1}, limits::triples_per_entry).description(""))
        ->type_name("LIST");
    CLI::Option* model =
        add_text(command, "--model", flags->model, "Also generate and score, with this model")->type_name("MODEL");
    add_text(command, "--changed-by", flags->changed_by,
             "Score only the entries that this split changes, such as subject:2")
        ->type_name("SPLIT")
        ->needs(model);
    add_number(command, "--max-triples", flags->max_triples, "The limit in the tables by triple count; by default none")
        ->needs(model);
    add_generation_flags(command, flags->generation);
    add_learn_from_flag(command, flags->learn_from);
    add_scoring_flags(command, flags->scoring, console);
    add_text(command, "--out", flags->out, "Also write the tables, in the format of the extension")->type_name("FILE");
    add_force_flag(command, flags->overwrite);
    add_json_flag(command, flags->as_json);
    command.footer("A part that several splits share is generated once. Coverage is always scored.");
    command.callback([flags, &console] { run_splits(*flags, console); });
}

} // namespace verbena
