// The fact checker of the document's language, which all pages share. It is made in the background when first asked
// for.
#pragma once

#include "checking/checker_source.h"
#include "document/tasks.h"
#include "project/change.h"

#include <QPointer>
#include <QTimer>

namespace verbena {

class Document;

class Checking : public QObject {
    Q_OBJECT

public:
    explicit Checking(Document& document);

    /// For the window's thread. Null until `changed` says that it is there. Its overrides are always the project's, but
    /// it learns from edited texts only once the editing pauses.
    std::shared_ptr<const Checker> checker();
    bool is_busy() const { return !task_.isNull(); }

    /// Work in the background calls `checker_for(snapshot.facts, ...)` on the document's snapshot instead. That checker
    /// is never behind the project, and through this cache it comes at once if its lessons are the same.
    const std::shared_ptr<CheckerCache>& cache() const { return cache_; }

    /// The document calls these before it tells the pages.
    void follow_project(const Difference& difference);
    void follow_language();

Q_SIGNALS:
    /// `checker` gives another.
    void changed();

private:
    void renew();
    void take(const Checker& fresh);

    Document* document_;
    std::shared_ptr<CheckerCache> cache_;
    std::shared_ptr<const Checker> checker_;
    bool is_wanted_ = false;
    QPointer<Task> task_;
    QTimer pause_;
};

} // namespace verbena
