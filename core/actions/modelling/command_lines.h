// The commands that do what the window does, quoted for a POSIX shell.
#pragma once

#include "actions/modelling/generate.h"

#include <fmt/format.h>

namespace verbena {

/// `request` generates for `project`'s entries in `subset`, or without one for all of them. Its inputs are not read.
std::string generate_command_line(const GenerateRequest& request, const fs::path& project, std::optional<Subset> subset,
                                  const fs::path& out);

/// `word` as it is if the shell would leave it alone, and otherwise in single quotes.
std::string shell_quoted(std::string_view word);

class CommandLine {
public:
    explicit CommandLine(std::string start) : text_(std::move(start)) {}

    void add_word(std::string_view word) {
        text_ += ' ' + shell_quoted(word);
        words_.emplace_back(word);
    }

    void add_switch(std::string_view flag, bool is_on) {
        if (is_on) {
            add_word(flag);
        }
    }

    void add(std::string_view flag, const auto& value) {
        add_word(flag);
        add_word(fmt::to_string(value));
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
        add_unless("--ranks", hardware.ranks, std::int64_t{1});
        add_unless("--on", hardware.placement.place, {});
    }

    const std::string& text() const { return text_; }
    /// All that was added after the start, unquoted.
    const std::vector<std::string>& words() const { return words_; }

private:
    std::string text_;
    std::vector<std::string> words_;
};

} // namespace verbena
