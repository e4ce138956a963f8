// The window: menus, the pages, a banner and a status bar around one workspace.
#pragma once

#include "window/action_registry.h"
#include "window/workspace.h"

#include <QMainWindow>

namespace verbena {

class Banner;
class LanguageChooser;
class LessonActions;
class PageStack;
class StatusBar;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// A window that forgets starts from the defaults, and leaves the user's layout and place as they were.
    enum class Memory : std::uint8_t { remember, forget };

    /// Starts on the Start page, with no project.
    explicit MainWindow(Memory memory = Memory::remember);
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    Workspace& workspace() { return workspace_; }
    /// Null while no project is open.
    Document* document() const { return workspace_.document(); }

    PageId page() const;
    void show_page(PageId page);
    /// From now on, makes a project's pages one by one once it is open. Otherwise the first menu makes them all at
    /// once.
    void make_pages_ahead();

    LessonActions& lessons() { return *lessons_; }
    void set_presenting(bool is_presenting);

    /// Whether nothing runs in the background, and the page has all that it shows.
    bool is_ready() const;

protected:
    bool focusNextPrevChild(bool is_forward) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void add_window_actions();
    void add_teaching();
    bool remembers(const Document& document) const;
    void show_models();
    void show_jobs();
    void show_document(Document& document, std::optional<PageId> asked);
    void leave_document(const Document& document);
    bool confirm_quitting();

    Memory memory_;
    Workspace workspace_;
    ActionRegistry registry_;
    Banner* banner_;
    StatusBar* status_;
    LanguageChooser* language_;
    PageStack* pages_ = nullptr;
    LessonActions* lessons_ = nullptr;
    QAction* presentation_ = nullptr;
    QAction* choose_language_ = nullptr;
};

} // namespace verbena
