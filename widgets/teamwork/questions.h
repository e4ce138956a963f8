// Conflicts and edits to review, in the one form in which the window lays both out side by side.
#pragma once

#include "actions/teams/team_survey.h"

#include <QStringList>

namespace verbena {

struct ShownVersion {
    QString title;
    std::string words;
    /// What its button does and says. Not set for a version that is only there to be read.
    std::optional<Decision> decision;
    DecisionKind kind = DecisionKind::settle;
    QString verb;
};

/// It owns all that it shows, so it is made in the background.
struct ShownQuestion {
    SharedKey key;
    QString title;
    QStringList people;
    /// What there was before comes first.
    std::vector<ShownVersion> versions;
};

ShownQuestion shown_conflict(const Project& project, const Conflict& conflict);
ShownQuestion shown_edit(const Project& project, const IncomingEdit& edit);

} // namespace verbena
