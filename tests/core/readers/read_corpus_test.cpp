#include "../corpus/examples.h"
#include "corpus/subset_names.h"
#include "readers/read_corpus.h"
#include "support/support.h"

namespace verbena {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class ReadCorpus : public testing::Test {
protected:
    Corpus read(const fs::path& name, BadFiles bad_files = BadFiles::fail) {
        return read_corpus(std::array{folder / name}, bad_files,
                           {.on_warning = [this](const Message& warning) { warnings.push_back(warning.text()); }});
    }

    TemporaryFolder folder;
    std::vector<std::string> warnings;
};

TEST_F(ReadCorpus, ReadsAFolderInPathOrderAndPassesOverOtherFiles) {
    write_file(folder / "dŵr a thir/b.XML", benchmark(entry_about("B")));
    write_file(folder / "dŵr a thir/a/z.xml", benchmark(entry_about("A")));
    for (const char* other : {"README", "labels.json", "._b.xml", ".git/c.xml"}) {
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
    write_file(folder / "only/corpus.json", "{}");
    write_file(folder / "latin.xml", benchmark(entry_about("\xE9")));
    EXPECT_THAT([&] { read("only/corpus.json"); }, fails_with("corpus.json is not a WebNLG XML file"));
    EXPECT_THAT([&] { read("only"); }, fails_with("only holds no WebNLG XML files"));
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
