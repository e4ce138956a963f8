#include "window/main_window.h"

#include "actions/lessons/classroom.h"
#include "controls/announcer.h"
#include "controls/context_menu.h"
#include "controls/drops.h"
#include "document/qt_text.h"
#include "document/settings.h"
#include "importing/import_dialog.h"
#include "installing/runtime_dialog.h"
#include "languages/language_menu.h"
#include "library/models_dialog.h"
#include "manual/help_actions.h"
#include "queueing/jobs_view.h"
#include "queueing/places_dialog.h"
#include "style/tab_order.h"
#include "style/theme.h"
#include "window/banner.h"
#include "window/command_palette.h"
#include "window/edit_actions.h"
#include "window/file_actions.h"
#include "window/language_chooser.h"
#include "window/lesson_actions.h"
#include "window/page_names.h"
#include "window/page_stack.h"
#include "window/pointer_keys.h"
#include "window/presentation.h"
#include "window/project_dialogs.h"
#include "window/session.h"
#include "window/status_bar.h"
#include "window/team_actions.h"
#include "window/view_actions.h"

#include <QApplication>
#include <QDropEvent>
#include <QMenuBar>
#include <QMessageBox>
#include <QPushButton>
#include <QScreen>
#include <QSplitter>

namespace verbena {
namespace {

constexpr auto geometry_key = "geometry";
constexpr QSize smallest_screen(1280, 720);
constexpr QSize comfortable_size(1440, 900);

} // namespace

MainWindow::MainWindow(Memory memory)
    : memory_(memory), banner_(new Banner), status_(new StatusBar(workspace_.tasks())), language_(new LanguageChooser) {
    setObjectName("main_window");
    dress_window(*this);
    setWindowTitle(tr("Verbena"));
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);

    auto* start = new StartPage((new FileActions(workspace_, *this))->openers());
    pages_ = new PageStack(start, banner_);
    setStatusBar(status_);
    menuBar()->setNativeMenuBar(false);
    menuBar()->setCornerWidget(language_);
    language_->set_document(nullptr);
    add_window_actions();

    connect(start, &StartPage::project_chosen, this, [this](const fs::path& folder) { workspace_.open({folder}); });
    connect(&registry_, &ActionRegistry::page_needed, this, &MainWindow::show_page);
    connect(&registry_, &ActionRegistry::about_to_list, pages_, &PageStack::make_all_pages);
    connect(pages_, &PageStack::page_made, this, [this](PageId id, Page& made) {
        registry_.add(made, id);
        if (memory_ == Memory::remember) {
            restore_splitters(made);
        }
    });
    connect(&workspace_, &Workspace::opened, this, &MainWindow::show_document);
    connect(&workspace_, &Workspace::closing, this, &MainWindow::leave_document);
    connect(&workspace_, &Workspace::leaving, banner_, &Banner::clear);
    connect(new Announcer(*this), &Announcer::announced, &workspace_, &Workspace::announced);
    connect(&workspace_, &Workspace::announced, banner_, &Banner::announce);
    connect(status_, &StatusBar::failed, this,
            [this](const QString& reason) { banner_->announce(reason, Severity::error); });
    connect(&workspace_, &Workspace::remedy_offered, banner_, &Banner::offer);
    connect(&workspace_, &Workspace::confirmation_needed, this,
            [this](const ImportPlan& plan, Workspace::Destination destination, const QString& failure) {
                confirm_import(
                    plan, failure, workspace_.tasks(), *this,
                    [this, destination](const ImportPlan& confirmed) { workspace_.carry_out(confirmed, destination); });
            });

    if (memory == Memory::forget) {
        resize(smallest_screen);
    } else if (!restoreGeometry(window_settings().value(geometry_key).toByteArray())) {
        const QSize room = screen()->availableSize() * 0.9;
        resize(comfortable_size.boundedTo(room));
        if (room.height() < smallest_screen.height()) {
            setWindowState(Qt::WindowMaximized);
        }
    }
}

MainWindow::~MainWindow() {
    // The pages must go before the document that they show.
    workspace_.close();
}

void MainWindow::add_window_actions() {
    new TeamActions(workspace_, *this);
    new EditActions(workspace_, *this);
    add_page_actions(*this, *pages_, workspace_);

    auto* palette = new CommandPalette(registry_, this);
    const QAction* open_palette = add_action(
        *this, {.id = "view.palette", .text = tr("Find a command…"), .shortcut = tr("Ctrl+K"), .menu = MenuId::view});
    connect(open_palette, &QAction::triggered, palette, &CommandPalette::open);

    choose_language_ = add_action(*this, {.id = "view.language",
                                          .text = tr("Choose the language"),
                                          .icon = "language",
                                          .shortcut = tr("Ctrl+L"),
                                          .menu = MenuId::view});
    choose_language_->setEnabled(false);
    connect(choose_language_, &QAction::triggered, language_, &LanguageChooser::open);

    connect(add_action(*this, {.id = "run.models", .text = tr("Models…"), .icon = "folder"}), &QAction::triggered, this,
            &MainWindow::show_models);
    connect(add_action(*this, {.id = "run.jobs", .text = tr("Jobs…"), .icon = "jobs", .shortcut = tr("Ctrl+J")}),
            &QAction::triggered, this, &MainWindow::show_jobs);
    connect(add_action(*this, {.id = "run.places", .text = tr("Servers and clusters…")}), &QAction::triggered, this,
            [this] { (new PlacesDialog(workspace_.tasks(), this))->open(); });
    connect(add_action(*this, {.id = "run.runtime", .text = tr("Runtime for models…")}), &QAction::triggered, this,
            [this] { (new RuntimeDialog(this))->open(); });

    add_pointer_keys(*this);
    add_theme_actions(*this);
    add_manual_actions(*this, [this] { return page_topic(page()); });
    connect(new InterfaceLanguageMenu(*this), &InterfaceLanguageMenu::chosen, this, [this] {
        banner_->announce(tr("The language changes when Verbena starts again."), Severity::warning);
        banner_->offer(tr("Restart now"), [this] { restart_program(*this); });
    });
    add_teaching();
    add_help_actions(*this);
    registry_.add(*this);
    registry_.build_menus(*menuBar());
}

void MainWindow::add_teaching() {
    lessons_ = new LessonActions(workspace_, *pages_, *this);
    auto* panes = new QSplitter;
    panes->setHandleWidth(1);
    panes->setChildrenCollapsible(false);
    panes->addWidget(pages_);
    panes->addWidget(lessons_->panel());
    panes->setStretchFactor(0, 1);
    setCentralWidget(panes);

    const auto share_room = [this, panes] {
        pages_->set_list_narrow(presentation_->isChecked() || !lessons_->panel()->isHidden());
        panes->setSizes({width() * 3 / 4, width() / 4});
    };
    presentation_ = add_presentation_action(*this, *pages_, workspace_, *lessons_, share_room);
    connect(lessons_, &LessonActions::panel_toggled, this, share_room);
}

void MainWindow::set_presenting(bool is_presenting) {
    if (presentation_->isChecked() != is_presenting) {
        presentation_->trigger();
    }
}

/// The lessons' copy of the sample is none of the user's projects.
bool MainWindow::remembers(const Document& document) const {
    return memory_ == Memory::remember && !is_classroom(document.project());
}

void MainWindow::show_models() {
    const auto runs = document() != nullptr ? std::optional(document()->project().runs_folder()) : std::nullopt;
    // A model chooser may ask from within a dialog.
    QWidget* above = QApplication::activeModalWidget();
    open_about(workspace_, new ModelsDialog(workspace_.tasks(), runs, above != nullptr ? above : this));
}

void MainWindow::show_jobs() {
    auto* view = findChild<JobsView*>();
    view = view != nullptr ? view : new JobsView(workspace_.tasks(), this);
    view->show();
    view->raise();
    view->activateWindow();
}

PageId MainWindow::page() const {
    return pages_->current();
}

void MainWindow::show_page(PageId page) {
    pages_->show_page(page);
}

void MainWindow::make_pages_ahead() {
    auto* pause = new QTimer(this);
    pause->setObjectName("page_maker");
    pause->setInterval(std::chrono::milliseconds(150));
    connect(&workspace_, &Workspace::opened, pause, qOverload<>(&QTimer::start));
    connect(pause, &QTimer::timeout, this,
            [this, pause] { pages_->make_another_page() ? pause->start() : pause->stop(); });
}

bool MainWindow::is_ready() const {
    return workspace_.tasks().running().empty() && pages_->page(page()).is_ready();
}

void MainWindow::show_document(Document& document, std::optional<PageId> asked) {
    const PageId page = remembers(document) ? restore_place(document) : PageId::corpus;
    pages_->set_document(&document);
    status_->set_document(&document);
    language_->set_document(&document);
    choose_language_->setEnabled(true);
    if (remembers(document)) {
        add_recent_project(document.project().folder());
    }
    connect(&document, &Document::page_requested, this, &MainWindow::show_page);
    connect(pages_, &PageStack::leaving_page, &document, &Document::finish_edits);
    setWindowTitle(tr("%1 – Verbena").arg(path_text(document.project().folder().filename())));
    show_page(asked.value_or(page));
}

void MainWindow::leave_document(const Document& document) {
    if (remembers(document)) {
        save_place(document, page());
        save_splitters(*this);
    }
    pages_->set_document(nullptr);
    status_->set_document(nullptr);
    language_->set_document(nullptr);
    choose_language_->setEnabled(false);
    setWindowTitle(tr("Verbena"));
}

bool MainWindow::focusNextPrevChild(bool is_forward) {
    return focus_next_in_layout(*this, is_forward);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!confirm_quitting()) {
        event->ignore();
        return;
    }
    if (memory_ == Memory::remember) {
        window_settings().setValue(geometry_key, saveGeometry());
    }
    workspace_.close();
}

/// Asks only if quitting would lose something. Training goes on without the window.
bool MainWindow::confirm_quitting() {
    if (document() == nullptr) {
        return true;
    }
    document()->finish_edits();
    QString loss;
    if (document()->save_state() == SaveState::failed) {
        loss = tr("Your last edit could not be saved, and would be lost.");
    } else if (const Task* task = workspace_.awaited_task(); task != nullptr) {
        loss = tr("“%1” has not ended, and would be cancelled.").arg(task->title());
    } else {
        return true;
    }
    QMessageBox question(QMessageBox::Warning, tr("Quit Verbena?"), loss, QMessageBox::Cancel, this);
    question.setTextFormat(Qt::PlainText);
    const QAbstractButton* quit = question.addButton(tr("Quit anyway"), QMessageBox::DestructiveRole);
    question.exec();
    return question.clickedButton() == quit;
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!dropped_paths(*event->mimeData()).empty()) {
        accept_as_copy(*event);
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    const Workspace::Paths paths = dropped_paths(*event->mimeData());
    accept_as_copy(*event);
    if (page() == PageId::start || (!paths.empty() && is_batch_file(paths.front()))) {
        workspace_.take(paths, Workspace::Destination::new_project);
        return;
    }
    QMenu* choice = context_menu(*this);
    choice->setObjectName("drop_menu");
    choice->addAction(tr("Add to this project"), this,
                      [this, paths] { workspace_.take(paths, Workspace::Destination::this_project); });
    choice->addAction(tr("Open as another project"), this,
                      [this, paths] { workspace_.take(paths, Workspace::Destination::new_project); });
    choice->popup(mapToGlobal(event->position().toPoint()));
}

} // namespace verbena
