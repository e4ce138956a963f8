// The ancestry of one thing that a team shares, such as a text. It says which of two versions is the later one, and
// which ones conflict, without any clock.
#pragma once

#include "review/review.h"

namespace verbena {

/// In the order in which a merge writes them.
enum class SharedKind : std::uint8_t { triples, text, source, comment, term, rating };
template <>
inline constexpr std::array enum_names<SharedKind>{"triples", "text", "source", "comment", "term", "rating"};

/// Whether a conflict over it can be settled by typing.
inline bool can_be_reworded(SharedKind kind) {
    return kind == SharedKind::triples || kind == SharedKind::text || kind == SharedKind::comment;
}

struct SharedKey {
    /// None for a term of the glossary.
    std::optional<EntryId> entry;
    SharedKind kind = SharedKind::triples;
    std::string language;
    /// A text's `lid`, or the name of a term or rating as a writing.
    std::string name;
    /// A text's layer, or a comment's author.
    std::string detail;

    TextKey text() const { return {.entry = entry.value_or(EntryId()), .language = language, .lid = name}; }
    auto operator<=>(const SharedKey&) const = default;
};

/// The default version is that of a thing that is not there.
struct Version {
    /// A text or comment, triples a line each, a source's `lid`, or the record of a term or rating.
    std::string words;
    ReviewVerdict verdict = ReviewVerdict::none;
    /// A hash of the triples that a text was written for.
    std::uint64_t facts = 0;

    bool operator==(const Version&) const = default;
};

/// Who made a commit, and in which batch. The lead works in none.
struct Hand {
    std::string author;
    std::string batch;

    bool is_lead() const { return batch.empty(); }
    bool is_same_desk(const Hand& other) const { return batch == other.batch && (is_lead() || author == other.author); }
};

/// A hash of all that a commit holds, so every copy of a project gives it the same id.
enum class CommitId : std::uint64_t {};
using CommitIds = std::set<CommitId>;

struct Commit {
    CommitId id{};
    CommitIds parents;
    Version version;
    Hand hand;
    /// It settles a conflict, or accepts or rejects an edit.
    bool is_decision = false;
};

class Lineage {
public:
    explicit Lineage(SharedKey key) : key_(std::move(key)) {}

    const SharedKey& key() const { return key_; }
    /// Parents come before their children.
    const std::vector<Commit>& commits() const { return commits_; }
    bool is_as_dealt() const { return commits_.size() == 1 && commits_.front().hand.is_lead(); }
    /// Null for a commit that it lacks.
    const Commit* find(CommitId id) const;
    /// With the commits themselves.
    CommitIds ancestors_of(CommitIds ids) const;

    /// The commits that nothing builds on.
    CommitIds heads() const;
    /// The commits that this project's own version comes from. Outside a conflict they are the heads.
    const CommitIds& shown() const { return shown_; }
    void show(CommitIds ids) { shown_ = std::move(ids); }
    /// The one among those shown that counts. Null if none is shown.
    const Commit* current() const;

    /// The three-way merge of the heads: the one that wins, or one for each side of a conflict.
    std::vector<const Commit*> contenders() const { return contenders_among(heads()); }
    /// The last commit that all of these build on. Null if they share none.
    const Commit* base_of(std::span<const Commit* const> sides) const;

    /// Gives `commit` its id, and adds it unless it is there. Its parents must be there.
    CommitId add(Commit commit);
    /// Commits what the project holds now, unless that is the current version.
    void record(const Version& working, const Hand& hand);
    /// Adds a commit on top of all heads, and shows it.
    void decide(const Version& version, const Hand& hand);

    bool has_all_of(const Lineage& other) const;
    void absorb(const Lineage& other);
    /// Takes back in, and shows, the commits of this desk that were sent and have since been lost to an undo.
    void recall(const Lineage& sent, const Hand& hand);

private:
    CommitIds latest_among(const CommitIds& ids) const;
    std::vector<const Commit*> contenders_among(const CommitIds& ids) const;
    bool gives_way(const Commit& commit, const Commit& rival) const;

    SharedKey key_;
    std::vector<Commit> commits_;
    CommitIds shown_;
};

} // namespace verbena
