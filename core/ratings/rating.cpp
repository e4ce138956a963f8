#include "ratings/rating.h"

#include <algorithm>

namespace verbena {

Message title_of(Criterion criterion) {
    constexpr std::array titles{phrase("Data coverage"), phrase("Relevance"), phrase("Correctness"),
                                phrase("Text structure"), phrase("Fluency")};
    return Message(titles.at(static_cast<std::size_t>(criterion)));
}

Message statement_of(Criterion criterion) {
    constexpr std::array statements{phrase("The text says every predicate of the triples."),
                                    phrase("It says no predicate that is not in the triples."),
                                    phrase("Each predicate that it says has the right subject and object."),
                                    phrase("It is grammatical and well organised."),
                                    phrase("It flows naturally and is easy to understand.")};
    return Message(statements.at(static_cast<std::size_t>(criterion)));
}

Message title_of(MistakeKind kind) {
    constexpr std::array titles{phrase("Omission"), phrase("Wrong fact"), phrase("Addition"), phrase("Repetition"),
                                phrase("Wording")};
    return Message(titles.at(static_cast<std::size_t>(kind)));
}

bool Rating::empty() const {
    return scores == decltype(scores)() && mistakes.empty() && !preference && comment.empty();
}

bool Rating::is_complete() const {
    return item.rival ? preference.has_value() : std::ranges::all_of(scores.values, &std::optional<int>::has_value);
}

} // namespace verbena
