#include "actions/comparing/html_report.h"
#include "analysis/overlap.h"
#include "base/json.h"
#include "base/parallel.h"
#include "base/resources.h"
#include "text/direction.h"
#include "text/unicode.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace verbena {
namespace {

/// A script counts in UTF-16, where a character of four bytes takes two units.
std::size_t script_offset(std::string_view text, std::size_t offset) {
    std::size_t units = 0;
    for (const char byte : text.substr(0, offset)) {
        const auto bits = static_cast<unsigned char>(byte);
        units += ((bits & 0xC0U) != 0x80U ? 1U : 0U) + (bits >= 0xF0U ? 1U : 0U);
    }
    return units;
}

double in_tenths(double number) {
    return std::round(number * 10) / 10;
}

/// `[text, scores, the starts and ends of its words that no reference has]`, without keys since there are so many.
Json output_as_json(const Ranking& ranking, std::size_t system, std::size_t segment,
                    const ReferenceNgrams& references) {
    const Scoreboard& board = ranking.board();
    const std::string& text = board.request.systems[system].texts[segment];
    std::vector<double> scores;
    for (const MetricKind metric : ranking.metrics()) {
        scores.push_back(in_tenths(board.systems[system].find(metric)->of_segment(segment).value_or(0)));
    }
    std::vector<std::size_t> unmatched;
    for (const auto& [range, order] : references.runs_in(text)) {
        if (order == 0) {
            unmatched.push_back(script_offset(text, range.begin));
            unmatched.push_back(script_offset(text, range.end));
        }
    }
    return Json::array({text, scores, unmatched});
}

void add_notes_to(Json& json, const NoteListing::Noted& noted, const Scoreboard& board) {
    json["starred"] = noted.is_starred;
    json["note"] = noted.note;
    for (const auto& [span, state] : noted.spans) {
        if (const std::optional<std::size_t> system = board.index_of(span.system);
            system && state == SpanState::current) {
            json["spans"].push_back({{"system", *system},
                                     {"start", script_offset(span.output, span.range.begin)},
                                     {"end", script_offset(span.output, span.range.end)},
                                     {"category", span.category},
                                     {"comment", span.comment}});
        }
    }
}

Json segment_as_json(const Ranking& ranking, std::size_t segment, const NoteListing& notes) {
    const Scoreboard& board = ranking.board();
    const Entry& entry = board.entries[segment];
    std::vector<std::string> references = board.request.references[segment];
    std::erase_if(references, is_blank);
    Json json{{"number", board.positions[segment] + 1},
              {"category", entry.category},
              {"references", references},
              {"disagreement", in_tenths(board.disagreement_on(segment))},
              {"triples", Json::array()},
              {"spans", Json::array()}};
    if (std::ranges::any_of(references, is_right_to_left)) {
        json["direction"] = "rtl";
    }
    for (const Triple& triple : entry.triples) {
        json["triples"].push_back(Json::array({triple.subject, triple.predicate, triple.object}));
    }
    const ReferenceNgrams ngrams(references);
    for (std::size_t system = 0; system < ranking.systems(); ++system) {
        json["outputs"].push_back(output_as_json(ranking, system, segment, ngrams));
    }
    if (const auto noted = std::ranges::find(notes.entries, entry.id, &NoteListing::Noted::id);
        noted != notes.entries.end()) {
        add_notes_to(json, *noted, board);
    }
    return json;
}

Json groupings_as_json(const Ranking& ranking, const SplitSettings& split) {
    const Scoreboard& board = ranking.board();
    Json groupings = Json::array();
    for (const Grouping grouping : all_groupings) {
        Json groups = Json::array();
        for (auto& [name, segments] : group_entries(board.entries, ranking.segments(), grouping, split)) {
            std::ranges::transform(segments, segments.begin(),
                                   [&](std::size_t segment) { return board.positions[segment] + 1; });
            groups.push_back({{"name", name}, {"numbers", segments}});
        }
        groupings.push_back({{"title", title_of(grouping).text()}, {"groups", groups}});
    }
    return groupings;
}

} // namespace

std::string html_outputs(const Ranking& ranking, const ReportRequest& request, const Monitor& monitor) {
    std::vector<Json> entries(ranking.segments().size());
    parallel_for(entries.size(), [&](std::size_t place) {
        monitor.throw_if_stopped();
        entries[place] = segment_as_json(ranking, ranking.segments()[place], request.notes);
    });
    Json data{{"language", ranking.board().request.language}, {"groupings", groupings_as_json(ranking, request.split)}};
    data["entries"] = std::move(entries);
    for (const SystemScores& system : ranking.board().systems) {
        data["systems"].push_back(system.name);
    }
    for (const MetricKind metric : ranking.metrics()) {
        data["metrics"].push_back({{"title", title_of(metric)}, {"lowerIsBetter", lower_is_better(metric)}});
    }
    // Without a `<`, no text can end the element.
    const std::string text = replace_all(data.dump(-1, ' ', false, Json::error_handler_t::replace), "<", "\\u003c");
    return fmt::format("{}<script type=\"application/json\" id=\"data\">{}</script>\n<script>\n{}</script>\n",
                       find_resource("report/outputs.html").value_or(""), text,
                       find_resource("report/outputs.js").value_or(""));
}

} // namespace verbena
