#include "controls/entry_list.h"

#include "controls/entry_list_model.h"
#include "controls/filter_bar.h"
#include "controls/labels.h"
#include "controls/table_view.h"
#include "controls/wording.h"
#include "style/colors.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace verbena {
namespace {

/// Fills the room after an entry's title with its detail.
class EntryTitleDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        const QFontMetrics& metrics = option.fontMetrics;
        const QRect room = option.rect.adjusted(metrics.horizontalAdvance(index.data().toString()) + 11, 0, 0, 0);
        if (room.width() > 6 * metrics.averageCharWidth()) {
            const QString detail = index.data(EntryListModel::detail_role).toString();
            painter->save();
            painter->setPen(muted_color());
            painter->drawText(room, Qt::AlignVCenter, metrics.elidedText(detail, Qt::ElideRight, room.width()));
            painter->restore();
        }
    }
};

} // namespace

EntryList::EntryList(Document& document, QWidget* parent)
    : QWidget(parent),
      document_(&document),
      model_(new EntryListModel(document, this)),
      table_(named(new TableView, "entries", tr("Entries"))),
      count_(plain_label({}, TextRole::muted)) {
    table_->setModel(model_);
    table_->setItemDelegateForColumn(EntryListModel::title_column, new EntryTitleDelegate(this));
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    // Widths come from the titles: measuring the rows of a large corpus would take longer than filtering them.
    QHeaderView* header = table_->horizontalHeader();
    header->setSectionResizeMode(QHeaderView::Fixed);
    header->setSectionResizeMode(EntryListModel::title_column, QHeaderView::Stretch);
    header->resizeSection(EntryListModel::number_column, fontMetrics().horizontalAdvance("00000") + 12);
    for (const int column : {EntryListModel::size_column, EntryListModel::texts_column}) {
        const QString title = model_->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
        header->resizeSection(column, fontMetrics().horizontalAdvance(title) + 12);
    }
    count_->setObjectName("entry_count");

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(6);
    column->addWidget(new FilterBar(document));
    column->addWidget(table_, 1);
    column->addWidget(count_);

    // The current row would not do: a view makes its first row current merely on getting the focus.
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this](const QItemSelection& rows) {
        if (!rows.isEmpty()) {
            document_->select(model_->id_at(rows.front().top()));
        }
    });
    connect(&document, &Document::selection_changed, this, &EntryList::show_selection);
    connect(model_, &EntryListModel::modelReset, this, &EntryList::show_selection);
    connect(model_, &EntryListModel::modelReset, this, &EntryList::show_count);
    show_selection();
    show_count();
}

void EntryList::showEvent(QShowEvent* /*event*/) {
    // Only after the layout has settled is it known which rows are in view.
    const auto centre = [this] { table_->scrollTo(model_->selected_index(), QAbstractItemView::PositionAtCenter); };
    QMetaObject::invokeMethod(this, centre, Qt::QueuedConnection);
}

void EntryList::show_selection() {
    const QModelIndex selected = model_->selected_index();
    table_->selectionModel()->setCurrentIndex(selected,
                                              QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    if (isVisible()) {
        table_->scrollTo(selected);
    }
}

void EntryList::show_count() {
    const std::size_t shown = document_->visible().size();
    const std::size_t all = document_->corpus().size();
    count_->setText(shown == all ? entries_text(all) : tr("%1 of %2").arg(count_text(shown), entries_text(all)));
}

} // namespace verbena
