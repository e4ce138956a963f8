// Spacing, punctuation, brackets and the first capital. All that is found here is a note.
#include "checks/specimen.h"
#include "text/unicode.h"

#include <algorithm>
#include <array>

namespace verbena {
namespace {

constexpr double damage_of_typography = 0.02;

/// What lies between two words, or at either end of the text.
struct WordGap {
    std::string_view before;
    std::string_view marks;
    std::string_view after;
};

struct GapRule {
    Phrase message;
    bool (*is_broken)(const WordGap&);
};

bool holds_any(std::string_view marks, std::initializer_list<std::string_view> pieces) {
    return std::ranges::any_of(pieces,
                               [marks](std::string_view piece) { return marks.find(piece) != std::string_view::npos; });
}

bool starts_with_digit(std::string_view word) {
    return !word.empty() && word.front() >= '0' && word.front() <= '9';
}

bool has_extra_space(const WordGap& gap) {
    return holds_any(gap.marks, {"  ", "\t", "\n"}) || (gap.before.empty() && gap.marks.starts_with(' ')) ||
           (gap.after.empty() && gap.marks.ends_with(' '));
}

/// Breton, like French, sets a space before `:`, `;`, `?` and `!`, so those pass.
bool has_space_inside_mark(const WordGap& gap) {
    const bool is_fraction = gap.marks.ends_with(" .") && starts_with_digit(gap.after);
    return !is_fraction && !holds_any(gap.marks, {"..."}) && holds_any(gap.marks, {" ,", " .", " )", "( "});
}

bool lacks_space_after_mark(const WordGap& gap) {
    if (gap.before.empty() || gap.after.empty() || starts_with_digit(gap.after)) {
        return false;
    }
    // Initials and addresses, as in `A.C.` and `example.org`, have no space.
    constexpr std::size_t longest_initial = 2;
    const bool ends_sentence = gap.marks == "." && gap.before.size() > longest_initial &&
                               gap.after.size() > longest_initial && !starts_in_lower_case(gap.after);
    return ends_sentence || gap.marks == "," || gap.marks == ";";
}

bool has_doubled_mark(const WordGap& gap) {
    return holds_any(gap.marks, {",,", ",.", ";;", "!!", "??"}) ||
           (holds_any(gap.marks, {".."}) && !holds_any(gap.marks, {"..."}));
}

constexpr std::array gap_rules{
    GapRule{.message = phrase("There is a space too many."), .is_broken = has_extra_space},
    GapRule{.message = phrase("A space parts a mark from its word."), .is_broken = has_space_inside_mark},
    GapRule{.message = phrase("A space is missing after a mark."), .is_broken = lacks_space_after_mark},
    GapRule{.message = phrase("A mark is doubled."), .is_broken = has_doubled_mark},
};

std::vector<TextRange> gaps_breaking(const GapRule& rule, const Specimen& specimen) {
    std::vector<TextRange> gaps;
    const TextRange end{.begin = specimen.text.size(), .end = specimen.text.size()};
    TextRange before;
    for (std::size_t place = 0; place <= specimen.words.size(); ++place) {
        const TextRange after = place < specimen.words.size() ? specimen.words[place] : end;
        const TextRange marks{.begin = before.end, .end = after.begin};
        const WordGap gap{
            .before = before.of(specimen.text), .marks = marks.of(specimen.text), .after = after.of(specimen.text)};
        const bool is_plain = gap.marks == " " && !gap.before.empty() && !gap.after.empty();
        if (!is_plain && rule.is_broken(gap)) {
            gaps.push_back(marks);
        }
        before = after;
    }
    return gaps;
}

std::vector<TextRange> unpaired_brackets(std::string_view text) {
    std::vector<TextRange> unpaired;
    for (std::size_t offset = 0; offset < text.size(); ++offset) {
        const char mark = text[offset];
        const char open = unpaired.empty() ? '\0' : text[unpaired.back().begin];
        if ((mark == ')' && open == '(') || (mark == ']' && open == '[')) {
            unpaired.pop_back();
        } else if (mark == '(' || mark == ')' || mark == '[' || mark == ']') {
            unpaired.push_back({.begin = offset, .end = offset + 1});
        }
    }
    return unpaired;
}

/// `hÉireann` and `iPod` have theirs.
bool lacks_capital(const Specimen& specimen) {
    const std::string_view first = specimen.words.front().of(specimen.text);
    return starts_in_lower_case(first) && to_lower(first) == first;
}

} // namespace

void check_punctuation(const Specimen& specimen, TextProblems& problems) {
    const auto note = [&problems](Phrase message, std::vector<TextRange> words) {
        if (!words.empty()) {
            problems.push_back({.check = Check::punctuation,
                                .message = Message(message),
                                .words = std::move(words),
                                .damage = damage_of_typography});
        }
    };
    for (const GapRule& rule : gap_rules) {
        note(rule.message, gaps_breaking(rule, specimen));
    }
    note(phrase("A bracket has no partner."), unpaired_brackets(specimen.text));
    if (lacks_capital(specimen)) {
        note(phrase("The text starts without a capital."), {specimen.words.front()});
    }
    if (!ends_in_full_stop(specimen)) {
        note(phrase("The text ends without a full stop."), {specimen.words.back()});
    }
}

} // namespace verbena
