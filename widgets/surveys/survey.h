// A view of the whole corpus, which each change of the project outdates.
#pragma once

#include "browse/snapshot.h"
#include "controls/background_view.h"
#include "document/document.h"

#include <QLabel>

namespace verbena {

class Survey : public BackgroundView {
    Q_OBJECT

protected:
    explicit Survey(Document& document);

    Document& document() const { return *document_; }
    /// A line that sums up the result, or says that it is on its way. A survey puts it in its layout.
    QLabel* summary() const { return summary_; }

    /// Runs `work(snapshot, monitor)` in the background, and gives its result to `show`.
    template <typename Work, typename Show>
    void start(const Work& work, const Show& show) {
        const auto look = [work, snapshot = document_->snapshot()](const Monitor& monitor) {
            return work(snapshot, monitor);
        };
        summary_->setText(tr("Looking through the corpus…"));
        work_out(look, show);
    }

    /// Turns to the entries that pass `filters`.
    void open_entries(const Filters& filters) const;
    void open_entry(EntryId id) const;

private:
    Document* document_;
    QLabel* summary_;
};

} // namespace verbena
