#include "teams/decisions.h"

#include "editing/entry_edits.h"
#include "editing/triple_rows.h"
#include "teams/working_copy.h"

#include <algorithm>

namespace verbena {
namespace {

std::optional<Conflict> conflict_in(const Lineage& lineage, const Version& working) {
    std::vector<const Commit*> sides = lineage.contenders();
    const auto is_own = [&working](const Commit* side) { return side->version == working; };
    if (lineage.shown() == lineage.heads() || std::ranges::all_of(sides, is_own)) {
        return std::nullopt;
    }
    // An edit here has ended the conflict, but only a decision or the next merge writes the version that wins.
    if (sides.size() == 1 && lineage.current() != nullptr) {
        sides.push_back(lineage.current());
    }
    std::ranges::stable_sort(sides, {},
                             [&](const Commit* side) { return std::pair(!is_own(side), side->hand.author); });
    const Commit* base = lineage.base_of(sides);
    Conflict conflict{.key = lineage.key(), .base = base != nullptr ? base->version : Version()};
    std::ranges::transform(sides, std::back_inserter(conflict.sides), [](const Commit* side) { return *side; });
    return conflict;
}

std::optional<IncomingEdit> incoming_edit_in(const Lineage& lineage, const Hand& hand) {
    const SharedKey& key = lineage.key();
    const auto is_unchecked = [&hand](const Commit* commit) {
        return commit != nullptr && !commit->is_decision && !commit->hand.is_lead() && !commit->hand.is_same_desk(hand);
    };
    const auto parent_of = [&lineage](const Commit* commit) {
        Lineage earlier = lineage;
        earlier.show(commit->parents);
        return earlier.current() != nullptr ? lineage.find(earlier.current()->id) : nullptr;
    };
    const Commit* current = lineage.current();
    if ((key.kind != SharedKind::text && key.kind != SharedKind::triples) || current == nullptr ||
        !is_unchecked(current)) {
        return std::nullopt;
    }
    const Commit* checked = current;
    while (is_unchecked(checked)) {
        checked = parent_of(checked);
    }
    const Version before = checked != nullptr ? checked->version : Version();
    const Version& after = current->version;
    if (before.words == after.words &&
        (before.verdict == ReviewVerdict::rejected) == (after.verdict == ReviewVerdict::rejected)) {
        return std::nullopt;
    }
    return IncomingEdit{.key = key, .before = before, .after = after, .author = current->hand.author};
}

} // namespace

OpenQuestions open_questions(const Project& project, std::span<const Lineage> lineages) {
    const WorkingCopy work(project);
    const Hand hand = hand_of(project);
    OpenQuestions questions;
    for (Lineage lineage : lineages) {
        if (!work.has_place_for(lineage.key())) {
            continue;
        }
        const Version working = work.read(lineage.key());
        lineage.record(working, hand);
        if (std::optional<Conflict> conflict = conflict_in(lineage, working)) {
            questions.conflicts.push_back(std::move(*conflict));
        } else if (std::optional<IncomingEdit> edit = incoming_edit_in(lineage, hand)) {
            questions.edits.push_back(std::move(*edit));
        }
    }
    const auto position = [&project](const auto& question) {
        return question.key.entry ? project.position_of(*question.key.entry) : std::nullopt;
    };
    std::ranges::stable_sort(questions.conflicts, {}, position);
    std::ranges::stable_sort(questions.edits, {}, position);
    return questions;
}

Decision choose_side(const Conflict& conflict, std::size_t side) {
    const Commit& chosen = conflict.sides.at(side);
    return {.key = conflict.key, .version = chosen.version, .author = chosen.hand.author};
}

Decision choose_words(const Project& project, const SharedKey& key, std::string_view words) {
    const std::string cleaned = clean_text(words);
    const Entry* entry = key.entry ? WorkingCopy(project).find(*key.entry) : nullptr;
    if (!can_be_reworded(key.kind) || entry == nullptr) {
        throw Error(phrase("Only a text, a comment or triples can be written anew; choose one of the sides."));
    }
    if (cleaned.empty()) {
        throw Error(phrase("Write the words that settle the conflict, or choose one of the sides."));
    }
    if (key.kind == SharedKind::triples) {
        return {.key = key,
                .version = {.words = spell_shared_triples(triples_in_rows(cleaned, Message(phrase("The triples"))))}};
    }
    if (key.kind == SharedKind::comment) {
        return {.key = key, .version = {.words = cleaned}};
    }
    return {.key = key,
            .version = {.words = cleaned, .verdict = ReviewVerdict::approved, .facts = hash_of_facts(entry->triples)}};
}

Decision accept_edit(const IncomingEdit& edit) {
    return {.key = edit.key, .version = edit.after, .author = edit.author};
}

Decision reject_edit(const IncomingEdit& edit) {
    return {.key = edit.key, .version = edit.before};
}

ChangeSet decide(const Project& project, DecisionKind kind, std::span<const Decision> decisions) {
    Ledger ledger(project);
    WorkingCopy work(project);
    for (const Decision& decision : decisions) {
        if (work.has_place_for(decision.key)) {
            Lineage lineage = ledger.of(decision.key);
            lineage.record(work.read(decision.key), ledger.hand());
            lineage.decide(decision.version, ledger.hand());
            ledger.put(std::move(lineage));
            work.write(decision.key, decision.version,
                       decision.author.empty() ? ledger.hand().author : decision.author);
        }
    }
    constexpr std::array titles{phrase("Settle conflicts"), phrase("Accept edits"), phrase("Reject edits")};
    ChangeSet change_set{.title = Message(titles.at(static_cast<std::size_t>(kind)))};
    work.add_changes_to(change_set);
    ledger.add_changes_to(change_set);
    return change_set;
}

} // namespace verbena
