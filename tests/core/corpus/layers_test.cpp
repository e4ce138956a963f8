#include "corpus/layers.h"
#include "corpus/merge.h"
#include "corpus/statistics.h"
#include "corpus/text_sources.h"
#include "corpus/webnlg_xml.h"
#include "examples.h"
#include "support/support.h"

namespace verbena {
namespace {

using testing::ElementsAre;

Corpus with_texts(std::string_view lexes) {
    return parse_webnlg_xml(benchmark(entry_about("Vela", lexes)), "in.xml");
}

Corpus layered_corpus() {
    return with_texts(R"(<lex lid="Id1">English</lex>
        <lex lang="cy" lid="Id2">plain</lex>
        <lex lang="cy" lid="Id3">faulty</lex>
        <lex lang="cy" lid="Id4" corrects="Id3">mended</lex>
        <lex lang="cy" lid="Id5" rejected="manual">bad</lex>
        <lex lang="cy" lid="Id6" layer="nllb">machine</lex>
        <lex lang="cy" lid="Id7" layer="nllb">garbled</lex>
        <lex lang="cy" lid="Id8" layer="nllb" corrects="Id7">edited</lex>
        <lex lang="cy" lid="Id9" layer="nllb" corrects="Id6" rejected="yes">spoiled</lex>)");
}

std::vector<std::string> chosen_by(const LayerChoice& choice) {
    return references_of(with_layers(layered_corpus(), "cy", choice).front(), "cy");
}

std::string source_text(const Entry& entry, std::size_t index) {
    const TextSource source = sources_of(entry).at(index).value();
    return entry.texts[source.index].content + (source.is_guess ? "?" : "");
}

TEST(Layers, OnlyTheOriginalOneHoldsReferences) {
    EXPECT_THAT(references_of(layered_corpus().front(), "cy"), ElementsAre("plain", "mended"));
    EXPECT_FALSE(has_references(with_texts(R"(<lex lang="cy" layer="nllb">machine</lex>)").front(), "cy"));
}

TEST(Layers, AChoicePicksAmongThem) {
    EXPECT_THAT(chosen_by({}), ElementsAre("plain", "mended"));
    EXPECT_THAT(chosen_by({.layers = {"NLLB"}}), ElementsAre("machine", "edited"));
    EXPECT_THAT(chosen_by({.layers = {"original", "nllb"}}), ElementsAre("plain", "mended", "machine", "edited"));
    EXPECT_THAT(chosen_by({.layers = {"corrected"}}), ElementsAre("mended", "edited"));
    EXPECT_THAT(chosen_by({.applies_corrections = false}), ElementsAre("plain", "faulty"));
    EXPECT_THAT(chosen_by({.keeps_rejected = true}), ElementsAre("plain", "mended", "bad"));
    EXPECT_THAT([] { chosen_by({.layers = {"opus"}}); }, fails_with("“opus”", "original, nllb, corrected"));
    EXPECT_THAT(references_of(with_layers(layered_corpus(), "cy", {.layers = {"nllb"}}).front(), "en"),
                ElementsAre("English"));
}

TEST(Layers, TheOnlyOneIsTakenUnaskedAndThatIsSaid) {
    std::string told;
    const Monitor monitor{.on_warning = [&told](const Message& warning) { told += warning.text(); }};
    const Corpus one = with_layers(with_texts(R"(<lex lang="cy" layer="a">un</lex>)"), "cy", {}, monitor);
    EXPECT_THAT(references_of(one.front(), "cy"), ElementsAre("un"));
    EXPECT_THAT(told, testing::HasSubstr("layer “a”"));
    const Corpus two = with_texts(R"(<lex lang="cy" layer="a">un</lex><lex lang="cy" layer="b">dau</lex>)");
    EXPECT_THAT([&] { with_layers(two, "cy", {}); }, fails_with("choose among these layers: a, b"));
}

TEST(Layers, AreCountedApart) {
    const CorpusStatistics statistics = count_corpus(layered_corpus());
    EXPECT_EQ(statistics.texts.at("cy"), 8);
    EXPECT_EQ(statistics.layered_texts.at({"cy", "nllb"}), 2);
    EXPECT_EQ(statistics.layered_texts.at({"cy", "corrected"}), 3);
    EXPECT_EQ(statistics.rejected_texts.at("cy"), 2);
}

TEST(Layers, AMarkThatMakesNoSenseIsRefusedWithItsLine) {
    EXPECT_THAT([] { with_texts("\n<lex rejected='maybe'>a</lex>"); }, fails_with("in.xml, line 4", "“maybe”"));
    EXPECT_THAT([] { with_texts("<lex layer='a,b'>a</lex>"); }, fails_with("line 3", "comma"));
    EXPECT_EQ(with_texts("<lex layer=' Original '>a</lex>").front().texts.front().layer, "");
}

TEST(TextSources, AreStatedPairedByLidOrGuessed) {
    const Entry entry = with_texts(R"(<lex lid="Id1">Ana Lind leads Vela.</lex>
        <lex lid="Id2">Vela is led by Ana Lind.</lex>
        <lex lang="br" lid="Id2">Ana Lind a ren Vela.</lex>
        <lex lang="ga" lid="Id2" source_lid="Id1">Tá Vela faoi Ana Lind.</lex>
        <lex lang="cy" lid="Id3">Vela a arweinir gan Ana Lind.</lex>
        <lex lang="cy" lid="Id4">Ana Lind sy'n arwain Vela.</lex>
        <lex lang="cy" lid="Id5" corrects="Id3">Ana Lind.</lex>)")
                            .front();
    EXPECT_FALSE(sources_of(entry).front());
    EXPECT_EQ(source_text(entry, 2), "Vela is led by Ana Lind.");
    EXPECT_EQ(source_text(entry, 3), "Ana Lind leads Vela.");
    EXPECT_EQ(source_text(entry, 4), "Vela is led by Ana Lind.?");
    EXPECT_EQ(source_text(entry, 5), "Ana Lind leads Vela.?");
    EXPECT_EQ(source_text(entry, 6), "Vela is led by Ana Lind.?");
}

TEST(TextSources, TheOnlyEnglishTextIsNoGuessUnlessTheStatedOneIsGone) {
    const Entry entry =
        with_texts(R"(<lex>One</lex><lex lang="cy">Un</lex><lex lang="ga" source_lid="Id7">Dó</lex>)").front();
    EXPECT_EQ(source_text(entry, 1), "One");
    EXPECT_EQ(source_text(entry, 2), "One?");
}

TEST(TextSources, SurviveAMergeThatChangesEveryLid) {
    Corpus corpus = with_texts(R"(<lex lid="Id1">One</lex><lex>Two</lex><lex lang="cy" lid="Id3">Dau</lex>)");
    merge_into(corpus, with_texts(R"(<lex lid="Id1">Two</lex><lex lid="Id2">One</lex>
        <lex lang="cy" lid="Id3" layer="nllb" source_lid="Id1">Dau</lex>
        <lex lang="cy" lid="Id2" layer="nllb">Un</lex>
        <lex lang="cy" lid="Id4" layer="nllb" corrects="Id3">Dwy</lex>)"));
    const Entry& entry = corpus.front();
    ASSERT_EQ(entry.texts.size(), 6);
    EXPECT_EQ(source_text(entry, 3), "Two");
    EXPECT_EQ(source_text(entry, 4), "One");
    EXPECT_EQ(corrected_by(entry, entry.texts[5]), 3);
    EXPECT_THAT(references_of(entry, "cy"), ElementsAre("Dau"));
}

} // namespace
} // namespace verbena
