// What the parts of the Compare page share: the systems of the document's language, their scores, which two of them
// are in focus, and the notes on their texts.
#pragma once

#include "comparing/state/matchup.h"
#include "comparing/state/scorer.h"
#include "notes/notebook.h"

namespace verbena {

/// A system as the page shows it.
struct Contender {
    std::shared_ptr<const System> system;
    /// For `series_color`. It stays with the system while others come and go.
    std::size_t color = 0;
    bool is_shown = true;

    const std::string& name() const { return system->name; }
};

/// A name is empty where too few systems are shown.
struct Focus {
    std::string system;
    std::string baseline;
    MetricKind metric{};

    bool operator==(const Focus&) const = default;
};

class Standings : public QObject {
    Q_OBJECT

public:
    explicit Standings(Document& document, QObject* parent = nullptr);

    Document& document() const { return *document_; }
    const Scorer& scorer() const { return *scorer_; }
    const Notebook& notebook() const { return notebook_; }

    const std::vector<Contender>& contenders() const { return contenders_; }
    std::vector<Contender> shown() const;
    SystemList shown_systems() const;
    /// A hidden system is not scored, so it does not narrow the entries that the others are scored on.
    void set_shown(const System& system, bool is_shown);

    /// Until the user chooses, the best system against the runner-up.
    const Focus& focus() const { return focus_; }
    /// Choosing the one in the other role swaps the two.
    void examine(const std::string& system);
    void use_as_baseline(const std::string& system);
    void judge_by(MetricKind metric);

    /// None while there are no scores for the focus.
    const std::optional<Matchup>& matchup() const { return matchup_; }

    /// Nothing is scored while nobody looks; it is caught up on afterwards.
    void set_watched(bool is_watched);

Q_SIGNALS:
    void contenders_changed();
    void focus_changed();
    void matchup_changed();
    void notes_changed();

private:
    void follow_project(const Difference& difference);
    void follow_choices();
    void follow_filter();
    void list_contenders();
    void rescore();
    void choose(const Focus& focus);
    Focus chosen_focus() const;
    std::optional<Matchup> current_matchup() const;
    void refocus();

    Document* document_;
    Scorer* scorer_;
    /// As they were last followed.
    ScoringChoices choices_;
    Notebook notebook_;
    std::vector<Contender> contenders_;
    Focus focus_;
    std::optional<Matchup> matchup_;
    bool is_watched_ = false;
    bool needs_scoring_ = true;
    bool needs_ranking_ = false;
};

} // namespace verbena
