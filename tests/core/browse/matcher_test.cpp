#include "browse/matcher.h"
#include "examples.h"
#include "text/folding.h"

namespace verbena {
namespace {

std::string marked(const Pattern& pattern, const std::string& text) {
    Matcher matcher(pattern);
    const std::vector<TextRange> ranges = matcher.ranges_in(text);
    EXPECT_EQ(matcher.occurs_in(text), !ranges.empty()) << text;
    return bracketed(text, ranges);
}

TEST(Fold, RemovesCaseAccentsAndStyle) {
    EXPECT_EQ(fold("DŴR Ħamrun Ċittà Łódź İzmir Straße ἈΘΉΝΑ"), "dwr hamrun citta lodz izmir strasse αθηνα");
    EXPECT_EQ(fold("c’hoar cʼhoar «1990–91» Ana__Vela 5\u00A0 km soft\u00ADly"),
              "c'hoar c'hoar \"1990-91\" ana vela 5 km softly");
    EXPECT_EQ(fold("Щёлково Ще\u0308лково доро\u0301га"), "щелково щелково дорога");
}

TEST(Fold, KeepsLettersOfTheirOwn) {
    EXPECT_EQ(fold("НОВЫЙ новыи\u0306 Київ"), "новый новый київ");
    EXPECT_NE(fold("が"), fold("か"));
    EXPECT_EQ(fold("한"), fold("\u1112\u1161\u11AB"));
    EXPECT_EQ(marked({.text = "и"}, "й и\u0306 и"), "й и\u0306 [и]");
}

TEST(Matcher, GivesRangesInTheOriginal) {
    EXPECT_EQ(marked({.text = "dwr"}, "Ŵ Dŵr, dw\u0302r."), "Ŵ [Dŵr], [dw\u0302r].");
    EXPECT_EQ(marked({.text = "caffe"}, "caffe\u0300!"), "[caffe\u0300]!");
    EXPECT_EQ(marked({.text = "mae'r 5 km"}, "Ie, Mae’r  5\u00A0km."), "Ie, [Mae’r  5\u00A0km].");
    EXPECT_EQ(marked({.text = "s"}, "Maße"), "Ma[ß]e");
    EXPECT_EQ(marked({.text = "a"}, "\xFF a"), "\xFF [a]");
    EXPECT_EQ(marked({.text = ""}, "a"), "a");
}

TEST(Matcher, ExactTellsAllApartButTheEncodingOfAccents) {
    EXPECT_EQ(marked({.text = "dŵr", .exact = true}, "Dŵr dwr dw\u0302r dŵr"), "Dŵr dwr [dw\u0302r] [dŵr]");
    EXPECT_EQ(marked({.text = "dw", .exact = true}, "dw\u0302r dwr"), "dw\u0302r [dw]r");
    EXPECT_EQ(marked({.text = "'r ", .exact = true}, "a’r a'r\u00A0a'r "), "a’r a'r\u00A0a['r ]");
}

TEST(Matcher, WordsStayWholeAcrossApostrophesAndMutations) {
    const std::string text = "c'hoar c’hoar i gCorcaigh na hÉireann f'Texas yng Nghaliffornia";
    for (const char* part : {"c", "hoar", "c'", "Corcaigh", "Éireann", "f", "Texas", "aliffornia"}) {
        for (const bool exact : {false, true}) {
            EXPECT_EQ(marked({.text = part, .exact = exact, .whole_words = true}, text), text);
            EXPECT_NE(marked({.text = part, .exact = exact}, text), text);
        }
    }
    EXPECT_EQ(marked({.text = "c'hoar", .whole_words = true}, "c'hoar C’hoar c'hoari"), "[c'hoar] [C’hoar] c'hoari");
    EXPECT_EQ(marked({.text = "f'texas", .whole_words = true}, "Twieled f’Texas."), "Twieled [f’Texas].");
}

TEST(Matcher, WordsEndAtQuotesPossessivesHyphensAndUnderscores) {
    EXPECT_EQ(marked({.text = "Vela", .exact = true, .whole_words = true}, "'Vela' Vela’s il-Vela Ana_Vela Velas"),
              "'[Vela]' [Vela]’s il-[Vela] Ana_[Vela] Velas");
    EXPECT_EQ(marked({.text = "5", .whole_words = true}, "5.5 1,5 15 5, 5."), "5.5 1,5 15 [5], [5].");
    EXPECT_EQ(marked({.text = "он", .whole_words = true}, "Она, Он"), "Она, [Он]");
}

TEST(Regex, KnowsUnicodeAndIgnoresCaseUnlessExact) {
    EXPECT_EQ(marked({.text = R"(ё\w+)", .regex = true}, "Ёлка, елка"), "[Ёлка], елка");
    EXPECT_EQ(marked({.text = R"(ё\w+)", .exact = true, .regex = true}, "Ёлка, ёж"), "Ёлка, [ёж]");
    EXPECT_EQ(marked({.text = "x*", .regex = true}, "ŵx"), "[]ŵ[x]");
    EXPECT_EQ(marked({.text = "^$", .regex = true}, ""), "[]");
}

TEST(Regex, TriesEveryAlternativeForAWholeWord) {
    EXPECT_EQ(marked({.text = "Tex|Texas", .whole_words = true, .regex = true}, "Texas f'Texas"), "[Texas] f'Texas");
}

TEST(Regex, ExplainsABadPattern) {
    EXPECT_THAT([] { Matcher({.text = "ŵŵ(a", .whole_words = true, .regex = true}); },
                fails_with("\"ŵŵ(a\"", "missing closing parenthesis", "character 4"));
}

TEST(Regex, StopsARunaway) {
    Matcher matcher({.text = "(a+)+$", .regex = true});
    EXPECT_THAT([&] { matcher.occurs_in(std::string(60, 'a') + "!"); }, fails_with("(a+)+$", "was stopped"));
    EXPECT_TRUE(Matcher({.text = "^(a|b)*$", .regex = true}).occurs_in(std::string(50'000, 'a')));
}

TEST(Matcher, ReplacesLiterallyUnlessItIsARegex) {
    const ReplacedText literal = Matcher({.text = "a.", .exact = true}).replace_in("ab a. ŵ a.", R"($1\1)");
    EXPECT_EQ(bracketed(literal.text, literal.inserted), R"(ab [$1\1] ŵ [$1\1])");
    EXPECT_EQ(bracketed("ab a. ŵ a.", literal.removed), "ab [a.] ŵ [a.]");
    EXPECT_EQ(Matcher({.text = "s"}).replace_in("Maße Sa", "z").text, "Maße za");

    Matcher regex({.text = R"((\d+)\.(?<cents>\d+)(x)?)", .regex = true});
    EXPECT_EQ(regex.replace_in("ŵ 1234567890123456789012.5, 2.25", "$$$1,${cents}$3").text,
              "ŵ $1234567890123456789012,5, $2,25");
    EXPECT_EQ(regex.replace_in("a 1.5", "").text, "a ");
    EXPECT_THAT([&] { regex.replace_in("1.5", "$7"); }, fails_with("\"$7\"", "$$ for a dollar sign"));
}

} // namespace
} // namespace verbena
