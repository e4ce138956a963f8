#include "browse/snapshot.h"

#include "project/project.h"

namespace verbena {

Snapshot snapshot_of(const Project& project) {
    return {.corpus = project.snapshot(),
            .systems = project.systems(),
            .edited = project.edited_entries(),
            .facts = checker_source_of(project)};
}

Snapshot snapshot_of(Corpus corpus, SystemList systems) {
    std::vector<bool> edited(corpus.size());
    const CheckerSource facts{.corpus = std::make_shared<const Corpus>(std::move(corpus)), .systems = systems};
    return {.corpus = facts.corpus, .systems = std::move(systems), .edited = std::move(edited), .facts = facts};
}

} // namespace verbena
