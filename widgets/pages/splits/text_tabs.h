// The selected entry's texts: whole beside split, each part's prompt with its sentence, and the project's outputs.
#pragma once

#include "actions/splitting/whole_and_split.h"
#include "document/document.h"

#include <QTabWidget>
#include <QTimer>

class QStackedWidget;

namespace verbena {

class EmptyState;
class PartsView;

/// Call it only while an entry is selected.
class TextTabs : public QTabWidget {
    Q_OBJECT

public:
    explicit TextTabs(Document& document);

    /// The texts of these parts are on their way.
    void await(const SplitPlan& plan);
    void show_progress(const QString& progress);
    void show_said(const WholeAndSplit& said);
    /// Why none will come.
    void show_excuse(const QString& reason);
    /// What is shown is about something else than what will be awaited.
    void forget();

private:
    void add_view(const QString& id, const QString& title, const QString& command, QWidget* view);
    void show_waiting();
    void show_outputs();

    Document* document_;
    PartsView* whole_;
    PartsView* split_;
    PartsView* prompts_;
    PartsView* outputs_;
    EmptyState* no_outputs_ = nullptr;
    QStackedWidget* outputs_or_none_;
    SplitPlan plan_;
    /// Texts that come before it runs out replace the old ones without a blink.
    QTimer patience_;
    QString progress_;
    bool has_whole_ = false;
};

} // namespace verbena
