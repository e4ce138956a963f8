// The Correct page: post-editing machine translations from a worst-first queue, by keyboard alone.
#pragma once

#include "controls/page.h"
#include "document/document.h"

class QStackedWidget;

namespace verbena {

class Desk;
class EditorPane;
class EmptyState;
class PageHeading;
class QueueModel;
class Sitting;

class CorrectPage : public Page {
    Q_OBJECT

public:
    explicit CorrectPage(Document& document, QWidget* parent = nullptr);

    bool is_ready() const override;

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* make_workbench();
    void add_file_actions();
    void show_state();
    void go_to_text(const TextKey& key);
    void go_to_selected_entry();
    void start_from_outputs();

    Document* document_;
    Desk* desk_;
    Sitting* sitting_;
    QueueModel* queue_;
    PageHeading* heading_;
    EditorPane* editor_ = nullptr;
    QAction* start_ = nullptr;
    QAction* export_ = nullptr;
    /// The whole page, or why it is empty.
    QStackedWidget* whole_;
    EmptyState* no_texts_ = nullptr;
    /// The open text, or why there is none.
    QStackedWidget* detail_;
    EmptyState* no_open_text_ = nullptr;
    EmptyState* all_done_ = nullptr;
};

} // namespace verbena
