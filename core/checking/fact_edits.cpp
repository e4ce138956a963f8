#include "checking/fact_edits.h"

#include "checking/fact_records.h"
#include "editing/entry_edits.h"

namespace verbena {
namespace {

Saying cleaned_saying(const Saying& saying) {
    Saying cleaned{.kind = saying.kind, .term = clean_text(saying.term), .words = clean_text(saying.words)};
    if (cleaned.term.empty() || cleaned.words.empty()) {
        throw Error(phrase("A line of the lexicon needs an entity or a predicate, and the words that say it."));
    }
    return cleaned;
}

Message title_of_edits(const LexiconEdits& edits) {
    if (edits.removed.empty()) {
        return Message(phrase("Add to the lexicon"));
    }
    return Message(edits.added.empty() ? phrase("Remove from the lexicon") : phrase("Edit the lexicon"));
}

} // namespace

ChangeSet override_verdict(const Project& project, EntryId entry, const Triple& triple, std::string_view text,
                           std::optional<Verdict> verdict) {
    std::vector<VerdictOverride> overrides = read_overrides(project.writings(ItemKind::facts), entry);
    std::erase_if(overrides, [&](const VerdictOverride& given) { return given.is_for(triple, text); });
    if (verdict) {
        overrides.push_back({.text = std::string(text), .triple = triple, .verdict = *verdict});
    }
    return {.title = Message(verdict ? phrase("Override a verdict") : phrase("Restore a verdict")),
            .changes = {put_overrides(entry, std::move(overrides))}};
}

ChangeSet edit_lexicon(const Project& project, std::string_view language, const LexiconEdits& edits) {
    LexiconEdits all = read_lexicon_edits(project.writings(ItemKind::facts), language);
    for (const Saying& saying : edits.removed) {
        all.remove(cleaned_saying(saying));
    }
    for (const Saying& saying : edits.added) {
        all.add(cleaned_saying(saying));
    }
    return {.title = title_of_edits(edits), .changes = {put_lexicon_edits(language, all)}};
}

ChangeSet reset_lexicon(std::string_view language) {
    return {.title = Message(phrase("Reset the lexicon")), .changes = {put_lexicon_edits(language, {})}};
}

} // namespace verbena
