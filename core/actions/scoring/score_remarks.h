// What a reader of a system's scores should know about the texts behind them.
#pragma once

#include "actions/scoring/scored_texts.h"

namespace verbena {

/// For each system.
std::vector<std::vector<Message>> remarks_on(const ScoredTexts& texts, std::span<const CountedMetric> metrics,
                                             const ScoreRequest& request, const Monitor& monitor);

/// Set if the outputs are clearly in another of WebNLG's languages.
std::optional<Message> remark_on_language(const NamedOutputs& system, std::string_view language);

} // namespace verbena
