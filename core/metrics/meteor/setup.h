// The parameters and the word lists that Meteor 1.5 has for a language.
#pragma once

#include "base/message.h"
#include "metrics/meteor/lexicon.h"
#include "metrics/meteor/normaliser.h"
#include "metrics/meteor/paraphrases.h"

#include <array>

namespace verbena {

/// The defaults are those of `-l other`. The paper's names for the first four are alpha, beta, gamma and delta.
struct MeteorLanguage {
    double recall_weight = 0.75;
    double penalty_exponent = 1.4;
    double greatest_penalty = 0.7;
    double content_weight = 0.5;
    /// By `MatchStage`.
    std::array<double, 4> stage_weights{1, 0.5, 0.5, 0.5};
    /// Set if texts are normalised.
    std::optional<Apostrophes> apostrophes;
};

struct MeteorSetup {
    MeteorLanguage language;
    LexiconSources sources;
    std::optional<ParaphraseTable> paraphrases;
    /// Set if data is missing that the user would expect to be used.
    std::optional<Message> remark;
    /// The fields that say all this.
    std::string signature;
};

/// `package` is Meteor's jar or folder; by default, what `VERBENA_METEOR_DATA` names, if anything.
MeteorSetup set_up_meteor(std::string_view language, const std::optional<fs::path>& package);

} // namespace verbena
