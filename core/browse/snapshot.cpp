#include "browse/snapshot.h"

#include "project/project.h"

namespace verbena {

Snapshot snapshot_of(const Project& project) {
    return {.corpus = project.snapshot(), .systems = project.systems(), .edited = project.edited_entries()};
}

Snapshot snapshot_of(Corpus corpus, SystemList systems) {
    std::vector<bool> edited(corpus.size());
    return {.corpus = std::make_shared<const Corpus>(std::move(corpus)),
            .systems = std::move(systems),
            .edited = std::move(edited)};
}

} // namespace verbena
