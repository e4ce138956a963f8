#include "cli/token_report.h"

#include "text/unicode.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace verbena {
namespace {

constexpr std::size_t longest_entries_listed = 5;

JsonResult token_lengths_as_json(const TokenLengths& lengths) {
    JsonResult histogram = JsonResult::array();
    for (const Bucket& bucket : lengths.histogram()) {
        histogram.push_back({{"tokens", bucket.label}, {"count", bucket.count}});
    }
    JsonResult longest = JsonResult::array();
    for (const TokenCount& count : lengths.longest_entries(longest_entries_listed)) {
        longest.push_back({{"entry", count.position + 1}, {"tokens", count.tokens}});
    }
    return {{"count", lengths.counts.size()},
            {"mean", lengths.mean()},
            {"median", lengths.percentile(50)},
            {"p95", lengths.percentile(95)},
            {"max", lengths.percentile(100)},
            {"histogram", histogram},
            {"longest", longest}};
}

std::vector<std::string> token_lengths_as_row(const std::string& title, const TokenLengths& lengths) {
    std::vector<std::size_t> numbers;
    for (const TokenCount& count : lengths.longest_entries(longest_entries_listed)) {
        numbers.push_back(count.position + 1);
    }
    return {title,
            std::to_string(lengths.counts.size()),
            fmt::format("{:.1f}", lengths.mean()),
            std::to_string(lengths.percentile(50)),
            std::to_string(lengths.percentile(95)),
            std::to_string(lengths.percentile(100)),
            fmt::to_string(fmt::join(numbers, ", "))};
}

} // namespace

JsonResult token_survey_as_json(const TokenSurvey& survey) {
    JsonResult lost = JsonResult::array();
    for (const LostCharacter& character : survey.lost) {
        lost.push_back({{"character", character.character},
                        {"in_prompts", character.in_prompts},
                        {"in_texts", character.in_texts},
                        {"entries", character.entries.size()}});
    }
    return {{"prompts", token_lengths_as_json(survey.prompts)},
            {"texts", token_lengths_as_json(survey.texts)},
            {"new_markers", survey.new_markers},
            {"entries_with_losses", survey.entries_with_losses},
            {"lost", lost}};
}

void print_token_survey(const TokenSurvey& survey, Console& console) {
    console.print_table({.rows = {{"Tokens", "Count", "Mean", "Median", "95%", "Most", "Longest entries"},
                                  token_lengths_as_row("Prompts", survey.prompts),
                                  token_lengths_as_row("Texts", survey.texts)}});
    console.print_line("");
    if (!survey.new_markers.empty()) {
        const std::string markers = fmt::to_string(fmt::join(survey.new_markers, ", "));
        console.print_line(fmt::format("Training adds a token for: {}.", replace_all(markers, "\n", "the line break")));
    }
    if (survey.lost.empty()) {
        console.print_line("No character is lost.");
        return;
    }
    console.print_line(fmt::format("Entries with characters that the model lacks, and training adds: {}.",
                                   survey.entries_with_losses));
    Table table{.rows = {{"Character", "In prompts", "In texts", "Entries"}}};
    for (const LostCharacter& lost : survey.lost) {
        table.rows.push_back({lost.character, std::to_string(lost.in_prompts), std::to_string(lost.in_texts),
                              std::to_string(lost.entries.size())});
    }
    console.print_table(table);
}

} // namespace verbena
