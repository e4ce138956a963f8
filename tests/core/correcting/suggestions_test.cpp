#include "actions/correcting/glossary_edits.h"
#include "checking/checker.h"
#include "correcting/suggestions.h"
#include "reports/table_formats.h"
#include "silver_project.h"

namespace verbena {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Suggestions : public SilverProject {
protected:
    Suggestions() {
        create({silver_entry("Ciudad_Ayala | density | 16.5",
                             "The population density of Ciudad Ayala is 16.5. It is warm.", "Is é 16.5."),
                silver_entry("New_York | density | 2691", "The population density of New York is 2691.", "Is é 2691."),
                silver_entry("Orsk | density | 9", "The total population density of Orsk is 9.", "Is é 9."),
                silver_entry("Vela | mayor | Ana", "Ana leads Vela. It is warm.", "Is é Ana ceannaire Vela."),
                silver_entry("Vela | leader | Ana", "Ana leads Vela. It is warm.", "Ana.", Subset::dev)});
        review(0, {.words = "Is é 16.5 dlús daonra Ciudad Ayala. Tá sé te.", .verdict = ReviewVerdict::approved});
    }

    std::vector<Suggestion> suggestions(std::size_t position) {
        return suggestions_for(text(position), project(), TranslationMemory(project().corpus(), "ga", reviews()),
                               glossary_of(project(), "ga"));
    }
};

TEST_F(Suggestions, PutThisEntrysNamesAndNumbersIntoAnApprovedSentence) {
    EXPECT_EQ(suggestions(1).at(0).words, "Is é 2691 dlús daonra New York.");
    project().apply(add_to_glossary("ga", {.english = "new_york", .translation = "Nua-Eabhrac"}));
    EXPECT_EQ(suggestions(1).at(0).words, "Is é 2691 dlús daonra Nua-Eabhrac.");
    EXPECT_EQ(suggestions(1).back().words, "Nua-Eabhrac");
}

TEST_F(Suggestions, SayWhatIsLeftToChange) {
    const Suggestion fuzzy = suggestions(2).at(0);
    EXPECT_EQ(fuzzy.words, "Is é 16.5 dlús daonra Ciudad Ayala.");
    EXPECT_THAT(fuzzy.origin.text(), HasSubstr("… → total; Ciudad Ayala → Orsk; 16.5 → 9"));
}

TEST_F(Suggestions, BringBackALostSentence) {
    const Suggestion second = suggestions(3).at(0);
    EXPECT_EQ(second.sentence, 1U);
    const std::string words = text(3).words();
    const Insertion added = insertion_of(second, words, {});
    EXPECT_EQ(added.range, (TextRange{.begin = words.size(), .end = words.size()}));
    EXPECT_EQ(added.words, " Tá sé te.");
    EXPECT_EQ(insertion_of(second, "A haon. A dó. A trí.", {}).range.of("A haon. A dó. A trí."), "A dó.");
}

TEST_F(Suggestions, NeverCarryADevTextIntoTraining) {
    review(4, {.words = "Treoraíonn Ana Vela. Is te é.", .verdict = ReviewVerdict::approved});
    EXPECT_THAT(suggestions(3), ElementsAre(testing::Field(&Suggestion::words, "Tá sé te.")));
}

TEST_F(Suggestions, ForgetATextWhoseApprovalHasLapsed) {
    TranslationMemory memory(project().corpus(), "ga", reviews());
    EXPECT_THAT(memory.find(text(0).english(), key(0), Subset::train, 5), IsEmpty());
    ASSERT_EQ(memory.find("It is warm.", key(3), Subset::train, 5).size(), 1U);
    review(0, {.words = "Rud eile."});
    memory.learn(project().corpus()[0], reviews());
    EXPECT_THAT(memory.find("It is warm.", key(3), Subset::train, 5), IsEmpty());
}

TEST_F(Suggestions, IncludeWhatOtherSystemsWrote) {
    const EntryId id = key(3).entry;
    project().apply(
        {.changes = {PutSystem{{.name = "mine", .language = "ga", .outputs = {{id, {.text = "Ana, Vela."}}}}},
                     PutSystem{{.name = "welsh", .language = "cy", .outputs = {{id, {.text = "Ana yw hi."}}}}}}});
    EXPECT_EQ(suggestions(3).back().words, "Ana, Vela.");
    EXPECT_EQ(suggestions(3).size(), 2U);
}

using GlossaryTerms = Suggestions;

TEST_F(GlossaryTerms, AreFoundAsWholeWordsTheLongestFirst) {
    for (const char* english : {"York", "New York", "New York City", "den"}) {
        project().apply(add_to_glossary("ga", {.english = english, .translation = "x"}));
    }
    project().apply(add_to_glossary("cy", {.english = "density", .translation = "dwysedd"}));
    EXPECT_THAT(glossary_of(project(), "ga").terms_in("The density of NEW York's New Yorkers"),
                ElementsAre(testing::Field(&GlossaryTerm::english, "New York")));
}

TEST_F(GlossaryTerms, GoOutAndComeBackAsTables) {
    const GlossaryTerm term{.english = "Washington, D.C.", .translation = "=Washington; \"DC\""};
    project().apply(add_to_glossary("ga", term));
    for (const char* name : {"terms.csv", "terms.xlsx"}) {
        export_tables(std::array{glossary_table(glossary_of(project(), "ga"))}, folder / name, Overwrite::refuse);
        project().apply(remove_from_glossary(project(), "ga", "washington d c"));
        project().apply(import_glossary(project(), "ga", std::array{folder / name}, {}));
        EXPECT_THAT(glossary_of(project(), "ga").terms(), ElementsAre(term)) << name;
    }
}

TEST_F(GlossaryTerms, TeachTheFactCheckAName) {
    const auto finds_name = [this] {
        const std::string words = "Úll Mór: dlús daonra 2691.";
        const FactCheck facts = checker_for(checker_source_of(project()), "ga").check(text(1).entry, words);
        return std::ranges::any_of(facts.triples.at(0).subject, [](TextRange range) { return range.begin == 0; });
    };
    EXPECT_FALSE(finds_name());
    project().apply(add_to_glossary("ga", {.english = "New York", .translation = "Úll Mór"}));
    EXPECT_TRUE(finds_name());
}

} // namespace
} // namespace verbena
