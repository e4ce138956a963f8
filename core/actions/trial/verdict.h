// What a trial of corrections concludes: in a sentence, as a table, and in its folder.
#pragma once

#include "actions/trial/effect.h"
#include "base/catalogue.h"
#include "reports/table.h"

#include <nlohmann/json_fwd.hpp>

namespace verbena {

enum class TrialOutcome : std::uint8_t { helped, harmed, unclear };
template <>
inline constexpr std::array enum_names<TrialOutcome>{"helped", "harmed", "unclear"};

struct TrialVerdict {
    std::string language;
    std::size_t samples = 0;
    std::size_t corrected_samples = 0;
    std::size_t test_entries = 0;
    /// At least one.
    std::vector<TrainingEffect> effects;
    std::vector<Message> notices;

    /// That on chrF++, or without it on the first metric. Choosing among them afterwards would find effects by chance.
    const TrainingEffect& deciding_effect() const;
    TrialOutcome outcome() const;
};

/// Such as "The corrections helped: chrF++ went from 31.20 to 33.05 (p = 0.012)."
Message verdict_in_words(const TrialVerdict& verdict);

/// A row for each metric.
ReportTable verdict_table(const TrialVerdict& verdict, const Catalogue& words = english_catalogue());

nlohmann::json verdict_as_json(const TrialVerdict& verdict);

void write_verdict(const fs::path& folder, const TrialVerdict& verdict);
/// Nothing if the trial in `folder` has not come to one.
std::optional<TrialVerdict> read_verdict(const fs::path& folder);

} // namespace verbena
