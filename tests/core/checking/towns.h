// Entries about invented towns, in a project of their own.
#pragma once

#include "checking/checker.h"
#include "corpus/entry_ids.h"
#include "project/project.h"
#include "support/support.h"

#include <algorithm>

namespace verbena {

inline Entry entry_with(Subset subset, const std::vector<std::string>& triples, const std::vector<std::string>& texts) {
    Entry entry{.category = "City", .subset = subset};
    for (const std::string& triple : triples) {
        entry.triples.push_back(parse_triple(triple).value());
    }
    for (const std::string& text : texts) {
        entry.texts.push_back({.language = "en", .content = text, .lid = unused_lid(entry)});
    }
    entry.id = natural_id(entry);
    return entry;
}

inline std::vector<Verdict> verdicts_in(const TripleMarks& marks) {
    std::vector<Verdict> verdicts;
    std::ranges::transform(marks, std::back_inserter(verdicts), &TripleMark::verdict);
    return verdicts;
}

class Towns : public testing::Test {
protected:
    static constexpr const char* whole = "Alba is in Veltria and its mayor is Nora Quist.";
    static constexpr const char* half = "Alba is in Veltria.";

    const Entry& alba() const { return project.corpus().front(); }
    Checker checker() const { return checker_for(checker_source_of(project), "en"); }
    std::vector<Verdict> verdicts_on(std::string_view text) const { return verdicts_in(checker().marks(alba(), text)); }

    TemporaryFolder folder;
    Project project = Project::create(
        folder / "project",
        {entry_with(Subset::test, {"Alba | country | Veltria", "Alba | mayor | Nora_Quist"}, {whole, half}),
         entry_with(Subset::test, {"Brim | mayor | Otto_Falk"}, {"The mayor of Brim is Otto Falk."})});
};

} // namespace verbena
