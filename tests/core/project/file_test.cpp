#include "base/platform.h"
#include "project/migration.h"
#include "project_fixture.h"
#include "sql.h"

namespace verbena {
namespace {

TEST_F(SmallProject, RecordsWhoChangedWhatAndWhen) {
    project.apply(edit({PutWriting{.kind = ItemKind::prompt, .name = "mine", .text = "old"}}));
    project.apply(edit({PutWriting{.kind = ItemKind::prompt, .name = "mine", .text = "new"}}));
    project.undo();
    EXPECT_EQ(ask(file, "SELECT group_concat(kind) FROM change_sets"), "create,edit,edit,undo");
    EXPECT_EQ(ask(file, "SELECT old_record || '>' || new_record FROM changes WHERE revision = 4"), "new>old");
    EXPECT_EQ(ask(file, "SELECT author FROM change_sets WHERE revision = 2"), user_name());
    EXPECT_THAT(ask(file, "SELECT time FROM change_sets"), testing::MatchesRegex("[0-9-]{10}T[0-9:.]{12}Z"));
    EXPECT_EQ(ask(file, "PRAGMA journal_mode"), "delete");
}

TEST_F(SmallProject, ReadsRecordsAsTheFormatDocumentsThem) {
    tell(file,
         "DELETE FROM items; INSERT INTO items VALUES ('entry', '0000000000000007', "
         "X'0800100118072201652A01633201733A017440034A090A015312015"
         "01A014F52005A0D0A0263791201781A016C22016D62032201646A030A014C72050A016C1005F80101'), ('system', 'cy/n', "
         "X'080012016E1A02637922016F2A0A08071201741A01702001')");
    project = Project::open(folder);
    const Entry entry{.id = EntryId{7},
                      .eid = "e",
                      .category = "c",
                      .shape = "s",
                      .shape_type = "t",
                      .subset = Subset::test,
                      .triples = {{.subject = "S", .predicate = "P", .object = "O"}},
                      .original_triple_sets = {{}},
                      .texts = {{.language = "cy", .content = "x", .lid = "l", .comment = "m"}},
                      .dbpedia_links = {{.direction = "d"}},
                      .links = {{.triple = {.subject = "L"}}},
                      .file_order = {{"l", 5}}};
    const System system{.name = "n",
                        .language = "cy",
                        .origin = "o",
                        .outputs = {{EntryId{7}, {.text = "t", .parts = {"p"}, .revision = 1}}}};
    EXPECT_EQ(project.corpus(), Corpus{entry});
    EXPECT_EQ(*project.systems().at(0), system);
}

TEST_F(SmallProject, StoresAllOfAChangeSetOrNone) {
    tell(file, "CREATE TRIGGER failure BEFORE INSERT ON items WHEN new.kind = 'prompt' "
               "BEGIN SELECT raise(FAIL, 'the disk broke'); END");
    EXPECT_THAT(
        [&] {
            project.apply(edit(
                {PutEntry{.entry = entry_of("d")}, PutWriting{.kind = ItemKind::prompt, .name = "x", .text = "y"}}));
        },
        fails_with("the disk broke"));
    EXPECT_EQ(subjects_in(project), "abc");
    EXPECT_FALSE(project.undo_title());
    EXPECT_EQ(subjects_in(Project::open(folder)), "abc");
}

TEST_F(SmallProject, OpensAReadOnlyFileAndRefusesEdits) {
    // SQLite will not write a file with this byte of its header raised. Unlike permissions, that also binds root.
    std::string bytes = read_file(file);
    bytes[18] = 3;
    write_file(file, bytes);
    project = Project::open(folder);
    EXPECT_THAT([&] { project.apply(edit({PutEntry{.entry = entry_of("d")}})); },
                fails_with("dŵr a thir is read-only"));
    EXPECT_EQ(subjects_in(project), "abc");
}

TEST_F(SmallProject, OpensAReadOnlyFileOfAnOlderFormat) {
    tell(file, "PRAGMA user_version = 3");
    std::string bytes = read_file(file);
    bytes[18] = 3;
    write_file(file, bytes);
    EXPECT_EQ(subjects_in(Project::open(folder)), "abc");
    EXPECT_EQ(read_file(file), bytes);
}

TEST_F(SmallProject, RefusesANewerFormat) {
    tell(file, "PRAGMA user_version = " + std::to_string(format_version + 1));
    EXPECT_THAT([&] { Project::open(folder); }, fails_with("newer version"));
    EXPECT_THAT([&] { project.apply(edit({PutEntry{.entry = entry_of("d")}})); }, fails_with("newer version"));
}

TEST_F(SmallProject, RefusesADamagedFileAndLeavesItAlone) {
    const std::string whole = read_file(file);
    tell(file, "UPDATE items SET record = substr(record, 1, 25)");
    for (const std::string& bytes :
         {read_file(file), whole.substr(0, whole.size() / 2), std::string(200, 'x'), std::string()}) {
        write_file(file, bytes);
        EXPECT_THAT([&] { Project::open(folder); }, fails_with("dŵr a thir", "damaged"));
        EXPECT_TRUE(read_file(file) == bytes);
    }
}

TEST_F(SmallProject, SaysSoWhenItWasMovedWhileOpen) {
    fs::rename(folder, scratch / "elsewhere");
    EXPECT_THAT([&] { project.apply(edit({PutEntry{.entry = entry_of("d")}})); }, fails_with("moved or removed"));
    EXPECT_THAT([&] { Project::open(folder); }, fails_with("is not a project"));
}

TEST_F(SmallProject, IsNeverMadeOverSomethingElse) {
    EXPECT_THAT([&] { Project::create(folder, {}); }, fails_with("new or empty folder"));
    EXPECT_THAT([&] { Project::create(file, {}); }, fails_with("new or empty folder"));
    EXPECT_EQ(subjects_in(Project::open(folder)), "abc");
}

TEST(NewProject, LeavesNothingBehindWhenStopped) {
    const TemporaryFolder scratch;
    const std::stop_source stop;
    stop.request_stop();
    EXPECT_THROW(Project::create(scratch / "a/b/", {entry_of("a")}, {}, {.stop = stop.get_token()}), Cancelled);
    EXPECT_THROW(Project::create(scratch.path(), {entry_of("a")}, {}, {.stop = stop.get_token()}), Cancelled);
    EXPECT_TRUE(fs::is_empty(scratch.path()));
}

TEST(NewProject, KeepsEntriesThatCameWithOneId) {
    const TemporaryFolder scratch;
    EXPECT_EQ(subjects_in(Project::create(scratch.path(), {entry_of("a"), entry_of("a")})), "aa");
}

} // namespace
} // namespace verbena
