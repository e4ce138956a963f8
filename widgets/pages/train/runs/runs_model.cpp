#include "pages/train/runs/runs_model.h"

#include "controls/wording.h"
#include "document/qt_text.h"
#include "pages/train/runs/run_wording.h"
#include "style/colors.h"
#include "style/icons.h"

#include <algorithm>
#include <ranges>

namespace verbena {
namespace {

QIcon state_icon(RunState state) {
    if (is_active(state)) {
        return colored_icon("play", accent_color());
    }
    if (state == RunState::failed || state == RunState::interrupted) {
        return colored_icon("warning", error_color());
    }
    return themed_icon(state == RunState::finished ? "check" : "stop");
}

} // namespace

RunsModel::RunsModel(const Runs& runs, QObject* parent) : QAbstractTableModel(parent), runs_(&runs) {
    connect(runs_, &Runs::list_changed, this, &RunsModel::reload);
    connect(runs_, &Runs::status_changed, this, &RunsModel::update_run);
    reload();
}

void RunsModel::reload() {
    beginResetModel();
    rows_.clear();
    for (const RunFollower& follower : runs_->all() | std::views::reverse) {
        rows_.push_back({.follower = follower, .job = training_job_of(follower.run())});
    }
    endResetModel();
}

void RunsModel::update_run(std::size_t position) {
    const std::size_t row = rows_.size() - 1 - position;
    rows_.at(row).follower = runs_->all().at(position);
    Q_EMIT dataChanged(index(static_cast<int>(row), loss_column), index(static_cast<int>(row), state_column));
}

const RunFollower& RunsModel::run_at(int row) const {
    return rows_.at(static_cast<std::size_t>(row)).follower;
}

std::optional<MetricKind> RunsModel::metric_at(int row) const {
    const std::optional<TrainingJob>& job = rows_.at(static_cast<std::size_t>(row)).job;
    return job ? job->training.best_by : std::nullopt;
}

QModelIndex RunsModel::index_of(const fs::path& run) const {
    const auto found = std::ranges::find_if(
        rows_, [&run](const Row& row) { return row.follower.run().path().filename() == run.filename(); });
    return found != rows_.end() ? index(static_cast<int>(found - rows_.begin()), name_column) : QModelIndex();
}

int RunsModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int RunsModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : column_count;
}

QVariant RunsModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Row& row = rows_.at(static_cast<std::size_t>(index.row()));
    switch (role) {
    case Qt::DisplayRole:
        return text_of(row, index.column());
    case Qt::DecorationRole:
        return index.column() == state_column ? state_icon(row.follower.status().state) : QVariant();
    case Qt::ToolTipRole:
        return plain_tooltip(index.column() == name_column ? path_text(row.follower.run().path())
                                                           : text_of(row, index.column()));
    default:
        return {};
    }
}

QString RunsModel::text_of(const Row& row, int column) {
    switch (column) {
    case name_column:
        return to_qt(row.follower.run().name());
    case model_column:
        return row.job ? to_qt(RunFolder(row.job->model_name).name()) : QString();
    case language_column:
        return row.job && !row.job->language.empty() ? language_text(row.job->language) : QString();
    case loss_column:
        return loss_text(row.follower.status().kept_checkpoint().dev_loss);
    default:
        return state_text(row.follower.status().state);
    }
}

QVariant RunsModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return {};
    }
    return QStringList{tr("Run"), tr("Started from"), tr("Language"), tr("Dev loss"), tr("State")}.value(section);
}

} // namespace verbena
