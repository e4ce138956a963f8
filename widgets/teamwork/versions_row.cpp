#include "teamwork/versions_row.h"

#include "controls/labels.h"
#include "document/qt_text.h"
#include "style/colors.h"
#include "style/direction.h"
#include "text/word_diff.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QTextEdit>

namespace verbena {
namespace {

void write_marked(QTextEdit& pane, std::string_view words, std::span<const TextRange> marks,
                  const QTextCharFormat& look) {
    pane.clear();
    QTextCursor cursor(pane.document());
    std::size_t written = 0;
    for (const TextRange mark : marks) {
        cursor.insertText(to_qt(words.substr(written, mark.begin - written)), {});
        cursor.insertText(to_qt(mark.of(words)), look);
        written = mark.end;
    }
    cursor.insertText(to_qt(words.substr(written)), {});
    pane.moveCursor(QTextCursor::Start);
}

/// Not by colour alone.
QTextCharFormat look_of_change(bool is_removal) {
    QTextCharFormat look;
    look.setBackground(tint(is_removal ? error_color() : accent_color()));
    look.setFontStrikeOut(is_removal);
    look.setFontUnderline(!is_removal);
    return look;
}

} // namespace

VersionsRow::VersionsRow() {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(10);
}

void VersionsRow::add_card() {
    const std::size_t number = cards_.size();
    const Card card{.frame = new QWidget,
                    .title = new ElidedLabel({}, TextRole::section),
                    .text = new QTextEdit,
                    .button = new QPushButton};
    card.text->setObjectName(QStringLiteral("version.%1").arg(number));
    card.text->setReadOnly(true);
    follow_text_direction(*card.text->document());
    card.button->setObjectName(QStringLiteral("take.%1").arg(number));
    card.button->setAutoDefault(false);
    QSizePolicy policy = card.button->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    card.button->setSizePolicy(policy);
    connect(card.button, &QPushButton::clicked, this, [this, number] { Q_EMIT chosen(number); });

    auto* column = new QVBoxLayout(card.frame);
    column->setContentsMargins({});
    column->addWidget(card.title);
    column->addWidget(card.text, 1);
    column->addWidget(card.button);
    card.frame->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    layout()->addWidget(card.frame);
    cards_.push_back(card);
}

void VersionsRow::set_versions(std::span<const ShownVersion> versions) {
    while (cards_.size() < versions.size()) {
        add_card();
    }
    for (std::size_t number = 0; number < cards_.size(); ++number) {
        const Card& card = cards_[number];
        card.frame->setVisible(number < versions.size());
        if (number >= versions.size()) {
            continue;
        }
        const ShownVersion& version = versions[number];
        const bool is_before = number == 0;
        std::vector<TextRange> marks = diff_words(versions.front().words, version.words).added;
        if (is_before && versions.size() == 2) {
            marks = diff_words(version.words, versions.back().words).removed;
        }
        write_marked(*card.text, version.words, marks, look_of_change(is_before));
        card.title->setText(version.title);
        card.text->setAccessibleName(version.title);
        card.button->setText(version.verb);
        card.button->setVisible(version.decision.has_value());
    }
}

} // namespace verbena
