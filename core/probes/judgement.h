// Whether a text followed a probe, by the fact check.
#pragma once

#include "facts/fact_checker.h"
#include "probes/probe.h"

namespace verbena {

enum class ProbeOutcome : std::uint8_t {
    /// The new text says what the new triples say.
    follows,
    /// It still says the old name, number or fact.
    clings,
    /// It says neither the old nor the new, or it has lost a fact that was only moved.
    loses,
    /// The probe shows nothing: the first text did not say the fact either, or another triple still names it.
    untested
};
template <>
inline constexpr std::array enum_names<ProbeOutcome>{"follows", "clings", "loses", "untested"};

/// Such as "Keeps the old".
Message title_of(ProbeOutcome outcome);

struct ProbeResult {
    Probe probe;
    std::string text_before;
    std::string text_after;
    /// Each text against its own triples.
    FactCheck check_before;
    FactCheck check_after;
    ProbeOutcome outcome = ProbeOutcome::untested;
    /// Such as "The text still says Aarhus."
    Message reason;
};

/// `text_before` was written for `entry`, and `text_after` for `probe.changed`.
ProbeResult judge_probe(const Entry& entry, Probe probe, std::string text_before, std::string text_after,
                        const FactChecker& checker);

} // namespace verbena
