// Draws triples as boxes and arrows.
#pragma once

#include "prompts/split_plan.h"

#include <QFont>
#include <QPointF>

#include <optional>
#include <span>

class QGraphicsItem;
class QGraphicsScene;

namespace verbena {

/// Replaces what `scene` holds. With a plan, each triple has the colour and the number of its part.
void draw_triples(QGraphicsScene& scene, std::span<const Triple> triples, const std::optional<SplitPlan>& plan,
                  const QFont& font);

/// A box of such a scene: a triple's predicate, or a name and the first triple that has it.
struct TripleBox {
    std::size_t triple = 0;
    bool is_predicate = false;
};

std::optional<TripleBox> triple_box_at(const QGraphicsScene& scene, const QPointF& place);
/// The box of its predicate. Null if there is no such triple.
const QGraphicsItem* label_of_triple(const QGraphicsScene& scene, std::size_t triple);

} // namespace verbena
