#include "pages/compare/scoreboard.h"

#include "document/qt_text.h"

#include <algorithm>
#include <map>

namespace verbena {
namespace {

/// The scores that `earlier` has for these very texts, under whatever name.
const SystemScores* scored_before(const NamedOutputs& outputs, const Scoreboard& earlier) {
    const auto same = std::ranges::find(earlier.request.systems, outputs.texts, &NamedOutputs::texts);
    return same != earlier.request.systems.end() ? earlier.find(same->name) : nullptr;
}

std::vector<SystemScores> score_what_is_new(const ScoreRequest& request, const Scoreboard& earlier,
                                            const Monitor& monitor) {
    const bool is_same_test = request.language == earlier.request.language &&
                              request.profile == earlier.request.profile &&
                              request.references == earlier.request.references;
    std::vector<SystemScores> systems;
    ScoreRequest rest{.references = request.references, .language = request.language, .profile = request.profile};
    for (const NamedOutputs& outputs : request.systems) {
        if (const SystemScores* known = is_same_test ? scored_before(outputs, earlier) : nullptr) {
            systems.push_back(*known);
            systems.back().name = outputs.name;
        } else {
            rest.systems.push_back(outputs);
        }
    }
    if (!rest.systems.empty()) {
        std::ranges::move(score(rest, monitor).systems, std::back_inserter(systems));
    }
    return systems;
}

} // namespace

const SystemScores* Scoreboard::find(std::string_view system) const {
    const auto found = std::ranges::find(systems, system, &SystemScores::name);
    return found != systems.end() ? &*found : nullptr;
}

const MetricScore* Scoreboard::find(std::string_view system, MetricKind metric) const {
    const SystemScores* scores = find(system);
    return scores != nullptr ? &*std::ranges::find(scores->scores, metric, &MetricScore::kind) : nullptr;
}

std::optional<double> Scoreboard::score_of(EntryId entry, std::string_view system, MetricKind metric) const {
    const MetricScore* score = find(system, metric);
    const auto segment = segments.find(entry);
    return score != nullptr && segment != segments.end() ? score->of_segment(segment->second) : std::nullopt;
}

Scoreboard make_scoreboard(const Corpus& corpus, std::span<const std::shared_ptr<const System>> systems,
                           const std::string& language, Profile profile, const Scoreboard& earlier,
                           const Monitor& monitor) {
    Comparison comparison = line_up(corpus, systems, language);
    Scoreboard board{.request = std::move(comparison.request)};
    board.request.profile = profile;

    std::map<std::string, std::vector<std::size_t>> by_category;
    std::map<std::size_t, std::vector<std::size_t>> by_size;
    for (std::size_t segment = 0; segment < comparison.positions.size(); ++segment) {
        const Entry& entry = corpus[comparison.positions[segment]];
        if (!board.request.references[segment].empty()) {
            board.segments.emplace(entry.id, segment);
            by_category[entry.category].push_back(segment);
            by_size[entry.triples.size()].push_back(segment);
        }
    }
    for (auto& [category, segments] : by_category) {
        board.categories.push_back(
            {.name = to_qt(category), .filter = {.category = category}, .segments = std::move(segments)});
    }
    for (auto& [size, segments] : by_size) {
        board.sizes.push_back(
            {.name = QString::number(size), .filter = {.size = size}, .segments = std::move(segments)});
    }
    if (!board.segments.empty()) {
        board.systems = score_what_is_new(board.request, earlier, monitor);
    }
    return board;
}

} // namespace verbena
