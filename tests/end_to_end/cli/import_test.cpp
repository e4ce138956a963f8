#include "command_test.h"

namespace verbena {
namespace {

using ImportCommand = CommandTest;

TEST_F(ImportCommand, ReadsATableByTheColumnsThatItIsGiven) {
    write_file(folder / "facts.tsv", "Alba\tcapital\tVela\tVela yw prifddinas Alba.\n");
    const Json plan = run_for_json("import facts.tsv --into p --columns subject,predicate,object,text:ga");
    EXPECT_EQ(plan["files"][0]["languages"], Json{"ga"});
    EXPECT_EQ(run_for_json("stats p")["texts"], (Json{{"ga", 1}}));
}

} // namespace
} // namespace verbena
