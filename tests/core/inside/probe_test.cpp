#include "actions/corpora/projects.h"
#include "actions/inside/probing.h"
#include "questions.h"

namespace verbena {
namespace {

Entry airport() {
    return entry_of({"Mirn_Airport | cityServed | Mirn", "Mirn_Airport | runwayLength | \"2702.0\"^^xsd:double",
                     "Mirn | leader | Ana_Kovac"});
}

Probe probe_of(const Entry& entry, ProbeKind kind, std::optional<std::size_t> triple = {}, std::uint64_t seed = 1) {
    return make_probe(entry, {.kind = kind, .language = "en", .seed = seed, .triple = triple}).value_or(Probe());
}

Probe swap_of(const Entry& entry, std::string_view name) {
    for (std::uint64_t seed = 1;; ++seed) {
        if (Probe probe = probe_of(entry, ProbeKind::entity, {}, seed); probe.old_value == name) {
            return probe;
        }
    }
}

ProbeOutcome outcome_of(
    const Probe& probe, const std::string& after,
    const std::string& before = "Mirn Airport serves Mirn, whose leader is Ana Kovac. Its runway is 2,702 long.") {
    return judge_probe(airport(), probe, before, after, FactChecker("en")).outcome;
}

TEST(Probes, SwapANameEverywhereAndByTheSeed) {
    const Probe probe = swap_of(airport(), "Mirn");
    EXPECT_THAT(probe.touched, testing::ElementsAre(0, 2));
    EXPECT_EQ(to_text(probe.changed.triples[0]), "Mirn_Airport | cityServed | " + probe.new_value);
    EXPECT_EQ(probe.changed.triples[2].subject, probe.new_value);
    EXPECT_EQ(probe_of(airport(), ProbeKind::entity).changed, probe_of(airport(), ProbeKind::entity).changed);
    EXPECT_NE(probe_of(airport(), ProbeKind::entity).new_value,
              probe_of(airport(), ProbeKind::entity, {}, 2).new_value);
}

TEST(Probes, InventYiddishNamesInHebrewLetters) {
    Entry entry = entry_of({"Mirn | area | 12"});
    entry.links.push_back(
        {.triple = {.subject = "Mirn", .predicate = "sameAs", .object = "מירן"}, .direction = "en2yi"});
    EXPECT_THAT(probe_of(entry, ProbeKind::entity).changed.links.at(0).triple.object,
                testing::Not(testing::ContainsRegex("[A-Za-z]")));
}

TEST(Probes, InventNamesInTheScriptOfTheNameOrItsLink) {
    const auto is_cyrillic = testing::Not(testing::ContainsRegex("[A-Za-z]"));
    EXPECT_THAT(probe_of(entry_of({"Мирн | area | 12"}), ProbeKind::entity).new_value, is_cyrillic);

    Entry entry = entry_of({"Mirn_Airport | area | 12"});
    for (const char* piece : {"Аэропорт", "Мирн"}) {
        entry.links.push_back(
            {.triple = {.subject = "Mirn Airport", .predicate = "includes", .object = piece}, .direction = "en2ru"});
    }
    const Probe probe = probe_of(entry, ProbeKind::entity);
    ASSERT_THAT(probe.changed.links, testing::SizeIs(1));
    const Triple& link = probe.changed.links[0].triple;
    EXPECT_EQ(link.subject, probe.new_value);
    EXPECT_THAT(link.object, is_cyrillic);
    EXPECT_EQ(
        judge_probe(entry, probe, "Площадь: Аэропорт Мирн, 12.", "Площадь: " + link.object + ", 12.", FactChecker("ru"))
            .outcome,
        ProbeOutcome::follows);
}

TEST(Probes, ChangeANumberAndKeepItsForm) {
    const auto changed = [](const std::string& object) {
        return probe_of(entry_of({"Alba | is | " + object}), ProbeKind::number).changed.triples.at(0).object;
    };
    EXPECT_THAT(changed("\"2702.0\"^^xsd:double"), testing::MatchesRegex(R"("[13-9]702\.0"\^\^xsd:double)"));
    EXPECT_THAT(changed("1996-02-29"), testing::MatchesRegex("19[4-8][0-9]-02-29"));
    EXPECT_THAT(changed("0.1234 (metres)"), testing::MatchesRegex(R"(0\.[2-9]234 \(metres\))"));
    EXPECT_THAT(changed("0"), testing::MatchesRegex("[1-9]"));
}

TEST(Probes, AreImpossibleWhereThereIsNothingToChange) {
    const Entry entry = entry_of({"rice | eatenOn | Apollo_12", "rice | eatenOn | Apollo_12"});
    for (const ProbeKind kind : {ProbeKind::number, ProbeKind::drop, ProbeKind::reorder}) {
        EXPECT_FALSE(make_probe(entry, {.kind = kind}));
    }
    EXPECT_FALSE(make_probe(entry_of({"rice | costs | 12"}), {.kind = ProbeKind::entity}));
    for (const ProbeKind kind : all_probe_kinds) {
        EXPECT_FALSE(make_probe({}, {.kind = kind}));
        EXPECT_FALSE(make_probe(airport(), {.kind = kind, .triple = 3}));
    }
}

TEST(Probes, DropATripleWithItsLinksAndKeepOwnParts) {
    Entry entry = airport();
    entry.links = {{.triple = {.subject = "Ana Kovac"}}, {.triple = {.subject = "Mirn"}}};
    entry.own_parts = {{2}, {0, 1}};
    const Probe probe = probe_of(entry, ProbeKind::drop, 2);
    EXPECT_THAT(probe.origins, testing::ElementsAre(0, 1));
    EXPECT_THAT(probe.changed.links, testing::ElementsAre(entry.links[1]));
    EXPECT_THAT(probe.changed.own_parts, testing::ElementsAre(testing::ElementsAre(0, 1)));
    for (std::uint64_t seed = 1; seed < 20; ++seed) {
        EXPECT_NE(probe_of(entry, ProbeKind::drop, {}, seed).touched.at(0), 0) << "Another triple names its object.";
    }
}

TEST(Judgement, OfASwappedNameIsNotMisledByANameThatHoldsIt) {
    const Probe probe = swap_of(airport(), "Mirn");
    EXPECT_EQ(outcome_of(probe, "Mirn Airport serves " + probe.new_value + "."), ProbeOutcome::follows);
    EXPECT_EQ(outcome_of(probe, "Mirn Airport serves Mirn."), ProbeOutcome::clings);
    EXPECT_EQ(outcome_of(probe, "Mirn Airport serves " + probe.new_value + ". Ana leads Mirn."), ProbeOutcome::clings);
    EXPECT_EQ(outcome_of(probe, "Mirn Airport serves Doria."), ProbeOutcome::loses);
    EXPECT_EQ(outcome_of(probe, probe.new_value, "It is Mirn Airport."), ProbeOutcome::untested);
}

TEST(Judgement, IsWithheldWhereAnotherTripleKeepsTheOldName) {
    const Entry entry = entry_of({"Mirn | county | Vela_County,_Doria", "Mirn | state | Doria"});
    const std::string text = "Mirn is in Vela County, Doria";
    for (const Probe& probe : {swap_of(entry, "Doria"), probe_of(entry, ProbeKind::drop, 1)}) {
        const ProbeResult result =
            judge_probe(entry, probe, text + ", in the state of Doria.", text, FactChecker("en"));
        EXPECT_THAT(result.reason.text(), testing::HasSubstr("cannot tell"));
    }
}

TEST(Judgement, OfAChangedNumber) {
    const Probe probe = probe_of(airport(), ProbeKind::number);
    EXPECT_EQ(outcome_of(probe, "Its runway is " + probe.new_value + " long."), ProbeOutcome::follows);
    EXPECT_EQ(outcome_of(probe, "Its runway is 2702 long."), ProbeOutcome::clings);
    EXPECT_EQ(outcome_of(probe, "Its runway is 55 long."), ProbeOutcome::loses);
}

TEST(Judgement, OfADroppedTriple) {
    const Probe probe = probe_of(airport(), ProbeKind::drop, 2);
    EXPECT_EQ(outcome_of(probe, "Mirn Airport serves Mirn. Its runway is 2702 long."), ProbeOutcome::follows);
    EXPECT_EQ(outcome_of(probe, "Mirn Airport serves Mirn, led by Ana Kovac."), ProbeOutcome::clings);
    EXPECT_EQ(outcome_of(probe, ""), ProbeOutcome::loses);
    EXPECT_EQ(outcome_of(probe_of(airport(), ProbeKind::drop, 0), ""), ProbeOutcome::untested);
}

TEST(Judgement, OfReorderedTriples) {
    const Probe probe = probe_of(airport(), ProbeKind::reorder, 1);
    EXPECT_THAT(probe.origins, testing::ElementsAre(1, 0, 2));
    const std::string after = "The runway of Mirn Airport is 2702 long. It serves Mirn";
    const ProbeResult result = judge_probe(airport(), probe, "Mirn Airport serves Mirn, and its runway is 2702 long.",
                                           after, FactChecker("en"));
    EXPECT_EQ(result.outcome, ProbeOutcome::follows);
    EXPECT_THAT(result.reason.text(), testing::HasSubstr("another order"));
    EXPECT_EQ(outcome_of(probe, after), ProbeOutcome::loses);
    EXPECT_EQ(outcome_of(probe, after, "Hello."), ProbeOutcome::untested);
}

TEST(Probing, TheBaselineFollowsEveryProbeOfTheSample) {
    Corpus entries = sample_corpus();
    std::erase_if(entries, [](const Entry& entry) { return entry.subset != Subset::test; });
    for (const char* language : {"en", "ru"}) {
        const ProbeSurvey survey =
            probe_corpus({.generation = {.model = "rules", .inputs = entries, .language = language}}, {});
        for (const ProbeKind kind : all_probe_kinds) {
            EXPECT_EQ(tally_of(survey, kind).share_followed(), 1) << language << ' ' << name_of(kind);
        }
        EXPECT_FALSE(survey.size_caveat);
    }
}

TEST(Probing, ASessionAndASurveyGiveTheSameTexts) {
    const Question question = short_question();
    const auto& entry = std::get<Entry>(question.input);
    const ProbeSurvey survey = probe_corpus({.generation = {.model = random_model(),
                                                            .inputs = Corpus{entry},
                                                            .language = "en",
                                                            .max_new_tokens = question.max_new_tokens},
                                             .kinds = {ProbeKind::drop}},
                                            {});
    ModelSession session(random_model());
    const ProbeResult result = run_probe(session, question, probe_of(entry, ProbeKind::drop), FactChecker("en"), {});
    EXPECT_EQ(result.text_before, survey.probes.at(0).result.text_before);
    EXPECT_EQ(result.text_after, survey.probes.at(0).result.text_after);
    EXPECT_NE(result.text_after, result.text_before);
    EXPECT_THAT(probe_table({&survey, 1}).notes, testing::Contains(testing::HasSubstr("size may be the cause")));
}

} // namespace
} // namespace verbena
