// The list of lessons on the Learn page: those that come with Verbena, and the user's own.
#pragma once

#include "actions/lessons/lesson_shelf.h"
#include "controls/background_view.h"

class QFileSystemWatcher;
class QLabel;
class QListWidget;

namespace verbena {

/// The language that lessons are read in: the window's own.
std::string lesson_language();

class LessonsTab : public BackgroundView {
    Q_OBJECT

public:
    explicit LessonsTab(Tasks& tasks);

Q_SIGNALS:
    /// `name` is one for `find_lesson`.
    void lesson_chosen(const std::string& name);

private:
    void compute() override;
    void list(std::vector<ShelvedLesson> lessons);
    const ShelvedLesson* chosen() const;
    void show_chosen();
    void copy_chosen();
    void open_folder();

    QAction* start_;
    QAction* copy_;
    QListWidget* list_;
    QLabel* title_;
    QLabel* summary_;
    QLabel* outline_;
    QFileSystemWatcher* watcher_;
    std::vector<ShelvedLesson> lessons_;
    /// It is chosen when it is next listed.
    std::string wanted_;
};

} // namespace verbena
