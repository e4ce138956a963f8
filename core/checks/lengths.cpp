// A lost sentence and an odd length, both told by the English source.
#include "checks/specimen.h"
#include "text/sentences.h"
#include "text/unicode.h"

#include <algorithm>
#include <cmath>

namespace verbena {
namespace {

double length_of(std::string_view text) {
    return static_cast<double>(to_code_points(trim(text)).size());
}

} // namespace

void check_length(const Specimen& specimen, TextProblems& problems) {
    if (specimen.sources.empty()) {
        return;
    }
    const double length = length_of(specimen.text);
    const std::string_view source = std::ranges::min(specimen.sources, {}, [length](std::string_view english) {
        return std::abs(std::log(length / length_of(english)));
    });
    const double ratio = length / length_of(source);
    if (ratio < 0.75 && split_sentences(specimen.text).size() < split_sentences(source).size()) {
        problems.push_back(
            {.check = Check::sentence, .message = Message(phrase("A sentence seems to be lost.")), .damage = 0.7});
    } else if (ratio < 0.5 || ratio > 2) {
        problems.push_back({.check = Check::length, .message = description_of(Check::length), .damage = 0.5});
    }
}

} // namespace verbena
