#include "pages/corpus/history_table.h"

#include "controls/buttons.h"
#include "controls/labels.h"
#include "controls/moments.h"
#include "document/edits.h"
#include "document/qt_text.h"
#include "project/log.h"

#include <QHeaderView>
#include <QStandardItemModel>

namespace verbena {
namespace {

constexpr int revision_role = Qt::UserRole;
/// One edit of a triple also lists every text that it made stale.
constexpr qsizetype changes_shown = 2;

QList<QStandardItem*> version_row(const EntryVersion& version, const Entry& current) {
    const LoggedChangeSet& step = version.change_set;
    QStringList changes;
    for (const Message& change : version.changes) {
        changes.append(to_qt(change));
    }
    QString summary = changes.mid(0, changes_shown).join(u'\n');
    if (changes.size() > changes_shown) {
        summary += u'\n' + HistoryTable::tr("and %1 more; point here to see all").arg(changes.size() - changes_shown);
    }
    QList<QStandardItem*> row;
    for (const QString& text : {moment_text(step.time), to_qt(step.author), to_qt(step.title), summary}) {
        row.append(new QStandardItem(text));
        row.back()->setTextAlignment(Qt::AlignLeft | Qt::AlignTop);
    }
    row.back()->setToolTip(plain_tooltip(changes.join(u'\n')));
    if (version.entry && *version.entry != current) {
        row.front()->setData(static_cast<qlonglong>(step.revision), revision_role);
    }
    return row;
}

} // namespace

HistoryTable::HistoryTable(Document& document, QWidget* parent)
    : TableView(parent),
      document_(&document),
      model_(new QStandardItemModel(this)),
      restore_(add_action(
          *this, {.id = "corpus.restore", .text = tr("Restore this version"), .icon = "undo", .menu = MenuId::edit})) {
    named(this, "history", tr("History"));
    model_->setHorizontalHeaderLabels({tr("When"), tr("Who"), tr("Step"), tr("What changed")});
    setModel(model_);
    setEditTriggers(NoEditTriggers);
    setSelectionMode(SingleSelection);
    setWordWrap(true);
    horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    horizontalHeader()->setSectionResizeMode(model_->columnCount() - 1, QHeaderView::Stretch);
    restore_->setEnabled(false);

    connect(restore_, &QAction::triggered, this, &HistoryTable::restore);
    connect(horizontalHeader(), &QHeaderView::sectionResized, this, &QTableView::resizeRowsToContents,
            Qt::QueuedConnection);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this] { restore_->setEnabled(revision_to_restore().has_value()); });
    connect(&document, &Document::selection_changed, this, &HistoryTable::show_versions);
    connect(&document, &Document::changed, this, &HistoryTable::show_versions);
}

void HistoryTable::showEvent(QShowEvent* event) {
    TableView::showEvent(event);
    if (model_->rowCount() == 0) {
        show_versions();
    }
}

void HistoryTable::show_versions() {
    clearSelection();
    model_->setRowCount(0);
    const Entry* entry = document_->selected_entry();
    // The history is read from the disk, so only for someone who is looking.
    if (entry == nullptr || !isVisible()) {
        return;
    }
    try {
        for (const EntryVersion& version : document_->project().history_of(entry->id)) {
            model_->appendRow(version_row(version, *entry));
        }
    } catch (const std::exception& exception) {
        document_->announce_error(to_qt(message_of(exception)));
    }
    resizeRowsToContents();
}

std::optional<std::int64_t> HistoryTable::revision_to_restore() const {
    const QVariant revision = selectionModel()->selectedRows().value(0).data(revision_role);
    return revision.isValid() ? std::optional<std::int64_t>(revision.toLongLong()) : std::nullopt;
}

void HistoryTable::restore() {
    if (const std::optional<std::int64_t> revision = revision_to_restore()) {
        const EntryId id = document_->selected_entry()->id;
        edit_in_background(
            *document_, tr("Restoring the entry"),
            [id, revision](Project& project) { return project.restore_entry(id, *revision); },
            tr("Restored the entry. Undo takes that back."));
    }
}

} // namespace verbena
