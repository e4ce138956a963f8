#include "glossary/glossary.h"
#include "ratings/blind_items.h"
#include "ratings/rating_records.h"
#include "team.h"

namespace verbena {
namespace {

using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::SizeIs;

/// By entry, how many batches hold it.
std::map<EntryId, int> holdings(std::span<const BatchCard> cards) {
    std::map<EntryId, int> counts;
    for (const BatchCard& card : cards) {
        for (const EntryId id : card.entries) {
            ++counts[id];
        }
    }
    return counts;
}

TEST(Dealing, KeepsAnEntityWithOnePersonAndAddsTheOverlap) {
    const TestTeam team(towns(60));
    DealRequest request{.language = "cy", .holders = {"A", "B", ""}};
    for (const BatchCard& card : plan_deal(team.lead, request)) {
        EXPECT_EQ(card.size, 20);
        std::map<std::string, int> by_town;
        for (const EntryId id : card.entries) {
            ++by_town[team.lead.corpus()[team.lead.position_of(id).value()].triples[0].subject];
        }
        EXPECT_THAT(by_town, Each(testing::Pair(testing::_, 2)));
    }

    request.overlap = 0.2;
    const std::vector<BatchCard> cards = plan_deal(team.lead, request);
    EXPECT_THAT(cards, Each(testing::Field(&BatchCard::size, 24)));
    EXPECT_THAT(holdings(cards), testing::Contains(testing::Pair(testing::_, 2)).Times(12));
    EXPECT_THAT(holdings(cards), SizeIs(60));

    request.size = 12;
    EXPECT_THAT(plan_deal(team.lead, request), Each(testing::Field(&BatchCard::size, 12)));
}

TEST(Dealing, PassesOverWhatIsDoneOrHeld) {
    TestTeam team;
    correct(team.lead, 1, "Un.");
    const BatchCard first = team.deal({.holders = {"A"}}).at(0).card;
    EXPECT_EQ(first.size, 3);
    EXPECT_THAT([&] { team.deal({.holders = {"B"}}); }, fails_with("Nothing in Welsh is left"));
    EXPECT_EQ(team.deal({.deals_again = true, .holders = {"B"}}).at(0).card.size, 4);
    team.lead.undo();
    team.lead.apply(close_batch(team.lead, first, true));
    EXPECT_THAT([&] { team.deal({.holders = {"B", "C", "D", "E"}}); }, fails_with("too few entries"));
    EXPECT_THAT([&] { team.deal({.holders = {"B"}, .overlap = 0.5}); }, fails_with("An overlap needs"));
    EXPECT_THAT([&] { team.deal({.holders = {"B"}}); }, fails_with("already exists"));
    EXPECT_THAT(dealt_batches(team.lead), SizeIs(1));
    EXPECT_EQ(team.deal({.holders = {"../Siân Jones"}}).at(0).file.filename(),
              "welsh-batch-2----Siân-Jones.verbena-batch");
}

TEST(Dealing, ABatchCarriesTheGlossaryAndOnlyItsOwnTexts) {
    Corpus corpus = towns(1);
    corpus[0].texts.push_back({.language = "cy", .content = "Cyfeirnod.", .lid = "Id3"});
    corpus[0].texts.push_back({.language = "cy", .content = "Heb enw.", .layer = "nllb"});
    TestTeam team(corpus);
    put(team.lead, put_glossary_term("cy", {.english = "rank", .translation = "safle"}));
    put(team.lead, put_glossary_term("ga", {.english = "rank", .translation = "céim"}));
    Project desk = team.open(team.deal({.layer = "nllb", .holders = {"Siân"}}).at(0));
    EXPECT_THAT(desk.corpus()[0].texts, SizeIs(3));
    EXPECT_THAT(desk.writings(ItemKind::glossary), ElementsAre(testing::Key("cy/rank")));
    EXPECT_EQ(annotator_of(desk), "Siân");
    EXPECT_FALSE(desk.undo_title());

    edit_entry(desk, 1, [](Entry& entry) { edit_text(entry, 2, "Gydag enw."); });
    merge(team.lead, team.send(desk));
    EXPECT_EQ(current_text(team.lead.corpus()[0], 3).content, "Gydag enw.");
    EXPECT_THAT([&] { plan_deal(desk, {.language = "cy", .holders = {"X"}}); }, fails_with("itself a batch"));
}

TEST(Dealing, ARatingBatchIsBlindAndBringsRatingsBack) {
    const auto system = [](const char* name, const char* first, const char* second) {
        return System{.name = name,
                      .language = "cy",
                      .origin = "secret.txt",
                      .outputs = {{EntryId{1}, {.text = first}}, {EntryId{2}, {.text = second}}}};
    };
    TestTeam team(towns(2), {system("secret-one", "Afal .", "Oren."), system("secret-two", "Banana.", "Eirin.")});
    std::vector<Project> desks = team.deal_all_to({"Siân", "Rhys"}, BatchPurpose::rating);
    for (Project& desk : desks) {
        int score = 0;
        for (const RatingItem& item : blind_items(entry_numbered(desk, 1), desk.systems(), RatingMode::scores, "")) {
            Rating rating{.item = item, .rater = annotator_of(desk)};
            rating.scores.values.fill(score += 40);
            put(desk, put_rating(rating));
        }
        merge(team.lead, team.send(desk));
    }
    EXPECT_EQ(desks[0].systems()[0]->outputs.at(EntryId{2}).text, "Eirin.");
    EXPECT_THAT(read_file(team.send(team.lead, 1)), testing::AllOf(Not(HasSubstr("secret")), Not(HasSubstr("Afal .")),
                                                                   Not(HasSubstr("Safle")), Not(HasSubstr("Rhys"))));

    const RatingItem own = blind_items(entry_numbered(team.lead, 1), team.lead.systems(), RatingMode::scores, "").at(0);
    EXPECT_TRUE(rating_of(team.lead.writings(ItemKind::ratings), own, "Rhys").is_complete());
    const TeamProgress progress = survey_team(team.lead).progress;
    EXPECT_THAT((std::array{progress.batches[0].done, progress.batches[0].card.size}), ElementsAre(2, 4));
    EXPECT_EQ(progress.agreements.at(0).alpha, 1);
    EXPECT_THAT([&] { merge(desks[0], team.send(desks[1])); }, fails_with("other work"));
}

TestTeam team_with_outputs() {
    const System system{.name = "model",
                        .language = "cy",
                        .outputs = {{EntryId{1}, {.text = "Afal."}}, {EntryId{2}, {.text = "Oren."}}}};
    return TestTeam(towns(2), {system});
}

TEST(Dealing, ARaterGetsNoGlossaryAndChangesNothingButRatings) {
    TestTeam team = team_with_outputs();
    put(team.lead, put_glossary_term("cy", {.english = "rank", .translation = "safle"}));
    Project desk = team.open(team.deal({.purpose = BatchPurpose::rating, .holders = {"Siân"}}).at(0));
    EXPECT_THAT(desk.writings(ItemKind::glossary), testing::IsEmpty());

    const auto spoil = [](Entry& entry) { edit_triples(entry, {{.subject = "A", .predicate = "b", .object = "C"}}); };
    edit_entry(desk, 1, spoil);
    const Corpus before = team.lead.corpus();
    EXPECT_EQ(merge(team.lead, team.send(desk)).not_dealt, 1);
    EXPECT_EQ(team.lead.corpus(), before);

    edit_entry(team.lead, 2, spoil);
    merge(desk, team.send(team.lead, 1));
    EXPECT_EQ(entry_numbered(desk, 2).triples, entry_numbered(team.lead, 2).triples);
}

TEST(Dealing, ClosingARatingBatchFreesOnlyWhatWasNotRated) {
    TestTeam team = team_with_outputs();
    Project desk = team.open(team.deal({.purpose = BatchPurpose::rating, .holders = {"Siân"}}).at(0));
    Rating rating{.item = blind_items(entry_numbered(desk, 1), desk.systems(), RatingMode::scores, "").at(0),
                  .rater = "Siân"};
    rating.scores.values.fill(80);
    put(desk, put_rating(rating));
    merge(team.lead, team.send(desk));
    team.lead.apply(close_batch(team.lead, batch_numbered(team.lead, 1), true));
    EXPECT_THAT(team.deal({.purpose = BatchPurpose::rating, .holders = {"Rhys"}}).at(0).card.entries,
                ElementsAre(EntryId{2}));
}

TEST(Dealing, AFileChangesOnlyWhatItsBatchWasDealt) {
    Corpus corpus = towns(2);
    corpus[0].texts.push_back({.language = "cy", .content = "Cyfeirnod.", .lid = "Id3"});
    TestTeam team(corpus);
    Project desk = team.open(team.deal({.layer = "nllb", .entries = {{EntryId{1}}}, .holders = {"Siân"}}).at(0));
    correct(desk, 1, "Un.");
    TeamBatch batch = read_batch_file(team.send(desk));
    batch.card.entries.push_back(EntryId{2});
    const auto rewrite = [&](std::uint64_t number, const char* lid, const char* layer) {
        Lineage& lineage = batch.lineages.emplace_back(SharedKey{
            .entry = EntryId{number}, .kind = SharedKind::text, .language = "cy", .name = lid, .detail = layer});
        lineage.record({.words = "Hen."}, Hand());
        lineage.record({.words = "Newydd."}, batch.sender);
    };
    rewrite(2, "Id2", "nllb");
    rewrite(1, "Id3", "");
    rewrite(1, "Id3", "nllb");

    TeamMerge merged = merge_batches(team.lead, std::array{batch});
    const MergeTally& tally = merged.tallies.at(0);
    EXPECT_THAT((std::array{tally.taken, tally.conflicts, tally.not_dealt}), ElementsAre(1, 0, 3));
    team.lead.apply(std::move(merged.changes));
    EXPECT_EQ(words_of(team.lead, 1) + words_of(team.lead, 2), "Un.Safle 2.");
}

} // namespace
} // namespace verbena
