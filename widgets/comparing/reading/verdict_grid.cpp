#include "comparing/reading/verdict_grid.h"

#include "checking/fact_edits.h"
#include "controls/buttons.h"
#include "document/edits.h"

#include <QHeaderView>
#include <QMouseEvent>

#include <algorithm>
#include <utility>

namespace verbena {

VerdictGrid::VerdictGrid(Document& document, QWidget& page) : document_(&document), model_(new VerdictModel(this)) {
    setModel(model_);
    setMouseTracking(true);
    setSelectionBehavior(SelectItems);
    setSelectionMode(SingleSelection);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 4);
    horizontalHeader()->setMinimumSectionSize(0);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    // The window's padding would leave the narrow columns no room for their titles.
    setStyleSheet("QHeaderView::section { padding: 2px 3px; } QTableView::item { padding: 0; }");
    add_actions(page);
    connect(this, &VerdictGrid::doubleClicked, this, [this](const QModelIndex& cell) {
        if (model_->checked_text_at(cell) != nullptr) {
            flip();
        }
    });
}

void VerdictGrid::add_actions(QWidget& page) {
    const auto add = [&](const QString& id, const QString& text, Qt::Key key, const auto& answer) {
        QAction* action =
            add_action(page, {.id = "compare.verdict_" + id, .text = text, .shortcut = key, .menu = MenuId::edit});
        // The keys are plain ones, so they work only in the grid.
        action->setShortcutContext(Qt::WidgetShortcut);
        addAction(action);
        connect(action, &QAction::triggered, this, answer);
    };
    add("flip", tr("Override the verdict, or bring it back"), Qt::Key_Space, [this] { flip(); });
    add("mentioned", tr("The triple is mentioned"), Qt::Key_M, [this] { give(Verdict::mentioned); });
    add("missing", tr("The triple is missing"), Qt::Key_X, [this] { give(Verdict::missing); });
    add("wrong", tr("The triple is wrong"), Qt::Key_W, [this] { give(Verdict::wrong); });
}

void VerdictGrid::show_entry(const Entry& entry, const ShownTexts& texts) {
    if (entry.id != model_->entry() || hovered_ >= entry.triples.size()) {
        hovered_.reset();
    }
    model_->set_entry(entry, texts);
    fit_columns();
}

std::optional<std::size_t> VerdictGrid::pointed_triple() const {
    if (hovered_ || !currentIndex().isValid()) {
        return hovered_;
    }
    return static_cast<std::size_t>(currentIndex().row());
}

const Triple* VerdictGrid::current_triple() const {
    return currentIndex().isValid() ? &model_->triple_at(currentIndex()) : nullptr;
}

void VerdictGrid::mouseMoveEvent(QMouseEvent* event) {
    const int row = rowAt(event->position().toPoint().y());
    hover(row >= 0 ? std::optional(static_cast<std::size_t>(row)) : std::nullopt);
    TableView::mouseMoveEvent(event);
}

bool VerdictGrid::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave) {
        hover(std::nullopt);
    }
    return TableView::viewportEvent(event);
}

void VerdictGrid::resizeEvent(QResizeEvent* event) {
    TableView::resizeEvent(event);
    fit_columns();
}

void VerdictGrid::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    TableView::currentChanged(current, previous);
    hovered_.reset();
    Q_EMIT pointed();
}

void VerdictGrid::hover(std::optional<std::size_t> triple) {
    if (std::exchange(hovered_, triple) != triple) {
        Q_EMIT pointed();
    }
}

void VerdictGrid::fit_columns() {
    const int verdict_width = fontMetrics().horizontalAdvance("R0") + 10;
    const int texts = model_->columnCount({}) - 1;
    for (int column = 1; column <= texts; ++column) {
        setColumnWidth(column, verdict_width);
    }
    const int room = viewport()->width();
    setColumnWidth(0, std::max(room - (texts * verdict_width), room * 11 / 20));
}

const ShownText* VerdictGrid::text_or_advice() const {
    const ShownText* shown = isVisible() ? model_->checked_text_at(currentIndex()) : nullptr;
    if (shown == nullptr) {
        Q_EMIT document_->announced(tr("First choose a verdict in the grid of Side by side."), Severity::news);
    }
    return shown;
}

void VerdictGrid::give(std::optional<Verdict> verdict) {
    if (const ShownText* shown = text_or_advice()) {
        apply_edit(*document_,
                   [entry = model_->entry(), triple = *current_triple(), text = shown->text, verdict](
                       const Project& project) { return override_verdict(project, entry, triple, text, verdict); });
    }
}

void VerdictGrid::flip() {
    const ShownText* shown = text_or_advice();
    if (shown == nullptr) {
        return;
    }
    const auto triple = static_cast<std::size_t>(currentIndex().row());
    if (shown->overridden.at(triple)) {
        give(std::nullopt);
    } else {
        give(shown->facts->triples.at(triple).verdict == Verdict::mentioned ? Verdict::missing : Verdict::mentioned);
    }
}

} // namespace verbena
