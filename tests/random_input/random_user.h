// Someone who presses keys, clicks and runs commands at random.
#pragma once

#include "window/main_window.h"

#include <ostream>
#include <random>

class QFileDialog;

namespace verbena {

class RandomUser : public QObject {
public:
    /// Starts once there is an event loop. It writes each step to `log` before it takes it. Every path that it gives
    /// the window is below `scratch`.
    RandomUser(MainWindow& window, fs::path project, fs::path scratch, unsigned seed, std::ostream& log);

    /// Leaves the dialogs and menus that are open, and then ends the event loop.
    void stop() { is_stopping_ = true; }

private:
    void take_turn();
    void act_on(QWidget& front);
    void press_key(QWidget& front);
    void type_words(QWidget& front);
    void use_pointer(QWidget& front);
    void trigger_action(QWidget& front);
    void answer(QFileDialog& dialog);
    void clear_foreign_paths();
    void note(const QString& step);

    int below(qsizetype limit) { return std::uniform_int_distribution(0, static_cast<int>(limit) - 1)(random_); }
    template <typename List>
    auto one_of(const List& list) {
        return *std::next(std::begin(list), below(std::ssize(list)));
    }

    MainWindow* window_;
    fs::path project_;
    fs::path scratch_;
    std::mt19937 random_;
    std::ostream* log_;
    std::size_t steps_ = 0;
    /// That of the event loop in which a step is still going on.
    int busy_level_ = 0;
    bool is_stopping_ = false;
};

} // namespace verbena
