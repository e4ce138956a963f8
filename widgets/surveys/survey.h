// A view of the whole corpus, which is worked out in the background, and only while it is shown.
#pragma once

#include "browse/snapshot.h"
#include "document/document.h"

#include <QPointer>
#include <QWidget>

class QLabel;

namespace verbena {

class Survey : public QWidget {
    Q_OBJECT

protected:
    explicit Survey(Document& document);

    Document& document() const { return *document_; }
    /// A line that sums up the result, or says that it is on its way. A survey puts it in its layout.
    QLabel* summary() const { return summary_; }

    /// Calls `compute` now, or when the survey is next shown. Changes of the project do so by themselves.
    void outdate();
    /// Calls `start`.
    virtual void compute() = 0;

    /// Runs `work(snapshot, monitor)` in the background, and gives its result to `show`.
    template <typename Work, typename Show>
    void start(const Work& work, const Show& show) {
        const auto look = [work, snapshot = snapshot_of(document_->project())](const Monitor& monitor) {
            return work(snapshot, monitor);
        };
        follow(document_->tasks().start({}, this, look, [this, show](auto result) {
            is_outdated_ = false;
            show(std::move(result));
        }));
    }

    /// Turns to the entries that pass `filters`.
    void open_entries(const Filters& filters) const;
    void open_entry(EntryId id) const;

    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void follow(Task* task);
    void cancel();

    Document* document_;
    QLabel* summary_;
    QPointer<Task> task_;
    bool is_outdated_ = true;
};

} // namespace verbena
