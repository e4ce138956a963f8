#include "jobs/given_rank.h"

#include "base/error.h"
#include "base/number_parsing.h"
#include "base/platform.h"
#include "platform/processes.h"

namespace verbena {
namespace {

struct RankVariables {
    const char* number;
    const char* count;
    const char* local_number;
};

constexpr RankVariables of_torchrun{.number = "RANK", .count = "WORLD_SIZE", .local_number = "LOCAL_RANK"};
/// Not `SLURM_NTASKS`, which a batch script also has although it runs only once.
constexpr RankVariables of_srun{
    .number = "SLURM_PROCID", .count = "SLURM_STEP_NUM_TASKS", .local_number = "SLURM_LOCALID"};
constexpr const char* local_count_variable = "LOCAL_WORLD_SIZE";
constexpr const char* sibling_variable = "VERBENA_SIBLING";

std::optional<int> number_in_variable(const char* name, int least, int most) {
    const std::optional<std::string> text = environment(name);
    if (!text) {
        return std::nullopt;
    }
    const auto number = parse_number<int>(*text);
    if (!number || *number < least || *number > most) {
        throw Error(phrase("The variable %1 is \"%2\", but must be a whole number from %3 to %4."), name, *text, least,
                    most);
    }
    return number;
}

} // namespace

std::optional<GivenRank> given_rank() {
    // `torchrun` comes first, since `srun` often starts one on each machine.
    for (const RankVariables& names : {of_torchrun, of_srun}) {
        const std::optional<int> count = number_in_variable(names.count, 1, most_ranks);
        if (!count || !environment(names.number)) {
            continue;
        }
        if (*count == 1) {
            break;
        }
        const int number = number_in_variable(names.number, 0, *count - 1).value_or(0);
        return GivenRank{.number = number,
                         .count = *count,
                         .local_number = number_in_variable(names.local_number, 0, *count - 1).value_or(number),
                         .local_count = number_in_variable(local_count_variable, 1, *count).value_or(1),
                         .is_sibling = environment(sibling_variable).has_value()};
    }
    return std::nullopt;
}

void forget_given_rank() {
    for (const RankVariables& names : {of_torchrun, of_srun}) {
        set_environment(names.count, std::nullopt);
    }
}

std::map<std::string, std::string> sibling_variables(int number, int count) {
    return {{of_torchrun.number, std::to_string(number)},
            {of_torchrun.count, std::to_string(count)},
            {of_torchrun.local_number, std::to_string(number)},
            {local_count_variable, std::to_string(count)},
            {sibling_variable, "1"}};
}

} // namespace verbena
