#include "comparing/wording/text_figures_tab.h"

#include "actions/comparing/tables.h"
#include "comparing/state/figure_table.h"
#include "controls/headings.h"

#include <QBoxLayout>

namespace verbena {
namespace {

std::vector<FigureColumn> text_figure_columns() {
    const auto column = [](const QString& title, const QString& tooltip) {
        return FigureColumn{.title = title, .tooltip = tooltip};
    };

    return {
        {.title = TextFiguresTab::tr("System"), .is_numeric = false},
        column(TextFiguresTab::tr("Words a text"), TextFiguresTab::tr("The mean length of an output")),
        column(TextFiguresTab::tr("Length, %"),
               TextFiguresTab::tr("The outputs' words for every 100 that the references have")),
        column(TextFiguresTab::tr("Vocabulary"), TextFiguresTab::tr("The different words in all outputs")),
        column(TextFiguresTab::tr("Variety"),
               TextFiguresTab::tr("The different words in a run of 100, on average (MSTTR)")),
        column(TextFiguresTab::tr("Distinct pairs, %"), TextFiguresTab::tr("The different word pairs among every 100")),
        column(TextFiguresTab::tr("Empty"), TextFiguresTab::tr("Outputs without a word")),
        column(TextFiguresTab::tr("Too short"),
               TextFiguresTab::tr("Outputs under half the length of their shortest reference")),
        column(TextFiguresTab::tr("Repetitive"),
               TextFiguresTab::tr(
                   "Outputs in which a run of four words comes again, and more often than in any reference")),
        column(TextFiguresTab::tr("Duplicated"), TextFiguresTab::tr("Outputs that are the same as for another entry"))};
}

std::vector<Figure> text_figure_row(const Matchup& matchup, std::size_t system, const TextFigures& found) {
    const auto open_all = [matchup, system] {
        return matchup.visit(TextFiguresTab::tr("All scored entries"), matchup.ranking->segments(), system);
    };
    const auto measure = [&open_all](std::optional<double> value) {
        return value ? Figure{.text = QLocale().toString(*value, 'f', 1), .value = value, .visit = open_all} : Figure();
    };
    const auto flagged = [&matchup, system](const QString& title, const std::vector<std::size_t>& segments) {
        return count_figure(segments.size(),
                            [=] { return matchup.visit(title.arg(matchup.name_of(system)), segments, system); });
    };
    return {system_figure(matchup, system),
            measure(found.words_per_text),
            measure(found.relative_length),
            count_figure(found.vocabulary, open_all),
            measure(found.variety),
            measure(found.distinct_pairs),
            flagged(TextFiguresTab::tr("Empty in %1"), found.empty),
            flagged(TextFiguresTab::tr("Too short in %1"), found.too_short),
            flagged(TextFiguresTab::tr("Repetitive in %1"), found.repetitive),
            flagged(TextFiguresTab::tr("Duplicated in %1"), found.duplicated)};
}

Figures all_text_figures(const Matchup& matchup, const Monitor& monitor) {
    const std::vector<TextFigures> found = text_figures(*matchup.ranking, monitor);
    Figures figures{.columns = text_figure_columns()};
    for (const std::size_t system : matchup.ranking->order(matchup.metric)) {
        figures.rows.push_back(text_figure_row(matchup, system, found[system]));
    }
    return figures;
}

} // namespace

TextFiguresTab::TextFiguresTab(Standings& standings)
    : CompareTab(standings), table_(adopt(new FigureTable, "text_figures", tr("Length, diversity and repetition"))) {
    table_->let_column_grow(0);
    auto* column = new QVBoxLayout;
    column->addWidget(titled_section(table_->accessibleName(), table_));
    set_content(column);
    connect(&standings, &Standings::matchup_changed, this, &TextFiguresTab::outdate);
}

void TextFiguresTab::compute() {
    if (const Matchup* current = matchup_or_excuse()) {
        work_out([matchup = *current](const Monitor& monitor) { return all_text_figures(matchup, monitor); },
                 [this](Figures figures) {
                     table_->set_figures(std::move(figures));
                     show_content();
                 });
    }
}

} // namespace verbena
