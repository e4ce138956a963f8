// Forty entries in two categories, and systems whose strengths are known.
#pragma once

#include "actions/comparing/ranking.h"
#include "support/support.h"

#include <fmt/format.h>

namespace verbena {

class Contest : public testing::Test {
protected:
    Contest() {
        for (std::size_t number = 0; number < 40; ++number) {
            corpus.push_back({.id = EntryId{number + 1},
                              .category = number % 2 == 0 ? "City" : "Food",
                              .subset = Subset::test,
                              .triples = {{.subject = std::to_string(number), .predicate = "p", .object = "o"}},
                              .texts = {{.language = "cy", .content = right(number)}}});
        }
    }

    static std::string right(std::size_t number) { return fmt::format("Mae'r dref {} yn fach iawn heddiw", number); }
    static std::string wrong(std::size_t number) { return fmt::format("Mae'r dref {} yn bach ddoe", number); }

    void add(const std::string& name, const std::function<std::string(std::size_t)>& say) {
        System system{.name = name, .language = "cy"};
        for (std::size_t number = 0; number < corpus.size(); ++number) {
            system.outputs[corpus[number].id].text = say(number);
        }
        systems.push_back(std::make_shared<const System>(std::move(system)));
    }

    /// Each is right in one of the categories.
    void add_specialists() {
        add("urban", [](std::size_t number) { return number % 2 == 0 ? right(number) : wrong(number); });
        add("culinary",
            [](std::size_t number) { return number % 2 == 1 && number > 1 ? right(number) : wrong(number); });
    }

    Scoreboard scoreboard(const Scoreboard& earlier = {}) const {
        Comparison comparison = line_up(corpus, systems, "cy");
        comparison.request.metrics = {MetricKind::bleu, MetricKind::ter};
        return make_scoreboard(corpus, std::move(comparison), earlier, {});
    }

    Ranking rank() const {
        const auto board = std::make_shared<const Scoreboard>(scoreboard());
        return {board, board->scored, {}};
    }

    Corpus corpus;
    std::vector<std::shared_ptr<const System>> systems;
};

} // namespace verbena
