#include "corpus/source_file.h"
#include "editing/entry_edits.h"
#include "export_test.h"
#include "text/unicode.h"

#include <fmt/format.h>

namespace verbena {
namespace {

std::string city(std::string_view eid, std::string_view name, std::string_view texts = "") {
    return fmt::format("<entry eid='{}'><modifiedtripleset><mtriple>{} | country | Alba</mtriple></modifiedtripleset>"
                       "{}</entry>\n",
                       eid, name, texts);
}

/// A set in two languages, which order and number it differently, and a labelled test set that is there twice.
class XmlFolder : public ExportTest {
protected:
    XmlFolder() {
        const auto add = [this](const std::string& name, const std::string& entries) {
            files[name] = "<benchmark><entries>\n" + entries + "</entries></benchmark>\n";
        };
        add("dev/br.xml", city("1", "Cor", "<lex lid='1'>Cor.</lex><lex lang='br' lid='1'>Kor.</lex><lex lang='br'/>") +
                              city("2", "Bel"));
        add("dev/cy.xml", city("1", "Ana") + city("2", "Bel") +
                              city("3", "Cor", "<lex lid='7' comment='good'>Cor.</lex><lex lang='cy'>Côr.</lex>"));
        add("test/a-without.xml", city("Id1", "Dun"));
        add("test/b-with.xml", city("Id1", "Dun", "<lex>Dun.</lex>"));
        files["test/types.json"] = "{\n    \"Id1\": \"type2\"\n}";
        for (const auto& [name, content] : files) {
            write_file(scratch / "in" / name, content);
        }
        corpus = read(scratch / "in");
    }

    void change(const std::string& name, std::string_view from, std::string_view to) {
        ASSERT_THAT(files.at(name), testing::HasSubstr(std::string(from)));
        files[name] = replace_all(files[name], from, to);
    }

    std::map<std::string, std::string> exported() { return files_below(write(corpus, "out")); }

    std::map<std::string, std::string> files;
    Corpus corpus;
};

TEST_F(XmlFolder, HasTheSameFiles) {
    ASSERT_EQ(corpus.size(), 4);
    EXPECT_EQ(exported(), files);
    EXPECT_EQ(warnings, "");
}

TEST_F(XmlFolder, GivesAnEditToEachFileThatHadTheThing) {
    edit_text(corpus[2], 0, "Cor!");
    remove_text(corpus[2], 1);
    corpus[1].triples[0].object = "Vela";
    for (const char* name : {"dev/br.xml", "dev/cy.xml"}) {
        change(name, "Cor.", "Cor!");
        change(name, "Bel | country | Alba", "Bel | country | Vela");
    }
    change("dev/cy.xml", "<lex lang='cy'>Côr.</lex>", "");
    EXPECT_EQ(exported(), files);
}

TEST_F(XmlFolder, GivesANewTextToTheFileWithItsLanguage) {
    corpus[2].texts.push_back({.language = "br", .content = "Kêr."});
    corpus[3].texts.push_back({.language = "en", .content = "Town."});
    change("dev/br.xml", "<lex lang='br'/>", R"(<lex lang='br'/><lex comment="" lang="br" lid="">Kêr.</lex>)");
    change("test/b-with.xml", "Dun.</lex>", R"(Dun.</lex><lex comment="" lang="en" lid="">Town.</lex>)");
    EXPECT_EQ(exported(), files);
}

TEST_F(XmlFolder, PutsANewEntryBehindItsNeighbourOrIntoAFileForItsSubset) {
    corpus.insert(corpus.begin() + 1, {.subset = Subset::dev, .triples = {*parse_triple("Eve | country | Alba")}});
    corpus.push_back({.subset = Subset::train, .triples = {*parse_triple("Fay | country | Alba")}});
    const fs::path folder = write(corpus, "out");
    EXPECT_EQ(read(folder / "dev/cy.xml").at(1).triples, corpus[1].triples);
    EXPECT_EQ(read(folder / "train.xml").at(0).triples, corpus.back().triples);
}

TEST_F(XmlFolder, StatesFamiliarityInTheXmlWhereLabelsCannot) {
    corpus.push_back(corpus.back());
    EXPECT_FALSE(exported().contains("test/types.json"));
    EXPECT_EQ(read(scratch / "out").back().familiarity, Familiarity::unseen_entities);
}

TEST_F(XmlFolder, KeepsFoldersThatWereNamedSeparatelyApart) {
    corpus = read_corpus(std::array{scratch / "in/dev/", scratch / "in/test"}, BadFiles::fail, {});
    EXPECT_EQ(exported(), files);
}

TEST_F(XmlFolder, StaysInsideTheDestinationWhateverAProjectSays) {
    corpus.resize(1);
    SourceFile source = *corpus[0].provenance.origins.at(0).file;
    source.path = source.folder + "/../../outside.xml";
    corpus[0].provenance.origins[0].file = std::make_shared<SourceFile>(source);
    EXPECT_THAT(export_corpus(corpus, scratch / "a/b/out", {}), testing::ElementsAre(scratch / "a/b/out/corpus.xml"));
}

TEST_F(XmlFolder, WritesNothingIfOneFileIsThere) {
    write_file(scratch / "out/test/b-with.xml", "mine");
    EXPECT_THAT([this] { export_corpus(corpus, scratch / "out", {}); }, fails_with("b-with.xml already exists"));
    EXPECT_EQ(files_below(scratch / "out").size(), 1);
}

TEST_F(XmlFolder, WarnsOfAFileWhoseEntriesAreAllGone) {
    exported();
    corpus.pop_back();
    exported();
    EXPECT_THAT(warnings, testing::ContainsRegex("test/.*xml is not part of this export"));
}

} // namespace
} // namespace verbena
