#include "actions/scoring/score_remarks.h"

#include "editing/stale_texts.h"
#include "text/unicode.h"

#include <fmt/format.h>

#include <algorithm>

namespace verbena {
namespace {

using TextCleaner = std::string (*)(std::string_view);

/// The segments in which cleaning changes a text, after the cleaning.
struct CleanedSegments {
    std::vector<std::size_t> segments;
    std::vector<std::string> outputs;
    References references;
    std::size_t changed_outputs = 0;
    std::size_t changed_references = 0;
};

CleanedSegments clean_segments(std::span<const std::string> outputs, const References& references, TextCleaner clean) {
    // The challenge's TER depends on the largest number of references, so a segment with that many always comes along.
    const auto fullest = std::ranges::max_element(references, {}, [](const auto& texts) { return texts.size(); });
    CleanedSegments cleaned;
    for (std::size_t segment = 0; segment < outputs.size(); ++segment) {
        std::string output = clean(outputs[segment]);
        std::vector<std::string> texts;
        for (const std::string& reference : references[segment]) {
            const std::string text = clean(reference);
            texts.push_back(is_blank(text) ? reference : text);
            cleaned.changed_references += texts.back() != reference ? 1U : 0U;
        }
        cleaned.changed_outputs += output != outputs[segment] ? 1U : 0U;
        if (output != outputs[segment] || texts != references[segment] || &references[segment] == &*fullest) {
            cleaned.segments.push_back(segment);
            cleaned.outputs.push_back(std::move(output));
            cleaned.references.push_back(std::move(texts));
        }
    }
    return cleaned;
}

/// Such as `BLEU 21.05, TER 67.10`. None if the cleaning changes no score in those digits.
std::optional<std::string> side_scores(const CleanedSegments& cleaned, const CountedOutputs& outputs,
                                       const ScoreRequest& request, const Monitor& monitor) {
    if (cleaned.changed_outputs + cleaned.changed_references == 0) {
        return std::nullopt;
    }
    std::vector<std::string> before;
    std::vector<std::string> after;
    for (std::size_t index = 0; index < request.metrics.size(); ++index) {
        const MetricKind kind = request.metrics[index];
        const auto metric = make_metric(kind, request.profile, request.language, cleaned.references);
        std::vector<SegmentCounts> counts = outputs.counts[index];
        const auto labelled = [&] { return fmt::format("{} {:.2f}", title_of(kind), metric->score(sum_of(counts))); };
        before.push_back(labelled());
        const std::vector<SegmentCounts> recounted = metric->count(cleaned.outputs, monitor);
        for (std::size_t place = 0; place < recounted.size(); ++place) {
            counts[cleaned.segments[place]] = recounted[place];
        }
        after.push_back(labelled());
    }
    return before != after ? std::optional(fmt::to_string(fmt::join(after, ", "))) : std::nullopt;
}

bool has_plain_apostrophe(std::span<const std::string> texts) {
    return std::ranges::any_of(texts, [](const std::string& text) { return text.find('\'') != std::string::npos; });
}

std::optional<Message> remark_on_scripts(std::span<const std::string> outputs, const ScriptTally& references) {
    // Some languages mix scripts, so that the main one can go either way.
    constexpr double share_of_own_script = 0.25;
    ScriptTally tally;
    tally.add(outputs);
    const std::string script = tally.main_script();
    const std::string expected = references.main_script();
    if (script.empty() || expected.empty() || references.share_of(script) >= share_of_own_script) {
        return std::nullopt;
    }
    return Message(phrase("The outputs are mostly in %1 script and the references in %2; check the language"), script,
                   expected);
}

} // namespace

std::vector<Message> remarks_on(const CountedOutputs& outputs, const ScoredSegments& segments,
                                const ScoreRequest& request, const Monitor& monitor) {
    std::vector<Message> remarks;
    if (segments.numbers.size() < request.references.size()) {
        remarks.emplace_back(phrase("%1 of %2 scored; an entry without a reference is left out"),
                             segments.numbers.size(), request.references.size());
    }
    if (request.stale_references > 0) {
        remarks.push_back(stale_texts_notice(request.stale_references));
    }
    if (const auto empty = std::ranges::count_if(outputs.texts, is_blank); empty > 0) {
        remarks.emplace_back(empty == 1 ? phrase("%1 empty output") : phrase("%1 empty outputs"), empty);
    }
    if (const auto remark = remark_on_scripts(outputs.texts, segments.scripts)) {
        remarks.push_back(*remark);
    }
    if (!request.wants_side_scores) {
        return remarks;
    }
    if (has_plain_apostrophe(outputs.texts) || std::ranges::any_of(segments.references, has_plain_apostrophe)) {
        const CleanedSegments unified = clean_segments(outputs.texts, segments.references, with_plain_apostrophes);
        if (const auto scores = side_scores(unified, outputs, request, monitor)) {
            remarks.emplace_back(phrase("With apostrophes unified: %1"), *scores);
        }
    }
    const CleanedSegments unquoted = clean_segments(outputs.texts, segments.references, without_csv_quoting);
    if (const auto scores = side_scores(unquoted, outputs, request, monitor)) {
        remarks.emplace_back(phrase("Without the CSV quoting on %1 of the outputs and %2 of the references: %3"),
                             unquoted.changed_outputs, unquoted.changed_references, *scores);
    }
    return remarks;
}

} // namespace verbena
