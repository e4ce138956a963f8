#include "comparing/exporting/table_dialog.h"

#include "comparing/exporting/background_export.h"
#include "controls/dialogs.h"
#include "controls/labels.h"
#include "document/qt_text.h"
#include "document/settings.h"
#include "style/type_size.h"

#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QGuiApplication>
#include <QPlainTextEdit>
#include <QPushButton>

namespace verbena {
namespace {

constexpr qsizetype longest_preview = 20'000;
constexpr auto format_key = "table_format";

QString part_text(ReportPart part) {
    return QStringList{TableDialog::tr("Scores: the table for a paper"),
                       TableDialog::tr("Differences, with intervals and p"),
                       TableDialog::tr("Text figures"),
                       TableDialog::tr("Phrases"),
                       TableDialog::tr("Why scores differ"),
                       TableDialog::tr("Published results"),
                       TableDialog::tr("Tags, stars and notes"),
                       TableDialog::tr("Results of the ratings"),
                       TableDialog::tr("Every output, with its scores"),
                       TableDialog::tr("Facts: verdicts and coverage")}
        .at(static_cast<int>(part));
}

QPlainTextEdit* fixed_text(const QString& id, const QString& name) {
    auto* view = named(new QPlainTextEdit, id, name);
    view->setReadOnly(true);
    view->setFont(fixed_font());
    return view;
}

bool can_be_pasted(TableFormat format) {
    return format != TableFormat::xlsx && format != TableFormat::html;
}

} // namespace

TableDialog::TableDialog(const Standings& standings, ExportOrder first, QWidget* parent)
    : QDialog(parent),
      standings_(&standings),
      first_(std::move(first)),
      table_(named(new QComboBox, "export_table", tr("What to export"))),
      format_(named(new QComboBox, "export_format", tr("Format"))),
      marks_(named(new QComboBox, "export_marks", tr("Marks of significance"))),
      preview_(fixed_text("export_preview", tr("Preview"))),
      command_(fixed_text("export_command", tr("The same as a command"))) {
    list_choices();
    save_ = lay_out_dialog(*this, {.id = "table_dialog", .title = tr("Export"), .verb = tr("Save…")}, make_form());
    copy_ = named(findChild<QDialogButtonBox*>()->addButton(tr("Copy"), QDialogButtonBox::ActionRole), "export_copy",
                  tr("Copy"));
    resize(fontMetrics().averageCharWidth() * 130, fontMetrics().height() * 35);

    for (const QComboBox* chooser : {table_, format_, marks_}) {
        connect(chooser, &QComboBox::activated, this, &TableDialog::preview);
    }
    connect(format_, &QComboBox::activated, this,
            [this] { window_settings().setValue(format_key, format_->currentData()); });
    connect(&standings, &Standings::matchup_changed, this, &TableDialog::preview);
    connect(copy_, &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(text_);
        Q_EMIT standings_->document().announced(tr("Copied the table."), Severity::news);
        QDialog::accept();
    });
    preview();
}

TableDialog::~TableDialog() {
    cancel_preview();
}

void TableDialog::list_choices() {
    const auto offer = [this](const QString& text, std::optional<TableChoice> choice) {
        table_->addItem(text);
        choices_.push_back(choice);
        if (choice == first_.table) {
            table_->setCurrentIndex(table_->count() - 1);
        }
    };
    for (std::size_t part = 0; part < enum_names<ReportPart>.size(); ++part) {
        offer(part_text(static_cast<ReportPart>(part)), static_cast<ReportPart>(part));
    }
    for (const Grouping grouping : all_groupings) {
        offer(tr("Breakdown: %1").arg(to_qt(title_of(grouping))), grouping);
    }
    offer(tr("The whole report, for a colleague without Verbena"), std::nullopt);
    table_->setMaxVisibleItems(table_->count());

    using enum TableFormat;
    for (const auto& [kind, name] : {std::pair(latex, "LaTeX"),
                                     {markdown, "Markdown"},
                                     {csv, "CSV"},
                                     {xlsx, "XLSX"},
                                     {json, "JSON"},
                                     {html, "HTML"}}) {
        format_->addItem(name, to_qt(name_of(kind)));
    }
    format_->setCurrentIndex(std::max(format_->findData(window_settings().value(format_key)), 0));
    marks_->addItems({tr("* differs significantly from %1").arg(to_qt(standings_->focus().baseline)),
                      tr("† is not significantly worse than the best")});
}

QLayout* TableDialog::make_form() {
    preview_->setLineWrapMode(QPlainTextEdit::NoWrap);
    command_->setFixedHeight(command_->fontMetrics().lineSpacing() * 4);
    auto* form = new QFormLayout;
    form->addRow(tr("&Table"), table_);
    form->addRow(tr("&Format"), format_);
    if (standings_->focus().baseline.empty()) {
        marks_->setParent(this);
        marks_->hide();
    } else {
        form->addRow(tr("&Marks"), marks_);
    }
    auto* column = new QVBoxLayout;
    column->addLayout(form);
    column->addWidget(preview_, 1);
    column->addWidget(plain_label(command_->accessibleName(), TextRole::muted));
    column->addWidget(command_);
    return column;
}

ExportOrder TableDialog::order() const {
    return {.table = choices_.at(static_cast<std::size_t>(table_->currentIndex())),
            .marks_against_baseline = marks_->currentIndex() == 0,
            .notes = first_.notes};
}

TableFormat TableDialog::format() const {
    return order().table ? *enum_named<TableFormat>(format_->currentData().toString().toStdString())
                         : TableFormat::html;
}

QString TableDialog::file_name() const {
    const std::optional<TableChoice> table = order().table;
    const std::string_view stem = table ? std::visit([](auto choice) { return name_of(choice); }, *table) : "report";
    return to_qt(stem) + u'-' + to_qt(standings_->document().language()) + u'.' + to_qt(name_of(format()));
}

void TableDialog::preview() {
    cancel_preview();
    const ExportOrder chosen = order();
    const QSignalBlocker quiet(format_);
    format_->setEnabled(chosen.table.has_value());
    marks_->setEnabled(chosen.needs_scores());
    format_->setCurrentIndex(format_->findData(to_qt(name_of(format()))));
    if (!standings_->matchup() && chosen.needs_scores()) {
        command_->clear();
        show_preview(why_no_scores(*standings_), false);
        return;
    }
    const ExportJob job(*standings_, chosen);
    const std::optional<std::string> command = job.command_line(standings_->document().project(), to_path(file_name()));
    command_->setPlainText(command ? to_qt(*command) : tr("No command has this filter."));
    if (!chosen.table) {
        show_preview(tr("One web page with the scores, charts, breakdowns, phrases, your notes and every text.\n"
                        "It opens in any browser, and needs no network."),
                     true);
        return;
    }
    show_preview(tr("Working it out…"), false);
    const auto render = [job, pasted = format()](const Monitor& monitor) {
        const std::vector<ReportTable> tables = job.tables(monitor);
        return std::pair(to_qt(render_tables(tables, TableFormat::text)),
                         can_be_pasted(pasted) ? to_qt(render_tables(tables, pasted)) : QString());
    };
    task_ = standings_->document().tasks().start({}, this, render, [this](const std::pair<QString, QString>& texts) {
        text_ = texts.second;
        show_preview(texts.first, true);
    });
    connect(task_, &Task::failed, this, [this](const QString& reason) { show_preview(reason, false); });
}

void TableDialog::show_preview(const QString& text, bool is_sound) {
    preview_->setPlainText(text.size() > longest_preview ? text.left(longest_preview) + u'…' : text);
    save_->setEnabled(is_sound);
    copy_->setEnabled(is_sound && can_be_pasted(format()));
}

void TableDialog::cancel_preview() {
    if (!task_.isNull()) {
        task_->cancel();
    }
}

void TableDialog::accept() {
    const ExportJob job(*standings_, order());
    QFileDialog dialog(this, windowTitle(), QDir(last_folder()).filePath(file_name()));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(to_qt(name_of(format())));
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    export_in_background(standings_->document(),
                         [job, file = remembered(dialog.selectedFiles()).at(0)](const Monitor& monitor) {
                             job.write(file, monitor);
                             return tr("Wrote %1.").arg(path_text(file));
                         });
    QDialog::accept();
}

} // namespace verbena
