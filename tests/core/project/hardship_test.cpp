// Real processes that are killed, run out of room, or may not write.

#include "project/backups.h"
#include "project_fixture.h"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <random>
#include <thread>

namespace verbena {
namespace {

/// Runs `work` in a process of its own, which says what it has to say through a pipe.
class Child {
public:
    explicit Child(const std::function<void(const Child&)>& work) {
        process_ = ::pipe(pipe_.data()) == 0 ? ::fork() : -1;
        if (process_ < 0) {
            throw std::system_error(errno, std::generic_category());
        }
        if (process_ == 0) {
            try {
                work(*this);
            } catch (const std::exception& failure) {
                say(failure.what());
            }
            ::_exit(0);
        }
        ::close(pipe_[1]);
    }

    void say(std::string_view words) const { std::ignore = ::write(pipe_[1], words.data(), words.size()); }

    /// Nothing at the end.
    std::string next_letter() const {
        char letter = 0;
        return ::read(pipe_[0], &letter, 1) == 1 ? std::string{letter} : std::string();
    }

    void kill() const { ::kill(process_, SIGKILL); }

    /// The rest of what it said.
    std::string finish() const {
        std::string words;
        for (std::string letter = next_letter(); !letter.empty(); letter = next_letter()) {
            words += letter;
        }
        ::close(pipe_[0]);
        ::waitpid(process_, nullptr, 0);
        return words;
    }

private:
    std::array<int, 2> pipe_{};
    pid_t process_ = 0;
};

/// No project is open here while a child runs, since SQLite's connections must not cross a fork.
class Hardship : public testing::Test {
protected:
    Hardship() { Project::create(folder, corpus_after(0)); }

    /// Each step rewrites two entries, one of them several pages long, and swaps a third for another.
    static Corpus corpus_after(std::size_t step) {
        const std::string number = std::to_string(step);
        return {reworded("a", number), reworded("b", std::string(40'000, static_cast<char>('a' + step % 26))),
                entry_of(number)};
    }

    static std::size_t steps_in(const Project& project) {
        return std::stoul(project.corpus().at(0).texts.at(0).content);
    }

    static void take_step(Project& project) {
        ChangeSet change_set = edit({RemoveEntry{project.corpus().back().id}});
        for (Entry& entry : corpus_after(steps_in(project) + 1)) {
            change_set.changes.emplace_back(PutEntry{.entry = std::move(entry)});
        }
        project.apply(std::move(change_set));
    }

    /// Says a dot for each step that the project has acknowledged.
    void edit_for_ever(const Child& child) const {
        Project project = Project::open(folder);
        child.say("!");
        while (true) {
            take_step(project);
            child.say(".");
        }
    }

    std::size_t steps_in_whole_project() const {
        const Project project = Project::open(folder);
        EXPECT_TRUE(project.corpus() == corpus_after(steps_in(project)));
        check_project_file(folder / project_file_name);
        for (const Backup& backup : backups_of(folder)) {
            check_project_file(backup.file);
        }
        return steps_in(project);
    }

    TemporaryFolder scratch;
    fs::path folder = scratch / "project";
};

TEST_F(Hardship, KilledAt200MomentsLosesNoAcknowledgedEdit) {
    std::mt19937 random(4);
    std::size_t stored = 0;
    int killed_while_writing = 0;
    for (int round = 0; round < 200; ++round) {
        if (round % 10 == 0) {
            // A small project is checked quickly, and has its first backup ahead of it.
            fs::remove_all(folder);
            Project::create(folder, corpus_after(stored));
        }
        const Child child([this](const Child& self) { edit_for_ever(self); });
        ASSERT_EQ(child.next_letter(), "!");
        // The moment is measured by a step of the child's, so that it falls anywhere in one on a disk of any speed.
        const auto start = std::chrono::steady_clock::now();
        std::string said = child.next_letter();
        std::this_thread::sleep_for((std::chrono::steady_clock::now() - start) * (random() % 2000) / 1000);
        child.kill();
        said += child.finish();
        ASSERT_EQ(said, std::string(said.size(), '.'));
        killed_while_writing += fs::exists(folder / "project.db-journal") ? 1 : 0;

        const std::size_t acknowledged = stored + said.size();
        stored = steps_in_whole_project();
        ASSERT_THAT(stored, testing::AnyOf(acknowledged, acknowledged + 1)) << "round " << round;
    }
    RecordProperty("killed_while_writing", killed_while_writing);
    EXPECT_GT(killed_while_writing, 0);
}

TEST_F(Hardship, RunningOutOfRoomLosesOnlyTheEditThatIsRefused) {
    const auto edit_within_limit = [this](const Child& self) {
        std::signal(SIGXFSZ, SIG_IGN);
        const rlimit limit{.rlim_cur = 1'000'000, .rlim_max = 1'000'000};
        ::setrlimit(RLIMIT_FSIZE, &limit);
        edit_for_ever(self);
    };
    const std::string said = Child(edit_within_limit).finish();
    EXPECT_THAT(said, testing::MatchesRegex("!\\.+The disk refused to write the project .* nothing was saved.*"));
    const std::size_t acknowledged = said.find_first_not_of("!.") - 1;
    EXPECT_EQ(steps_in_whole_project(), acknowledged);

    Project project = Project::open(folder);
    take_step(project);
    EXPECT_EQ(steps_in(project), acknowledged + 1);
}

TEST_F(Hardship, AReadOnlyFolderOpensAndRefusesEdits) {
    const auto edit_without_rights = [this](const Child& self) {
        // Permissions do not bind root.
        constexpr uid_t nobody = 65534;
        if (::geteuid() != 0 || ::setuid(nobody) == 0) {
            edit_for_ever(self);
        }
    };
    fs::permissions(scratch.path(), fs::perms{0755});
    fs::permissions(folder, fs::perms{0555});
    for (const fs::perms of_file : {fs::perms{0666}, fs::perms{0444}}) {
        fs::permissions(folder / project_file_name, of_file);
        EXPECT_THAT(Child(edit_without_rights).finish(), testing::MatchesRegex("!The project .* is read-only.*"));
    }
    fs::permissions(folder, fs::perms{0755});
    EXPECT_EQ(steps_in_whole_project(), 0);
}

} // namespace
} // namespace verbena
