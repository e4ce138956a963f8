#include "actions/translating/translating_commands.h"
#include "command_test.h"
#include "text/lines.h"

#include <fmt/format.h>

namespace verbena {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class TrainingDataCommands : public CommandTest {
protected:
    TrainingDataCommands() {
        write_file(folder / "silver.tsv", "eid\ttriples\ten\tcy\n"
                                          "1\tAlba | mayor | Ana\tAna leads Alba. She is its mayor.\tAna.\n"
                                          "1\tAlba | mayor | Ana\tAna is the mayor of Alba.\tAna yw maer Alba.\n"
                                          "2\tVela | mayor | Bea\tBea leads Vela.\tBea sy'n arwain Vela.\n");
        write_file(folder / "gold.tsv", "eid\ttriples\ten\tcy\n"
                                        "1\tAlba | mayor | Ana\tAna is the mayor of Alba.\tMaer Alba yw Ana.\n");
    }

    std::vector<std::string> targets(const std::string& arguments) const {
        std::vector<std::string> texts;
        for (const std::string& line : split_lines(run("prompts --targets --lang cy " + arguments).out)) {
            texts.push_back(Json::parse(line).at("target"));
        }
        return texts;
    }

    std::string nllb = fmt::format(" --model '{}' --max-new-tokens 5", test_data("models/nllb").string());
};

TEST_F(TrainingDataCommands, FilterWritesWhatItKeepsAndCountsTheRest) {
    const Json counts = run_for_json("filter silver.tsv --lang cy --out kept.xml --list --json");
    EXPECT_EQ(counts["kept"], 2);
    EXPECT_EQ(counts["reasons"]["short_for_entry"], 1);
    EXPECT_EQ(counts["guessed_sources"], 0);
    EXPECT_EQ(counts["dropped_texts"][0]["source"], "Ana leads Alba. She is its mayor.");
    EXPECT_EQ(run_for_json("stats kept.xml --json")["texts"], Json({{"en", 3}, {"cy", 2}}));
    expect_refusal("filter silver.tsv --lang cy --out kept.xml", 1, {"kept.xml", "--force"});
    expect_refusal("filter silver.tsv --lang cy", 2, {"--out"});
    expect_refusal("filter silver.tsv --lang ga --dry-run", 1, {"no texts in Irish"});
    expect_refusal("filter silver.tsv --lang cy --dry-run --threshold 50", 2, {"from 0 to 1"});
}

TEST_F(TrainingDataCommands, FilterKeepsTheLinesOfAnOutputInPlace) {
    write_file(folder / "en.txt", "Ana is the mayor.\r\nBea leads Vela.\r\n \r\n");
    write_file(folder / "cy.txt", "Ana.\nBea sy'n arwain Vela.");
    EXPECT_EQ(run_for_json("filter cy.txt --source en.txt --lang cy --min-words 2 --out kept.txt --json")["dropped"],
              1);
    EXPECT_EQ(read_file(folder / "kept.txt"), "\nBea sy'n arwain Vela.\n");
    expect_refusal("filter cy.txt --lang cy --out other.txt", 2, {"--source"});
    write_file(folder / "short.txt", "Ana.\n");
    expect_refusal("filter short.txt --source en.txt --lang cy --dry-run", 1,
                   {"short.txt has 1 line,", "en.txt has 2"});
}

TEST_F(TrainingDataCommands, ALayerIsImportedFilteredChosenAndUndone) {
    ASSERT_EQ(run("import gold.tsv --into p").status, 0);
    ASSERT_EQ(run("import silver.tsv --into p --as-layer silver").status, 0);
    EXPECT_THAT(targets("p"), ElementsAre("Maer Alba yw Ana."));
    EXPECT_EQ(run_for_json("stats p --json")["layers"]["cy"]["silver"], 3);

    EXPECT_EQ(run_for_json("filter p --lang cy --layer silver --json")["dropped"], 1);
    EXPECT_THAT(targets("p --layer silver"), ElementsAre("Ana yw maer Alba.", "Bea sy'n arwain Vela."));
    EXPECT_EQ(targets("p --layer silver,original --keep-rejected").size(), 4);
    const Json trained =
        run_for_json("train --model tiny --train p --layer silver --lang cy --out run --epochs 1 --json");
    EXPECT_EQ(trained["samples"], 2);
    ASSERT_EQ(run("convert p --layer silver --out plain.xml").status, 0);
    EXPECT_EQ(targets("plain.xml"), targets("p --layer silver"));
    EXPECT_THAT(read_file(folder / "plain.xml"), testing::Not(HasSubstr("layer")));
    expect_refusal("convert p --layer gold --out other.xml", 1, {"“gold”"});

    ASSERT_EQ(run("project undo p").status, 0);
    EXPECT_EQ(targets("p --layer silver").size(), 3);
}

TEST_F(TrainingDataCommands, TheCommandsThatTheWindowShowsRun) {
    ASSERT_EQ(run("import silver.tsv --into 'my work'").status, 0);
    const auto run_shown = [this](const std::string& line) {
        return run_for_json(line.substr(line.find(' ')) + " --json");
    };
    const Translator translator{.model = test_data("models/nllb"), .language = "ga"};
    EXPECT_EQ(run_shown(translate_command_line(translator, "my work", Subset::unassigned, "Ana's"))["layer"], "Ana's");
    const FilterRequest request{.language = "ga", .layers = {.layers = {"Ana's"}}, .settings = {.min_words = 1000}};
    EXPECT_EQ(run_shown(filter_command_line(request, "my work"))["reasons"]["too_few_words"], 3);
}

TEST_F(TrainingDataCommands, TranslateWritesACorpusThatTrainsButDoesNotScore) {
    const Json counts = run_for_json("translate silver.tsv --lang ga --out ga.xml --json" + nllb);
    EXPECT_EQ(counts["texts"], 3);
    EXPECT_EQ(counts["sentences"], 4);
    EXPECT_EQ(counts["layer"], "nllb");
    EXPECT_EQ(split_lines(run("prompts ga.xml --targets --lang ga").out).size(), 3);
    EXPECT_EQ(run_for_json("filter ga.xml --lang ga --dry-run --json")["guessed_sources"], 0);
    write_file(folder / "out.txt", "a\nb\n");
    expect_refusal("score out.txt --corpus ga.xml --lang ga", 1, {"no references in Irish", "nllb"});
    expect_refusal("translate silver.tsv --lang br --out br.xml" + nllb, 1, {"lacks Breton"});
    expect_refusal("translate silver.tsv --lang ga --out ga.xml" + nllb, 1, {"--force"});
}

TEST_F(TrainingDataCommands, TranslateTakesAnOutputAsAFileOrFromAProject) {
    write_file(folder / "mine.txt", "Ana leads Alba. She is its mayor.\nBea leads Vela.\n");
    EXPECT_EQ(run_for_json("translate mine.txt --lang cy --out cy.txt --json" + nllb)["distinct_sentences"], 3);
    EXPECT_EQ(read_lines(folder / "cy.txt").size(), 2);

    ASSERT_EQ(run("import silver.tsv --into p").status, 0);
    ASSERT_EQ(run("project import-outputs p mine.txt --lang en").status, 0);
    EXPECT_EQ(run_for_json("translate p --system mine --lang cy --json" + nllb)["system"], "mine, translated by nllb");
    ASSERT_EQ(run("project export-outputs p 'mine, translated by nllb' --out again.txt").status, 0);
    EXPECT_EQ(read_file(folder / "again.txt"), read_file(folder / "cy.txt"));
}

} // namespace
} // namespace verbena
