#include "teaching/lesson_text.h"

#include "document/qt_text.h"
#include "style/colors.h"
#include "style/theme.h"
#include "style/type_size.h"

#include <QAbstractTextDocumentLayout>
#include <QApplication>
#include <QPainter>
#include <QPointer>
#include <QScrollBar>
#include <QTextBlock>

namespace verbena {
namespace {

constexpr int card_padding = 9;

/// Holds a value's place while the Markdown is read, so that the value is never taken for markup.
QString value_mark(std::size_t number) {
    return QChar(0xe000) + QString::number(number) + QChar(0xe001);
}

QString value_text(const LiveValue& value) {
    const auto* number = std::get_if<LiveNumber>(&value);
    return number != nullptr ? QLocale().toString(number->value, 'f', number->decimals)
                             : to_qt(std::get<std::string>(value)).replace(u'\n', QChar::LineSeparator);
}

bool is_card(const QTextBlock& block) {
    return block.blockFormat().intProperty(QTextFormat::BlockQuoteLevel) > 0;
}

/// Pictures become their placeholder, since Qt would read any file that they name, and links become plain words.
void restyle_fragments(QTextDocument& document, const QTextBlock& block) {
    for (const QTextLayout::FormatRange& range : block.textFormats()) {
        QTextCursor cursor(&document);
        cursor.setPosition(block.position() + range.start);
        cursor.setPosition(block.position() + range.start + range.length, QTextCursor::KeepAnchor);
        if (range.format.isImageFormat() || range.format.isAnchor()) {
            cursor.setCharFormat({});
        } else if (range.format.fontFixedPitch() || range.format.hasProperty(QTextFormat::FontFamilies)) {
            QTextCharFormat code;
            code.setFontFamilies({QFontInfo(fixed_font()).family()});
            code.setFontPointSize(document.defaultFont().pointSizeF() * 0.95);
            cursor.mergeCharFormat(code);
        }
    }
}

void restyle_blocks(QTextDocument& document) {
    const double gap = QFontMetricsF(document.defaultFont()).height() * 0.55;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        const double padding = is_card(block) ? card_padding : 0;
        QTextBlockFormat format;
        format.setTopMargin(block == document.begin() ? 0 : gap + padding * (is_card(block.previous()) ? 2 : 1));
        format.setBottomMargin(gap + padding);
        format.setLeftMargin(padding);
        format.setRightMargin(padding);
        format.setNonBreakableLines(false);
        QTextCursor(block).mergeBlockFormat(format);
        restyle_fragments(document, block);
    }
}

} // namespace

LessonText::LessonText(QWidget* parent) : QTextEdit(parent) {
    setReadOnly(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    on_theme_change(this, [this] { typeset(); });
}

void LessonText::show_step(LessonStep step, std::vector<LiveValue> values) {
    step_ = std::move(step);
    values_ = std::move(values);
    typeset();
}

void LessonText::typeset() {
    QFont reading = QApplication::font();
    reading.setPointSizeF(std::max(reading.pointSizeF() * 1.1, 12.0));
    // It has no layout until it is shown, and so reads no picture before they are gone.
    auto* text = new QTextDocument(this);
    text->setDefaultFont(reading);
    text->setDocumentMargin(0);
    text->setIndentWidth(QFontMetricsF(reading).height());
    text->setMarkdown(to_qt(prose_with(step_, [](std::size_t number) { return value_mark(number).toStdString(); })),
                      {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});
    restyle_blocks(*text);
    for (std::size_t number = 0; number < step_.quotes.size(); ++number) {
        QTextCursor place = text->find(value_mark(number));
        QTextCharFormat live = place.charFormat();
        live.setForeground(accent_color());
        live.setFontWeight(QFont::DemiBold);
        place.insertText(number < values_.size() ? value_text(values_[number]) : QStringLiteral("…"), live);
    }
    const QPointer<QTextDocument> earlier = document();
    setDocument(text);
    delete earlier;
}

void LessonText::paintEvent(QPaintEvent* event) {
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(tint(accent_color()));
    painter.translate(0, -verticalScrollBar()->value());
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        if (is_card(block)) {
            const QRectF words = document()->documentLayout()->blockBoundingRect(block);
            painter.drawRoundedRect(
                QRectF(0, words.top() - card_padding, viewport()->width(), words.height() + 2 * card_padding), 6, 6);
        }
    }
    painter.end();
    QTextEdit::paintEvent(event);
}

} // namespace verbena
