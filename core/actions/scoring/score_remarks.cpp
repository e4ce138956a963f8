#include "actions/scoring/score_remarks.h"

#include "actions/scoring/side_scores.h"
#include "editing/stale_texts.h"
#include "metrics/script_tally.h"
#include "text/guess_language.h"
#include "text/language_title.h"
#include "text/quoting.h"
#include "text/unicode.h"

#include <algorithm>
#include <functional>

namespace verbena {
namespace {

/// A few hundred from all over are enough to tell a script or a language.
std::vector<std::string> some_texts_of(const auto& items, auto text_of) {
    std::vector<std::string> texts;
    for (std::size_t index = 0; index < items.size(); index += items.size() / 300 + 1) {
        texts.push_back(text_of(items[index]));
    }
    return texts;
}

bool has_plain_apostrophe(std::span<const std::string> texts) {
    return std::ranges::any_of(texts, [](const std::string& text) { return text.find('\'') != std::string::npos; });
}

std::optional<Message> remark_on_scripts(std::span<const std::string> outputs, const ScriptTally& references) {
    // Some languages mix scripts, so that the main one can go either way.
    constexpr double share_of_own_script = 0.25;
    ScriptTally tally;
    tally.add(some_texts_of(outputs, std::identity()));
    const std::string script = tally.main_script();
    const std::string expected = references.main_script();
    if (script.empty() || expected.empty() || references.share_of(script) >= share_of_own_script) {
        return std::nullopt;
    }
    return Message(phrase("The outputs are mostly in %1 script and the references in %2; check the language"), script,
                   expected);
}

std::vector<Message> remarks_on_texts(std::size_t system, const ScoredTexts& texts, const ScoreRequest& request) {
    std::vector<Message> remarks;
    if (texts.numbers.size() < request.references.size()) {
        remarks.emplace_back(phrase("%1 of %2 scored; an entry without a reference is left out"), texts.numbers.size(),
                             request.references.size());
    }
    if (request.stale_references > 0) {
        remarks.push_back(stale_texts_notice(request.stale_references));
    }
    if (const auto empty = std::ranges::count_if(texts.outputs[system], is_blank); empty > 0) {
        remarks.emplace_back(plural("%1 empty outputs").or_one("%1 empty output"), empty);
    }
    return remarks;
}

void add_side_scores(std::vector<std::vector<Message>>& remarks, const ScoredTexts& texts,
                     std::span<const CountedMetric> metrics, const ScoreRequest& request, const Monitor& monitor) {
    const bool references_have_plain = std::ranges::any_of(texts.references, has_plain_apostrophe);
    const auto unified = side_scores(with_plain_apostrophes, texts, metrics, request, monitor);
    const auto unquoted = side_scores(without_csv_quoting, texts, metrics, request, monitor);
    for (std::size_t system = 0; system < remarks.size(); ++system) {
        // Where all apostrophes are typographic, they are unified already.
        if (unified[system] && (references_have_plain || has_plain_apostrophe(texts.outputs[system]))) {
            remarks[system].emplace_back(phrase("With apostrophes unified: %1"), unified[system]->scores);
        }
        if (const std::optional<SideScores>& side = unquoted[system]) {
            remarks[system].emplace_back(
                phrase("Without the CSV quoting on %1 of the outputs and %2 of the references: %3"),
                side->changed_outputs, side->changed_references, side->scores);
        }
    }
}

} // namespace

std::optional<Message> remark_on_language(const NamedOutputs& system, std::string_view language) {
    const std::optional<std::string> likely =
        guess_other_language(some_texts_of(system.texts, std::identity()), language);
    if (!likely) {
        return std::nullopt;
    }
    return Message(phrase("It is scored as %1 but looks like %2 (%3); check the file and the language"),
                   language_title(language), language_title(*likely), *likely);
}

std::vector<std::vector<Message>> remarks_on(const ScoredTexts& texts, std::span<const CountedMetric> metrics,
                                             const ScoreRequest& request, const Monitor& monitor) {
    ScriptTally scripts;
    scripts.add(some_texts_of(texts.references, [](const auto& references) { return references.front(); }));
    std::vector<std::vector<Message>> remarks;
    for (std::size_t system = 0; system < request.systems.size(); ++system) {
        std::vector<Message>& own = remarks.emplace_back(remarks_on_texts(system, texts, request));
        const std::optional<Message> language = remark_on_language(request.systems[system], request.language);
        if (const std::optional<Message> remark =
                language ? language : remark_on_scripts(texts.outputs[system], scripts)) {
            own.push_back(*remark);
        }
        for (const CountedMetric& counted : metrics) {
            if (const std::optional<Message> remark = counted.metric->remark_on(sum_of(counted.counts[system]))) {
                own.push_back(*remark);
            }
        }
    }
    if (request.wants_side_scores) {
        add_side_scores(remarks, texts, metrics, request, monitor);
    }
    return remarks;
}

} // namespace verbena
