#include "actions/checking/teachers.h"
#include "actions/corpora/export_corpus.h"
#include "actions/translating/line_pairs.h"
#include "actions/translating/store_layers.h"
#include "base/usage_error.h"
#include "cli/commands.h"
#include "cli/destination.h"
#include "cli/flags.h"
#include "cli/project_command.h"
#include "text/lines.h"

namespace verbena {
namespace {

struct FilterFlags {
    CorpusSource corpus;
    std::optional<std::string> language;
    std::optional<std::string> out;
    std::optional<std::string> english;
    std::optional<std::string> layer;
    LengthUnit unit = FilterSettings().unit;
    std::optional<double> threshold;
    std::optional<double> lone_threshold;
    std::optional<std::uint64_t> min_words;
    std::optional<double> min_coverage;
    std::vector<fs::path> learn_from;
    Overwrite overwrite = Overwrite::refuse;
    bool keeps_dropped = false;
    bool lists_dropped = false;
    bool is_dry_run = false;
    bool as_json = false;
};

FilterRequest filter_request_of(const FilterFlags& flags) {
    const FilterSettings usual;
    return {.language = *flags.language,
            .layers = {.layers = flags.layer ? std::vector{*flags.layer} : std::vector<std::string>()},
            .settings = {.unit = flags.unit,
                         .threshold = flags.threshold.value_or(usual.threshold),
                         .lone_threshold = flags.lone_threshold.value_or(usual.lone_threshold),
                         .min_words = flags.min_words.value_or(usual.min_words),
                         .min_coverage = flags.min_coverage.value_or(usual.min_coverage)}};
}

FilteredCorpus filter_lines(const FilterFlags& flags, const FilterRequest& request, const Monitor& monitor) {
    if (!flags.english || flags.corpus.paths.size() > 1 || (!flags.out && !flags.is_dry_run)) {
        throw UsageError(phrase("To filter a file of lines, name that one file, the English lines that it translates "
                                "with --source, and the result with --out."));
    }
    FilteredCorpus filtered =
        filter_corpus(read_line_pairs(*flags.english, flags.corpus.paths.front(), request.language), request, monitor);
    if (!flags.is_dry_run) {
        check_writable(*flags.out, flags.overwrite);
        std::vector<std::string> lines;
        lines.reserve(filtered.entries.size());
        for (const Entry& pair : filtered.entries) {
            lines.push_back(pair.texts.back().rejection == Rejection::none ? pair.texts.back().content : "");
        }
        write_lines(*flags.out, lines);
    }
    return filtered;
}

FilteredCorpus filter_entries_as_asked(const FilterFlags& flags, FilterRequest request, Console& console) {
    const Monitor monitor = console.monitor();
    std::optional<Project> project;
    if (flags.out) {
        check_corpus_destination(*flags.out, flags.overwrite);
    } else if (!flags.is_dry_run) {
        project = open_project_to_change(flags.corpus);
    }
    Corpus entries = load_entries(flags.corpus, monitor);
    if (request.settings.min_coverage > 0) {
        request.facts = load_with_teachers(flags.corpus, monitor).facts;
        learn_also_from(request.facts, flags.learn_from, entries, monitor);
    }
    FilteredCorpus filtered = filter_corpus(std::move(entries), request, monitor);
    const std::optional<Message> notice = held_out_notice(filtered.survey);
    if (notice && (project || !filtered.survey.includes_held_out)) {
        console.warn(*notice);
    }
    if (project) {
        store_in_project(*project, store_rejections(*project, filtered), console);
    } else if (!flags.is_dry_run) {
        export_corpus(flags.keeps_dropped ? filtered.entries : without_dropped(filtered), *flags.out,
                      {.overwrite = flags.overwrite}, monitor);
    }
    return filtered;
}

JsonResult dropped_as_json(const FilteredCorpus& filtered, const FilterSettings& settings) {
    JsonResult dropped = JsonResult::array();
    for (const MeasuredText& text : filtered.survey.texts) {
        if (const std::optional<DropReason> reason = reason_to_drop(text, settings)) {
            const std::vector<Text>& texts = filtered.entries[text.position].texts;
            dropped.push_back({{"entry", text.position + 1},
                               {"reason", name_of(*reason)},
                               {"share", text.share},
                               {"coverage", settings.min_coverage > 0 ? JsonResult(text.coverage) : JsonResult()},
                               {"text", texts[text.index].content},
                               {"source", text.source ? texts[text.source->index].content : ""},
                               {"source_is_guess", text.source && text.source->is_guess}});
        }
    }
    return dropped;
}

std::size_t count_for(DropReason reason, const FilterCounts& counts) {
    return counts.reasons.contains(reason) ? counts.reasons.at(reason) : 0;
}

JsonResult filtering_as_json(const FilteredCorpus& filtered) {
    const FilterCounts& counts = filtered.counts;
    JsonResult reasons;
    for (const DropReason reason :
         {DropReason::short_for_entry, DropReason::short_for_corpus, DropReason::too_few_words}) {
        reasons[std::string(name_of(reason))] = count_for(reason, counts);
    }
    if (const std::size_t lacking = count_for(DropReason::lacks_facts, counts); lacking > 0) {
        reasons[std::string(name_of(DropReason::lacks_facts))] = lacking;
    }
    const std::optional<double>& typical = filtered.survey.typical_ratio;
    return {{"texts", counts.texts},
            {"kept", counts.texts - counts.dropped},
            {"dropped", counts.dropped},
            {"reasons", reasons},
            {"guessed_sources", counts.guessed_sources},
            {"not_compared", counts.not_compared},
            {"emptied_entries", counts.emptied_entries},
            {"typical_ratio", typical ? JsonResult(*typical) : JsonResult()}};
}

Table filtering_as_table(const FilterCounts& counts, const FilterSettings& settings) {
    Table table{.rows = {{"Texts", std::to_string(counts.texts)},
                         {"Kept", std::to_string(counts.texts - counts.dropped)},
                         {"Dropped", std::to_string(counts.dropped)}}};
    const auto add_unless_none = [&table](const std::string& title, std::size_t count) {
        if (count > 0) {
            table.rows.push_back({title, std::to_string(count)});
        }
    };
    add_unless_none(fmt::format("  under {} of the entry's highest ratio", settings.threshold),
                    count_for(DropReason::short_for_entry, counts));
    add_unless_none(fmt::format("  alone, and under {} of the typical ratio", settings.lone_threshold),
                    count_for(DropReason::short_for_corpus, counts));
    add_unless_none(fmt::format("  under {} words", settings.min_words), count_for(DropReason::too_few_words, counts));
    add_unless_none(fmt::format("  with under {} of their facts", settings.min_coverage),
                    count_for(DropReason::lacks_facts, counts));
    add_unless_none("Entries left without a text", counts.emptied_entries);
    add_unless_none("Sources that are guesses", counts.guessed_sources);
    add_unless_none("With nothing to compare with", counts.not_compared);
    return table;
}

void print_dropped(const JsonResult& dropped, Console& console) {
    for (const JsonResult& text : dropped) {
        console.print_table({.align = Table::Align::left,
                             .rows = {{fmt::format("Entry {}", text["entry"].get<std::size_t>()), text["text"]},
                                      {text["source_is_guess"] ? "Probably from" : "From", text["source"]},
                                      {}}});
    }
}

void run_filter(const FilterFlags& flags, Console& console) {
    const FilterRequest request = filter_request_of(flags);
    check_settings(request.settings);
    const bool has_lines = flags.english || (!flags.corpus.hints.columns && holds_lines(flags.corpus.paths.front()));
    const FilteredCorpus filtered =
        has_lines ? filter_lines(flags, request, console.monitor()) : filter_entries_as_asked(flags, request, console);
    if (flags.as_json) {
        JsonResult json = filtering_as_json(filtered);
        if (flags.lists_dropped) {
            json["dropped_texts"] = dropped_as_json(filtered, request.settings);
        }
        console.print_json(json);
        return;
    }
    if (flags.lists_dropped) {
        print_dropped(dropped_as_json(filtered, request.settings), console);
    }
    console.print_table(filtering_as_table(filtered.counts, request.settings));
}

} // namespace

void add_filter_command(CLI::App& program, Console& console) {
    const auto flags = std::make_shared<FilterFlags>();
    CLI::App& command =
        *program.add_subcommand("filter", "Drop texts that are too short for their source, or lack facts");
    add_corpus_flags(command, "CORPUS", flags->corpus, "Files, folders, a project, or translations, one a line")
        ->required();
    add_language_flag(command, flags->language)->required();
    add_text(command, "--out", flags->out, "The file to write; without it, a project's texts are marked as rejected")
        ->type_name("FILE");
    add_force_flag(command, flags->overwrite);
    add_text(command, "--source", flags->english, "The English lines that a file of lines translates")
        ->type_name("FILE");
    add_text(command, "--layer", flags->layer, "The layer to filter")->type_name("NAME");
    add_choice<LengthUnit>(command, "--unit", flags->unit, "What a length counts");
    add_number(command, "--threshold", flags->threshold, "Drop under this share of the entry's highest ratio (0.5)");
    add_number(command, "--lone-threshold", flags->lone_threshold,
               "Drop an entry's only text under this share of the typical ratio (0.7)");
    add_number(command, "--min-words", flags->min_words, "Drop texts with fewer words");
    add_number(command, "--min-coverage", flags->min_coverage, "Drop texts that say under this share of their facts");
    add_learn_from_flag(command, flags->learn_from);
    command.add_flag("--mark", flags->keeps_dropped, "Write the dropped texts too, marked as rejected")
        ->excludes("--source");
    command.add_flag("--list", flags->lists_dropped, "Print each dropped text and its source");
    command.add_flag("--dry-run", flags->is_dry_run, "Only count; write nothing")->excludes("--out");
    add_json_flag(command, flags->as_json);
    command.callback([flags, &console] { run_filter(*flags, console); });
}

} // namespace verbena
