#include "support/support.h"
#include "tokenizers/lost_characters.h"

namespace verbena {
namespace {

TEST(LostCharacters, RanksThemAndCountsTheirShare) {
    const std::vector<std::string> texts{"ŵa Щí", "<extra_id_0> the", "ííЩ"};
    const LostCharacters lost = find_lost_characters(*load_tokenizer(test_data("tokenizers/spiece")), texts);
    EXPECT_THAT(lost.characters, testing::ElementsAre("í", "Щ", "ŵ"));
    EXPECT_DOUBLE_EQ(lost.share, 0.6);
    EXPECT_EQ(lost.texts, 2);
}

TEST(LostCharacters, SparesAddedAndNormalisedOnes) {
    const std::vector<std::string> texts{"", "ŵ\u00a0ﬁ"};
    EXPECT_THAT(find_lost_characters(*load_tokenizer(test_data("tokenizers/json-added")), texts),
                testing::FieldsAre(testing::IsEmpty(), 0.0, 0));
}

} // namespace
} // namespace verbena
