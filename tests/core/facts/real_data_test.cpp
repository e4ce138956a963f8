#include "fact_trials/agreement.h"
#include "fact_trials/trials.h"
#include "support/support.h"

namespace verbena {
namespace {

class FactsOnWebNlg : public testing::TestWithParam<const char*> {};

TEST_P(FactsOnWebNlg, KeepTheirLimitsOnTheTestSetWithoutLearning) {
    if (!real_data()) {
        GTEST_SKIP() << "VERBENA_REAL_DATA is not set";
    }
    using enum Verdict;
    const std::string_view language = GetParam();
    const bool is_english = language == "en";
    const Corpus test = read_webnlg(*real_data() / "data", language, Subset::test);
    const FactChecker checker(language);
    const auto counts = run_trials(make_trials(test, language), checker);

    EXPECT_LE(counts.front().percent({missing, wrong}), is_english ? 3 : 8);
    EXPECT_LE(counts.front().percent({unsure}), 10);
    for (std::size_t fault = 1; fault < fault_count; ++fault) {
        if (static_cast<Fault>(fault) <= Fault::added_with_subject) {
            EXPECT_GE(counts.at(fault).percent({missing}), is_english ? 92 : 80) << fault;
        } else {
            EXPECT_GE(counts.at(fault).percent({missing, wrong}), 95) << fault;
        }
    }
    if (is_english || language == "ru") {
        const RatingAgreement agreement = agreement_of(rate_systems(*real_data() / "data", language, test, checker));
        EXPECT_GE(agreement.coverage, std::max(0.55, agreement.chrf));
    }
}

INSTANTIATE_TEST_SUITE_P(Languages, FactsOnWebNlg, testing::ValuesIn(trial_languages),
                         [](const auto& test) { return std::string(test.param); });

} // namespace
} // namespace verbena
