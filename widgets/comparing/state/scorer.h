// Keeps a scoreboard, and the ranking of the entries that pass the filter, up to date in the background.
#pragma once

#include "actions/comparing/ranking.h"
#include "document/document.h"

#include <QPointer>

namespace verbena {

class Scorer : public QObject {
    Q_OBJECT

public:
    Scorer(Document& document, QObject* parent);
    ~Scorer() override;
    Q_DISABLE_COPY_MOVE(Scorer)

    /// Scores `systems` by the document's rules. What has not changed is not scored again.
    void score(const SystemList& systems);
    /// Drops results that would mislead while the next are on their way.
    void forget();
    /// Follows the document's filter and resampling.
    void rank();

    /// Both may be behind the project while `is_busy`.
    const std::shared_ptr<const Scoreboard>& board() const { return board_; }
    /// On demand. Null if no scored entry passes the filter.
    const std::shared_ptr<const Ranking>& ranking() const { return ranking_; }

    bool is_busy() const { return is_scoring() || !ranking_task_.isNull(); }
    bool is_scoring() const { return !scoring_task_.isNull(); }
    /// Only while `is_scoring`.
    const Progress& progress() const { return scoring_task_->progress(); }
    /// Why the latest scoring gave nothing.
    const QString& failure() const { return failure_; }

Q_SIGNALS:
    void board_changed();
    void ranking_changed();
    /// Work began, went on or ended.
    void progressed();

private:
    /// Coverage can take seconds and BERTScore minutes, so passes without them fill the page first.
    enum class Pass : std::uint8_t { quick, with_coverage, with_bertscore };

    ScoringRules rules_of(Pass pass) const;
    /// The first pass from `pass` on that scores more than `metrics` metrics.
    Pass next_pass(Pass pass, std::size_t metrics) const;
    void start_pass(Pass pass, const SystemList& systems);
    void take_board(std::shared_ptr<const Scoreboard> board);
    void take_ranking(std::shared_ptr<const Ranking> ranking);
    void fail(const QString& reason);
    void give_up_bertscore();
    std::vector<std::size_t> filtered_segments() const;
    void cancel(QPointer<Task>& task);

    Document* document_;
    std::shared_ptr<const Scoreboard> board_ = std::make_shared<const Scoreboard>();
    /// The latest board without BERTScore, and the latest with it.
    std::array<std::shared_ptr<const Scoreboard>, 2> earlier_{board_, board_};
    std::shared_ptr<const Ranking> ranking_;
    QString failure_;
    QPointer<Task> scoring_task_;
    QPointer<Task> ranking_task_;
};

} // namespace verbena
