#include "browse/snapshot.h"

#include "project/item.h"
#include "project/project.h"

namespace verbena {

Snapshot snapshot_of(const Project& project) {
    Snapshot snapshot{.corpus = project.snapshot(), .systems = project.systems()};
    for (const Entry& entry : *snapshot.corpus) {
        snapshot.edited.push_back(project.revision_of(entry.id) != first_revision);
    }
    return snapshot;
}

Snapshot snapshot_of(Corpus corpus, SystemList systems) {
    std::vector<bool> edited(corpus.size());
    return {.corpus = std::make_shared<const Corpus>(std::move(corpus)),
            .systems = std::move(systems),
            .edited = std::move(edited)};
}

} // namespace verbena
