// The verdict of the project's trial of corrections, above its trainings.
#pragma once

#include "actions/trial/verdict.h"
#include "document/document.h"

#include <QStackedWidget>

class QLabel;

namespace verbena {

class TextTable;

class TrialResultsView : public QStackedWidget {
    Q_OBJECT

public:
    /// The view's actions become `page`'s.
    TrialResultsView(Document& document, QWidget& page);

    /// Reads the trial's folder.
    void reload();

private:
    void show_verdict();
    void show_trainings(const fs::path& folder);

    Document* document_;
    QAction* compare_;
    QAction* export_;
    QLabel* sentence_;
    TextTable* effects_;
    QLabel* notes_;
    TextTable* trainings_;
    std::optional<TrialVerdict> verdict_;
    QList<QStringList> shown_trainings_;
};

} // namespace verbena
