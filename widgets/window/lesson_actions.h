// Into a lesson or the tour, and back to the user's own project afterwards.
#pragma once

#include "window/workspace.h"

namespace verbena {

class LessonPanel;
class LessonRunner;
class PageStack;

class LessonActions : public QObject {
    Q_OBJECT

public:
    /// Adds the actions to `window`'s.
    LessonActions(Workspace& workspace, PageStack& pages, QWidget& window);

    /// For the window to put beside the pages.
    QWidget* panel() const;
    /// `name` is one for `find_lesson`. Steps are numbered from 0.
    void start(const std::string& name, std::size_t position = 0);
    /// For pages that were made anew. `then` is called once they show the step, or at once outside a lesson.
    void show_step_again(const std::function<void()>& then);
    /// Does nothing once the user has taken the tour or declined it.
    void offer_tour();

Q_SIGNALS:
    /// A lesson has begun or ended.
    void panel_toggled();

private:
    void add_actions();
    void show_lessons();
    void ask_for_file();
    void leave();

    Workspace* workspace_;
    PageStack* pages_;
    QWidget* window_;
    LessonRunner* runner_;
    LessonPanel* panel_;
    std::string name_;
    /// Where the user was before the lesson.
    std::optional<fs::path> own_project_;
    PageId own_page_ = PageId::learn;
};

} // namespace verbena
