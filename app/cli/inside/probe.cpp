#include "actions/checking/teachers.h"
#include "actions/inside/probing.h"
#include "base/usage_error.h"
#include "cli/commands.h"
#include "cli/inside/asking_flags.h"
#include "cli/training/experiment_parts.h"

namespace verbena {
namespace {

struct ProbeFlags {
    AskingFlags asking;
    std::vector<std::string> models;
    std::vector<std::string> kinds;
    std::optional<std::uint64_t> seed;
    std::optional<std::uint64_t> triple;
    SplitSettings split;
    std::vector<fs::path> learn_from;
    bool lists_entries = false;
    TableFiles tables;
};

ProbeRequest probe_request_of(const ProbeFlags& flags, const Monitor& monitor) {
    Corpus entries = entries_asked_for(flags.asking, monitor);
    ProbeRequest request{.generation = request_asked_for(flags.asking)};
    request.seed = flags.seed.value_or(request.seed);
    std::erase_if(request.kinds, [&flags](ProbeKind kind) {
        return !flags.kinds.empty() && std::ranges::count(flags.kinds, name_of(kind)) == 0;
    });
    if (flags.triple) {
        if (entries.size() != 1 || *flags.triple < 1 || *flags.triple > entries.front().triples.size()) {
            throw UsageError(phrase("--at takes the number of a triple of one entry; choose that with --entry."));
        }
        request.triple = *flags.triple - 1;
    }
    if (flags.asking.triples.empty()) {
        request.generation.facts = load_with_teachers(flags.asking.corpus, monitor).facts;
    }
    learn_also_from(request.generation.facts, flags.learn_from, entries, monitor);
    request.generation.split = flags.split;
    request.generation.inputs = std::move(entries);
    return request;
}

JsonResult json_of_tally(const ProbeTally& tally) {
    const std::optional<double> share = tally.share_followed();
    return {{"followed", share ? JsonResult(*share) : JsonResult()},
            {"follows", tally.follows},
            {"clings", tally.clings},
            {"loses", tally.loses},
            {"untested", tally.untested}};
}

JsonResult json_of_probed(const ProbedEntry& probed) {
    const ProbeResult& result = probed.result;
    std::vector<std::string> triples;
    triples.reserve(result.probe.changed.triples.size());
    for (const Triple& triple : result.probe.changed.triples) {
        triples.push_back(to_text(triple));
    }
    return {{"entry", probed.position + 1},
            {"kind", name_of(result.probe.kind)},
            {"change", result.probe.description.text()},
            {"triples", triples},
            {"before", result.text_before},
            {"after", result.text_after},
            {"outcome", name_of(result.outcome)},
            {"reason", result.reason.text()}};
}

JsonResult json_of_probe_survey(const ProbeSurvey& survey) {
    JsonResult json{{"name", survey.model},
                    {"language", survey.language},
                    {"caveat", survey.size_caveat ? JsonResult(survey.size_caveat->text()) : JsonResult()},
                    {"all", json_of_tally(tally_of(survey))}};
    for (const ProbeKind kind : survey.kinds) {
        json["kinds"][std::string(name_of(kind))] = json_of_tally(tally_of(survey, kind));
    }
    JsonResult& probes = json["probes"] = JsonResult::array();
    std::ranges::transform(survey.probes, std::back_inserter(probes), json_of_probed);
    return json;
}

void print_each_probe(const ProbeSurvey& survey, Console& console) {
    for (const auto& [position, result] : survey.probes) {
        console.print_table({.align = Table::Align::left,
                             .rows = {{fmt::format("Entry {}", position + 1),
                                       fmt::format("{}: {}", survey.model, result.probe.description.text())},
                                      {"Before", result.text_before},
                                      {"After", result.text_after},
                                      {title_of(result.outcome).text(), result.reason.text()}}});
        console.print_line("");
    }
}

void run_probe_command(const ProbeFlags& flags, Console& console) {
    console.stop_on_signals();
    const Monitor monitor = console.monitor();
    flags.tables.check();
    ProbeRequest request = probe_request_of(flags, monitor);
    std::vector<ProbeSurvey> surveys;
    for (const std::string& model : flags.models) {
        request.generation.model = model;
        for (ProbedEntry& probed : surveys.emplace_back(probe_corpus(request, monitor)).probes) {
            probed.position += flags.asking.entry.value_or(1) - 1;
        }
    }
    for (const ProbeKind kind : request.kinds) {
        if (const ProbeTally tally = tally_of(surveys.front(), kind); tally.tested() + tally.untested == 0) {
            console.warn(why_impossible(kind));
        }
    }
    flags.tables.write(flags.lists_entries ? probe_details_table(surveys) : probe_table(surveys));

    if (flags.asking.as_json) {
        JsonResult models;
        std::ranges::transform(surveys, std::back_inserter(models), json_of_probe_survey);
        console.print_json({{"seed", request.seed}, {"models", models}});
        return;
    }
    if (flags.lists_entries || std::get<Corpus>(request.generation.inputs).size() == 1) {
        for (const ProbeSurvey& survey : surveys) {
            print_each_probe(survey, console);
        }
    }
    print_report_table(probe_table(surveys), console);
}

} // namespace

void add_probe_command(CLI::App& program, Console& console) {
    const auto flags = std::make_shared<ProbeFlags>();
    CLI::App& command = *program.add_subcommand("probe", "Change the triples, and see whether a model's texts follow");
    command.add_option("--model", flags->models, "A run or model folder, a hub name, or \"rules\"; may be repeated")
        ->type_name("MODEL")
        ->allow_extra_args(false)
        ->required();
    add_asking_flags(command, flags->asking);
    const auto& kinds = enum_names<ProbeKind>;
    command.add_option("--kinds", flags->kinds, "Any of entity, number, drop and reorder; by default all")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->check(CLI::IsMember(std::vector<std::string>(kinds.begin(), kinds.end())))
        ->option_text("KIND,...");
    add_number(command, "--seed", flags->seed, "Picks the triples, and invents the names and numbers");
    add_number(command, "--at", flags->triple, "For one entry, the number of the triple to probe");
    add_split_flags(command, flags->split);
    add_learn_from_flag(command, flags->learn_from);
    command.add_flag("--details", flags->lists_entries, "List each probe with its texts, also in --table");
    flags->tables.add_flags(command);
    command.callback([flags, &console] { run_probe_command(*flags, console); });
}

} // namespace verbena
