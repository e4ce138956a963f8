#include "corpus/text_marks.h"

#include "corpus/layers.h"
#include "text/unicode.h"

namespace verbena {
namespace {

/// People tick a spreadsheet's column in their own ways.
Rejection to_rejection(std::string_view mark) {
    const std::string word = to_lower(trim(mark));
    if (word == "yes" || word == "true" || word == "1" || word == "x") {
        return Rejection::manual;
    }
    if (word == "no" || word == "false" || word == "0") {
        return Rejection::none;
    }
    if (const std::optional<Rejection> named = enum_named<Rejection>(word)) {
        return *named;
    }
    throw Error(phrase("“%1” does not say whether a text is rejected; write yes, or nothing."), mark);
}

} // namespace

TextMarks marks_of(const Text& text) {
    return {text.layer, text.source, text.corrects, name_of(text.rejection)};
}

bool has_marks(const Text& text) {
    return marks_of(text) != TextMarks();
}

void set_marks(Text& text, const TextMarks& marks) {
    if (marks == TextMarks()) {
        return;
    }
    const auto& [layer, source, corrects, rejected] = marks;
    text.layer = to_layer(layer);
    text.source = trim(source);
    text.corrects = trim(corrects);
    text.rejection = to_rejection(rejected);
}

} // namespace verbena
