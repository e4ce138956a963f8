#include "pages/correct/letter_bar.h"

#include "controls/buttons.h"
#include "controls/labels.h"
#include "document/qt_text.h"
#include "facts/language/forms.h"
#include "pages/correct/marked_text.h"
#include "prompts/wording.h"
#include "text/folding.h"
#include "text/unicode.h"

#include <QBoxLayout>
#include <QGuiApplication>

#include <algorithm>

namespace verbena {

LetterBar::LetterBar(MarkedText& editor)
    : editor_(&editor),
      turn_(add_action(*this, {.id = "correct.turn_letter",
                               .text = tr("Give the last letter its next accent"),
                               .shortcut = tr("Ctrl+T"),
                               .menu = MenuId::edit})) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    // A long alphabet must not widen the window.
    row->setSizeConstraint(QLayout::SetNoConstraint);
    setMinimumWidth(1);
    turn_->setEnabled(false);
    connect(turn_, &QAction::triggered, this, &LetterBar::turn_letter);
}

void LetterBar::set_language(const std::string& language) {
    if (std::exchange(language_, language) == language) {
        return;
    }
    qDeleteAll(findChildren<QToolButton*>());
    letters_ = special_letters(language);
    turn_->setEnabled(!letters_.empty());
    for (const std::string& letter : letters_) {
        auto* button = named(new QToolButton, "letter." + to_qt(letter), tr("Type %1").arg(to_qt(letter)));
        button->setText(to_qt(letter));
        button->setFocusPolicy(Qt::TabFocus);
        button->setMinimumWidth(fontMetrics().horizontalAdvance(to_qt(letter)));
        button->setToolTip(
            tr("Type %1, or with Shift its capital. Ctrl+T gives the letter before the caret its next accent.")
                .arg(to_qt(letter)));
        connect(button, &QToolButton::clicked, this, [this, letter] { type_letter(letter); });
        layout()->addWidget(button);
    }
}

void LetterBar::type_letter(const std::string& letter) {
    const bool is_capital = QGuiApplication::keyboardModifiers().testFlag(Qt::ShiftModifier);
    editor_->replace(editor_->selection(), is_capital ? capitalised(letter) : letter);
    editor_->setFocus();
}

void LetterBar::turn_letter() {
    QTextCursor cursor = editor_->textCursor();
    cursor.setPosition(cursor.selectionEnd());
    cursor.movePosition(QTextCursor::PreviousCharacter, QTextCursor::KeepAnchor);
    const std::string typed = to_nfc(cursor.selectedText().toStdString());
    std::vector<std::string> ring{fold(typed)};
    std::ranges::copy_if(letters_, std::back_inserter(ring), [plain = ring.front()](const std::string& letter) {
        return letter != plain && fold(letter) == plain;
    });
    if (ring.size() > 1) {
        const auto place = static_cast<std::size_t>(std::ranges::find(ring, to_lower(typed)) - ring.begin());
        const std::string& next = ring[(place + 1) % ring.size()];
        cursor.insertText(to_qt(starts_with_capital(typed) ? capitalised(next) : next));
        editor_->setTextCursor(cursor);
    }
}

} // namespace verbena
