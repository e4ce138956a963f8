// verbena-cli: Verbena's actions as commands.

#include "base/usage_error.h"
#include "base/version.h"
#include "cli/commands.h"
#include "cli/installing/installing.h"
#include "cli/score_flags.h"
#include "platform/signals.h"
#include "runtime/runtime.h"

#include <fmt/format.h>

#include <sstream>

namespace verbena {
namespace {

constexpr int exit_success = 0;
constexpr int exit_failure = 1;
constexpr int exit_wrong_usage = 2;

/// `path` is what the user typed to get to `command`, such as `verbena-cli project`.
Message explain_usage(const CLI::App& command, const std::string& path, const CLI::ParseError& error) {
    if (!command.get_subcommands().empty()) {
        const CLI::App& chosen = *command.get_subcommands().front();
        return explain_usage(chosen, path + " " + chosen.get_name(), error);
    }
    std::vector<std::string> names;
    for (const CLI::App* choice : command.get_subcommands({})) {
        if (!choice->get_group().empty()) {
            names.push_back(choice->get_name());
        }
    }
    if (names.empty()) {
        return Message(phrase("%1; see %2 --help."), error.what(), path);
    }
    const std::string commands = fmt::to_string(fmt::join(names, ", "));
    if (command.remaining().empty()) {
        return Message(phrase("Name a command: %1; see %2 --help."), commands, path);
    }
    return Message(phrase("There is no command \"%1\"; choose from %2."), command.remaining().front(), commands);
}

void parse_and_run(int count, const char* const* arguments, Console& console) {
    CLI::App program("Trains, runs and scores models that turn RDF triples into text.", "verbena-cli");
    program.set_version_flag("--version", fmt::format("verbena-cli {}", version()));
    program.require_subcommand(1);
    program.get_formatter()->column_width(40);
    std::vector<std::string> words(arguments + 1, arguments + count);
    const bool only_parses = !words.empty() && words.front() == "--parse-only";
    words.erase(words.begin(), words.begin() + (only_parses ? 1 : 0));
    for (const auto add :
         {add_stats_command,      add_import_command,     add_columns_command,     add_convert_command,
          add_search_command,     add_replace_command,    add_concordance_command, add_problems_command,
          add_prompts_command,    add_dictionary_command, add_recipe_command,      add_train_command,
          add_experiment_command, add_trial_command,      add_run_command,         add_generate_command,
          add_splits_command,     add_translate_command,  add_filter_command,      add_score_command,
          add_explain_command,    add_check_command,      add_lexicon_command,     add_compare_command,
          add_report_command,     add_correct_command,    add_rate_command,        add_ratings_command,
          add_model_command,      add_project_command,    add_team_command,        add_inside_command,
          add_probe_command,      add_jobs_command,       add_runtime_command,     add_classroom_command,
          add_lessons_command,    add_demo_command,       add_package_command}) {
        add(program, console);
        // Declaring every command's flags takes longer than some commands do.
        if (!words.empty() && words.front() == program.get_subcommands({}).back()->get_name()) {
            break;
        }
    }
    program.footer("With --parse-only before a command, its flags are checked and nothing is done.");
    if (only_parses) {
        // This comes after every check, and before the command runs.
        program.parse_complete_callback([] { throw CLI::Success(); });
    }
    if (!words.empty() && words.front() == "score") {
        words = with_scorer_flags_spelt_out(std::move(words));
    }
    try {
        // CLI11 takes a list from its end.
        program.parse(std::vector(words.rbegin(), words.rend()));
    } catch (const CLI::Success& request) {
        std::ostringstream answer;
        program.exit(request, answer);
        console.print_lines(answer.str());
    } catch (const CLI::ParseError& error) {
        throw UsageError(explain_usage(program, program.get_name(), error));
    }
    Console::flush();
}

void run_with_runtime_on_offer(int count, const char* const* arguments, Console& console) {
    try {
        parse_and_run(count, arguments, console);
    } catch (const RuntimeMissing&) {
        offer_runtime_and_retry(console);
        throw;
    }
}

int run_command_line(int count, const char* const* arguments) {
    survive_closed_pipes();
    survive_file_size_limit();
    Console console;
    try {
        run_with_runtime_on_offer(count, arguments, console);
        return exit_success;
    } catch (const OutputClosed&) {
        return exit_success;
    } catch (const Cancelled& cancelled) {
        console.note(cancelled.what());
        return exit_failure;
    } catch (const UsageError& error) {
        console.note("Error: " + error.message().text());
        return exit_wrong_usage;
    } catch (const std::exception& exception) {
        console.note("Error: " + message_of(exception).text());
        return exit_failure;
    }
}

} // namespace
} // namespace verbena

int main(int argc, char** argv) {
    return verbena::run_command_line(argc, argv);
}
