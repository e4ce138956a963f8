#include "pages/corpus/link_table.h"

#include "controls/labels.h"
#include "document/qt_text.h"

#include <QHeaderView>
#include <QStandardItemModel>

namespace verbena {

LinkTable::LinkTable(QWidget* parent) : TableView(parent), model_(new QStandardItemModel(this)) {
    named(this, "links", tr("Links"));
    model_->setHorizontalHeaderLabels({tr("Name"), tr("Relation"), tr("Linked name"), tr("Direction")});
    setModel(model_);
    setEditTriggers(NoEditTriggers);
    horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    horizontalHeader()->setSectionResizeMode(2, QHeaderView::Stretch);
}

void LinkTable::show_links(const Entry& entry) {
    model_->setRowCount(0);
    for (const auto* links : {&entry.dbpedia_links, &entry.links}) {
        for (const auto& [triple, direction] : *links) {
            QList<QStandardItem*> row;
            for (const std::string& text : {triple.subject, triple.predicate, triple.object, direction}) {
                row.append(new QStandardItem(to_qt(text)));
                row.back()->setToolTip(plain_tooltip(to_qt(text)));
            }
            model_->appendRow(row);
        }
    }
}

} // namespace verbena
