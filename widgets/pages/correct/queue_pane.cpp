#include "pages/correct/queue_pane.h"

#include "controls/filter_bar.h"
#include "controls/labels.h"
#include "controls/table_view.h"
#include "controls/two_line_delegate.h"
#include "corpus/layers.h"
#include "document/qt_text.h"
#include "pages/correct/progress_view.h"
#include "text/language.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QKeyEvent>

#include <algorithm>

namespace verbena {

QueuePane::QueuePane(Desk& desk, Sitting& sitting, QueueModel& model)
    : desk_(&desk),
      sitting_(&sitting),
      model_(&model),
      view_(named(new QComboBox, "queue_view", tr("Which texts are listed"))),
      layer_(named(new QComboBox, "queue_layer", tr("The layer to correct"))),
      table_(named(new TableView, "queue", tr("The queue, worst first"))) {
    view_->addItems({tr("To do, worst first"), tr("Needing work"), tr("Approved"), tr("Rejected"), tr("All texts")});
    layer_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    layer_->setToolTip(layer_->accessibleName());
    table_->setModel(&model);
    table_->setItemDelegateForColumn(QueueModel::text_column, new TwoLineDelegate(this));
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->horizontalHeader()->hide();
    table_->horizontalHeader()->setMinimumSectionSize(0);
    table_->horizontalHeader()->resizeSection(QueueModel::state_column, 24);
    table_->horizontalHeader()->setStretchLastSection(true);
    table_->verticalHeader()->setDefaultSectionSize(2 * fontMetrics().height() + 10);

    auto* choices = new QHBoxLayout;
    choices->addWidget(view_, 1);
    choices->addWidget(layer_, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(6);
    column->addWidget(new FilterBar(desk.document()));
    column->addLayout(choices);
    column->addWidget(table_, 1);
    column->addWidget(new ProgressView(desk));

    connect(view_, &QComboBox::currentIndexChanged, this, [this](int view) {
        model_->set_view(static_cast<QueueView>(view));
        open_first();
    });
    connect(layer_, &QComboBox::activated, this, [this](int row) {
        desk_->set_scope(
            {.language = desk_->scope().language, .layer = desk_->layers().at(static_cast<std::size_t>(row))});
    });
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this](const QItemSelection& rows) {
        if (!rows.isEmpty()) {
            sitting_->open(model_->key_at(rows.front().top()));
        }
    });
    connect(table_, &TableView::clicked, this, &QueuePane::left);
    connect(table_, &TableView::activated, this, &QueuePane::left);
    connect(&desk, &Desk::ranked, this, &QueuePane::list_layers);
    connect(&desk, &Desk::ranked, this, &QueuePane::follow_scope);
    connect(&desk.document(), &Document::visible_changed, this, &QueuePane::follow_filter);
    connect(&model, &QueueModel::modelReset, this, &QueuePane::show_open_text);
    connect(&sitting, &Sitting::opened, this, &QueuePane::show_open_text);
}

void QueuePane::showEvent(QShowEvent* /*event*/) {
    follow_scope();
}

/// The search and the lists pass Enter on.
void QueuePane::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        Q_EMIT left();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void QueuePane::list_layers() {
    layer_->clear();
    for (const std::string& layer : desk_->layers()) {
        layer_->addItem(to_qt(layer.empty() ? original_layer : layer));
        if (layer == desk_->scope().layer) {
            layer_->setCurrentIndex(layer_->count() - 1);
        }
    }
    layer_->setVisible(layer_->count() > 1);
}

void QueuePane::follow_scope() {
    const std::optional<DeskText>& text = sitting_->text();
    const bool is_in_scope = text && !desk_->layers().empty() &&
                             is_in_language(text->key.language, desk_->scope().language) &&
                             text->entry.texts[text->index].layer == desk_->scope().layer &&
                             desk_->scope().language == desk_->document().language();
    // Opening a text selects its entry, which would disturb whoever has gone on to another page.
    if (!is_in_scope && (text || isVisible())) {
        open_first();
    }
}

void QueuePane::follow_filter() {
    const std::optional<DeskText>& text = sitting_->text();
    if (isVisible() && !(text && std::ranges::binary_search(desk_->document().visible(), text->position))) {
        open_first();
    }
}

/// Unless the open text is listed.
void QueuePane::open_first() {
    if (!sitting_->text() || !model_->row_of(sitting_->text()->key)) {
        sitting_->open(model_->next_after(std::nullopt));
    }
}

void QueuePane::show_open_text() {
    const std::optional<int> row = sitting_->text() ? model_->row_of(sitting_->text()->key) : std::nullopt;
    if (!row) {
        table_->clearSelection();
        return;
    }
    const QModelIndex index = model_->index(*row, QueueModel::text_column);
    table_->selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    // What comes next stays in sight.
    table_->scrollTo(index.siblingAtRow(std::min(*row + 2, model_->rowCount() - 1)));
    table_->scrollTo(index);
}

} // namespace verbena
