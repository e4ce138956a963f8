#include "commands.h"

#include "base/platform.h"
#include "bench/timing.h"
#include "jobs/child_process.h"
#include "text/unicode.h"

#include <sys/resource.h>

namespace verbena {
namespace {

constexpr std::array making{"project create work corpus.xml", "project import-outputs work outputs --lang en"};

// In an order in which each finds what it needs. Entry 8 is the first for testing.
constexpr std::array others{
    "--version",
    "recipe list",
    "stats corpus.xml",
    "stats work",
    "import corpus.xml outputs",
    "convert work --out copy.xml",
    "convert work --out copy.jsonl",
    "convert work --out copy.csv",
    "convert work --out copy.xlsx",
    "convert work --out references.txt --lang en",
    "stats copy.jsonl",
    "stats copy.csv",
    "stats copy.xlsx",
    "search airport work",
    "search --regex born.(in|on) work --limit 10",
    "concordance country work",
    "problems work",
    "prompts work --lang en --targets --split subject",
    "dictionary export work --lang cy --out dictionary.csv",
    "splits work",
    "explain Alba --ref Vela --lang en",
    "lessons list",
    "filter work --lang cy --dry-run",
    "generate work --subset test --model rules --lang en --out rules.txt",
    "score outputs --corpus corpus.xml --lang en",
    "check --corpus work --system a --lang en --limit 10",
    "lexicon show work --lang en --limit 10",
    "compare work --by category,size,predicate --tests --figures --ngrams",
    "report work --out report.html",
    "project export-outputs work a --out exported.txt",
    "project edit work 1 --category Other",
    "project undo work",
    "project duplicate work 2",
    "project delete work 3",
    "project note work 8 Checked",
    "project history work",
    "replace located situated work --apply",
    "project set-category work all --to Other",
    "project backups work --make",
    "project check work",
    "correct queue work --limit 10",
    "correct approve work 1",
    "correct suggest work 2",
    "correct progress work",
    "rate work 8.1 --fluency 70",
    "ratings results work",
    "team deal work --lang cy --to Ana --out batches",
    "team open ana batches/work-batch-1-Ana.verbena-batch",
    "team send ana --out back.verbena-batch",
    "team merge work back.verbena-batch",
    "team status work",
};

Timing time_command(std::string_view command, const fs::path& folder) {
    Invocation invocation{.words = {program_folder() / "verbena-cli"}, .folder = folder};
    for (const std::string_view word : split_at_spaces(command)) {
        invocation.words.emplace_back(word);
    }
    const Timing start{.elapsed = now_in_milliseconds(), .processor = processor_time(RUSAGE_CHILDREN)};
    if (const ProgramResult result = run_to_end(invocation); !result.exit.is_success()) {
        throw std::runtime_error(fmt::format("{} failed: {}", command, result.complaint));
    }
    return {.feature = fmt::format("`{}`", replace_all(command, "|", "\\|")),
            .elapsed = now_in_milliseconds() - start.elapsed,
            .processor = processor_time(RUSAGE_CHILDREN) - start.processor};
}

std::vector<Timing> time_each(std::span<const char* const> commands, const fs::path& folder) {
    std::vector<Timing> timings;
    std::ranges::transform(commands, std::back_inserter(timings),
                           [&folder](const char* command) { return time_command(command, folder); });
    return timings;
}

} // namespace

std::vector<Timing> time_making_a_project(const fs::path& folder) {
    return time_each(making, folder);
}

std::vector<Timing> time_commands(const fs::path& folder) {
    return time_each(others, folder);
}

} // namespace verbena
