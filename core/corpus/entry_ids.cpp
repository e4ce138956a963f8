#include "corpus/entry_ids.h"

#include "base/hash.h"

namespace verbena {

EntryId natural_id(const Entry& entry) {
    // The same bytes as `to_text` would give, without a string for each triple.
    static thread_local std::string content;
    content = entry.category;
    for (const Triple& triple : entry.triples) {
        content.append("\n").append(triple.subject).append(" | ").append(triple.predicate);
        content.append(" | ").append(triple.object);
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
