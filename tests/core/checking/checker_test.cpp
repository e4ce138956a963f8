#include "actions/checking/lexicon_rows.h"
#include "browse/lacking_facts.h"
#include "checking/checker_cache.h"
#include "checking/fact_edits.h"
#include "checking/fact_records.h"
#include "towns.h"

namespace verbena {
namespace {

using enum Verdict;
using testing::ElementsAre;
using testing::IsEmpty;

TEST_F(Towns, AnOverrideIsKeptAndCanBeUndone) {
    project.apply(override_verdict(project, alba().id, alba().triples[1], half, mentioned));

    const Checker reopened = checker_for(checker_source_of(Project::open(project.folder())), "en");
    EXPECT_THAT(verdicts_in(reopened.marks(alba(), half)), ElementsAre(mentioned, mentioned));
    EXPECT_EQ(reopened.check(alba(), half).triples[1].evidence, 1);
    project.undo();
    EXPECT_THAT(verdicts_on(half), ElementsAre(mentioned, missing));
}

TEST_F(Towns, AnOverrideFollowsItsTripleAndLapsesWithItsText) {
    project.apply(override_verdict(project, alba().id, alba().triples[1], half, mentioned));
    Entry reordered = alba();
    std::ranges::reverse(reordered.triples);
    project.apply({.changes = {PutEntry{.entry = reordered}}});

    EXPECT_THAT(verdicts_on(half), ElementsAre(mentioned, mentioned));
    EXPECT_THAT(verdicts_on("Alba lies in Veltria."), ElementsAre(missing, mentioned));
    project.apply(override_verdict(project, alba().id, alba().triples[0], half, std::nullopt));
    EXPECT_THAT(project.writings(ItemKind::facts), IsEmpty());
}

TEST_F(Towns, TheLexiconTakesAndLosesTheUsersWords) {
    const std::string text = "Alba is in Zornmark.";
    const Saying saying{.term = "Veltria", .words = "Zornmark"};
    CheckerSource source{.cache = std::make_shared<CheckerCache>()};
    const auto country_is = [&] {
        source.writings = project.writings(ItemKind::facts);
        return checker_for(source, "en").marks(alba(), text).front().verdict;
    };
    EXPECT_NE(country_is(), mentioned);
    project.apply(edit_lexicon(project, "en", {.added = {saying}}));
    EXPECT_EQ(country_is(), mentioned);
    project.apply(edit_lexicon(project, "en", {.removed = {saying}}));
    EXPECT_NE(country_is(), mentioned);
    EXPECT_THAT([&] { edit_lexicon(project, "en", {.added = {{.term = "Alba", .words = " "}}}); }, fails_with("words"));
}

TEST(Teachers, AreOnlyEntriesThatAreNotBeingChecked) {
    const auto learns_from = [](Subset subset, bool has_outputs) {
        Corpus corpus;
        System system{.language = "en"};
        for (const std::string town : {"Alba", "Brim", "Corvo", "Dunmar", "Elsk", "Farrow"}) {
            corpus.push_back(entry_with(subset, {town + " | country | Veltria"}, {town + " is in Zornmark."}));
            corpus.push_back(entry_with(subset, {town + " | mayor | Nora_Quist"}, {town + " is led by Nora Quist."}));
        }
        for (const Entry& entry : has_outputs ? corpus : Corpus()) {
            system.outputs.try_emplace(entry.id);
        }
        const Checker checker = checker_for({.corpus = std::make_shared<const Corpus>(std::move(corpus)),
                                             .systems = {std::make_shared<const System>(std::move(system))}},
                                            "en");
        return !lexicon_rows(checker.lexicon(), {}, "zornmark").empty();
    };
    EXPECT_TRUE(learns_from(Subset::train, false));
    EXPECT_TRUE(learns_from(Subset::unassigned, false));
    EXPECT_FALSE(learns_from(Subset::unassigned, true));
    EXPECT_FALSE(learns_from(Subset::dev, false));
    EXPECT_FALSE(learns_from(Subset::test, false));
}

TEST_F(Towns, FindsTheEntriesAndReferencesThatLackAFact) {
    const System terse{
        .name = "terse",
        .language = "en",
        .outputs = {{alba().id, {.text = whole}}, {project.corpus()[1].id, {.text = "Brim is a town."}}}};
    project.apply({.changes = {PutSystem{terse}}});
    const auto found = [this](const char* where) {
        return filter_entries(snapshot_of(project), {.missing_fact = parse_missing_fact(where)});
    };
    EXPECT_THAT(found("references"), ElementsAre(0));
    EXPECT_THAT(found("outputs"), ElementsAre(1));
    EXPECT_THAT([&] { found("verbose"); }, fails_with("verbose"));

    const std::vector<CorpusProblem> problems = find_fact_problems(project.corpus(), checker(), {});
    ASSERT_EQ(problems.size(), 1);
    EXPECT_THAT(problems[0].sites, ElementsAre(ProblemSite{.entry = alba().id, .text = 1, .triple = 1}));
    project.apply(override_verdict(project, alba().id, alba().triples[1], half, mentioned));
    EXPECT_THAT(found("references"), IsEmpty());
}

TEST_F(Towns, ALexiconFileReadsAsEditorsSaveIt) {
    write_file(folder / "edits.txt", "\xEF\xBB\xBF+ Entity | Wales | Cymru\r\n\r\n- predicate | country | yn");
    EXPECT_EQ(to_text(read_lexicon_file(folder / "edits.txt")),
              "+ entity | Wales | Cymru\n- predicate | country | yn\n");
    write_file(folder / "edits.txt", "+ entity | Wales | Cymru\nWales;Cymru\n");
    EXPECT_THAT([&] { read_lexicon_file(folder / "edits.txt"); }, fails_with("Line 2", "edits.txt"));
}

} // namespace
} // namespace verbena
