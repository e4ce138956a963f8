#include "actions/modelling/settings.h"

#include <fmt/format.h>

namespace verbena {
namespace {

// The upper limits only catch slips of the finger, and keep the worker's arithmetic from overflowing.

void check_count(Phrase setting, std::optional<std::int64_t> value, std::int64_t most) {
    if (value && (*value < 1 || *value > most)) {
        throw UsageError(phrase("%1 must be from 1 to %2, not %3."), Message(setting), most, *value);
    }
}

void check_positive(Phrase setting, std::optional<double> value, double most) {
    const bool is_in_range = !value || (*value > 0 && *value <= most);
    if (!is_in_range) {
        throw UsageError(phrase("%1 must be above 0 and at most %2, not %3."), Message(setting), fmt::to_string(most),
                         fmt::to_string(*value));
    }
}

} // namespace

void check_settings(const TrainingSettings& settings) {
    check_count(phrase("The batch size"), settings.batch, 65'536);
    check_positive(phrase("The learning rate"), settings.learning_rate, 1e6);
    check_positive(phrase("The number of epochs"), settings.length.epochs, 1e6);
    check_count(phrase("The number of steps"), settings.length.steps, 1'000'000'000);
    check_positive(phrase("The number of minutes"), settings.length.minutes, 1e6);
    const double dropout = settings.dropout.value_or(0);
    const bool dropout_is_in_range = dropout >= 0 && dropout < 1;
    if (!dropout_is_in_range) {
        throw UsageError(phrase("Dropout must be at least 0 and below 1, not %1."), fmt::to_string(dropout));
    }
}

void check_settings(const DecodingSettings& settings) {
    check_count(phrase("The number of beams"), settings.beams, 100);
    check_positive(phrase("The repetition penalty"), settings.repetition_penalty, 100);
    check_count(phrase("The limit on new tokens"), settings.max_new_tokens, 65'536);
}

void check_settings(const SplitSettings& settings) {
    if (settings.max_triples == 0U) {
        throw UsageError(phrase("A part must hold at least one triple."));
    }
}

} // namespace verbena
