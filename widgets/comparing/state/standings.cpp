#include "comparing/state/standings.h"

#include "document/qt_text.h"

#include <algorithm>
#include <utility>

namespace verbena {
namespace {

QString hiding_key(const System& system) {
    return to_qt(system.language + "/" + system.name);
}

/// By the first metric on all entries, so that neither the filter nor the chosen metric changes who is in focus.
void sort_best_first(std::vector<std::string>& names, const Scoreboard& board) {
    std::ranges::stable_sort(names, std::greater(), [&board](const std::string& name) -> std::optional<double> {
        const SystemScores* system = board.find(name);
        if (system == nullptr || system->scores.empty()) {
            return std::nullopt;
        }
        const MetricScore& first = system->scores.front();
        return lower_is_better(first.kind()) ? -first.total() : first.total();
    });
}

} // namespace

Standings::Standings(Document& document, QObject* parent)
    : QObject(parent),
      document_(&document),
      scorer_(new Scorer(document, this)),
      choices_(document.scoring()),
      notebook_(read_notebook(document.project().writings(ItemKind::notes))) {
    connect(document_, &Document::changed, this, &Standings::follow_project);
    connect(document_, &Document::scoring_changed, this, &Standings::follow_choices);
    connect(document_, &Document::visible_changed, this, &Standings::follow_filter);
    connect(document_, &Document::language_changed, this, [this] {
        contenders_.clear();
        scorer_->forget();
        list_contenders();
    });
    connect(scorer_, &Scorer::ranking_changed, this, &Standings::refocus);
    list_contenders();
}

std::vector<Contender> Standings::shown() const {
    std::vector<Contender> shown = contenders_;
    std::erase_if(shown, std::not_fn(&Contender::is_shown));
    return shown;
}

SystemList Standings::shown_systems() const {
    SystemList systems;
    std::ranges::transform(shown(), std::back_inserter(systems), &Contender::system);
    return systems;
}

void Standings::set_shown(const System& system, bool is_shown) {
    ScoringChoices scoring = document_->scoring();
    scoring.hidden.removeAll(hiding_key(system));
    if (!is_shown) {
        scoring.hidden.append(hiding_key(system));
    }
    document_->set_scoring(scoring);
}

void Standings::examine(const std::string& system) {
    choose({.system = system,
            .baseline = system == focus_.baseline ? focus_.system : focus_.baseline,
            .metric = focus_.metric});
}

void Standings::use_as_baseline(const std::string& system) {
    choose({.system = system == focus_.system ? focus_.baseline : focus_.system,
            .baseline = system,
            .metric = focus_.metric});
}

void Standings::judge_by(MetricKind metric) {
    ScoringChoices scoring = document_->scoring();
    scoring.metric = metric;
    document_->set_scoring(scoring);
}

void Standings::set_watched(bool is_watched) {
    is_watched_ = is_watched;
    if (needs_scoring_) {
        rescore();
    }
    if (needs_ranking_) {
        follow_filter();
    }
}

void Standings::follow_project(const Difference& difference) {
    const auto has_outputs = [this](EntryId entry) {
        return std::ranges::any_of(contenders_, [entry](const Contender& contender) {
            return contender.is_shown && contender.system->outputs.contains(entry);
        });
    };
    // Any entry may teach the lexicon.
    const bool verdicts_may_move = std::ranges::count(choices_.rules.metrics, MetricKind::coverage) > 0 &&
                                   (!difference.entries.empty() || !difference.names_of(ItemKind::facts).empty());
    if (difference.systems) {
        list_contenders();
    } else if (std::ranges::any_of(difference.entries, has_outputs) || difference.entry_list || verdicts_may_move) {
        rescore();
    }
    if (!difference.names_of(ItemKind::notes).empty()) {
        notebook_ = read_notebook(document_->project().writings(ItemKind::notes));
        Q_EMIT notes_changed();
    }
}

void Standings::follow_choices() {
    const ScoringChoices before = std::exchange(choices_, document_->scoring());
    if (choices_.rules != before.rules) {
        scorer_->forget();
    }
    if (choices_.rules != before.rules || choices_.hidden != before.hidden) {
        list_contenders();
    }
    if (choices_.resampling != before.resampling) {
        follow_filter();
    }
    refocus();
}

void Standings::follow_filter() {
    needs_ranking_ = !is_watched_;
    if (is_watched_) {
        scorer_->rank();
    }
}

void Standings::list_contenders() {
    SystemList systems = document_->project().systems();
    std::erase_if(systems, [this](const auto& system) { return system->language != document_->language(); });

    std::vector<Contender> staying = std::exchange(contenders_, {});
    std::erase_if(staying, [&systems](const Contender& contender) {
        return std::ranges::find(systems, contender.name(), &System::name) == systems.end();
    });
    const auto is_taken = [&](std::size_t color) {
        return std::ranges::count(staying, color, &Contender::color) > 0 ||
               std::ranges::count(contenders_, color, &Contender::color) > 0;
    };
    for (const auto& system : systems) {
        Contender contender{.system = system, .is_shown = !document_->scoring().hidden.contains(hiding_key(*system))};
        if (const auto known = std::ranges::find(staying, system->name, &Contender::name); known != staying.end()) {
            contender.color = known->color;
        } else {
            while (is_taken(contender.color)) {
                ++contender.color;
            }
        }
        contenders_.push_back(std::move(contender));
    }
    Q_EMIT contenders_changed();
    rescore();
    refocus();
}

void Standings::rescore() {
    needs_scoring_ = !is_watched_;
    if (is_watched_) {
        scorer_->score(shown_systems());
    }
}

void Standings::choose(const Focus& focus) {
    ScoringChoices scoring = document_->scoring();
    scoring.system = to_qt(focus.system);
    scoring.baseline = to_qt(focus.baseline);
    document_->set_scoring(scoring);
}

Focus Standings::chosen_focus() const {
    std::vector<std::string> names;
    std::ranges::transform(shown(), std::back_inserter(names), &Contender::name);
    sort_best_first(names, *scorer_->board());
    const auto take = [&names](const QString& name) {
        return std::erase(names, name.toStdString()) > 0 ? name.toStdString() : std::string();
    };
    const std::vector<MetricKind>& metrics = choices_.rules.metrics;
    Focus focus{.system = take(choices_.system),
                .baseline = take(choices_.baseline),
                .metric = std::ranges::count(metrics, choices_.metric) > 0 ? choices_.metric : metrics.front()};
    for (std::string* role : {&focus.system, &focus.baseline}) {
        if (role->empty() && !names.empty()) {
            *role = take(to_qt(names.front()));
        }
    }
    if (focus.system.empty()) {
        std::swap(focus.system, focus.baseline);
    }
    // One that is not available, or not yet, gives way.
    const auto& ranking = scorer_->ranking();
    if (ranking != nullptr && std::ranges::count(ranking->metrics(), focus.metric) == 0) {
        focus.metric = ranking->metrics().front();
    }
    return focus;
}

std::optional<Matchup> Standings::current_matchup() const {
    const auto& ranking = scorer_->ranking();
    const auto system = ranking != nullptr ? ranking->board().index_of(focus_.system) : std::nullopt;
    if (!system) {
        return std::nullopt;
    }
    Matchup matchup{.ranking = ranking,
                    .system = *system,
                    .baseline = ranking->board().index_of(focus_.baseline),
                    .metric = focus_.metric};
    for (const SystemScores& scores : ranking->board().systems) {
        const auto contender = std::ranges::find(contenders_, scores.name, &Contender::name);
        matchup.colors.push_back(contender != contenders_.end() ? contender->color : 0);
    }
    return matchup;
}

void Standings::refocus() {
    const Focus old_focus = std::exchange(focus_, chosen_focus());
    const std::optional<Matchup> old_matchup = std::exchange(matchup_, current_matchup());
    if (focus_ != old_focus) {
        Q_EMIT focus_changed();
    }
    if (matchup_ != old_matchup) {
        Q_EMIT matchup_changed();
    }
}

} // namespace verbena
