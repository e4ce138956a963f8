#include "comparing/ratings/ratings_tab.h"

#include "actions/rating/rating_files.h"
#include "comparing/state/figure_table.h"
#include "controls/buttons.h"
#include "controls/empty_state.h"
#include "controls/labels.h"
#include "controls/segmented.h"
#include "document/edits.h"
#include "document/qt_text.h"
#include "document/settings.h"
#include "document/window_catalogue.h"

#include <QFileDialog>
#include <QStackedLayout>

#include <algorithm>

namespace verbena {
namespace {

QString why_no_rows(RatingView view) {
    switch (view) {
    case RatingView::preferences:
        return RatingsTab::tr("Nobody has chosen between two of these outputs yet. The Rate page asks “A or B”.");
    case RatingView::mistakes:
        return RatingsTab::tr("Nobody has marked a mistake in these outputs yet.");
    case RatingView::agreement:
        return RatingsTab::tr("Agreement needs two people to rate the same outputs. Everyone gets the entries in the "
                              "same order, so they overlap from the first.");
    case RatingView::metrics:
        return RatingsTab::tr("Correlations need three rated outputs that also have references.");
    default:
        return RatingsTab::tr("These outputs have no scores from people yet. Rate them blind, or import ratings.");
    }
}

QString criterion_tooltip(const std::string& title) {
    const auto* criterion =
        std::ranges::find(all_criteria, title, [](Criterion one) { return window_catalogue().say(title_of(one)); });
    return criterion != all_criteria.end() ? to_qt(statement_of(*criterion)) : QString();
}

Figure rating_figure(const ReportCell& cell, const ReportColumn& column, const CellSource& source,
                     const QString& row_title, std::span<const Contender> contenders) {
    if (const auto* text = std::get_if<std::string>(&cell.value)) {
        const auto contender = std::ranges::find(contenders, source.system, &Contender::name);
        return {.text = to_qt(*text),
                .dot = contender != contenders.end() ? std::optional(contender->color) : std::nullopt};
    }
    const auto* number = std::get_if<double>(&cell.value);
    if (number == nullptr) {
        return {};
    }
    Figure figure{.text = QLocale().toString(*number, 'f', column.decimals),
                  .value = *number,
                  .is_best = cell.is_best,
                  .is_muted = source.entries.empty()};
    if (cell.interval) {
        // A figure's own margin has one decimal, which is too few for a z-score.
        if (column.decimals > 1) {
            figure.text += QStringLiteral(" ±") + QLocale().toString(cell.interval->half_width(), 'f', column.decimals);
        } else {
            figure.margin = cell.interval->half_width();
        }
        figure.tooltip = RatingsTab::tr("95% interval: %1 to %2")
                             .arg(QLocale().toString(cell.interval->low, 'f', column.decimals),
                                  QLocale().toString(cell.interval->high, 'f', column.decimals));
    }
    if (!source.entries.empty()) {
        figure.visit = [source, title = RatingsTab::tr("%1, %2").arg(row_title, to_qt(column.title))] {
            return Visit{
                .title = title, .entries = source.entries, .order = EntryOrder::corpus, .system = source.system};
        };
    }
    return figure;
}

Figures rating_figures(const RatingTable& rated, std::span<const Contender> contenders) {
    const ReportTable& table = rated.table;
    Figures figures;
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        figures.columns.push_back({.title = to_qt(table.columns[column].title),
                                   .tooltip = criterion_tooltip(table.columns[column].title),
                                   .is_numeric = table.has_numbers(column)});
    }
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        const QString title = to_qt(spell_value(table.rows[row].front(), table.columns.front()));
        std::vector<Figure>& cells = figures.rows.emplace_back();
        for (std::size_t column = 0; column < table.columns.size(); ++column) {
            cells.push_back(rating_figure(table.rows[row][column], table.columns[column], rated.sources[row][column],
                                          title, contenders));
        }
    }
    return figures;
}

} // namespace

RatingsTab::RatingsTab(Standings& standings, QWidget& page)
    : CompareTab(standings),
      view_(new Segmented("ratings_view", {tr("0 to 100"), tr("Z-scores"), tr("A or B"), tr("Mistakes"), tr("Raters"),
                                           tr("Agreement"), tr("Metrics")})),
      figures_(adopt(new FigureTable, "ratings_table", tr("Results of the ratings"))),
      figures_or_advice_(new QStackedLayout(new QWidget)),
      notes_(named(plain_paragraph({}, TextRole::muted), "ratings_notes", tr("What the table shows"))) {
    Document& document = standings.document();
    QAction* rate = add_action(*this, {.id = "start_rating", .text = tr("Rate outputs")});
    QAction* importing = add_action(
        page, {.id = "compare.import_ratings", .text = tr("Import ratings…"), .icon = "import", .menu = MenuId::file});
    QAction* exporting = add_action(
        page, {.id = "compare.export_ratings", .text = tr("Export ratings…"), .icon = "export", .menu = MenuId::file});
    advice_ = named(new EmptyState("rate", {}, rate), "no_ratings", tr("Why there is no table"));
    figures_or_advice_->addWidget(figures_);
    figures_or_advice_->addWidget(advice_);

    auto* tools = new QHBoxLayout;
    tools->addWidget(view_);
    tools->addStretch();
    tools->addWidget(tool_button(importing, Qt::ToolButtonTextBesideIcon));
    tools->addWidget(tool_button(exporting, Qt::ToolButtonTextBesideIcon));
    auto* column = new QVBoxLayout;
    column->addLayout(tools);
    column->addWidget(figures_or_advice_->parentWidget(), 1);
    column->addWidget(notes_);
    set_content(column);

    connect(rate, &QAction::triggered, this, [&document] { Q_EMIT document.page_requested(PageId::rate); });
    connect(importing, &QAction::triggered, this, &RatingsTab::import_files);
    connect(exporting, &QAction::triggered, this, &RatingsTab::export_file);
    connect(view_, &Segmented::changed, this, &RatingsTab::show_view);
    connect(&standings, &Standings::contenders_changed, this, &RatingsTab::outdate);
    connect(&standings.scorer(), &Scorer::board_changed, this, &RatingsTab::outdate);
    connect(&document, &Document::visible_changed, this, &RatingsTab::outdate);
    connect(&document, &Document::changed, this, [this](const Difference& difference) {
        if (!difference.entries.empty() || !difference.names_of(ItemKind::ratings).empty()) {
            outdate();
        }
    });
    connect(&document, &Document::writing_requested, this, [this](ItemKind kind) {
        if (kind == ItemKind::ratings) {
            Q_EMIT wants_to_be_seen();
        }
    });
}

void RatingsTab::compute() {
    const Document& document = standings().document();
    const auto work = [source = rating_source(document.project(), document.language(), standings().shown_systems(),
                                              document.visible()),
                       board = standings().scorer().board()](const Monitor& /*monitor*/) {
        const RatingResults results = sum_up_ratings(source);
        std::vector<RatingTable> tables;
        std::ranges::transform(all_rating_views, std::back_inserter(tables), [&](RatingView view) {
            return rating_table(view, results, metric_probes(*board), window_catalogue());
        });
        return tables;
    };
    work_out(work, [this](std::vector<RatingTable> tables) {
        tables_ = std::move(tables);
        show_view();
        show_content();
    });
}

void RatingsTab::show_view() {
    if (tables_.empty()) {
        return;
    }
    const auto chosen = static_cast<std::size_t>(view_->chosen());
    const RatingTable& rated = tables_.at(chosen);
    const bool is_empty = rated.table.rows.empty();
    QStringList notes;
    std::ranges::transform(rated.table.notes, std::back_inserter(notes),
                           [](const std::string& note) { return to_qt(note); });
    figures_->set_figures(rating_figures(rated, standings().contenders()));
    advice_->set_sentence(why_no_rows(all_rating_views.at(chosen)));
    figures_or_advice_->setCurrentIndex(is_empty ? 1 : 0);
    // The first note explains the figures.
    notes_->setText(notes.mid(is_empty ? 1 : 0).join(u' '));
}

void RatingsTab::import_files() {
    const std::vector<fs::path> files = remembered(QFileDialog::getOpenFileNames(
        this, tr("Import ratings"), last_folder(), tr("Ratings (*.json *.csv *.tsv *.xlsx *.zip);;All files (*)")));
    if (files.empty()) {
        return;
    }
    Document& document = standings().document();
    const auto read = [files, folder = document.project().folder(),
                       language = document.language()](const Monitor& monitor) {
        Project project = Project::open(folder);
        ChangeSet change_set = import_ratings(project, files, language, monitor);
        const std::size_t count = change_set.changes.size();
        project.apply(std::move(change_set));
        return count;
    };
    document.tasks().start(tr("Importing ratings"), this, read, [this, &document](std::size_t count) {
        catch_up(document, this, [this, &document, count] {
            Q_EMIT document.announced(tr("Ratings imported: %1.").arg(count), Severity::news);
            Q_EMIT wants_to_be_seen();
        });
    });
}

void RatingsTab::export_file() {
    Document& document = standings().document();
    const QString name = last_folder() + "/ratings-" + to_qt(document.language()) + ".csv";
    const std::vector<fs::path> files =
        remembered({QFileDialog::getSaveFileName(this, tr("Export ratings"), name, tr("Tables (*.csv *.xlsx)"))});
    if (files.empty()) {
        return;
    }
    const auto write = [file = files.front(), folder = document.project().folder(),
                        language = document.language()](const Monitor& monitor) {
        return export_ratings(Project::open(folder), language, file, Overwrite::replace, monitor);
    };
    document.tasks().start(tr("Exporting ratings"), this, write, [&document](std::size_t rows) {
        Q_EMIT document.announced(tr("Ratings exported: %1.").arg(rows), Severity::news);
    });
}

} // namespace verbena
