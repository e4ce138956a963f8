#include "actions/corpora/line_files.h"
#include "actions/scoring/score_files.h"
#include "base/usage_error.h"
#include "cli/commands.h"
#include "cli/flags.h"
#include "cli/score_flags.h"
#include "cli/score_report.h"
#include "platform/descriptors.h"

namespace verbena {
namespace {

struct ScoreFlags {
    std::vector<fs::path> outputs;
    CorpusSource corpus;
    std::vector<fs::path> learn_from;
    std::vector<fs::path> references;
    std::optional<std::string> language;
    ScoreRequest settings;
    bool as_json = false;

    // The challenge's scorer's.
    std::optional<std::string> hypothesis;
    std::optional<std::string> reference;
    std::optional<std::uint64_t> reference_count;
};

/// Brings the scorer's flags and defaults into Verbena's, and checks that they make sense together.
ScoreFlags completed(ScoreFlags flags) {
    if (flags.hypothesis) {
        flags.outputs.emplace_back(*flags.hypothesis);
    }
    if (flags.reference) {
        flags.references.emplace_back(*flags.reference);
        flags.language = flags.language.value_or("en");
    }
    if (!flags.language) {
        throw UsageError(phrase("Name the language of the texts with --lang."));
    }
    if (flags.corpus.paths.empty() == flags.references.empty()) {
        throw UsageError(phrase("Name the references with either --corpus or --refs."));
    }
    if (flags.corpus.subset && !flags.references.empty()) {
        throw UsageError(phrase("Reference files have no subsets; leave out --subset."));
    }
    if (flags.reference_count && (flags.references.empty() || flags.reference_count == 0U)) {
        throw UsageError(phrase("-nr takes the number of reference files, which is at least 1."));
    }
    if (flags.outputs.empty() && is_terminal(standard_input)) {
        throw UsageError(phrase("Name an OUTPUT before the flags, or pipe one in."));
    }
    if (flags.outputs.empty()) {
        flags.outputs.emplace_back("-");
    }
    return flags;
}

ScoreRequest request_to_score(const ScoreFlags& flags, const Monitor& monitor) {
    if (flags.references.empty()) {
        return line_up_with_corpus(flags.outputs, {.corpus = flags.corpus, .learn_from = flags.learn_from},
                                   *flags.language, flags.settings, monitor);
    }
    const std::vector<fs::path> references = list_reference_files(flags.references, flags.reference_count);
    return with_settings(line_up_with_references(flags.outputs, references, *flags.language, monitor), flags.settings);
}

void run_score(const ScoreFlags& flags, Console& console) {
    const Monitor monitor = console.monitor();
    const ScoreRequest request = request_to_score(flags, monitor);
    const ScoreReport report = score(request, monitor);
    tell_of_unavailable(report.unavailable, request, console);
    if (flags.as_json) {
        console.print_json(scores_as_json(report));
    } else {
        print_scores(report, console);
    }
}

void add_scorer_flags(CLI::App& command, ScoreFlags& flags) {
    const std::string group = "As the WebNLG challenge's scorer has them";
    add_text(command, "-H,--hypothesis", flags.hypothesis, "Or -hyp: an output")->type_name("FILE")->group(group);
    add_text(command, "-R,--reference", flags.reference,
             "Or -ref: a reference file, or the name of several without its number")
        ->type_name("FILE")
        ->group(group);
    add_number(command, "--num_refs", flags.reference_count, "Or -nr: how many of those to use; by default all")
        ->group(group);
    add_language(command, "--language", flags.language, "Or -lng: the language; by default English")->group(group);
}

} // namespace

void add_score_command(CLI::App& program, Console& console) {
    const auto flags = std::make_shared<ScoreFlags>();
    CLI::App& command = *program.add_subcommand("score", "Score outputs against references");
    add_paths(command, "OUTPUT", flags->outputs,
              "Files with one text a line, or folders of them; by default, or as -, standard input");
    add_paths(command, "--refs", flags->references, "Files with one reference a line, blank where there is none");
    add_corpus_flags(command, "--corpus", flags->corpus, "Or the corpus that holds the references");
    add_language_flag(command, flags->language);
    add_scoring_flags(command, flags->settings, console);
    add_learn_from_flag(command, flags->learn_from);
    add_json_flag(command, flags->as_json);
    add_scorer_flags(command, *flags);
    command.callback([flags, &console] { run_score(completed(*flags), console); });
}

} // namespace verbena
