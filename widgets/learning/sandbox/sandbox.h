// What the playground, the views inside the model and the probes share: triples to play with, one model or two, and the
// settings of the search. Nothing of it is stored in the project.
#pragma once

#include "learning/sandbox/model_slot.h"

namespace verbena {

class Sandbox : public QObject {
    Q_OBJECT

public:
    /// Its actions become `page`'s.
    Sandbox(Document& document, QWidget& page);

    Document& document() const { return *document_; }

    /// The selected entry, with the triples that were typed.
    const Entry& entry() const { return entry_; }
    bool is_edited() const { return entry_.triples != selected_triples_; }
    void set_triples_to(std::vector<Triple> triples);
    /// Goes back to the selected entry's own triples.
    void start_over();

    ModelSlot& first() const { return *first_; }
    /// It is used only while `compare_action` is checked.
    ModelSlot& second() const { return *second_; }
    /// The slots that are in use.
    std::vector<ModelSlot*> slots_in_use() const;

    /// They are the first model's own until one of them is set.
    std::int64_t beams() const { return beams_; }
    double repetition_penalty() const { return penalty_; }
    void set_search(std::int64_t beams, double repetition_penalty);

    /// About `entry`, with the settings of the search. Throws if the slot's prompt has a mistake.
    Question question_for(const ModelSlot& slot) const;

    QAction* compare_action() const { return compare_; }
    QAction* train_action() const { return train_; }
    QAction* watch_action() const { return watch_; }
    QAction* cancel_action() const { return cancel_; }
    QAction* retry_action() const { return retry_; }

Q_SIGNALS:
    /// The triples are the selected entry's again. `entry_changed` follows.
    void started_over();
    void entry_changed();
    void search_changed();

private:
    void follow_project();
    void adopt_habits();
    void train_tiny_model();

    Document* document_;
    ModelSlot* first_;
    ModelSlot* second_;
    QAction* compare_;
    QAction* train_;
    QAction* watch_;
    QAction* cancel_;
    QAction* retry_;
    Entry entry_;
    std::vector<Triple> selected_triples_;
    std::int64_t beams_ = DecodingSettings().beams;
    double penalty_ = DecodingSettings().repetition_penalty;
    bool is_search_set_ = false;
};

} // namespace verbena
