#include "document/edits.h"

#include "document/qt_text.h"

namespace verbena {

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
    const auto work = [folder = document.project().folder(), operation = std::move(operation)](const Monitor& monitor) {
        Project project = Project::open(folder);
        monitor.throw_if_stopped();
        return operation(project);
    };
    document.tasks().start(title, &document, work, [&document, news](const Difference& difference) {
        document.refresh();
        Q_EMIT document.announced(difference.empty() ? QObject::tr("There was nothing to change.") : news,
                                  Severity::news);
    });
}

} // namespace verbena
