#include "comparing/reading/tag_bar.h"

#include "controls/buttons.h"
#include "controls/dialogs.h"
#include "controls/labels.h"
#include "document/edits.h"
#include "document/qt_text.h"
#include "editing/note_edits.h"

#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QKeyEvent>
#include <QLineEdit>

#include <algorithm>

namespace verbena {
namespace {

void store_tag(Document& document, EntryId entry, const TextPick& pick, const QString& category,
               const QString& comment) {
    const SpanTag tag{.range = pick.range, .category = category.toStdString(), .comment = comment.toStdString()};
    apply_edit(document, [&](const Project& project) { return tag_span(project, entry, *pick.text.system, tag); });
}

/// The first letter of the name that is free, or else a digit. Null if even those are taken.
QChar free_key(const QString& name, const std::map<QChar, std::string>& taken) {
    const QString candidates = name.toLower() + "1234567890";
    const auto* key = std::ranges::find_if(
        candidates, [&taken](QChar letter) { return letter.isLetterOrNumber() && !taken.contains(letter); });
    return key != candidates.end() ? *key : QChar();
}

} // namespace

TagBar::TagBar(Standings& standings, TextPane& outputs, QWidget& page)
    : standings_(&standings),
      outputs_(&outputs),
      ask_(add_action(page, {.id = "compare.tag",
                             .text = tr("Tag the selected words…"),
                             .icon = "tag",
                             .shortcut = tr("Ctrl+T"),
                             .menu = MenuId::edit})),
      untag_(add_action(page, {.id = "compare.untag",
                               .text = tr("Remove the selected words' tags"),
                               .icon = "close",
                               .menu = MenuId::edit})) {
    named(this, "tags", tr("Error categories"));
    setIconSize({16, 16});
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    layout()->setContentsMargins({});
    untag_->setIconText(tr("Untag"));
    untag_->setToolTip(tr("%1 (Delete)").arg(untag_->text()));
    outputs.installEventFilter(this);

    connect(ask_, &QAction::triggered, this, &TagBar::ask_for_tag);
    connect(untag_, &QAction::triggered, this, &TagBar::untag);
    connect(standings_, &Standings::notes_changed, this, [this] {
        if (standings_->notebook().categories != listed_) {
            list_categories();
        }
    });
    list_categories();
}

void TagBar::list_categories() {
    listed_ = standings_->notebook().categories;
    clear();
    qDeleteAll(findChildren<QAction*>("category", Qt::FindDirectChildrenOnly));
    // A category keeps its letter while others come and go.
    std::erase_if(
        keys_, [this](const auto& key) { return std::ranges::count(listed_, key.second, &ErrorCategory::name) == 0; });
    ask_->setIconText(listed_.empty() ? tr("Tag the selected words…") : tr("Tag…"));
    addAction(ask_);
    for (const ErrorCategory& category : listed_) {
        const QString name = to_qt(category.name);
        const auto known =
            std::ranges::find_if(keys_, [&category](const auto& key) { return key.second == category.name; });
        const QChar key = known != keys_.end() ? known->first : free_key(name, keys_);
        auto* action = new QAction(this);
        action->setObjectName("category");
        action->setIconText(QString(key.isNull() ? name : tr("%1 (%2)").arg(name, key.toUpper())).replace("&", "&&"));
        action->setToolTip(plain_tooltip(
            (to_qt(category.description) + u'\n' + tr("Select words of an output, then press the letter.")).trimmed()));
        connect(action, &QAction::triggered, this, [this, category] { tag(category.name); });
        addAction(action);
        keys_.emplace(key, category.name);
    }
    if (!listed_.empty()) {
        addAction(untag_);
    }
}

bool TagBar::eventFilter(QObject* watched, QEvent* event) {
    const auto* press =
        watched == outputs_ && event->type() == QEvent::KeyPress ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    if (press == nullptr || press->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier)) {
        return false;
    }
    const auto found = press->text().isEmpty() ? keys_.end() : keys_.find(press->text().front().toLower());
    if (found != keys_.end()) {
        tag(found->second);
    } else if (press->key() == Qt::Key_Delete || press->key() == Qt::Key_Backspace) {
        untag();
    } else if (press->key() == Qt::Key_Return || press->key() == Qt::Key_Enter) {
        ask_for_tag();
    } else {
        return false;
    }
    return true;
}

std::optional<TextPick> TagBar::pick_or_advise() {
    const bool is_reading = outputs_->isVisible() && standings_->document().selected_entry() != nullptr;
    std::optional<TextPick> pick = is_reading ? outputs_->pick() : std::nullopt;
    if (!pick) {
        Q_EMIT standings_->document().announced(tr("First select some words of one output, in Side by side."),
                                                Severity::news);
    }
    return pick;
}

void TagBar::tag(const std::string& category) {
    if (const std::optional<TextPick> pick = pick_or_advise()) {
        Document& document = standings_->document();
        store_tag(document, document.selected_entry()->id, *pick, to_qt(category), {});
    }
}

void TagBar::ask_for_tag() {
    const std::optional<TextPick> pick = pick_or_advise();
    if (!pick) {
        return;
    }
    auto* category = named(new QComboBox, "tag_category", tr("Category"));
    category->setEditable(true);
    for (const ErrorCategory& known : listed_) {
        category->addItem(to_qt(known.name));
    }
    category->clearEditText();
    category->lineEdit()->setPlaceholderText(tr("A name of your own, such as mutation or gender"));
    category->setMinimumContentsLength(40);
    auto* comment = named(new QLineEdit, "tag_comment", tr("Comment"));
    comment->setPlaceholderText(tr("Optional"));
    auto* form = new QFormLayout;
    form->addRow(tr("Words"), new ElidedLabel(to_qt(pick->range.of(pick->text.text))));
    form->addRow(tr("&Category"), category);
    form->addRow(tr("Co&mment"), comment);

    auto* dialog = new QDialog(this);
    QPushButton* accept =
        lay_out_dialog(*dialog, {.id = "tag_dialog", .title = tr("Tag an error"), .verb = tr("Tag")}, form);
    accept->setEnabled(false);
    connect(category, &QComboBox::editTextChanged, accept,
            [accept](const QString& name) { accept->setEnabled(!name.trimmed().isEmpty()); });
    Document& document = standings_->document();
    connect(dialog, &QDialog::accepted, this, [=, &document, entry = document.selected_entry()->id] {
        store_tag(document, entry, *pick, category->currentText(), comment->text());
    });
    dialog->open();
}

void TagBar::untag() {
    const std::optional<TextPick> pick = pick_or_advise();
    if (!pick) {
        return;
    }
    std::vector<TaggedSpan> spans = pick->text.spans;
    std::erase_if(spans, [&pick](const TaggedSpan& span) { return !span.range.overlaps(pick->range); });
    const EntryId entry = standings_->document().selected_entry()->id;
    apply_edit(standings_->document(), [&](const Project& project) { return remove_spans(project, entry, spans); });
}

} // namespace verbena
