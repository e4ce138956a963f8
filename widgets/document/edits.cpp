#include "document/edits.h"

#include "document/bulk.h"
#include "document/qt_text.h"

#include <algorithm>

namespace verbena {
namespace {

constexpr auto writer_name = "writer";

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

bool is_edited_in_background(const Document& document) {
    return std::ranges::count(document.tasks().running(), writer_name, &Task::objectName) > 0;
}

} // namespace verbena
