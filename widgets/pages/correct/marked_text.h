// A text with marks on its words, which are given as core gives them: in bytes.
#pragma once

#include "editors/text_editor.h"
#include "text/text_range.h"

#include <span>

namespace verbena {

struct TextMark {
    TextRange range;
    QTextCharFormat format;
};

void add_marks(std::vector<TextMark>& marks, std::span<const TextRange> ranges, const QTextCharFormat& format);

QTextCharFormat tinted_format(const QColor& color);

class MarkedText : public TextEditor {
    Q_OBJECT

public:
    enum class Use : std::uint8_t { reading, editing };

    MarkedText(const QString& id, const QString& accessible_name, Use use);

    /// They are no part of the text, so they disturb neither the caret nor an input method.
    void set_marks(std::span<const TextMark> marks);

    TextRange selection() const;
    void select(TextRange range);
    /// As if it were typed. The caret goes behind it.
    void replace(TextRange range, std::string_view words);
};

} // namespace verbena
