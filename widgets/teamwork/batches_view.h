// Who holds what, how far they have come, and how well they agree.
#pragma once

#include "actions/teams/team_survey.h"
#include "document/document.h"

#include <QWidget>

class QLabel;
class QStackedLayout;

namespace verbena {

class TextTable;

class BatchesView : public QWidget {
    Q_OBJECT

public:
    /// `deal` is the next step while there are no batches.
    BatchesView(Document& document, QAction* deal);

    void show_survey(std::shared_ptr<const TeamSurvey> survey);

Q_SIGNALS:
    void sending_requested(const verbena::BatchCard& card);

private:
    std::optional<BatchCard> chosen_batch() const;
    void follow_choice();
    void show_entries(std::set<EntryId> ids);
    void toggle_closed();
    void export_survey();

    Document* document_;
    std::shared_ptr<const TeamSurvey> survey_ = std::make_shared<TeamSurvey>();
    QStackedLayout* stack_;
    TextTable* batches_;
    TextTable* agreement_;
    QWidget* agreement_section_;
    QLabel* note_;
    QAction* show_;
    QAction* update_;
    QAction* close_;
};

} // namespace verbena
