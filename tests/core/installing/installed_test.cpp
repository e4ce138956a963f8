// The programs as users get them: installed without a runtime, or on a classroom pack.
#include "base/platform.h"
#include "jobs/child_process.h"
#include "runtime/runtime.h"
#include "support/support.h"
#include "text/lines.h"

namespace verbena {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class Installed : public testing::Test {
protected:
    ProgramResult run(std::vector<std::string> words) const {
        return run_to_end({.words = std::move(words),
                           .variables = {{"XDG_CACHE_HOME", home / "cache"},
                                         {"XDG_DATA_HOME", home / "data"},
                                         {"VERBENA_LIBTORCH", ""},
                                         {"OMP_NUM_THREADS", "1"}},
                           .folder = home.path()});
    }

    std::string output_of(std::vector<std::string> words) const {
        const ProgramResult result = run(std::move(words));
        EXPECT_TRUE(result.exit.is_success()) << result.complaint;
        return result.output;
    }

    /// Without their descriptions.
    std::vector<std::string> completed(std::vector<std::string> words) const {
        words.insert(words.begin(), {cli, "package", "complete", "--"});
        std::vector<std::string> lines = split_lines(output_of(words));
        for (std::string& line : lines) {
            line.resize(line.find(':'));
        }
        return lines;
    }

    TemporaryFolder home;
    std::string cli = program_folder() / "verbena-cli";
};

TEST_F(Installed, AModelAsksForTheRuntimeAndThenFindsItInTheCache) {
    for (const char* program : {"verbena-cli", "verbena-worker"}) {
        fs::copy_file(program_folder() / program, home / program);
    }
    const ProgramResult refusal = run({home / "verbena-cli", "demo", "--out", "project"});
    EXPECT_EQ(refusal.exit.code, 1);
    EXPECT_THAT(refusal.complaint, HasSubstr("verbena-cli runtime fetch"));
    EXPECT_FALSE(fs::exists(home / "project"));

    const fs::path fetched = home / "cache/verbena" / fetched_runtime_folder(RuntimeKind::cpu).filename();
    make_folder(fetched.parent_path());
    fs::create_directory_symlink(require_runtime(), fetched);
    EXPECT_THAT(output_of({home / "verbena-cli", "runtime", "worker", "--devices"}), HasSubstr("free_memory"));
}

TEST_F(Installed, AWrongLibTorchIsNamed) {
    const ScopedVariable named("VERBENA_LIBTORCH", home.path());
    EXPECT_THAT(require_runtime, fails_with("VERBENA_LIBTORCH", home.path().native()));
}

TEST_F(Installed, ARelativeXdgFolderIsIgnored) {
    const ScopedVariable own_home("HOME", home.path());
    const ScopedVariable data("XDG_DATA_HOME", "relative");
    EXPECT_EQ(data_folder(), home / ".local/share/verbena");
}

TEST_F(Installed, CompletesCommandsFlagsAndChoices) {
    EXPECT_THAT(completed({""}), AllOf(Contains("train"), Not(Contains("package"))));
    EXPECT_THAT(completed({"runtime", "f"}), ElementsAre("fetch"));
    EXPECT_THAT(completed({"runtime", "fetch", "--f"}), ElementsAre("--for", "--from"));
    EXPECT_THAT(completed({"runtime", "fetch", "--for", ""}), ElementsAre("cpu", "gpu"));
    EXPECT_THAT(completed({"generate", "--out", ""}), ElementsAre());
}

TEST_F(Installed, EveryFlagOfEveryCommandIsInItsManPage) {
    output_of({cli, "package", "man", "man"});
    for (const std::string& command : completed({""})) {
        std::string page = read_file(home / "man" / ("verbena-cli-" + command + ".1"));
        std::erase(page, '\\');
        for (const std::string& flag : completed({command, "--"})) {
            EXPECT_TRUE(flag == "--help" || page.find(flag) != std::string::npos) << command << ' ' << flag;
        }
    }
}

TEST_F(Installed, AClassroomPackRunsWithoutLinksOrRightsToExecute) {
    if (!fs::exists(program_folder() / "verbena")) {
        GTEST_SKIP() << "A pack needs the window.";
    }
    output_of({cli, "demo", "--max-steps", "2", "--out", "lesson: one"});
    EXPECT_THAT(run({cli, "classroom", "lesson: one", "--out", "."}).complaint, HasSubstr("is in use"));
    EXPECT_THAT(run({cli, "classroom", "lesson: one", "--model", "data", "--out", "pack"}).complaint,
                HasSubstr("data"));
    output_of({cli, "classroom", "lesson: one", "--out", "MY STICK"});
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(home / "MY STICK")) {
        EXPECT_FALSE(entry.is_symlink()) << entry;
        if (entry.is_regular_file()) {
            fs::permissions(entry, fs::perms::owner_read);
        }
    }
    fs::remove_all(home / "lesson: one");

    const std::string start = home / "MY STICK/start.sh";
    const fs::path copy = split_lines(output_of({"sh", start, "where"})).at(0);
    EXPECT_EQ(copy.filename(), "lesson- one");
    EXPECT_NE(split_lines(output_of({"sh", start, "--as", "Ana", "where"})).at(0), copy);
    EXPECT_NE(fs::status(copy / "project.db").permissions() & fs::perms::owner_write, fs::perms::none);
    EXPECT_THAT(output_of({"sh", start, "cli", "runtime", "show"}), HasSubstr("MY STICK"));
    output_of({"sh", start, "cli", "generate", copy, "--subset", "test", "--model", copy / "runs/tiny",
               "--max-new-tokens", "2", "--out", "texts.txt"});
    EXPECT_THAT(split_lines(read_file(home / "texts.txt")), Not(testing::IsEmpty()));
}

} // namespace
} // namespace verbena
