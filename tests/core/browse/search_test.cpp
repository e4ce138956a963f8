#include "browse/distributions.h"
#include "browse/search_index.h"
#include "editing/corpus_edits.h"
#include "editing/entry_edits.h"
#include "examples.h"

#include <random>

namespace verbena {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

Corpus towns() {
    Corpus corpus{
        example({"Alba_Vela | river | Tŷ_Gwyn"},
                {english("The river runs by Alba Vela."), text_in("cy", "Mae’r dŵr yn oer.")}, Subset::train),
        example({"Bruna | mayor | Ana_Vela", "Bruna | river | Lune"},
                {english("Ana Vela is the mayor of Bruna, on the Lune."), text_in("it-PE", "Ana è il sindaco.")},
                Subset::test),
        example({"Corva | founded | 1290"}, {text_in("cy", " ")}, Subset::test)};
    corpus[1].eid = "Id77";
    corpus[2].category = "Village";
    corpus[2].links = {same_as("Corva", "Корва")};
    return corpus;
}

class Searching : public testing::Test {
protected:
    /// Also checks that the index and a plain pass agree.
    std::vector<std::size_t> found(const Query& query) {
        const Snapshot snapshot = snapshot_of(project);
        const std::vector<std::size_t> positions = index.find(snapshot, query);
        EXPECT_EQ(positions, find_entries(snapshot, query)) << query.search.text;
        return positions;
    }
    std::vector<std::size_t> typed(const std::string& text) { return found({.search = {.text = text}}); }
    std::vector<std::size_t> filtered(const Filters& filters) { return found({.filters = filters}); }

    void change(std::size_t position, const std::function<void(Entry&)>& edit) {
        index.update(project.apply(change_entries(project, std::array{id(position)}, Message(phrase("Edit")), edit)));
    }
    EntryId id(std::size_t position) const { return project.corpus()[position].id; }

    TemporaryFolder scratch;
    Project project = Project::create(scratch / "project", towns());
    SearchIndex index{snapshot_of(project)};
};

TEST_F(Searching, EveryWordMustOccurSomewhereInTheEntry) {
    EXPECT_THAT(typed(""), ElementsAre(0, 1, 2));
    EXPECT_THAT(typed("vela"), ElementsAre(0, 1));
    EXPECT_THAT(typed("  DWR   alba mae'r "), ElementsAre(0));
    EXPECT_THAT(typed("dwr bruna"), IsEmpty());
    EXPECT_THAT(typed("Bruna | mayor | Ana_Vela"), ElementsAre(1));
}

TEST_F(Searching, QuotesAndUnderscoresMakePhrasesThatStayInOnePassage) {
    EXPECT_THAT(typed("\"ana vela\" lune"), ElementsAre(1));
    EXPECT_THAT(typed("\"by alba"), ElementsAre(0));
    EXPECT_THAT(typed("\"vela ana\""), IsEmpty());
    EXPECT_THAT(typed("bruna_mayor"), IsEmpty());
}

TEST_F(Searching, FindsAnEntryByItsNumberEidOrCategory) {
    EXPECT_THAT(typed("2"), ElementsAre(1, 2));
    EXPECT_THAT(typed("id77"), ElementsAre(1));
    EXPECT_THAT(typed("village"), ElementsAre(2));
    EXPECT_THAT(found({.search = {.text = "2"}, .scope = {.triples = true}}), ElementsAre(2));
}

TEST_F(Searching, ScopeLimitsWhereItLooks) {
    EXPECT_THAT(found({.search = {.text = "river"}, .scope = {.texts = true}}), ElementsAre(0));
    EXPECT_THAT(found({.search = {.text = "sindaco"}, .scope = {.texts = true, .language = "it"}}), ElementsAre(1));
    EXPECT_THAT(found({.search = {.text = "sindaco"}, .scope = {.texts = true, .language = "en"}}), IsEmpty());
    EXPECT_THAT(typed("корва"), IsEmpty());
    EXPECT_THAT(found({.search = {.text = "корва"}, .scope = {.links = true}}), ElementsAre(2));
}

TEST_F(Searching, HasThreeSwitches) {
    EXPECT_THAT(found({.search = {.text = "Alba Vela", .exact = true}}), ElementsAre(0));
    EXPECT_THAT(found({.search = {.text = "alba vela", .exact = true}}), IsEmpty());
    EXPECT_THAT(found({.search = {.text = "mae", .whole_words = true}}), IsEmpty());
    EXPECT_THAT(found({.search = {.text = R"(^\d{4}$)", .regex = true}}), ElementsAre(2));
}

TEST_F(Searching, FiltersCombineWithEachOtherAndTheSearch) {
    EXPECT_THAT(filtered({.category = "City", .subset = Subset::test}), ElementsAre(1));
    EXPECT_THAT(filtered({.size = 1}), ElementsAre(0, 2));
    EXPECT_THAT(filtered({.predicate = "river"}), ElementsAre(0, 1));
    EXPECT_THAT(filtered({.with_language = "cy"}), ElementsAre(0));
    EXPECT_THAT(filtered({.without_language = "it"}), ElementsAre(0, 2));
    EXPECT_THAT(filtered({.ids = std::set{id(2), id(0)}}), ElementsAre(0, 2));
    EXPECT_THAT(found({.search = {.text = "vela"}, .filters = {.size = 2}}), ElementsAre(1));
}

TEST_F(Searching, StatesFollowEditsAndUndo) {
    EXPECT_THAT(filtered({.state = EntryState::no_text}), ElementsAre(2));
    EXPECT_THAT(filtered({.state = EntryState::has_problem}), ElementsAre(2));
    change(0, [](Entry& entry) { edit_triples(entry, {*parse_triple("Alba | river | Lune")}); });
    EXPECT_THAT(filtered({.state = EntryState::has_problem}), ElementsAre(0, 2));
    EXPECT_THAT(filtered({.state = EntryState::stale}), ElementsAre(0));
    EXPECT_THAT(filtered({.state = EntryState::edited}), ElementsAre(0));
    index.update(project.undo());
    EXPECT_THAT(filtered({.state = EntryState::edited}), IsEmpty());
    change(0, [](Entry& /*unchanged*/) {});
    change(1, [](Entry& entry) { edit_text(entry, 0, "Reworded."); });
    EXPECT_THAT(filtered({.state = EntryState::edited}), ElementsAre(1));
}

TEST_F(Searching, FollowsSystemsThatComeChangeAndGo) {
    const auto put = [this](std::size_t position, const std::string& text) {
        index.update(project.apply({.changes = {PutSystem{*system_saying("mine", "cy", id(position), text)}}}));
    };
    put(2, "Sefydlwyd Corva.");
    EXPECT_THAT(typed("sefydlwyd"), ElementsAre(2));
    put(1, "Sefydlwyd Bruna.");
    EXPECT_THAT(typed("sefydlwyd"), ElementsAre(1));
    index.update(project.apply({.changes = {RemoveSystem{.name = "mine", .language = "cy"}}}));
    EXPECT_THAT(typed("sefydlwyd"), IsEmpty());
}

TEST_F(Searching, IndexAgreesWithAPlainPassAfterAnyEdits) {
    const std::array pieces{"ŵ", "w\u0302", "W", "й", "и\u0306", "и", "'", "’", "s", "ß", " ", "_", "\u00A0", "5", "."};
    std::mt19937 random(4);
    const auto any_text = [&](std::size_t length) {
        std::string text;
        for (std::size_t count = 0; count < length; ++count) {
            text += pieces.at(random() % pieces.size());
        }
        return text;
    };
    std::size_t narrowed = 0;
    for (int step = 0; step < 60; ++step) {
        const std::size_t position = random() % project.corpus().size();
        if (step % 5 == 0) {
            index.update(project.apply(duplicate_entries(project, std::array{id(position)})));
        } else if (step % 7 == 0) {
            index.update(project.apply(delete_entries(std::array{id(position)})));
        } else if (step % 11 == 0) {
            index.update(project.undo());
        } else {
            change(position, [&](Entry& entry) { entry.texts[0].content = any_text(60); });
        }
        for (unsigned mode = 0; mode < 16; ++mode) {
            const Pattern search{.text = any_text(1 + mode / 4), .exact = mode % 2 == 1, .whole_words = mode % 4 > 1};
            const std::size_t count = found({.search = search}).size();
            narrowed += count > 0 && count < project.corpus().size() ? 1U : 0U;
        }
    }
    EXPECT_GT(narrowed, 300);
}

TEST_F(Searching, ADefaultIndexFillsItselfAndABuildCanBeStopped) {
    index = SearchIndex();
    EXPECT_THAT(typed("dwr"), ElementsAre(0));
    const std::stop_source stop;
    stop.request_stop();
    EXPECT_THROW(SearchIndex(snapshot_of(project), {.stop = stop.get_token()}), Cancelled);
    EXPECT_THROW(find_entries(snapshot_of(project), {}, {.stop = stop.get_token()}), Cancelled);
    EXPECT_THROW(filter_entries(snapshot_of(project), {.state = EntryState::has_problem}, {.stop = stop.get_token()}),
                 Cancelled);
}

TEST(SearchTerms, SaysWhereEachHitIsAndMergesOverlaps) {
    SearchTerms terms({.text = "sind indaco ana_vela"});
    const Entry entry = towns()[1];
    const std::vector<Hit> hits = terms.hits_in(entry, {}, Query().scope);
    ASSERT_EQ(hits.size(), 3);
    EXPECT_EQ(hits[0].passage.place, (Place{.area = Area::triple, .index = 0, .part = TriplePart::object}));
    EXPECT_EQ(hits[2].passage.place, (Place{.area = Area::text, .index = 1}));
    EXPECT_EQ(bracketed(entry.texts[1].content, hits[2].ranges), "Ana è il [sindaco].");
}

TEST(Distributions, EachBarOpensItsEntries) {
    Corpus corpus = towns();
    corpus[1].triples.push_back(*parse_triple("Bruna | river | Wye"));
    const Snapshot snapshot = snapshot_of(corpus);
    const auto bars = [&snapshot](const std::vector<Bucket>& buckets) {
        std::vector<std::string> described;
        described.reserve(buckets.size());
        for (const Bucket& bucket : buckets) {
            described.push_back(bucket.label + " " + std::to_string(bucket.count) + " " +
                                testing::PrintToString(filter_entries(snapshot, bucket.filters)));
        }
        return described;
    };
    EXPECT_THAT(bars(count_categories(corpus)), ElementsAre("City 2 { 0, 1 }", "Village 1 { 2 }"));
    EXPECT_THAT(bars(count_sizes(corpus)), ElementsAre("1 2 { 0, 2 }", "3 1 { 1 }"));
    EXPECT_THAT(bars(count_predicates(corpus)), ElementsAre("river 2 { 0, 1 }", "founded 1 { 2 }", "mayor 1 { 1 }"));
    EXPECT_THAT(bars(count_text_lengths(corpus, "en")), ElementsAre("0–4 0 {}", "5–9 1 { 0 }", "10–14 1 { 1 }"));
    EXPECT_THAT(count_text_lengths(corpus, "ga"), IsEmpty());
}

TEST(Distributions, LongTextsWidenTheBars) {
    std::string words;
    for (int count = 0; count < 1000; ++count) {
        words += "word ";
    }
    const std::vector<Bucket> buckets = count_text_lengths(Corpus{example({}, {english(words)})}, "en");
    EXPECT_LE(buckets.size(), 40);
    EXPECT_EQ(buckets.back().label, "990–1019");
}

} // namespace
} // namespace verbena
