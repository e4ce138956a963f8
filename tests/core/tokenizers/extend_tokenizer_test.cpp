#include "support/support.h"
#include "tokenizers/extend_tokenizer.h"
#include "tokenizers/lost_characters.h"

#include <algorithm>

namespace verbena {
namespace {

using Strings = std::vector<std::string>;

std::unique_ptr<Tokenizer> tiny_tokenizer(const char* name) {
    return load_tokenizer(test_data("tokenizers") / name);
}

Strings texts_of(const Extension& extension) {
    Strings texts;
    std::ranges::transform(extension.added, std::back_inserter(texts), &NewToken::text);
    return texts;
}

std::string likeness_of(const Extension& extension, std::string_view text) {
    const auto token = std::ranges::find(extension.added, text, &NewToken::text);
    return token == extension.added.end() ? "not added" : extension.tokenizer->decode(token->like);
}

class ExtendLayout : public testing::TestWithParam<const char*> {};

TEST_P(ExtendLayout, KeepsOldIdsAndLosesNothing) {
    const auto old = tiny_tokenizer(GetParam());
    const Strings texts{"Dún Chaoín ?", "Щёлково", "Category: city.\nRelations: { a | b }.", "<object> Estádio"};
    const Extension extension = extend_tokenizer(*old, texts, Strings{"<object>", "<extra_id_2>", "<object>"});
    const TemporaryFolder saved;
    extension.tokenizer->save(saved.path());
    const auto loaded = load_tokenizer(saved.path());

    for (const std::string& text : texts) {
        EXPECT_EQ(extension.tokenizer->decode(extension.tokenizer->encode(text)), text);
        EXPECT_EQ(loaded->encode(text), extension.tokenizer->encode(text));
    }
    EXPECT_EQ(loaded->encode("<extra_id_2> The city is old."), old->encode("<extra_id_2> The city is old."));
    EXPECT_TRUE(loaded->has_token("<object>"));
    EXPECT_EQ(loaded->size(), old->size() + extension.added.size());
    for (auto id = static_cast<TokenId>(old->size()); const NewToken& token : extension.added) {
        EXPECT_EQ(token.id, id++);
        EXPECT_THAT(token.like, testing::Each(testing::Lt(old->size())));
    }
    EXPECT_THAT(extend_tokenizer(*loaded, texts, Strings{"<object>"}).added, testing::IsEmpty());
}

INSTANTIATE_TEST_SUITE_P(All, ExtendLayout, testing::Values("spiece", "spiece-added", "json-added", "mt5", "fred"));

TEST(ExtendTokenizer, AddsNothingWhenNothingIsLacking) {
    const auto old = tiny_tokenizer("spiece");
    const Extension extension = extend_tokenizer(*old, Strings{"The city", ""}, Strings{"<extra_id_0>", "</s>", ""});
    EXPECT_THAT(extension.added, testing::IsEmpty());
    EXPECT_EQ(extension.tokenizer->size(), old->size());
}

TEST(ExtendTokenizer, AddsALetterInBothCasesLikeItsPlainForm) {
    const Extension extension = extend_tokenizer(*tiny_tokenizer("spiece"), Strings{"Chaoín"}, {});
    EXPECT_THAT(texts_of(extension), testing::UnorderedElementsAre("í", "Í"));
    EXPECT_EQ(likeness_of(extension, "í"), "i");
}

TEST(ExtendTokenizer, AddsAMarkerButNotItsBrackets) {
    const Extension extension = extend_tokenizer(*tiny_tokenizer("spiece"), Strings{"<city> Alba"}, Strings{"<city>"});
    EXPECT_THAT(texts_of(extension), testing::ElementsAre("<city>"));
    EXPECT_EQ(likeness_of(extension, "<city>"), "city");
}

TEST(ExtendTokenizer, AddsAWholeAlphabetAndLearnsItsWords) {
    const Extension extension = extend_tokenizer(*tiny_tokenizer("spiece"), Strings(10, "аэропорт"), {});
    EXPECT_THAT(find_lost_characters(*extension.tokenizer, Strings{"Съешь ещё ЭТИХ булок"}).characters,
                testing::IsEmpty());
    EXPECT_EQ(extension.tokenizer->pieces("аэропорт").front().text, "▁аэропорт");
    EXPECT_EQ(likeness_of(extension, "▁аэропорт"), "aeroport");
}

TEST(ExtendTokenizer, AddsOnlyTheChineseCharactersThatOccur) {
    EXPECT_THAT(texts_of(extend_tokenizer(*tiny_tokenizer("spiece"), Strings{"東京"}, {})),
                testing::UnorderedElementsAre("東", "京"));
}

TEST(ExtendTokenizer, ExtendsAnExtendedTokenizer) {
    const auto russian = extend_tokenizer(*tiny_tokenizer("spiece"), Strings(10, "город\nКиев"), {}).tokenizer;
    const Extension ukrainian = extend_tokenizer(*russian, Strings{"город\nКиїв"}, {});
    EXPECT_THAT(texts_of(ukrainian), testing::UnorderedElementsAre("ї", "Ї"));
    EXPECT_EQ(ukrainian.tokenizer->encode("город\nКиев"), russian->encode("город\nКиев"));
}

TEST(ExtendTokenizer, IsQuietAndRepeatable) {
    const Strings texts(10, "Mae dŵr yn Щёлково " + std::string(5000, 'a') + "ŷ ▅");
    testing::internal::CaptureStderr();
    const Extension first = extend_tokenizer(*tiny_tokenizer("spiece"), texts, {});
    EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
    EXPECT_EQ(texts_of(first), texts_of(extend_tokenizer(*tiny_tokenizer("spiece"), texts, {})));
    EXPECT_THAT(find_lost_characters(*first.tokenizer, texts).characters, testing::IsEmpty());
}

} // namespace
} // namespace verbena
