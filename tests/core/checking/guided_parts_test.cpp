#include "actions/modelling/generate_parts.h"
#include "actions/modelling/guided_parts.h"
#include "towns.h"

namespace verbena {
namespace {

using Places = std::vector<std::size_t>;
using testing::ElementsAre;

/// The beams are given, so that each choice among them is known to be right or wrong.
class GuidedParts : public testing::Test {
protected:
    std::string text(std::optional<std::size_t> max_triples = {}) {
        const auto write = [this](std::span<const EntryPart> parts) {
            std::vector<GeneratedText> texts;
            for (const EntryPart& part : parts) {
                asked.push_back(part.triples);
                texts.push_back(beams.contains(part.triples) ? beams.at(part.triples)
                                                             : GeneratedText{.text = "It is."});
            }
            return texts;
        };
        return join_texts(texts_in(write_by_facts({&entry, 1}, FactChecker("en"), max_triples, write, {}).at(0))).text;
    }

    const std::string country = "Alba is in Veltria.";
    const std::string mayor = "The mayor of Alba is Nora Quist.";
    const std::string capital = "The capital of Veltria is Brim.";
    const std::string all = "Nora Quist is the mayor of Alba, in Veltria, whose capital is Brim.";
    const Entry entry = entry_with(
        Subset::test, {"Alba | country | Veltria", "Alba | mayor | Nora_Quist", "Veltria | capital | Brim"}, {});
    std::map<Places, GeneratedText> beams{{{0}, {.text = country}}, {{1}, {.text = mayor}}, {{2}, {.text = capital}}};
    std::vector<Places> asked;
};

TEST_F(GuidedParts, TakesARunnerUpThatSaysEverythingAndSplitsNothing) {
    beams[{0, 1, 2}] = {.text = country, .runners_up = {mayor, all, country + " " + mayor + " " + capital}};
    EXPECT_EQ(text(), all);
    EXPECT_THAT(asked, ElementsAre(Places{0, 1, 2}));
}

TEST_F(GuidedParts, PrefersATextThatInventsNothing) {
    beams[{0, 1, 2}] = {.text = all + " It was founded by Otto Falk in 1874.", .runners_up = {all}};
    EXPECT_EQ(text(), all);
}

TEST_F(GuidedParts, SplitsBySubjectAndThenOnlyThePartsThatStillLackAFact) {
    beams[{0, 1, 2}] = {.text = country};
    beams[{0, 1}] = {.text = country};
    EXPECT_EQ(text(), country + " " + mayor + " " + capital);
    EXPECT_THAT(asked, ElementsAre(Places{0, 1, 2}, Places{0, 1}, Places{2}, Places{0}, Places{1}));
}

TEST_F(GuidedParts, KeepsTheWholeTextIfThePartsSayNoMore) {
    beams = {{{0, 1, 2}, {.text = country + " " + mayor}}};
    EXPECT_EQ(text(), country + " " + mayor);
}

TEST_F(GuidedParts, AsksForNoPartOverTheLimit) {
    EXPECT_EQ(text(1), country + " " + mayor + " " + capital);
    EXPECT_THAT(asked, ElementsAre(Places{0}, Places{1}, Places{2}));
}

} // namespace
} // namespace verbena
