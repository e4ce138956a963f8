// random-input SECONDS [SEED]: drives the real window with random keys, clicks and commands, on a copy of the sample in
// a scratch home. It fails if the window crashes or hangs, or if a project no longer passes `project check`.
//
// The window runs in a process of its own, so that its last steps can be told however it ends. That process can start
// no program and open no socket, so whatever needs a model or a server fails, and must say so.

#include "actions/corpora/projects.h"
#include "base/platform.h"
#include "jobs/child_process.h"
#include "random_user.h"
#include "style/theme.h"
#include "text/lines.h"
#include "walking/confinement.h"
#include "walking/furnished_project.h"

#include <QApplication>

#include <clocale>
#include <fstream>
#include <iostream>

namespace verbena {
namespace {

constexpr std::string_view drive_flag = "--drive";
constexpr std::size_t steps_told = 30;

struct Session {
    std::chrono::seconds length;
    unsigned seed = 0;
    fs::path scratch;

    fs::path log() const { return scratch / "steps.txt"; }
};

int drive(const Session& session, int argc, char** argv) {
    forbid_programs_and_sockets();
    const QApplication application(argc, argv);
    static_cast<void>(std::setlocale(LC_NUMERIC, "C"));
    QApplication::setQuitOnLastWindowClosed(false);
    apply_theme(Theme::light);
    const fs::path project = furnished_project(session.scratch / "project", sample_corpus(), {"cy", "en"}).folder();
    std::ofstream log(session.log());
    MainWindow window;
    // NOLINTNEXTLINE(misc-const-correctness): its timers change it
    RandomUser user(window, project, session.scratch, session.seed, log);
    QTimer::singleShot(session.length, &user, &RandomUser::stop);
    return QApplication::exec();
}

bool window_survives(const Session& session) {
    const ChildProcess child({.words = {program_folder() / "random-input", std::to_string(session.length.count()),
                                        std::to_string(session.seed), std::string(drive_flag), session.scratch},
                              .variables = {{"QT_QPA_PLATFORM", "offscreen"}}},
                             {});
    const std::optional<ExitStatus> exit = child.wait(session.length + std::chrono::minutes(3));
    const std::vector<std::string> steps = split_lines(fs::exists(session.log()) ? read_file(session.log()) : "");
    for (const std::string& step : std::span(steps).last(std::min(steps.size(), steps_told))) {
        std::cout << step << '\n';
    }
    if (!exit) {
        std::cout << "The window hangs.\n";
    } else if (!exit->is_success()) {
        std::cout << "The window ended with status " << exit->code << " and signal " << exit->signal << ".\n";
    }
    return exit && exit->is_success() && !steps.empty();
}

/// The window may have moved the project, and made others.
bool projects_are_whole(const fs::path& scratch) {
    std::vector<fs::path> files(fs::recursive_directory_iterator(scratch), {});
    std::erase_if(files, [](const fs::path& file) { return file.filename() != project_file_name; });
    const auto is_whole = [](const fs::path& file) {
        const ProgramResult check =
            run_to_end({.words = {program_folder() / "verbena-cli", "project", "check", file.parent_path()}});
        std::cout << file.parent_path().filename().native() << ": " << check.output << check.complaint;
        return check.exit.is_success();
    };
    return !files.empty() && std::ranges::all_of(files, is_whole);
}

int run(int argc, char** argv) {
    const std::vector<std::string> words(argv + 1, argv + argc);
    if (words.empty() || words.front().starts_with('-')) {
        std::cerr << "Usage: random-input SECONDS [SEED]\n";
        return 2;
    }
    Session session{.length = std::chrono::seconds(std::stoul(words[0])),
                    .seed = words.size() > 1 ? static_cast<unsigned>(std::stoul(words[1])) : std::random_device()()};
    if (words.size() == 4 && words[2] == drive_flag) {
        session.scratch = words[3];
        return drive(session, argc, argv);
    }
    const TemporaryFolder scratch;
    session.scratch = fs::canonical(scratch.path());
    live_in(session.scratch);
    std::cout << "Seed " << session.seed << '\n' << std::flush;
    const bool has_survived = window_survives(session);
    const bool has_passed = projects_are_whole(session.scratch) && has_survived;
    std::cout << "Seed " << session.seed << (has_passed ? " passed.\n" : " failed.\n");
    return has_passed ? EXIT_SUCCESS : EXIT_FAILURE;
}

} // namespace
} // namespace verbena

int main(int argc, char** argv) {
    try {
        return verbena::run(argc, argv);
    } catch (const std::exception& exception) {
        std::cerr << exception.what() << '\n';
        return EXIT_FAILURE;
    }
}
