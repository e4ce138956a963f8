#include "actions/lessons/live_values.h"

#include "actions/prompting/token_survey.h"
#include "actions/scoring/coverage.h"
#include "checking/checker.h"
#include "text/unicode.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace verbena {
namespace {

LiveValue live_count(std::integral auto count) {
    return LiveNumber{.value = static_cast<double>(count)};
}

LiveValue live_fraction(double value) {
    return LiveNumber{.value = value, .decimals = 2};
}

std::string prompt_on(const LessonStage& stage) {
    return stage.prompt().prompt.render(stage.entry(), stage.scene.language).front();
}

LiveValue value_of_entry(QuoteKind kind, const LessonStage& stage) {
    switch (kind) {
    case QuoteKind::parts:
        return live_count(plan_split(stage.entry(), stage.scene.split).parts.size());
    case QuoteKind::prompt:
        return prompt_on(stage);
    case QuoteKind::reference:
        return references_of(stage.sample->at(stage.scene.position), stage.scene.language).front();
    default:
        return live_count(stage.entry().triples.size());
    }
}

LiveValue value_of_vocabulary(const LiveQuote& quote, const LessonStage& stage) {
    const std::shared_ptr<const Tokenizer> tokenizer = load_tokenizer(stage.run->model());
    const std::string text = quote.text.empty() ? prompt_on(stage) : quote.text;
    std::vector<Piece> pieces = with_markers(tokenizer, stage.prompt().prompt.markers(), text).tokenizer->pieces(text);
    if (!quote.text.empty()) {
        // The end of the text is a token of a prompt, but not of a word.
        pieces.pop_back();
    }
    switch (quote.kind) {
    case QuoteKind::tokens:
        return live_count(pieces.size());
    case QuoteKind::unknown:
        return live_count(std::ranges::count_if(pieces, &Piece::is_unknown));
    case QuoteKind::pieces: {
        std::vector<std::string> spellings;
        std::ranges::transform(pieces, std::back_inserter(spellings), &Piece::text);
        // A dot stands for a space, as on the pages.
        return replace_all(fmt::to_string(fmt::join(spellings, " | ")), "▁", "·");
    }
    default:
        return live_count(tokenizer->size());
    }
}

LiveValue value_of_training(QuoteKind kind, const LessonStage& stage) {
    const RunStatus& status = stage.training.value();
    if (status.steps.empty() || status.checkpoints.empty()) {
        throw Error(phrase("The training ended before the model had learnt anything."));
    }
    switch (kind) {
    case QuoteKind::weights:
        return live_count(status.started.value().parameters);
    case QuoteKind::examples:
        return live_count(read_samples(stage.run->training_samples()).size());
    case QuoteKind::first_loss:
        return live_fraction(status.steps.front().loss);
    case QuoteKind::loss:
        return live_fraction(status.finished.value().last_loss);
    case QuoteKind::dev_loss:
        return live_fraction(std::ranges::min(status.checkpoints, {}, &Checkpointed::dev_loss).dev_loss.value());
    default:
        return live_count(status.finished.value().steps);
    }
}

LiveValue value_of_filter(QuoteKind kind, const LessonStage& stage, const LengthSurvey& survey) {
    return live_count(std::ranges::count_if(survey.texts, [&](const MeasuredText& text) {
        const auto content_in = [&text](const Corpus& corpus) {
            return corpus[text.position].texts[text.index].content;
        };
        const bool is_damaged = content_in(*stage.corpus) != content_in(*stage.sample);
        const bool is_dropped = reason_to_drop(text, stage.scene.filter).has_value();
        switch (kind) {
        case QuoteKind::damaged:
            return is_damaged;
        case QuoteKind::caught:
            return is_damaged && is_dropped;
        case QuoteKind::missed:
            return is_damaged && !is_dropped;
        case QuoteKind::false_alarms:
            return !is_damaged && is_dropped;
        default:
            return true;
        }
    }));
}

/// The scene's own output is a system that has written one entry.
std::shared_ptr<const System> system_of(const LessonAuthor& author, const LessonStage& stage) {
    if (std::holds_alternative<TypedOutput>(author)) {
        return std::make_shared<const System>(System{.outputs = {{stage.entry().id, {.text = stage.scene.output}}}});
    }
    return stage.systems.at(author);
}

LiveValue value_of_system(const LiveQuote& quote, const LessonStage& stage, const Monitor& monitor) {
    const std::array system{system_of(quote.author, stage)};
    const auto output = [&] { return system.front()->outputs.at(stage.entry().id).text; };
    if (quote.kind == QuoteKind::output) {
        return output();
    }
    if (quote.kind == QuoteKind::missing) {
        const Checker checker = checker_for(stage.facts(), stage.scene.language, monitor);
        return live_count(count_lacking(checker.marks(stage.entry(), output())));
    }
    Comparison comparison = line_up(*stage.corpus, system, stage.scene.language);
    comparison.request.metrics = {enum_named<MetricKind>(name_of(quote.kind)).value()};
    comparison.request.wants_side_scores = false;
    prepare_coverage(comparison, *stage.corpus, stage.facts(), monitor);
    const ScoreReport report = score(comparison.request, monitor);
    if (!report.unavailable.empty()) {
        throw Error(report.unavailable.front().reason);
    }
    const MetricScore& result = report.systems.front().scores.front();
    return live_fraction(report.segments == 1 ? result.of_segment(0).value() : result.total());
}

} // namespace

std::vector<LiveValue> live_values(std::span<const LiveQuote> quotes, const LessonStage& stage,
                                   const Monitor& monitor) {
    std::optional<LengthSurvey> survey;
    const auto value_of = [&](const LiveQuote& quote) {
        monitor.throw_if_stopped();
        switch (basis_of(quote.kind)) {
        case QuoteBasis::vocabulary:
            return value_of_vocabulary(quote, stage);
        case QuoteBasis::training:
            return value_of_training(quote.kind, stage);
        case QuoteBasis::filter:
            if (!survey) {
                survey = stage.measure_texts(monitor);
            }
            return value_of_filter(quote.kind, stage, *survey);
        case QuoteBasis::system:
            return value_of_system(quote, stage, monitor);
        default:
            return value_of_entry(quote.kind, stage);
        }
    };
    std::vector<LiveValue> values;
    std::ranges::transform(quotes, std::back_inserter(values), value_of);
    return values;
}

} // namespace verbena
