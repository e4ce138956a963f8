// The queue of texts to correct, with each one's state, kept up with the project.
#pragma once

#include "browse/snapshot.h"
#include "checks/queue.h"
#include "correcting/desk_text.h"

#include <unordered_map>

namespace verbena {

/// What the texts with a verdict have cost. It adds up.
struct Effort {
    /// TER's edits from the machine's words to the approved ones, and the number of those.
    std::size_t edits = 0;
    std::size_t words = 0;
    /// The texts whose time is known, and that time.
    std::size_t timed_texts = 0;
    double seconds = 0;

    /// HTER: edits for each 100 approved words.
    std::optional<double> hter() const;
    std::optional<double> texts_an_hour() const;

    Effort& operator+=(const Effort& other);
};

/// Of turning `machine` into `corrected`. Case counts, and a punctuation mark is a word.
Effort edit_effort(std::string_view machine, std::string_view corrected);

struct DeskProgress {
    std::array<std::size_t, enum_names<ReviewState>.size()> texts{};
    Effort effort;
    std::optional<BadTextEstimate> estimate;

    std::size_t count(ReviewState state) const { return texts.at(static_cast<std::size_t>(state)); }
    std::size_t total() const;
    std::size_t done() const { return count(ReviewState::approved) + count(ReviewState::rejected); }
    std::size_t to_do() const { return count(ReviewState::unreviewed) + count(ReviewState::edited); }
    /// For the texts to do, at the pace so far.
    std::optional<double> seconds_left() const;
};

/// The texts that a list shows.
enum class QueueView : std::uint8_t { to_do, needs_work, approved, rejected, all };
template <>
inline constexpr std::array enum_names<QueueView>{"to-do", "needs-work", "approved", "rejected", "all"};

bool is_in_view(ReviewState state, QueueView view);

class Worklist {
public:
    Worklist() = default;
    /// Ranks the texts, which takes a while. Those that the length filter has rejected come last.
    Worklist(const Snapshot& snapshot, DeskScope scope, const Reviews& reviews, const Monitor& monitor = {});

    /// Takes in the state of the entry's texts. False if they are not those that were ranked: make another list then.
    bool update(const Entry& entry, const Reviews& reviews);

    std::size_t size() const { return items_.size(); }
    const TextKey& key(std::size_t place) const { return items_.at(place).key; }
    ReviewState state(std::size_t place) const { return items_.at(place).state; }
    /// Its address is that of the moment of ranking.
    const RankedText& rank(std::size_t place) const { return ranks_.at(place); }
    std::optional<std::size_t> place_of(const TextKey& key) const;
    /// In the order of the queue.
    std::span<const std::size_t> places_of(EntryId entry) const;

    DeskProgress progress() const;

private:
    struct Item {
        TextKey key;
        ReviewState state = ReviewState::unreviewed;
        Effort effort;
    };

    void assess(std::size_t place, const Entry& entry, std::size_t index, const Reviews& reviews);

    DeskScope scope_;
    std::vector<RankedText> ranks_;
    std::vector<Item> items_;
    /// For the texts before those of the filter, which are out of use, and so no part of the estimate.
    std::vector<Soundness> found_;
    std::unordered_map<EntryId, std::vector<std::size_t>> places_;
};

/// The entries whose texts or reviews have changed, each once.
std::vector<EntryId> entries_touched_by(const Difference& difference);

} // namespace verbena
