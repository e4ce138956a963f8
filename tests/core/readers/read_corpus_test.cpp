#include "../corpus/examples.h"
#include "corpus/subset_names.h"
#include "packing.h"
#include "readers/read_corpus.h"
#include "reading.h"

namespace verbena {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

using ReadCorpus = ReadingTest;

TEST_F(ReadCorpus, ReadsAFolderInPathOrderAndPassesOverOtherFiles) {
    write_file(folder / "dŵr a thir/b.XML", benchmark(entry_about("B")));
    write_file(folder / "dŵr a thir/a/z.xml", benchmark(entry_about("A")));
    for (const char* other : {"README", "~$a.xlsx", "old.zip", "._b.xml", ".git/c.xml"}) {
        write_file(folder / "dŵr a thir" / other, "not XML");
    }
    EXPECT_EQ(subjects_of(read("dŵr a thir")), "AB");
    EXPECT_THAT(warnings, testing::IsEmpty());
}

TEST_F(ReadCorpus, FailsOnABadFileUnlessToldToSkipIt) {
    write_file(folder / "a.xml", benchmark(entry_about("A")));
    write_file(folder / "b.xml", benchmark(entry_about("B", "<lex>")));
    write_file(folder / "c.xml", benchmark(entry_about("C")));
    EXPECT_THAT([&] { read(""); }, fails_with("b.xml, line 3"));
    EXPECT_EQ(subjects_of(read("", BadFiles::skip_with_warning)), "AC");
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("b.xml, line 3")));
    EXPECT_THAT([&] { read("b.xml", BadFiles::skip_with_warning); }, fails_with("b.xml, line 3"));
}

TEST_F(ReadCorpus, SaysWhyItCannotReadAPath) {
    write_file(folder / "only/config.json", "{}");
    write_file(folder / "none/README", "One\n");
    write_file(folder / "a.tar.gz", "");
    write_file(folder / "latin.xml", benchmark(entry_about("\xE9")));
    EXPECT_THAT([&] { read("only/config.json"); }, fails_with("config.json, line 1", "not a corpus"));
    EXPECT_THAT([&] { read("only"); }, fails_with("only holds no corpus", "config.json"));
    EXPECT_THAT([&] { read("none"); }, fails_with("none holds no corpus files"));
    EXPECT_THAT([&] { read("none/README"); }, fails_with("no triples", "--refs"));
    EXPECT_THAT([&] { read("a.tar.gz"); }, fails_with("unpack it"));
    EXPECT_THAT(reading("cut.xml", "<benchmark>\n<entries>\n" + entry_about("A")), fails_with("line 3", "cut off"));
    EXPECT_THAT([&] { read("missing.xml"); }, fails_with("missing.xml", "No such file"));
    EXPECT_THAT([&] { read("latin.xml"); }, fails_with("latin.xml, line 3", "UTF-8"));
}

TEST_F(ReadCorpus, ReadsAFileFromWindowsLikeTheCleanOne) {
    write_file(folder / "clean.xml", benchmark(entry_about("A", "<lex>One\ntwo</lex>")));
    write_file(folder / "windows.xml", "\xEF\xBB\xBF" + benchmark(entry_about("A", "\r\n<lex>One\r\ntwo</lex>\r\n")));
    EXPECT_EQ(read("windows.xml"), read("clean.xml"));
}

TEST_F(ReadCorpus, MergesATestSetWithAndWithoutReferences) {
    write_file(folder / "test/a-without-refs.xml", benchmark(entry_about("A") + entry_about("B")));
    write_file(folder / "test/b-with-refs.xml", benchmark(entry_about("A") + entry_about("B", "<lex>Bee.</lex>")));
    EXPECT_EQ(read("test"), read("test/b-with-refs.xml"));
}

TEST_F(ReadCorpus, KeepsTheOrderOfASetThatIsSpreadOverSizeFolders) {
    write_file(folder / "a_dev.xml", benchmark(entry_about("C") + entry_about("A")));
    write_file(folder / "dev/1triples/City.xml", benchmark(entry_about("A") + entry_about("B")));
    write_file(folder / "dev/2triples/City.xml", benchmark(entry_about("C")));
    EXPECT_EQ(subjects_of(read("")), "ABC");
}

TEST_F(ReadCorpus, NamesTheStrayFilesThatItPassesOver) {
    write_file(folder / "a.xml", benchmark(entry_about("A")));
    write_file(folder / "pom.xml", "<project><subject></project>");
    write_file(folder / "scores.csv", "triples,bleu\n1,41\n");
    write_file(folder / "stats.json", R"({"entries": 1, "triples": 1})");
    write_file(folder / "prompts.jsonl", R"({"prompt": "a | b | c"})");
    write_file(folder / "parsed.xml", benchmark("<entry><generatedtripleset/></entry>"));
    EXPECT_EQ(subjects_of(read("")), "A");
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("parsed.xml, pom.xml, prompts.jsonl, scores.csv, stats.json")));

    write_file(folder / "drafts.csv", fixture("table.csv"));
    EXPECT_EQ(read("").size(), 4);
    EXPECT_THAT(warnings, testing::Contains(HasSubstr("drafts.csv is read as part")));

    write_file(folder / "cut.json", fixture("official.json").substr(0, 200));
    EXPECT_THAT([&] { read(""); }, fails_with("cut.json, line 2"));
}

TEST_F(ReadCorpus, GivesLabelsOnlyToTheTestSetBesideThem) {
    write_file(folder / "dev/a.xml", fixture("webnlg.xml"));
    write_file(folder / "test/a.xml", fixture("webnlg.xml"));
    write_file(folder / "test/a.json", fixture("official.json"));
    write_file(folder / "test/types.json", fixture("labels.json"));
    std::vector<Familiarity> labels;
    std::ranges::transform(read(""), std::back_inserter(labels), &Entry::familiarity);
    using enum Familiarity;
    EXPECT_THAT(labels, ElementsAre(unknown, unknown, unknown, seen, unseen_entities, unseen_category));
    EXPECT_THAT(warnings, testing::IsEmpty());

    write_file(folder / "dev/types.json", R"({"Id1": "type1"})");
    EXPECT_EQ(read("dev").front().familiarity, unknown);
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("match the entries of no file")));
}

TEST_F(ReadCorpus, ReadsAnArchiveLikeItsFolder) {
    const std::map<std::string, std::string> files{{"master/dev/1triples/a.xml", benchmark(entry_about("A"))},
                                                   {"master/test/b.csv", fixture("table.csv")},
                                                   {"master/README.md", "Hello"},
                                                   {"__MACOSX/master/dev/a.xml", ""}};
    for (const auto& [name, bytes] : files) {
        write_file(folder / "unpacked" / name, bytes);
    }
    EXPECT_EQ(read_as("master.ZIP", zip_of(files)), read("unpacked"));
    EXPECT_EQ(read("master.ZIP/master/test/"), read("unpacked/master/test"));
    EXPECT_EQ(subjects_of(read("master.ZIP/master/dev/1triples/a.xml")), "A");
    EXPECT_THAT([&] { read("master.ZIP/master/tes"); }, fails_with("no file or folder master/tes"));
    EXPECT_THAT(reading("bad.zip", zip_of({{"a.xml", benchmark("<entry>")}})), fails_with("bad.zip/a.xml, line 3"));
}

TEST_F(ReadCorpus, TakesOnlyTheNewestReleaseAndItsGenerationTask) {
    write_file(folder / "webnlg_challenge_2017/a.xml", benchmark(entry_about("A")));
    write_file(folder / "release_v2.1/a.xml", benchmark(entry_about("B")));
    write_file(folder / "release_v3.0/rdf-to-text-test.xml", benchmark(entry_about("C")));
    write_file(folder / "release_v3.0/semantic-parsing-test.xml", benchmark(entry_about("D")));
    EXPECT_EQ(subjects_of(read("")), "C");
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("release_v3.0"), HasSubstr("semantic-parsing")));
    EXPECT_EQ(subjects_of(read("release_v2.1")), "B");
}

TEST_F(ReadCorpus, TakesTheLanguageFromThePathOnlyForTextsThatAreNotEnglish) {
    const std::string german = benchmark(entry_about(
        "A", "<lex>Die Stadt Vela liegt im Norden des Landes Alba und hat seit 1950 einen eigenen Flughafen.</lex>"));
    EXPECT_TRUE(has_references(read_as("de/train/1triples/City.xml", german).at(0), "de"));
    EXPECT_TRUE(has_references(read_as("my-corpus.xml", german).at(0), "en"));
    EXPECT_TRUE(has_references(read_as("de.xml", fixture("webnlg.xml")).at(0), "en"));
    hints.language = "gsw";
    EXPECT_TRUE(has_references(read("my-corpus.xml").at(0), "gsw"));
}

TEST_F(ReadCorpus, CountsWhatItWouldRead) {
    const auto count = [this] { return count_files(with_hints(std::array{folder.path()}, {}), BadFiles::fail, {}); };
    write_file(folder / "a.xml", benchmark(entry_about("A") + entry_about("A", "<lex>Ay.</lex>")));
    write_file(folder / "dev/b.csv", fixture("table.csv"));
    EXPECT_EQ(count(), count_corpus(read("")));
    write_file(folder / "c.xml", benchmark(entry_about("A", "<lex>Aye.</lex>")));
    EXPECT_EQ(count(), count_corpus(read("")));
    EXPECT_EQ(count().entries, 5);
    write_file(folder / "c.xml", benchmark("<entry>"));
    EXPECT_THAT(count, fails_with("c.xml, line 3"));
}

TEST_F(ReadCorpus, StopsWhenAsked) {
    write_file(folder / "a.xml", benchmark(entry_about("A")));
    const std::stop_source stop;
    stop.request_stop();
    EXPECT_THROW(read_corpus(std::array{folder.path()}, BadFiles::fail, {.stop = stop.get_token()}), Cancelled);
}

TEST(SubsetOfFile, ComesFromTheNearestName) {
    EXPECT_EQ(subset_of_file("/data/train/cy_dev.xml"), Subset::dev);
    EXPECT_EQ(subset_of_file("/data/en/Test/refs.xml"), Subset::test);
    EXPECT_EQ(subset_of_file("/test/en/train/3triples/Airport.xml"), Subset::train);
    EXPECT_EQ(subset_of_file("/data/train/a/b/c.xml", "/data/train/"), Subset::train);
}

TEST(SubsetOfFile, IgnoresDistantFoldersAndPartsOfWords) {
    const ScopedVariable home("HOME", "/home/dev");
    EXPECT_EQ(subset_of_file("/home/dev/corpus.xml"), Subset::unassigned);
    EXPECT_EQ(subset_of_file("/tmp/test/data/corpus.xml", "/tmp/test/data"), Subset::unassigned);
    EXPECT_EQ(subset_of_file("/data/latest/devices.xml"), Subset::unassigned);
    EXPECT_EQ(subset_of_file("/data/test/train+dev.xml"), Subset::unassigned);
}

} // namespace
} // namespace verbena
