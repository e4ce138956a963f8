#include "command_test.h"
#include "project/project.h"
#include "text/lines.h"

#include <fmt/format.h>

namespace verbena {
namespace {

using testing::HasSubstr;

class ProjectCommands : public CommandTest {
protected:
    ProjectCommands() { run_for_json("project create p sample/dev.xml"); }

    Json shown(const std::string& entry) const { return run_for_json("project show p " + entry).at("entries").at(0); }
    Json entry_count() const { return run_for_json("project info p").at("entries"); }
};

TEST_F(ProjectCommands, MakeFillAndMoveAProject) {
    expect_refusal("project create p", 1, {"new or empty"});
    EXPECT_EQ(run_for_json("project add-files p sample/dev.xml")["changed"], false);
    EXPECT_EQ(run_for_json("project add-files p sample")["entries"].size(), 290);
    EXPECT_EQ(run_for_json("project move p/project.db q")["entries"], 320);
    expect_refusal("project info p", 1, {"not a project"});
    expect_refusal("project", 2, {"create, add-files"});
    expect_refusal("project show q", 2, {"verbena-cli project show --help"});
}

TEST_F(ProjectCommands, AddAndEditAnEntry) {
    write_file(folder / "rows.tsv", "\xEF\xBB\xBF"
                                    "Alba\tmayor\tAna\r\nAna\tage\t40\r\n");
    const Json added = run_for_json("project add p --after 1 --triples rows.tsv --category City --lang Welsh "
                                    "--add-text '[Un, dau]' --add-text Dau --add-link 'Alba | sameAs | Yr Alban'");
    EXPECT_EQ(added["entries"][0]["entry"], 2);
    EXPECT_EQ(shown("2")["size"], 2);
    EXPECT_EQ(shown("2")["texts"][0], Json({{"language", "cy"},
                                            {"text", "[Un, dau]"},
                                            {"lid", "Id1"},
                                            {"stale", false},
                                            {"layer", "original"},
                                            {"rejected", false}}));

    const Outcome edited = run("project edit p 2 --triple 'Alba | mayor | Bo' --set-text 2 Tri --remove-link 1");
    EXPECT_EQ(edited.out, "Edit entry: entry 2\n");
    EXPECT_THAT(edited.err, HasSubstr("stale"));
    EXPECT_THAT(run("project show p 2").out, testing::ContainsRegex(R"(Text 1 \(cy, stale\).*Text 2 \(cy\) +Tri)"));
    EXPECT_TRUE(shown("2")["links"].empty());
    run_for_json("project confirm p all");
    EXPECT_EQ(run_for_json("project info p")["stale_texts"], 0);

    expect_refusal("project edit p 2 --triple 'a | b | c' --triple 'a | b'", 1, {"line 2"});
    expect_refusal("project edit p 2 --category Town --remove-text 3", 1, {"no text 3"});
    expect_refusal("project edit p 32 --category Town", 1, {"no entry 32", "has 31"});
    EXPECT_EQ(shown("2")["category"], "City");
}

TEST_F(ProjectCommands, GiveManyEntriesACategory) {
    run_for_json("project set-category p 2-4 --to Town");
    EXPECT_EQ(run_for_json("stats p")["categories"]["Town"], 3);
}

TEST_F(ProjectCommands, UndoRedoAndRestoreAcrossCommands) {
    expect_refusal("project undo p", 1, {"nothing to undo"});
    const Json third = shown("3");
    const std::string id = third["id"];
    run_for_json("project set-subset p 2-4 --to test");
    run_for_json("project duplicate p 29 30");
    run_for_json("project delete p 3");
    EXPECT_EQ(entry_count(), 31);
    EXPECT_EQ(run_for_json("project undo p")["title"], "Undo: Delete entry");
    EXPECT_EQ(entry_count(), 32);
    run_for_json("project redo p");

    EXPECT_EQ(run_for_json("project history p --limit 1")["history"][0]["entries"][0]["id"], id);
    EXPECT_THAT(run("project history p " + id).out, HasSubstr("Changed the subset from dev to test"));
    run_for_json("project restore p --revision 1 " + id);
    EXPECT_EQ(shown("3"), third);
}

TEST_F(ProjectCommands, KeepOutputsAndPrompts) {
    run_for_json("generate p --model rules --lang en --out rules.txt");
    EXPECT_EQ(run_for_json("project import-outputs p rules.txt rules.txt --lang en")["systems"],
              Json({"rules", "rules (2)"}));
    run_for_json("project remove-outputs p rules");
    run_for_json("project rename-outputs p 'rules (2)' --to mine");
    run_for_json("project delete p 1");
    run_for_json("project export-outputs p mine --out back.txt");
    EXPECT_EQ(read_lines(folder / "back.txt").at(0), read_lines(folder / "rules.txt").at(1));
    expect_refusal("project export-outputs p mine --out back.txt", 1, {"--force"});
    expect_refusal("project remove-outputs p rules", 1, {"mine (en)"});

    write_file(folder / "say.txt", "Say {{#triples}}{{subject}}{{/triples}}");
    run_for_json("project prompt p short --from say.txt");
    EXPECT_EQ(run("project prompt p short").out, "Say {{#triples}}{{subject}}{{/triples}}\n");
    run_for_json("project prompt p short --remove");
    expect_refusal("project prompt p short", 1, {"no prompt named short"});
}

TEST_F(ProjectCommands, StaleTextsAreLeftOutOfTrainingAndScoresWithAWord) {
    run_for_json("generate p --model rules --lang en --out rules.txt");
    run_for_json("project edit p 1 --triple 'Nowhere | is | Nothing'");
    const Outcome pairs = run("prompts p --lang en --targets");
    EXPECT_THAT(pairs.out, testing::Not(HasSubstr("Nowhere")));
    EXPECT_THAT(pairs.err, HasSubstr("stale"));

    const Json scores = run_for_json("score rules.txt --corpus p --lang en");
    EXPECT_EQ(scores["scored_entries"], 29);
    EXPECT_THAT(scores["systems"][0]["remarks"].dump(), HasSubstr("stale"));

    run_for_json("project edit p all --triple 'Nowhere | is | Nothing'");
    expect_refusal("train --model tiny --train p --lang en --out run", 1, {"no texts to train on", "stale"});
    expect_refusal("score rules.txt --corpus p --lang en", 1, {"nothing to score", "stale"});
}

TEST_F(ProjectCommands, BackUpCheckAndRecover) {
    const std::string backup = run_for_json("project backups p --make")["backups"][0]["file"];
    run_for_json("project delete p 1-10");
    EXPECT_EQ(run_for_json("project backups p")["backups"].size(), 2);
    EXPECT_EQ(run_for_json("project restore-backup p " + backup)["entries"].size(), 10);
    EXPECT_EQ(run_for_json("project check p")["revision"], 3);

    fs::resize_file(folder / "p/project.db", 20'000);
    expect_refusal("project check p", 1, {"damaged"});
    EXPECT_THAT(run("project restore-backup p " + backup).err, HasSubstr("the damaged file is kept"));
    EXPECT_EQ(run_for_json("project check p")["entries"], 30);
}

TEST_F(ProjectCommands, WriteWhileAnotherProgramDoes) {
    Project window = Project::open(folder / "p");
    int typed = 0;
    for (int number = 1; number <= 5; ++number) {
        const pid_t command = start(fmt::format("project edit p {} --category Theirs", number));
        for (int letter = 0; letter < 10; ++letter) {
            Entry entry = window.corpus().back();
            entry.category = std::to_string(++typed);
            window.apply({.changes = {PutEntry{.entry = entry}}});
        }
        EXPECT_EQ(finish(command).out, fmt::format("Edit entry: entry {}\n", number));
    }
    window.refresh();
    EXPECT_EQ(std::ranges::count(window.corpus(), "Theirs", &Entry::category), 5);
    EXPECT_EQ(shown("30")["category"], "50");
    EXPECT_EQ(run_for_json("project check p")["revision"], 56);
}

} // namespace
} // namespace verbena
