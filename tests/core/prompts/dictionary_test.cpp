#include "prompts/prompt_template.h"
#include "support/support.h"

namespace verbena {
namespace {

using testing::ElementsAre;
using testing::Field;

Entry sports_team() {
    return {.id = EntryId{1},
            .category = "SportsTeam",
            .triples = {{.subject = "Alba_FC", .predicate = "isPartOf", .object = "Vela"},
                        {.subject = "Vela", .predicate = "leaderTitle", .object = "\"Mayor\"@en"},
                        {.subject = "Vela", .predicate = "is_part_of", .object = "Orsk"}},
            .dbpedia_links = {{.triple = {.subject = "Orsk", .predicate = "sameAs", .object = "Орск"}}},
            .links = {{.triple = {.subject = "Alba FC", .predicate = "includes", .object = "Альба"}},
                      {.triple = {.subject = "mayor", .predicate = "sameAs", .object = "мэр"}}}};
}

Dictionary russian() {
    Dictionary dictionary;
    dictionary.put({.term = "is part of", .text = "входит в"});
    dictionary.put({.term = "Sports Team", .text = "Команда", .is_machine = true});
    return dictionary;
}

TEST(Dictionary, FindsATermHoweverItIsSpelled) {
    const Dictionary dictionary = russian();
    for (const char* spelling : {"isPartOf", "is_part_of", " Is part\u00A0of ", "IS PART OF"}) {
        ASSERT_NE(dictionary.find(spelling), nullptr) << spelling;
        EXPECT_EQ(dictionary.find(spelling)->text, "входит в");
    }
    EXPECT_EQ(dictionary.find("partOf"), nullptr);
}

TEST(Dictionary, TellsACategoryFromAPredicateOfTheSameName) {
    Dictionary dictionary;
    dictionary.put({.term = "City", .text = "Города"});
    dictionary.put({.term = "city", .text = "город"});
    EXPECT_EQ(dictionary.find("City")->text, "Города");
    EXPECT_EQ(dictionary.find("city")->text, "город");
    dictionary.put({.term = "city", .text = " "});
    EXPECT_EQ(dictionary.find("city")->text, "Города");
}

TEST(Dictionary, IsStoredWithItsMarks) {
    EXPECT_EQ(dictionary_in({{"ru", to_writing(russian())}}, "ru"), russian());
    EXPECT_TRUE(dictionary_in({{"ru", to_writing(russian())}}, "cy").empty());
    EXPECT_THAT([] { dictionary_in({{"ru", "{}"}}, "ru"); }, fails_with("Russian dictionary is damaged"));
}

TEST(Terms, AreCountedAcrossTheirSpellings) {
    const Corpus corpus{sports_team(), {.id = EntryId{2}, .triples = {sports_team().triples[0]}}};
    const std::vector<CorpusTerm> terms = terms_of(corpus);
    EXPECT_THAT(terms, ElementsAre(Field(&CorpusTerm::term, "isPartOf"), Field(&CorpusTerm::term, "leaderTitle"),
                                   Field(&CorpusTerm::kind, TermKind::category)));
    EXPECT_EQ(terms[0].uses, 3);
    EXPECT_THAT(terms[0].entries, ElementsAre(EntryId{1}, EntryId{2}));
    EXPECT_THAT(missing_from(russian(), terms), ElementsAre(Field(&CorpusTerm::term, "leaderTitle")));
}

TEST(InternoPrompts, HoldCategorySizeAndLinks) {
    EXPECT_THAT(built_in_prompt("interno-full")->render(sports_team(), "ru"),
                ElementsAre("Категория: Sports team.\n"
                            "Число соотношений: 3. Соотношения: { Alba FC | is part of | Vela }; "
                            "{ Vela | leader title | \"Mayor\"@en }; { Vela | is part of | Orsk }.\n"
                            "Дополнительные соотношения: { Alba FC >= Альба }; { mayor = мэр }.\n"
                            "Ссылки: { Orsk = Орск }.\n"
                            "Короткое высказывание:"));
}

TEST(InternoPrompts, GiveAPartItsOwnSizeAndLinks) {
    const PromptTemplate prompt = built_in_prompt("interno-full-translated")->with_dictionary("ru", russian());
    EXPECT_THAT(prompt.render(sports_team(), "ru", {.strategy = SplitStrategy::subject}),
                ElementsAre("Категория: Команда.\n"
                            "Число соотношений: 1. Соотношения: { Alba FC | входит в | Vela }.\n"
                            "Дополнительные соотношения: { Alba FC >= Альба }.\n"
                            "Ссылки: { }.\n"
                            "Короткое высказывание:",
                            "Категория: Команда.\n"
                            "Число соотношений: 2. Соотношения: { Vela | leader title | \"Mayor\"@en }; "
                            "{ Vela | входит в | Orsk }.\n"
                            "Дополнительные соотношения: { mayor = мэр }.\n"
                            "Ссылки: { Orsk = Орск }.\n"
                            "Короткое высказывание:"));
}

TEST(TranslatedPrompt, NeedsADictionaryInItsLanguage) {
    const PromptTemplate prompt = built_in_prompt("interno-simple-translated")->with_dictionary("ru", russian());
    EXPECT_THAT([&] { prompt.render(sports_team(), "cy"); },
                fails_with("interno-simple-translated", "Welsh", "--dictionary", "dictionary fill"));
    EXPECT_TRUE(built_in_prompt("interno-full")->with_dictionary("ru", russian()).dictionaries().empty());
}

TEST(TranslatedPrompt, MissesOnlyTheKindsOfTermThatItTranslates) {
    Dictionary other;
    other.put({.term = "country", .text = "страна"});
    const Corpus corpus{sports_team()};
    const auto missed_by = [&](const char* name) {
        return built_in_prompt(name)->with_dictionary("ru", other).untranslated_terms(corpus, "ru").size();
    };
    EXPECT_EQ(missed_by("interno-full-translated"), 3);
    EXPECT_EQ(missed_by("interno-links-translated"), 2);
    EXPECT_EQ(missed_by("interno-full"), 0);
}

TEST(Markers, AreThoseOfTheTemplatesOwnText) {
    const PromptTemplate prompt("<LM>{{! <note> }}{{#triples}}<<S> <{{subject}}> <объект></o> <S> a < b > c <=> <1> "
                                "<x{{number}}>{{/triples}}<end_2>",
                                "mine");
    EXPECT_THAT(prompt.markers(), ElementsAre("<LM>", "<S>", "<объект>", "</o>", "<end_2>"));
}

} // namespace
} // namespace verbena
