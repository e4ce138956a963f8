// `package`: what `cmake --install`, CPack and the shells ask of the program. It is not listed in the help.

#include "base/copying.h"
#include "cli/flags.h"
#include "cli/installing/describing.h"
#include "cli/installing/installing.h"
#include "platform/bundle/bundle.h"
#include "platform/processes.h"

namespace verbena {
namespace {

void write_man_pages(const CLI::App& program, const fs::path& folder) {
    for (const auto& [name, page] : man_pages(program)) {
        write_file(folder / name, page);
    }
}

/// The words are those after `--` as they were typed, since the parser drops empty ones and splits others.
void print_completions(const CLI::App& program, Console& console) {
    const std::vector<std::string> arguments = own_arguments();
    const auto mark = std::ranges::find(arguments, "--");
    const std::span<const std::string> words(mark == arguments.end() ? mark : mark + 1, arguments.end());
    for (const auto& [word, description] : completions(program, words)) {
        console.print_line(fmt::format("{}:{}", word, description));
    }
}

} // namespace

void add_package_command(CLI::App& program, Console& console) {
    CLI::App& parent = *program.add_subcommand("package", "Write the parts of Verbena's own packages");
    parent.group("")->require_subcommand(1);
    const auto out = std::make_shared<std::optional<std::string>>();
    const auto add_writer = [&](const char* name, const char* help, std::function<void(const fs::path&)> write) {
        CLI::App& command = *parent.add_subcommand(name, help)->group("Subcommands");
        add_text(command, "FOLDER", *out, "A new or empty folder")->required();
        command.callback([out, write = std::move(write)] { write_folder(**out, write); });
    };
    add_writer("man", "Write the man pages", [&program](const fs::path& folder) { write_man_pages(program, folder); });
    add_writer("bundle", "Copy the programs with their libraries, but without the runtime",
               [&console](const fs::path& folder) { write_bundle(folder, BundledRuntime::none, console.monitor()); });

    CLI::App& complete = *parent.add_subcommand("complete", "List what the last word after -- may become");
    complete.group("Subcommands")
        ->add_option("WORD", "The words after the program's name")
        ->expected(1, -1)
        ->allow_extra_args();
    complete.callback([&program, &console] { print_completions(program, console); });
}

} // namespace verbena
