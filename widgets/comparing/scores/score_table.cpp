#include "comparing/scores/score_table.h"

#include "base/parallel.h"
#include "comparing/state/score_display.h"
#include "controls/wording.h"
#include "document/qt_text.h"

#include <algorithm>

namespace verbena {
namespace {

/// Null if the system has gone, and the table does not know yet.
const Contender* contender_in(const QModelIndex& cell, const Standings& standings) {
    const Figure* name = figure_at(cell.siblingAtColumn(ScoreTable::name_column));
    const auto& contenders = standings.contenders();
    const auto found =
        std::ranges::find(contenders, name != nullptr ? name->text.toStdString() : std::string(), &Contender::name);
    return found != contenders.end() ? &*found : nullptr;
}

/// Lets the names be ticked and typed over.
class ContenderModel : public FigureModel {
public:
    explicit ContenderModel(Standings& standings) : standings_(&standings) {}

    QVariant data(const QModelIndex& cell, int role) const override {
        if (cell.column() == ScoreTable::name_column && role == Qt::CheckStateRole) {
            return figure_at(cell)->is_muted ? Qt::Unchecked : Qt::Checked;
        }
        return FigureModel::data(cell, role == Qt::EditRole ? Qt::DisplayRole : role);
    }

    Qt::ItemFlags flags(const QModelIndex& cell) const override {
        const Qt::ItemFlags usual = FigureModel::flags(cell);
        return cell.column() == ScoreTable::name_column ? usual | Qt::ItemIsUserCheckable | Qt::ItemIsEditable : usual;
    }

    bool setData(const QModelIndex& cell, const QVariant& value, int role) override {
        const Contender* contender = contender_in(cell, *standings_);
        if (contender == nullptr || cell.column() != ScoreTable::name_column) {
            return false;
        }
        const std::shared_ptr<const System> system = contender->system;
        if (role == Qt::CheckStateRole) {
            standings_->set_shown(*system, value.toInt() == Qt::Checked);
        } else if (role == Qt::EditRole) {
            auto* table = qobject_cast<ScoreTable*>(QObject::parent());
            // Queued, since a new name resets the model whose editor is still open.
            QMetaObject::invokeMethod(
                table, [table, system, value] { Q_EMIT table->rename_requested(*system, value.toString()); },
                Qt::QueuedConnection);
        }
        return role == Qt::CheckStateRole || role == Qt::EditRole;
    }

private:
    Standings* standings_;
};

Figure name_figure(const Contender& contender) {
    const System& system = *contender.system;
    return {.text = to_qt(system.name),
            .is_muted = !contender.is_shown,
            .dot = contender.color,
            .tooltip = ScoreTable::tr("%1\nOutputs for %2\nFrom: %3")
                           .arg(to_qt(system.name), entries_text(system.outputs.size()), to_qt(system.origin))};
}

Figure metric_figure(const Contender& contender, MetricKind metric, const ScoreCells& scores) {
    const auto found = scores.find({contender.name(), metric});
    return contender.is_shown && found != scores.end() ? found->second : Figure();
}

Figure remarks_figure(const Contender& contender, const Standings& standings) {
    QStringList remarks;
    const Scoreboard& board = *standings.scorer().board();
    if (!contender.is_shown) {
        remarks.append(ScoreTable::tr("Hidden"));
    } else if (contender.name() == standings.focus().baseline) {
        remarks.append(ScoreTable::tr("The baseline"));
    }
    if (contender.system->outputs.size() != board.shared_entries() && !standings.scorer().is_scoring()) {
        remarks.append(ScoreTable::tr("Has outputs for %1").arg(entries_text(contender.system->outputs.size())));
    }
    if (const SystemScores* scores = contender.is_shown ? board.find(contender.name()) : nullptr) {
        for (const Message& remark : scores->remarks) {
            remarks.append(to_qt(remark));
        }
    }
    return {.text = remarks.join(u" · "), .is_muted = true, .tooltip = remarks.join(u'\n')};
}

Figures score_figures(const Standings& standings, const ScoreCells& scores) {
    const std::vector<MetricKind>& metrics = standings.document().scoring().rules.metrics;
    Figures figures{.columns = {{.title = ScoreTable::tr("System"), .is_numeric = false}}};
    for (const MetricKind metric : metrics) {
        figures.columns.push_back({.title = metric_text(metric),
                                   .tooltip = to_qt(explanation_of(metric)),
                                   .lowest_first = lower_is_better(metric)});
    }
    const bool is_filtered = standings.matchup() && standings.matchup()->ranking->segments().size() <
                                                        standings.matchup()->board().scored.size();
    figures.columns.push_back(
        {.title = is_filtered ? ScoreTable::tr("Remarks on all entries") : ScoreTable::tr("Remarks"),
         .is_numeric = false});
    for (const Contender& contender : standings.contenders()) {
        std::vector<Figure>& row = figures.rows.emplace_back(1, name_figure(contender));
        for (const MetricKind metric : metrics) {
            row.push_back(metric_figure(contender, metric, scores));
        }
        row.push_back(remarks_figure(contender, standings));
    }
    return figures;
}

ScoreCells cells_of_system(const Matchup& matchup, std::size_t system) {
    const SystemScores& scores = matchup.board().systems[system];
    ScoreCells cells;
    for (const MetricScore& score : scores.scores) {
        Figure& figure = cells[{scores.name, score.kind()}] =
            score_figure(matchup, *matchup.ranking, system, score.kind(), ScoreTable::tr("All scored entries"));
        figure.tooltip += ScoreTable::tr("\nSignature: %1").arg(to_qt(score.signature()));
    }
    for (const UnavailableMetric& missing : matchup.board().unavailable) {
        cells[{scores.name, missing.kind}] = {
            .text = ScoreTable::tr("not available"), .is_muted = true, .tooltip = to_qt(missing.reason)};
    }
    return cells;
}

} // namespace

ScoreCells score_cells(const Matchup& matchup, const Monitor& monitor) {
    matchup.ranking->prepare(matchup.ranking->metrics(), monitor);
    std::vector<ScoreCells> rows(matchup.ranking->systems());
    parallel_for(rows.size(), [&](std::size_t system) {
        monitor.throw_if_stopped();
        rows[system] = cells_of_system(matchup, system);
    });
    ScoreCells cells;
    for (ScoreCells& row : rows) {
        cells.merge(row);
    }
    return cells;
}

ScoreTable::ScoreTable(Standings& standings) : FigureTable(new ContenderModel(standings)), standings_(&standings) {
    setSelectionMode(SingleSelection);
    setEditTriggers(DoubleClicked);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &ScoreTable::selected_system_changed);
    connect(model(), &QAbstractItemModel::modelReset, this, &ScoreTable::selected_system_changed);
    connect(standings_, &Standings::contenders_changed, this, &ScoreTable::reload);
    connect(&standings_->scorer(), &Scorer::board_changed, this, &ScoreTable::reload);
    reload();
    const bool lowest_first = lower_is_better(standings.document().scoring().rules.metrics.front());
    sortByColumn(first_metric_column, lowest_first ? Qt::AscendingOrder : Qt::DescendingOrder);
}

void ScoreTable::set_scores(ScoreCells scores) {
    scores_ = std::move(scores);
    reload();
}

void ScoreTable::reload() {
    Figures figures = score_figures(*standings_, scores_);
    const auto remarks_column = static_cast<int>(figures.columns.size()) - 1;
    set_figures(std::move(figures));
    let_column_grow(remarks_column);
}

std::optional<Contender> ScoreTable::selected_system() const {
    const Contender* contender = contender_in(selectionModel()->selectedRows().value(0), *standings_);
    return contender != nullptr ? std::optional(*contender) : std::nullopt;
}

void ScoreTable::edit_name() {
    edit(currentIndex().siblingAtColumn(name_column));
}

} // namespace verbena
