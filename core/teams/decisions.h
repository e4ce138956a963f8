// What a merge leaves to a person: conflicts to settle, and colleagues' edits to accept or reject.
#pragma once

#include "teams/ledger.h"

namespace verbena {

struct Conflict {
    SharedKey key;
    /// What the sides started from. The default version if they share none.
    Version base;
    /// Two or more, this project's own first if it has one.
    std::vector<Commit> sides;
};

/// A colleague's new words, triples or rejection, which the project holds and nobody has yet accepted.
struct IncomingEdit {
    SharedKey key;
    Version before;
    Version after;
    std::string author;
};

/// Both in the corpus's order.
struct OpenQuestions {
    std::vector<Conflict> conflicts;
    std::vector<IncomingEdit> edits;
};

/// `lineages` are those of `Ledger::worked_on`.
OpenQuestions open_questions(const Project& project, std::span<const Lineage> lineages);

enum class DecisionKind : std::uint8_t { settle, accept, reject };

struct Decision {
    SharedKey key;
    Version version;
    /// Whose version it is. Empty for the person who decides.
    std::string author;
};

Decision choose_side(const Conflict& conflict, std::size_t side);
/// For a text, which is then approved; for a comment; or for triples, a line each.
Decision choose_words(const Project& project, const SharedKey& key, std::string_view words);
Decision accept_edit(const IncomingEdit& edit);
Decision reject_edit(const IncomingEdit& edit);

/// One undo step. Each decision supersedes every version that the project knows of, and travels like any edit.
ChangeSet decide(const Project& project, DecisionKind kind, std::span<const Decision> decisions);

} // namespace verbena
