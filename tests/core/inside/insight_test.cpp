#include "actions/inside/source_tokens.h"
#include "base/json.h"
#include "base/platform.h"
#include "questions.h"

#include <cmath>
#include <numeric>

namespace verbena {
namespace {

constexpr float oracle_tolerance = 1e-4F;

void expect_token_as_stored(const WrittenToken& token, const Json& stored, std::size_t place) {
    EXPECT_EQ(token.piece.id, stored["tokens"][place]);
    EXPECT_EQ(token.is_forced, place < stored["opening"].size());
    EXPECT_NEAR(token.probability, stored["probabilities"][place].get<double>(), oracle_tolerance);
    for (std::size_t rank = 0; rank < stored["alternatives"][place].size(); ++rank) {
        EXPECT_EQ(token.alternatives.at(rank).piece.id, stored["alternatives"][place][rank]);
        EXPECT_NEAR(token.alternatives.at(rank).probability,
                    stored["alternative_probabilities"][place][rank].get<double>(), oracle_tolerance);
    }
    const auto layers = stored["attention"][place].get<std::vector<std::vector<float>>>();
    ASSERT_EQ(token.attention.size(), layers.size());
    for (std::size_t layer = 0; layer < layers.size(); ++layer) {
        EXPECT_THAT(token.attention[layer], testing::Pointwise(testing::FloatNear(oracle_tolerance), layers[layer]));
    }
}

void expect_insights_as_stored(const std::string& model, const std::string& key) {
    const Json oracle = read_json(test_data("insights.json")).at(key);
    ModelSession session(model, {.precision = Precision::fp32});
    for (const Json& stored : oracle["cases"]) {
        const Question question{.input = oracle["prompt"].get<std::string>(),
                                .beams = stored["beams"].get<int>(),
                                .repetition_penalty = stored["repetition_penalty"].get<double>(),
                                .max_new_tokens = oracle["max_new_tokens"].get<int>(),
                                .opening = stored["opening"].get<Tokens>(),
                                .looks_inside = true};
        const Insight insight = session.ask(question, {}).insight.value_or(Insight());
        ASSERT_EQ(insight.tokens.size(), stored["tokens"].size());
        for (std::size_t place = 0; place < insight.tokens.size(); ++place) {
            expect_token_as_stored(insight.tokens[place], stored, place);
        }
    }
}

TEST(Insight, HasTransformersTextsProbabilitiesAndAttention) {
    expect_insights_as_stored(random_model(), "fred");
}

TEST(Insight, HasThemForT5Small) {
    if (!environment("VERBENA_TEST_HUB")) {
        GTEST_SKIP() << "Set VERBENA_TEST_HUB=1 to download google-t5/t5-small.";
    }
    const TemporaryFolder cache;
    const ScopedVariable home("HF_HOME", cache.path());
    expect_insights_as_stored("google-t5/t5-small", "t5-small");
}

class LookingInside : public testing::Test {
protected:
    Reply ask(const std::variant<Tokens, std::string>& opening = {}) {
        Question question = short_question();
        question.opening = opening;
        question.looks_inside = true;
        return session.ask(question, {});
    }

    static Insight insight_of(const Reply& reply) { return reply.insight.value_or(Insight()); }

    ModelSession session{random_model(), {.precision = Precision::fp32}};
};

TEST_F(LookingInside, TheTreeAndTheTokensAgreeAlsoWhereTheyAreForced) {
    const Insight free = insight_of(ask());
    const Alternative other = free.tokens.at(2).alternatives.back();
    const Insight forced = insight_of(ask(opening_with(free, 2, other.piece.id)));
    EXPECT_EQ(forced.tokens.at(2).piece.id, other.piece.id);
    EXPECT_NEAR(forced.tokens.at(2).probability, other.probability, 1e-5);
    EXPECT_THAT(forced.steps.at(2), testing::SizeIs(1));
    EXPECT_THAT(forced.steps.at(4), testing::SizeIs(8));
    for (std::size_t step = 0; step < forced.tokens.size(); ++step) {
        const auto node = std::ranges::find_if(forced.steps[step], &SearchNode::leads_to_winner);
        EXPECT_NEAR(std::exp(node->log_probability), forced.tokens[step].probability, 1e-5);
    }
}

TEST_F(LookingInside, ATextMayBeBegunInWordsOrEndedAtOnce) {
    const Reply begun = ask("Vela is ");
    EXPECT_THAT(begun.text, testing::StartsWith("Vela is"));

    const Insight insight = insight_of(begun);
    const Reply ended = ask(opening_with(insight, 1, insight.tokenizer->end_token()));
    EXPECT_FALSE(ended.reached_limit);
    EXPECT_THAT(insight_of(ended).steps, testing::SizeIs(2));
    EXPECT_THAT(attention_by_word(insight_of(ask(Tokens{insight.tokenizer->end_token()}))), testing::IsEmpty());
}

TEST_F(LookingInside, AWordsAttentionIsSharedOutAmongTheTriples) {
    const Insight insight = insight_of(ask("Ana is"));
    const std::vector<AttendingWord> words = attention_by_word(insight, 1);
    EXPECT_EQ(words.at(0).text, "Ana");
    double to_second = 0;
    for (std::size_t place = 0; place < insight.source.size(); ++place) {
        for (const WrittenToken& token : std::span(insight.tokens).first(words[0].token_count)) {
            to_second += insight.source[place].triple == 1U ? token.attention[1][place] : 0;
        }
    }
    EXPECT_GT(to_second, 0);
    EXPECT_NEAR(words[0].to_triples.at(1), to_second / static_cast<double>(words[0].token_count), 1e-6);
    for (const AttendingWord& word : attention_by_word(insight)) {
        EXPECT_NEAR(std::reduce(word.to_triples.begin(), word.to_triples.end(), word.to_template), 1, 1e-5);
    }
}

TEST(TermSpans, LeaveEveryBuiltInPromptAsItIs) {
    Entry entry = entry_of({"Alba | isPartOf | Vela", "Vela | mayor | \"Ana\"@en"});
    entry.links = {{.triple = {.subject = "Alba", .predicate = "sameAs", .object = "Альба"}}};
    Dictionary dictionary;
    dictionary.put({.term = "mayor", .text = "мэр"});
    for (const std::string& name : built_in_prompt_names()) {
        const PromptTemplate prompt = find_prompt(name).prompt.with_dictionary("ru", dictionary);
        const SpannedPrompt spanned = render_with_spans(prompt, entry, "ru");
        EXPECT_EQ(spanned.text, prompt.render(entry, "ru").front());
        ASSERT_THAT(spanned.spans, testing::SizeIs(6)) << name;
        EXPECT_EQ(spanned.spans[2].triple, 0);
        EXPECT_EQ(spanned.spans[3].triple, 1);
        EXPECT_EQ(spanned.spans[3].range.of(spanned.text), "Vela");
    }
}

/// For each triple, the stretch of the prompt from its first token to its last.
std::vector<std::string> stretches_of_triples(const Entry& entry, const std::string& tokenizer) {
    const PromptTemplate prompt("Say:\n{{#triples}} <extra_id_2> {{object}}  {{subject}} ; {{/triples}}", "test");
    const SpannedPrompt spanned = render_with_spans(prompt, entry, "en");
    std::vector<TextRange> ranges(entry.triples.size(), {.begin = spanned.text.size()});
    for (const SourceToken& token : locate_tokens(spanned, *load_tokenizer(test_data("tokenizers") / tokenizer))) {
        if (token.triple) {
            TextRange& range = ranges.at(*token.triple);
            range = {.begin = std::min(range.begin, token.range.begin), .end = std::max(range.end, token.range.end)};
        }
    }
    std::vector<std::string> stretches;
    std::ranges::transform(ranges, std::back_inserter(stretches),
                           [&](TextRange range) { return std::string(range.of(spanned.text)); });
    return stretches;
}

TEST(SourceTokens, FindTheirTriplesThroughNormalisationAndPartsOfCharacters) {
    const Entry entry = entry_of({"Alba | area | 12_km²_…_½", "Ŵy\u0301 | is | Москва", "東京 | is | Alba"});
    for (const char* tokenizer : {"spiece", "mt5", "fred"}) {
        EXPECT_THAT(stretches_of_triples(entry, tokenizer),
                    testing::ElementsAre("12 km² … ½  Alba", "Москва  Ŵy\u0301", "Alba  東京"))
            << tokenizer;
    }
}

} // namespace
} // namespace verbena
