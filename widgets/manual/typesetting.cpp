#include "manual/typesetting.h"

#include "manual/manual_text.h"
#include "style/colors.h"

#include <QFontDatabase>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>
#include <QTextTable>

namespace verbena {
namespace {

QColor code_background() {
    return tint(series_color(7));
}

QTextCursor selection_of(QTextDocument& document, int position, int length) {
    QTextCursor cursor(&document);
    cursor.setPosition(position);
    cursor.setPosition(position + length, QTextCursor::KeepAnchor);
    return cursor;
}

void set_heading(QTextCursor cursor, const QString& anchor) {
    QTextBlockFormat spacing;
    spacing.setTopMargin(cursor.blockFormat().headingLevel() == 1 ? 0 : 22);
    spacing.setBottomMargin(6);
    cursor.mergeBlockFormat(spacing);
    QTextCharFormat format;
    format.setFontWeight(QFont::DemiBold);
    format.setAnchor(true);
    format.setAnchorNames({anchor});
    cursor.mergeCharFormat(format);
}

/// Qt gives each line of code a block, and would let a long one widen the page.
void set_block(const QTextBlock& block) {
    const auto is_code = [](const QTextBlock& line) {
        return line.isValid() && line.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
    };
    QTextCursor cursor(block);
    QTextBlockFormat format;
    format.setLineHeight(3, QTextBlockFormat::LineDistanceHeight);
    if (is_code(block)) {
        format.setBackground(code_background());
        format.setNonBreakableLines(false);
        format.setLineHeight(100, QTextBlockFormat::ProportionalHeight);
        format.setTopMargin(is_code(block.previous()) ? 0 : 8);
        format.setBottomMargin(is_code(block.next()) ? 0 : 12);
    } else if (cursor.currentTable() != nullptr) {
        format.setTopMargin(0);
        format.setBottomMargin(0);
    } else if (block.textList() != nullptr) {
        format.setTopMargin(2);
        format.setBottomMargin(2);
    }
    cursor.mergeBlockFormat(format);
}

void set_links_and_code(QTextDocument& document, const QTextBlock& block) {
    for (const QTextLayout::FormatRange& range : block.textFormats()) {
        QTextCharFormat format;
        if (range.format.fontFixedPitch() || block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage) ||
            range.format.fontFamilies().toStringList().contains(
                QFontDatabase::systemFont(QFontDatabase::FixedFont).family())) {
            format.setFontFamilies({"monospace"});
            format.setFontPointSize(document.defaultFont().pointSizeF() * 0.92);
        }
        if (!range.format.anchorHref().isEmpty()) {
            format.setForeground(accent_color());
            format.setFontUnderline(true);
        }
        if (format.propertyCount() > 0 && block.blockFormat().headingLevel() == 0) {
            selection_of(document, block.position() + range.start, range.length).mergeCharFormat(format);
        }
    }
}

void set_table(QTextTable& table) {
    QTextTableFormat format = table.format();
    format.setBorder(1);
    format.setBorderCollapse(true);
    format.setBorderBrush(border_color());
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setCellSpacing(0);
    format.setCellPadding(5);
    format.setTopMargin(8);
    format.setBottomMargin(12);
    table.setFormat(format);
}

/// In a table, a bar within code is written `\|`, and Qt keeps the backslash.
void unescape_bars(QTextDocument& document) {
    for (QTextCursor found = document.find(R"(\|)"); !found.isNull(); found = document.find(R"(\|)", found)) {
        if (found.currentTable() != nullptr) {
            found.insertText("|");
        }
    }
}

} // namespace

void typeset_markdown(QTextDocument& document, const QString& markdown) {
    document.setMarkdown(markdown, {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});
    QTextCursor edit(&document);
    edit.beginEditBlock();
    document.setDocumentMargin(24);
    document.setIndentWidth(24);
    unescape_bars(document);
    HeadingAnchors anchors;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        set_block(block);
        set_links_and_code(document, block);
        if (block.blockFormat().headingLevel() > 0) {
            set_heading(selection_of(document, block.position(), block.length() - 1), anchors.next(block.text()));
        }
    }
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame); table != nullptr) {
            set_table(*table);
        }
    }
    edit.endEditBlock();
}

} // namespace verbena
