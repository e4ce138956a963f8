#include "actions/checking/check_texts.h"
#include "cli/commands.h"
#include "cli/facts/check_report.h"
#include "cli/flags.h"

namespace verbena {
namespace {

struct CheckFlags {
    CheckRequest request;
    std::optional<std::string> output;
    std::optional<std::string> language;
    std::optional<std::uint64_t> limit;
    bool gives_details = false;
    bool as_json = false;
};

void run_check_texts(const CheckFlags& flags, Console& console) {
    constexpr std::uint64_t texts_to_show = 20;
    CheckRequest request = flags.request;
    request.output = flags.output;
    request.language = *flags.language;
    const CheckedTexts checked = check_texts(request, console.monitor());
    if (!flags.as_json) {
        print_checked_texts(checked, flags.limit.value_or(texts_to_show), flags.gives_details, console);
        return;
    }
    for (const CheckedText& text : checked.texts) {
        console.print_json(checked_text_as_json(text, flags.gives_details));
    }
}

} // namespace

void add_check_command(CLI::App& program, Console& console) {
    const auto flags = std::make_shared<CheckFlags>();
    CheckRequest& request = flags->request;
    CLI::App& command = *program.add_subcommand("check", "Tell which triples each text says, and what else is wrong");
    CLI::Option* output =
        add_text(command, "OUTPUT", flags->output, "A file with one text a line; by default the corpus's own texts")
            ->type_name("PATH");
    add_corpus_flags(command, "--corpus", request.corpus, "The entries: files, folders or a project")->required();
    add_language_flag(command, flags->language)->required();
    add_learn_from_flag(command, request.learn_from);
    CLI::Option* system = add_text(command, "--system", request.system, "Check this system of a project")
                              ->type_name("NAME")
                              ->excludes(output);
    add_text(command, "--layer", request.layer, "Check only this layer of the corpus's texts")
        ->type_name("NAME")
        ->excludes(output, system);
    command.add_flag("--spelling", request.checks_spelling, "Add a note for each word that the dictionary lacks");
    command.add_flag("--details", flags->gives_details, "Give the words and the reason behind every verdict");
    add_json_flag(command, flags->as_json);
    add_number(command, "--limit", flags->limit, "The most texts to show, worst first; by default 20")
        ->excludes("--json");
    command.callback([flags, &console] { run_check_texts(*flags, console); });
}

} // namespace verbena
