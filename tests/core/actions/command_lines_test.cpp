#include "actions/modelling/command_lines.h"

#include <gmock/gmock.h>

namespace verbena {
namespace {

TEST(CommandLines, QuoteWhatTheShellWouldRead) {
    EXPECT_EQ(shell_quoted("google-t5/t5-small"), "google-t5/t5-small");
    EXPECT_EQ(shell_quoted(""), "''");
    EXPECT_EQ(shell_quoted("c'hoar $HOME; *"), R"('c'\''hoar $HOME; *')");
}

TEST(CommandLines, GiveOnlyWhatWasChosenForTraining) {
    const TrainRequest request{.model = "tiny",
                               .data = TrainingCorpus{.language = "cy", .prompt = find_prompt("cuni-wue")},
                               .out = "/my work/runs/first",
                               .length = {.minutes = 2.5},
                               .learning_rate = 2e-5,
                               .hardware = {.device = Device::cpu}};
    EXPECT_EQ(train_command_line(request, "/my work"),
              "verbena-cli train --model tiny --train '/my work' --lang cy --prompt cuni-wue "
              "--out '/my work/runs/first' --max-minutes 2.5 --learning-rate 2e-05 --device cpu");
}

TEST(CommandLines, GiveOnlyWhatWasChosenForGeneration) {
    const GenerateRequest request{
        .model = "/work/runs/first", .split = {.strategy = SplitStrategy::subject, .max_triples = 2}, .beams = 1};
    EXPECT_EQ(generate_command_line(request, "/work", Subset::test, "texts.txt"),
              "verbena-cli generate /work --subset test --model /work/runs/first --out texts.txt --split subject "
              "--max-triples 2 --beams 1");
}

} // namespace
} // namespace verbena
