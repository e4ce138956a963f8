#include "actions/installing/classroom_pack.h"

#include "actions/library/export_model.h"
#include "actions/modelling/command_lines.h"
#include "actions/modelling/run_recipe.h"
#include "base/copying.h"
#include "jobs/run_follower.h"
#include "platform/bundle/bundle.h"
#include "platform/disks.h"
#include "project/project.h"
#include "project/project_copy.h"
#include "runtime/runtime.h"

#include <algorithm>
#include <ranges>

namespace verbena {
namespace {

/// As FAT and exFAT can store it.
std::string name_on_stick(const fs::path& folder) {
    std::string name = fs::canonical(folder).filename();
    constexpr std::string_view forbidden = "\"*:<>?\\|\n\t";
    std::ranges::replace_if(name, [=](char letter) { return forbidden.find(letter) != std::string_view::npos; }, '-');
    return name;
}

/// With its curves and its data. An adapter is merged, since its base is on no student's computer.
void pack_run(const RunFolder& run, const RunFolder& copy, const Monitor& monitor) {
    const bool is_adapter = find_model(run.path(), ModelFiles::all, monitor).adapter.has_value();
    export_model({.model = run.path(), .folder = copy.model(), .merge = is_adapter}, monitor);
    FileCopies copies;
    for (const fs::directory_entry& file : fs::directory_iterator(run.path())) {
        if (file.is_regular_file() && file.path().filename() != posting_file) {
            copies.emplace(copy.path() / file.path().filename(), file.path());
        }
    }
    copy_files(copies, Message(phrase("Copying the run %1"), run.name()), monitor);
}

} // namespace

std::vector<fs::path> runs_to_pack(const fs::path& project) {
    std::vector<fs::path> folders;
    const std::vector<RunFolder> runs = list_runs(project / "runs");
    for (const RunFolder& run : runs | std::views::reverse) {
        if (run.has_model() && !is_at_work(run)) {
            folders.push_back(run.path());
        }
    }
    return folders;
}

void export_classroom_pack(const ClassroomPack& pack, const Monitor& monitor) {
    const Project project = Project::open(pack.project);
    for (const fs::path& run : pack.runs) {
        training_of(RunFolder(run));
    }
    check_has_window();
    require_runtime();
    write_folder(pack.folder, [&](const fs::path& draft) {
        const fs::path copy = draft / "project";
        copy_project_file(project.folder(), copy);
        for (const fs::path& run : pack.runs) {
            pack_run(RunFolder(run), RunFolder(unused_path(copy / "runs", name_on_stick(run))), monitor);
        }
        write_bundle(draft / "programs", BundledRuntime::cpu, monitor);
        write_pack_starters(draft, name_on_stick(project.folder()));
    });
    // The stick may be pulled as soon as this says that it is done.
    if (!flush_disk_of(pack.folder)) {
        throw Error(phrase("Cannot write %1: %2."), pack.folder, last_system_error());
    }
}

std::string classroom_command_line(const ClassroomPack& pack) {
    CommandLine line("verbena-cli classroom");
    line.add_word(pack.project.native());
    for (const fs::path& run : pack.runs) {
        line.add("--model", run.native());
    }
    line.add_switch("--no-model", pack.runs.empty());
    line.add("--out", pack.folder.native());
    return line.text();
}

} // namespace verbena
