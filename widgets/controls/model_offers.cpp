#include "controls/model_offers.h"

#include "actions/modelling/models.h"
#include "document/qt_text.h"

#include <ranges>

namespace verbena {

ModelOffer baseline_offer() {
    return {.model = to_qt(rules_model),
            .title = ModelChooser::tr("Rule-based baseline"),
            .description = ModelChooser::tr("One fixed sentence for each triple. It needs no training.")};
}

QStringList models_that_write(const Runs& runs, std::string_view language) {
    QStringList models;
    for (const RunFollower& follower : runs.all() | std::views::reverse) {
        const std::optional<TrainingJob> job = training_job_of(follower.run());
        if (job && job->language == language && has_usable_model(follower)) {
            models.append(path_text(follower.run().path()));
        }
    }
    return models;
}

QString likeliest_model(const Runs& runs, std::string_view language) {
    return models_that_write(runs, language).value(0, to_qt(rules_model));
}

} // namespace verbena
