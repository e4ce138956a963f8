#include "actions/modelling/defaults.h"

#include <algorithm>

namespace verbena {
namespace {

/// Larger models diverge at the rate that suits a small one.
double learning_rate_for(std::int64_t parameters) {
    if (parameters < 100'000'000) {
        return 1e-3;
    }
    return parameters < 700'000'000 ? 3e-4 : 1e-4;
}

} // namespace

TrainingSettings pretrained_defaults(std::int64_t parameters) {
    return {.batch = 16, .learning_rate = learning_rate_for(parameters), .length = {.epochs = 3}};
}

TrainingSettings lora_defaults(std::int64_t parameters) {
    TrainingSettings settings = pretrained_defaults(parameters);
    settings.learning_rate = std::max(3 * settings.learning_rate, 5e-4);
    return settings;
}

TrainingSettings scratch_defaults() {
    return {.batch = 16, .learning_rate = 1.2e-3, .length = {.steps = 1500}};
}

} // namespace verbena
