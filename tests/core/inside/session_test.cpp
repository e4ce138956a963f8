#include "actions/corpora/projects.h"
#include "actions/modelling/generate.h"
#include "actions/modelling/train.h"
#include "questions.h"
#include "support/eventually.h"

#include <unistd.h>

#include <csignal>
#include <future>

namespace verbena {
namespace {

std::string generated_for(const Question& question, const std::string& model) {
    return generate({.model = model,
                     .inputs = Corpus{std::get<Entry>(question.input)},
                     .language = question.language,
                     .max_new_tokens = question.max_new_tokens},
                    {})
        .outputs.front()
        .text;
}

std::string text_of_winning_path(const Insight& insight) {
    const std::size_t last = insight.tokens.size() - 1;
    const SearchStep& step = insight.steps.at(last);
    const auto winner = std::ranges::find_if(step, &SearchNode::leads_to_winner);
    EXPECT_EQ(winner->fate, Fate::finished);
    return text_up_to(insight, last, static_cast<std::size_t>(winner - step.begin()));
}

/// Each node adds its token to a kept node of the step before.
void expect_a_tree(const Insight& insight, std::ptrdiff_t beams) {
    for (std::size_t step = 1; step < insight.steps.size(); ++step) {
        const SearchStep& before = insight.steps[step - 1];
        EXPECT_EQ(std::ranges::count(before, Fate::kept, &SearchNode::fate), beams);
        EXPECT_TRUE(std::ranges::is_sorted(before, std::greater(), &SearchNode::score));
        for (const SearchNode& node : insight.steps[step]) {
            const SearchNode& parent = before.at(node.parent.value_or(before.size()));
            EXPECT_EQ(parent.fate, Fate::kept);
            EXPECT_NEAR(node.score, parent.score + node.log_probability, 1e-4);
        }
    }
}

TEST(Session, AnswersAsGenerateDoesWithARunsSettings) {
    const TemporaryFolder folder;
    const Corpus corpus = sample_corpus();
    const RunFolder run = start_training({.model = "tiny",
                                          .data = divide_for_training(corpus, "en", find_prompt("interno-simple")),
                                          .out = folder / "run",
                                          .length = {.steps = 40},
                                          .settings = {.batch = 4},
                                          .decoding = {.beams = 3, .repetition_penalty = 1.2}},
                                         {});
    wait_for_run(run, {});
    const Corpus entries(corpus.end() - 6, corpus.end());
    const Generation generation = generate({.model = run.path(), .inputs = entries}, {});

    ModelSession session(run.path());
    const ModelHabits habits = session.load({});
    EXPECT_EQ(habits.prompt_name, "interno-simple");
    EXPECT_THAT(habits.size_caveat.value_or(Message()).text(), testing::HasSubstr("size may be the cause"));
    std::size_t ended = 0;
    for (std::size_t place = 0; place < entries.size(); ++place) {
        std::vector<std::string> heard;
        const Reply reply = session.ask({.input = entries[place], .looks_inside = true}, {},
                                        [&heard](const std::string& text) { heard.push_back(text); });
        const Insight insight = reply.insight.value_or(Insight());
        EXPECT_EQ(reply.text, generation.outputs[place].text);
        EXPECT_EQ(text_of_winning_path(insight), reply.text);
        ASSERT_GT(heard.size(), 1);
        EXPECT_EQ(heard.back(), reply.text);
        expect_a_tree(insight, 3);
        ended += reply.reached_limit ? 0 : 1;
    }
    EXPECT_GT(ended, 0);
}

TEST(Session, AnswersAsGenerateDoesWithAnAdapter) {
    const TemporaryFolder folder;
    const RunFolder run = start_training({.model = random_model(),
                                          .data = TrainingPairs{.train = {{.source = "Alba", .target = "Vela is it."}}},
                                          .out = folder / "run",
                                          .length = {.steps = 5},
                                          .learning_rate = 0.1,
                                          .settings = {.lora = LoraSettings()}},
                                         {});
    wait_for_run(run, {});
    ASSERT_TRUE(fs::exists(run.model() / "adapter_config.json"));
    const std::string text = ModelSession(run.model()).ask(short_question(), {}).text;
    EXPECT_EQ(text, generated_for(short_question(), run.model()));
    EXPECT_NE(text, ModelSession(random_model()).ask(short_question(), {}).text);
}

TEST(Session, ANewerQuestionTakesThePlaceOfTheOneInFlight) {
    ModelSession session(random_model());
    const std::string expected = session.ask(short_question(), {}).text;
    const std::vector<pid_t> workers = workers_of(::getpid());
    std::future<Reply> newer;
    const auto ask_again = [&](const std::string&) {
        if (!newer.valid()) {
            newer = std::async(std::launch::async, [&session] { return session.ask(short_question(), {}); });
        }
    };
    EXPECT_THROW(session.ask(endless_question(), {}, ask_again), Cancelled);
    EXPECT_EQ(newer.get().text, expected);
    EXPECT_EQ(workers_of(::getpid()), workers);
}

TEST(Session, AStoppedQuestionLeavesTheModelLoaded) {
    ModelSession session(random_model());
    std::stop_source stop;
    EXPECT_THROW(session.ask(endless_question(), {.stop = stop.get_token()},
                             [&stop](const std::string&) { stop.request_stop(); }),
                 Cancelled);
    const std::vector<pid_t> workers = workers_of(::getpid());
    EXPECT_EQ(session.ask(short_question(), {}).text, generated_for(short_question(), random_model()));
    EXPECT_THAT(workers, testing::SizeIs(1));
    EXPECT_THAT(workers_of(::getpid()), testing::Contains(workers.at(0)));
}

TEST(Session, SaysThatItsWorkerWasKilledAndStartsAnother) {
    {
        ModelSession session(random_model());
        const std::string expected = session.ask(short_question(), {}).text;
        const auto kill_worker = [worker = workers_of(::getpid()).at(0),
                                  is_killed = false](const std::string&) mutable {
            if (!std::exchange(is_killed, true)) {
                ::kill(worker, SIGKILL);
            }
        };
        EXPECT_THAT([&] { session.ask(endless_question(), {}, kill_worker); }, fails_with("The worker is gone"));
        EXPECT_EQ(session.ask(short_question(), {}).text, expected);
    }
    EXPECT_TRUE(eventually([] { return workers_of(::getpid()).empty(); }));
}

TEST(Session, NamesADamagedModelAndLoadsItOnceItIsMended) {
    const TemporaryFolder folder;
    fs::copy(random_model(), folder / "model");
    const std::string weights = read_file(folder / "model/model.safetensors");
    write_file(folder / "model/model.safetensors", weights.substr(0, weights.size() / 2));
    ModelSession session(folder / "model");
    EXPECT_THAT([&] { session.load({}); }, fails_with("model.safetensors"));
    write_file(folder / "model/model.safetensors", weights);
    EXPECT_THAT(session.ask(short_question(), {}).text, testing::Not(testing::IsEmpty()));
}

TEST(Session, RefusesBadQuestionsAndGoesOn) {
    ModelSession session(random_model());
    const auto asking = [&session](const Question& question) {
        return [&session, question] { session.ask(question, {}); };
    };
    EXPECT_THAT(asking({.language = "en"}), fails_with("no triples"));
    EXPECT_THAT(asking({.input = "Alba", .beams = 0}), fails_with("beams"));
    EXPECT_THAT(asking({.input = entry_of({"a | b | c"})}), fails_with("which language"));
    EXPECT_THAT(asking({.input = "Alba", .opening = Tokens{-1}}), fails_with("no token -1"));
    EXPECT_THAT(asking({.input = std::string(2000, '#'), .looks_inside = true}), fails_with("limit is 1024"));
    EXPECT_TRUE(session.ask(short_question(), {}).reached_limit);
    EXPECT_THAT([] { ModelSession(test_data("models/nllb")).load({}); }, fails_with("not of the T5 family"));
}

TEST(Session, TheBaselineAnswersWithoutAnInsight) {
    Question question = short_question();
    question.looks_inside = true;
    const Reply reply = ModelSession("rules").ask(question, {});
    EXPECT_THAT(reply.text, testing::HasSubstr("Ana"));
    EXPECT_FALSE(reply.insight);
}

} // namespace
} // namespace verbena
