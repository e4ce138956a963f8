#include "corpus/source_file.h"
#include "project/backups.h"
#include "project/log.h"
#include "project/migration.h"
#include "project/project.h"
#include "sql.h"
#include "support/support.h"

namespace verbena {
namespace {

/// A project that the last Verbena of format 1 wrote: a file was imported, then outputs, an edit and a prompt.
class FirstFormat : public testing::Test {
protected:
    FirstFormat() { fs::copy(test_data("projects/format-1") / project_file_name, file); }

    TemporaryFolder folder;
    fs::path file = folder / project_file_name;
};

TEST_F(FirstFormat, OpensWhole) {
    ASSERT_EQ(ask(file, "PRAGMA user_version"), "1");
    Project project = Project::open(folder.path());
    EXPECT_EQ(ask(file, "PRAGMA user_version"), std::to_string(format_version));
    EXPECT_EQ(backups_of(folder.path()).size(), 1);

    ASSERT_EQ(project.corpus().size(), 2);
    const Entry first = project.corpus().front();
    EXPECT_THAT(first.texts, testing::ElementsAre(
                                 Text{.language = "en", .content = "Alba is in Vela.", .lid = "Id1", .comment = "good"},
                                 Text{.language = "cy", .content = "Mae Alba yn Vela.", .lid = "Id1"}));
    EXPECT_THAT(text_of(*first.provenance.origins.at(0).file), testing::HasSubstr("note=\"kept\""));
    EXPECT_EQ(project.systems().at(0)->outputs.at(first.id).text, "Alba lies in Vela.");
    EXPECT_TRUE(project.prompts().contains("short"));
    EXPECT_EQ(project.log(10).size(), 4);

    EXPECT_TRUE(project.corpus().back().texts.at(0).is_stale);
    project.undo();
    project.undo();
    EXPECT_EQ(project.corpus().back().triples.at(0).object, "Ana");
    EXPECT_FALSE(project.corpus().back().texts.at(0).is_stale);
}

TEST_F(FirstFormat, ThenKeepsLayers) {
    Project project = Project::open(folder.path());
    Entry entry = project.corpus().front();
    entry.texts.push_back({.language = "cy",
                           .content = "Un",
                           .lid = "Id3",
                           .layer = "nllb",
                           .source = "Id1",
                           .corrects = "Id2",
                           .rejection = Rejection::filter});
    project.apply({.changes = {PutEntry{.entry = entry}}});
    EXPECT_EQ(Project::open(folder.path()).corpus().front(), entry);
}

} // namespace
} // namespace verbena
