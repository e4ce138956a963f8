#include "actions/teams/team_survey.h"
#include "actions/teams/team_work.h"
#include "base/usage_error.h"
#include "cli/flags.h"
#include "cli/team/team_commands.h"
#include "editing/entry_names.h"
#include "reports/table_formats.h"
#include "review/review_edits.h"
#include "teams/packing.h"
#include "text/lines.h"

#include <algorithm>

namespace verbena {
namespace {

struct BatchFlags {
    DealRequest deal;
    std::optional<std::string> language;
    std::vector<std::string> entries;
    std::optional<Subset> subset;
    std::optional<std::uint64_t> count;
    std::optional<double> overlap;
    std::optional<std::uint64_t> copies;
    std::optional<std::string> instructions;

    MergeRequest merge;
    std::optional<std::uint64_t> batch;
    std::optional<std::string> name;
    std::optional<std::string> file;
    std::optional<std::string> out;
    std::optional<BatchFormat> format;
    Overwrite overwrite = Overwrite::refuse;
    bool reopens = false;
};

JsonResult card_result(const BatchCard& card) {
    return {{"batch", card.number},      {"holder", card.holder}, {"purpose", name_of(card.purpose)},
            {"language", card.language}, {"layer", card.layer},   {"entries", card.entries.size()},
            {"texts", card.size}};
}

JsonResult progress_result(const BatchProgress& progress) {
    JsonResult json = card_result(progress.card);
    json.update({{"returned", progress.card.has_returned},
                 {"closed", progress.card.is_closed},
                 {"done", progress.done},
                 {"corrected", progress.corrected},
                 {"needs_work", progress.needing_work},
                 {"rejected", progress.rejected},
                 {"seconds", progress.seconds}});
    return json;
}

DealRequest deal_asked_by(const Project& project, const BatchFlags& flags) {
    DealRequest request = flags.deal;
    if (request.holders.empty() == !flags.count) {
        throw UsageError(phrase("Name each person with --to, or say how many batches with --count."));
    }
    if (flags.count) {
        request.holders.resize(std::min<std::size_t>(*flags.count, most_batches_in_a_deal + 1));
    }
    request.language = *flags.language;
    request.overlap = flags.overlap.value_or(0) / 100;
    request.copies = flags.copies.value_or(request.copies);
    request.instructions = flags.instructions.value_or("");
    request.entries = entries_named(project, flags.entries.empty() ? std::vector<std::string>{"all"} : flags.entries);
    std::erase_if(*request.entries, [&](EntryId id) {
        return flags.subset && project.corpus()[project.position_of(id).value()].subset != *flags.subset;
    });
    return request;
}

void run_team_deal(const ProjectCommand& command, const BatchFlags& flags) {
    Project project = command.open();
    JsonResult batches = JsonResult::array();
    Rows rows{{"Batch", "Holder", "Texts", "File"}};
    for (const auto& [card, file] :
         deal_batches(project, deal_asked_by(project, flags), *flags.out, flags.format.value_or(BatchFormat::verbena),
                      flags.overwrite, command.console().monitor())) {
        batches.emplace_back(card_result(card))["file"] = file.string();
        rows.push_back({std::to_string(card.number), card.holder, std::to_string(card.size), file});
    }
    command.print({{"batches", batches}}, std::move(rows));
    finish_backup(project, command.console());
}

void run_team_open(const ProjectCommand& command, const BatchFlags& flags) {
    const TeamBatch batch = read_batch_file(*flags.file);
    if (!flags.name && batch.card.holder.empty()) {
        throw UsageError(phrase("The batch names no holder; give your name with --name."));
    }
    const Project project = unpack_batch(batch, command.folder(), flags.name.value_or(batch.card.holder));
    JsonResult json = card_result(batch.card);
    json.update({{"holder", annotator_of(project)}, {"instructions", batch.card.instructions}});
    Rows rows{{"Project", project.folder()},
              {"Holder", annotator_of(project)},
              {"From", batch.card.lead},
              {"Work", describe_work(batch.card).text()},
              {"Texts", std::to_string(batch.card.size)}};
    for (std::string& line : split_lines(batch.card.instructions)) {
        rows.push_back({"Instructions", std::move(line)});
    }
    command.print(json, std::move(rows));
}

void run_team_send(const ProjectCommand& command, const BatchFlags& flags) {
    Project project = command.open();
    const BatchCard card = batch_numbered(project, flags.batch);
    fs::path file = flags.out.value_or("");
    BatchFormat format = flags.format.value_or(BatchFormat::verbena);
    if (!file.has_filename() || fs::is_directory(file)) {
        file /= batch_file_name(card, hand_of(project), format);
    } else if (!flags.format) {
        format = batch_format_of(file);
    }
    send_batch(project, card, file, format, flags.overwrite, command.console().monitor());
    command.print({{"batch", card.number}, {"file", file.string()}}, {{fmt::format("Batch {}", card.number), file}});
    finish_backup(project, command.console());
}

void run_team_merge(const ProjectCommand& command, const BatchFlags& flags) {
    Project project = command.open();
    JsonResult batches = JsonResult::array();
    Rows rows;
    bool has_conflicts = false;
    for (const MergeTally& tally : merge_files(project, flags.merge, command.console().monitor())) {
        batches.push_back({{"batch", tally.card.number},
                           {"from", tally.sender.author},
                           {"taken", tally.taken},
                           {"conflicts", tally.conflicts},
                           {"left_out", tally.left_out},
                           {"not_dealt", tally.not_dealt}});
        rows.push_back({describe_merge(tally).text()});
        has_conflicts = has_conflicts || tally.conflicts > 0;
    }
    if (flags.merge.is_dry_run || has_conflicts) {
        rows.push_back(
            {flags.merge.is_dry_run ? "This was a dry run; nothing changed." : "See them with team conflicts."});
    }
    command.print({{"batches", batches}}, std::move(rows));
    finish_backup(project, command.console());
}

JsonResult survey_result(const TeamSurvey& survey, std::span<const BatchProgress> batches) {
    JsonResult json{{"batches", JsonResult::array()},
                    {"agreement", JsonResult::array()},
                    {"conflicts", survey.questions.conflicts.size()},
                    {"edits_to_review", survey.questions.edits.size()},
                    {"unsent", survey.held ? JsonResult(survey.held->unsent) : JsonResult()}};
    std::ranges::transform(batches, std::back_inserter(json["batches"]), progress_result);
    for (const BatchAgreement& pair : survey.progress.agreements) {
        const bool has_words = batches[pair.first].card.purpose == BatchPurpose::correcting;
        json["agreement"].push_back({{"batches", {batches[pair.first].card.number, batches[pair.second].card.number}},
                                     {"shared", pair.shared},
                                     {"same_outcome", has_words ? JsonResult(pair.same_outcome) : JsonResult()},
                                     {"same_words", has_words ? JsonResult(pair.same_words) : JsonResult()},
                                     {"alpha", pair.alpha ? JsonResult(*pair.alpha) : JsonResult()}});
    }
    return json;
}

void run_team_status(const ProjectCommand& command, const BatchFlags& flags) {
    const TeamSurvey survey = survey_team(command.open());
    const std::vector<ReportTable> tables = team_tables(survey);
    if (flags.out) {
        export_tables(tables, *flags.out, flags.overwrite);
    }
    const std::vector<BatchProgress> batches = survey.batches();
    const std::string text = batches.empty() ? "No batches have been dealt." : render_tables(tables, TableFormat::text);
    Rows rows = rows_of_lines(text);
    if (!batches.empty()) {
        const std::string unsent = survey.held ? fmt::format(" Changes not yet sent: {}.", survey.held->unsent) : "";
        rows.push_back({""});
        rows.push_back({fmt::format("Conflicts: {}. Edits to review: {}.{}", survey.questions.conflicts.size(),
                                    survey.questions.edits.size(), unsent)});
    }
    command.print(survey_result(survey, batches), std::move(rows));
}

void run_team_close(const ProjectCommand& command, const BatchFlags& flags) {
    Project project = command.open();
    command.apply(project, close_batch(project, batch_numbered(project, flags.batch), !flags.reopens));
}

void run_team_name(const ProjectCommand& command, const BatchFlags& flags) {
    Project project = command.open();
    if (flags.name) {
        project.apply(name_annotator(*flags.name));
    }
    command.print({{"name", annotator_of(project)}}, {{annotator_of(project)}});
    finish_backup(project, command.console());
}

void add_deal_flags(CLI::App& command, BatchFlags& flags) {
    DealRequest& deal = flags.deal;
    add_language_flag(command, flags.language)->required();
    add_texts(command, "--to", deal.holders, "A person who gets a batch; may be given again")->type_name("NAME");
    add_number(command, "--count", flags.count, "So many batches, whose holders give their own names");
    add_text(command, "--out", flags.out, "The folder for the files")->type_name("FOLDER")->required();
    add_choice<BatchPurpose>(command, "--for", deal.purpose, "The work; correcting by default");
    add_text(command, "--layer", deal.layer, "The layer to correct")->type_name("NAME");
    add_texts(command, "--system", deal.systems, "A system to rate; all by default")->type_name("NAME");
    add_texts(command, "--entries", flags.entries, "Only these numbers, ranges or ids")->delimiter(',');
    add_choice<Subset>(command, "--subset", flags.subset, "Only this subset");
    add_number(command, "--size", deal.size, "About how many texts each gets; by default all are dealt");
    add_number(command, "--overlap", flags.overlap, "The percentage of texts that several people get");
    add_number(command, "--copies", flags.copies, "How many people get such a text; 2 by default");
    command.add_flag_callback("--again", [&deal] { deal.deals_again = true; }, "Also deal what is done or held");
    add_text(command, "--instructions", flags.instructions, "What each holder reads first");
}

} // namespace

void add_team_batch_commands(CLI::App& parent, Console& console) {
    // Only one subcommand runs, so they can share their flags.
    const auto flags = std::make_shared<BatchFlags>();
    const auto add = [&](const char* name, const char* help, auto run) -> CLI::App& {
        return ProjectCommand::add(parent, console, name, help,
                                   [flags, run](const ProjectCommand& command) { run(command, *flags); });
    };
    const auto writing_batches = [&flags](CLI::App& command) -> CLI::App& {
        add_choice<BatchFormat>(command, "--format", flags->format, "For Verbena, a spreadsheet, or XLIFF 1.2 or 2.0");
        add_force_flag(command, flags->overwrite);
        return command;
    };
    add_deal_flags(writing_batches(add("deal", "Deal batches to correct or rate", run_team_deal)), *flags);

    CLI::App& opening = add("open", "Make a new project from a batch that you were sent", run_team_open);
    add_text(opening, "FILE", flags->file, "The batch")->type_name("PATH")->required();
    add_text(opening, "--name", flags->name, "Your name; by default that of the batch's holder");

    CLI::App& sending =
        writing_batches(add("send", "Write your batch to send back, or an update of one", run_team_send));
    add_number(sending, "--batch", flags->batch, "For a lead, the batch's number");
    add_text(sending, "--out", flags->out, "A file or a folder; by default the current folder")->type_name("PATH");

    CLI::App& merging = add("merge", "Take in batches, workbooks and XLIFF files", run_team_merge);
    MergeRequest& merge = flags->merge;
    add_paths(merging, "FILE", merge.files, "What came back")->required();
    add_text(merging, "--name", merge.author, "Whose work a workbook or XLIFF file is; by default its holder's");
    merging.add_flag_callback(
        "--foreign", [&merge] { merge.takes_foreign = true; }, "Take another project's batches too");
    merging.add_flag_callback("--dry-run", [&merge] { merge.is_dry_run = true; }, "Only say what would change");

    CLI::App& surveying = add("status", "Who holds what, progress and agreement", run_team_status);
    add_text(surveying, "--out", flags->out, "Also write the tables, in the format of the extension")
        ->type_name("FILE");
    add_force_flag(surveying, flags->overwrite);

    CLI::App& closing = add("close", "Take a batch back, so that what is left can be dealt again", run_team_close);
    add_number(closing, "BATCH", flags->batch, "Its number")->required();
    closing.add_flag_callback("--reopen", [flags] { flags->reopens = true; }, "Leave it with its holder after all");

    add_text(add("name", "Show or set the name that your work is recorded under", run_team_name), "NAME", flags->name,
             "Your name");
}

void add_team_command(CLI::App& program, Console& console) {
    CLI::App& team = *program.add_subcommand("team", "Deal batches to colleagues, and merge their work");
    team.require_subcommand(1);
    add_team_batch_commands(team, console);
    add_team_decision_commands(team, console);
}

} // namespace verbena
