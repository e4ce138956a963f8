#include "checks/problem.h"

#include "base/hash.h"

#include <fmt/format.h>

#include <algorithm>

namespace verbena {

Message description_of(Check check) {
    constexpr std::array descriptions{
        phrase("The text has no words."),
        phrase("A triple is not said, or is said twice."),
        phrase("A name is in no triple."),
        phrase("A number or a date is lost, changed or in no triple."),
        phrase("A sentence of the English source is lost, or the text breaks off."),
        phrase("English is left in, or the text is in another language."),
        phrase("Words or sentences repeat themselves."),
        phrase("The text is in the wrong script, or a word mixes two."),
        phrase("The text is far shorter or longer than its English source."),
        phrase("A model's markers, or the notation of triples, are left in."),
        phrase("Spaces, brackets or punctuation marks are missing or out of place."),
        phrase("A word is not in the system's dictionary."),
    };
    static_assert(descriptions.size() == enum_names<Check>.size());
    return Message(descriptions.at(static_cast<std::size_t>(check)));
}

double damage_of(std::span<const TextProblem> problems) {
    double soundness = 1;
    double of_names = 0;
    for (const TextProblem& problem : problems) {
        // Whoever translates one name translates the others too, so only the strangest counts.
        if (problem.check == Check::name) {
            of_names = std::max(of_names, problem.damage);
        } else {
            soundness *= 1 - problem.damage;
        }
    }
    return 1 - (soundness * (1 - of_names));
}

std::uint64_t dismissal_key(const TextProblem& problem, std::string_view text) {
    return stable_hash(fmt::format("{}\n{}\n{}", name_of(problem.check), problem.message.text(), text));
}

} // namespace verbena
