// A view whose content is worked out in the background, and only while it is shown.
#pragma once

#include "document/tasks.h"

#include <QPointer>
#include <QWidget>

namespace verbena {

class BackgroundView : public QWidget {
    Q_OBJECT

public:
    ~BackgroundView() override;
    Q_DISABLE_COPY_MOVE(BackgroundView)

    bool is_working() const { return !task_.isNull(); }

Q_SIGNALS:
    void progressed(const verbena::Progress& progress);
    void failed(const QString& reason);

protected:
    explicit BackgroundView(Tasks& tasks) : tasks_(&tasks) {}

    /// Calls `compute` now, or when the view is next shown.
    void outdate();
    /// Brings the view up to date, at once or by `work_out`.
    virtual void compute() = 0;

    /// Runs `work(monitor)` in the background, and gives its result to `show`.
    template <typename Work, typename Show>
    void work_out(const Work& work, const Show& show) {
        follow(tasks_->start({}, this, work, [this, show](auto&& result) {
            task_.clear();
            show(std::forward<decltype(result)>(result));
        }));
    }

    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void follow(Task* task);
    void cancel();

    Tasks* tasks_;
    QPointer<Task> task_;
    bool is_outdated_ = true;
};

} // namespace verbena
