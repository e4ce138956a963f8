// What annotators have said of a text: a verdict, comments, dismissed checks, and the time that it took them.
#pragma once

#include "project/change.h"
#include "review/reviewed_text.h"

#include <set>

namespace verbena {

enum class ReviewVerdict : std::uint8_t { none, needs_work, approved, rejected };
template <>
inline constexpr std::array enum_names<ReviewVerdict>{"none", "needs-work", "approved", "rejected"};

/// An `edited` text has a correction and no verdict.
enum class ReviewState : std::uint8_t { unreviewed, edited, needs_work, approved, rejected };
template <>
inline constexpr std::array enum_names<ReviewState>{"unreviewed", "edited", "needs-work", "approved", "rejected"};

/// The text may have changed since, anywhere in Verbena: ask `verdict_of`, `state_of` and `is_dismissed`.
struct Review {
    /// Never `rejected`, which the text itself holds.
    ReviewVerdict verdict = ReviewVerdict::none;
    /// Who last changed the words or gave a verdict.
    std::string author;
    /// A hash of the words that `verdict` and `dismissed` are about.
    std::uint64_t words = 0;
    /// The ids of checks, in whatever form the checks give them.
    std::set<std::string, std::less<>> dismissed;
    /// Both by author.
    std::map<std::string, std::string> comments;
    std::map<std::string, double> seconds;

    double total_seconds() const;
    bool operator==(const Review&) const = default;
};

/// An approval lapses while the text has other words or is stale. "Needs work" stays until another verdict.
ReviewVerdict verdict_of(const Entry& entry, std::size_t index, const Review& review);
ReviewState state_of(const Entry& entry, std::size_t index, const Review& review);
/// Whether the check was dismissed while the text had these words.
bool is_dismissed(const Review& review, std::string_view words, std::string_view check);

/// One text's review, from `project.writings(ItemKind::review)`. Empty if it has none.
Review read_review(const Writings& writings, const TextKey& key);
/// An empty review is removed.
PutWriting put_review(const TextKey& key, const Review& review);
/// The text whose review a `Difference` names, if it names any.
std::optional<TextKey> text_reviewed_in(const ItemKey& writing);

/// Every review of a project, read once. A deleted text keeps its review, in case it comes back.
class Reviews {
public:
    Reviews() = default;
    /// From `project.writings(ItemKind::review)`.
    explicit Reviews(const Writings& writings);

    /// Reads again only those that `difference` names.
    void update(const Writings& writings, const Difference& difference);

    /// An empty review for a text that has none.
    const Review& of(const TextKey& key) const;
    ReviewState state(const Entry& entry, std::size_t index) const;
    const std::map<TextKey, Review>& all() const { return reviews_; }

private:
    std::map<TextKey, Review> reviews_;
};

} // namespace verbena
