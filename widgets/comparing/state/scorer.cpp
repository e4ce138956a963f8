#include "comparing/state/scorer.h"

#include "actions/scoring/coverage.h"
#include "document/bulk.h"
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
        // Once the facts are checked, most verdicts are known, and their column should not blink.
        start_pass(next_pass(board_->facts != nullptr ? Pass::with_coverage : Pass::quick, 0), systems);
    }
}

void Scorer::forget() {
    cancel(scoring_task_);
    take_board(std::make_shared<const Scoreboard>());
}

ScoringRules Scorer::rules_of(Pass pass) const {
    ScoringRules rules = document_->scoring().rules;
    std::erase_if(rules.metrics, [pass](MetricKind metric) {
        return pass == Pass::quick ? !counts_words(metric) : pass == Pass::with_coverage && is_bertscore(metric);
    });
    return rules;
}

Scorer::Pass Scorer::next_pass(Pass pass, std::size_t metrics) const {
    for (const Pass candidate : {Pass::quick, Pass::with_coverage}) {
        if (candidate >= pass && rules_of(candidate).metrics.size() > metrics) {
            return candidate;
        }
    }
    return Pass::with_bertscore;
}

void Scorer::start_pass(Pass pass, const SystemList& systems) {
    const ScoringRules rules = rules_of(pass);
    const std::size_t slot = pass == Pass::with_bertscore ? 1 : 0;
    const auto work = [snapshot = document_->snapshot(), systems, language = document_->language(), rules,
                       earlier = earlier_.at(slot)](const Monitor& monitor) {
        const Corpus& corpus = *snapshot.corpus;
        Comparison comparison = line_up(corpus, systems, language);
        apply_rules(rules, comparison.request);
        prepare_coverage(comparison, corpus, snapshot.facts, monitor);
        return share_lightly(make_scoreboard(corpus, std::move(comparison), *earlier, monitor));
    };
    const auto take = [this, slot, systems, pass, rules](const std::shared_ptr<const Scoreboard>& board) {
        scoring_task_.clear();
        earlier_.at(slot) = board;
        if (rules != document_->scoring().rules) {
            start_pass(next_pass(pass, rules.metrics.size()), systems);
        }
        take_board(board);
    };
    // With a title, the status bar offers Cancel.
    scoring_task_ =
        document_->tasks().start(pass == Pass::with_bertscore ? tr("BERTScore") : QString(), this, work, take);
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
    const auto work = [board = board_, segments = std::move(segments), resampling](const Monitor& /*monitor*/) {
        return share_lightly(Ranking::on_demand(board, segments, resampling, board->metrics()));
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
    scoring.rules = rules_of(Pass::with_coverage);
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
