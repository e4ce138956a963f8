// Whether the entries that judge a model are new to it.
#pragma once

#include "actions/modelling/sources.h"

namespace verbena {

/// Equal for entries that hold the same facts.
std::vector<Triple> triples_in_order(const Entry& entry);

/// Says how much of the dev set is trained on too. That is allowed, because it is a common way to try a model out.
std::optional<Message> dev_overlap_notice(const RecipeData& data, std::string_view language);

/// The places in `test` of the entries that have the triples of one of `train`, or a reference in `language` that is
/// among `targets` but for case and spacing.
std::vector<std::size_t> find_overlap(std::span<const Entry> test, std::string_view language,
                                      std::span<const Entry> train, std::span<const std::string> targets);

} // namespace verbena
