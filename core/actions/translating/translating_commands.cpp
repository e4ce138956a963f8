#include "actions/translating/translating_commands.h"

#include "actions/modelling/command_lines.h"

#include <fmt/format.h>

namespace verbena {
namespace {

std::string start_of_translate_command(const Translator& translator, const fs::path& project) {
    return fmt::format("verbena-cli translate {} --model {} --lang {}", shell_quoted(project.string()),
                       shell_quoted(translator.model), shell_quoted(translator.language));
}

} // namespace

std::string translate_command_line(const Translator& translator, const fs::path& project, std::optional<Subset> subset,
                                   std::string_view layer) {
    return start_of_translate_command(translator, project) +
           (subset ? fmt::format(" --subset {}", name_of(*subset)) : "") +
           (layer.empty() ? "" : " --layer " + shell_quoted(layer));
}

std::string translate_command_line(const Translator& translator, const fs::path& project, const System& english) {
    return start_of_translate_command(translator, project) + " --system " + shell_quoted(english.name);
}

std::string filter_command_line(const FilterRequest& request, const fs::path& project) {
    const FilterSettings& settings = request.settings;
    return fmt::format("verbena-cli filter {} --lang {} --layer {} --unit {} --threshold {:g} --lone-threshold {:g} "
                       "--min-words {}",
                       shell_quoted(project.string()), shell_quoted(request.language),
                       shell_quoted(request.layers.layers.at(0)), name_of(settings.unit), settings.threshold,
                       settings.lone_threshold, settings.min_words) +
           (settings.min_coverage > 0 ? fmt::format(" --min-coverage {:g}", settings.min_coverage) : "");
}

} // namespace verbena
