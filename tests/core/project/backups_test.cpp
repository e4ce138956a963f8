#include "project/backups.h"
#include "project/migration.h"
#include "project_fixture.h"
#include "sql.h"

#include <fmt/format.h>

#include <thread>

namespace verbena {
namespace {

class Backups : public SmallProject {
protected:
    void add(const std::string& subject) {
        project.apply(edit({PutEntry{.entry = entry_of(subject)}}));
        project.wait_for_backup();
    }
};

TEST_F(Backups, AreMadeOnTheDaysFirstWriteOnly) {
    project = Project::open(folder);
    project.wait_for_backup();
    EXPECT_TRUE(backups_of(folder).empty());
    add("d");
    project = Project::open(folder);
    add("e");
    EXPECT_FALSE(project.take_backup_failure());
    ASSERT_EQ(backups_of(folder).size(), 1);
    const Backup backup = backups_of(folder).front();
    EXPECT_LT(std::chrono::abs(std::chrono::system_clock::now() - backup.time), std::chrono::minutes(20));
    EXPECT_EQ(ask(backup.file, "SELECT count(*) FROM items"), "4");
}

TEST_F(Backups, OnlyTheOldestDailyOnesAndAbandonedDraftsAreRemoved) {
    const fs::path backups = folder / "backups";
    for (int day = 10; day < 25; ++day) {
        write_file(backups / fmt::format("2020-01-{}T120000Z-daily.db", day), "old");
    }
    for (const char* name :
         {"2019-01-01T120000Z-manual.db", "notes.db", "verbena-dead/project.db", "verbena-live/project.db"}) {
        write_file(backups / name, "old");
    }
    fs::last_write_time(backups / "verbena-dead", fs::file_time_type::clock::now() - std::chrono::days(2));
    add("d");
    EXPECT_EQ(backups_of(folder).size(), daily_backups_kept + 1);
    for (const char* name :
         {"2020-01-16T120000Z-daily.db", "2019-01-01T120000Z-manual.db", "notes.db", "verbena-live"}) {
        EXPECT_TRUE(fs::exists(backups / name)) << name;
    }
    EXPECT_FALSE(fs::exists(backups / "verbena-dead"));
}

TEST_F(Backups, AFailureIsToldOnceAndCostsNoEdit) {
    write_file(folder / "backups", "a file in the folder's way");
    add("d");
    EXPECT_THAT(project.take_backup_failure().value_or(Message()).text(), testing::HasSubstr("backup failed"));
    EXPECT_FALSE(project.take_backup_failure());
    EXPECT_EQ(subjects_in(Project::open(folder)), "abcd");
}

TEST_F(Backups, AreWholeWhileAnotherWriterIsBusy) {
    project.apply(
        edit({PutWriting{.kind = ItemKind::prompt, .name = "many steps long", .text = std::string(5'000'000, 'x')}}));
    const std::jthread writer([this](const std::stop_token& stop) {
        for (int number = 0; !stop.stop_requested(); ++number) {
            project.apply(edit({PutEntry{.entry = reworded("a", std::to_string(number))}}));
            std::this_thread::sleep_for(std::chrono::milliseconds(2));
        }
    });
    EXPECT_NO_THROW(check_project_file(make_backup(folder, BackupKind::manual).file));
}

TEST_F(Backups, AreRestoredAsOneEditThatOtherProgramsSee) {
    const Backup backup = make_backup(folder, BackupKind::manual);
    Project other = Project::open(folder);
    other.apply(
        edit({RemoveEntry{entry_of("a").id}, PutEntry{.entry = reworded("b", "new")}, PutEntry{.entry = entry_of("d")},
              PutWriting{.kind = ItemKind::prompt, .name = "mine", .text = "x"}}));
    project.restore_backup(backup.file);
    other.refresh();
    EXPECT_EQ(other.corpus(), (Corpus{entry_of("a"), entry_of("b"), entry_of("c")}));
    EXPECT_TRUE(other.prompts().empty());
    other.undo();
    EXPECT_EQ(subjects_in(other), "bcd");
}

TEST_F(Backups, ADamagedOneIsNeverRestored) {
    const Backup backup = make_backup(folder, BackupKind::manual);
    tell(backup.file, "UPDATE items SET record = substr(record, 1, 25)");
    EXPECT_THAT([&] { project.restore_backup(backup.file); }, fails_with(backup.file.filename().string(), "damaged"));
    EXPECT_EQ(subjects_in(Project::open(folder)), "abc");
}

TEST_F(Backups, ReplaceOnlyADamagedProjectWhichIsKept) {
    add("d");
    const fs::path backup = backups_of(folder).at(0).file;
    EXPECT_THAT([&] { recover_project(folder, backup); }, fails_with("is whole"));

    write_file(file, "not a database, but all that is left");
    EXPECT_THROW(Project::open(folder), DamagedProject);
    EXPECT_THROW(make_backup(folder, BackupKind::manual), DamagedProject);
    EXPECT_EQ(read_file(recover_project(folder, backup).value()), "not a database, but all that is left");
    EXPECT_EQ(subjects_in(Project::open(folder)), "abcd");

    fs::remove(file);
    EXPECT_TRUE(needs_recovery(folder));
    EXPECT_FALSE(recover_project(folder, backup));
    EXPECT_EQ(Project::open(folder).undo_title(), Message(phrase("Edit")));
}

TEST_F(Backups, TheCheckFindsDamageThatOpeningDoesNot) {
    project.apply(edit({PutEntry{.entry = reworded("a", "new")}}));
    add("d");
    const std::string whole = read_file(file);
    for (const char* sql : {"UPDATE changes SET old_record = X'FF' WHERE revision = 2",
                            "DELETE FROM change_sets WHERE revision = 2", "DELETE FROM items"}) {
        write_file(file, whole);
        EXPECT_FALSE(needs_recovery(folder));
        tell(file, sql);
        EXPECT_TRUE(needs_recovery(folder)) << sql;
    }
}

TEST_F(Backups, PrecedeAMigrationWhichIsTakenWholeOrNotAtAll) {
    migrate(folder, migrations);
    EXPECT_TRUE(backups_of(folder).empty());
    tell(file, "PRAGMA user_version = 1");
    EXPECT_ANY_THROW(migrate(folder, std::array{"DELETE FROM items", "no such statement"}));
    EXPECT_EQ(ask(file, "SELECT count(*) || ' ' || user_version FROM items, pragma_user_version"), "3 1");

    migrate(folder, std::array{"DELETE FROM items", "CREATE TABLE later (thing)"});
    EXPECT_EQ(ask(file, "PRAGMA user_version"), "3");
    const Backup backup = backups_of(folder).at(0);
    EXPECT_EQ(backup.kind, BackupKind::upgrade);
    EXPECT_EQ(ask(backup.file, "SELECT count(*) || ' ' || user_version FROM items, pragma_user_version"), "3 1");
}

} // namespace
} // namespace verbena
