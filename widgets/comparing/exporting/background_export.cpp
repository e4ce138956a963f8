#include "comparing/exporting/background_export.h"

namespace verbena {

void export_in_background(Document& document, const std::function<QString(const Monitor&)>& write) {
    const auto has_warned = std::make_shared<bool>(false);
    const Task* task = document.tasks().start(QObject::tr("Exporting"), &document, write,
                                              [&document, has_warned](const QString& news) {
                                                  if (!*has_warned) {
                                                      Q_EMIT document.announced(news, Severity::news);
                                                  }
                                              });
    QObject::connect(task, &Task::warned, task, [has_warned] { *has_warned = true; });
}

} // namespace verbena
