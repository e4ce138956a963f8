// A project with three entries and three systems, of which two often say the same.
#pragma once

#include "actions/rating/rating_queue.h"
#include "ratings/rating_records.h"
#include "ratings/results.h"
#include "support/support.h"

#include <numeric>

namespace verbena {

class RatedProject : public testing::Test {
protected:
    static Project make_project(const fs::path& folder) {
        Corpus corpus;
        std::vector<System> systems{{.name = "good", .language = "cy"},
                                    {.name = "quoted", .language = "cy"},
                                    {.name = "poor", .language = "cy"}};
        for (const std::string town : {"Alba", "Bryn", "Cŵm"}) {
            const EntryId id{corpus.size() + 1};
            corpus.push_back(
                {.id = id,
                 .triples = {*parse_triple(town + " | country | Wales"), *parse_triple(town + " | river | Teifi")}});
            systems[0].outputs[id].text = "Mae " + town + " yng Nghymru, ar y Teifi.";
            systems[1].outputs[id].text = "\"Mae " + town + " yng Nghymru , ar y Teifi .\"";
            systems[2].outputs[id].text = "Mae " + town + " yn Lloegr.";
        }
        return Project::create(folder, corpus, systems);
    }

    std::vector<std::size_t> all_positions() const {
        std::vector<std::size_t> all(project.corpus().size());
        std::iota(all.begin(), all.end(), 0);
        return all;
    }

    RatingQueue queue_of(const std::string& rater, RatingMode mode = RatingMode::scores) const {
        return {project, {.language = "cy", .mode = mode, .rater = rater}, all_positions()};
    }

    static bool is_poor(const std::string& text) { return text.ends_with("Lloegr."); }

    /// Gives every good text `good` on all criteria, and every poor one `poor`.
    void rate_all(const std::string& rater, int good, int poor) {
        const RatingQueue queue = queue_of(rater);
        while (const std::optional<RatingPlace> place = queue.first_open()) {
            Rating rating = queue.ratings_at(place->turn).at(place->item);
            rating.scores.values.fill(is_poor(rating.item.text) ? poor : good);
            project.apply(store_rating(rating));
        }
    }

    void prefer_good(const std::string& rater) {
        const RatingQueue queue = queue_of(rater, RatingMode::preference);
        while (const std::optional<RatingPlace> place = queue.first_open()) {
            Rating rating = queue.ratings_at(place->turn).at(place->item);
            rating.preference = is_poor(rating.item.text) ? Preference::second : Preference::first;
            project.apply(store_rating(rating));
        }
    }

    std::vector<Rating> ratings() const { return read_ratings(project.writings(ItemKind::ratings)); }
    RatingResults results() const {
        return sum_up_ratings(ratings(), project.corpus(), all_positions(), project.systems());
    }

    TemporaryFolder folder;
    Project project = make_project(folder / "project");
};

} // namespace verbena
