#include "actions/corpora/projects.h"
#include "actions/modelling/generate.h"
#include "actions/modelling/models.h"
#include "actions/modelling/train.h"
#include "jobs/run_writer.h"
#include "support/support.h"

namespace verbena {
namespace {

Corpus entries_about_alba() {
    const Triple country{.subject = "Alba", .predicate = "country", .object = "Italy"};
    const Triple capital{.subject = "Italy", .predicate = "capital", .object = "Rome"};
    return {{.id = EntryId{1}, .triples = {country, capital}},
            {.id = EntryId{2}, .triples = {capital}},
            {.id = EntryId{3}, .triples = {country}}};
}

class Generating : public testing::Test {
protected:
    RunFolder train_briefly() const {
        RunFolder run = start_training(
            {.model = std::string(scratch_model),
             .data = divide_for_training(sample_corpus(), "en",
                                         find_prompt("mine", {{"mine", "{{#triples}}{{subject}}{{/triples}}"}})),
             .out = folder / "run",
             .length = {.steps = 2},
             .decoding = {.beams = 2, .max_new_tokens = 3}},
            {});
        wait_for_run(run, {});
        return run;
    }

    static auto generating(GenerateRequest request) {
        return [request = std::move(request)] { generate(request, {}); };
    }

    TemporaryFolder folder;
};

TEST(GeneratingByRules, JoinsTheTextsOfTheParts) {
    const GenerateRequest request{.model = std::string(rules_model),
                                  .inputs = entries_about_alba(),
                                  .language = "en",
                                  .split = {.strategy = SplitStrategy::subject}};
    const System system = to_system(system_name(request), entries_about_alba(), generate(request, {}));
    const std::string capital = system.outputs.at(EntryId{2}).text;
    const std::string country = system.outputs.at(EntryId{3}).text;
    EXPECT_EQ(system.name, "Rule-based, split by subject");
    EXPECT_THAT(capital, testing::HasSubstr("Rome"));
    EXPECT_THAT(system.outputs.at(EntryId{1}).parts, testing::ElementsAre(country, capital));
    EXPECT_EQ(system.outputs.at(EntryId{1}).text, country + " " + capital);
}

TEST_F(Generating, RemembersTheRunsSettingsAfterAMove) {
    fs::rename(train_briefly().path(), folder / "moved");
    for (const fs::path& model : {folder / "moved", folder / "moved/model/"}) {
        const GenerateRequest request{.model = model, .inputs = entries_about_alba()};
        const Generation generation = generate(request, {});
        EXPECT_EQ(generation.outputs.size(), 3);
        EXPECT_EQ(generation.language, "en");
        EXPECT_THAT(generation.origin, testing::HasSubstr("prompt mine, beam 2"));
        EXPECT_EQ(system_name(request), "moved");
    }
}

TEST_F(Generating, SendsEqualPromptsOnce) {
    const ScopedVariable temporary("TMPDIR", folder.path());
    const RunFolder trained = train_briefly();
    std::size_t prompts_sent = 0;
    const auto count_prompts = [&](const Progress&) {
        prompts_sent = read_samples(list_runs(folder.path()).back().inputs()).size();
    };
    const Generation generation = generate({.model = trained.path(),
                                            .inputs = entries_about_alba(),
                                            .prompt = find_prompt("cuni-wue"),
                                            .split = {.strategy = SplitStrategy::single}},
                                           {.on_progress = count_prompts});
    EXPECT_EQ(prompts_sent, 2);
    EXPECT_THAT(generation.outputs[0].parts,
                testing::ElementsAre(generation.outputs[2].text, generation.outputs[1].text));
    EXPECT_EQ(list_runs(folder.path()).size(), 1);
}

TEST_F(Generating, CanBeCancelled) {
    const GenerateRequest request{.model = train_briefly().path(), .inputs = entries_about_alba()};
    const std::stop_source stop;
    const Monitor monitor{.on_progress = [&stop](const Progress&) { stop.request_stop(); }, .stop = stop.get_token()};
    EXPECT_THROW(generate(request, monitor), Cancelled);
}

TEST_F(Generating, RefusesALanguageThatTheModelCannotWrite) {
    const std::string model = train_briefly().path();
    EXPECT_THAT(generating({.model = model, .inputs = sample_corpus(), .language = "ru"}),
                fails_with("cannot write Russian"));
    EXPECT_THAT(generating({.model = model, .inputs = entries_about_alba(), .language = "mt"}),
                fails_with("cannot write Maltese"));
}

TEST_F(Generating, NamesARunWithoutACheckpoint) {
    const RunFolder run = RunFolder::create(folder / "young", TrainingJob());
    const auto generate_from_run = generating({.model = run.path(), .inputs = entries_about_alba()});
    EXPECT_THAT(generate_from_run, fails_with("young ended with no checkpoint"));
    const RunWriter worker(run);
    EXPECT_THAT(generate_from_run, fails_with("young has no checkpoint yet"));
}

TEST_F(Generating, RefusesRequestsThatMakeNoSense) {
    const std::vector<std::string> prompts{"Alba"};
    EXPECT_THAT(generating({.model = "tiny", .inputs = prompts}), fails_with("must be trained first"));
    EXPECT_THAT(generating({.model = "rules", .inputs = prompts}), fails_with("needs triples"));
    EXPECT_THAT(generating({.model = "rules", .inputs = entries_about_alba()}), fails_with("--lang"));
    EXPECT_THAT(generating({.model = "rules", .inputs = Corpus()}), fails_with("no entries"));
    EXPECT_THAT(generating({.model = "any", .inputs = prompts, .split = {.max_triples = 2}}), fails_with("split"));
    EXPECT_THAT(generating({.model = "any", .inputs = prompts, .beams = 0}), fails_with("beams"));
}

} // namespace
} // namespace verbena
