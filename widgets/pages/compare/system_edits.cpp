#include "pages/compare/system_edits.h"

#include "actions/corpora/line_files.h"
#include "actions/corpora/outputs.h"
#include "document/new_systems.h"
#include "document/qt_text.h"
#include "editing/system_edits.h"

namespace verbena {

void import_systems(Document& document, const std::vector<fs::path>& paths) {
    const auto read = [paths, corpus = document.shared_corpus(),
                       language = document.language()](const Monitor& monitor) {
        std::vector<System> systems;
        for (const fs::path& file : list_output_files(paths)) {
            monitor.throw_if_stopped();
            try {
                systems.push_back(import_outputs(file, *corpus, language));
            } catch (const Error& error) {
                monitor.warn(error.message());
            }
        }
        return systems;
    };
    document.tasks().start(QObject::tr("Importing outputs"), &document, read, [&document](std::vector<System> systems) {
        if (!systems.empty()) {
            add_systems(document, Message(phrase("Import outputs")), std::move(systems));
        }
    });
}

void rename_system(Document& document, const System& system, const std::string& name) {
    document.apply(rename_system(document.project(), system, name));
}

void remove_system(Document& document, const System& system) {
    const QString news = QObject::tr("Removed %1. Undo brings it back.").arg(to_qt(system.name));
    if (document.apply(remove_system(system))) {
        Q_EMIT document.announced(news, Severity::news);
    }
}

} // namespace verbena
