// Probes a model: on one entry through its session, or over a corpus in one generation.
#pragma once

#include "actions/inside/model_session.h"
#include "actions/modelling/generate.h"
#include "probes/judgement.h"
#include "reports/table.h"

namespace verbena {

/// Asks `question`, whose input must be the entry that `probe` was made from, and then the same of the changed entry.
ProbeResult run_probe(ModelSession& session, Question question, Probe probe, const FactChecker& checker,
                      const Monitor& monitor);

struct ProbeRequest {
    /// Its inputs must be entries. Its `facts` teach the check that judges.
    GenerateRequest generation;
    std::vector<ProbeKind> kinds{all_probe_kinds.begin(), all_probe_kinds.end()};
    std::uint64_t seed = 1;
    /// The triple to probe in each entry. If not set, the seed picks one.
    std::optional<std::size_t> triple;
};

struct ProbedEntry {
    /// Among the request's entries. Its id is that of `result.probe.changed`.
    std::size_t position = 0;
    ProbeResult result;
};

struct ProbeSurvey {
    /// As `system_name` gives it.
    std::string model;
    std::string language;
    std::vector<ProbeKind> kinds;
    /// Entry by entry, a probe of each kind that the entry allows.
    std::vector<ProbedEntry> probes;
    /// Set for a model so small that its size may explain its mistakes.
    std::optional<Message> size_caveat;
};

/// With the same entries and seed, every model gets the same probes.
ProbeSurvey probe_corpus(const ProbeRequest& request, const Monitor& monitor);

struct ProbeTally {
    std::size_t follows = 0;
    std::size_t clings = 0;
    std::size_t loses = 0;
    std::size_t untested = 0;

    std::size_t tested() const { return follows + clings + loses; }
    /// Of the tested probes, from 0 to 1. Nothing if there are none.
    std::optional<double> share_followed() const;
};

/// Of one kind, or of all.
ProbeTally tally_of(const ProbeSurvey& survey, std::optional<ProbeKind> kind = {});

/// A row for each model and kind, and one for all of a model's kinds.
ReportTable probe_table(std::span<const ProbeSurvey> surveys);
/// A row for each probe, with both texts.
ReportTable probe_details_table(std::span<const ProbeSurvey> surveys);

} // namespace verbena
