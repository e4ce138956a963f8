#include "probes/judgement.h"

namespace verbena {

Message title_of(ProbeKind kind) {
    constexpr std::array titles{phrase("Swap an entity"), phrase("Change a number"), phrase("Drop a triple"),
                                phrase("Reorder the triples")};
    return Message(titles.at(static_cast<std::size_t>(kind)));
}

Message why_impossible(ProbeKind kind) {
    constexpr std::array reasons{phrase("There is no name to swap."), phrase("There is no number to change."),
                                 phrase("Dropping a triple takes at least two different ones."),
                                 phrase("Reordering takes at least two different triples.")};
    return Message(reasons.at(static_cast<std::size_t>(kind)));
}

Message title_of(ProbeOutcome outcome) {
    constexpr std::array titles{phrase("Follows"), phrase("Keeps the old"), phrase("Loses the fact"),
                                phrase("Not tested")};
    return Message(titles.at(static_cast<std::size_t>(outcome)));
}

} // namespace verbena
