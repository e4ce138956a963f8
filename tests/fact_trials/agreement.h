// How closely coverage follows the DataCoverage ratings that people gave in the 2020 challenge.
#pragma once

#include "base/files.h"
#include "facts/fact_checker.h"

namespace verbena {

/// For each rated output of one system.
struct RatedSystem {
    std::string name;
    /// The mean of its raters.
    std::vector<double> ratings;
    std::vector<double> coverage;
    std::vector<double> chrf;
    /// How far the raters agree with each other. Near 0, their mean is noise that nothing can follow.
    double raters_alpha = 0;
};

/// `test` is the test set in English or Russian, with its references.
std::vector<RatedSystem> rate_systems(const fs::path& data, std::string_view language, const Corpus& test,
                                      const FactChecker& checker);

/// Pearson's r with the ratings, over the outputs of some systems together.
struct RatingAgreement {
    double coverage = 0;
    double chrf = 0;
};

RatingAgreement agreement_of(std::span<const RatedSystem> systems);

/// For each set of the systems that is not empty.
std::vector<RatingAgreement> agreement_of_every_set(std::span<const RatedSystem> systems);

} // namespace verbena
