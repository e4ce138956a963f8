#include "teamwork/batches_view.h"

#include "actions/teams/team_work.h"
#include "controls/buttons.h"
#include "controls/empty_state.h"
#include "controls/headings.h"
#include "controls/labels.h"
#include "controls/text_table.h"
#include "controls/wording.h"
#include "document/edits.h"
#include "document/qt_text.h"
#include "document/settings.h"
#include "document/window_catalogue.h"
#include "reports/table_formats.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QStackedLayout>

#include <algorithm>

namespace verbena {
namespace {

void fill_team_table(TextTable& view, const ReportTable& table) {
    std::vector<TextColumn> columns;
    for (const ReportColumn& column : table.columns) {
        const QString title = to_qt(column.title);
        const bool has_words = std::ranges::any_of(table.rows, [place = columns.size()](const auto& cells) {
            return std::holds_alternative<std::string>(cells[place].value);
        });
        columns.push_back({.title = title,
                           .width = has_words ? 0 : static_cast<int>(title.size()) + 4,
                           .side = has_words || columns.empty() ? Qt::AlignLeft : Qt::AlignRight});
    }
    QList<QStringList> rows;
    for (const std::vector<ReportCell>& cells : table.rows) {
        QStringList& row = rows.emplace_back();
        for (std::size_t column = 0; column < cells.size(); ++column) {
            const auto* number = std::get_if<double>(&cells[column].value);
            row.append(number != nullptr ? QLocale().toString(*number, 'f', table.columns[column].decimals)
                                         : to_qt(spell_value(cells[column], table.columns[column])));
        }
    }
    const auto chosen = static_cast<int>(view.current_row().value_or(0));
    view.set_columns(std::move(columns));
    view.set_rows(rows);
    view.selectRow(std::min(chosen, static_cast<int>(rows.size()) - 1));
}

} // namespace

BatchesView::BatchesView(Document& document, QAction* deal)
    : document_(&document),
      stack_(new QStackedLayout(this)),
      batches_(named(new TextTable({}), "team_batches", tr("Batches"))),
      agreement_(named(new TextTable({}), "team_agreement", tr("Agreement"))),
      agreement_section_(titled_section(tr("Agreement where batches overlap"), agreement_)),
      note_(named(plain_paragraph({}, TextRole::muted), "team_note", tr("Notes"))),
      show_(add_action(*this, {.id = "team.show_entries", .text = tr("Show its entries")})),
      update_(add_action(*this, {.id = "team.update", .text = tr("Write it again…")})),
      close_(add_action(*this, {.id = "team.close", .text = tr("Close the batch")})) {
    QAction* exporting = add_action(*this, {.id = "team.export", .text = tr("Export the tables…"), .icon = "export"});
    update_->setToolTip(tr("Writes the batch as it is now, for Verbena or another tool. A holder who opens it gets the "
                           "others' corrections and terms, and keeps their own."));
    close_->setToolTip(tr("What is left of a closed batch can be dealt again. Its file can still be merged."));
    batches_->setSelectionMode(QAbstractItemView::SingleSelection);

    auto* tools = new QHBoxLayout;
    for (QAction* action : {show_, update_, close_}) {
        tools->addWidget(push_button(action));
    }
    tools->addStretch();
    tools->addWidget(push_button(exporting));
    auto* tables = new QWidget;
    auto* column = new QVBoxLayout(tables);
    column->setContentsMargins({});
    column->addWidget(batches_, 3);
    column->addLayout(tools);
    column->addWidget(agreement_section_, 2);
    column->addWidget(note_);
    stack_->addWidget(new EmptyState(
        "team", tr("Deal each colleague a file of texts to correct or rate, and merge what they send back."), deal));
    stack_->addWidget(tables);

    const auto show_batch = [this] {
        if (const std::optional<BatchCard> card = chosen_batch()) {
            show_entries({card->entries.begin(), card->entries.end()});
        }
    };
    connect(show_, &QAction::triggered, this, show_batch);
    connect(batches_, &TextTable::row_opened, this, show_batch);
    connect(batches_, &TextTable::row_chosen, this, &BatchesView::follow_choice);
    connect(agreement_, &TextTable::row_opened, this,
            [this](std::size_t row) { show_entries(survey_->progress.agreements.at(row).entries); });
    connect(update_, &QAction::triggered, this, [this] { Q_EMIT sending_requested(chosen_batch().value()); });
    connect(close_, &QAction::triggered, this, &BatchesView::toggle_closed);
    connect(exporting, &QAction::triggered, this, &BatchesView::export_survey);
}

void BatchesView::show_survey(std::shared_ptr<const TeamSurvey> survey) {
    survey_ = std::move(survey);
    const std::vector<ReportTable> tables = team_tables(*survey_, window_catalogue());
    const bool has_agreement = tables.size() > 1;
    stack_->setCurrentIndex(survey_->batches().empty() ? 0 : 1);
    fill_team_table(*batches_, tables.front());
    agreement_section_->setVisible(has_agreement);
    if (has_agreement) {
        fill_team_table(*agreement_, tables.back());
        agreement_->clearSelection();
        note_->setText(to_qt(tables.back().notes.front()));
    } else if (const std::optional<HeldBatch>& held = survey_->held) {
        note_->setText(tr("Changes that you have not sent yet: %1.\n%2")
                           .arg(count_text(held->unsent), to_qt(held->progress.card.instructions)));
    } else {
        note_->setText(
            tr("The counts are of what has come back. Agreement shows once two people have done the same texts."));
    }
    follow_choice();
}

std::optional<BatchCard> BatchesView::chosen_batch() const {
    const std::optional<std::size_t> row = batches_->current_row();
    return row ? std::optional(survey_->batches().at(*row).card) : std::nullopt;
}

void BatchesView::follow_choice() {
    const std::optional<BatchCard> card = chosen_batch();
    show_->setEnabled(card.has_value());
    update_->setEnabled(card.has_value());
    close_->setEnabled(card && !survey_->held);
    close_->setText(card && card->is_closed ? tr("Reopen the batch") : tr("Close the batch"));
}

void BatchesView::show_entries(std::set<EntryId> ids) {
    document_->set_filter({.filters = {.ids = std::move(ids)}});
    Q_EMIT document_->page_requested(PageId::corpus);
    window()->close();
}

void BatchesView::toggle_closed() {
    const BatchCard shown = chosen_batch().value();
    apply_edit(*document_, [&shown](const Project& project) {
        return close_batch(project, batch_numbered(project, shown.number), !shown.is_closed);
    });
}

void BatchesView::export_survey() {
    const QString name = QFileDialog::getSaveFileName(this, tr("Export the tables"), last_folder() + "/team.xlsx",
                                                      tr("Tables (*.xlsx *.csv *.md *.tex *.html *.json *.txt)"));
    for (const fs::path& file : remembered({name})) {
        const auto write = [file, tables = team_tables(*survey_)](const Monitor& /*monitor*/) {
            export_tables(tables, file, Overwrite::replace);
            return tr("Wrote %1.").arg(path_text(file));
        };
        document_->tasks().start(tr("Writing the tables"), this, write,
                                 [this](const QString& news) { Q_EMIT document_->announced(news, Severity::news); });
    }
}

} // namespace verbena
