#include "checking.h"
#include "support/support.h"

namespace verbena {
namespace {

Entry smith_entry(const std::string& name, const std::string& trade = "gof") {
    return {.triples = {{.subject = name, .predicate = "occupation", .object = "Blacksmith"}},
            .texts = {{.language = "cy", .content = "Mae " + name + " yn " + trade + "."}}};
}

Verdict own_verdict(const Corpus& corpus, std::size_t entry) {
    const FactChecker checker("cy", learn_lexicon(corpus, "cy"));
    return checker.check(corpus.at(entry), corpus.at(entry).texts.front().content).triples.at(0).verdict;
}

TEST(Lexicon, IsLearnedFromReferencesThatAgree) {
    const Lexicon lexicon =
        learn_lexicon(Corpus{smith_entry("Ana"), smith_entry("Bo"), smith_entry("Ivo", "hapus")}, "cy");
    ASSERT_EQ(lexicon.size(), 1U);
    EXPECT_EQ(lexicon.front().term, "Blacksmith");
    EXPECT_EQ(lexicon.front().words, "gof");
    EXPECT_EQ(lexicon.front().witnesses.size(), 2U);
    EXPECT_EQ(shown(FactChecker("cy", lexicon), "Una | occupation | Blacksmith", "Mae Una yn of, yn gof."),
              "mentioned: gof");
}

TEST(Lexicon, OwesNothingToTheEntryBeingChecked) {
    EXPECT_NE(own_verdict({smith_entry("Ana"), smith_entry("Bo")}, 0), Verdict::mentioned);
    // Entries with the same triples are one witness.
    EXPECT_NE(own_verdict({smith_entry("Ana"), smith_entry("Ana"), smith_entry("Ana"), smith_entry("Bo")}, 0),
              Verdict::mentioned);
    EXPECT_EQ(own_verdict({smith_entry("Ana"), smith_entry("Bo"), smith_entry("Ivo")}, 0), Verdict::mentioned);
}

TEST(Lexicon, LearnsTheCuesOfPredicates) {
    Corpus corpus;
    for (const std::string name : {"Ana", "Bo", "Ivo", "Una"}) {
        corpus.push_back({.triples = {{.subject = name, .predicate = "mentor", .object = "Oskar"}},
                          .texts = {{.language = "en", .content = "Oskar taught " + name + "."}}});
    }
    const std::string text = "Lind taught Vela.";
    const FactCheck check =
        FactChecker("en", learn_lexicon(corpus, "en")).check(triples_from({"Vela | mentor | Lind"}), text);
    EXPECT_EQ(check.triples.at(0).predicate.at(0).of(text), "taught");
}

TEST(Lexicon, TakesLinksInItsOwnLanguage) {
    const Entry entry{.triples = triples_from({"Ana | occupation | Blacksmith"}),
                      .links = {{.triple = {.subject = "Blacksmith", .predicate = "sameAs", .object = "Кузнец"},
                                 .direction = "en2ru"}}};
    EXPECT_EQ(FactChecker("ru").check(entry, "Ана работает кузнецом.").count(Verdict::mentioned), 1U);
    EXPECT_EQ(
        shown(FactChecker("ru", learn_lexicon({&entry, 1}, "ru")), "Bo | occupation | Blacksmith", "Бо был кузнецом."),
        "mentioned: кузнецом");
    EXPECT_THAT(learn_lexicon({&entry, 1}, "cy"), testing::IsEmpty());
}

TEST(Lexicon, ServesLongerNamesButExcusesNoNumber) {
    const FactChecker checker("cy", {{.term = "blacksmith", .words = "gof"}, {.term = "12", .words = "13"}});
    EXPECT_EQ(shown(checker, "Ana | office | Royal_Blacksmith", "Ana yw'r Gof Brenhinol."), "mentioned: Gof Brenhinol");
    EXPECT_EQ(shown(checker, "Vela | floorCount | 12", "Mae gan Vela 13 llawr."), "wrong: 13");
}

TEST(LexiconEdits, ComeBackFromTextWhateverWasTyped) {
    LexiconEdits edits;
    edits.add({.term = "Two\nlines", .words = "Dwy linell"});
    edits.add({.term = "Wales", .words = "Cymru|"});
    EXPECT_EQ(parse_lexicon_edits(to_text(edits), "edits"), edits);
}

TEST(LexiconEdits, OutliveLearningAndComeBackFromText) {
    LexiconEdits edits;
    edits.add({.term = "\"blacksmith\"", .words = "Gof"});
    edits.remove({.term = "Blacksmith", .words = "gof"});
    edits.add({.term = "A | B", .words = "eurych"});
    EXPECT_EQ(to_text(edits), "+ entity | A | B | eurych\n- entity | Blacksmith | gof\n");
    EXPECT_EQ(parse_lexicon_edits("# Mine\r\n\r\n" + to_text(edits), "edits"), edits);
    EXPECT_EQ(with_edits(learn_lexicon(Corpus{smith_entry("Ana"), smith_entry("Bo")}, "cy"), edits), edits.added);
    EXPECT_THAT([] { parse_lexicon_edits("\n+ thing | a | b", "edits.txt"); }, fails_with("Line 2 of edits.txt"));
}

} // namespace
} // namespace verbena
