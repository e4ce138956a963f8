// What the parts of the Compare page share: the systems of the document's language, and their scores, kept up to date.
#pragma once

#include "pages/compare/scoreboard.h"

#include <QPointer>

namespace verbena {

/// A system as the page shows it.
struct Contender {
    std::shared_ptr<const System> system;
    /// For `series_color`. It stays with the system while others come and go.
    std::size_t color = 0;
    bool is_shown = true;

    const std::string& name() const { return system->name; }
};

class Standings : public QObject {
    Q_OBJECT

public:
    explicit Standings(Document& document, QObject* parent = nullptr);
    ~Standings() override;
    Q_DISABLE_COPY_MOVE(Standings)

    Document& document() const { return *document_; }

    const std::vector<Contender>& contenders() const { return contenders_; }
    std::vector<Contender> shown() const;
    /// A hidden system is not scored, so it does not narrow the entries that the others are scored on.
    void set_shown(const System& system, bool is_shown);

    /// The latest scores, which may be behind the project while `is_scoring`.
    const Scoreboard& board() const { return *board_; }
    bool is_scoring() const { return !task_.isNull(); }
    /// Only while `is_scoring`.
    const Progress& progress() const { return task_->progress(); }
    /// Why the latest scoring gave nothing.
    const QString& failure() const { return failure_; }

    /// Nothing is scored while nobody looks; it is caught up on afterwards.
    void set_watched(bool is_watched);

Q_SIGNALS:
    void contenders_changed();
    /// Scoring began or ended.
    void scores_changed();
    void progressed();

private:
    void follow(const Difference& difference);
    void list_contenders();
    void forget_scores();
    void rescore();
    void cancel_scoring();
    void finish_scoring(Scoreboard board, const QString& failure);

    Document* document_;
    std::vector<Contender> contenders_;

    std::shared_ptr<const Scoreboard> board_ = std::make_shared<const Scoreboard>();
    QString failure_;
    QPointer<Task> task_;
    bool is_watched_ = false;
    bool is_behind_ = true;
};

} // namespace verbena
