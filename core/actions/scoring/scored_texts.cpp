#include "actions/scoring/scored_texts.h"

#include "editing/stale_texts.h"
#include "text/language_title.h"
#include "text/unicode.h"

namespace verbena {
namespace {

void check_number_of_texts(const NamedOutputs& system, std::size_t segments) {
    if (system.texts.size() > segments) {
        throw Error(plural("%1 has %2 texts but there are references for %3; does it have a line per reference instead "
                           "of a line per entry?")
                        .or_one("%1 has %2 text but there are references for %3; does it have a line per reference "
                                "instead of a line per entry?"),
                    system.name, system.texts.size(), segments);
    }
    if (system.texts.size() < segments) {
        throw Error(
            plural("%1 has %2 texts but there are references for %3; it needs a line per entry, even an empty one.")
                .or_one(
                    "%1 has %2 text but there are references for %3; it needs a line per entry, even an empty one."),
            system.name, system.texts.size(), segments);
    }
}

/// Returns whether NFC changed any.
bool add_references(ScoredTexts& scored, const ScoreRequest& request) {
    bool is_changed = false;
    for (std::size_t number = 0; number < request.references.size(); ++number) {
        std::vector<std::string> texts;
        for (const std::string& text : request.references[number]) {
            if (!is_blank(text)) {
                is_changed |= texts.emplace_back(to_nfc(text)) != text;
            }
        }
        if (!texts.empty()) {
            scored.numbers.push_back(number);
            scored.references.push_back(std::move(texts));
        }
    }
    return is_changed;
}

} // namespace

ScoredTexts scored_texts_of(const ScoreRequest& request) {
    ScoredTexts scored;
    const bool references_changed = add_references(scored, request);
    for (const NamedOutputs& system : request.systems) {
        check_number_of_texts(system, request.references.size());
        std::vector<std::string>& outputs = scored.outputs.emplace_back();
        bool is_changed = references_changed;
        for (const std::size_t number : scored.numbers) {
            is_changed |= outputs.emplace_back(to_nfc(system.texts[number])) != system.texts[number];
        }
        scored.changed_by_nfc.push_back(is_changed);
    }
    if (scored.numbers.empty() && request.stale_references > 0) {
        throw Error(phrase("There is nothing to score against: %1"), stale_texts_notice(request.stale_references));
    }
    if (scored.numbers.empty()) {
        throw Error(phrase("These entries have no references in %1, so there is nothing to score against."),
                    language_title(request.language));
    }
    return scored;
}

} // namespace verbena
