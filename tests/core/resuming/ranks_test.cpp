#include "jobs/given_rank.h"
#include "jobs/resuming.h"
#include "models/safetensors.h"
#include "real_worker.h"
#include "support/eventually.h"
#include "text/lines.h"
#include "text/unicode.h"

#include <csignal>
#include <cstring>
#include <set>

namespace verbena {
namespace {

using testing::HasSubstr;

std::vector<float> all_weights(const RunFolder& run) {
    const MappedTensors mapped = map_safetensors(run.model() / weights_file);
    std::vector<float> weights;
    for (const auto& [name, tensor] : mapped.tensors) {
        const std::size_t before = weights.size();
        weights.resize(before + tensor.bytes.size() / sizeof(float));
        std::memcpy(&weights[before], tensor.bytes.data(), tensor.bytes.size());
    }
    return weights;
}

/// The addresses, as the kernel lists them, at which the workers of `run` listen.
std::set<std::string> addresses_listened_at(const RunFolder& run) {
    std::set<std::string> sockets;
    std::error_code gone;
    for (const fs::directory_entry& process : fs::directory_iterator("/proc")) {
        if (!fs::equivalent(process.path() / "fd/1", run.log(), gone)) {
            continue;
        }
        for (const fs::directory_entry& descriptor : fs::directory_iterator(process.path() / "fd", gone)) {
            sockets.insert(fs::read_symlink(descriptor, gone));
        }
    }
    std::set<std::string> addresses;
    for (const char* table : {"/proc/net/tcp", "/proc/net/tcp6"}) {
        for (const std::string& line : split_lines(fs::exists(table) ? read_file(table) : "")) {
            const std::vector<std::string_view> fields = split_at_spaces(line);
            if (fields.at(3) == "0A" && sockets.contains("socket:[" + std::string(fields.at(9)) + "]")) {
                addresses.emplace(fields.at(1).substr(0, fields.at(1).find(':')));
            }
        }
    }
    return addresses;
}

class Ranks : public RealWorker {
protected:
    static Variables from_torchrun(int rank) { return {{"RANK", std::to_string(rank)}, {"WORLD_SIZE", "2"}}; }
    static Variables from_srun(int rank) {
        return {{"SLURM_PROCID", std::to_string(rank)}, {"SLURM_STEP_NUM_TASKS", "2"}};
    }

    RunFolder endless_run() const {
        TrainingJob job = job_of(1'000'000);
        job.hardware.save_every = 2;
        return make_run("run", job);
    }
};

TEST_F(Ranks, GiveTheLossAndWeightsOfOne) {
    TrainingJob job = job_of(9);
    job.training.dropout = 0;
    const RunFolder alone = make_run("alone", job);
    const RunStatus wanted = work_on(alone);
    job.hardware.ranks = 2;
    const RunFolder shared = make_run("shared", job);
    const RunStatus status = work_on(shared);

    ASSERT_EQ(status.state, RunState::finished) << status.failure.text();
    EXPECT_THAT(status.started->device, HasSubstr("2 × CPU"));
    EXPECT_EQ(status.finished->samples, wanted.finished->samples);
    EXPECT_NEAR(status.finished->last_loss, wanted.finished->last_loss, 1e-5);
    const std::vector<float> weights = all_weights(shared);
    const std::vector<float> expected = all_weights(alone);
    ASSERT_EQ(weights.size(), expected.size());
    double difference = 0;
    for (std::size_t index = 0; index < weights.size(); ++index) {
        difference += std::abs(weights[index] - expected[index]);
    }
    // One step moves a weight by about 1e-3.
    EXPECT_LT(difference / static_cast<double>(weights.size()), 1e-7);
    EXPECT_FALSE(fs::exists(shared.path() / "ranks"));
}

TEST_F(Ranks, ResumeExactlyAfterOneOfThemIsToldToStop) {
    TrainingJob job = job_of(40);
    job.hardware.ranks = 2;
    const RunFolder unbroken = make_run("unbroken", job);
    work_on(unbroken);

    job.hardware.save_every = 1;
    const RunFolder run = make_run("stopped", job);
    const auto second = start(run, from_srun(1));
    const auto first = start(run, from_srun(0));
    await_saved_step(run, 2);
    second->send_signal(SIGTERM);
    EXPECT_TRUE(end_of(*first).is_success());
    EXPECT_TRUE(end_of(*second).is_success());
    EXPECT_EQ(status_of(run).state, RunState::stopped);

    job.hardware.save_every.reset();
    run.update_job(job);
    EXPECT_GE(work_on(run).started.value().resumed_from_step, 2);
    expect_same_result(run, unbroken);
}

TEST_F(Ranks, ListenOnLoopbackAndStopWithAMessageWhenOneDies) {
    const RunFolder run = endless_run();
    for (const int victim : {1, 0}) {
        const std::array workers{start(run, from_torchrun(0)), start(run, from_torchrun(1))};
        await_saved_step(run, saved_step(run) + 1);
        EXPECT_THAT(addresses_listened_at(run), testing::ElementsAre("0100007F"));
        workers.at(static_cast<std::size_t>(victim))->kill();
        EXPECT_EQ(end_of(*workers.at(static_cast<std::size_t>(1 - victim))).code, 1);

        const RunStatus status = status_of(run);
        EXPECT_EQ(status.state, victim == 0 ? RunState::interrupted : RunState::failed);
        EXPECT_THAT(status.failure.text(), HasSubstr("Rank " + std::to_string(victim) + " of 2 was killed"));
    }
}

TEST_F(Ranks, ShareTheEntriesOfAGeneration) {
    const RunFolder trained = make_run("trained", job_of(60));
    work_on(trained);
    const auto texts_of = [&](std::int64_t ranks) {
        const RunFolder run = RunFolder::create(
            folder / std::to_string(ranks),
            GenerationJob{.model_folder = trained.model(), .hardware = {.device = Device::cpu, .ranks = ranks}});
        fs::copy(trained.training_samples(), run.inputs());
        EXPECT_EQ(work_on(run).generated.value().done, 7);
        std::vector<std::string> texts;
        std::ranges::transform(read_generated(run.outputs()), std::back_inserter(texts), &GeneratedText::text);
        return texts;
    };
    const std::vector<std::string> texts = texts_of(1);
    EXPECT_EQ(texts.at(0), "Vela of Alba.");
    EXPECT_EQ(texts.at(1), "Mirn of Doria.");
    EXPECT_EQ(texts_of(3), texts);
}

TEST(GivenRank, IsNotTakenFromABatchScriptOrFromNonsense) {
    const ScopedVariable tasks("SLURM_NTASKS", "4");
    const ScopedVariable task("SLURM_PROCID", "0");
    EXPECT_FALSE(given_rank());
    const ScopedVariable count("WORLD_SIZE", "2");
    const ScopedVariable number("RANK", "2");
    EXPECT_THAT(given_rank, fails_with("RANK", "from 0 to 1"));
}

} // namespace
} // namespace verbena
