// Names and numbers that no model has seen in their places.
#pragma once

#include <cstdint>
#include <random>
#include <string>
#include <string_view>

namespace verbena {

/// Unlike the standard distributions, it gives the same throws with every library.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : engine_(seed) {}

    std::size_t below(std::size_t count) { return engine_() % count; }
    auto one_of(const auto& choices) { return choices[below(std::size(choices))]; }

private:
    std::mt19937_64 engine_;
};

/// A name that is easy to say, in Latin letters, with underscores between its words.
std::string invent_name(std::size_t words, Dice& dice);

/// These leave the name in Latin letters if ICU has no way to the script.
std::string in_script_of_text(const std::string& name, std::string_view text);
std::string in_script_of_language(const std::string& name, const std::string& language);

/// Moves a year by some decades, or else changes the leading digit, so that rounding cannot hide the change. `figure`
/// must have a digit.
std::string with_other_number(std::string figure, Dice& dice);

} // namespace verbena
