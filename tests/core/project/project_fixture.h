// A project of three entries, `a`, `b` and `c`, in a folder of its own.
#pragma once

#include "corpus/entry_ids.h"
#include "project/project.h"
#include "support/support.h"

namespace verbena {

inline Entry entry_of(const std::string& subject) {
    Entry entry{.triples = {{.subject = subject, .predicate = "p", .object = "o"}},
                .texts = {{.language = "ga", .content = "5\u00A0km ar fad"}}};
    entry.id = natural_id(entry);
    return entry;
}

inline Entry reworded(const std::string& subject, const std::string& text) {
    Entry entry = entry_of(subject);
    entry.texts[0].content = text;
    return entry;
}

inline ChangeSet edit(std::vector<Change> changes) {
    return {.title = Message(phrase("Edit")), .changes = std::move(changes)};
}

inline std::string subjects_in(const Project& project) {
    std::string subjects;
    for (const Entry& entry : project.corpus()) {
        subjects += entry.triples[0].subject;
    }
    return subjects;
}

class SmallProject : public testing::Test {
protected:
    TemporaryFolder scratch;
    fs::path folder = scratch / "dŵr a thir";
    fs::path file = folder / project_file_name;
    Project project = Project::create(folder, {entry_of("a"), entry_of("b"), entry_of("c")});
};

} // namespace verbena
