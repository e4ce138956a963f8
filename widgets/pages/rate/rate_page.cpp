#include "pages/rate/rate_page.h"

#include "controls/buttons.h"
#include "controls/empty_state.h"
#include "controls/headings.h"
#include "controls/labels.h"
#include "controls/page_parts.h"
#include "controls/wording.h"
#include "document/edits.h"
#include "document/qt_text.h"
#include "pages/rate/item_view.h"
#include "pages/rate/preference_form.h"
#include "pages/rate/rated_list.h"
#include "pages/rate/rating_setup.h"
#include "pages/rate/score_form.h"
#include "ratings/rating_records.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QStackedWidget>

namespace verbena {
namespace {

QString why_nothing_to_rate(const Document& document, const RatingChoice& choice) {
    if (choice.systems.empty()) {
        return RatePage::tr("There are no outputs in %1 to rate yet. Import or generate some on the Compare page.")
            .arg(language_text(choice.language));
    }
    if (document.filter() != Query()) {
        return RatePage::tr("No entry that passes the filter has anything to rate.");
    }
    return RatePage::tr("A choice of A or B needs two systems that say different things for an entry.");
}

} // namespace

RatePage::RatePage(Document& document, QWidget* parent)
    : Page(parent),
      document_(&document),
      heading_(new PageHeading(tr("Rate"), {})),
      setup_(new RatingSetup(document, *this, *heading_)),
      item_(new ItemView(*this)),
      list_(named(new RatedList, "rate.list", tr("The items so far; Enter opens one"))),
      scores_(new ScoreForm),
      preferences_(new PreferenceForm(*this)),
      comment_(named(new QLineEdit, "rate.comment", tr("Comment"))),
      forms_(new QStackedWidget),
      stack_(new QStackedWidget) {
    add_moves();
    auto* compare = new QAction(tr("Go to Compare"), this);
    connect(compare, &QAction::triggered, this, [&document] { Q_EMIT document.page_requested(PageId::compare); });
    empty_state_ = named(new EmptyState("rate", {}, compare), "nothing_to_rate", tr("Why there is nothing to rate"));
    stack_->addWidget(empty_state_);
    stack_->addWidget(split_panes(
        "rate_splitter", Qt::Horizontal,
        {{.widget = list_, .share = 17}, {.widget = item_, .share = 55}, {.widget = make_form(), .share = 28}}));
    QVBoxLayout* column = page_layout(*this);
    column->addWidget(heading_);
    column->addWidget(stack_, 1);

    const auto store_form = [this] { store(); };
    connect(scores_, &ScoreForm::edited, this, store_form);
    connect(comment_, &QLineEdit::editingFinished, this, store_form);
    connect(&document, &Document::finishing_edits, this, store_form);
    connect(scores_, &ScoreForm::finished, this, &RatePage::go_on);
    connect(comment_, &QLineEdit::returnPressed, this, &RatePage::focus_form);
    connect(item_, &ItemView::left, this, &RatePage::focus_form);
    connect(item_, &ItemView::mistake_toggled, this,
            [this](const Mistake& mistake) { store([&mistake](Rating& rating) { toggle_mistake(rating, mistake); }); });
    connect(preferences_, &PreferenceForm::chosen, this, [this](Preference preference) {
        if (store([preference](Rating& rating) { rating.preference = preference; })) {
            go_on();
        }
    });
    connect(list_, &RatedList::place_chosen, this, &RatePage::go_to);
    connect(setup_, &RatingSetup::changed, this, [this] {
        store();
        outdate_queue();
    });
    connect(&document, &Document::changed, this, &RatePage::follow_project);
    connect(&document, &Document::language_changed, this, &RatePage::outdate_queue);
    connect(&document, &Document::visible_changed, this, &RatePage::outdate_queue);
    connect(&document, &Document::rating_requested, this, &RatePage::go_to_writing);
    make_queue();
}

/// A field that loses the focus as the page goes would still ask it to store.
RatePage::~RatePage() {
    scores_->disconnect(this);
    comment_->disconnect(this);
}

void RatePage::add_moves() {
    const auto add = [this](const ActionSpec& spec, const auto& run) {
        QAction* action = add_action(*this, spec);
        connect(action, &QAction::triggered, this, run);
        return action;
    };
    next_open_ = add({.id = "rate.next", .text = tr("Next"), .shortcut = tr("Ctrl+Return")}, &RatePage::go_on);
    previous_ = add({.id = "rate.previous", .text = tr("Back"), .shortcut = tr("Alt+Left")},
                    [this] { go_to(queue_->before(place_)); });
    skip_ = add({.id = "rate.skip", .text = tr("Skip"), .shortcut = tr("Alt+Right")},
                [this] { go_to(queue_->after(place_)); });
    clear_ = add({.id = "rate.clear", .text = tr("Clear this rating"), .menu = MenuId::edit}, [this] {
        store([](Rating& rating) { rating = {.item = rating.item, .rater = rating.rater}; });
        focus_form();
    });
    add({.id = "rate.write_comment", .text = tr("Comment on this item"), .shortcut = tr("C"), .menu = MenuId::edit},
        [this] { comment_->setFocus(); });
}

QWidget* RatePage::make_form() {
    forms_->addWidget(scores_);
    forms_->addWidget(preferences_);
    comment_->setPlaceholderText(tr("Comment (C)"));
    auto* moves = new QHBoxLayout;
    moves->addWidget(push_button(previous_));
    moves->addWidget(push_button(skip_));
    moves->addWidget(push_button(next_open_, Emphasis::primary), 1);

    auto* form = new QWidget;
    auto* column = new QVBoxLayout(form);
    column->setContentsMargins(6, 0, 0, 0);
    column->addWidget(forms_, 1);
    column->addWidget(comment_);
    column->addLayout(moves);
    return form;
}

void RatePage::showEvent(QShowEvent* /*event*/) {
    if (!queue_) {
        make_queue();
    }
    focus_form();
}

void RatePage::follow_project(const Difference& difference) {
    if (!queue_) {
        return;
    }
    const std::vector<std::string> names = difference.names_of(ItemKind::ratings);
    const bool is_of_this_item = rating_ && names == std::vector{put_rating(*rating_).name};
    if (difference.systems || difference.entry_list || !difference.entries.empty() ||
        (!names.empty() && !is_of_this_item) || setup_->choice().rater != queue_->choice().rater) {
        outdate_queue();
    } else if (is_of_this_item) {
        show_item();
    }
}

void RatePage::go_to_writing(const std::string& name) {
    if (queue_ && !queue_->place_of_writing(name)) {
        RatingChoice other = setup_->choice();
        other.mode = other.mode == RatingMode::scores ? RatingMode::preference : RatingMode::scores;
        if (RatingQueue(document_->project(), other, document_->visible()).place_of_writing(name)) {
            setup_->set_mode(other.mode);
        }
    }
    go_to(queue_ ? queue_->place_of_writing(name) : std::nullopt);
}

void RatePage::outdate_queue() {
    queue_.reset();
    if (isVisible()) {
        make_queue();
    }
}

void RatePage::make_queue() {
    const RatingQueue& queue = queue_.emplace(document_->project(), setup_->choice(), document_->visible());
    list_->forget();
    for (const std::size_t turn : queue.begun_turns()) {
        list_->put_turn(turn, queue.ratings_at(turn));
    }
    const std::optional<RatingPlace> same = rating_ ? queue.place_of_writing(put_rating(*rating_).name) : std::nullopt;
    place_ = same ? *same : queue.first_open().value_or(RatingPlace());
    rating_.reset();
    show_item();
    if (!same) {
        focus_form();
    }
}

void RatePage::go_to(std::optional<RatingPlace> place) {
    if (place && store()) {
        place_ = *place;
        show_item();
        focus_form();
    }
}

void RatePage::go_on() {
    if (!store()) {
        return;
    }
    const std::optional<RatingPlace> next = queue_->first_open(place_);
    if (!next) {
        Q_EMIT document_->announced(tr("You have rated everything. The results are on Compare."), Severity::news);
    } else if (next == place_) {
        Q_EMIT document_->announced(tr("Finish this item, or skip it with Alt+Right."), Severity::news);
    }
    go_to(next);
}

void RatePage::show_item() {
    const RatingChoice& choice = queue_->choice();
    const bool has_item = queue_->turns() > 0;
    const bool is_pair = choice.mode == RatingMode::preference;
    stack_->setCurrentIndex(has_item ? 1 : 0);
    item_->set_can_mark(has_item && !is_pair);
    preferences_->set_can_choose(has_item && is_pair);
    next_open_->setEnabled(has_item);
    clear_->setEnabled(has_item);
    previous_->setEnabled(has_item && queue_->before(place_));
    skip_->setEnabled(has_item && queue_->after(place_));
    if (!has_item) {
        heading_->set_explanation(tr("Judge outputs without knowing whose they are."));
        empty_state_->set_sentence(why_nothing_to_rate(*document_, choice));
        return;
    }
    const std::vector<Rating> ratings = queue_->ratings_at(place_.turn);
    rating_ = ratings.at(place_.item);
    item_->show_rating(*rating_);
    forms_->setCurrentIndex(is_pair ? 1 : 0);
    scores_->set_scores(rating_->scores);
    preferences_->show_preference(rating_->preference);
    comment_->setText(to_qt(rating_->comment));
    list_->put_turn(place_.turn, ratings);
    list_->show_at(place_);
    heading_->set_explanation(tr("Item %1 of %2 for entry %3 of %4%5 · %6 rated by %7")
                                  .arg(count_text(place_.item + 1), count_text(ratings.size()),
                                       count_text(place_.turn + 1), count_text(queue_->turns()),
                                       document_->filter() != Query() ? tr(", filtered") : QString(),
                                       count_text(list_->complete_items()), to_qt(choice.rater)));
}

void RatePage::focus_form() {
    if (forms_->currentWidget() == scores_) {
        scores_->focus_first_open();
    } else {
        preferences_->setFocus();
    }
}

bool RatePage::store(const std::function<void(Rating&)>& edit) {
    if (!queue_ || !rating_ || is_storing_) {
        return false;
    }
    // Every edit first asks the editors to store what they hold, and so would come back here.
    const QScopedValueRollback storing(is_storing_, true);
    Rating rating = *rating_;
    rating.scores = scores_->scores();
    rating.comment = comment_->text().toStdString();
    if (!edit && rating == *rating_) {
        return true;
    }
    return apply_edit(*document_, [&](const Project& /*project*/) {
        if (edit) {
            edit(rating);
        }
        return store_rating(rating);
    });
}

} // namespace verbena
