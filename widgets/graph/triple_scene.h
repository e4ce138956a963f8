// Draws triples as boxes and arrows.
#pragma once

#include "prompts/split_plan.h"

#include <QFont>

#include <optional>
#include <span>

class QGraphicsScene;

namespace verbena {

/// Replaces what `scene` holds. With a plan, each triple has the colour and the number of its part.
void draw_triples(QGraphicsScene& scene, std::span<const Triple> triples, const std::optional<SplitPlan>& plan,
                  const QFont& font);

} // namespace verbena
