// One entry, said whole and in parts by a model that stays loaded, with the facts and the scores of both texts.
#pragma once

#include "actions/inside/model_session.h"
#include "actions/modelling/generate.h"
#include "facts/fact_check.h"
#include "metrics/metric.h"

#include <mutex>

namespace verbena {

/// Remembers what a model has said of an entry's parts, so that a new plan costs only its new parts. It serves one
/// entry under one prompt and language. Any thread may call it.
class PartSpeaker {
public:
    explicit PartSpeaker(std::shared_ptr<ModelSession> session) : session_(std::move(session)) {}

    /// `question` is about the entry, and names the part.
    Reply say(const Question& question, const Monitor& monitor);

private:
    std::shared_ptr<ModelSession> session_;
    std::mutex mutex_;
    std::map<std::vector<std::size_t>, Reply> replies_;
};

struct SaidEntry {
    /// Under guidance, the parts that it settled on.
    SplitPlan plan;
    /// By part. The rule-based baseline reads no prompts.
    std::vector<std::string> prompts;
    std::vector<std::string> texts;
    FactCheck check;
    /// Coverage, and BLEU and chrF++ if the entry has a reference.
    std::map<MetricKind, double> scores;
};

struct WholeAndSplit {
    SaidEntry whole;
    SaidEntry split;
    std::string language;
    std::string prompt_name;
};

/// The request has one entry, and its model is the speaker's.
WholeAndSplit say_whole_and_split(PartSpeaker& speaker, const GenerateRequest& request, Profile profile,
                                  const Monitor& monitor);

} // namespace verbena
