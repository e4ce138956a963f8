// The Team window: the batches, the conflicts and the edits to review. It follows the project while it is open.
#pragma once

#include "document/document.h"

#include <QDialog>
#include <QPointer>
#include <QTimer>

class QLabel;
class QTabWidget;

namespace verbena {

class BatchesView;
class QuestionsView;
struct BatchCard;

/// The main window's own, which this one shows as buttons.
struct TeamButtons {
    QAction* deal = nullptr;
    QAction* merge = nullptr;
    QAction* send = nullptr;
};

class TeamWindow : public QDialog {
    Q_OBJECT

public:
    enum class Tab : std::uint8_t { batches, conflicts, edits };

    TeamWindow(Document& document, const TeamButtons& buttons, QWidget* parent);
    ~TeamWindow() override;
    Q_DISABLE_COPY_MOVE(TeamWindow)

    void show_tab(Tab tab);
    /// The main window's banner may be hidden behind this one.
    void announce(const QString& text, Severity severity);
    bool is_up_to_date() const { return !pause_.isActive() && survey_.isNull(); }

Q_SIGNALS:
    void sending_requested(const verbena::BatchCard& card);

private:
    void cancel_survey();
    void start_survey();
    void count_questions();

    Document* document_;
    QTabWidget* tabs_;
    BatchesView* batches_;
    QuestionsView* conflicts_;
    QuestionsView* edits_;
    QLabel* news_;
    QTimer pause_;
    QPointer<Task> survey_;
};

} // namespace verbena
