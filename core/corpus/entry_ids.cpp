#include "corpus/entry_ids.h"

#include "base/hash.h"

namespace verbena {

EntryId natural_id(const Entry& entry) {
    std::string content = entry.category;
    for (const Triple& triple : entry.triples) {
        content += '\n';
        content += to_text(triple);
    }
    return EntryId{stable_hash(content)};
}

EntryId EntryIds::claim(EntryId wanted) {
    EntryId id = wanted;
    while (!spent_.try_emplace(id).second) {
        id = EntryId{static_cast<std::uint64_t>(wanted) + ++spent_[wanted]};
    }
    return id;
}

} // namespace verbena
