#include "browse/problems.h"

#include "actions/checking/teachers.h"
#include "base/usage_error.h"
#include "browse/lacking_facts.h"
#include "checking/checker.h"
#include "cli/browsing.h"
#include "cli/commands.h"
#include "cli/flags.h"

#include <fmt/format.h>

#include <algorithm>

namespace verbena {
namespace {

struct ProblemsFlags {
    CorpusSource corpus;
    std::optional<std::string> facts_language;
    std::vector<fs::path> learn_from;
    std::optional<ProblemKind> kind;
    std::optional<std::uint64_t> limit;
    bool as_json = false;
};

using ProblemsByKind = std::map<ProblemKind, std::vector<CorpusProblem>>;

JsonResult problem_as_json(const CorpusProblem& problem) {
    JsonResult sites = JsonResult::array();
    for (const ProblemSite& site : problem.sites) {
        sites.push_back(
            {{"entry", site.position + 1}, {"text", site.text ? JsonResult(*site.text + 1) : JsonResult()}});
        if (site.triple) {
            sites.back()["triple"] = *site.triple + 1;
        }
    }
    return {{"kind", name_of(problem.kind)}, {"message", problem.sentence.text()}, {"sites", sites}};
}

JsonResult problems_as_json(const ProblemsByKind& by_kind, std::optional<std::uint64_t> limit) {
    JsonResult json{{"counts", JsonResult::object()}, {"problems", JsonResult::array()}};
    for (const auto& [kind, problems] : by_kind) {
        json["counts"][std::string(name_of(kind))] = problems.size();
        std::ranges::transform(first_few(problems, limit), std::back_inserter(json["problems"]), problem_as_json);
    }
    return json;
}

void print_problems(const ProblemsByKind& by_kind, std::uint64_t limit, Console& console) {
    for (const auto& [kind, problems] : by_kind) {
        console.print_line(fmt::format("{}: {}", title_of(kind).text(), problems.size()));
        Table table{.align = Table::Align::left};
        for (const CorpusProblem& problem : first_few(problems, limit)) {
            const ProblemSite& site = problem.sites.front();
            const std::string text = site.text ? fmt::format(", text {}", *site.text + 1) : "";
            table.rows.push_back({fmt::format("  entry {}{}", site.position + 1, text), problem.sentence.text()});
        }
        console.print_table(table);
        if (problems.size() > limit) {
            console.print_line(fmt::format("  and {} more; see --limit", problems.size() - limit));
        }
    }
    if (by_kind.empty()) {
        console.print_line("No problems were found.");
    }
}

std::vector<CorpusProblem> problems_as_asked(const ProblemsFlags& flags, const Monitor& monitor) {
    const Corpus corpus = load_entries(flags.corpus, monitor);
    std::vector<CorpusProblem> problems = find_problems(corpus, monitor);
    if (const std::optional<std::string>& language = flags.facts_language) {
        check_has_texts(corpus, *language, Message(phrase("The corpus")));
        CheckerSource source = load_with_teachers(flags.corpus, monitor).facts;
        learn_also_from(source, flags.learn_from, corpus, monitor);
        std::ranges::move(find_fact_problems(corpus, checker_for(source, *language, monitor), monitor),
                          std::back_inserter(problems));
    } else if (flags.kind == ProblemKind::missing_fact || flags.kind == ProblemKind::wrong_fact) {
        throw UsageError(phrase("Name the language whose facts to check with --facts."));
    }
    return problems;
}

void run_problems(const ProblemsFlags& flags, Console& console) {
    constexpr std::uint64_t rows_of_a_kind = 20;
    ProblemsByKind by_kind;
    for (CorpusProblem& problem : problems_as_asked(flags, console.monitor())) {
        if (!flags.kind || problem.kind == *flags.kind) {
            by_kind[problem.kind].push_back(std::move(problem));
        }
    }
    if (flags.as_json) {
        console.print_json(problems_as_json(by_kind, flags.limit));
    } else {
        print_problems(by_kind, flags.limit.value_or(rows_of_a_kind), console);
    }
}

} // namespace

void add_problems_command(CLI::App& program, Console& console) {
    const auto flags = std::make_shared<ProblemsFlags>();
    CLI::App& command = *program.add_subcommand("problems", "List duplicates, leaks and faulty texts in a corpus");
    add_corpus_flags(command, "CORPUS", flags->corpus, "Files, folders or a project")->required();
    add_language(command, "--facts", flags->facts_language, "Also check the facts of the references in this language");
    add_learn_from_flag(command, flags->learn_from);
    add_choice<ProblemKind>(command, "--kind", flags->kind, "Only problems of this kind");
    add_number(command, "--limit", flags->limit, "The most problems of each kind to show");
    add_json_flag(command, flags->as_json);
    command.callback([flags, &console] { run_problems(*flags, console); });
}

} // namespace verbena
