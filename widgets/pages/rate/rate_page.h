// The Rate page: judge outputs one after another, without knowing whose they are.
#pragma once

#include "actions/rating/rating_queue.h"
#include "controls/page.h"
#include "document/document.h"

class QLineEdit;
class QStackedWidget;

namespace verbena {

class EmptyState;
class ItemView;
class PageHeading;
class PreferenceForm;
class RatedList;
class RatingSetup;
class ScoreForm;

class RatePage : public Page {
    Q_OBJECT

public:
    explicit RatePage(Document& document, QWidget* parent = nullptr);
    ~RatePage() override;
    Q_DISABLE_COPY_MOVE(RatePage)

protected:
    void showEvent(QShowEvent* event) override;

private:
    void add_moves();
    QWidget* make_form();
    void follow_project(const Difference& difference);
    void go_to_writing(const std::string& name);

    /// Makes the queue again, now or when the page is next shown.
    void outdate_queue();
    void make_queue();
    void go_to(std::optional<RatingPlace> place);
    void go_on();
    void show_item();
    void focus_form();

    /// Stores what the form holds, with what `edit` does to it.
    bool store(const std::function<void(Rating&)>& edit = {});

    Document* document_;
    PageHeading* heading_;
    RatingSetup* setup_;
    ItemView* item_;
    RatedList* list_;
    ScoreForm* scores_;
    PreferenceForm* preferences_;
    QLineEdit* comment_;
    QStackedWidget* forms_;
    QStackedWidget* stack_;
    EmptyState* empty_state_ = nullptr;
    QAction* next_open_ = nullptr;
    QAction* previous_ = nullptr;
    QAction* skip_ = nullptr;
    QAction* clear_ = nullptr;

    /// None while it is out of date.
    std::optional<RatingQueue> queue_;
    RatingPlace place_;
    /// As it is stored. None while there is nothing to rate.
    std::optional<Rating> rating_;
    bool is_storing_ = false;
};

} // namespace verbena
