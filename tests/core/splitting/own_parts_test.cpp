#include "actions/modelling/generate.h"
#include "actions/modelling/guided_parts.h"
#include "corpus/merge.h"
#include "editing/corpus_edits.h"
#include "editing/entry_edits.h"
#include "editing/part_edits.h"
#include "project/log.h"
#include "project/records.h"
#include "support/support.h"

#include <algorithm>
#include <random>

namespace verbena {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

std::vector<Triple> triples_of(std::initializer_list<std::string_view> rows) {
    std::vector<Triple> triples;
    for (const std::string_view row : rows) {
        triples.push_back(parse_triple(row).value());
    }
    return triples;
}

Entry alba(std::string_view parts = {}) {
    Entry entry{.id = EntryId{7}, .category = "City"};
    set_triples(entry, triples_of({"Alba | capital | Vela", "Vela | mayor | Ana", "Alba | currency | Mark"}));
    entry.own_parts = parts.empty() ? TripleParts() : parse_parts(parts);
    return entry;
}

std::string parts_after(std::initializer_list<std::string_view> rows) {
    Entry entry = alba("3/2,1");
    edit_triples(entry, triples_of(rows));
    return spell_parts(entry.own_parts);
}

TEST(OwnParts, AreReadAsTheyAreSpelt) {
    EXPECT_EQ(parse_parts(" 1, 3 / 2/4-6"), (TripleParts{{0, 2}, {1}, {3, 4, 5}}));
    EXPECT_EQ(spell_parts({{0, 2}, {1}}), "1,3/2");
    for (const char* text : {"", "1//2", "1/", "1,", "0", "a", "1 2", "3-1", "-1", "1-99999999999"}) {
        EXPECT_THAT([text] { parse_parts(text); }, fails_with("names no parts")) << text;
    }
}

TEST(OwnParts, FollowTheirTriples) {
    EXPECT_EQ(parts_after({"Alba | currency | Mark", "Alba | capital | Vela", "Vela | mayor | Ana"}), "1/3,2");
    EXPECT_EQ(parts_after({"Alba | capital | Vela", "Vela | mayor | Ana"}), "2,1");
    EXPECT_EQ(parts_after({"Vela | mayor | Ana", "Alba | currency | Euro"}), "2/1");
    EXPECT_EQ(parts_after({"Alba | capital | Vela", "Vela | mayor | Ana", "Ruda | area | 3"}), "3/2,1");
    EXPECT_EQ(parts_after({"Ruda | area | 3"}), "");
}

TEST(OwnParts, TakeInANewTripleByItsSubject) {
    EXPECT_EQ(parts_after({"Vela | area | 9", "Alba | capital | Vela", "Vela | mayor | Ana", "Alba | currency | Mark",
                           "Ana | age | 40", "Ana | party | Green"}),
              "4/3,2,1/5,6");
}

TEST(OwnParts, StayValidThroughAnyEdits) {
    std::mt19937 random(1);
    const auto word = [&random] { return std::string(1, static_cast<char>('a' + random() % 3)); };
    Entry entry = alba();
    for (int edit = 0; edit < 2000; ++edit) {
        if (entry.own_parts.empty()) {
            entry.own_parts = plan_split(entry, {.strategy = SplitStrategy::subject}).parts;
        }
        const std::array moved{random() % entry.triples.size()};
        const std::optional<std::size_t> row = random() % 2 == 0 ? std::optional(random() % 4) : std::nullopt;
        entry.own_parts = move_triples(entry.own_parts, moved, {.part = random() % entry.own_parts.size(), .row = row});
        ASSERT_TRUE(are_parts_of(entry.own_parts, entry.triples.size()));

        std::vector<Triple> triples(1 + random() % 7);
        std::ranges::generate(triples,
                              [&] { return Triple{.subject = word(), .predicate = word(), .object = word()}; });
        set_triples(entry, triples);
        ASSERT_TRUE(entry.own_parts.empty() || are_parts_of(entry.own_parts, triples.size()));
    }
}

TEST(OwnParts, AreMovedByTripleOrWhole) {
    const auto moved = [](const std::vector<std::size_t>& triples, const PartPlace& to) {
        return spell_parts(move_triples(parse_parts("1,2,3/4/5,6"), triples, to));
    };
    EXPECT_EQ(moved({0}, {.part = 0, .row = 2}), "2,1,3/4/5,6");
    EXPECT_EQ(moved({3}, {.part = 2, .row = 2}), "1,2,3/5,6,4");
    EXPECT_EQ(moved({1}, {.part = 3}), "1,3/4/5,6/2");
    EXPECT_EQ(moved({0, 1, 2}, {.part = 2}), "4/1,2,3/5,6");
    EXPECT_EQ(place_of_triple(parse_parts("1,2,3/4/5,6"), 5), (PartPlace{.part = 2, .row = 1}));
}

TEST(OwnParts, SurviveAMergeFromEitherSide) {
    EXPECT_EQ(merge_corpora({{alba()}, {alba("3/1,2")}}).at(0).own_parts, parse_parts("3/1,2"));
    EXPECT_EQ(merge_corpora({{alba("2/1,3")}, {alba("3/1,2")}}).at(0).own_parts, parse_parts("2/1,3"));
}

TEST(OwnParts, AreStoredAndUndoneWithoutOutdatingOutputs) {
    const TemporaryFolder scratch;
    Project project = Project::create(scratch / "project", {alba()});
    const std::array ids{alba().id};
    const auto revision = project.revision_of(ids[0]);
    project.apply(set_own_parts(project, ids, parse_parts("3/1,2")));
    EXPECT_EQ(Project::open(project.folder()).corpus().at(0), alba("3/1,2"));
    EXPECT_EQ(project.revision_of(ids[0]), revision);
    EXPECT_EQ(project.history_of(ids[0]).at(0).changes.at(0).text(), "Set the parts to 3/1,2");

    project.undo();
    EXPECT_THAT(project.corpus().at(0).own_parts, IsEmpty());
    EXPECT_TRUE(is_edit_of_parts(project.redo_title().value()));
    for (const char* misfit : {"1,2", "1,2/2,3", "1-4"}) {
        EXPECT_THAT([&] { set_own_parts(project, ids, parse_parts(misfit)); }, fails_with("entry 1", "from 1 to 3"));
    }
}

TEST(OwnParts, ThatDoNotFitShowADamagedRecord) {
    EXPECT_ANY_THROW(decode_entry(encode_entry(alba("1,2/4"), {})));
    EXPECT_ANY_THROW(decode_entry(encode_entry(alba("1,2"), {})));
}

TEST(OwnParts, TakeThePlaceOfEveryStrategyThatSplits) {
    const auto parts_by = [](SplitStrategy strategy) {
        const GenerateRequest request{
            .model = "rules", .inputs = Corpus{alba("3/2,1")}, .language = "en", .split = {.strategy = strategy}};
        return generate(request, {}).outputs.at(0).parts;
    };
    EXPECT_THAT(parts_by(SplitStrategy::whole), IsEmpty());
    for (const SplitStrategy strategy : {SplitStrategy::subject, SplitStrategy::single, SplitStrategy::automatic}) {
        EXPECT_THAT(parts_by(strategy), ElementsAre(testing::HasSubstr("Mark"), testing::ContainsRegex("Ana.*Alba")));
    }
    EXPECT_THAT(built_in_prompt("cuni-wue")->render(alba("3/2,1"), "en", {.strategy = SplitStrategy::single}),
                ElementsAre(testing::HasSubstr("Mark"), testing::ContainsRegex("mayor.*capital")));
    EXPECT_EQ(first_guided_plan(alba("3/2,1"), 1).parts, parse_parts("3/2,1"));
    EXPECT_EQ(first_guided_plan(alba(), {}).parts, parse_parts("1-3"));
}

} // namespace
} // namespace verbena
