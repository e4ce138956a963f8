#include "actions/comparing/report_command_line.h"

#include "actions/modelling/command_lines.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace verbena {
namespace {

template <typename Enum>
std::optional<std::string_view> flag_value(std::optional<Enum> value) {
    return value ? std::optional(name_of(*value)) : std::nullopt;
}

/// None for an empty list.
template <typename Enum>
std::optional<std::string> flag_list(const std::vector<Enum>& values) {
    std::vector<std::string_view> names;
    std::ranges::transform(values, std::back_inserter(names), [](Enum value) { return name_of(value); });
    return names.empty() ? std::nullopt : std::optional(fmt::to_string(fmt::join(names, ",")));
}

std::string areas_of(const Scope& scope) {
    std::vector<std::string_view> areas;
    for (const auto& [is_in, area] : {std::pair(scope.labels, "labels"),
                                      {scope.triples, "triples"},
                                      {scope.texts, "texts"},
                                      {scope.links, "links"},
                                      {scope.outputs, "outputs"}}) {
        if (is_in) {
            areas.emplace_back(area);
        }
    }
    return fmt::to_string(fmt::join(areas, ","));
}

void add_query(CommandLine& line, const Query& query) {
    const Filters& filters = query.filters;
    line.add("--subset", flag_value(filters.subset));
    line.add("--category", filters.category);
    line.add("--size", filters.size);
    line.add("--predicate", filters.predicate);
    line.add("--with", filters.with_language);
    line.add("--without", filters.without_language);
    line.add("--with-layer", filters.layer);
    line.add("--state", flag_value(filters.state));
    if (filters.missing_fact) {
        line.add("--missing-fact", to_text(*filters.missing_fact));
    }
    if (!query.search.text.empty()) {
        line.add("--search", query.search.text);
        line.add_switch("--exact", query.search.exact);
        line.add_switch("--whole-words", query.search.whole_words);
        line.add_switch("--regex", query.search.regex);
        line.add_unless("--in", areas_of(query.scope), areas_of(Query().scope));
    }
}

void add_ranking(CommandLine& line, const Ranking& ranking, const SystemList& systems) {
    const ScoreRequest& scored = ranking.board().request;
    line.add("--lang", scored.language);
    if (std::ranges::count(systems, scored.language, &System::language) != std::ssize(scored.systems)) {
        for (const NamedOutputs& system : scored.systems) {
            line.add("--system", system.name);
        }
    }
    line.add_unless("--profile", name_of(scored.profile), name_of(ScoreRequest().profile));
    line.add_unless("--metrics", flag_list(ranking.metrics()), flag_list(ScoreRequest().metrics));
    line.add("--meteor-data", scored.meteor_data ? std::optional(scored.meteor_data->string()) : std::nullopt);
    line.add("--bertscore-model", scored.bertscore.model);
    const Resampling usual;
    line.add_unless("--test", name_of(ranking.resampling().test), name_of(usual.test));
    line.add_unless("--resamples", ranking.resampling().resamples, usual.resamples);
    line.add_unless("--seed", ranking.resampling().seed, usual.seed);
}

} // namespace

std::optional<std::string> report_command_line(const Project& project, const Query& query, const Ranking& ranking,
                                               const ReportRequest& request, const fs::path& out) {
    if (query.filters.ids || query.filters.text_lengths) {
        return std::nullopt;
    }
    const auto system_name_of = [&ranking](std::optional<std::size_t> system) {
        return system ? std::optional(ranking.name_of_system(*system)) : std::nullopt;
    };
    CommandLine line("verbena-cli report " + shell_quoted(project.folder().string()));
    add_ranking(line, ranking, project.systems());
    add_query(line, query);
    line.add("--baseline", system_name_of(request.baseline));
    if (request.parts) {
        line.add("--parts", flag_list(*request.parts).value_or("none"));
    }
    line.add("--by", flag_list(request.groupings.value_or(std::vector<Grouping>())));
    line.add("--by-metric", flag_value(request.metric));
    line.add_unless("--split", name_of(request.split.strategy), name_of(ReportRequest().split.strategy));
    line.add("--max-triples", request.split.max_triples);
    line.add("--ngram-system", system_name_of(request.ngram_system));
    line.add_unless("--ngram-limit", request.ngrams.most, ReportRequest().ngrams.most);
    line.add("--out", out.string());
    return line.text();
}

std::optional<std::string> notes_command_line(const Project& project, const Query& query, const NoteChoice& choice,
                                              const fs::path& out) {
    if (query != Query() || choice.filter.has_note || choice.filter.has_span) {
        return std::nullopt;
    }
    CommandLine line("verbena-cli project notes " + shell_quoted(project.folder().string()));
    line.add("--lang", choice.language);
    line.add("--as", choice.filter.category);
    line.add_switch("--starred", choice.filter.is_starred);
    line.add("--out", out.string());
    return line.text();
}

std::optional<std::string> ratings_command_line(const Project& project, const Query& query, const RatingSource& source,
                                                const fs::path& out) {
    if (query != Query() ||
        std::ranges::count(project.systems(), source.language, &System::language) != std::ssize(source.systems)) {
        return std::nullopt;
    }
    CommandLine line("verbena-cli ratings results " + shell_quoted(project.folder().string()));
    line.add("--lang", source.language);
    line.add("--out", out.string());
    return line.text();
}

} // namespace verbena
