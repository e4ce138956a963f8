#include "pages/compare/standings.h"

#include "document/qt_text.h"

#include <algorithm>

namespace verbena {
namespace {

QString hiding_key(const System& system) {
    return to_qt(system.language + "/" + system.name);
}

} // namespace

Standings::Standings(Document& document, QObject* parent) : QObject(parent), document_(&document) {
    connect(document_, &Document::changed, this, &Standings::follow);
    connect(document_, &Document::language_changed, this, [this] {
        contenders_.clear();
        forget_scores();
        list_contenders();
    });
    connect(document_, &Document::scoring_changed, this, [this] {
        if (document_->scoring().rules.profile != board_->request.profile) {
            forget_scores();
        }
        list_contenders();
    });
    list_contenders();
}

Standings::~Standings() {
    cancel_scoring();
}

std::vector<Contender> Standings::shown() const {
    std::vector<Contender> shown = contenders_;
    std::erase_if(shown, std::not_fn(&Contender::is_shown));
    return shown;
}

void Standings::set_shown(const System& system, bool is_shown) {
    ScoringChoices scoring = document_->scoring();
    scoring.hidden.removeAll(hiding_key(system));
    if (!is_shown) {
        scoring.hidden.append(hiding_key(system));
    }
    document_->set_scoring(scoring);
}

void Standings::set_watched(bool is_watched) {
    is_watched_ = is_watched;
    if (is_watched_ && is_behind_) {
        rescore();
    }
}

void Standings::follow(const Difference& difference) {
    const auto has_outputs = [this](EntryId entry) {
        return std::ranges::any_of(contenders_, [entry](const Contender& contender) {
            return contender.is_shown && contender.system->outputs.contains(entry);
        });
    };
    if (difference.systems) {
        list_contenders();
    } else if (std::ranges::any_of(difference.entries, has_outputs)) {
        rescore();
    }
}

void Standings::list_contenders() {
    std::vector<std::shared_ptr<const System>> systems = document_->project().systems();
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
}

void Standings::forget_scores() {
    board_ = std::make_shared<const Scoreboard>();
}

void Standings::rescore() {
    cancel_scoring();
    is_behind_ = !is_watched_;
    if (is_behind_) {
        return;
    }
    std::vector<std::shared_ptr<const System>> systems;
    std::ranges::transform(shown(), std::back_inserter(systems), &Contender::system);
    if (systems.empty()) {
        finish_scoring({}, {});
        return;
    }

    const auto work = [corpus = document_->project().snapshot(), systems, language = document_->language(),
                       profile = document_->scoring().rules.profile, earlier = board_](const Monitor& monitor) {
        return make_scoreboard(*corpus, systems, language, profile, *earlier, monitor);
    };
    task_ =
        document_->tasks().start({}, this, work, [this](Scoreboard board) { finish_scoring(std::move(board), {}); });
    connect(task_, &Task::progressed, this, &Standings::progressed);
    connect(task_, &Task::failed, this, [this](const QString& reason) { finish_scoring({}, reason); });
    Q_EMIT scores_changed();
}

void Standings::cancel_scoring() {
    if (is_scoring()) {
        task_->cancel();
        task_.clear();
    }
}

void Standings::finish_scoring(Scoreboard board, const QString& failure) {
    task_.clear();
    board_ = std::make_shared<const Scoreboard>(std::move(board));
    failure_ = failure;
    Q_EMIT scores_changed();
}

} // namespace verbena
