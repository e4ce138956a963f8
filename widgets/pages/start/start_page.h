// The Start page: the sample, the user's own files, and recent projects.
#pragma once

#include "controls/page.h"

#include <filesystem>

class QListWidget;

namespace verbena {

class StartPage : public Page {
    Q_OBJECT

public:
    /// The window's actions, which the page offers as buttons.
    struct Openers {
        QAction* sample;
        QAction* files;
        QAction* folder;
    };

    explicit StartPage(const Openers& openers, QWidget* parent = nullptr);

Q_SIGNALS:
    void project_chosen(const std::filesystem::path& folder);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QListWidget* recent_;
    QWidget* recent_section_;
};

} // namespace verbena
