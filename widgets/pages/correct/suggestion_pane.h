// Lists what might be written for the open text, and puts a suggestion into the editor at a key or a click.
#pragma once

#include "desk/desk.h"
#include "desk/model_helper.h"

#include <QWidget>

namespace verbena {

class MarkedText;
class NoteList;
class ProblemPane;

class SuggestionPane : public QWidget {
    Q_OBJECT

public:
    SuggestionPane(const Desk& desk, Sitting& sitting, const QueueModel& queue, const ProblemPane& problems,
                   MarkedText& editor);

private:
    void add_actions();
    void look_up();
    void look_up_spellings(TextRange word);
    void forget_spellings();
    void show_suggestions();
    void take(std::size_t number);
    void open_glossary();

    const Desk* desk_;
    Sitting* sitting_;
    MarkedText* editor_;
    ModelHelper* helper_;
    NoteList* list_;
    QList<QAction*> takers_;
    QAction* stop_model_ = nullptr;
    /// The English that `found_` is for.
    std::string english_;
    std::vector<Suggestion> found_;
    /// While a misspelt word is selected.
    std::vector<Suggestion> spellings_;
    QPointer<Task> spelling_task_;
    std::vector<Suggestion> shown_;
};

} // namespace verbena
