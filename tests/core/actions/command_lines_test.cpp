#include "actions/modelling/command_lines.h"
#include "actions/recipes/orders.h"

#include <gmock/gmock.h>

namespace verbena {
namespace {

TEST(CommandLines, QuoteWhatTheShellWouldRead) {
    EXPECT_EQ(shell_quoted("google-t5/t5-small"), "google-t5/t5-small");
    EXPECT_EQ(shell_quoted(""), "''");
    EXPECT_EQ(shell_quoted("c'hoar $HOME; *"), R"('c'\''hoar $HOME; *')");
}

TEST(CommandLines, GiveOnlyWhatWasChosenForTraining) {
    const TrainingOrder order{.recipe = "my own",
                              .settings = {parse_setting("train.learning_rate=2e-5"),
                                           parse_setting("lora.enabled=true"), parse_setting("filter.unit=words")},
                              .language = "cy",
                              .out = "/my work/runs/first",
                              .hardware = {.device = Device::cpu}};
    EXPECT_EQ(train_command_line(order, "/my work"),
              "verbena-cli train 'my own' --train '/my work' --lang cy --out '/my work/runs/first' "
              "--learning-rate 2e-05 --lora --set 'filter.unit=words' --device cpu");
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
