#include "pages/compare/entry_outputs.h"

#include "controls/labels.h"
#include "controls/table_view.h"
#include "controls/wording.h"
#include "document/qt_text.h"
#include "pages/compare/entry_texts_model.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QScrollArea>
#include <QStyledItemDelegate>

namespace verbena {
namespace {

constexpr int most_triples_in_view = 7;

/// Keeps the wrapped texts of neighbouring rows apart.
class RoomyDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return QStyledItemDelegate::sizeHint(option, index) + QSize(0, 10);
    }
};

QString describe(const Entry& entry) {
    QStringList facts{entry_title(entry), to_qt(entry.category), triples_text(entry.triples.size())};
    facts.removeAll(QString());
    return facts.join(u" · ");
}

QString list_triples(const Entry& entry) {
    QStringList lines;
    for (const Triple& triple : entry.triples) {
        lines.append(to_qt(triple.subject + "  |  " + triple.predicate + "  |  " + triple.object));
    }
    return lines.join(u'\n');
}

} // namespace

EntryOutputs::EntryOutputs(const Standings& standings, QWidget* parent)
    : QWidget(parent),
      standings_(&standings),
      title_(new ElidedLabel({}, TextRole::section)),
      triples_(plain_label({}, TextRole::muted)),
      triples_area_(new QScrollArea),
      model_(new EntryTextsModel(standings, this)),
      texts_(named(new TableView, "texts", tr("References and outputs"))) {
    triples_->setObjectName("triples");
    triples_->setAlignment(Qt::AlignTop);
    triples_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    triples_area_->setAccessibleName(tr("Triples"));
    triples_area_->setWidget(triples_);
    triples_area_->setWidgetResizable(true);
    triples_area_->setFrameShape(QFrame::NoFrame);
    triples_area_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    texts_->setModel(model_);
    texts_->setItemDelegate(new RoomyDelegate(this));
    texts_->setWordWrap(true);
    texts_->setAlternatingRowColors(true);
    texts_->setTextElideMode(Qt::ElideNone);

    QHeaderView* header = texts_->horizontalHeader();
    header->setDefaultSectionSize(fontMetrics().horizontalAdvance("chrF++") + 16);
    header->resizeSection(EntryTextsModel::source_column, fontMetrics().averageCharWidth() * 18);
    header->setSectionResizeMode(EntryTextsModel::text_column, QHeaderView::Stretch);
    connect(header, &QHeaderView::sectionResized, texts_, &TableView::resizeRowsToContents, Qt::QueuedConnection);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(title_);
    column->addWidget(triples_area_);
    column->addWidget(texts_, 1);
}

void EntryOutputs::reload() {
    const Entry* entry = standings_->document().selected_entry();
    const int lines = entry != nullptr ? static_cast<int>(entry->triples.size()) : 0;
    title_->setText(entry != nullptr ? describe(*entry) : QString());
    triples_->setText(entry != nullptr ? list_triples(*entry) : QString());
    triples_area_->setFixedHeight(lines > most_triples_in_view ? most_triples_in_view * fontMetrics().lineSpacing()
                                                               : triples_->sizeHint().height());
    model_->reload(entry);
    texts_->resizeRowsToContents();
}

} // namespace verbena
