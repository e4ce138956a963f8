#include "pages/compare/system_edits.h"

#include "actions/outputs.h"
#include "document/new_systems.h"
#include "document/qt_text.h"

namespace verbena {

void import_systems(Document& document, const std::vector<fs::path>& files) {
    const auto read = [files, corpus = document.project().snapshot(),
                       language = document.language()](const Monitor& monitor) {
        std::vector<System> systems;
        for (const fs::path& file : files) {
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
    if (name == system.name) {
        return;
    }
    if (name.empty()) {
        throw Error(phrase("A system needs a name."));
    }
    if (has_system(document.project(), name, system.language)) {
        throw Error(phrase("There is already a system named %1; choose another name."), name);
    }
    System renamed = system;
    renamed.name = name;
    document.apply(
        {.title = Message(phrase("Rename %1"), system.name),
         .changes = {RemoveSystem{.name = system.name, .language = system.language}, PutSystem{std::move(renamed)}}});
}

void remove_system(Document& document, const System& system) {
    const QString news = QObject::tr("Removed %1. Undo brings it back.").arg(to_qt(system.name));
    if (document.apply({.title = Message(phrase("Remove %1"), system.name),
                        .changes = {RemoveSystem{.name = system.name, .language = system.language}}})) {
        Q_EMIT document.announced(news, Severity::news);
    }
}

} // namespace verbena
