#include "cli/installing/describing.h"

#include "base/version.h"
#include "text/unicode.h"

#include <fmt/format.h>

namespace verbena {
namespace {

/// CLI11 hides what is in no group.
std::vector<const CLI::App*> listed_commands(const CLI::App& parent) {
    return parent.get_subcommands([](const CLI::App* command) { return !command->get_group().empty(); });
}

std::vector<const CLI::Option*> listed_options(const CLI::App& command) {
    return command.get_options([](const CLI::Option* option) { return !option->get_group().empty(); });
}

bool takes_value(const CLI::Option& option) {
    return option.get_items_expected_max() > 0;
}

std::string as_roff(std::string_view text) {
    return "\\&" + replace_all(replace_all(replace_all(text, "\\", "\\e"), "-", "\\-"), "\n", " ");
}

std::string man_item(std::string_view term, std::string_view value, std::string_view description) {
    return fmt::format(".TP\n\\fB{}\\fR{}\n{}\n", as_roff(term),
                       value.empty() ? "" : fmt::format(" \\fI{}\\fR", as_roff(value)), as_roff(description));
}

std::string man_item(const CLI::Option& option) {
    const std::string description = option.get_description() + (option.get_required() ? " (required)" : "");
    if (!option.nonpositional()) {
        return man_item(option.get_name(true) + (option.get_expected_max() > 1 ? "..." : ""), "", description);
    }
    const std::string value = option.get_option_text().empty() ? option.get_type_name() : option.get_option_text();
    return man_item(replace_all(option.get_name(false, true), ",", ", "), takes_value(option) ? value : "",
                    description);
}

/// `path` is what is typed to get to the command.
std::string synopsis_of(const CLI::App& command, const std::string& path) {
    std::string rest = listed_commands(command).empty() ? "[OPTION]..." : "COMMAND";
    for (const CLI::Option* option : listed_options(command)) {
        if (!option->nonpositional()) {
            rest += option->get_required() ? ' ' + option->get_name(true) : " [" + option->get_name(true) + ']';
            rest += option->get_expected_max() > 1 ? "..." : "";
        }
    }
    return fmt::format("\\fB{}\\fR {}\n", as_roff(path), as_roff(rest));
}

std::string man_options(const CLI::App& command) {
    std::string text;
    for (const CLI::Option* option : listed_options(command)) {
        text += option != command.get_help_ptr() ? man_item(*option) : "";
    }
    return text;
}

std::string man_subcommands(const CLI::App& parent, const std::string& parent_path) {
    std::string text;
    for (const CLI::App* command : listed_commands(parent)) {
        const std::string path = parent_path + ' ' + command->get_name();
        text +=
            fmt::format(".SS {}\n{}.PP\n{}\n{}{}", as_roff(path), synopsis_of(*command, path),
                        as_roff(command->get_description()), man_options(*command), man_subcommands(*command, path));
    }
    return text;
}

/// Sections without content are left out.
std::string man_page(const CLI::App& command, const std::string& path, const std::string& commands,
                     std::string_view see_also) {
    const std::string name = replace_all(path, " ", "-");
    std::string page = fmt::format(".TH {} 1 \"\" \"Verbena {}\" \"User Commands\"\n", name, version());
    for (const auto& [title, content] : std::initializer_list<std::pair<const char*, std::string>>{
             {"NAME", fmt::format("{} \\- {}\n", name, as_roff(command.get_description()))},
             {"SYNOPSIS", synopsis_of(command, path)},
             {"OPTIONS", man_options(command)},
             {"COMMANDS", commands},
             {"NOTES", command.get_footer().empty() ? "" : as_roff(command.get_footer()) + '\n'},
             {"EXIT STATUS", "0 for success, 1 for a failure, and 2 for wrong usage.\n"},
             {"SEE ALSO", fmt::format(".BR {} (1)\n", see_also)}}) {
        page += content.empty() ? "" : fmt::format(".SH {}\n{}", title, content);
    }
    return page;
}

const CLI::App& command_named_by(const CLI::App& program, std::span<const std::string> words) {
    const CLI::App* command = &program;
    for (const std::string& word : words) {
        const auto named = command->get_subcommands([&word](const CLI::App* child) { return child->check_name(word); });
        command = named.empty() ? command : named.front();
    }
    return *command;
}

std::map<std::string, std::string> all_that_may_follow(const CLI::App& command, const std::string& previous,
                                                       bool is_option) {
    std::map<std::string, std::string> candidates;
    const CLI::Option* pending = previous.starts_with('-') ? command.get_option_no_throw(previous) : nullptr;
    if (pending != nullptr && takes_value(*pending)) {
        // The help shows choices as `cpu|cuda` or `bleu,ter`, and anything else in capitals.
        const std::string shown = replace_all(replace_all(pending->get_option_text(), "|", " "), ",", " ");
        for (const std::string_view choice : split_at_spaces(shown)) {
            if (to_lower(choice) == choice) {
                candidates.emplace(choice, "");
            }
        }
    } else if (is_option) {
        for (const CLI::Option* option : listed_options(command)) {
            for (const std::string& name : option->get_lnames()) {
                candidates.emplace("--" + name, option->get_description());
            }
        }
    } else {
        for (const CLI::App* child : listed_commands(command)) {
            candidates.emplace(child->get_name(), child->get_description());
        }
    }
    return candidates;
}

} // namespace

std::map<std::string, std::string> man_pages(const CLI::App& program) {
    std::map<std::string, std::string> pages;
    std::string index;
    for (const CLI::App* command : listed_commands(program)) {
        const std::string path = program.get_name() + ' ' + command->get_name();
        const std::string name = replace_all(path, " ", "-");
        pages[name + ".1"] = man_page(*command, path, man_subcommands(*command, path), program.get_name());
        index += man_item(name + "(1)", "", command->get_description());
    }
    pages[program.get_name() + ".1"] = man_page(program, program.get_name(), index, "verbena");
    return pages;
}

std::map<std::string, std::string> completions(const CLI::App& program, std::span<const std::string> words) {
    const std::string begun = words.empty() ? "" : words.back();
    const std::span<const std::string> before = words.first(words.empty() ? 0 : words.size() - 1);
    std::map<std::string, std::string> candidates = all_that_may_follow(
        command_named_by(program, before), before.empty() ? "" : before.back(), begun.starts_with('-'));
    std::erase_if(candidates, [&begun](const auto& candidate) { return !candidate.first.starts_with(begun); });
    return candidates;
}

} // namespace verbena
