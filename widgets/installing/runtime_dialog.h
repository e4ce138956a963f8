// Offers to fetch the runtime for models, and shows the download.
#pragma once

#include "actions/installing/fetch_runtime.h"
#include "document/tasks.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QLineEdit;

namespace verbena {

class WorkStrip;

/// It is accepted once the runtime is there.
class RuntimeDialog : public QDialog {
    Q_OBJECT

public:
    using WheelsFor = std::function<std::vector<Wheel>(RuntimeKind)>;

    explicit RuntimeDialog(QWidget* parent, WheelsFor wheels_for = pinned_wheels);

    void accept() override;
    /// During a download, cancels it and closes once it has stopped.
    void reject() override;

private:
    RuntimeRequest request() const;
    void show_state();

    WheelsFor wheels_for_;
    Tasks tasks_;
    QLabel* explanation_;
    QCheckBox* for_gpu_;
    QLineEdit* source_;
    WorkStrip* work_;
    QPushButton* fetch_ = nullptr;
};

/// From now on, a task that needs the runtime opens the dialog above `window`, and goes on afterwards.
void offer_runtime_when_needed(Tasks& tasks, QWidget& window,
                               const RuntimeDialog::WheelsFor& wheels_for = pinned_wheels);

/// The same for work that is no task: calls `then` at once, or after the runtime has been fetched.
void with_runtime(QWidget& parent, const std::function<void()>& then);

} // namespace verbena
