#include "window/lesson_actions.h"

#include "actions/corpora/projects.h"
#include "actions/lessons/classroom.h"
#include "controls/buttons.h"
#include "document/qt_text.h"
#include "document/settings.h"
#include "teaching/lesson_panel.h"
#include "teaching/lessons_tab.h"
#include "teaching/tour_offer.h"
#include "window/page_stack.h"

#include <QFileDialog>

namespace verbena {

LessonActions::LessonActions(Workspace& workspace, PageStack& pages, QWidget& window)
    : QObject(&window), workspace_(&workspace), pages_(&pages), window_(&window), runner_(new LessonRunner(window)) {
    add_actions();
    panel_ = new LessonPanel(*runner_, window);
    add_separator(window, MenuId::help);

    connect(runner_, &LessonRunner::failed, this,
            [this](const QString& reason) { Q_EMIT workspace_->announced(reason, Severity::error); });
    connect(panel_, &LessonPanel::leave_requested, this, &LessonActions::leave);
    connect(panel_, &LessonPanel::retry_requested, this, [this] { start(name_, runner_->position()); });
    connect(&workspace, &Workspace::closing, runner_, &LessonRunner::end);
    connect(runner_, &LessonRunner::ended, this, &LessonActions::panel_toggled);
    connect(&pages, &PageStack::page_made, this, [this](PageId /*id*/, const Page& page) {
        if (const auto* tab = page.findChild<LessonsTab*>(); tab != nullptr) {
            connect(tab, &LessonsTab::lesson_chosen, this, [this](const std::string& name) { start(name); });
            connect(tab, &LessonsTab::failed, workspace_->document(), &Document::announce_error);
        }
    });
}

void LessonActions::add_actions() {
    const auto add = [this](const QString& name, const QString& text, const QString& icon, const auto& run) {
        const ActionSpec spec{.id = "lesson." + name, .text = text, .icon = icon, .menu = MenuId::help};
        connect(add_action(*window_, spec), &QAction::triggered, this, run);
    };
    add("tour", tr("Take the tour"), "play", [this] { start(std::string(tour_name)); });
    add("list", tr("Lessons"), "learn", [this] { show_lessons(); });
    add("open", tr("Open a lesson…"), "file", [this] { ask_for_file(); });
}

QWidget* LessonActions::panel() const {
    return panel_;
}

void LessonActions::start(const std::string& name, std::size_t position) {
    if (!runner_->is_running()) {
        const Document* own = workspace_->document();
        own_project_ = own != nullptr ? std::optional(own->project().folder()) : std::nullopt;
        own_page_ = own != nullptr ? pages_->current() : PageId::learn;
    }
    const auto lesson = std::make_shared<Lesson>();
    const auto open = [name, lesson, position, language = lesson_language()](const Monitor& /*monitor*/) {
        *lesson = find_lesson(name, language).lesson;
        if (lesson->mistakes.empty() && position >= lesson->steps.size()) {
            throw Error(phrase("%1 ends with step %2, so it has no step %3."), name, lesson->steps.size(),
                        position + 1);
        }
        return open_classroom(*lesson);
    };
    workspace_->open_with(tr("Opening the lesson"), open, std::nullopt, [this, name, lesson, position] {
        name_ = name;
        runner_->begin(*workspace_->document(), std::move(*lesson), position);
        Q_EMIT panel_toggled();
    });
}

void LessonActions::leave() {
    const auto open = [folder = own_project_](const Monitor& /*monitor*/) {
        return folder && Project::exists_at(*folder) ? Project::open(*folder) : open_sample_project();
    };
    workspace_->open_with(tr("Leaving the lesson"), open, own_page_);
}

void LessonActions::show_step_again(const std::function<void()>& then) {
    if (runner_->is_running()) {
        runner_->go_to(runner_->position(), then);
    } else {
        then();
    }
}

void LessonActions::offer_tour() {
    if (TourOffer::is_due()) {
        auto* offer = new TourOffer;
        connect(offer, &TourOffer::accepted, this, [this] { start(std::string(tour_name)); });
        connect(runner_, &LessonRunner::step_begun, offer, &TourOffer::withdraw);
        pages_->put_above(offer);
    }
}

void LessonActions::show_lessons() {
    const auto show = [this] {
        pages_->show_page(PageId::learn);
        trigger_outer_action(pages_->page(PageId::learn), "learn.show_lessons");
    };
    if (workspace_->document() != nullptr) {
        show();
    } else {
        workspace_->open_with(
            tr("Opening the sample"), [](const Monitor& /*monitor*/) { return open_sample_project(); }, PageId::learn,
            show);
    }
}

void LessonActions::ask_for_file() {
    const QString kinds = tr("Lessons (*.md *.markdown *.txt)");
    for (const fs::path& file :
         remembered({QFileDialog::getOpenFileName(window_, tr("Open a lesson"), last_folder(), kinds)})) {
        start(file);
    }
}

} // namespace verbena
