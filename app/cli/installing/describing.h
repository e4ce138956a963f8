// Man pages and a shell's completions, read from the parser's own definitions so that they cannot drift.
#pragma once

#include <CLI/CLI.hpp>

#include <map>
#include <span>

namespace verbena {

/// By file name: one for the program, and one for each of its commands.
std::map<std::string, std::string> man_pages(const CLI::App& program);

/// What the last of `words` may become, each with its description. None where the shell should offer files.
std::map<std::string, std::string> completions(const CLI::App& program, std::span<const std::string> words);

} // namespace verbena
