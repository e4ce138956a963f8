// The keys that walk over the marks of a chart of any kind, and open one.
#pragma once

#include <QKeyEvent>

#include <optional>

namespace verbena {

/// Where an arrow, Home or End leads from `mark`, among `count`. Nothing for any other key.
std::optional<std::size_t> mark_after_key(const QKeyEvent& key, std::optional<std::size_t> mark, std::size_t count);

bool opens_mark(const QKeyEvent& key);

/// Says what the mark at `place` is, as a tooltip and to a screen reader.
void describe_mark(QWidget& chart, QPoint place, const QString& description);

} // namespace verbena
