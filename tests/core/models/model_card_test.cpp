#include "models/model_card.h"
#include "support/support.h"

namespace verbena {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;

ModelCard card_of(const std::string& text) {
    const TemporaryFolder folder;
    write_file(folder / "README.md", text);
    return read_model_card(folder.path());
}

TEST(ModelCard, ReadsEachFormOfList) {
    EXPECT_THAT(card_of("---\nlanguage:\n- cy\n- 'no' # Norwegian\n\nlicense: \"mit\"\ntags:\n- t5\n---\nlicense: x"),
                FieldsAre("mit", ElementsAre("cy", "no")));
    EXPECT_THAT(card_of("\xEF\xBB\xBF---\r\nlanguage: [cy, ga]\r\n---\r\n"), FieldsAre("", ElementsAre("cy", "ga")));
    EXPECT_THAT(card_of("---\nlanguage: ru\nwidget:\n  language: en\n---\n"), FieldsAre("", ElementsAre("ru")));
}

TEST(ModelCard, SaysNothingWithoutFrontMatter) {
    EXPECT_THAT(card_of("# A model\nlicense: mit\n"), FieldsAre("", ElementsAre()));
}

TEST(ModelCard, KnowsANonCommercialLicence) {
    EXPECT_TRUE(card_of("---\nlicense: cc-by-nc-4.0\n---").is_non_commercial());
    EXPECT_TRUE(card_of("---\nlicense: other\nlicense_name: Acme Non-Commercial\n---").is_non_commercial());
    EXPECT_FALSE(card_of("---\nlicense: ncsa\n---").is_non_commercial());
}

TEST(ModelCard, ReadsWhatItWrites) {
    const TemporaryFolder folder;
    write_model_card(folder.path(), {.licence = "apache-2.0", .languages = {"cy", "no"}});
    EXPECT_THAT(read_model_card(folder.path()), FieldsAre("apache-2.0", ElementsAre("cy", "no")));
}

} // namespace
} // namespace verbena
