#include "base/json.h"
#include "base/version.h"
#include "jobs/run_folder.h"
#include "support/support.h"

namespace verbena {
namespace {

using testing::ElementsAre;
using testing::MatchesRegex;
using testing::Property;

TEST(RunFolder, KeepsItsJobWhenMoved) {
    const TemporaryFolder folder;
    RunFolder::create(folder / "run", TrainingJob{.model_name = "t5",
                                                  .model_folder = "/models/tŷ bach",
                                                  .training = {.dropout = 0.2, .seed = 9, .length = {.minutes = 1.5}},
                                                  .hardware = {.precision = Precision::bf16},
                                                  .language = "cy",
                                                  .prompt_text = "{{language}}\n",
                                                  .decoding = {.beams = 2, .max_new_tokens = 30}});
    fs::rename(folder / "run", folder / "moved");

    const RunFolder run(folder / "moved/");
    const auto job = std::get<TrainingJob>(run.job());
    EXPECT_EQ(run.name(), "moved");
    EXPECT_EQ(job.model_folder, fs::path("/models/tŷ bach"));
    EXPECT_EQ(job.training.dropout, 0.2);
    EXPECT_EQ(job.training.seed, 9);
    EXPECT_EQ(job.training.length.minutes, 1.5);
    EXPECT_EQ(job.training.length.steps, std::nullopt);
    EXPECT_EQ(job.hardware.precision, Precision::bf16);
    EXPECT_EQ(job.prompt_text, "{{language}}\n");
    EXPECT_EQ(job.decoding.max_new_tokens, 30);
}

TEST(RunFolder, SaysWhatMadeItAndWhen) {
    const TemporaryFolder folder;
    RunFolder::create(folder.path(), GenerationJob());
    const Json json = read_json(folder / "run.json");
    EXPECT_EQ(json.at("format"), 2);
    EXPECT_EQ(json.at("verbena").get<std::string>(), version());
    EXPECT_THAT(json.at("created").get<std::string>(), MatchesRegex(R"([0-9-]{10}T[0-9:]{8}\.[0-9]{3}Z)"));
}

TEST(RunFolder, RefusesNewerAndDamagedRuns) {
    const TemporaryFolder folder;
    const auto read_job = [&] { RunFolder(folder.path()).job(); };
    write_file(folder / "run.json", R"({"format": 3, "verbena": "9.0", "train": {}})");
    EXPECT_THAT(read_job, fails_with("newer Verbena (9.0)"));
    write_file(folder / "run.json", R"({"format": 1})");
    EXPECT_THAT(read_job, fails_with("run.json does not describe a run"));
}

TEST(RunFolder, NeedsAVacantFolder) {
    const TemporaryFolder folder;
    write_file(folder / "notes.txt", "mine");
    EXPECT_THAT([&] { RunFolder::create(folder.path(), TrainingJob()); }, fails_with("new or empty"));
    EXPECT_THAT([&] { RunFolder::create(folder / "notes.txt", TrainingJob()); }, fails_with("new or empty"));
    EXPECT_EQ(read_file(folder / "notes.txt"), "mine");
}

TEST(RunFolder, IsListedByAgeEvenIfDamaged) {
    const TemporaryFolder folder;
    write_file(folder / "a/run.json", R"({"created": "2026-02-01T00:00:00.000Z"})");
    write_file(folder / "b/run.json", R"({"created": "2026-01-01T00:00:00.000Z"})");
    write_file(folder / "damaged/run.json", "{");
    write_file(folder / "other/notes.txt", "");
    const auto is_named = [](const char* name) { return Property(&RunFolder::name, name); };
    EXPECT_THAT(list_runs(folder.path()), ElementsAre(is_named("damaged"), is_named("b"), is_named("a")));
    EXPECT_TRUE(list_runs(folder / "missing").empty());
}

TEST(RunFolder, StopsWhenTheLeashIsDroppedOrWhenAsked) {
    const TemporaryFolder folder;
    const RunFolder run = RunFolder::create(folder.path(), GenerationJob());
    EXPECT_FALSE(run.stop_is_requested());
    std::optional<Descriptor> leash = run.request_stop_on_close();
    EXPECT_FALSE(run.stop_is_requested());
    leash.reset();
    EXPECT_TRUE(run.stop_is_requested());

    leash = run.request_stop_on_close();
    run.request_stop();
    EXPECT_TRUE(run.stop_is_requested());
}

TEST(Samples, ComeBackAsWritten) {
    const TemporaryFolder folder;
    const std::vector<Sample> samples{{.source = "two\nlines", .target = "\"dŵr\"\u2028"}, {.source = "alone"}};
    write_samples(folder / "pairs.jsonl", samples);
    EXPECT_EQ(read_samples(folder / "pairs.jsonl"), samples);
}

TEST(Samples, AreReadAsWindowsSavesThem) {
    const TemporaryFolder folder;
    write_file(folder / "pairs.jsonl", "\xEF\xBB\xBF{\"source\": \"a\", \"target\": \"b\", \"entry\": 1}\r\n\r\n");
    EXPECT_THAT(read_samples(folder / "pairs.jsonl"), ElementsAre(Sample{.source = "a", .target = "b"}));
}

TEST(Samples, NameTheLineThatIsWrong) {
    const TemporaryFolder folder;
    const auto read = [&] { read_samples(folder / "pairs.jsonl", Targets::required); };
    write_file(folder / "pairs.jsonl", "{\"source\": \"a\", \"target\": \"b\"}\n\n{\"source\": \"a\"}\n");
    EXPECT_THAT(read, fails_with("pairs.jsonl, line 3", "\"target\""));
    write_file(folder / "pairs.jsonl", "{\"source\": 1, \"target\": \"b\"}\n");
    EXPECT_THAT(read, fails_with("line 1", "\"source\""));
    write_file(folder / "pairs.jsonl", "[\n");
    EXPECT_THAT(read, fails_with("line 1", "JSON Lines"));
}

} // namespace
} // namespace verbena
