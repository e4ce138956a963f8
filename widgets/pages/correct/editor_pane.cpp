#include "pages/correct/editor_pane.h"

#include "controls/buttons.h"
#include "controls/headings.h"
#include "controls/labels.h"
#include "desk/queue_model.h"
#include "document/qt_text.h"
#include "pages/correct/letter_bar.h"
#include "pages/correct/marked_text.h"
#include "pages/correct/problem_pane.h"
#include "style/colors.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>

namespace verbena {
namespace {

QString standing_of(const DeskText& text) {
    const Text& machine = text.entry.texts[text.index];
    QStringList parts;
    if (machine.rejection == Rejection::filter) {
        parts.append(EditorPane::tr("Rejected by the length filter"));
    } else if (text.state() != ReviewState::unreviewed) {
        const QString author = to_qt(text.review.author);
        parts.append(author.isEmpty() ? state_text(text.state())
                                      : EditorPane::tr("%1 (%2)").arg(state_text(text.state()), author));
    }
    if (current_text(text.entry, text.index).is_stale) {
        parts.append(EditorPane::tr("The triples have changed since it was written"));
    }
    return parts.join(" · ");
}

} // namespace

EditorPane::EditorPane(const Document& document, Sitting& sitting, const ProblemPane& problems)
    : document_(&document),
      sitting_(&sitting),
      problems_(&problems),
      editor_(new MarkedText("correction", tr("Your text"), MarkedText::Use::editing)),
      letters_(new LetterBar(*editor_)),
      state_(new ElidedLabel({}, TextRole::muted)),
      comment_(named(new QLineEdit, "comment", tr("Your comment"))),
      others_comments_(plain_paragraph({}, TextRole::muted)) {
    state_->setObjectName("review_state");
    others_comments_->setObjectName("others_comments");
    comment_->setPlaceholderText(tr("A comment for whoever sees this text next. Enter goes back to the text."));
    comment_->installEventFilter(this);
    setFocusProxy(editor_);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addWidget(titled_section(tr("Your text"), editor_, {state_, letters_}), 1);
    column->addWidget(others_comments_);
    column->addWidget(comment_);
    add_actions();

    connect(editor_, &TextEditor::edited, this, [this] { sitting_->type_words(editor_->content()); });
    connect(editor_, &TextEditor::finished, &sitting, &Sitting::finish_typing);
    connect(comment_, &QLineEdit::textEdited, this,
            [this](const QString& typed) { sitting_->type_comment(typed.toStdString()); });
    connect(comment_, &QLineEdit::returnPressed, this, [this] {
        sitting_->finish_typing();
        editor_->setFocus();
        show_comments();
    });
    // The checks run on each opening and change, and their marks need the editor to have the words first.
    connect(&problems, &ProblemPane::changed, this, &EditorPane::show_text);
    connect(&problems, &ProblemPane::visited, this, [this](TextRange words) {
        editor_->select(words);
        editor_->setFocus();
    });
    connect(&sitting, &Sitting::opened, this, [this] {
        editor_->moveCursor(QTextCursor::Start);
        if (comment_->hasFocus()) {
            editor_->setFocus();
            show_comments();
        }
    });
    show_text();
}

void EditorPane::add_actions() {
    const auto add = [this](const QString& name, const QString& text, const QString& icon, const QString& keys,
                            const auto& run) {
        QAction* action = add_action(
            *this, {.id = "correct." + name, .text = text, .icon = icon, .shortcut = keys, .menu = MenuId::edit});
        action->setEnabled(false);
        connect(action, &QAction::triggered, this, run);
        connect(sitting_, &Sitting::opened, action,
                [this, action] { action->setEnabled(sitting_->text().has_value()); });
    };
    add("comment", tr("Comment"), "tag", tr("Ctrl+M"), [this] {
        comment_->show();
        comment_->setFocus();
    });
    add("copy_source", tr("Copy the source"), "copy", tr("Ctrl+B"),
        [this] { replace_all(sitting_->text()->english()); });
    add("copy_machine", tr("Go back to the machine's words"), "undo", tr("Ctrl+Shift+B"),
        [this] { replace_all(sitting_->text()->machine_words()); });
    addActions(letters_->actions());
}

bool EditorPane::eventFilter(QObject* /*watched*/, QEvent* event) {
    // A line edit would keep Undo for itself, and on X11 clear the comment at Ctrl+U.
    const auto* key = event->type() == QEvent::ShortcutOverride ? dynamic_cast<const QKeyEvent*>(event) : nullptr;
    return key != nullptr && key->modifiers().testFlag(Qt::ControlModifier);
}

void EditorPane::replace_all(std::string_view words) {
    if (!words.empty()) {
        // Storing what was typed, so that Undo can bring it back, replaces the text that `words` views.
        const std::string kept(words);
        sitting_->finish_typing();
        editor_->replace({.end = editor_->content().size()}, kept);
        editor_->setFocus();
    }
}

void EditorPane::show_text() {
    const std::optional<DeskText>& text = sitting_->text();
    editor_->set_content(sitting_->words());
    state_->setText(text ? standing_of(*text) : QString());
    if (text) {
        letters_->set_language(text->key.language);
    }
    show_comments();
    show_marks();
}

void EditorPane::show_comments() {
    if (const QString own = to_qt(sitting_->comment()); own != comment_->text()) {
        comment_->setText(own);
    }
    comment_->setVisible(comment_->hasFocus() || !comment_->text().isEmpty());
    QStringList lines;
    if (const std::optional<DeskText>& text = sitting_->text()) {
        for (const auto& [author, comment] : text->review.comments) {
            if (author != annotator_of(document_->project())) {
                lines.append(tr("%1: %2").arg(to_qt(author), to_qt(comment)));
            }
        }
    }
    others_comments_->setText(lines.join(u'\n'));
    others_comments_->setVisible(!lines.isEmpty());
}

void EditorPane::show_marks() {
    std::vector<TextMark> marks;
    for (const auto& [problem, id] : problems_->inspection().problems) {
        QTextCharFormat format = &problem == problems_->current() ? tinted_format(warning_color()) : QTextCharFormat();
        format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        format.setUnderlineColor(problem.is_note() ? warning_color() : error_color());
        add_marks(marks, problem.words, format);
    }
    editor_->set_marks(marks);
}

} // namespace verbena
