#include "actions/modelling/command_lines.h"

namespace verbena {

std::string generate_command_line(const GenerateRequest& request, const fs::path& project, std::optional<Subset> subset,
                                  const fs::path& out) {
    CommandLine line("verbena-cli generate " + shell_quoted(project.string()));
    if (subset) {
        line.add("--subset", name_of(*subset));
    }
    line.add("--model", request.model);
    line.add("--lang", request.language);
    if (request.prompt) {
        line.add("--prompt", request.prompt->name);
    }
    line.add("--out", out.string());
    // Without it, a run would split as it was trained to.
    line.add("--split", name_of(request.split.strategy));
    line.add("--max-triples", request.split.max_triples);
    line.add("--beams", request.beams);
    line.add("--repetition-penalty", request.repetition_penalty);
    line.add("--max-new-tokens", request.max_new_tokens);
    line.add_hardware(request.hardware);
    return line.text();
}

std::string shell_quoted(std::string_view word) {
    constexpr std::string_view harmless = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-+./:,@";
    if (!word.empty() && word.find_first_not_of(harmless) == std::string_view::npos) {
        return std::string(word);
    }
    std::string quoted = "'";
    for (const char byte : word) {
        quoted += byte == '\'' ? std::string_view(R"('\'')") : std::string_view(&byte, 1);
    }
    return quoted + '\'';
}

} // namespace verbena
