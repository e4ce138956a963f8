// Core counts a text's bytes, and Qt its UTF-16 units.
#pragma once

#include "document/qt_text.h"
#include "text/text_range.h"

#include <QTextCursor>

namespace verbena {

/// Selects `range` of `text`, which is all that `document` holds.
inline QTextCursor cursor_over(QTextDocument& document, std::string_view text, TextRange range) {
    const auto units_before = [text](std::size_t offset) {
        return static_cast<int>(to_qt(text.substr(0, offset)).size());
    };
    QTextCursor cursor(&document);
    cursor.setPosition(units_before(range.begin));
    cursor.setPosition(units_before(range.end), QTextCursor::KeepAnchor);
    return cursor;
}

/// The reverse: what `cursor` selects of `text`.
inline TextRange range_under(const QTextCursor& cursor, std::string_view text) {
    const auto bytes_before = [units = to_qt(text)](int position) {
        return static_cast<std::size_t>(units.left(position).toUtf8().size());
    };
    return {.begin = bytes_before(cursor.selectionStart()), .end = bytes_before(cursor.selectionEnd())};
}

} // namespace verbena
