#include "explaining_scores/metrics_tab.h"

#include "comparing/scores/scoring_dialog.h"
#include "controls/buttons.h"
#include "controls/headings.h"
#include "controls/labels.h"
#include "controls/page_parts.h"
#include "controls/wording.h"
#include "document/neighbours.h"
#include "document/qt_text.h"
#include "editing/stale_texts.h"
#include "explaining_scores/working_view.h"
#include "style/direction.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPlainTextEdit>

namespace verbena {
namespace {

QPlainTextEdit* scratch_editor(const QString& id, const QString& name, const QString& hint) {
    auto* editor = named(new QPlainTextEdit, id, name);
    editor->setPlaceholderText(hint);
    editor->setTabChangesFocus(true);
    follow_text_direction(*editor->document());
    return editor;
}

/// `toPlainText` would turn no-break spaces into spaces, and chrF++ tells them apart.
QStringList lines_of(const QPlainTextEdit& editor) {
    return editor.document()->toRawText().split(QChar::ParagraphSeparator);
}

QString as_one_line(std::string_view text) {
    return to_qt(text).replace(u'\n', u' ').replace(u'\r', u' ').replace(QChar::ParagraphSeparator, u' ');
}

} // namespace

MetricsTab::MetricsTab(Document& document)
    : BackgroundView(document.tasks()),
      document_(&document),
      entry_(named(new ElidedLabel({}, TextRole::section), "explain.entry", tr("Entry"))),
      system_(named(new QComboBox, "explain.system", tr("Whose output to start from"))),
      profile_(named(new QComboBox, "explain.profile", tr("Scoring rules"))),
      output_(scratch_editor("explain.output", tr("Output"), tr("Type a text to score"))),
      references_(scratch_editor("explain.references", tr("References"), tr("Type a reference"))),
      working_(new WorkingView) {
    setProperty("manual_topic", "metrics-explained.md");
    system_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    system_->setMinimumContentsLength(20);
    profile_->addItems({profile_text(Profile::webnlg_2023), profile_text(Profile::sacrebleu)});
    profile_->setCurrentIndex(static_cast<int>(document.scoring().rules.profile));

    QWidget* texts = split_panes("explain.texts", Qt::Horizontal,
                                 {{.widget = titled_section(tr("Output"), output_), .share = 45},
                                  {.widget = titled_section(tr("References, one a line"), references_), .share = 55}});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(make_entry_row());
    column->addWidget(
        split_panes("explain.panes", Qt::Vertical, {{.widget = texts, .share = 24}, {.widget = working_, .share = 76}}),
        1);

    connect(output_, &QPlainTextEdit::textChanged, this, &MetricsTab::outdate);
    connect(references_, &QPlainTextEdit::textChanged, this, &MetricsTab::outdate);
    connect(profile_, &QComboBox::currentIndexChanged, this, &MetricsTab::outdate);
    connect(system_, &QComboBox::currentIndexChanged, this, &MetricsTab::take_output);
    connect(this, &BackgroundView::failed, working_, &WorkingView::show_failure);
    connect(&document, &Document::scoring_changed, this, &MetricsTab::outdate);
    connect(&document, &Document::selection_changed, this, &MetricsTab::take_entry);
    connect(&document, &Document::language_changed, this, &MetricsTab::take_entry);
    connect(&document, &Document::changed, this, [this](const Difference& difference) {
        const Entry* entry = document_->selected_entry();
        if (entry != nullptr && std::ranges::count(difference.entries, entry->id) > 0) {
            take_entry();
        } else if (difference.systems) {
            list_systems();
        }
    });
    take_entry();
}

QWidget* MetricsTab::make_entry_row() {
    QAction* previous = add_action(*this, {.id = "explain.previous",
                                           .text = tr("Explain the previous entry"),
                                           .icon = "chevron-up",
                                           .menu = MenuId::view});
    QAction* next = add_action(
        *this,
        {.id = "explain.next", .text = tr("Explain the next entry"), .icon = "chevron-down", .menu = MenuId::view});
    QAction* reset = add_action(
        *this, {.id = "explain.reset", .text = tr("Restore the entry's texts"), .icon = "undo", .menu = MenuId::edit});
    connect(previous, &QAction::triggered, this, [this] { select_neighbour(*document_, Neighbour::previous); });
    connect(next, &QAction::triggered, this, [this] { select_neighbour(*document_, Neighbour::next); });
    connect(reset, &QAction::triggered, this, &MetricsTab::take_entry);

    auto* frame = new QWidget;
    auto* row = new QHBoxLayout(frame);
    row->setContentsMargins({});
    row->addWidget(tool_button(previous));
    row->addWidget(tool_button(next));
    row->addWidget(entry_, 1);
    row->addWidget(plain_label(tr("Start from"), TextRole::muted));
    row->addWidget(system_);
    row->addWidget(tool_button(reset));
    row->addSpacing(12);
    row->addWidget(plain_label(tr("Score as"), TextRole::muted));
    row->addWidget(profile_);
    return frame;
}

QVariantMap MetricsTab::scratch() const {
    return {{"system", system_->currentIndex()},
            {"profile", profile_->currentIndex()},
            {"output", lines_of(*output_).join(u'\n')},
            {"references", lines_of(*references_).join(u'\n')}};
}

void MetricsTab::take_scratch(const QVariantMap& kept) {
    system_->setCurrentIndex(kept["system"].toInt());
    profile_->setCurrentIndex(kept["profile"].toInt());
    output_->setPlainText(kept["output"].toString());
    references_->setPlainText(kept["references"].toString());
}

/// Each choice holds its text.
void MetricsTab::list_systems() {
    const QSignalBlocker silence(system_);
    const QString chosen = system_->currentText();
    system_->clear();
    const Entry* entry = document_->selected_entry();
    if (entry == nullptr) {
        return;
    }
    for (const auto& system : document_->project().systems()) {
        if (system->language == document_->language() && system->outputs.contains(entry->id)) {
            system_->addItem(to_qt(system->name), as_one_line(system->outputs.at(entry->id).text));
        }
    }
    if (const auto references = fresh_references_of(*entry, document_->language()); !references.empty()) {
        system_->addItem(tr("A copy of reference 1"), as_one_line(references.front()));
    }
    system_->setCurrentIndex(std::max(system_->findText(chosen), 0));
}

void MetricsTab::take_entry() {
    QStringList references;
    entry_->clear();
    if (const Entry* entry = document_->selected_entry(); entry != nullptr) {
        entry_->setText(count_text(*document_->selected_position() + 1) + " · " + entry_title(*entry));
        std::ranges::transform(fresh_references_of(*entry, document_->language()), std::back_inserter(references),
                               as_one_line);
    }
    references_->setPlainText(references.join(u'\n'));
    list_systems();
    take_output();
}

void MetricsTab::take_output() {
    output_->setPlainText(system_->currentData().toString());
}

void MetricsTab::compute() {
    ScoreRequest settings{.language = document_->language(), .profile = static_cast<Profile>(profile_->currentIndex())};
    if (const QString& package = document_->scoring().rules.meteor_data; !package.isEmpty()) {
        settings.meteor_data = to_path(package);
    }
    std::vector<std::string> references;
    std::ranges::transform(lines_of(*references_), std::back_inserter(references), &QString::toStdString);
    work_out([output = lines_of(*output_).join(u' ').toStdString(), references,
              settings](const Monitor& monitor) { return work_out_scores(output, references, settings, monitor); },
             [this](WorkedScores scores) { working_->show_scores(std::move(scores)); });
}

} // namespace verbena
