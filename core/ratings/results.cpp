#include "ratings/results.h"

#include "ratings/blind_items.h"

#include <algorithm>
#include <functional>

namespace verbena {
namespace {

using RatingList = std::vector<const Rating*>;

std::vector<std::size_t> systems_with_text(const RatingItem& item, std::string_view text,
                                           std::span<const std::shared_ptr<const System>> systems) {
    const std::string seen = disguised(text);
    std::vector<std::size_t> found;
    for (std::size_t place = 0; place < systems.size(); ++place) {
        const System& system = *systems[place];
        const auto output = system.outputs.find(item.entry);
        if (system.language == item.language && (item.system.empty() || item.system == system.name) &&
            output != system.outputs.end() && disguised(output->second.text) == seen) {
            found.push_back(place);
        }
    }
    return found;
}

std::vector<double> values_in(const RatingList& ratings, const auto& value_of) {
    std::vector<double> values;
    for (const Rating* rating : ratings) {
        if (const auto value = value_of(*rating)) {
            values.push_back(static_cast<double>(*value));
        }
    }
    return values;
}

std::optional<double> mean_if_any(const std::vector<double>& values) {
    return values.empty() ? std::nullopt : std::optional(moments_of(values).mean);
}

auto raw_score_on(Criterion criterion) {
    return [criterion](const Rating& rating) { return rating.scores[criterion]; };
}

std::optional<int> choice_in(const Rating& rating) {
    return rating.preference ? std::optional(static_cast<int>(*rating.preference)) : std::nullopt;
}

/// Sorts the ratings that count by output, by item and by pair of systems.
class RatingTally {
public:
    RatingTally(std::span<const Rating> all, std::span<const std::shared_ptr<const System>> systems)
        : systems_(systems), by_output_(systems.size()) {
        std::map<std::string, RatingList> by_rater;
        for (const Rating& rating : all) {
            by_rater[rating.rater].push_back(&rating);
        }
        for (const auto& [name, own] : by_rater) {
            RaterSummary& rater = raters_[name] = {.name = name};
            for (const Criterion criterion : all_criteria) {
                rater.scores[criterion] = moments_of(values_in(own, raw_score_on(criterion)));
            }
        }
    }

    void add(const Rating& rating, const Entry& entry) {
        const auto [of_text, of_rival] = systems_rated_in(rating.item, entry, systems_);
        if (of_text.empty()) {
            ++left_out_;
            return;
        }
        RaterSummary& rater = raters_.at(rating.rater);
        ++rater.ratings;
        rater.entries.insert(entry.id);
        by_item_[{entry.id, of_text, of_rival}].push_back(&rating);
        for (const std::size_t system : of_text) {
            if (!rating.item.rival) {
                by_output_[system][entry.id].push_back(&rating);
            }
            for (const std::size_t rival : of_rival) {
                add_vote(rating, system, rival);
            }
        }
    }

    RatingResults results() const {
        RatingResults results{.duels = duels(), .left_out = left_out_};
        for (std::size_t system = 0; system < systems_.size(); ++system) {
            SystemRatings& rated = results.systems.emplace_back(SystemRatings{.name = systems_[system]->name});
            for (const auto& [entry, ratings] : by_output_[system]) {
                rated.outputs.push_back(rated_output(entry, ratings));
            }
        }
        for (const auto& [name, rater] : raters_) {
            if (rater.ratings > 0) {
                results.raters.push_back(rater);
            }
        }
        for (const Criterion criterion : all_criteria) {
            results.agreement[criterion] = agreement_on(raw_score_on(criterion), MeasurementLevel::interval);
            results.agreement[criterion].z = agreement_on(z_score_on(criterion), MeasurementLevel::interval).raw;
        }
        results.preference_agreement = agreement_on(choice_in, MeasurementLevel::nominal);
        return results;
    }

private:
    std::function<std::optional<double>(const Rating&)> z_score_on(Criterion criterion) const {
        return [this, criterion](const Rating& rating) {
            const std::optional<int> score = rating.scores[criterion];
            return score ? std::optional(raters_.at(rating.rater).scores[criterion].z_score_of(*score)) : std::nullopt;
        };
    }

    void add_vote(const Rating& rating, std::size_t system, std::size_t rival) {
        // An imported pair may have one text twice, which then counts for the same systems on both sides.
        if (!rating.preference || system == rival) {
            return;
        }
        int& lead = leads_[std::minmax(system, rival)][rating.item.entry];
        if (rating.preference != Preference::neither) {
            lead += (rating.preference == Preference::first) == (system < rival) ? 1 : -1;
        }
    }

    RatedOutput rated_output(EntryId entry, const RatingList& ratings) const {
        RatedOutput output{.entry = entry, .ratings = ratings.size()};
        for (const Criterion criterion : all_criteria) {
            output.raw[criterion] = mean_if_any(values_in(ratings, raw_score_on(criterion)));
            output.z[criterion] = mean_if_any(values_in(ratings, z_score_on(criterion)));
        }
        for (const Rating* rating : ratings) {
            std::ranges::transform(rating->mistakes, std::back_inserter(output.mistakes), &Mistake::kind);
        }
        return output;
    }

    RaterAgreement agreement_on(const auto& value_of, MeasurementLevel level) const {
        RaterAgreement agreement;
        std::vector<std::vector<double>> units;
        for (const auto& [item, ratings] : by_item_) {
            if (std::vector<double> values = values_in(ratings, value_of); values.size() > 1) {
                units.push_back(std::move(values));
                agreement.entries.insert(std::get<EntryId>(item));
            }
        }
        agreement.items = units.size();
        agreement.raw = krippendorff_alpha(units, level);
        return agreement;
    }

    std::vector<Duel> duels() const {
        std::vector<Duel> all;
        for (const auto& [pair, leads] : leads_) {
            Duel& duel = all.emplace_back(Duel{.first = pair.first, .second = pair.second});
            for (const auto& [entry, lead] : leads) {
                std::set<EntryId>& decided = lead > 0 ? duel.wins : duel.losses;
                (lead == 0 ? duel.ties : decided).insert(entry);
            }
            if (duel.losses.size() > duel.wins.size()) {
                std::swap(duel.first, duel.second);
                std::swap(duel.wins, duel.losses);
            }
        }
        return all;
    }

    std::span<const std::shared_ptr<const System>> systems_;
    std::map<std::string, RaterSummary> raters_;
    std::vector<std::map<EntryId, RatingList>> by_output_;
    /// By entry and the systems of each text.
    std::map<std::tuple<EntryId, std::vector<std::size_t>, std::vector<std::size_t>>, RatingList> by_item_;
    /// For each pair of systems, the lower first, and each entry: the votes for the first less those for the second.
    std::map<std::pair<std::size_t, std::size_t>, std::map<EntryId, int>> leads_;
    std::size_t left_out_ = 0;
};

} // namespace

RatedSystems systems_rated_in(const RatingItem& item, const Entry& entry,
                              std::span<const std::shared_ptr<const System>> systems) {
    if (!std::ranges::is_permutation(item.triples, entry.triples)) {
        return {};
    }
    RatedSystems rated{.of_text = systems_with_text(item, item.text, systems)};
    if (item.rival) {
        rated.of_rival = systems_with_text(item, *item.rival, systems);
    }
    return rated.of_text.empty() || (item.rival && rated.of_rival.empty()) ? RatedSystems() : rated;
}

RatingResults sum_up_ratings(std::span<const Rating> ratings, std::span<const Entry> corpus,
                             std::span<const std::size_t> positions,
                             std::span<const std::shared_ptr<const System>> systems) {
    std::unordered_map<EntryId, const Entry*> entries;
    for (const std::size_t position : positions) {
        entries.emplace(corpus[position].id, &corpus[position]);
    }
    RatingTally tally(ratings, systems);
    for (const Rating& rating : ratings) {
        if (const auto entry = entries.find(rating.item.entry); entry != entries.end()) {
            tally.add(rating, *entry->second);
        }
    }
    return tally.results();
}

} // namespace verbena
