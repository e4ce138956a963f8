// Triples on their way from one part to another, in the graph or in the list of parts.
#pragma once

#include <QString>

#include <memory>
#include <optional>
#include <vector>

class QMimeData;
class QWidget;

namespace verbena {

struct Dragged {
    std::vector<std::size_t> triples;
    /// A part as a whole moves between the others, and a triple into them.
    bool is_part = false;
};

std::unique_ptr<QMimeData> to_mime_data(const Dragged& dragged);
/// Nothing for anything else, such as files.
std::optional<Dragged> dragged_in(const QMimeData& data);

/// Lets the pointer carry `label`, in the colour of `part`, until it is dropped.
void drag_triples(QWidget& source, const Dragged& dragged, const QString& label, std::size_t part);

} // namespace verbena
