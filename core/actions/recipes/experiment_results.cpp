#include "actions/recipes/experiment_results.h"

#include "base/json.h"
#include "ratings/statistics.h"
#include "recipes/write_recipe.h"
#include "reports/table_formats.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace verbena {
namespace {

using OrderedJson = nlohmann::ordered_json;
using Cells = std::span<const ExperimentCell>;

constexpr int results_format = 1;
constexpr std::string_view results_file = "results.json";
constexpr std::string_view table_file = "table.md";

template <typename Item>
void add_if_new(std::vector<Item>& items, const Item& item) {
    if (std::ranges::count(items, item) == 0) {
        items.push_back(item);
    }
}

std::vector<std::string> distinct_among(Cells cells, std::string ExperimentCell::* member) {
    std::vector<std::string> values;
    for (const ExperimentCell& cell : cells) {
        add_if_new(values, cell.*member);
    }
    return values;
}

std::vector<MetricKind> metrics_among(Cells cells) {
    std::vector<MetricKind> metrics;
    for (const ExperimentCell& cell : cells) {
        for (const MetricKind metric : cell.recipe.scoring.metrics) {
            add_if_new(metrics, metric);
        }
    }
    return metrics;
}

struct ScoreOverSeeds {
    double mean = 0;
    /// That of a sample. One seed has none.
    std::optional<double> deviation;
    bool lacks_seeds = false;
};

std::optional<ScoreOverSeeds> score_over_seeds(Cells cells, const std::string& variant, const std::string& language,
                                               MetricKind metric) {
    std::vector<double> scores;
    bool lacks_seeds = false;
    for (const ExperimentCell& cell : cells) {
        if (cell.variant != variant || cell.language != language) {
            continue;
        }
        if (const auto found = std::ranges::find(cell.scores, metric, &CellScore::metric); found != cell.scores.end()) {
            scores.push_back(found->score);
        } else {
            lacks_seeds = true;
        }
    }
    if (scores.empty()) {
        return std::nullopt;
    }
    const Moments moments = moments_of(scores);
    return ScoreOverSeeds{.mean = moments.mean,
                          .deviation = moments.count > 1 ? std::optional(moments.deviation()) : std::nullopt,
                          .lacks_seeds = lacks_seeds};
}

ReportCell to_report_cell(const std::optional<ScoreOverSeeds>& score) {
    if (!score) {
        return {};
    }
    ReportCell cell{.value = score->mean, .mark = score->lacks_seeds ? "†" : ""};
    if (score->deviation) {
        cell.interval = Interval{.low = score->mean - *score->deviation, .high = score->mean + *score->deviation};
    }
    return cell;
}

void mark_best_of_last_column(ReportTable& table, MetricKind metric) {
    std::vector<double> scores;
    for (const std::vector<ReportCell>& row : table.rows) {
        if (const auto* score = std::get_if<double>(&row.back().value)) {
            scores.push_back(*score);
        }
    }
    if (scores.size() < 2) {
        return;
    }
    const double best = lower_is_better(metric) ? std::ranges::min(scores) : std::ranges::max(scores);
    for (std::vector<ReportCell>& row : table.rows) {
        row.back().is_best = row.back().value == number_cell(best).value;
    }
}

void add_experiment_notes(ReportTable& table, Cells cells, const Catalogue& words) {
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        if (table.has_intervals(column)) {
            add_if_new(table.notes, words.say(phrase("Means over the seeds, with their standard deviation.")));
        }
        if (table.has_marks(column)) {
            add_if_new(table.notes, words.say(phrase("† Not every seed has a score.")));
        }
    }
    for (const ExperimentCell& cell : cells) {
        for (const CellScore& score : cell.scores) {
            add_if_new(table.signatures,
                       fmt::format("{} {}: {}", cell.language, title_of(score.metric), score.signature));
        }
    }
}

OrderedJson cell_as_json(const ExperimentCell& cell) {
    OrderedJson json{{"variant", cell.variant},
                     {"recipe", cell.recipe.name},
                     {"language", cell.language},
                     {"split", to_text(cell.recipe.split)},
                     {"seed", cell.recipe.training.seed},
                     {"state", name_of(cell.state)},
                     {"failure", cell.failure.text()},
                     {"scores", OrderedJson::object()},
                     {"signatures", OrderedJson::object()},
                     {"run", cell.run.string()},
                     {"outputs", cell.outputs.string()},
                     {"steps", steps_as_json(cell.steps)}};
    for (const MetricKind metric : cell.recipe.scoring.metrics) {
        json["scores"][std::string(name_of(metric))] = nullptr;
    }
    for (const CellScore& score : cell.scores) {
        json["scores"][std::string(name_of(score.metric))] = score.score;
        json["signatures"][std::string(name_of(score.metric))] = score.signature;
    }
    return json;
}

ExperimentCell cell_from_json(const OrderedJson& json) {
    ExperimentCell cell{.recipe = {.name = json.at("recipe"),
                                   .training = {.seed = json.at("seed")},
                                   .split = parse_split(json.at("split").get<std::string>()),
                                   .scoring = {.metrics = {}}},
                        .variant = json.at("variant"),
                        .language = json.at("language"),
                        .state = Json(json.at("state")).get<CellState>(),
                        .failure = Message(phrase("%1"), json.at("failure").get<std::string>()),
                        .run = json.at("run").get<std::string>(),
                        .outputs = json.at("outputs").get<std::string>()};
    for (const Json& step : Json(json.at("steps"))) {
        cell.steps.push_back({.step = step.at("step"),
                              .state = step.at("state"),
                              .detail = Message(phrase("%1"), step.at("detail").get<std::string>())});
    }
    for (const auto& [name, score] : json.at("scores").items()) {
        const auto metric = Json(name).get<MetricKind>();
        cell.recipe.scoring.metrics.push_back(metric);
        if (!score.is_null()) {
            cell.scores.push_back({.metric = metric, .score = score, .signature = json.at("signatures").at(name)});
        }
    }
    return cell;
}

std::string grid_key(Cells cells, const RecipeData& data) {
    StepKey key;
    for (const ExperimentCell& cell : cells) {
        key.add(cell.variant).add(cell.language).add(to_recipe_text(cell.recipe));
    }
    for (const Corpus* entries : {&data.train, &data.dev, &data.test}) {
        key.add_entries(*entries);
    }
    for (const std::vector<Sample>* pairs : {&data.train_pairs, &data.dev_pairs}) {
        key.add_samples(*pairs);
    }
    for (const Writings* writings : {&data.prompts, &data.dictionaries, &data.facts}) {
        key.add(Json(*writings).dump());
    }
    return key.digest();
}

void move_results(const fs::path& from, const fs::path& to) {
    make_folder(to);
    for (const std::string_view name : {results_file, table_file, verdict_file, outputs_folder}) {
        if (fs::exists(from / name)) {
            fs::rename(from / name, to / name);
        }
    }
    std::vector<ExperimentCell> cells = read_results(to);
    for (ExperimentCell& cell : cells) {
        if (!cell.outputs.empty()) {
            cell.outputs = to / outputs_folder / cell.outputs.filename();
        }
    }
    write_results(to, cells);
}

} // namespace

ReportTable experiment_scores(std::span<const ExperimentCell> cells, const Catalogue& words) {
    ReportTable table{.title = words.say(phrase("Scores on the test set")),
                      .columns = {{.title = words.say(phrase("Variant"))}}};
    const std::vector<std::string> variants = distinct_among(cells, &ExperimentCell::variant);
    for (const std::string& variant : variants) {
        table.rows.push_back({text_cell(variant)});
    }
    for (const std::string& language : distinct_among(cells, &ExperimentCell::language)) {
        for (const MetricKind metric : metrics_among(cells)) {
            table.columns.push_back({.title = fmt::format("{} {}", language, title_of(metric))});
            for (std::size_t row = 0; row < variants.size(); ++row) {
                table.rows[row].push_back(to_report_cell(score_over_seeds(cells, variants[row], language, metric)));
            }
            mark_best_of_last_column(table, metric);
        }
    }
    add_experiment_notes(table, cells, words);
    return table;
}

ReportTable experiment_table(std::span<const ExperimentCell> cells) {
    std::map<std::string, std::vector<std::string>> failed_by_reason;
    for (const ExperimentCell& cell : cells) {
        if (cell.state == CellState::failed) {
            add_if_new(failed_by_reason[cell.failure.text()], fmt::format("{} ({})", cell.variant, cell.language));
        }
    }
    ReportTable table = experiment_scores(cells);
    for (const auto& [reason, failed] : failed_by_reason) {
        table.notes.push_back(Message(phrase("%1 failed: %2"), fmt::to_string(fmt::join(failed, ", ")), reason).text());
    }
    return table;
}

OrderedJson results_as_json(std::span<const ExperimentCell> cells) {
    OrderedJson json{{"format", results_format}, {"rows", OrderedJson::array()}, {"cells", OrderedJson::array()}};
    for (const std::string& variant : distinct_among(cells, &ExperimentCell::variant)) {
        OrderedJson scores = OrderedJson::object();
        for (const std::string& language : distinct_among(cells, &ExperimentCell::language)) {
            for (const MetricKind metric : metrics_among(cells)) {
                if (const std::optional<ScoreOverSeeds> score = score_over_seeds(cells, variant, language, metric)) {
                    scores[language][std::string(name_of(metric))] = {
                        {"mean", score->mean}, {"sd", score->deviation ? OrderedJson(*score->deviation) : nullptr}};
                }
            }
        }
        json["rows"].push_back({{"variant", variant}, {"scores", scores}});
    }
    std::ranges::transform(cells, std::back_inserter(json["cells"]), cell_as_json);
    return json;
}

void write_results(const fs::path& folder, std::span<const ExperimentCell> cells) {
    write_file(folder / results_file,
               results_as_json(cells).dump(2, ' ', false, Json::error_handler_t::replace) + '\n');
    write_file(folder / table_file, render_table(experiment_table(cells), TableFormat::markdown));
}

std::optional<fs::path> set_other_results_aside(const fs::path& folder, std::span<const ExperimentCell> cells,
                                                const RecipeData& data) {
    const fs::path kept_key = folder / "grid-key";
    const std::string key = grid_key(cells, data);
    std::optional<fs::path> place;
    if (fs::exists(folder / outputs_folder) && (!fs::exists(kept_key) || read_file(kept_key) != key)) {
        place = unused_path(folder / "earlier", "grid");
        move_results(folder, *place);
    }
    write_file(kept_key, key);
    return place;
}

std::vector<ExperimentCell> read_results(const fs::path& folder) {
    const fs::path file = folder / results_file;
    std::vector<ExperimentCell> cells;
    try {
        if (fs::exists(file)) {
            const OrderedJson json = OrderedJson::parse(read_file(file));
            std::ranges::transform(json.at("cells"), std::back_inserter(cells), cell_from_json);
        }
    } catch (const Json::exception& exception) {
        throw Error(phrase("%1 does not hold an experiment's results: %2."), file, reason_of(exception));
    }
    return cells;
}

} // namespace verbena
