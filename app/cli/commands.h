// Each of these adds a command to the parser. A command reads its flags, calls an action and prints the result.
#pragma once

#include "cli/console.h"

#include <CLI/CLI.hpp>

namespace verbena {

void add_stats_command(CLI::App& program, Console& console);
void add_import_command(CLI::App& program, Console& console);
void add_columns_command(CLI::App& program, Console& console);
void add_convert_command(CLI::App& program, Console& console);
void add_search_command(CLI::App& program, Console& console);
void add_replace_command(CLI::App& program, Console& console);
void add_concordance_command(CLI::App& program, Console& console);
void add_problems_command(CLI::App& program, Console& console);
void add_prompts_command(CLI::App& program, Console& console);
void add_dictionary_command(CLI::App& program, Console& console);
void add_train_command(CLI::App& program, Console& console);
void add_recipe_command(CLI::App& program, Console& console);
void add_experiment_command(CLI::App& program, Console& console);
void add_trial_command(CLI::App& program, Console& console);
void add_run_command(CLI::App& program, Console& console);
void add_generate_command(CLI::App& program, Console& console);
void add_splits_command(CLI::App& program, Console& console);
void add_inside_command(CLI::App& program, Console& console);
void add_probe_command(CLI::App& program, Console& console);
void add_translate_command(CLI::App& program, Console& console);
void add_filter_command(CLI::App& program, Console& console);
void add_correct_command(CLI::App& program, Console& console);
void add_score_command(CLI::App& program, Console& console);
void add_explain_command(CLI::App& program, Console& console);
void add_check_command(CLI::App& program, Console& console);
void add_lexicon_command(CLI::App& program, Console& console);
void add_compare_command(CLI::App& program, Console& console);
void add_report_command(CLI::App& program, Console& console);
void add_rate_command(CLI::App& program, Console& console);
void add_ratings_command(CLI::App& program, Console& console);
void add_jobs_command(CLI::App& program, Console& console);
void add_model_command(CLI::App& program, Console& console);
void add_project_command(CLI::App& program, Console& console);
void add_team_command(CLI::App& program, Console& console);
void add_lessons_command(CLI::App& program, Console& console);
void add_demo_command(CLI::App& program, Console& console);

} // namespace verbena
