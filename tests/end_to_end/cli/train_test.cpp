#include "actions/corpora/projects.h"
#include "actions/modelling/command_lines.h"
#include "actions/recipes/orders.h"
#include "command_test.h"
#include "support/eventually.h"
#include "text/lines.h"

#include <fmt/format.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include <csignal>

namespace verbena {
namespace {

using testing::HasSubstr;

/// Children are listed under the thread that started them, which in the command line is the first.
pid_t child_of(pid_t process) {
    return std::stoi(read_file(fmt::format("/proc/{0}/task/{0}/children", process)));
}

/// The run's keeper stands between the two.
pid_t worker_of(pid_t command) {
    return child_of(child_of(command));
}

class TrainCommand : public CommandTest {
protected:
    /// Returns once the first steps are done.
    pid_t start_long_training() const {
        const pid_t command = start("train --model tiny --train sample --lang cy --out run --max-minutes 10 --json");
        EXPECT_TRUE(eventually([this] { return !status_of(folder / "run").steps.empty(); }));
        return command;
    }
};

TEST_F(TrainCommand, ReportsWhatItDid) {
    const Json result = run_for_json("train --model tiny --train sample/train.xml --dev sample/dev.xml --lang cy "
                                     "--out 'tŷ bach' --epochs 1 --batch 10 --precision fp32 --device cpu");
    EXPECT_EQ(result["steps"], 7);
    EXPECT_EQ(result["samples"], 70);
    EXPECT_EQ(result["resumed_from_step"], 0);
    for (const char* key : {"seconds", "tokens_per_second", "last_loss", "dev_loss"}) {
        EXPECT_GT(result.at(key).get<double>(), 0) << key;
    }
    EXPECT_TRUE(fs::equivalent(result["model"].get<std::string>(), folder / "tŷ bach/model"));
}

TEST_F(TrainCommand, DividesOnlyACorpusOfSeveralSubsets) {
    const Outcome divided = run("train --model tiny --train sample --lang en --out run --max-steps 1");
    EXPECT_THAT(divided.err,
                HasSubstr("250 entries are for training, 30 for choosing the checkpoint, and 40 are left"));
    EXPECT_THAT(divided.out, testing::ContainsRegex("Model +run/model"));
    EXPECT_EQ(read_lines(folder / "run/train.jsonl").size(), 500);
    EXPECT_EQ(read_lines(folder / "run/dev.jsonl").size(), 60);

    run_for_json("train --model tiny --train sample/test.xml --lang en --out run --force --max-steps 1");
    EXPECT_EQ(read_lines(folder / "run/train.jsonl").size(), 80);
    EXPECT_FALSE(fs::exists(folder / "run/dev.jsonl"));
}

TEST_F(TrainCommand, TakesPairsAsTheyAre) {
    run("prompts sample/dev.xml --lang cy --targets >pairs.jsonl");
    run_for_json("train --model tiny --train pairs.jsonl --dev pairs.jsonl --out run --max-steps 2");
    EXPECT_EQ(read_samples(folder / "run/train.jsonl"), read_samples(folder / "pairs.jsonl"));
    EXPECT_EQ(run_for_json("generate pairs.jsonl --model run --out texts.txt --max-new-tokens 3")["entries"], 8);
    EXPECT_EQ(read_lines(folder / "texts.txt").size(), 8);
    expect_refusal("generate sample --model run --out more.txt", 2, {"--lang"});
}

TEST_F(TrainCommand, RunsTheLineThatTheWindowShows) {
    const fs::path project = folder / "Ana's project";
    const std::string prompt = "Say {{#triples}}{{subject}}{{/triples}}";
    Project::create(project, sample_corpus())
        .apply({.changes = {PutWriting{.kind = ItemKind::prompt, .name = "my own", .text = prompt}}});
    const TrainingOrder request{.settings = settings_of({.model = "tiny",
                                                         .prompt = {.name = "my own"},
                                                         .length = {.steps = 2},
                                                         .learning_rate = 2e-5,
                                                         .training = {.seed = 7},
                                                         .decoding = {.max_new_tokens = 2}}),
                                .language = "ga",
                                .out = project / "runs/first"};
    const auto arguments_of = [](const std::string& line) { return line.substr(line.find(' ')); };
    run_for_json(arguments_of(train_command_line(request, project)));
    const auto job = std::get<TrainingJob>(RunFolder(request.out).job());
    EXPECT_EQ(job.prompt_text, prompt);
    EXPECT_EQ(job.training.learning_rate, 2e-5);
    EXPECT_EQ(job.training.seed, 7);
    const std::string generate = generate_command_line({.model = request.out}, project, Subset::dev, "texts.txt");
    EXPECT_EQ(run_for_json(arguments_of(generate))["entries"], 30);
}

TEST_F(TrainCommand, RefusesBadInputAndWritesNothing) {
    train_briefly();
    write_file(folder / "pairs.jsonl", "{\"source\": \"a\", \"target\": \"b\"}\n{\"source\": \"a\"\n");
    const std::string train = "train --out second --train ";
    expect_refusal(train + "absent.xml --model tiny --lang en", 1, {"absent.xml"});
    expect_refusal(train + "pairs.jsonl --model tiny", 1, {"pairs.jsonl, line 2"});
    expect_refusal(train + "sample --model tiny --lang de", 1, {"no texts in German", "Breton (br)"});
    expect_refusal(train + "sample --model ../absent --lang en", 1, {"no model \"../absent\""});
    expect_refusal(train + "sample --model google-t5/t5-small --lang en", 1, {"t5-small", "HF_HUB_OFFLINE"});
    EXPECT_FALSE(fs::exists(folder / "second"));
    expect_refusal("train --model tiny --train sample --lang en --out run", 1, {"run already holds", "--force"});
    expect_refusal("train --model tiny --train sample --lang en --out sample --force", 1, {"new or empty"});
    EXPECT_TRUE(fs::exists(folder / "sample/train.xml"));
}

TEST_F(TrainCommand, SaysWhenThereIsNoNetwork) {
    // A port that this test holds and does not listen on refuses every connection.
    const int silent = ::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    ASSERT_EQ(::bind(silent, reinterpret_cast<sockaddr*>(&address), size), 0);
    ::getsockname(silent, reinterpret_cast<sockaddr*>(&address), &size);
    const ScopedVariable endpoint("HF_ENDPOINT", fmt::format("http://127.0.0.1:{}", ntohs(address.sin_port)));
    const ScopedVariable no_proxy("no_proxy", "*");
    const ScopedVariable online("OFFLINE", "0");
    expect_refusal("train --model google-t5/t5-small --train sample --lang en --out run", 1, {"t5-small", "network"});
    EXPECT_FALSE(fs::exists(folder / "run"));
    ::close(silent);
}

TEST_F(TrainCommand, KeepsACheckpointAtCtrlCAndSigterm) {
    for (const int signal : {SIGINT, SIGTERM}) {
        const pid_t command = start_long_training();
        ::killpg(command, signal);
        const Outcome outcome = finish(command);
        ASSERT_EQ(outcome.status, 0) << outcome;
        EXPECT_EQ(outcome.json()["stopped"], true);
        EXPECT_TRUE(RunFolder(folder / "run").has_model());
        fs::remove_all(folder / "run");
    }
}

TEST_F(TrainCommand, SaysThatItsWorkerWasKilled) {
    const pid_t command = start_long_training();
    ::kill(worker_of(command), SIGKILL);
    const Outcome outcome = finish(command);
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("killed"));
    EXPECT_EQ(status_of(folder / "run").state, RunState::interrupted);
}

TEST_F(TrainCommand, IsOutlivedByItsWorker) {
    const pid_t command = start_long_training();
    ::killpg(command, SIGKILL);
    finish(command);
    const std::size_t reports = status_of(folder / "run").steps.size();
    EXPECT_TRUE(eventually([&] { return status_of(folder / "run").steps.size() > reports; }));
    RunFolder(folder / "run").request_stop();
    EXPECT_TRUE(eventually([this] { return status_of(folder / "run").state == RunState::stopped; }));
}

} // namespace
} // namespace verbena
