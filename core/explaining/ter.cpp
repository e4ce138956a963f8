#include "explaining/explainers.h"

#include <fmt/format.h>

namespace verbena {
namespace {

ExhibitText unmarked(Message title, const Words& words) {
    ExhibitText text{.title = std::move(title)};
    text.pieces.reserve(words.size());
    for (const std::string& word : words) {
        text.pieces.push_back({.text = word});
    }
    return text;
}

ExhibitText after_move(std::size_t number, const Words& words, const Shift& shift) {
    ExhibitText text = unmarked(Message(phrase("After move %1"), number), words);
    for (MarkedPiece& piece : std::span(text.pieces).subspan(shift.destination, shift.length)) {
        piece.mark = PieceMark::moved;
    }
    return text;
}

ExhibitText marked_edits(const Words& words, std::span<const TerEdit> edits) {
    ExhibitText text{.title = Message(phrase("Edits"))};
    auto word = words.begin();
    for (const TerEdit& edit : edits) {
        switch (edit.kind) {
        case TerEdit::Kind::keep:
            text.pieces.push_back({.text = *word++});
            break;
        case TerEdit::Kind::replace:
            text.pieces.push_back({.text = *word++, .mark = PieceMark::replaced, .replacement = edit.word});
            break;
        case TerEdit::Kind::remove:
            text.pieces.push_back({.text = *word++, .mark = PieceMark::removed});
            break;
        case TerEdit::Kind::insert:
            text.pieces.push_back({.text = edit.word, .mark = PieceMark::inserted});
            break;
        }
    }
    return text;
}

/// The way from the output to the reference.
Exhibit ter_exhibit(const TerWorking& working) {
    Words words = working.output;
    Exhibit exhibit{unmarked(output_title(), words)};
    for (const Shift& shift : working.shifts) {
        apply_shift(words, shift);
        exhibit.push_back(after_move(exhibit.size(), words, shift));
    }
    exhibit.push_back(marked_edits(words, working.edits));
    exhibit.push_back(unmarked(reference_title(working.closest), working.references[working.closest]));
    return exhibit;
}

ScoreStep count_step(Phrase name, Phrase meaning, std::integral auto count) {
    return {.name = Message(name), .meaning = Message(meaning), .value = static_cast<double>(count)};
}

ScoreStep length_step(const TerWorking& working, Profile profile) {
    if (profile == Profile::webnlg_2023) {
        return {.name = Message(phrase("Reference length")),
                .meaning =
                    Message(phrase("The words of the reference that gives the lowest rate. Punctuation marks are "
                                   "words, and case matters.")),
                .value = working.reference_length};
    }
    std::vector<std::size_t> lengths(working.references.size());
    std::ranges::transform(working.references, lengths.begin(), std::ranges::size);
    return {.name = Message(phrase("Reference length")),
            .meaning =
                Message(phrase("The mean number of words in all references. Words are cut at spaces, and case is "
                               "ignored.")),
            .arithmetic = lengths.size() > 1 ? fmt::format("({}) ÷ {}", fmt::join(lengths, " + "), lengths.size()) : "",
            .value = working.reference_length};
}

} // namespace

WorkedScore explain_ter(const TerWorking& working, Profile profile) {
    using enum TerEdit::Kind;
    const auto count = [&](TerEdit::Kind kind) { return std::ranges::count(working.edits, kind, &TerEdit::kind); };
    WorkedScore explanation = begin_explanation(MetricKind::ter, working.outcome);
    explanation.exhibits = {ter_exhibit(working)};
    explanation.steps = {
        count_step(phrase("Phrases moved"),
                   phrase("Moving a phrase is one edit, however long it is and however far it goes. The move that "
                          "saves the most other edits is made first."),
                   working.shifts.size()),
        count_step(phrase("Words replaced"), phrase("A word with another ending costs as much as a wrong word."),
                   count(replace)),
        count_step(phrase("Words removed"), phrase("The output's words that the reference has no place for."),
                   count(remove)),
        count_step(phrase("Words inserted"), phrase("The reference's words that the output lacks."), count(insert)),
        length_step(working, profile)};
    explanation.steps.push_back(
        last_step(explanation, phrase("The edits for every 100 words of the reference. Lower is better."),
                  arithmetic_of("100 × ({} + {} + {} + {}) ÷ {}", working.shifts.size(), count(replace), count(remove),
                                count(insert), working.reference_length)));
    if (profile == Profile::webnlg_2023 && explanation.score > 100) {
        explanation.remarks.emplace_back(
            phrase("In a test set where another entry has more references, the challenge's TER stops at 100"));
    }
    return explanation;
}

} // namespace verbena
