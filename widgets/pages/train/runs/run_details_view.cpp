#include "pages/train/runs/run_details_view.h"

#include "actions/inspecting/run_settings.h"
#include "controls/labels.h"
#include "controls/text_table.h"
#include "document/qt_text.h"
#include "pages/train/parts/command_view.h"

#include <QBoxLayout>

namespace verbena {

RunDetailsView::RunDetailsView(Document& document, QWidget& page)
    : settings_(named(new TextTable({{.title = tr("Setting"), .width = 24}, {.title = tr("Value")}}), "run_settings",
                      tr("The run's origin and settings"))),
      command_(new CommandView(
          document, page,
          {.id = "train.copy_run_command", .text = tr("Copy the selected run's command"), .icon = "copy"},
          "run_command")) {
    command_->set_lines(3);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(settings_, 1);
    column->addWidget(command_);
}

void RunDetailsView::show_run(const RunFollower& run) {
    if (run.run().path() == run_ && run.status().state == state_) {
        return;
    }
    run_ = run.run().path();
    state_ = run.status().state;
    QList<QStringList> rows;
    try {
        for (const RunSetting& setting : details_of(run)) {
            rows.append({to_qt(setting.title), to_qt(setting.values.front())});
        }
        command_->show_command(command_of(run.run()));
    } catch (const Error& error) {
        rows = {{tr("Cannot be read"), to_qt(error.message())}};
        command_->show_command("");
    }
    settings_->set_rows(rows);
}

} // namespace verbena
