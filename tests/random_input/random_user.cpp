#include "random_user.h"

#include "document/qt_text.h"

#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QTest>
#include <QThread>
#include <QWindow>

#include <algorithm>

namespace verbena {
namespace {

constexpr std::array common_keys{
    Qt::Key_Tab,    Qt::Key_Tab,  Qt::Key_Backtab, Qt::Key_Return,    Qt::Key_Return, Qt::Key_Escape,   Qt::Key_Space,
    Qt::Key_Up,     Qt::Key_Down, Qt::Key_Down,    Qt::Key_Left,      Qt::Key_Right,  Qt::Key_Home,     Qt::Key_End,
    Qt::Key_Delete, Qt::Key_F2,   Qt::Key_F8,      Qt::Key_Backspace, Qt::Key_PageUp, Qt::Key_PageDown, Qt::Key_F10};

constexpr std::array modifiers{Qt::NoModifier, Qt::NoModifier,    Qt::NoModifier,      Qt::NoModifier,
                               Qt::NoModifier, Qt::ShiftModifier, Qt::ControlModifier, Qt::AltModifier};

constexpr std::array awkward_words{"Alba", "the ", "dŵr",   "Щёлково",     "مدينة", "😀",     "e\u0301",
                                   "0",    "7",    "100",   "-1e309",      " ",     "\"",     "<b>&",
                                   "=1+1", "{{#",  "}}",    "%1",          "(a",    ".*",     "\\",
                                   "$9",   "tiny", "rules", "a | b | c\n", "|",     "\u00a0", "\t"};

QWidget& front_of(QWidget& window) {
    for (QWidget* front :
         {QApplication::activePopupWidget(), QApplication::activeModalWidget(), QApplication::activeWindow()}) {
        if (front != nullptr && front->isVisible()) {
            return *front;
        }
    }
    return window;
}

QString name_for_log(const QWidget* widget) {
    return widget != nullptr ? widget->metaObject()->className() + (u' ' + widget->objectName()) : "nothing";
}

bool is_below(const fs::path& path, const fs::path& folder) {
    return std::ranges::mismatch(folder, (fs::current_path() / path).lexically_normal()).in1 == folder.end();
}

} // namespace

RandomUser::RandomUser(MainWindow& window, fs::path project, fs::path scratch, unsigned seed, std::ostream& log)
    : window_(&window), project_(std::move(project)), scratch_(std::move(scratch)), random_(seed), log_(&log) {
    QTimer::singleShot(0, this, &RandomUser::take_turn);
}

void RandomUser::take_turn() {
    // First, since a step that opens a dialog with an event loop of its own returns only when later ones close it.
    // Most come before the work of the last is done, and some let it end.
    QTimer::singleShot(below(40) == 0 ? 300 : below(8), this, &RandomUser::take_turn);
    const int level = QThread::currentThread()->loopLevel();
    if (level <= busy_level_) {
        return;
    }
    const QScopedValueRollback busy(busy_level_, level);
    clear_foreign_paths();
    QWidget& front = front_of(*window_);
    if (is_stopping_ && &front == window_) {
        note(QStringLiteral("Quit, with %1 tasks running").arg(window_->workspace().tasks().running().size()));
        QApplication::exit();
    } else if (is_stopping_ || (&front != window_ && below(30) == 0)) {
        note("Close " + name_for_log(&front));
        front.close();
    } else if (auto* dialog = qobject_cast<QFileDialog*>(&front); dialog != nullptr) {
        answer(*dialog);
    } else if (window_->document() == nullptr && window_->workspace().tasks().running().empty() && &front == window_) {
        note("Open the project again");
        window_->show();
        Project::exists_at(project_) ? window_->workspace().open({project_}) : window_->workspace().open_sample();
    } else {
        act_on(front);
    }
}

void RandomUser::act_on(QWidget& front) {
    if (QApplication::activeWindow() == nullptr) {
        front.activateWindow();
    }
    const int share = below(100);
    if (share < 32) {
        press_key(front);
    } else if (share < 45) {
        type_words(front);
    } else if (share < 85 || front.windowType() == Qt::Popup) {
        use_pointer(front);
    } else if (share < 99) {
        trigger_action(front);
    } else {
        const QSize size(300 + below(1500), 200 + below(900));
        note(QStringLiteral("Resize %1 to %2×%3").arg(name_for_log(&front)).arg(size.width()).arg(size.height()));
        front.resize(size);
    }
}

void RandomUser::press_key(QWidget& front) {
    const Qt::Key key = below(4) == 0 ? static_cast<Qt::Key>(Qt::Key_A + below(26)) : one_of(common_keys);
    const Qt::KeyboardModifier modifier = one_of(modifiers);
    note("Press " + QKeySequence(modifier | key).toString() + " in " + name_for_log(front.focusWidget()));
    // Alt alone closes a menu, which may then delete itself, so the modifier is no key of its own here.
    const QPointer<QWindow> window = front.windowHandle();
    const char letter = QTest::keyToAscii(key);
    const QString text = letter != 0 ? QString(QLatin1Char(letter)) : QString();
    for (const bool is_press : {true, false}) {
        if (!window.isNull()) {
            QTest::simulateEvent(window.data(), is_press, key, modifier, text, /*repeat=*/false);
        }
    }
}

void RandomUser::type_words(QWidget& front) {
    const QString words = QString::fromUtf8(one_of(awkward_words)).repeated(below(30) == 0 ? 200 : 1);
    note(QStringLiteral("Type %1 letters, “%2”, in %3")
             .arg(QString::number(words.size()), words.left(12).simplified(), name_for_log(front.focusWidget())));
    QKeyEvent press(QEvent::KeyPress, Qt::Key_unknown, Qt::NoModifier, words);
    QApplication::sendEvent(front.windowHandle(), &press);
}

void RandomUser::use_pointer(QWidget& front) {
    // Aimed at widgets, or most clicks would land on the few large ones.
    QWidgetList widgets = front.findChildren<QWidget*>();
    widgets.removeIf([&front](const QWidget* widget) {
        return widget->window() != &front || widget->visibleRegion().isEmpty() ||
               (widget->focusPolicy() == Qt::NoFocus && widget->layout() != nullptr) || widget->inherits("QLabel");
    });
    const QWidget* target = widgets.isEmpty() ? &front : one_of(widgets);
    const auto somewhere = [&] {
        return target->mapTo(&front, QPoint{below(target->width() + 1), below(target->height() + 1)});
    };
    const std::array places{somewhere(), somewhere()};
    const QString gesture =
        one_of(QStringList{"Click", "Click", "Click", "Click", "Double-click", "Drag", "Right-click"});
    note(QStringLiteral("%1 at %2,%3 on %4")
             .arg(gesture)
             .arg(places[0].x())
             .arg(places[0].y())
             .arg(name_for_log(target)));

    // Any press may close the window.
    const QPointer<QWindow> handle = front.windowHandle();
    const auto send = [&handle](QTest::MouseAction action, Qt::MouseButton button, QPoint place) {
        if (!handle.isNull() && handle->isVisible()) {
            QTest::mouseEvent(action, handle, button, {}, place);
        }
    };
    const Qt::MouseButton button = gesture == "Right-click" ? Qt::RightButton : Qt::LeftButton;
    const QPoint end = places.at(gesture == "Drag" ? 1 : 0);
    send(QTest::MouseMove, Qt::NoButton, places[0]);
    send(gesture == "Double-click" ? QTest::MouseDClick : QTest::MousePress, button, places[0]);
    send(QTest::MouseMove, Qt::NoButton, end);
    send(QTest::MouseRelease, button, end);
}

/// As the menus offer them: those of the window in front, and of the page that it shows.
void RandomUser::trigger_action(QWidget& front) {
    QList<QAction*> actions = front.actions();
    if (&front == window_ && below(3) > 0) {
        actions = window_->findChild<QWidget*>("page." + to_qt(name_of(window_->page())))->actions();
    }
    actions.removeIf([](const QAction* action) { return !action->isEnabled() || action->isSeparator(); });
    if (!actions.isEmpty()) {
        QAction* action = one_of(actions);
        note("Trigger " + action->objectName());
        action->trigger();
    }
}

/// Never by keys or clicks, with which it could browse to any folder.
void RandomUser::answer(QFileDialog& dialog) {
    std::vector<fs::path> paths{fs::current_path() / ("file-" + std::to_string(steps_))};
    if (dialog.fileMode() == QFileDialog::Directory) {
        make_folder(paths.front());
    }
    if (dialog.acceptMode() == QFileDialog::AcceptOpen) {
        // What it has exported goes back in, mostly where it does not belong.
        paths.assign(fs::directory_iterator(fs::current_path()), {});
        std::erase_if(paths, [&dialog](const fs::path& path) {
            return fs::is_directory(path) != (dialog.fileMode() == QFileDialog::Directory);
        });
        std::ranges::sort(paths);
    }
    if (paths.empty() || below(4) == 0) {
        note("Cancel " + dialog.windowTitle());
        dialog.reject();
        return;
    }
    const QString path = path_text(one_of(paths));
    note("Answer " + dialog.windowTitle() + " with " + path);
    dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
    static_cast<QDialog&>(dialog).accept();
}

/// A few keys in a field can turn a path below the scratch folder into one outside it.
void RandomUser::clear_foreign_paths() {
    for (QWidget* widget : QApplication::allWidgets()) {
        auto* field = qobject_cast<QLineEdit*>(widget);
        if (field != nullptr && !field->text().isEmpty() && !is_below(to_path(field->text().trimmed()), scratch_) &&
            !field->window()->inherits("QFileDialog")) {
            field->setText({});
        }
    }
}

void RandomUser::note(const QString& step) {
    *log_ << ++steps_ << ' ' << name_of(window_->page()) << ": " << step.toStdString() << '\n' << std::flush;
}

} // namespace verbena
