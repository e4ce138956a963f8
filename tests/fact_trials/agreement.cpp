#include "fact_trials/agreement.h"

#include "metrics/metric.h"
#include "ratings/statistics.h"
#include "text/lines.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>

namespace verbena {

std::vector<RatedSystem> rate_systems(const fs::path& data, std::string_view language, const Corpus& test,
                                      const FactChecker& checker) {
    References references;
    std::ranges::transform(test, std::back_inserter(references),
                           [language](const Entry& entry) { return references_of(entry, language); });
    const std::unique_ptr<Metric> chrf = make_metric(MetricKind::chrf, Profile::webnlg_2023, language, references);

    std::vector<RatedSystem> systems;
    for (const fs::path& file :
         std::set<fs::path>(fs::directory_iterator(data / "human-ratings-2020" / language), {})) {
        RatedSystem& system = systems.emplace_back(RatedSystem{.name = file.stem()});
        const std::vector<std::string> outputs = read_lines(data / "outputs" / language / (system.name + ".txt"));
        const nlohmann::json ratings = nlohmann::json::parse(read_file(file));
        std::vector<std::vector<double>> by_output;
        for (const auto& item : ratings.items()) {
            std::vector<double>& given = by_output.emplace_back();
            for (const nlohmann::json& rating : item.value()) {
                given.push_back(rating.at("DataCoverage").get<double>());
            }
            if (!given.empty()) {
                const std::size_t entry = std::stoul(item.key()) - 1;
                system.ratings.push_back(moments_of(given).mean);
                system.coverage.push_back(checker.check(test.at(entry), outputs.at(entry)).coverage());
                system.chrf.push_back(chrf->segment_score(chrf->count_segment(outputs.at(entry), entry, {})));
            }
        }
        system.raters_alpha = krippendorff_alpha(by_output, MeasurementLevel::interval).value_or(0);
    }
    return systems;
}

RatingAgreement agreement_of(std::span<const RatedSystem> systems) {
    RatedSystem all;
    for (const RatedSystem& system : systems) {
        for (const auto column : {&RatedSystem::ratings, &RatedSystem::coverage, &RatedSystem::chrf}) {
            std::ranges::copy(system.*column, std::back_inserter(all.*column));
        }
    }
    return {.coverage = pearson(all.coverage, all.ratings).value_or(0),
            .chrf = pearson(all.chrf, all.ratings).value_or(0)};
}

std::vector<RatingAgreement> agreement_of_every_set(std::span<const RatedSystem> systems) {
    std::vector<RatingAgreement> agreements;
    for (std::size_t members = 1; members < std::size_t{1} << systems.size(); ++members) {
        std::vector<RatedSystem> set;
        for (std::size_t system = 0; system < systems.size(); ++system) {
            if (((members >> system) & 1U) != 0) {
                set.push_back(systems[system]);
            }
        }
        agreements.push_back(agreement_of(set));
    }
    return agreements;
}

} // namespace verbena
