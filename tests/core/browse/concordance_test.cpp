#include "browse/concordance.h"
#include "examples.h"

namespace verbena {
namespace {

/// The text, with the object's name marked.
std::string named(const std::string& name, const std::string& language, const std::string& text, Entry entry = {}) {
    entry.triples = {{.subject = "Zed", .predicate = "about", .object = name}};
    entry.texts = {text_in(language, text)};
    const ConcordanceLine line = build_concordance(snapshot_of({entry}), {.predicate = "about"}).at(0).lines.at(0);
    return line.object ? bracketed(text, {*line.object}) : text;
}

ConcordanceLine line_of(const std::vector<std::string>& triples, const std::string& text) {
    const Snapshot snapshot = snapshot_of({example(triples, {english(text)})});
    return build_concordance(snapshot, {.predicate = "birthPlace"}).at(0).lines.at(0);
}

TEST(Concordance, FindsNamesAsTextsWriteThem) {
    EXPECT_EQ(named("Ána_Vela_(pilot)", "en", "ANA VELA's jet"), "[ANA VELA]'s jet");
    EXPECT_EQ(named("Alba,_Texas", "en", "Alba, Texas, they say"), "[Alba, Texas], they say");
    EXPECT_EQ(named("Alba,_Texas", "en", "Alba, they say"), "[Alba], they say");
    EXPECT_EQ(named("\"2702.0\"^^xsd:double", "en", "2,702 m, not 27020"), "[2,702] m, not 27020");
    EXPECT_EQ(named("1932-03-05", "en", "6 May 1932, or March 5, 1932"), "6 May 1932, or [March 5, 1932]");
    EXPECT_EQ(named("1932-03-05", "en", "the 5th of March 1932"), "the [5th of March 1932]");
    EXPECT_EQ(named("1932-03-05", "en", "Zed: 6 May 1932"), "Zed: 6 May 1932");
    EXPECT_EQ(named("India", "en", "Indiana"), "Indiana");
    EXPECT_EQ(named("\"\"", "cy", "Dim."), "Dim.");
}

TEST(Concordance, FindsMutatedNames) {
    EXPECT_EQ(named("Corcaigh", "ga", "i gCorcaigh"), "i [gCorcaigh]");
    EXPECT_EQ(named("Éireann", "ga", "na hÉireann"), "na [hÉireann]");
    EXPECT_EQ(named("Texas", "mt", "twieled f'Texas"), "twieled [f'Texas]");
    EXPECT_EQ(named("California", "cy", "yng Nghaliffornia"), "yng [Nghaliffornia]");
}

TEST(Concordance, TakesRussianNamesFromLinksAndDeclinesThem) {
    const Entry entry{.dbpedia_links = {same_as("Ana_Vela", "Вела,_Анна")},
                      .links = {same_as("Old Alba", "Старая Альба")}};
    EXPECT_EQ(named("Ana_Vela", "ru", "Это родина Анны Велы.", entry), "Это родина [Анны Велы].");
    EXPECT_EQ(named("Old_Alba", "ru", "Она из Старой Альбы.", entry), "Она из [Старой Альбы].");
    const Entry by_parts{.links = {{.triple = *parse_triple("Alba, Texas | includes | Альба")}}};
    EXPECT_EQ(named("Alba,_Texas", "ru", "Она из Альбы.", by_parts), "Она из [Альбы].");
    EXPECT_EQ(named("Bruna", "ru", "Она из Старой Альбы.", entry), "Она из Старой Альбы.");
}

TEST(Concordance, MarksTheNamesAndWhatIsBetweenThem) {
    const ConcordanceLine line = line_of({"Ana_Alba | birthPlace | Alba"}, "Alba is the birthplace of Ana Alba.");
    EXPECT_EQ(bracketed(line.text, {*line.object, *line.subject}), "[Alba] is the birthplace of [Ana Alba].");
    EXPECT_EQ(line.keyword.of(line.text), " is the birthplace of ");
    EXPECT_EQ(line.wording, "Y is the birthplace of X");
}

TEST(Concordance, AWordingHoldsNoOtherFact) {
    const std::vector<std::string> triples{"Ana | birthPlace | Alba", "Ana | deathPlace | Bruna"};
    EXPECT_EQ(line_of(triples, "Ana died in Bruna. The birthplace of Ana is Alba.").wording,
              "the birthplace of X is Y");
    EXPECT_EQ(line_of(triples, "Ana was born in Alba and died in Bruna.").wording, "X was born in Y");
    EXPECT_EQ(line_of(triples, "Ana died in Bruna and was born in Alba.").wording, "");
    EXPECT_EQ(line_of(triples, "Ana died. Born in Alba.").wording, "");

    const ConcordanceLine unnamed = line_of(triples, "She was born in Alba.");
    EXPECT_FALSE(unnamed.subject);
    EXPECT_EQ(unnamed.keyword.of(unnamed.text), "Alba");
}

TEST(Concordance, GroupsByLanguageAndSystemWithSmallEntriesFirst) {
    Corpus corpus{example({"Ana | birthPlace | Alba", "Ana | age | 40"}, {english("Ana was born in Alba.")}),
                  example({"Ben | birthPlace | Bruna"},
                          {english("Ben is from Bruna."), english("BEN WAS BORN IN BRUNA"),
                           text_in("cy", "Ganed Ben ym Mruna."), english(""), english("Ben was born in Corva.")}),
                  example({"Cai | age | 9"}, {english("Cai is 9.")})};
    corpus[1].texts.back().is_stale = true;
    const Snapshot snapshot = snapshot_of(corpus, {system_saying("mine", "en", corpus[0].id, "Ana of Alba.")});
    const std::vector<Voice> voices = build_concordance(snapshot, {.predicate = "birthPlace"});

    ASSERT_EQ(voices.size(), 3);
    EXPECT_EQ(voices[0].wordings.at(0).text, "ganed X ym Y");
    EXPECT_EQ(voices[1].system, std::nullopt);
    ASSERT_EQ(voices[1].lines.size(), 3);
    EXPECT_EQ(voices[1].lines[0].position, 1);
    EXPECT_EQ(voices[1].wordings.at(0).text, "X was born in Y");
    EXPECT_THAT(voices[1].wordings.at(0).lines, testing::ElementsAre(1, 2));
    EXPECT_EQ(voices[2].system, "mine");
    EXPECT_EQ(voices[2].wordings.at(0).text, "X of Y");
    EXPECT_EQ(build_concordance(snapshot, {.predicate = "birthPlace", .language = "en", .filters = {.size = 1}}).size(),
              1);
}

} // namespace
} // namespace verbena
