#include "actions/translating/translating_commands.h"

#include "actions/modelling/command_lines.h"

#include <fmt/format.h>

namespace verbena {
namespace {

CommandLine start_of_translate_command(const Translator& translator, const fs::path& project) {
    CommandLine line("verbena-cli translate");
    line.add_word(project.string());
    line.add("--model", translator.model);
    line.add("--lang", translator.language);
    return line;
}

} // namespace

std::string translate_command_line(const Translator& translator, const fs::path& project, std::optional<Subset> subset,
                                   std::string_view layer) {
    CommandLine line = start_of_translate_command(translator, project);
    if (subset) {
        line.add("--subset", name_of(*subset));
    }
    line.add_unless("--layer", layer, {});
    return line.text();
}

std::string translate_command_line(const Translator& translator, const fs::path& project, const System& english) {
    CommandLine line = start_of_translate_command(translator, project);
    line.add("--system", english.name);
    return line.text();
}

std::string filter_command_line(const FilterRequest& request, const fs::path& project) {
    const FilterSettings& settings = request.settings;
    CommandLine line("verbena-cli filter");
    line.add_word(project.string());
    line.add("--lang", request.language);
    line.add("--layer", request.layers.layers.at(0));
    line.add("--unit", name_of(settings.unit));
    line.add("--threshold", fmt::format("{:g}", settings.threshold));
    line.add("--lone-threshold", fmt::format("{:g}", settings.lone_threshold));
    line.add("--min-words", settings.min_words);
    if (settings.min_coverage > 0) {
        line.add("--min-coverage", fmt::format("{:g}", settings.min_coverage));
    }
    return line.text();
}

} // namespace verbena
