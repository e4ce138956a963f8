// The WebNLG 2020 challenge's files: `{"3": {"worker_8": {"DataCoverage": 97, ..., "feedback": "..."}}}`.
#include "actions/rating/rating_cells.h"
#include "actions/rating/rating_import.h"
#include "base/json.h"

namespace verbena {
namespace {

void check_rating_shape(bool is_right) {
    if (!is_right) {
        throw Error(phrase(R"(This is not the challenge's shape, which is {"3": {"rater": {"Fluency": 90}}}.)"));
    }
}

Rating challenge_rating(RatingItem item, const std::string& rater, const Json& answers) {
    Rating rating{.item = std::move(item), .rater = rater};
    for (const auto& [question, answer] : answers.items()) {
        if (answer.is_null()) {
            continue;
        }
        const std::string cell = answer.is_string() ? answer.get<std::string>() : answer.dump();
        if (const std::optional<Criterion> criterion = criterion_called(question)) {
            rating.scores[*criterion] = parse_rating_score(cell);
        } else if (question == "feedback") {
            rating.comment = cell;
        } else {
            throw Error(phrase("\"%1\" is none of the challenge's five criteria; rename or remove it."), question);
        }
    }
    return rating;
}

Json parse_rating_json(const std::string& text, const fs::path& file) try {
    // Objects three deep, and then single values.
    const auto follow = [](int depth, Json::parse_event_t event, const Json& /*parsed*/) {
        using enum Json::parse_event_t;
        check_rating_shape(event != array_start && (event != value || depth == 3) &&
                           (event != object_start || depth < 3));
        return true;
    };
    return Json::parse(text, follow);
} catch (const Json::exception& exception) {
    throw Error(phrase("%1 is not valid JSON: %2."), file, reason_of(exception));
} catch (const Error& error) {
    throw Error(phrase("%1: %2"), file, error.message());
}

} // namespace

void read_challenge_ratings(const std::string& text, const fs::path& file, const System& system,
                            RatingImport& ratings) {
    const Json json = parse_rating_json(text, file);
    for (const auto& [line, raters] : json.items()) {
        const Message place(phrase("%1, entry %2"), file, line);
        try {
            const RatingItem item = ratings.item_of(system, ratings.entry_on_line(system, line));
            for (const auto& [rater, answers] : raters.items()) {
                ratings.add(challenge_rating(item, rater, answers), place);
            }
        } catch (const Error& error) {
            throw Error(phrase("%1: %2"), place, error.message());
        }
    }
}

} // namespace verbena
