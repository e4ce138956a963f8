#include "actions/prompting/token_survey.h"
#include "support/support.h"

namespace verbena {
namespace {

using testing::ElementsAre;
using testing::Field;

TEST(TokenSurvey, MeasuresPromptsAndTextsAndFindsWhatIsLost) {
    const std::shared_ptr<const Tokenizer> tokenizer =
        learn_tokenizer(std::vector<std::string>(20, "Orsk river Ural"), 200);
    const Triple river{.subject = "Orsk", .predicate = "river", .object = "Ural"};
    const Corpus corpus{{.id = EntryId{7},
                         .triples = {river},
                         .texts = {{.language = "ru", .content = "Orsk ЩЩ"}, {.language = "cy", .content = "ŵ"}}},
                        {.id = EntryId{8}, .triples = {river, {.subject = "Щ", .predicate = "river", .object = "ё"}}},
                        {.id = EntryId{9}, .triples = {river}}};
    TokenSurveyRequest request{
        .prompt = PromptTemplate("{{#triples}}<s>{{subject}} {{object}}{{/triples}}<extra_id_0>", "mine"),
        .language = "ru",
        .tokenizer = tokenizer};
    const TokenSurvey survey = survey_tokens(corpus, request, {});

    EXPECT_THAT(survey.new_markers, ElementsAre("<s>"));
    EXPECT_EQ(survey.prompts.counts.front().entry, EntryId{8});
    EXPECT_EQ(survey.prompts.percentile(50), tokenizer->encode("<extra_id_1>Orsk Ural<extra_id_0>").size());
    EXPECT_THAT(survey.texts.counts, ElementsAre(Field(&TokenCount::tokens, tokenizer->encode("Orsk ЩЩ").size())));
    ASSERT_THAT(survey.lost, ElementsAre(Field(&LostCharacter::character, "Щ"), Field(&LostCharacter::character, "ё")));
    EXPECT_EQ(survey.lost[0].in_prompts, 1);
    EXPECT_EQ(survey.lost[0].in_texts, 2);
    EXPECT_THAT(survey.lost[0].entries, ElementsAre(EntryId{7}, EntryId{8}));
    EXPECT_EQ(survey.entries_with_losses, 2);

    request.prompt = PromptTemplate("{{#triples}}{{object}}{{#between}}\n!{{/between}}{{/triples}}", "mine");
    EXPECT_THAT(survey_tokens(corpus, request, {}).new_markers, ElementsAre("\n"));
    request.split.strategy = SplitStrategy::single;
    EXPECT_EQ(survey_tokens(corpus, request, {}).prompts.counts.size(), 4);
}

TEST(TokenLengths, GiveTheirMiddleTheirLongestAndTheirBars) {
    const TokenLengths lengths{.counts = {{.tokens = 100, .position = 0, .entry = EntryId{1}},
                                          {.tokens = 19, .position = 0, .entry = EntryId{1}},
                                          {.tokens = 15, .position = 1, .entry = EntryId{2}},
                                          {.tokens = 14, .position = 2, .entry = EntryId{3}}}};
    EXPECT_EQ(lengths.mean(), 37);
    EXPECT_EQ(lengths.percentile(50), 15);
    EXPECT_EQ(lengths.percentile(95), 100);
    EXPECT_THAT(lengths.longest_entries(2),
                ElementsAre(Field(&TokenCount::tokens, 100), Field(&TokenCount::tokens, 15)));

    const std::vector<Bucket> bars = lengths.histogram();
    ASSERT_EQ(bars.size(), 19);
    EXPECT_EQ(bars[1].label, "15–19");
    EXPECT_EQ(bars[1].count, 2);
    EXPECT_THAT(*bars[1].filters.ids, ElementsAre(EntryId{1}, EntryId{2}));
    EXPECT_THAT(*bars[2].filters.ids, testing::IsEmpty());
    EXPECT_THAT(TokenLengths().histogram(), testing::IsEmpty());
}

} // namespace
} // namespace verbena
