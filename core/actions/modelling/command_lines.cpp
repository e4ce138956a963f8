#include "actions/modelling/command_lines.h"

#include <fmt/format.h>

namespace verbena {
namespace {

class CommandLine {
public:
    explicit CommandLine(std::string start) : text_(std::move(start)) {}

    void add(std::string_view flag, const auto& value) {
        text_ += fmt::format(" {} {}", flag, shell_quoted(fmt::to_string(value)));
    }

    template <typename Value>
    void add(std::string_view flag, const std::optional<Value>& value) {
        if (value) {
            add(flag, *value);
        }
    }

    template <typename Value>
    void add_unless(std::string_view flag, const Value& value, const Value& usual) {
        if (value != usual) {
            add(flag, value);
        }
    }

    void add_hardware(const Hardware& hardware) {
        add_unless("--precision", name_of(hardware.precision), name_of(Precision::automatic));
        add_unless("--device", name_of(hardware.device), name_of(Device::automatic));
    }

    const std::string& text() const { return text_; }

private:
    std::string text_;
};

} // namespace

std::string train_command_line(const TrainRequest& request, const fs::path& project) {
    CommandLine line("verbena-cli train");
    line.add("--model", request.model);
    line.add("--train", project.string());
    if (const auto* corpus = std::get_if<TrainingCorpus>(&request.data)) {
        line.add("--lang", corpus->language);
        line.add("--prompt", corpus->prompt.name);
    }
    line.add("--out", request.out.string());
    line.add("--epochs", request.length.epochs);
    line.add("--max-steps", request.length.steps);
    line.add("--max-minutes", request.length.minutes);
    const TrainRequest usual;
    line.add_unless("--batch", request.settings.batch, usual.settings.batch);
    line.add("--learning-rate", request.learning_rate);
    line.add("--dropout", request.settings.dropout);
    line.add_unless("--seed", request.settings.seed, usual.settings.seed);
    line.add_unless("--beams", request.decoding.beams, usual.decoding.beams);
    line.add_unless("--repetition-penalty", request.decoding.repetition_penalty, usual.decoding.repetition_penalty);
    line.add("--max-new-tokens", request.decoding.max_new_tokens);
    line.add_hardware(request.hardware);
    return line.text() + (request.overwrite == Overwrite::replace ? " --force" : "");
}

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
    line.add_unless("--split", name_of(request.split.strategy), name_of(SplitStrategy::whole));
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
