#include "cli/facts/check_report.h"

#include "checking/checker.h"
#include "cli/browsing.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

namespace verbena {
namespace {

JsonResult text_problem_as_json(const TextProblem& problem, std::string_view text) {
    JsonResult json{{"check", name_of(problem.check)}, {"message", problem.message.text()}};
    if (problem.triple) {
        json["triple"] = *problem.triple + 1;
    }
    if (!problem.words.empty()) {
        json["ranges"] = ranges_as_json(text, problem.words);
    }
    return json;
}

JsonResult triple_check_as_json(const TripleCheck& check, std::string_view text) {
    return {{"evidence", check.evidence},
            {"reason", check.reason.text()},
            {"subject", ranges_as_json(text, check.subject)},
            {"predicate", ranges_as_json(text, check.predicate)},
            {"object", ranges_as_json(text, check.object)}};
}

bool has_fault(const CheckedText& checked) {
    return !std::ranges::all_of(checked.problems, &TextProblem::is_note);
}

Table checked_text_as_table(const CheckedText& checked, const Entry& entry, bool gives_details) {
    const std::string text = checked.index ? fmt::format(", text {}", *checked.index + 1) : "";
    Table table{.align = Table::Align::left, .rows = {{fmt::format("Entry {}{}", checked.number, text), checked.text}}};
    for (std::size_t triple = 0; triple < entry.triples.size(); ++triple) {
        const TripleCheck& check = checked.facts.triples[triple];
        const bool tells_why = gives_details || check.verdict != Verdict::mentioned;
        table.rows.push_back({fmt::format("  {}", name_of(check.verdict)),
                              to_text(entry.triples[triple]) + (tells_why ? "  · " + check.reason.text() : "")});
    }
    for (const TextProblem& problem : checked.problems) {
        const bool is_told = problem.triple && is_lacking(checked.facts.triples.at(*problem.triple).verdict);
        if (!is_told) {
            table.rows.push_back({fmt::format("  {}{}", name_of(problem.check), problem.is_note() ? " (note)" : ""),
                                  problem.message.text()});
        }
    }
    return table;
}

std::vector<std::string> share_row(std::string title, std::size_t count, std::size_t all) {
    const double share = all > 0 ? 100 * static_cast<double>(count) / static_cast<double>(all) : 0;
    return {std::move(title), std::to_string(count), fmt::format("{:.1f}%", share)};
}

Table check_summary(std::span<const CheckedText> texts) {
    TripleMarks marks;
    std::map<Check, std::size_t> flagged;
    for (const CheckedText& text : texts) {
        std::ranges::copy(marks_of(text.facts), std::back_inserter(marks));
        std::set<Check> failed;
        for (const TextProblem& problem : text.problems) {
            if (!problem.is_note() && failed.insert(problem.check).second) {
                ++flagged[problem.check];
            }
        }
    }
    Table table{.rows = {{"Coverage", "", fmt::format("{:.1f}%", 100 * coverage_of(marks))},
                         {"Triples", std::to_string(marks.size())}}};
    for (const Verdict verdict : {Verdict::mentioned, Verdict::missing, Verdict::wrong, Verdict::unsure}) {
        const auto count = static_cast<std::size_t>(std::ranges::count(marks, verdict, &TripleMark::verdict));
        table.rows.push_back(share_row(fmt::format("  {}", name_of(verdict)), count, marks.size()));
    }
    table.rows.push_back({"Texts", std::to_string(texts.size())});
    table.rows.push_back(
        share_row("  with a problem", static_cast<std::size_t>(std::ranges::count_if(texts, has_fault)), texts.size()));
    for (const auto& [check, count] : flagged) {
        table.rows.push_back(share_row(fmt::format("    {}", name_of(check)), count, texts.size()));
    }
    return table;
}

} // namespace

JsonResult checked_text_as_json(const CheckedText& checked, bool gives_details) {
    JsonResult json{{"entry", checked.number},
                    {"coverage", checked.facts.coverage()},
                    {"triples", JsonResult::array()},
                    {"problems", JsonResult::array()},
                    {"notes", JsonResult::array()}};
    if (checked.index) {
        json["text"] = *checked.index + 1;
    }
    for (const TripleCheck& triple : checked.facts.triples) {
        json["triples"].push_back(name_of(triple.verdict));
        if (gives_details) {
            json["details"].push_back(triple_check_as_json(triple, checked.text));
        }
    }
    for (const TextProblem& problem : checked.problems) {
        json[problem.is_note() ? "notes" : "problems"].push_back(text_problem_as_json(problem, checked.text));
    }
    return json;
}

void print_checked_texts(const CheckedTexts& checked, std::size_t limit, bool gives_details, Console& console) {
    std::vector<const CheckedText*> listed;
    for (const CheckedText& text : checked.texts) {
        if (gives_details || has_fault(text)) {
            listed.push_back(&text);
        }
    }
    std::ranges::stable_sort(listed, std::greater(), [](const CheckedText* text) { return damage_of(text->problems); });
    for (const CheckedText* text : first_few(listed, limit)) {
        console.print_table(checked_text_as_table(*text, checked.corpus->at(text->position), gives_details));
        console.print_line("");
    }
    if (listed.size() > limit) {
        console.print_line(fmt::format("And {} more; see --limit.", listed.size() - limit));
        console.print_line("");
    }
    console.print_table(check_summary(checked.texts));
    console.print_line("Signature: " + checked.signature);
}

} // namespace verbena
