#include "actions/rating/rating_tables.h"

#include "actions/rating/correlation_table.h"

#include <algorithm>

namespace verbena {
namespace {

using RatingScale = ByCriterion<std::optional<double>> RatedOutput::*;

ReportColumn column_of_counts(std::string title) {
    return {.title = std::move(title), .decimals = 0};
}

RatingTable empty_rating_table(const Catalogue& words, Phrase title, std::vector<ReportColumn> columns, Phrase note) {
    return {.table = {.title = words.say(title), .columns = std::move(columns), .notes = {words.say(note)}}};
}

void add_criterion_columns(RatingTable& table, int decimals, const Catalogue& words) {
    for (const Criterion criterion : all_criteria) {
        table.table.columns.push_back({.title = words.say(title_of(criterion)), .decimals = decimals});
    }
}

CellSource outputs_where(const SystemRatings& system, const auto& is_wanted) {
    CellSource source{.system = system.name};
    for (const RatedOutput& output : system.outputs) {
        if (is_wanted(output)) {
            source.entries.insert(output.entry);
        }
    }
    return source;
}

/// The system's name, and how many texts and ratings it has.
void start_system_row(RatingTable& table, const SystemRatings& system) {
    const CellSource all = outputs_where(system, [](const RatedOutput& /*output*/) { return true; });
    std::size_t ratings = 0;
    for (const RatedOutput& output : system.outputs) {
        ratings += output.ratings;
    }
    table.start_row();
    table.add_cell(text_cell(system.name), {.system = system.name});
    table.add_cell(count_cell(system.outputs.size()), all);
    table.add_cell(count_cell(ratings), all);
}

std::vector<ReportColumn> system_row_columns(const Catalogue& words) {
    return {{.title = words.say(phrase("System"))},
            column_of_counts(words.say(phrase("Texts"))),
            column_of_counts(words.say(phrase("Ratings")))};
}

Moments moments_on(const SystemRatings& system, RatingScale scale, Criterion criterion) {
    std::vector<double> values;
    for (const RatedOutput& output : system.outputs) {
        if (const std::optional<double> value = (output.*scale)[criterion]) {
            values.push_back(*value);
        }
    }
    return moments_of(values);
}

ReportCell mean_cell(const Moments& moments) {
    ReportCell cell = number_cell(moments.count > 0 ? std::optional(moments.mean) : std::nullopt);
    if (const std::optional<double> margin = moments.margin()) {
        cell.interval = Interval{.low = moments.mean - *margin, .high = moments.mean + *margin};
    }
    return cell;
}

/// The systems that have scores, by the sum of their z-scores.
std::vector<const SystemRatings*> best_rated_first(const RatingResults& results) {
    std::multimap<double, const SystemRatings*, std::greater<>> by_score;
    for (const SystemRatings& system : results.systems) {
        Moments all;
        for (const Criterion criterion : all_criteria) {
            const Moments moments = moments_on(system, &RatedOutput::z, criterion);
            all.count += moments.count;
            all.mean += moments.mean;
        }
        if (all.count > 0) {
            by_score.emplace(all.mean, &system);
        }
    }
    std::vector<const SystemRatings*> order;
    order.reserve(by_score.size());
    for (const auto& [score, system] : by_score) {
        order.push_back(system);
    }
    return order;
}

RatingTable means_table(RatingTable means, const RatingResults& results, RatingScale scale, const Catalogue& words) {
    add_criterion_columns(means, scale == &RatedOutput::z ? 2 : 1, words);
    const std::vector<const SystemRatings*> systems = best_rated_first(results);
    for (const SystemRatings* system : systems) {
        start_system_row(means, *system);
        for (const Criterion criterion : all_criteria) {
            const Moments own = moments_on(*system, scale, criterion);
            ReportCell cell = mean_cell(own);
            cell.is_best = systems.size() > 1 && own.count > 0 && std::ranges::none_of(systems, [&](const auto* other) {
                               const Moments theirs = moments_on(*other, scale, criterion);
                               return theirs.count > 0 && theirs.mean > own.mean;
                           });
            means.add_cell(cell, outputs_where(*system, [criterion](const RatedOutput& output) {
                               return output.raw[criterion].has_value();
                           }));
        }
    }
    return means;
}

RatingTable raw_means_table(const RatingResults& results, const Catalogue& words) {
    return means_table(empty_rating_table(words, phrase("Ratings from 0 to 100"), system_row_columns(words),
                                          phrase("The mean over a text's raters, and then over the texts. ± gives the "
                                                 "95% interval.")),
                       results, &RatedOutput::raw, words);
}

RatingTable z_means_table(const RatingResults& results, const Catalogue& words) {
    return means_table(
        empty_rating_table(words, phrase("Ratings as z-scores"), system_row_columns(words),
                           phrase("Each score is taken in standard deviations from its rater's own mean on the "
                                  "criterion, so strict and lenient raters count alike. ± gives the 95% interval.")),
        results, &RatedOutput::z, words);
}

RatingTable preferences_table(const RatingResults& results, const Catalogue& words) {
    RatingTable duels = empty_rating_table(
        words, phrase("A or B"),
        {{.title = words.say(phrase("System"))},
         {.title = words.say(phrase("Against"))},
         column_of_counts(words.say(phrase("Wins"))),
         column_of_counts(words.say(phrase("Ties"))),
         column_of_counts(words.say(phrase("Losses"))),
         {.title = "p", .decimals = 3}},
        phrase("An entry goes to the text that more raters chose. Entries where the two systems say the same are not "
               "asked. p is the two-sided sign test's, on wins and losses."));
    for (const Duel& duel : results.duels) {
        const std::string& name = results.systems[duel.first].name;
        const std::string& rival = results.systems[duel.second].name;
        duels.start_row();
        duels.add_cell(text_cell(name), {.system = name});
        duels.add_cell(text_cell(rival), {.system = rival});
        for (const std::set<EntryId>* entries : {&duel.wins, &duel.ties, &duel.losses}) {
            duels.add_cell(count_cell(entries->size()), {.entries = *entries, .system = name});
        }
        CellSource decided{.entries = duel.wins, .system = name};
        decided.entries.insert(duel.losses.begin(), duel.losses.end());
        duels.add_cell(number_cell(sign_test(duel.wins.size(), duel.losses.size())), decided);
    }
    return duels;
}

RatingTable mistakes_table(const RatingResults& results, const Catalogue& words) {
    RatingTable mistakes = empty_rating_table(words, phrase("Mistakes that raters marked"), system_row_columns(words),
                                              phrase("Each rater's marks count, so set them against the ratings."));
    for (const MistakeKind kind : all_mistake_kinds) {
        mistakes.table.columns.push_back(column_of_counts(words.say(title_of(kind))));
    }
    const auto has_marks = [](const SystemRatings& system) {
        return std::ranges::any_of(system.outputs, [](const RatedOutput& output) { return !output.mistakes.empty(); });
    };
    if (std::ranges::none_of(results.systems, has_marks)) {
        return mistakes;
    }
    for (const SystemRatings& system : results.systems) {
        start_system_row(mistakes, system);
        for (const MistakeKind kind : all_mistake_kinds) {
            const auto marks_on = [kind](const RatedOutput& output) {
                return static_cast<std::size_t>(std::ranges::count(output.mistakes, kind));
            };
            std::size_t marks = 0;
            for (const RatedOutput& output : system.outputs) {
                marks += marks_on(output);
            }
            mistakes.add_cell(count_cell(marks),
                              outputs_where(system, [&](const RatedOutput& output) { return marks_on(output) > 0; }));
        }
    }
    return mistakes;
}

RatingTable raters_table(const RatingResults& results, const Catalogue& words) {
    RatingTable raters = empty_rating_table(
        words, phrase("Raters"),
        {{.title = words.say(phrase("Rater"))}, column_of_counts(words.say(phrase("Ratings")))},
        phrase("The mean and the standard deviation (SD) of all that each has scored in the language, which their "
               "z-scores rest on. Where SD is 0, so are the z-scores."));
    for (const Criterion criterion : all_criteria) {
        raters.table.columns.push_back({.title = words.say(title_of(criterion)), .decimals = 1});
        raters.table.columns.push_back({.title = words.say(phrase("SD")), .decimals = 1});
    }
    for (const RaterSummary& rater : results.raters) {
        const CellSource rated{.entries = rater.entries};
        raters.start_row();
        raters.add_cell(text_cell(rater.name));
        raters.add_cell(count_cell(rater.ratings), rated);
        for (const Moments& scores : rater.scores.values) {
            raters.add_cell(scores.count > 0 ? number_cell(scores.mean) : ReportCell(), rated);
            raters.add_cell(scores.count > 0 ? number_cell(scores.deviation()) : ReportCell(), rated);
        }
    }
    return raters;
}

RatingTable agreement_table(const RatingResults& results, const Catalogue& words) {
    RatingTable agreements = empty_rating_table(
        words, phrase("Agreement between raters"),
        {{.title = words.say(phrase("Criterion"))},
         column_of_counts(words.say(phrase("Items"))),
         {.title = words.say(phrase("Alpha")), .decimals = 3},
         {.title = words.say(phrase("Alpha of z-scores")), .decimals = 3}},
        phrase("Krippendorff's alpha over the items with two raters or more: 1 is full agreement and 0 is chance. "
               "Scores are taken as intervals, and preferences as categories."));
    const auto add = [&](const Message& title, const RaterAgreement& agreement) {
        if (agreement.items > 0) {
            const CellSource shared{.entries = agreement.entries};
            agreements.start_row();
            agreements.add_cell(text_cell(words.say(title)));
            agreements.add_cell(count_cell(agreement.items), shared);
            agreements.add_cell(number_cell(agreement.raw), shared);
            agreements.add_cell(number_cell(agreement.z), shared);
        }
    };
    for (const Criterion criterion : all_criteria) {
        add(title_of(criterion), results.agreement[criterion]);
    }
    add(Message(phrase("A or B")), results.preference_agreement);
    return agreements;
}

RatingTable table_for_view(RatingView view, const RatingResults& results, std::span<const MetricProbe> metrics,
                           const Catalogue& words) {
    switch (view) {
    case RatingView::scores:
        return raw_means_table(results, words);
    case RatingView::z_scores:
        return z_means_table(results, words);
    case RatingView::preferences:
        return preferences_table(results, words);
    case RatingView::mistakes:
        return mistakes_table(results, words);
    case RatingView::raters:
        return raters_table(results, words);
    case RatingView::agreement:
        return agreement_table(results, words);
    case RatingView::metrics:
        break;
    }
    return correlation_table(results, metrics, words);
}

} // namespace

void RatingTable::start_row() {
    table.rows.emplace_back();
    sources.emplace_back();
}

void RatingTable::add_cell(ReportCell cell, CellSource source) {
    table.rows.back().push_back(std::move(cell));
    sources.back().push_back(std::move(source));
}

RatingTable rating_table(RatingView view, const RatingResults& results, std::span<const MetricProbe> metrics,
                         const Catalogue& words) {
    RatingTable rated = table_for_view(view, results, metrics, words);
    if (results.left_out > 0 && (view == RatingView::scores || view == RatingView::preferences)) {
        const Message note(phrase("Ratings not counted, because they are of other systems, texts or triples: %1."),
                           results.left_out);
        rated.table.notes.push_back(words.say(note));
    }
    return rated;
}

std::vector<ReportTable> rating_tables(const RatingResults& results, std::span<const MetricProbe> metrics) {
    std::vector<ReportTable> tables;
    for (const RatingView view : all_rating_views) {
        if (ReportTable table = rating_table(view, results, metrics).table; !table.rows.empty()) {
            tables.push_back(std::move(table));
        }
    }
    return tables;
}

} // namespace verbena
