#include "pages/compare/entry_texts_model.h"

#include "controls/wording.h"
#include "document/qt_text.h"
#include "pages/compare/score_display.h"
#include "style/colors.h"
#include "style/icons.h"

namespace verbena {

EntryTextsModel::EntryTextsModel(const Standings& standings, QObject* parent)
    : QAbstractTableModel(parent), standings_(&standings) {}

void EntryTextsModel::reload(const Entry* entry) {
    beginResetModel();
    rows_.clear();
    if (entry != nullptr) {
        add_references(*entry);
        for (const Contender& contender : standings_->shown()) {
            add_output(*entry, contender);
        }
    }
    endResetModel();
}

void EntryTextsModel::add_references(const Entry& entry) {
    const std::string& language = standings_->document().language();
    for (const std::string& reference : references_of(entry, language)) {
        rows_.push_back({.source = tr("Reference %1").arg(rows_.size() + 1), .text = to_qt(reference)});
    }
    if (rows_.empty()) {
        rows_.push_back({.source = tr("Reference"),
                         .text = tr("None in %1, so this entry is not scored.").arg(language_text(language)),
                         .is_note = true});
    }
}

void EntryTextsModel::add_output(const Entry& entry, const Contender& contender) {
    Row& row = rows_.emplace_back(Row{.source = to_qt(contender.name()), .color = contender.color});
    const auto output = contender.system->outputs.find(entry.id);
    if (output == contender.system->outputs.end()) {
        row.text = tr("No output for this entry.");
        row.is_note = true;
        return;
    }
    row.is_outdated = output->second.revision != standings_->document().project().revision_of(entry.id);
    row.is_note = output->second.text.empty();
    row.text = row.is_note ? tr("The output is empty.") : to_qt(output->second.text);
    for (const std::string& part : output->second.parts) {
        row.parts.append(tr("Part %1: %2").arg(row.parts.size() + 1).arg(to_qt(part)));
    }
    for (std::size_t index = 0; index < default_metrics.size(); ++index) {
        row.scores.at(index) = standings_->board().score_of(entry.id, contender.name(), default_metrics.at(index));
    }
}

int EntryTextsModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int EntryTextsModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : first_metric_column + static_cast<int>(default_metrics.size());
}

QVariant EntryTextsModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Row& row = rows_.at(static_cast<std::size_t>(index.row()));
    if (role == Qt::BackgroundRole) {
        return row.color ? QVariant() : tint(muted_color());
    }
    if (index.column() == text_column) {
        return text_cell(row, role);
    }
    if (index.column() >= first_metric_column) {
        return score_cell(row.scores.at(static_cast<std::size_t>(index.column() - first_metric_column)), role);
    }
    if (role == Qt::DecorationRole && row.color) {
        return system_icon(*row.color);
    }
    if (role == Qt::ToolTipRole) {
        return plain_tooltip(row.source);
    }
    return role == Qt::DisplayRole ? row.source : QVariant();
}

QVariant EntryTextsModel::text_cell(const Row& row, int role) {
    switch (role) {
    case Qt::DisplayRole:
        return row.text;
    case Qt::ForegroundRole:
        return row.is_note ? muted_color() : QVariant();
    case Qt::DecorationRole:
        return row.is_outdated ? colored_icon("warning", warning_color()) : QVariant();
    case Qt::ToolTipRole: {
        QStringList lines = row.parts;
        if (row.is_outdated) {
            lines.prepend(tr("The entry has been edited since this text was made."));
        }
        return lines.isEmpty() ? QVariant() : plain_tooltip(lines.join(u'\n'));
    }
    default:
        return {};
    }
}

QVariant EntryTextsModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal) {
        return {};
    }
    if (section >= first_metric_column) {
        return metric_header(default_metrics.at(static_cast<std::size_t>(section - first_metric_column)), role);
    }
    if (role == Qt::DisplayRole) {
        return section == source_column ? tr("Source") : tr("Text");
    }
    return {};
}

} // namespace verbena
