// The verdicts that people have put in the place of the fact check's.
#pragma once

#include "facts/fact_check.h"
#include "project/system.h"

namespace verbena {

/// It holds wherever its entry has this very triple and this very text, whoever wrote the text and wherever they stand.
struct VerdictOverride {
    std::string text;
    Triple triple;
    Verdict verdict = Verdict::mentioned;

    bool is_for(const Triple& other_triple, std::string_view other_text) const {
        return triple == other_triple && text == other_text;
    }
    auto operator<=>(const VerdictOverride&) const = default;
};

/// Whether the entry still has the triple, and it or a system the text. If not, the override waits for them.
bool is_in_force(const VerdictOverride& given, const Entry& entry,
                 std::span<const std::shared_ptr<const System>> systems);

/// No list is empty. A deleted entry keeps its overrides, in case it comes back.
using VerdictOverrides = std::map<EntryId, std::vector<VerdictOverride>>;

} // namespace verbena
