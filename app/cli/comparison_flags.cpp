#include "cli/comparison_flags.h"

#include "analysis/overlap.h"
#include "cli/browsing.h"
#include "cli/flags.h"
#include "cli/project_command.h"
#include "cli/score_flags.h"

namespace verbena {
namespace {

void add_entry_choice_flags(CLI::App& command, ComparisonSource& source) {
    Query& query = source.query;
    add_filter_flags(command, query.filters);
    add_text(command, "--predicate", query.filters.predicate, "Only entries with this predicate");
    command.add_option("--search", query.search.text, "Only entries that `search` finds for this text");
    command.add_flag_callback(
        "--exact", [&query] { query.search.exact = true; }, "Find one phrase, with its case, accents and spaces");
    add_pattern_flags(command, query.search.whole_words, query.search.regex);
    add_scope_flag(command, query.scope, {"labels", "triples", "texts", "links", "outputs"}, "Where to search");
    command.add_flag_callback("--starred", [&source] { source.noted.is_starred = true; }, "Only starred entries");
    add_text(command, "--tagged", source.noted.category, "Only entries with a span of this error category");
}

} // namespace

void add_comparison_flags(CLI::App& command, ComparisonFlags& flags, Console& console) {
    ComparisonSource& source = flags.source;
    add_paths(command, "SYSTEMS", source.paths, "A project; or files with one text a line, or folders of them")
        ->required();
    add_paths(command, "--refs", source.references, "Files with one reference a line, blank where there is none");
    add_corpus_flags(command, "--corpus", source.corpus, "Or the corpus that holds the references");
    add_language_flag(command, source.language);
    command.add_option("--systems", source.systems, "Only these, by name, with commas between them")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->type_name("LIST");
    add_texts(command, "--system", source.systems, "Only this one, whose name may hold a comma; may come again")
        ->type_name("SYSTEM");
    add_scoring_flags(command, source.settings, console);
    add_learn_from_flag(command, source.learn_from);

    add_text(command, "--baseline", flags.baseline, "Test the others against this system, not against the best")
        ->type_name("SYSTEM");
    add_choice<SignificanceTest>(command, "--test", source.resampling.test, "The paired test; by default the first");
    add_number(command, "--resamples", flags.resamples, "For the intervals and the test; by default 1000");
    add_number(command, "--seed", flags.seed, "Of the resampling; by default 12345");
    add_choices(command, "--by", flags.report.groupings, "Break the scores down by some of these");
    add_choice<MetricKind>(command, "--by-metric", flags.report.metric, "The breakdowns' metric; by default the first")
        ->option_text("METRIC");
    add_split_flags(command, flags.report.split);
    command.get_option("--split")->description("What --by splitting asks about; by default subject");
    add_text(command, "--ngram-system", flags.ngram_system, "Whose n-grams to set against the baseline's")
        ->type_name("SYSTEM");
    add_number(command, "--ngram-order", flags.report.ngrams.order, "List only n-grams of this many words")
        ->check(CLI::Range(std::size_t{1}, longest_ngram).description(""));
    add_number(command, "--ngram-limit", flags.ngram_limit, "The most n-grams of each kind to list; by default 10");
    add_entry_choice_flags(command, source);
    add_json_flag(command, flags.as_json);
}

AskedComparison run_comparison(const ComparisonFlags& flags, Console& console) {
    ComparisonSource source = flags.source;
    source.resampling.resamples = flags.resamples.value_or(source.resampling.resamples);
    source.resampling.seed = flags.seed.value_or(source.resampling.seed);
    const auto also_score = [&metrics = source.settings.metrics](MetricKind metric) {
        if (std::ranges::count(metrics, metric) == 0) {
            metrics.push_back(metric);
        }
    };
    if (flags.report.metric) {
        also_score(*flags.report.metric);
    }
    if (flags.report.parts && std::ranges::count(*flags.report.parts, ReportPart::facts) > 0) {
        also_score(MetricKind::coverage);
    }
    auto [ranking, notes, ratings] = load_comparison(source, console.monitor());
    tell_of_unavailable(ranking.board().unavailable, ranking.board().request, console);

    ReportRequest report = flags.report;
    source.query.filters.subset = source.corpus.subset;
    report.selection = describe_selection(source.query, source.noted);
    report.notes = std::move(notes);
    report.ratings = std::move(ratings);
    report.ngrams.most = flags.ngram_limit.value_or(report.ngrams.most);
    if (flags.ngram_system) {
        report.ngram_system = system_called(ranking.board(), *flags.ngram_system);
    }
    if (flags.baseline) {
        report.baseline = system_called(ranking.board(), *flags.baseline);
    }
    return {.ranking = std::move(ranking), .report = std::move(report)};
}

} // namespace verbena
