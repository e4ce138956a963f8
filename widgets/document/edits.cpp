#include "document/edits.h"

#include "document/bulk.h"
#include "document/qt_text.h"

#include <QPointer>

#include <algorithm>

namespace verbena {
namespace {

constexpr auto writer_name = "writer";

bool is_far_behind(const Project& project) try { return project.unseen_changes() >= bulk_size; } catch (const Error&) {
    // Refreshing meets the same failure, and reports it.
    return false;
}

} // namespace

bool apply_edit(Document& document, const std::function<ChangeSet(const Project&)>& make) {
    document.finish_edits();
    try {
        return document.apply(make(document.project()));
    } catch (const Error& objection) {
        Q_EMIT document.announced(to_qt(objection.message()), Severity::warning);
        return false;
    }
}

void edit_in_background(Document& document, const QString& title, std::function<Difference(Project&)> operation,
                        const QString& news) {
    document.finish_edits();
    document.refresh();
    const auto work = [folder = document.project().folder(), operation = std::move(operation)](const Monitor& monitor) {
        Project project = Project::open(folder);
        monitor.throw_if_stopped();
        Difference difference = operation(project);
        project.wait_for_backup();
        return std::pair(std::move(project), std::move(difference));
    };
    const auto show = [&document, news](std::pair<Project, Difference> result) {
        auto& [edited, difference] = result;
        if (is_bulk(difference)) {
            document.take_over(std::move(edited), difference);
        } else {
            free_in_background(std::move(edited));
            document.refresh();
        }
        Q_EMIT document.announced(difference.empty() ? QObject::tr("There was nothing to change.") : news,
                                  Severity::news);
    };
    document.tasks().start(title, &document, work, show)->setObjectName(writer_name);
}

void apply_or_start(Document& document, const QString& title, ChangeSet change_set, const QString& news) {
    if (change_set.changes.size() < bulk_size) {
        if (document.apply(std::move(change_set))) {
            Q_EMIT document.announced(news, Severity::news);
        }
        return;
    }
    const auto apply = [held = std::make_shared<ChangeSet>(std::move(change_set)),
                        revision = document.project().revision()](Project& project) {
        if (!project.difference_since(revision).entries.empty()) {
            throw Error(phrase("Another program has just changed the project %1; look at it and try again."),
                        project.folder());
        }
        return project.apply(std::move(*held));
    };
    edit_in_background(document, title, apply, news);
}

void catch_up(Document& document, QObject* receiver, std::function<void()> then) {
    if (!is_far_behind(document.project())) {
        document.refresh();
        then();
        return;
    }
    const Revision seen = document.project().revision();
    const auto read = [folder = document.project().folder(), seen](const Monitor& /*monitor*/) {
        Project project = Project::open(folder);
        Difference difference = project.difference_since(seen);
        return std::pair(std::move(project), std::move(difference));
    };
    const auto show = [&document, seen, receiver = QPointer(receiver),
                       then = std::move(then)](std::pair<Project, Difference> result) {
        // An edit in the meantime has caught up by itself.
        if (document.project().revision() == seen) {
            document.take_over(std::move(result.first), result.second);
        } else {
            free_in_background(std::move(result.first));
        }
        if (!receiver.isNull()) {
            then();
        }
    };
    Task* task = document.tasks().start({}, &document, read, show);
    task->setObjectName(writer_name);
    QObject::connect(task, &Task::failed, &document, &Document::announce_error);
}

bool is_edited_in_background(const Document& document) {
    return std::ranges::count(document.tasks().running(), writer_name, &Task::objectName) > 0;
}

} // namespace verbena
