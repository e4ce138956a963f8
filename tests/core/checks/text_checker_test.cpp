#include "checks/spelling.h"
#include "checks/text_checker.h"
#include "support/support.h"

namespace verbena {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::Not;

constexpr std::string_view vela_in_english = "Anna Vela was born in Dorvik in 1950. She works for Korvan Lines.";
constexpr std::string_view vela_in_welsh = "Ganwyd Anna Vela yn Dorvik ym 1950. Mae hi'n gweithio i Korvan Lines.";

Entry vela_entry() {
    return {.triples = {*parse_triple("Anna_Vela | birthPlace | Dorvik"), *parse_triple("Anna_Vela | birthYear | 1950"),
                        *parse_triple("Anna_Vela | employer | Korvan_Lines")},
            .texts = {{.language = "en", .content = std::string(vela_in_english)}}};
}

std::vector<TextProblem> problems_in(std::string_view text, const std::string& language = "cy",
                                     const Entry& entry = vela_entry(),
                                     std::optional<TextSource> source = TextSource()) {
    return TextChecker(language, FactChecker(language)).check(entry, text, source);
}

/// Each problem's check, and the first words that it points at.
std::vector<std::string> told_of(const std::vector<TextProblem>& problems, std::string_view text) {
    std::vector<std::string> told;
    for (const TextProblem& problem : problems) {
        told.emplace_back(name_of(problem.check));
        if (!problem.words.empty()) {
            told.back().append(": ").append(problem.words.front().of(text));
        }
    }
    return told;
}

std::vector<std::string> told_of(std::string_view text, const std::string& language = "cy") {
    return told_of(problems_in(text, language), text);
}

TEST(TextChecks, PassSoundTexts) {
    EXPECT_THAT(told_of(vela_in_welsh), IsEmpty());
    EXPECT_THAT(told_of(vela_in_english, "en"), IsEmpty());
    EXPECT_THAT(told_of("Анна Вела родилась в Дорвике в 1950 году. Она работает в Korvan Lines.", "ru"), IsEmpty());
    EXPECT_THAT(told_of(" … "), ElementsAre("empty"));
}

TEST(TextChecks, PointAtAChangedNumberOrName) {
    EXPECT_THAT(told_of("Ganwyd Anna Vela yn Dorvik ym 1960. Mae hi'n gweithio i Korvan Lines."),
                ElementsAre("number: 1960"));
    const std::string_view swapped = "Ganwyd Anna Vela yn Dorvik ym 1950. Mae hi'n gweithio i Bolsum Petrax.";
    EXPECT_EQ(told_of(swapped).at(0), "name: Bolsum Petrax");
    EXPECT_FALSE(problems_in(swapped).at(0).is_note());
}

TEST(TextChecks, WeighALostFactAboveStrangeNames) {
    const std::vector<TextProblem> names = problems_in(
        "Ganwyd Anna Vela yn Dorvik, ger Bolsum Petrax a Tegwin Halmor, ym 1950. Mae hi'n gweithio i Korvan Lines.");
    ASSERT_EQ(std::ranges::count(names, Check::name, &TextProblem::check), 2);
    const std::vector<TextProblem> lost =
        problems_in("Ganwyd Anna Vela yn Dorvik yn y flwyddyn honno. Mae hi'n gweithio i Korvan Lines.");
    ASSERT_THAT(lost, ElementsAre(testing::Field(&TextProblem::check, Check::fact)));
    EXPECT_GT(damage_of(lost), damage_of(names));
}

TEST(TextChecks, BlameTheTranslatorLessForTheSourcesMistake) {
    const std::string_view text = "Ganwyd Anna Vela yn Dorvik ym 1960. Mae hi'n gweithio i Korvan Lines.";
    Entry entry = vela_entry();
    entry.texts[0].content = "Anna Vela was born in Dorvik in 1960. She works for Korvan Lines.";
    EXPECT_LT(damage_of(problems_in(text, "cy", entry)), damage_of(problems_in(text)));
    EXPECT_FALSE(problems_in(text, "cy", entry).at(0).is_note());
}

TEST(TextChecks, ShowTheLostSentenceInTheSource) {
    const std::vector<TextProblem> problems = problems_in("Ganwyd Anna Vela yn Dorvik ym 1950.");
    ASSERT_EQ(problems.size(), 2);
    EXPECT_EQ(problems[0].check, Check::sentence);
    EXPECT_EQ(problems[0].source_words.at(0).of(vela_in_english), "She works for Korvan Lines.");
    EXPECT_EQ(problems[1].triple, 2);
    EXPECT_EQ(problems[1].source_words.at(0).of(vela_in_english), "Korvan Lines");
}

TEST(TextChecks, GiveAGuessedSourceTheBenefitOfTheDoubt) {
    Entry entry = vela_entry();
    const std::string wordy = "As far as anyone has been able to tell from the records that have come down to us, ";
    entry.texts.insert(entry.texts.begin(),
                       {.language = "en", .content = wordy + std::string(vela_in_english) + " That is all."});
    EXPECT_THAT(told_of(problems_in(vela_in_welsh, "cy", entry), vela_in_welsh), ElementsAre("sentence"));
    EXPECT_THAT(problems_in(vela_in_welsh, "cy", entry, TextSource{.is_guess = true}), IsEmpty());
    EXPECT_THAT(problems_in(vela_in_welsh, "cy", entry, std::nullopt), IsEmpty());
    entry.texts.clear();
    EXPECT_THAT(problems_in(vela_in_welsh, "cy", entry, std::nullopt), IsEmpty());
}

TEST(TextChecks, FindOtherLanguagesAndScripts) {
    EXPECT_EQ(problems_in(vela_in_english).at(0).check, Check::untranslated);
    EXPECT_EQ(problems_in("Mae Anna Vela yn dod o Dorvik ac mae hi yn gweithio.", "ga").at(0).check,
              Check::untranslated);
    EXPECT_THAT(told_of("Anna Vela rodilas v Dorvike v 1950 godu i rabotaet v Korvan Lines.", "ru"),
                Contains("script: rodilas"));
}

TEST(TextChecks, TellLoopsFromHonestRepeats) {
    const auto loops_in = [](const std::string& ending) {
        std::vector<std::string> told = told_of(std::string(vela_in_english) + ' ' + ending, "en");
        std::erase_if(told, [](const std::string& line) { return !line.starts_with("loop"); });
        return told;
    };
    EXPECT_THAT(loops_in("She is a pilot and a pilot and a pilot."), ElementsAre("loop: a pilot and a pilot"));
    EXPECT_THAT(loops_in("She works for Korvan Lines."), ElementsAre("loop: She works for Korvan Lines"));
    EXPECT_THAT(loops_in("It is an airportportport."), ElementsAre("loop: airportportport"));
    EXPECT_THAT(loops_in("Korvan Lines is in New York, New York, and earns 5 000 000 000."), IsEmpty());
}

TEST(TextChecks, FindStrayTokensUnlessTheTriplesHaveThem) {
    EXPECT_THAT(told_of("<extra_id_0> " + std::string(vela_in_welsh)), Contains("tokens: <extra_id_0>"));
    const std::string barred = "Ganwyd Anna Vela yn Dorvik | Norr ym 1950. Mae hi'n gweithio i Korvan Lines.";
    EXPECT_THAT(told_of(barred), Contains("tokens: |"));
    Entry entry = vela_entry();
    entry.triples[0].object = "Dorvik | Norr";
    EXPECT_THAT(told_of(problems_in(barred, "cy", entry), barred), Not(Contains("tokens: |")));
}

TEST(TextChecks, TakeTypographyForNotes) {
    const std::string_view text = "ganwyd Anna Vela  yn Dorvik (ym 1950.Mae hi'n gweithio , i Korvan Lines";
    EXPECT_THAT(told_of(text),
                testing::UnorderedElementsAre("punctuation: ganwyd", "punctuation:   ", "punctuation: (",
                                              "punctuation: .", "punctuation:  , ", "punctuation: Lines"));
    EXPECT_TRUE(std::ranges::all_of(problems_in(text), &TextProblem::is_note));
}

TEST(TextChecks, ForgetADismissalWhenTheTextChanges) {
    const TextProblem problem = problems_in("Ganwyd Anna Vela yn Dorvik ym 1950.").at(0);
    EXPECT_EQ(dismissal_key(problem, "un"), dismissal_key(TextProblem(problem), "un"));
    EXPECT_NE(dismissal_key(problem, "un"), dismissal_key(problem, "dau"));
}

struct CliticCase {
    const char* language;
    const char* place;
    const char* text;
};

constexpr std::array clitic_cases{
    CliticCase{.language = "br", .place = "Brest", .text = "E Brest emañ c'hoar Anna Vela, hag he c’hoar ivez."},
    CliticCase{.language = "ga", .place = "Cork", .text = "Tá Anna Vela ina cónaí i gCorcaigh."},
    CliticCase{.language = "ga", .place = "Ireland", .text = "Is saoránach de chuid na hÉireann í Anna Vela."},
    CliticCase{.language = "mt", .place = "Texas", .text = "Anna Vela tgħix f'Texas."},
    CliticCase{.language = "cy", .place = "California", .text = "Mae Anna Vela yn byw yng Nghaliffornia, a’i thŷ."},
};

TEST(TextChecks, TakeNoMutationOrCliticForAFaultOrAMisspelling) {
    for (const auto& [language, place, text] : clitic_cases) {
        const Entry entry{.triples = {{.subject = "Anna_Vela", .predicate = "residence", .object = place}}};
        EXPECT_THAT(told_of(problems_in(text, language, entry, std::nullopt), text), IsEmpty()) << text;
        if (const std::optional<SpellChecker> speller = SpellChecker::load(language)) {
            EXPECT_THAT(told_of(speller->check(entry, text), text), IsEmpty()) << text;
        }
    }
}

TEST(Spelling, NotesUnknownWordsButNoNames) {
    EXPECT_FALSE(SpellChecker::load("zxx"));
    const std::optional<SpellChecker> speller = SpellChecker::load("cy");
    if (!speller) {
        GTEST_SKIP() << "The system has no Welsh dictionary.";
    }
    const std::string_view text = "Mae'r dyn yn gweithhio i Zqxw, a dorvik yw ei gartref.";
    EXPECT_THAT(told_of(speller->check(vela_entry(), text), text), ElementsAre("spelling: gweithhio"));
    EXPECT_THAT(speller->suggestions_for("gweithhio"), Contains("gweithio"));
    EXPECT_THAT(speller->check(vela_entry(), "Mae yn ei thŷ, a'i ddŵr yn fy nghegin."), IsEmpty());
}

} // namespace
} // namespace verbena
