// What `prompts --stats` prints.
#pragma once

#include "actions/prompting/token_survey.h"
#include "cli/console.h"

namespace verbena {

JsonResult token_survey_as_json(const TokenSurvey& survey);
void print_token_survey(const TokenSurvey& survey, Console& console);

} // namespace verbena
