#include "comparing/state/scorer.h"

#include "document/qt_text.h"

#include <algorithm>

namespace verbena {
namespace {

void apply_rules(const ScoringRules& rules, ScoreRequest& request) {
    request.profile = rules.profile;
    request.metrics = rules.metrics;
    if (!rules.meteor_data.isEmpty()) {
        request.meteor_data = to_path(rules.meteor_data);
    }
    if (!rules.bertscore_model.isEmpty()) {
        request.bertscore.model = rules.bertscore_model.toStdString();
    }
}

ScoringRules without_bertscore(ScoringRules rules) {
    std::erase_if(rules.metrics, is_bertscore);
    return rules;
}

} // namespace

Scorer::Scorer(Document& document, QObject* parent) : QObject(parent), document_(&document) {}

Scorer::~Scorer() {
    cancel(scoring_task_);
    cancel(ranking_task_);
}

void Scorer::score(const SystemList& systems) {
    cancel(scoring_task_);
    failure_.clear();
    if (systems.empty()) {
        forget();
    } else {
        const bool has_quick_metrics = !std::ranges::all_of(document_->scoring().rules.metrics, is_bertscore);
        start_pass(has_quick_metrics ? Pass::quick : Pass::with_bertscore, systems);
    }
}

void Scorer::forget() {
    cancel(scoring_task_);
    take_board(std::make_shared<const Scoreboard>());
}

void Scorer::start_pass(Pass pass, const SystemList& systems) {
    const ScoringRules& chosen = document_->scoring().rules;
    const ScoringRules rules = pass == Pass::quick ? without_bertscore(chosen) : chosen;
    const auto slot = static_cast<std::size_t>(pass);
    const auto work = [corpus = document_->project().snapshot(), systems, language = document_->language(), rules,
                       earlier = earlier_.at(slot)](const Monitor& monitor) {
        Comparison comparison = line_up(*corpus, systems, language);
        apply_rules(rules, comparison.request);
        return std::make_shared<const Scoreboard>(make_scoreboard(*corpus, std::move(comparison), *earlier, monitor));
    };
    const auto take = [this, slot, systems, is_last = rules == chosen](const std::shared_ptr<const Scoreboard>& board) {
        scoring_task_.clear();
        earlier_.at(slot) = board;
        if (!is_last) {
            start_pass(Pass::with_bertscore, systems);
        }
        take_board(board);
    };
    // With a title, the status bar offers Cancel.
    scoring_task_ = document_->tasks().start(pass == Pass::quick ? QString() : tr("BERTScore"), this, work, take);
    connect(scoring_task_, &Task::progressed, this, &Scorer::progressed);
    connect(scoring_task_, &Task::failed, this, &Scorer::fail);
    connect(scoring_task_, &Task::ended, this, [this, task = scoring_task_.data()] {
        if (task->is_cancelled()) {
            give_up_bertscore();
        }
    });
    Q_EMIT progressed();
}

void Scorer::rank() {
    cancel(ranking_task_);
    std::vector<std::size_t> segments = filtered_segments();
    const Resampling resampling = document_->scoring().resampling;
    if (segments.empty() || board_->metrics().empty()) {
        take_ranking(nullptr);
        return;
    }
    const auto work = [board = board_, segments = std::move(segments), resampling](const Monitor& monitor) {
        return std::make_shared<const Ranking>(board, segments, resampling, board->metrics(), monitor);
    };
    ranking_task_ = document_->tasks().start(
        {}, this, work, [this](std::shared_ptr<const Ranking> ranking) { take_ranking(std::move(ranking)); });
    connect(ranking_task_, &Task::failed, this, &Scorer::fail);
    Q_EMIT progressed();
}

/// By id, since positions may have moved since the board was made.
std::vector<std::size_t> Scorer::filtered_segments() const {
    std::vector<std::size_t> segments;
    for (const std::size_t position : document_->visible()) {
        if (const auto found = board_->segments.find(document_->corpus().at(position).id);
            found != board_->segments.end()) {
            segments.push_back(found->second);
        }
    }
    std::ranges::sort(segments);
    return segments;
}

void Scorer::take_board(std::shared_ptr<const Scoreboard> board) {
    board_ = std::move(board);
    rank();
    Q_EMIT board_changed();
}

void Scorer::take_ranking(std::shared_ptr<const Ranking> ranking) {
    ranking_task_.clear();
    ranking_ = std::move(ranking);
    Q_EMIT ranking_changed();
    Q_EMIT progressed();
}

void Scorer::fail(const QString& reason) {
    failure_ = reason;
    forget();
}

/// The user has cancelled it, and would not want it to start again with the next edit.
void Scorer::give_up_bertscore() {
    scoring_task_.clear();
    ScoringChoices scoring = document_->scoring();
    scoring.rules = without_bertscore(scoring.rules);
    if (scoring.rules.metrics.empty()) {
        scoring.rules.metrics = ScoringRules().metrics;
    }
    document_->set_scoring(scoring);
}

void Scorer::cancel(QPointer<Task>& task) {
    if (!task.isNull()) {
        task->disconnect(this);
        task->cancel();
        task.clear();
    }
}

} // namespace verbena
