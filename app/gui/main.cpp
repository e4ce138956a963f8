// verbena: the window.
#include "base/version.h"
#include "controls/wording.h"
#include "document/qt_text.h"
#include "document/settings.h"
#include "document/window_catalogue.h"
#include "gui/options.h"
#include "installing/runtime_dialog.h"
#include "languages/interface_language.h"
#include "platform/signals.h"
#include "window/lesson_actions.h"
#include "window/main_window.h"
#include "window/view_actions.h"

#include <QApplication>
#include <QBuffer>
#include <QImageWriter>
#include <QLoggingCategory>

#include <algorithm>
#include <chrono>
#include <clocale>
#include <iostream>

namespace verbena {
namespace {

constexpr int usage_status = 2;

void complain(const std::string& text) {
    std::cerr << "verbena: " << text << '\n';
}

void open_what_is_asked(MainWindow& window, const WindowOptions& options) {
    window.set_presenting(options.presents);
    const auto go_to_place = [&window, options](Document& document) {
        window.show_page(options.page.value_or(window.page()));
        if (!options.language) {
            return;
        }
        document.set_language(*options.language);
        if (std::ranges::count(document.languages(), *options.language) == 0) {
            const QString warning = QObject::tr("This project has no texts in %1 yet.");
            Q_EMIT document.announced(warning.arg(language_text(*options.language)), Severity::warning);
        }
    };
    Workspace& workspace = window.workspace();
    QObject::connect(&workspace, &Workspace::opened, &window, go_to_place, Qt::SingleShotConnection);

    if (options.lesson) {
        window.lessons().start(*options.lesson, options.step);
    } else if (options.wants_sample) {
        workspace.open_sample();
    } else if (!options.paths.empty() && options.screenshot) {
        // Nobody is there to confirm anything.
        workspace.open(options.paths);
    } else if (!options.paths.empty()) {
        workspace.take(options.paths, Workspace::Destination::new_project);
    } else if (const std::vector<fs::path> recent = recent_projects(); !options.page && !recent.empty()) {
        workspace.open({recent.front()});
    }
}

void save_screenshot(MainWindow& window, const fs::path& file) {
    QBuffer picture;
    QImageWriter writer(&picture, file.has_extension() ? file.extension().c_str() + 1 : "png");
    if (!writer.write(window.grab().toImage())) {
        throw Error(phrase("A screenshot cannot be saved as %1. End the name in .png or .jpg."), file);
    }
    write_file(file, picture.data().toStdString());
}

int take_screenshot(const WindowOptions& options) {
    check_writable(*options.screenshot, Overwrite::replace);
    MainWindow window(MainWindow::Memory::forget);
    QObject::connect(&window.workspace(), &Workspace::announced, &window, [](const QString& text, Severity severity) {
        complain(text.toStdString());
        if (severity == Severity::error) {
            QApplication::exit(EXIT_FAILURE);
        }
    });
    window.show();
    QTimer::singleShot(0, &window, [&] { open_what_is_asked(window, options); });

    // Ready twice in a row, so that the layouts have had a turn since the last result came.
    QTimer poll;
    bool was_ready = false;
    QObject::connect(&poll, &QTimer::timeout, &window, [&] {
        if (std::exchange(was_ready, window.is_ready()) && was_ready) {
            QApplication::exit(EXIT_SUCCESS);
        }
    });
    poll.start(std::chrono::milliseconds(100));
    const int status = QApplication::exec();
    if (status == EXIT_SUCCESS) {
        save_screenshot(window, *options.screenshot);
    }
    return status;
}

int run(bool has_display) {
    // A translator's file may be gone since it was chosen.
    if (!use_interface_language(chosen_interface_language())) {
        use_interface_language({});
    }
    WindowOptions options;
    try {
        options = parse_options(QApplication::arguments());
        if (options.interface_language && !use_interface_language(*options.interface_language)) {
            throw Error(
                phrase("There is no translation “%1”; give en, ru, or a .qm file that Qt Linguist has released."),
                options.interface_language->toStdString());
        }
    } catch (const Error& error) {
        complain(window_catalogue().say(error.message()));
        return usage_status;
    }
    apply_theme(chosen_theme());
    if (options.screenshot) {
        return take_screenshot(options);
    }
    if (!has_display) {
        throw Error(phrase("There is no display to open the window on. Use verbena-cli here, or add --screenshot."));
    }
    MainWindow window;
    window.make_pages_ahead();
    offer_runtime_when_needed(window.workspace().tasks(), window);
    if (!options.lesson) {
        window.lessons().offer_tour();
    }
    window.show();
    open_what_is_asked(window, options);
    return QApplication::exec();
}

} // namespace
} // namespace verbena

int main(int argc, char** argv) {
    verbena::survive_file_size_limit();
    // Without a display Qt would abort, before help, a screenshot or an explanation could be given.
    const bool has_display =
        !std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}, qEnvironmentVariableIsEmpty);
    if (!has_display) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        // That platform warns of every thing that only a screen can do.
        QLoggingCategory::setFilterRules("default.warning=false");
    }
    const QApplication application(argc, argv);
    // Qt has adopted the user's locale, in which C libraries would misread "0.5".
    static_cast<void>(std::setlocale(LC_NUMERIC, "C"));
    QApplication::setApplicationName("verbena");
    QApplication::setDesktopFileName("org.verbena.Verbena");
    QApplication::setApplicationVersion(verbena::to_qt(verbena::version()));
    try {
        return verbena::run(has_display);
    } catch (const std::exception& exception) {
        verbena::complain(verbena::message_of(exception).text());
        return EXIT_FAILURE;
    }
}
