#include "actions/scoring/score_files.h"
#include "base/usage_error.h"
#include "cli/commands.h"
#include "cli/flags.h"
#include "cli/score_report.h"
#include "text/unicode.h"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

namespace verbena {
namespace {

struct ScoreFlags {
    std::vector<fs::path> outputs;
    CorpusSource corpus;
    std::vector<fs::path> references;
    std::optional<std::string> language;
    std::optional<Profile> profile;
    std::optional<std::string> metrics;
    bool as_json = false;
};

std::vector<MetricKind> parse_metrics(const std::string& list) {
    std::vector<MetricKind> metrics;
    std::istringstream names(list);
    for (std::string name; std::getline(names, name, ',');) {
        const std::optional<MetricKind> metric = enum_named<MetricKind>(to_lower(trim(name)));
        if (!metric) {
            throw UsageError(phrase("There is no metric \"%1\"; choose from %2."), name,
                             fmt::to_string(fmt::join(enum_names<MetricKind>, ", ")));
        }
        if (std::ranges::find(metrics, *metric) == metrics.end()) {
            metrics.push_back(*metric);
        }
    }
    return metrics;
}

void run_score(const ScoreFlags& flags, Console& console) {
    if (flags.corpus.paths.empty() == flags.references.empty()) {
        throw UsageError(phrase("Name the references with either --corpus or --refs."));
    }
    if (flags.corpus.subset && !flags.references.empty()) {
        throw UsageError(phrase("Reference files have no subsets; leave out --subset."));
    }
    const std::vector<MetricKind> metrics = flags.metrics ? parse_metrics(*flags.metrics) : ScoreRequest().metrics;
    const Monitor monitor = console.monitor();
    ScoreRequest request =
        flags.references.empty()
            ? line_up_with_corpus(flags.outputs, load_entries(flags.corpus, monitor), *flags.language, monitor)
            : line_up_with_references(flags.outputs, flags.references, *flags.language, monitor);
    request.profile = flags.profile.value_or(request.profile);
    request.metrics = metrics;
    const ScoreReport report = score(request, monitor);
    if (flags.as_json) {
        console.print_json(scores_as_json(report));
    } else {
        print_scores(report, console);
    }
}

} // namespace

void add_score_command(CLI::App& program, Console& console) {
    const auto flags = std::make_shared<ScoreFlags>();
    CLI::App& command = *program.add_subcommand("score", "Score outputs against references");
    add_paths(command, "OUTPUT", flags->outputs, "Files with one text a line")->required();
    add_paths(command, "--refs", flags->references, "Files with one reference a line, blank where there is none");
    add_corpus_flags(command, "--corpus", flags->corpus, "Or the corpus that holds the references");
    add_language_flag(command, flags->language)->required();
    add_choice<Profile>(command, "--profile", flags->profile, "Whose conventions to follow; by default the first");
    add_text(command, "--metrics", flags->metrics, "Some of bleu,chrf++,ter; by default all")->type_name("LIST");
    add_json_flag(command, flags->as_json);
    command.callback([flags, &console] { run_score(*flags, console); });
}

} // namespace verbena
