#include "actions/comparing/explain.h"

#include "base/message_parts.h"
#include "text/quoting.h"
#include "text/unicode.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <functional>

namespace verbena {
namespace {

/// Half of the last digit that is shown.
constexpr double least_visible_shift = 0.005;
constexpr std::size_t most_reversals_told = 10;

using Retyping = std::string (*)(std::string_view);

/// Nothing if no text changes.
std::optional<ScoreRequest> retyped(ScoreRequest request, Retyping retype) {
    bool has_changed = false;
    const auto retype_all = [&](std::vector<std::string>& texts) {
        for (std::string& text : texts) {
            // A reference that became blank would change which entries are scored.
            if (std::string other = retype(text); other != text && !is_blank(other)) {
                text = std::move(other);
                has_changed = true;
            }
        }
    };
    std::ranges::for_each(request.systems, retype_all, &NamedOutputs::texts);
    std::ranges::for_each(request.references, retype_all);
    return has_changed ? std::optional(std::move(request)) : std::nullopt;
}

std::vector<ScoringVariant> score_variants(const Ranking& ranking, const Monitor& monitor) {
    ScoreRequest request = ranking.board().request;
    request.wants_side_scores = false;
    request.metrics = ranking.metrics();
    std::erase_if(request.metrics, std::not_fn(counts_words));
    if (request.metrics.empty()) {
        throw Error(
            phrase("BERTScore and coverage are the same under both profiles; choose another metric to explain."));
    }
    std::vector<ScoringVariant> variants;
    const auto add = [&](Message title, std::shared_ptr<const Scoreboard> board) {
        variants.push_back(
            {.title = std::move(title),
             .ranking = Ranking(std::move(board), ranking.segments(), ranking.resampling(), request.metrics, monitor)});
    };
    // All segments are scored, since the challenge's TER of one depends on how many references the others have.
    const auto add_rescored = [&](Message title, std::optional<ScoreRequest> other) {
        if (other) {
            add(std::move(title), std::make_shared<const Scoreboard>(make_scoreboard(std::move(*other), monitor)));
        }
    };
    add(Message(phrase("As scored (%1)"), name_of(request.profile)), ranking.shared_board());
    ScoreRequest other = request;
    other.profile = request.profile == Profile::sacrebleu ? Profile::webnlg_2023 : Profile::sacrebleu;
    add_rescored(Message(phrase("Under %1"), name_of(other.profile)), other);
    add_rescored(Message(phrase("In lower case")), retyped(request, to_lower));
    add_rescored(Message(phrase("With apostrophes unified")), retyped(request, with_plain_apostrophes));
    add_rescored(Message(phrase("Without CSV quoting")), retyped(request, without_csv_quoting));
    return variants;
}

/// Such as "TER moves by between +8.29 and +11.66". Nothing if it stays.
std::optional<Message> describe_shift(const Ranking& scored, const Ranking& variant, MetricKind metric) {
    std::vector<double> shifts(scored.systems());
    for (std::size_t system = 0; system < shifts.size(); ++system) {
        shifts[system] = variant.estimate(system, metric).score - scored.estimate(system, metric).score;
    }
    const auto [least, most] = std::ranges::minmax(shifts);
    if (std::max(-least, most) < least_visible_shift) {
        return std::nullopt;
    }
    const auto spell = [](double shift) {
        return spell_decimal(std::abs(shift) < least_visible_shift ? "0" : fmt::format("{:+.2f}", shift));
    };
    return spell(least) == spell(most)
               ? Message(phrase("%1 moves by %2"), title_of(metric), spell(most))
               : Message(phrase("%1 moves by between %2 and %3"), title_of(metric), spell(least), spell(most));
}

void tell_shifts(const Ranking& scored, const ScoringVariant& variant, std::vector<Message>& findings) {
    std::vector<Message> shifts;
    for (const MetricKind metric : scored.metrics()) {
        if (const std::optional<Message> shift = describe_shift(scored, variant.ranking, metric)) {
            shifts.push_back(*shift);
        }
    }
    findings.push_back(shifts.empty()
                           ? Message(phrase("%1, no score changes."), variant.title)
                           : Message(phrase("%1, %2."), variant.title, spell_list(shifts, phrase("%1; %2"))));
    if (variant.ranking.board().request.profile != scored.board().request.profile &&
        std::ranges::count(scored.metrics(), MetricKind::ter) > 0) {
        findings.emplace_back(
            phrase("The two TERs are different measures: webnlg-2023 averages each entry's best score "
                   "on cased tokens, and sacrebleu divides all edits by the references' mean length, "
                   "with punctuation left on the words."));
    }
}

/// A pair of systems of which a variant tells another story.
struct Reversal {
    bool is_flip = false;
    Message sentence;
};

/// `ahead` leads `behind` as scored.
std::optional<Reversal> describe_reversal(const Ranking& scored, const ScoringVariant& variant, MetricKind metric,
                                          std::size_t ahead, std::size_t behind) {
    const Contrast before = scored.contrast(ahead, behind, metric);
    const Contrast after = variant.ranking.contrast(ahead, behind, metric);
    const bool is_flip = before.difference.score * after.difference.score < 0;
    const auto told = [&](Phrase sentence) {
        return Reversal{.is_flip = is_flip,
                        .sentence = Message(sentence, variant.title, title_of(metric), scored.name_of_system(ahead),
                                            scored.name_of_system(behind), spell_p(before.p), spell_p(after.p))};
    };
    if (is_flip) {
        return told(before.is_significant() || after.is_significant()
                        ? phrase("%1, the ranking by %2 flips: %4 passes %3 (%5 before, %6 after).")
                        : phrase("%1, the ranking by %2 flips: %4 passes %3, but both leads lie within noise."));
    }
    if (before.is_significant() != after.is_significant()) {
        return told(after.is_significant()
                        ? phrase("%1, the lead of %3 over %4 in %2 becomes significant (%5 before, %6 after).")
                        : phrase("%1, the lead of %3 over %4 in %2 falls within noise (%5 before, %6 after)."));
    }
    return std::nullopt;
}

void find_reversals(const Ranking& scored, const ScoringVariant& variant, MetricKind metric,
                    std::vector<Reversal>& reversals) {
    const std::vector<std::size_t> order = scored.order(metric);
    for (auto ahead = order.begin(); ahead != order.end(); ++ahead) {
        for (auto behind = ahead + 1; behind != order.end(); ++behind) {
            if (std::optional<Reversal> reversal = describe_reversal(scored, variant, metric, *ahead, *behind)) {
                reversals.push_back(std::move(*reversal));
            }
        }
    }
}

void tell_reversals(std::span<const ScoringVariant> variants, std::vector<Message>& findings, const Monitor& monitor) {
    const Ranking& scored = variants.front().ranking;
    std::vector<Reversal> reversals;
    for (const ScoringVariant& variant : variants.subspan(1)) {
        for (const MetricKind metric : scored.metrics()) {
            monitor.throw_if_stopped();
            find_reversals(scored, variant, metric, reversals);
        }
    }
    const std::size_t told = std::min(reversals.size(), most_reversals_told);
    std::ranges::stable_partition(reversals, &Reversal::is_flip);
    std::ranges::transform(std::span(reversals).first(told), std::back_inserter(findings), &Reversal::sentence);
    if (reversals.empty()) {
        findings.emplace_back(phrase("No ranking flips, and the same leads are significant, whichever way is used."));
    } else if (told < reversals.size()) {
        findings.emplace_back(phrase("Further changes of this kind: %1."), reversals.size() - told);
    }
}

void tell_noise(const Ranking& scored, MetricKind metric, std::vector<Message>& findings) {
    const std::vector<std::size_t> order = scored.order(metric);
    std::vector<Message> leads;
    for (std::size_t place = 1; place < order.size(); ++place) {
        if (const Contrast contrast = scored.contrast(order[place - 1], order[place], metric);
            !contrast.is_significant()) {
            leads.emplace_back(phrase("%1 over %2 (%3)"), scored.name_of_system(order[place - 1]),
                               scored.name_of_system(order[place]), spell_p(contrast.p));
        }
    }
    findings.push_back(
        leads.empty() ? Message(phrase("In %1, each system's lead over the next is significant."), title_of(metric))
                      : Message(phrase("In %1, these leads lie within noise: %2."), title_of(metric),
                                spell_list(leads, phrase("%1; %2"))));
}

} // namespace

ScoreExplanation explain_scores(const Ranking& ranking, const Monitor& monitor) {
    ScoreExplanation explanation{.variants = score_variants(ranking, monitor)};
    const Ranking& scored = explanation.variants.front().ranking;
    for (const ScoringVariant& variant : std::span(explanation.variants).subspan(1)) {
        tell_shifts(scored, variant, explanation.findings);
    }
    if (scored.systems() > 1) {
        tell_reversals(explanation.variants, explanation.findings, monitor);
        for (const MetricKind metric : scored.metrics()) {
            tell_noise(scored, metric, explanation.findings);
        }
    }
    return explanation;
}

} // namespace verbena
