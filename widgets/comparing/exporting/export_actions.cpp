#include "comparing/exporting/export_actions.h"

#include "charts/plot.h"
#include "comparing/exporting/table_dialog.h"
#include "controls/buttons.h"
#include "controls/labels.h"
#include "style/icons.h"

#include <QMenu>

namespace verbena {

ExportActions::ExportActions(const Standings& standings, std::function<NoteChoice()> notes, QWidget& page)
    : QObject(&page),
      standings_(&standings),
      notes_(std::move(notes)),
      page_(&page),
      table_(add_action(page, {.id = "compare.export_table",
                               .text = tr("Export a table…"),
                               .shortcut = tr("Ctrl+E"),
                               .menu = MenuId::file})),
      chart_(add_action(page, {.id = "compare.export_chart", .text = tr("Export the chart…"), .menu = MenuId::file})),
      report_(add_action(
          page, {.id = "compare.export_report", .text = tr("Export a report as a web page…"), .menu = MenuId::file})) {
    connect(table_, &QAction::triggered, this, [this] { ask_about(tab_->table()); });
    connect(report_, &QAction::triggered, this, [this] { ask_about(std::nullopt); });
    connect(chart_, &QAction::triggered, this, [this] { tab_->plot_in_view()->export_picture(); });
    connect(standings_, &Standings::contenders_changed, this, &ExportActions::enable);
}

QWidget* ExportActions::make_button(QAction* extra) const {
    auto* button = named(new QPushButton(themed_icon("export"), tr("Export")), "compare_export", tr("Export"));
    auto* menu = new QMenu(button);
    menu->addActions({table_, chart_, report_, extra});
    button->setMenu(menu);
    button->setEnabled(table_->isEnabled());
    connect(table_, &QAction::enabledChanged, button, &QWidget::setEnabled);
    return button;
}

void ExportActions::follow(const CompareTab& tab) {
    tab_ = &tab;
    connect(tab_, &CompareTab::plots_changed, this, &ExportActions::enable, Qt::UniqueConnection);
    enable();
}

void ExportActions::ask_about(std::optional<TableChoice> table) {
    standings_->document().finish_edits();
    (new TableDialog(*standings_, {.table = table, .notes = notes_()}, page_))->open();
}

void ExportActions::enable() {
    const bool has_systems = !standings_->contenders().empty();
    table_->setEnabled(has_systems);
    report_->setEnabled(has_systems);
    chart_->setEnabled(has_systems && tab_->plot_in_view() != nullptr);
}

} // namespace verbena
