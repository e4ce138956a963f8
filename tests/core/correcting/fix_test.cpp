#include "correcting/fix_offers.h"
#include "correcting/phrase_forms.h"
#include "silver_project.h"

namespace verbena {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// Each replacement, after a tilde if it is for another form.
std::vector<std::string> fixes_in(std::string_view text, const char* from, const char* to, const char* language) {
    std::vector<std::string> fixes;
    for (const Occurrence& found : PhraseFinder(from, to, language).find(text)) {
        fixes.push_back((found.is_other_form ? "~" : "") + std::string(found.range.of(text)) + ">" + found.replacement);
    }
    return fixes;
}

TEST(PhraseFinder, CarriesMutationsAndEndingsOver) {
    EXPECT_THAT(fixes_in("Corcaig, i gCorcaig, ó Chorcaig", "Corcaig", "Corcaigh", "ga"),
                ElementsAre("Corcaig>Corcaigh", "~gCorcaig>gCorcaigh", "~Chorcaig>Chorcaigh"));
    EXPECT_THAT(fixes_in("muintir na hEireann", "Eireann", "Éireann", "ga"), ElementsAre("~hEireann>hÉireann"));
    EXPECT_THAT(fixes_in("yng Nghalifornia", "California", "Califfornia", "cy"),
                ElementsAre("~Nghalifornia>Nghaliffornia"));
    EXPECT_THAT(fixes_in("живёт в Маскве", "Масква", "Москва", "ru"), ElementsAre("~Маскве>Москве"));
}

TEST(PhraseFinder, LeavesAMutationThatTheNewNameCannotTake) {
    EXPECT_THAT(fixes_in("i gCork", "Cork", "Luimneach", "ga"), ElementsAre("~gCork>Luimneach"));
}

TEST(PhraseFinder, KeepsWordsWithApostrophesWhole) {
    EXPECT_THAT(fixes_in("Twieled f'Texsas.", "Texsas", "Texas", "mt"), ElementsAre("Texsas>Texas"));
    EXPECT_THAT(fixes_in("e c’hoar", "c'hoar", "breur", "br"), ElementsAre("c’hoar>breur"));
    EXPECT_THAT(fixes_in("e c'hoar", "hoar", "breur", "br"), IsEmpty());
}

TEST(PhraseFinder, FollowsTheCaseAndPassesOverWhatIsRight) {
    EXPECT_THAT(fixes_in("Daonra agus daonra", "daonra", "pobal", "ga"), ElementsAre("daonra>pobal", "Daonra>Pobal"));
    EXPECT_THAT(fixes_in("Ciudad Ayala, i gCiudad Ayala, Ayala", "Ayala", "Ciudad Ayala", "ga"),
                ElementsAre("Ayala>Ciudad Ayala"));
    EXPECT_THAT(fixes_in("Éire, na hÉire", "Eire", "Éire", "ga"), IsEmpty());
}

class FixOnce : public SilverProject {
protected:
    FixOnce() {
        create({silver_entry("Cork | country | Ireland", "Cork is in Ireland.", "Tá Corcaig in Éirinn."),
                silver_entry("Cork | river | Lee", "The Lee is in Cork.", "Corcaig: tá an Laoi i gCorcaig."),
                silver_entry("Cork | mayor | Ana", "Ana leads Cork.", "Is é Ana méara Corcaig.", Subset::dev),
                silver_entry("Cork | size | 5", "Cork is big.", "Tá Corcaig 5\u00A0km ar fad."),
                silver_entry("Vela | twin | Orsk", "Vela is no Cork.", "Ní Corcaig í Vela."),
                silver_entry("Ana | birthYear | 1950", "Ana was born in 1950.", "Bhí Ana i 1950."),
                silver_entry("Ian | birthYear | 1960", "Ian was born in 1960.", "Bhí Ian i 1960."),
                silver_entry("Ian | job | Pilot", "Ian was a pilot.", "Bhí Ian ina phíolóta.")});
    }

    std::vector<FixOffer> offers_after(std::size_t position, const std::string& words) {
        review(position, {.words = words});
        return offer_fixes(project().corpus(), scope, text(position), text(position).machine_words(),
                           FactChecker("ga"));
    }

    Fix cork{.from = "Corcaig", .to = "Corcaigh", .topic = {.term = "Cork"}};
};

TEST_F(FixOnce, OffersANameForItsEntityAndAPhraseForItsPredicate) {
    const std::vector<FixOffer> name = offers_after(0, "Tá Corcaigh in Éirinn.");
    ASSERT_EQ(name.size(), 1U);
    EXPECT_EQ(name[0].fix, cork);
    EXPECT_EQ(name[0].texts, 3U);

    const std::vector<FixOffer> verb = offers_after(5, "Rugadh Ana i 1950.");
    ASSERT_EQ(verb.size(), 1U);
    EXPECT_EQ(verb[0].fix.topic, (FixTopic{.kind = SayingKind::predicate, .term = "birthYear"}));
    EXPECT_EQ(verb[0].texts, 1U);
}

TEST_F(FixOnce, OffersTheNameItselfWhenAMutatedFormIsCorrected) {
    const std::vector<FixOffer> offers = offers_after(1, "Corcaig: tá an Laoi i gCorcaigh.");
    ASSERT_EQ(offers.size(), 1U);
    EXPECT_EQ(offers[0].fix, cork);
}

using FixOfALoop = SilverProject;

TEST_F(FixOfALoop, DeletesOnlyBetweenTheSameNeighbours) {
    create({silver_entry("Ana | home | China", "Ana: China.", "Ana: Poblacht Poblacht Poblacht na Síne."),
            silver_entry("Ian | home | China", "Ian: China.", "Ian: Poblacht Poblacht Poblacht na Síne."),
            silver_entry("Una | home | China", "Una: China.", "Una: Poblacht Poblacht na Síne.")});
    review(0, {.words = "Ana: Poblacht na Síne."});
    const auto offers = offer_fixes(project().corpus(), scope, text(0), text(0).machine_words(), FactChecker("ga"));
    ASSERT_EQ(offers.size(), 1U);
    EXPECT_EQ(offers[0].fix.to, "Poblacht na");
    EXPECT_EQ(offers[0].texts, 1U);
}

using FixOfACommonWord = SilverProject;

TEST_F(FixOfACommonWord, ListsEachOccurrenceUntickedAndChangesOnlyThoseKept) {
    create({silver_entry("Ana | birthYear | 1950", "Ana was born in 1950.", "Bhí Ana ina múinteoir. Bhí sí i 1950.")});
    const Fix born{.from = "Bhí", .to = "Rugadh", .topic = {.kind = SayingKind::predicate, .term = "birthYear"}};
    const std::vector<FixRow> rows = preview_fix(project().corpus(), scope, born);
    ASSERT_EQ(rows.size(), 2U);
    EXPECT_EQ(caution_for(rows[0], project()), Caution::repeated);
    EXPECT_EQ(caution_for(rows[1], project()), Caution::repeated);
    project().apply(fix_changes(project(), std::span(rows).last(1)));
    EXPECT_EQ(text(0).words(), "Bhí Ana ina múinteoir. Rugadh sí i 1950.");
}

using FixAtAHyphen = SilverProject;

TEST_F(FixAtAHyphen, TakesInTheWordThatItJoinsOrParts) {
    create({silver_entry("Ana | home | Main_Road", "Ana: Main Road.", "Ana ar Main-Bóthar."),
            silver_entry("Ian | home | Main_Road", "Ian: Main Road.", "Ian ar Main-Bóthar.")});
    review(0, {.words = "Ana ar Main Road."});
    const auto offers = offer_fixes(project().corpus(), scope, text(0), text(0).machine_words(), FactChecker("ga"));
    ASSERT_EQ(offers.size(), 1U);
    EXPECT_EQ(offers[0].fix.from, "Main-Bóthar");
    EXPECT_EQ(offers[0].fix.to, "Main Road");
}

TEST_F(FixOnce, OffersNothingForWordsThatNoOtherTextHas) {
    EXPECT_THAT(offers_after(0, "Tá Corcaig sa Mhumhain."), IsEmpty());
}

TEST_F(FixOnce, ListsOtherFormsApartAndIsCautiousOfDevAndApprovedTexts) {
    review(0, {.verdict = ReviewVerdict::rejected});
    review(3, {.verdict = ReviewVerdict::approved});
    std::vector<std::pair<std::size_t, Caution>> rows;
    for (const FixRow& row : preview_fix(project().corpus(), scope, cork)) {
        rows.emplace_back(row.change.position, caution_for(row, project()));
    }
    using testing::Pair;
    EXPECT_THAT(rows, ElementsAre(Pair(1, Caution::none), Pair(2, Caution::dev), Pair(3, Caution::approved),
                                  Pair(1, Caution::other_form)));
}

TEST_F(FixOnce, IsOneUndoStepThatKeepsTheMachinesWordsAndApprovals) {
    review(3, {.verdict = ReviewVerdict::approved});
    const Corpus before = project().corpus();
    project().apply(fix_changes(project(), preview_fix(project().corpus(), scope, cork)));

    EXPECT_EQ(text(1).words(), "Corcaigh: tá an Laoi i gCorcaigh.");
    EXPECT_EQ(text(1).machine_words(), "Corcaig: tá an Laoi i gCorcaig.");
    EXPECT_EQ(text(1).state(), ReviewState::edited);
    EXPECT_EQ(text(3).words(), "Tá Corcaigh 5\u00A0km ar fad.");
    EXPECT_EQ(text(3).state(), ReviewState::approved);
    EXPECT_EQ(text(4).words(), "Ní Corcaig í Vela.");
    project().undo();
    EXPECT_EQ(project().corpus(), before);
}

TEST_F(FixOnce, RefusesARowWhoseTextHasChanged) {
    const std::vector<FixRow> rows = preview_fix(project().corpus(), scope, cork);
    review(3, {.words = "Corcaig"});
    EXPECT_THAT([&] { fix_changes(project(), rows); }, fails_with("Entry 4", "changed since the preview"));
}

} // namespace
} // namespace verbena
