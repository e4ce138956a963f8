#include "analysis/published.h"

#include "base/resources.h"

#include <toml++/toml.h>

namespace verbena {

std::vector<PublishedResult> published_results(std::string_view language) {
    const toml::table file = toml::parse(find_resource("published/webnlg-2023.toml").value_or(""));
    const toml::array* rows = file[language]["results"].as_array();
    if (rows == nullptr) {
        return {};
    }
    std::vector<PublishedResult> results;
    for (const toml::node& node : *rows) {
        const toml::node_view row(node);
        for (const MetricKind metric : all_metrics) {
            if (const std::optional<double> score = row[name_of(metric)].value<double>()) {
                results.push_back(
                    {.system = row["system"].value_or(""),
                     .metric = metric,
                     .score = *score,
                     .source = file["sources"][row["source"].value_or("")].value_or(""),
                     .entries = file[language]["entries"].value_or(std::size_t{0}),
                     .caveat = file["caveats"][row["caveats"][name_of(metric)].value_or("")].value_or("")});
            }
        }
    }
    return results;
}

std::optional<Message> why_not_comparable(const PublishedResult& result, std::size_t entries, Profile profile) {
    if (entries != result.entries) {
        return Message(
            phrase("The published results are for the challenge's %1 test entries, and these scores for %2."),
            result.entries, entries);
    }
    if (profile != Profile::webnlg_2023 && result.metric == MetricKind::ter) {
        return Message(phrase("The published TER follows the webnlg-2023 profile, and this one does not."));
    }
    return std::nullopt;
}

} // namespace verbena
