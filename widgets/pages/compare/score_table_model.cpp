#include "pages/compare/score_table_model.h"

#include "controls/wording.h"
#include "document/qt_text.h"
#include "pages/compare/score_display.h"
#include "style/colors.h"

#include <QFont>

#include <algorithm>

namespace verbena {

ScoreTableModel::ScoreTableModel(Standings& standings, QObject* parent)
    : QAbstractTableModel(parent), standings_(&standings), rows_(standings.contenders()) {
    connect(standings_, &Standings::contenders_changed, this, &ScoreTableModel::reload);
    connect(standings_, &Standings::scores_changed, this, &ScoreTableModel::reload);
}

void ScoreTableModel::reload() {
    if (!std::ranges::equal(rows_, standings_->contenders(), {}, &Contender::name, &Contender::name)) {
        beginResetModel();
        rows_ = standings_->contenders();
        endResetModel();
    } else if (!rows_.empty()) {
        rows_ = standings_->contenders();
        Q_EMIT dataChanged(index(0, 0), index(rowCount({}) - 1, remarks_column));
    }
}

std::optional<MetricKind> ScoreTableModel::metric_in(int column) {
    if (column < first_metric_column || column >= outputs_column) {
        return std::nullopt;
    }
    return default_metrics.at(static_cast<std::size_t>(column - first_metric_column));
}

int ScoreTableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int ScoreTableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : remarks_column + 1;
}

QVariant ScoreTableModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Contender& row = contender(index.row());
    if (role == Qt::ForegroundRole) {
        return !row.is_shown || index.column() >= outputs_column ? muted_color() : QVariant();
    }
    if (index.column() == name_column) {
        return name_cell(row, role);
    }
    if (const std::optional<MetricKind> metric = metric_in(index.column())) {
        return metric_cell(row, *metric, role);
    }
    if (index.column() == outputs_column) {
        return outputs_cell(row, role);
    }
    if (role == Qt::DisplayRole || role == sort_role) {
        return remarks_on(row);
    }
    return role == Qt::ToolTipRole && !remarks_on(row).isEmpty() ? plain_tooltip(remarks_on(row)) : QVariant();
}

QVariant ScoreTableModel::name_cell(const Contender& row, int role) {
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
    case sort_role:
        return to_qt(row.name());
    case Qt::DecorationRole:
        return system_icon(row.color);
    case Qt::CheckStateRole:
        return row.is_shown ? Qt::Checked : Qt::Unchecked;
    case Qt::ToolTipRole:
        return plain_tooltip(tr("%1\nFrom: %2").arg(to_qt(row.name()), to_qt(row.system->origin)));
    default:
        return {};
    }
}

QVariant ScoreTableModel::outputs_cell(const Contender& row, int role) {
    const std::size_t outputs = row.system->outputs.size();
    switch (role) {
    case Qt::DisplayRole:
        return count_text(outputs);
    case Qt::TextAlignmentRole:
        return Qt::AlignCenter;
    default:
        return score_cell(static_cast<double>(outputs), role);
    }
}

QVariant ScoreTableModel::metric_cell(const Contender& row, MetricKind metric, int role) const {
    const MetricScore* score = row.is_shown ? standings_->board().find(row.name(), metric) : nullptr;
    if (score == nullptr) {
        return score_cell(std::nullopt, role);
    }
    if (role == Qt::ToolTipRole) {
        return plain_tooltip(tr("%1\n\nSignature: %2\n\nDouble-click to read the entries, worst first.")
                                 .arg(to_qt(explanation_of(metric)), to_qt(score->signature())));
    }
    if (is_best(*score)) {
        if (role == Qt::FontRole) {
            QFont bold;
            bold.setBold(true);
            return bold;
        }
        if (role == best_role) {
            return true;
        }
        if (role == Qt::AccessibleTextRole) {
            return tr("%1, the best").arg(score_text(score->total()));
        }
    }
    return score_cell(score->total(), role);
}

bool ScoreTableModel::is_best(const MetricScore& score) const {
    const Scoreboard& board = standings_->board();
    const auto is_better = [&](const SystemScores& rival) {
        const double total = board.find(rival.name, score.kind())->total();
        return lower_is_better(score.kind()) ? total < score.total() : total > score.total();
    };
    return board.systems.size() > 1 && std::ranges::none_of(board.systems, is_better);
}

QString ScoreTableModel::remarks_on(const Contender& row) const {
    if (!row.is_shown) {
        return tr("Hidden");
    }
    QStringList remarks;
    if (const SystemScores* scores = standings_->board().find(row.name())) {
        for (const Message& remark : scores->remarks) {
            remarks.append(to_qt(remark));
        }
    }
    return remarks.join(u"; ");
}

QVariant ScoreTableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal) {
        return {};
    }
    if (const std::optional<MetricKind> metric = metric_in(section)) {
        const Qt::SortOrder best_first = lower_is_better(*metric) ? Qt::AscendingOrder : Qt::DescendingOrder;
        return role == Qt::InitialSortOrderRole ? best_first : metric_header(*metric, role);
    }
    if (section == outputs_column && role == Qt::TextAlignmentRole) {
        return Qt::AlignCenter;
    }
    if (role != Qt::DisplayRole) {
        return {};
    }
    if (section == name_column) {
        return tr("System");
    }
    return section == outputs_column ? tr("Outputs") : tr("Remarks");
}

Qt::ItemFlags ScoreTableModel::flags(const QModelIndex& index) const {
    const Qt::ItemFlags flags = QAbstractTableModel::flags(index);
    return index.column() == name_column ? flags | Qt::ItemIsUserCheckable | Qt::ItemIsEditable : flags;
}

bool ScoreTableModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (index.column() != name_column) {
        return false;
    }
    const Contender row = contender(index.row());
    if (role == Qt::CheckStateRole) {
        standings_->set_shown(*row.system, value.toInt() == Qt::Checked);
    } else if (role == Qt::EditRole) {
        Q_EMIT rename_requested(row.system, value.toString());
    }
    return role == Qt::CheckStateRole || role == Qt::EditRole;
}

} // namespace verbena
