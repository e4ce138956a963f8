#include "pages/corpus/link_model.h"

#include "document/qt_text.h"
#include "editing/entry_edits.h"

#include <algorithm>
#include <array>

namespace verbena {
namespace {

auto& link_part(auto& link, int column) {
    const std::array parts{&link.triple.subject, &link.triple.predicate, &link.triple.object, &link.direction};
    return *parts.at(static_cast<std::size_t>(column));
}

std::string first_unlinked_name(const Entry& entry, const std::vector<Link>& links) {
    for (const Triple& triple : entry.triples) {
        for (const std::string& name : {triple.subject, triple.object}) {
            const auto links_it = [&](const Link& link) {
                return with_spaces(link.triple.subject) == with_spaces(name);
            };
            if (name.find('|') == std::string::npos && std::ranges::none_of(links, links_it)) {
                return name;
            }
        }
    }
    return "name";
}

} // namespace

LinkModel::LinkModel(Document& document, QObject* parent) : QAbstractTableModel(parent), document_(&document) {
    connect(&document, &Document::selection_changed, this, &LinkModel::follow_document);
    connect(&document, &Document::changed, this, &LinkModel::follow_document);
    follow_document();
}

void LinkModel::follow_document() {
    std::optional<EntryId> id;
    std::vector<Link> links;
    if (const Entry* entry = document_->selected_entry(); entry != nullptr) {
        id = entry->id;
        links = entry->dbpedia_links;
        links.insert(links.end(), entry->links.begin(), entry->links.end());
    }
    if (id != entry_ || links.size() != links_.size()) {
        beginResetModel();
        entry_ = id;
        links_ = std::move(links);
        endResetModel();
    } else if (links != links_) {
        links_ = std::move(links);
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, column_count - 1));
    }
}

bool LinkModel::edit_row(int row, Phrase title, const std::function<void(std::vector<Link>&, std::size_t)>& edit) {
    const auto position = static_cast<std::size_t>(row);
    return entry_ && document_->edit_entry(*entry_, title, [&](Entry& entry) {
        if (position < entry.dbpedia_links.size()) {
            edit(entry.dbpedia_links, position);
        } else {
            edit(entry.links, position - entry.dbpedia_links.size());
        }
    });
}

bool LinkModel::add() {
    return entry_ && document_->edit_entry(*entry_, phrase("Add link"), [this](Entry& entry) {
        const std::string name = first_unlinked_name(entry, links_);
        add_link(entry.links, {.triple = {.subject = name, .predicate = "sameAs", .object = name},
                               .direction = "en2" + document_->language()});
    });
}

bool LinkModel::remove(int row) {
    return edit_row(row, phrase("Remove link"), remove_link);
}

int LinkModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(links_.size());
}

int LinkModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : column_count;
}

QVariant LinkModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::EditRole && role != Qt::ToolTipRole)) {
        return {};
    }
    const QString text = to_qt(link_part(links_.at(static_cast<std::size_t>(index.row())), index.column()));
    return role == Qt::ToolTipRole ? plain_tooltip(text) : text;
}

QVariant LinkModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole) {
        return QStringList{tr("Name"), tr("Relation"), tr("Linked name"), tr("Direction")}.value(section);
    }
    return QAbstractTableModel::headerData(section, orientation, role);
}

Qt::ItemFlags LinkModel::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, index.isValid());
}

bool LinkModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (!index.isValid() || role != Qt::EditRole) {
        return false;
    }
    if (value == data(index, role)) {
        return true;
    }
    return edit_row(index.row(), phrase("Edit link"), [&](std::vector<Link>& links, std::size_t position) {
        Link link = links.at(position);
        link_part(link, index.column()) = value.toString().toStdString();
        edit_link(links, position, link);
    });
}

} // namespace verbena
