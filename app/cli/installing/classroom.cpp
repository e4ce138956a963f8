// `classroom`.

#include "actions/corpora/projects.h"
#include "actions/installing/classroom_pack.h"
#include "cli/flags.h"
#include "cli/installing/installing.h"

namespace verbena {
namespace {

struct ClassroomFlags {
    std::optional<std::string> project;
    std::vector<fs::path> runs;
    bool wants_no_model = false;
    std::optional<std::string> out;
    bool as_json = false;
};

void export_pack_as_told(const ClassroomFlags& flags, Console& console) {
    console.stop_on_signals();
    ClassroomPack pack{
        .project = project_at(*flags.project).value_or(*flags.project), .runs = flags.runs, .folder = *flags.out};
    if (pack.runs.empty() && !flags.wants_no_model && Project::exists_at(pack.project)) {
        pack.runs = runs_to_pack(pack.project);
        if (pack.runs.empty()) {
            throw Error(phrase("%1 has no trained model; name a run with --model, or add --no-model."), pack.project);
        }
        pack.runs.resize(1);
    }
    export_classroom_pack(pack, console.monitor());
    if (flags.as_json) {
        console.print_json({{"folder", pack.folder}, {"models", pack.runs}});
    } else {
        console.print_line(fmt::format("The pack is in {}. Students start it with: sh start.sh", *flags.out));
    }
}

} // namespace

void add_classroom_command(CLI::App& program, Console& console) {
    const auto flags = std::make_shared<ClassroomFlags>();
    CLI::App& command =
        *program.add_subcommand("classroom", "Export a project with the programs and a model, for a USB stick");
    add_text(command, "PROJECT", flags->project, "Each student gets a copy of it")->required();
    CLI::Option* model =
        add_paths(command, "--model", flags->runs, "A run to include; by default the project's newest");
    model->type_name("RUN");
    command.add_flag("--no-model", flags->wants_no_model, "Include no trained model")->excludes(model);
    add_text(command, "--out", flags->out, "A new or empty folder")->type_name("FOLDER")->required();
    add_json_flag(command, flags->as_json);
    command.callback([flags, &console] { export_pack_as_told(*flags, console); });
}

} // namespace verbena
