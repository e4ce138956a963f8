#include "quality/length_filter.h"

#include "base/usage_error.h"
#include "text/unicode.h"

#include <algorithm>

namespace verbena {
namespace {

/// The median of fewer ratios says little about the language.
constexpr std::size_t fewest_texts_for_typical_ratio = 20;

double length_in(LengthUnit unit, std::string_view text) {
    return static_cast<double>(unit == LengthUnit::words ? split_at_spaces(text).size()
                                                         : to_code_points(trim(text)).size());
}

std::vector<MeasuredText> measure_entry(const Entry& entry, std::size_t position, std::string_view language,
                                        const LayerChoice& layers, LengthUnit unit) {
    std::vector<MeasuredText> measured;
    for (std::size_t index = 0; index < entry.texts.size(); ++index) {
        const Text& text = entry.texts[index];
        const bool has_been_judged = text.rejection == Rejection::manual || !text.corrects.empty();
        if (is_text_in(text, language) && !has_been_judged && is_chosen(entry, text, layers)) {
            measured.push_back({.position = position, .index = index, .words = split_at_spaces(text.content).size()});
        }
    }
    if (measured.empty()) {
        return measured;
    }
    const std::vector<std::optional<TextSource>> sources = sources_of(entry);
    for (MeasuredText& text : measured) {
        text.source = sources[text.index];
        if (text.source) {
            text.ratio = length_in(unit, entry.texts[text.index].content) /
                         length_in(unit, entry.texts[text.source->index].content);
        }
    }
    return measured;
}

void compare_within_entry(const Entry& entry, std::span<MeasuredText> texts) {
    std::map<std::string_view, std::vector<double>> ratios_by_layer;
    for (const MeasuredText& text : texts) {
        if (text.source) {
            ratios_by_layer[entry.texts[text.index].layer].push_back(text.ratio);
        }
    }
    for (MeasuredText& text : texts) {
        const std::vector<double>& ratios = ratios_by_layer[entry.texts[text.index].layer];
        if (text.source && ratios.size() > 1) {
            text.yardstick = Yardstick::entry;
            text.share = text.ratio / std::ranges::max(ratios);
        }
    }
}

std::optional<double> median_ratio(std::span<const MeasuredText> texts) {
    std::vector<double> ratios;
    for (const MeasuredText& text : texts) {
        if (text.source) {
            ratios.push_back(text.ratio);
        }
    }
    if (ratios.size() < fewest_texts_for_typical_ratio) {
        return std::nullopt;
    }
    const auto middle = ratios.begin() + (std::ssize(ratios) / 2);
    std::ranges::nth_element(ratios, middle);
    return *middle;
}

} // namespace

bool LengthSurvey::has_sources() const {
    return std::ranges::any_of(texts, [](const MeasuredText& text) { return text.source.has_value(); });
}

void check_settings(const FilterSettings& settings) {
    const auto is_share = [](double value) { return value >= 0 && value <= 1; };
    if (!is_share(settings.threshold) || !is_share(settings.lone_threshold) || !is_share(settings.min_coverage)) {
        throw UsageError(phrase("The filter's thresholds are shares from 0 to 1, such as 0.5."));
    }
}

LengthSurvey measure_lengths(std::span<const Entry> entries, std::string_view language, const LayerChoice& layers,
                             LengthUnit unit, const Monitor& monitor) {
    LayerChoice settled = settle_layers(entries, language, layers, monitor);
    settled.keeps_rejected = true;
    LengthSurvey survey;
    for (std::size_t position = 0; position < entries.size(); ++position) {
        monitor.throw_if_stopped();
        std::vector<MeasuredText> texts = measure_entry(entries[position], position, language, settled, unit);
        compare_within_entry(entries[position], texts);
        std::ranges::copy(texts, std::back_inserter(survey.texts));
    }
    const auto is_held_out_reference = [entries](const MeasuredText& text) {
        const Entry& entry = entries[text.position];
        return is_held_out(entry.subset) && entry.texts[text.index].layer.empty();
    };
    survey.held_out = static_cast<std::size_t>(std::ranges::count_if(survey.texts, is_held_out_reference));
    survey.includes_held_out = survey.held_out == survey.texts.size();
    if (!survey.includes_held_out) {
        std::erase_if(survey.texts, is_held_out_reference);
    }
    survey.typical_ratio = median_ratio(survey.texts);
    for (MeasuredText& text : survey.texts) {
        if (survey.typical_ratio && text.source && text.yardstick == Yardstick::none) {
            text.yardstick = Yardstick::corpus;
            text.share = text.ratio / *survey.typical_ratio;
        }
    }
    return survey;
}

std::optional<Message> held_out_notice(const LengthSurvey& survey) {
    if (survey.held_out == 0) {
        return std::nullopt;
    }
    return survey.includes_held_out
               ? Message(
                     phrase("These texts are references of dev or test entries, so rejecting one changes the scores."))
               : Message(plural("The %1 references of dev and test entries are left alone.")
                             .or_one("The %1 reference of a dev or test entry is left alone."),
                         survey.held_out);
}

std::optional<DropReason> reason_to_drop(const MeasuredText& text, const FilterSettings& settings) {
    // A share is a quotient of quotients, so one that equals the threshold may come out a rounding error below it.
    constexpr double rounding = 1e-9;
    if (text.words < settings.min_words) {
        return DropReason::too_few_words;
    }
    if (text.yardstick == Yardstick::entry && text.share + rounding < settings.threshold) {
        return DropReason::short_for_entry;
    }
    if (text.yardstick == Yardstick::corpus && text.share + rounding < settings.lone_threshold) {
        return DropReason::short_for_corpus;
    }
    if (text.coverage + rounding < settings.min_coverage) {
        return DropReason::lacks_facts;
    }
    return std::nullopt;
}

FilterCounts count_drops(const LengthSurvey& survey, const FilterSettings& settings) {
    FilterCounts counts{.texts = survey.texts.size()};
    std::map<std::size_t, bool> keeps_a_text;
    for (const MeasuredText& text : survey.texts) {
        const std::optional<DropReason> reason = reason_to_drop(text, settings);
        if (reason) {
            ++counts.dropped;
            ++counts.reasons[*reason];
        }
        keeps_a_text[text.position] |= !reason;
        counts.guessed_sources += text.source && text.source->is_guess ? 1U : 0U;
        counts.not_compared += text.yardstick == Yardstick::none ? 1U : 0U;
    }
    counts.emptied_entries =
        static_cast<std::size_t>(std::ranges::count_if(keeps_a_text, [](const auto& entry) { return !entry.second; }));
    return counts;
}

void reject_dropped(std::span<Entry> entries, const LengthSurvey& survey, const FilterSettings& settings) {
    for (const MeasuredText& text : survey.texts) {
        entries[text.position].texts.at(text.index).rejection =
            reason_to_drop(text, settings) ? Rejection::filter : Rejection::none;
    }
}

} // namespace verbena
