#include "reading.h"

namespace verbena {
namespace {

using testing::ElementsAre;

using JsonCorpus = ReadingTest;

TEST_F(JsonCorpus, GivesWhatTheXmlGivesInEveryLayout) {
    const auto expected = content_of(read_fixture("webnlg.xml"), "en");
    ASSERT_EQ(expected.size(), 3);
    for (const char* name : {"official.json", "dart.json", "gem.jsonl", "hub.jsonl"}) {
        EXPECT_EQ(content_of(read_fixture(name), "en"), expected) << name;
    }
    EXPECT_THAT(warnings, testing::IsEmpty());
}

TEST_F(JsonCorpus, KeepsTheOfficialFields) {
    const Entry entry = read_fixture("official.json").front();
    EXPECT_EQ(entry.id, read_fixture("webnlg.xml").front().id);
    EXPECT_EQ(entry.eid, "Id1");
    EXPECT_EQ(entry.shape, "NA");
    EXPECT_THAT(entry.original_triple_sets, ElementsAre(entry.triples));
    EXPECT_EQ(to_text(entry.links.at(0).triple), "Alba | sameAs | Альба");
    EXPECT_EQ(entry.texts.at(1).lid, "Id2");
    EXPECT_EQ(entry.texts.at(1).comment, "good");
}

TEST_F(JsonCorpus, TakesGemsLanguageSubsetAndId) {
    const Entry entry = read_fixture("gem.json").back();
    EXPECT_TRUE(has_references(entry, "cy"));
    EXPECT_EQ(entry.subset, Subset::dev);
    EXPECT_EQ(entry.eid, "Id3");
    EXPECT_EQ(entry.shape, "(X (X))");
}

TEST_F(JsonCorpus, GoesByItsContentAndNotItsExtension) {
    EXPECT_EQ(read_as("lines.json", fixture("hub.jsonl")), read_fixture("hub.jsonl"));
    EXPECT_EQ(read_as("no-extension", "\xEF\xBB\xBF" + fixture("dart.json")), read_fixture("dart.json"));
}

TEST_F(JsonCorpus, TakesAnyLanguageTag) {
    const Entry entry = read_as("a.json", R"({"triples": ["a | b | c"], "texts": [
        {"lang": "pt_br", "text": "1"}, {"lang": "gsw", "text": "2"}, {"lang": "zh-Hant", "text": "3"}]})")
                            .at(0);
    EXPECT_THAT(references_of(entry, "pt-BR"), ElementsAre("1"));
    EXPECT_THAT(references_of(entry, "gsw"), ElementsAre("2"));
    EXPECT_THAT(references_of(entry, "zh"), ElementsAre("3"));
}

TEST_F(JsonCorpus, NamesTheLineOfAMistake) {
    const std::string good = R"({"triples": [["a", "b", "}{"]]})";
    EXPECT_THAT(reading("a.json", "[\n" + good + ",\n{\"triples\": [\"a | b\"]}]"),
                fails_with("a.json, line 3, entry 2", "\"a | b\" is not a triple"));
    EXPECT_THAT(reading("a.json", "{\"about\": [{}],\n\"entries\": [\n" + good + ",\n\n{}]}"),
                fails_with("line 5", "no triples"));
    EXPECT_THAT(reading("a.json", "[\n" + good + ",\n]"), fails_with("a.json, line 3", "not valid"));
    EXPECT_THAT(reading("a.jsonl", good + "\n\n{\"triples\": ["), fails_with("a.jsonl, line 3", "not valid"));
    EXPECT_THAT(reading("a.json", R"({"triples": ["a | b | c"], "category": []})"), fails_with("string belongs"));
    EXPECT_THAT(reading("a.jsonl", R"({"input": ["a | b"]})"), fails_with("line 1", "not a triple"));
    EXPECT_THAT(reading("a.jsonl", R"({"source": "a", "target": "b"})"), fails_with("line 1", "not a corpus"));
}

} // namespace
} // namespace verbena
