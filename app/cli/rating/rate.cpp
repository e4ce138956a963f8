// `rate`: the Rate page, an item at a time.

#include "actions/comparing/comparison_source.h"
#include "actions/rating/rating_cells.h"
#include "actions/rating/rating_queue.h"
#include "base/usage_error.h"
#include "cli/flags.h"
#include "cli/project_command.h"
#include "editing/entry_names.h"
#include "review/review_edits.h"

#include <algorithm>
#include <numeric>

namespace verbena {
namespace {

struct RateFlags {
    std::optional<std::string> item;
    std::optional<std::string> language;
    std::optional<std::string> rater;
    std::vector<std::string> systems;
    RatingMode mode = RatingMode::scores;

    ByCriterion<std::optional<std::string>> scores;
    std::optional<std::string> preference;
    std::optional<std::string> mistakes;
    std::optional<std::string> comment;
    bool clears = false;

    bool has_scores() const { return scores != decltype(scores)(); }
    bool has_edits() const { return has_scores() || preference || mistakes || comment || clears; }
};

RatingQueue queue_for(const Project& project, const RateFlags& flags) {
    std::vector<std::size_t> all(project.corpus().size());
    std::iota(all.begin(), all.end(), 0);
    return {project,
            {.language = language_to_compare(project.systems(), flags.language),
             .systems = flags.systems,
             .mode = flags.preference ? RatingMode::preference : flags.mode,
             .rater = flags.rater ? clean_annotator(*flags.rater) : annotator_of(project)},
            all};
}

/// `12.3` is the third item of entry 12.
RatingPlace place_of_item(const Project& project, const RatingQueue& queue, std::string_view name) {
    const std::string_view entry = name.substr(0, name.find('.'));
    const std::optional<std::size_t> turn = queue.turn_of(entry_named(project, entry));
    const std::size_t items = turn ? queue.ratings_at(*turn).size() : 0;
    for (std::size_t item = 0; item < items; ++item) {
        if (name == fmt::format("{}.{}", entry, item + 1)) {
            return {.turn = *turn, .item = item};
        }
    }
    throw Error(items > 0 ? phrase("There is no item %1; entry %2 has %2.1 to %2.%3.")
                          : phrase("There is no item %1, since entry %2 has nothing to rate in this mode."),
                name, entry, items);
}

Rating with_flags(Rating rating, const RateFlags& flags) {
    if (flags.has_scores() && rating.item.rival) {
        throw UsageError(phrase("A choice of A or B takes --prefer, and no scores."));
    }
    if (flags.clears) {
        rating = {.item = rating.item, .rater = rating.rater};
    }
    for (const Criterion criterion : all_criteria) {
        if (const std::optional<std::string>& score = flags.scores[criterion]) {
            rating.scores[criterion] = parse_rating_score(*score);
        }
    }
    if (flags.preference) {
        rating.preference = parse_preference(*flags.preference);
    }
    if (flags.mistakes) {
        rating.mistakes.clear();
        add_spelt_mistakes(rating, *flags.mistakes);
    }
    rating.comment = flags.comment.value_or(rating.comment);
    return rating;
}

void print_rating(const ProjectCommand& command, const std::string& name, const Rating& rating) {
    JsonResult json{{"item", name}, {"rater", rating.rater}, {"triples", JsonResult::array()}};
    Rows rows{{"Item", name}, {"Rater", rating.rater}};
    const auto add = [&](const char* key, const std::string& title, const std::string& value) {
        json[key] = value;
        rows.push_back({title, value});
    };
    for (const Triple& triple : rating.item.triples) {
        json["triples"].push_back(to_text(triple));
        rows.push_back({fmt::format("Triple {}", json["triples"].size()), to_text(triple)});
    }
    if (rating.item.rival) {
        add("a", "A", rating.item.text);
        add("b", "B", *rating.item.rival);
        add("preference", "Preference", std::string(rating.preference ? name_of(*rating.preference) : ""));
    } else {
        add("text", "Text", rating.item.text);
        for (const Criterion criterion : all_criteria) {
            const std::optional<int> score = rating.scores[criterion];
            json["scores"][name_of(criterion)] = score ? JsonResult(*score) : JsonResult();
            rows.push_back({title_of(criterion).text(), score ? std::to_string(*score) : "-"});
        }
        add("mistakes", "Mistakes", spell_mistakes(rating));
    }
    add("comment", "Comment", rating.comment);
    command.print(json, std::move(rows));
}

void run_rate(const ProjectCommand& command, const RateFlags& flags) {
    if (flags.has_edits() && !flags.item) {
        throw UsageError(phrase("Name the item to rate, such as 12.3; without flags, `rate` shows the next one."));
    }
    Project project = command.open();
    const RatingQueue queue = queue_for(project, flags);
    const std::optional<RatingPlace> place =
        flags.item ? place_of_item(project, queue, *flags.item) : queue.first_open();
    if (!place) {
        command.print({{"item", nullptr}}, {{"Nothing is left to rate."}});
        return;
    }
    const auto current = [&] { return queue.ratings_at(place->turn).at(place->item); };
    if (flags.has_edits()) {
        project.apply(store_rating(with_flags(current(), flags)));
    }
    const Rating rating = current();
    print_rating(command, fmt::format("{}.{}", *project.position_of(rating.item.entry) + 1, place->item + 1), rating);
    finish_backup(project, command.console());
}

} // namespace

void add_rate_command(CLI::App& program, Console& console) {
    const auto flags = std::make_shared<RateFlags>();
    CLI::App& command = ProjectCommand::add(program, console, "rate", "Show the next output to rate blind, or rate one",
                                            [flags](const ProjectCommand& chosen) { run_rate(chosen, *flags); });
    add_text(command, "ITEM", flags->item, "Such as 12.3; by default the first that you have not rated");
    add_language_flag(command, flags->language);
    add_choice<RatingMode>(command, "--mode", flags->mode, "Five criteria for one text, or A or B");
    add_texts(command, "--system", flags->systems, "Only this system's outputs; may come again")->type_name("SYSTEM");
    add_text(command, "--rater", flags->rater, "By default your name in the project")->type_name("NAME");
    for (const Criterion criterion : all_criteria) {
        std::string flag = fmt::format("--{}", name_of(criterion));
        std::ranges::replace(flag, '_', '-');
        add_text(command, flag, flags->scores[criterion], statement_of(criterion).text())->type_name("0-100");
    }
    add_text(command, "--prefer", flags->preference, "The better text")->type_name("a|b|neither");
    add_text(command, "--mistakes", flags->mistakes, "Such as 'omission triple 2; wrong_fact 12-20 triple 1'");
    add_clearable_text(command, "--comment", flags->comment, "Anything else; '' removes it");
    command.add_flag_callback("--clear", [flags] { flags->clears = true; }, "Take back all that you said of the item");
}

} // namespace verbena
