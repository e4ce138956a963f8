#include "base/resources.h"
#include "checking.h"
#include "facts/language/forms.h"
#include "facts/language/language_rules.h"
#include "support/support.h"

namespace verbena {
namespace {

std::vector<std::string> forms_in(std::string_view text, std::string_view words, std::string_view language) {
    std::vector<std::string> found;
    for (const Form& form : find_forms(text, words, language)) {
        found.push_back(std::string(form.range.of(text)) + (form.is_changed ? "*" : ""));
    }
    return found;
}

TEST(Forms, AreFoundAndToldFromTheWordItself) {
    EXPECT_THAT(forms_in("Corcaigh, i gCorcaigh, ó Chorcaigh, Corcaighxyz", "Corcaigh", "ga"),
                testing::ElementsAre("Corcaigh", "gCorcaigh*", "Chorcaigh*"));
    EXPECT_THAT(forms_in("f’Texas u f'Texas", "Texas", "mt"), testing::ElementsAre("Texas", "Texas"));
    EXPECT_THAT(forms_in("Красная площадь, на Красной площади", "красная площадь", "ru"),
                testing::ElementsAre("Красная площадь", "Красной площади*"));
    EXPECT_THAT(forms_in("ma c’hoar, hoar", "c'hoar", "br"), testing::ElementsAre("c’hoar"));
    EXPECT_THAT(forms_in("any text", "", "en"), testing::IsEmpty());
}

TEST(Forms, GiveTheirBases) {
    EXPECT_THAT(base_forms("gCorcaigh", "ga"), testing::ElementsAre("Corcaigh"));
    EXPECT_THAT(base_forms("hÉireann", "ga"), testing::ElementsAre("Éireann"));
    EXPECT_THAT(base_forms("Nghaliffornia", "cy"), testing::Contains("Califfornia"));
    EXPECT_THAT(base_forms("f’Texas", "mt"), testing::ElementsAre("Texas"));
    EXPECT_THAT(base_forms("Texas", "en"), testing::IsEmpty());
}

TEST(SpecialLetters, ComeFromTheFileOrFromIcu) {
    EXPECT_THAT(special_letters("mt"), testing::Contains("ħ"));
    EXPECT_THAT(special_letters("de-AT"), testing::Contains("ß"));
    EXPECT_THAT(special_letters("en"), testing::IsEmpty());
}

TEST(LanguageFiles, AreBuiltInForSixLanguages) {
    const std::vector<Resource> files = resources_below("languages/");
    EXPECT_EQ(files.size(), 6U);
    for (const Resource& file : files) {
        EXPECT_TRUE(language_rules(fs::path(file.name).stem().string())->is_described()) << file.name;
    }
}

TEST(ALanguageWithoutAFile, HasIcusCountriesMonthsAndScript) {
    EXPECT_EQ(shown("de", "Ana_Vela | country | Germany", "Ana Vela kommt aus Deutschland."), "mentioned: Deutschland");
    EXPECT_EQ(shown("it", "Ana_Vela | birthDate | 1950-06-03", "Ana Vela è nata il 4 giugno 1950."),
              "wrong: 4 giugno 1950");
    EXPECT_EQ(shown("uk", "Ana_Vela | birthPlace | Toronto", "Ана Вела народилася в Торонто."), "mentioned: Торонто");
}

class UsersLanguageFile : public testing::Test {
protected:
    static std::string error_for(std::string_view text) {
        write_file(user_rule_file("gd"), text);
        try {
            language_rules("gd");
        } catch (const Error& error) {
            return error.what();
        }
        return {};
    }

private:
    TemporaryFolder folder_;
    ScopedVariable home_{"XDG_DATA_HOME", folder_.path().string()};
};

TEST_F(UsersLanguageFile, AddsALanguage) {
    const auto check = [] {
        return shown("gd", "Ana_Vela | birthPlace | Glasgow", "Rugadh Ana Vela ann an Ghlaschu.");
    };
    EXPECT_THAT(check(), testing::Not(testing::StartsWith("mentioned")));
    write_file(
        user_rule_file("gd"),
        "\uFEFFfunction_words = \"ann an\"\r\n[mutations]\r\ngh = \"g\"\r\n[words]\r\nGlasgow = \"Glaschu\"\r\n");
    EXPECT_EQ(check(), "mentioned: Ghlaschu");
}

TEST_F(UsersLanguageFile, ReplacesTheKeysThatItHas) {
    write_file(user_rule_file("cy"), "[words]\ncheese = \"enllyn\"");
    EXPECT_EQ(shown("cy", "Vela | ingredient | Cheese", "Mae Vela yn cynnwys enllyn."), "mentioned: enllyn");
    EXPECT_THAT(shown("cy", "Vela | ingredient | Cheese", "Mae Vela yn cynnwys caws."),
                testing::Not(testing::StartsWith("mentioned")));
    EXPECT_EQ(shown("cy", "Vela | ingredient | Milk", "Mae Vela yn cynnwys llaeth."), "mentioned: llaeth");
}

TEST_F(UsersLanguageFile, IsRefusedWithItsLineAndTheCause) {
    EXPECT_THAT(error_for("\nending = \"a\""),
                testing::HasSubstr("gd.toml, line 2: A language has no key “ending”. Its lists are"));
    EXPECT_THAT(error_for("endings = [\"a\"]"),
                testing::HasSubstr("line 1: Write the words for “endings” as one string"));
    EXPECT_THAT(error_for("words = \"a\""), testing::HasSubstr("Write “words” as a table"));
    EXPECT_THAT(error_for("[months]\n13 = \"a\""),
                testing::HasSubstr("line 2: “13” must be a whole number from 1 to 12."));
    EXPECT_THAT(error_for("[words]\nair force = \"a\""), testing::HasSubstr("line 2: This is not TOML"));
    EXPECT_THAT(error_for("[words]\na = \"b\"\nendings = \"a\""),
                testing::HasSubstr("line 3: Move “endings” above the first table"));
}

} // namespace
} // namespace verbena
