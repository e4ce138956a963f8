// A tab with a view at the right of the sandbox's panel. There is one panel, which moves to the tab that is showing.
#pragma once

#include <QWidget>

namespace verbena {

class SandboxPanel;

class SandboxTab : public QWidget {
    Q_OBJECT

public:
    /// It takes over the actions of `content`.
    SandboxTab(SandboxPanel& panel, QWidget* content);

protected:
    void showEvent(QShowEvent* event) override;

private:
    SandboxPanel* panel_;
    QWidget* berth_;
};

} // namespace verbena
