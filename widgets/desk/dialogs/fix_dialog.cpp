#include "desk/dialogs/fix_dialog.h"

#include "controls/dialogs.h"
#include "controls/headings.h"
#include "controls/labels.h"
#include "controls/table_view.h"
#include "controls/wording.h"
#include "document/bulk.h"
#include "document/edits.h"
#include "document/qt_text.h"
#include "replace/change_delegate.h"
#include "replace/replacement_model.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

#include <algorithm>

namespace verbena {
namespace {

QString caution_text(Caution caution) {
    return QStringList{FixDialog::tr("To do"),    FixDialog::tr("Approved"), FixDialog::tr("Dev set"),
                       FixDialog::tr("Test set"), FixDialog::tr("To do"),    FixDialog::tr("Repeated")}
        .at(static_cast<int>(caution));
}

} // namespace

FixDialog::FixDialog(Document& document, DeskScope scope, const FixOffer& offer, QWidget* parent)
    : QDialog(parent),
      document_(&document),
      scope_(std::move(scope)),
      topics_(offer.topics),
      from_(named(new QLineEdit(to_qt(offer.fix.from)), "fix_from", tr("The wrong words"))),
      to_(named(new QLineEdit(to_qt(offer.fix.to)), "fix_to", tr("The right words"))),
      topic_(named(new QComboBox, "fix_topic", tr("The entity or predicate"))),
      status_(plain_paragraph({}, TextRole::muted)) {
    status_->setObjectName("fix_status");
    auto* column = new QVBoxLayout;
    column->addLayout(make_form(offer));
    groups_ = {make_group("fix_rows", tr("The same words"), tr("Tick &all"), tr("Tick &none")),
               make_group("fix_forms", tr("Mutated and other forms: check the new words"), tr("Tick all &forms"),
                          tr("Tick n&o forms"))};
    column->addWidget(groups_[0].section, 3);
    column->addWidget(groups_[1].section, 2);
    column->addWidget(status_);
    fix_ = lay_out_dialog(*this, {.id = "fix_dialog", .title = tr("Fix once"), .verb = tr("Fix the ticked texts")},
                          column);
    resize(1040, 600);

    connect(from_, &QLineEdit::textChanged, this, &FixDialog::start_preview);
    connect(to_, &QLineEdit::textChanged, this, &FixDialog::start_preview);
    connect(topic_, &QComboBox::currentIndexChanged, this, &FixDialog::start_preview);
    if (offer.fix.to.empty()) {
        (offer.fix.from.empty() ? from_ : to_)->setFocus();
    } else {
        groups_[0].section->setFocus();
    }
    start_preview();
}

QLayout* FixDialog::make_form(const FixOffer& offer) {
    topic_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const FixTopic& topic : topics_) {
        const QString pattern = topic.kind == SayingKind::entity ? tr("the entity %1") : tr("the predicate %1");
        topic_->addItem(pattern.arg(to_qt(with_spaces(topic.term))));
        if (topic == offer.fix.topic) {
            topic_->setCurrentIndex(topic_->count() - 1);
        }
    }
    auto* form = new QFormLayout;
    form->addRow(tr("&Replace"), from_);
    form->addRow(tr("&With"), to_);
    form->addRow(tr("Where the &triples hold"), topic_);
    return form;
}

FixDialog::Group FixDialog::make_group(const QString& id, const QString& title, const QString& tick_all,
                                       const QString& tick_none) {
    auto* model = new ReplacementModel(this);
    auto* table = named(new TableView, id, title);
    show_replacements(*table, *model);
    const auto ticker = [&](const QString& text, bool is_ticked) {
        auto* button = named(new QToolButton, id + (is_ticked ? ".all" : ".none"), QString(text).remove(u'&'));
        button->setText(text);
        connect(button, &QToolButton::clicked, model, [model, is_ticked] { model->tick_all(is_ticked); });
        return button;
    };
    QWidget* section = titled_section(title, table, {ticker(tick_all, true), ticker(tick_none, false)});
    section->setFocusProxy(table);
    connect(model, &ReplacementModel::dataChanged, this, &FixDialog::show_count);
    connect(
        model, &ReplacementModel::modelReset, table, [table, model] { table->setCurrentIndex(model->index(0, 0)); },
        Qt::QueuedConnection);
    return {.model = model, .section = section};
}

void FixDialog::start_preview() {
    if (!preview_.isNull()) {
        preview_->cancel();
    }
    show_rows({});
    if (from_->text().trimmed().isEmpty() || to_->text().trimmed().isEmpty() || topics_.empty()) {
        status_->setText(tr("Type the wrong words and the right ones. Nothing changes until you press the button."));
        return;
    }
    status_->setText(tr("Searching…"));
    const Fix fix{.from = from_->text().toStdString(),
                  .to = to_->text().toStdString(),
                  .topic = topics_.at(static_cast<std::size_t>(topic_->currentIndex()))};
    const auto search = [corpus = document_->shared_corpus(), scope = scope_, fix](const Monitor& monitor) {
        return preview_fix(*corpus, scope, fix, monitor);
    };
    preview_ =
        document_->tasks().start({}, this, search, [this](std::vector<FixRow> rows) { show_rows(std::move(rows)); });
    connect(preview_, &Task::failed, status_, &QLabel::setText);
}

void FixDialog::show_rows(std::vector<FixRow> rows) {
    const auto first_form = std::ranges::find(rows, true, &FixRow::is_other_form);
    groups_[0].rows.assign(std::make_move_iterator(rows.begin()), std::make_move_iterator(first_form));
    groups_[1].rows.assign(std::make_move_iterator(first_form), std::make_move_iterator(rows.end()));
    for (const Group& group : groups_) {
        std::vector<Replacement> changes;
        std::vector<ReplacementModel::Standing> standings;
        for (const FixRow& row : group.rows) {
            const Caution caution = caution_for(row, document_->project());
            changes.push_back(row.change);
            standings.push_back({.place = caution_text(caution), .is_ticked = caution == Caution::none});
        }
        group.model->set_rows(std::move(changes), std::move(standings));
    }
    groups_[1].section->setVisible(!groups_[1].rows.empty());
    show_count();
}

void FixDialog::show_count() {
    const std::size_t found = groups_[0].rows.size() + groups_[1].rows.size();
    const std::size_t kept = groups_[0].model->count_ticked() + groups_[1].model->count_ticked();
    status_->setText(found == 0
                         ? tr("No text there has these words.")
                         : tr("Ticked: %1 of %2. Space ticks a row. Dev, test and approved texts, other forms and "
                              "a predicate's repeated words start unticked.")
                               .arg(count_text(kept), count_text(found)));
    fix_->setEnabled(kept > 0);
}

std::vector<FixRow> FixDialog::ticked() const {
    std::vector<FixRow> kept;
    for (const Group& group : groups_) {
        for (std::size_t row = 0; row < group.rows.size(); ++row) {
            if (group.model->is_ticked(row)) {
                kept.push_back(group.rows[row]);
            }
        }
    }
    return kept;
}

void FixDialog::accept() {
    const std::vector<FixRow> kept = ticked();
    const auto make = [kept](const Project& project) { return fix_changes(project, kept); };
    const QString news = tr("Texts fixed: %1. Undo takes them all back.").arg(count_text(count_texts_in(kept)));
    if (kept.size() >= bulk_size) {
        edit_in_background(
            *document_, tr("Fix once"), [make](Project& project) { return project.apply(make(project)); }, news);
    } else if (apply_edit(*document_, make)) {
        Q_EMIT document_->announced(news, Severity::news);
    } else {
        start_preview();
        return;
    }
    QDialog::accept();
}

} // namespace verbena
