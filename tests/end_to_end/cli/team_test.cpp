#include "command_test.h"

#include <fmt/format.h>

namespace verbena {
namespace {

using testing::HasSubstr;

using TeamCommands = CommandTest;

TEST_F(TeamCommands, TakeWorkFromTheDealToTheDecision) {
    run_for_json("project create lead sample/dev.xml");
    const Json dealt = run_for_json("team deal lead --lang cy --to Siân --to Rhys --entries 1 --out out --overlap 100");
    ASSERT_EQ(dealt["batches"].size(), 2);
    for (const Json& batch : dealt["batches"]) {
        const std::string name = batch["holder"];
        run_for_json(fmt::format("team open {} {}", name, batch["file"].get<std::string>()));
        run_for_json(fmt::format("project edit {0} 1 --triple 'Alba | mayor | {0}'", name));
        EXPECT_EQ(run_for_json("team status " + name)["unsent"], 1);
        run_for_json(fmt::format("team send {} --out back/", name));
    }
    EXPECT_EQ(run_for_json("team merge lead back/* --dry-run")["batches"][1]["conflicts"], 1);
    EXPECT_THAT(run("team conflicts lead").out, HasSubstr("no conflicts"));

    EXPECT_THAT(run("team merge lead back/*1-Siân-returned*").out,
                HasSubstr("Batch 1 from Siân: changes taken in: 1."));
    EXPECT_EQ(run_for_json("team edits lead --by siân")["edits"][0]["after"]["words"], "Alba | mayor | Siân");
    EXPECT_EQ(run_for_json("team accept lead all")["decided"], 1);
    run_for_json("team merge lead back/*");
    const Json conflict = run_for_json("team conflicts lead")["conflicts"][0];
    EXPECT_EQ(conflict["sides"][1]["author"], "Rhys");

    expect_refusal("team resolve lead all", 2, {"--take"});
    expect_refusal("team resolve lead all --take Nia", 1, {"Nia"});
    expect_refusal("team resolve lead 12 --side 1", 1, {"no conflict 12"});
    run_for_json(fmt::format("team resolve lead {} --take Rhys", conflict["id"].get<std::string>()));
    EXPECT_THAT(run("project show lead 1").out, HasSubstr("Alba | mayor | Rhys"));
    EXPECT_EQ(run_for_json("team status lead")["conflicts"], 0);

    run_for_json("team send lead --batch 1 --out update.verbena-batch");
    expect_refusal("team send lead --batch 1 --out update.verbena-batch", 1, {"--force"});
    run_for_json("team merge Siân update.verbena-batch");
    EXPECT_THAT(run("project show Siân 1").out, HasSubstr("Alba | mayor | Rhys"));
    expect_refusal("team merge lead sample/dev.xml", 1, {"dev.xml", "not XLIFF"});
    expect_refusal("team deal lead --lang cy --out out", 2, {"--to", "--count"});
    EXPECT_EQ(run_for_json("project check lead")["whole"], true);
}

} // namespace
} // namespace verbena
