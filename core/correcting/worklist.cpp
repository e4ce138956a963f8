#include "correcting/worklist.h"

#include "base/parallel.h"
#include "checking/checker.h"
#include "metrics/tercom.h"
#include "text/word_diff.h"

#include <algorithm>
#include <numeric>

namespace verbena {
namespace {

Words words_and_marks(std::string_view text) {
    Words words;
    std::ranges::transform(token_ranges(text), std::back_inserter(words),
                           [text](TextRange range) { return std::string(range.of(text)); });
    return words;
}

bool has_verdict(ReviewState state) {
    return !is_in_view(state, QueueView::to_do);
}

} // namespace

std::optional<double> Effort::hter() const {
    return words > 0 ? std::optional(100 * static_cast<double>(edits) / static_cast<double>(words)) : std::nullopt;
}

std::optional<double> Effort::texts_an_hour() const {
    return seconds > 0 ? std::optional(3600 * static_cast<double>(timed_texts) / seconds) : std::nullopt;
}

Effort& Effort::operator+=(const Effort& other) {
    edits += other.edits;
    words += other.words;
    timed_texts += other.timed_texts;
    seconds += other.seconds;
    return *this;
}

Effort edit_effort(std::string_view machine, std::string_view corrected) {
    const std::array texts{words_and_marks(machine), words_and_marks(corrected)};
    if (texts[0] == texts[1]) {
        return {.words = texts[1].size()};
    }
    const Vocabulary vocabulary(texts);
    return {.edits = tercom_edits(vocabulary.encode(texts[0]), vocabulary.encode(texts[1]), {}),
            .words = texts[1].size()};
}

std::size_t DeskProgress::total() const {
    return std::reduce(texts.begin(), texts.end());
}

std::optional<double> DeskProgress::seconds_left() const {
    const std::optional<double> pace = effort.texts_an_hour();
    return pace ? std::optional(3600 * static_cast<double>(to_do()) / *pace) : std::nullopt;
}

bool is_in_view(ReviewState state, QueueView view) {
    switch (view) {
    case QueueView::to_do:
        return state == ReviewState::unreviewed || state == ReviewState::edited;
    case QueueView::needs_work:
        return state == ReviewState::needs_work;
    case QueueView::approved:
        return state == ReviewState::approved;
    case QueueView::rejected:
        return state == ReviewState::rejected;
    case QueueView::all:
        break;
    }
    return true;
}

Worklist::Worklist(const Snapshot& snapshot, DeskScope scope, const Reviews& reviews, const Monitor& monitor)
    : scope_(std::move(scope)) {
    const Corpus& entries = *snapshot.corpus;
    const TextChecker checker(scope_.language, checker_for(snapshot.facts, scope_.language, monitor).fact_checker());
    std::vector<TextAddress> in_use;
    std::vector<TextAddress> filtered;
    for (std::size_t position = 0; position < entries.size(); ++position) {
        for (const std::size_t index : scope_.texts_in(entries[position])) {
            const bool is_filtered = entries[position].texts[index].rejection == Rejection::filter;
            (is_filtered ? filtered : in_use).push_back({.position = position, .index = index});
        }
    }
    ranks_ = rank_texts(entries, in_use, checker, {}, monitor);
    std::ranges::move(rank_texts(entries, filtered, checker, {.sample_every = 0}, monitor), std::back_inserter(ranks_));
    items_.resize(ranks_.size());
    found_.resize(in_use.size());
    parallel_for(size(), [&](std::size_t place) {
        const auto [position, index] = ranks_[place].address;
        items_[place].key = text_key(entries[position], index);
        assess(place, entries[position], index, reviews);
    });
    for (std::size_t place = 0; place < size(); ++place) {
        places_[key(place).entry].push_back(place);
    }
}

void Worklist::assess(std::size_t place, const Entry& entry, std::size_t index, const Reviews& reviews) {
    Item& item = items_[place];
    const Review& review = reviews.of(item.key);
    const std::string& machine = entry.texts[index].content;
    const std::string& words = current_text(entry, index).content;
    item.state = state_of(entry, index, review);
    item.effort = item.state == ReviewState::approved ? edit_effort(machine, words) : Effort();
    if (has_verdict(item.state) && review.total_seconds() > 0) {
        item.effort += {.timed_texts = 1, .seconds = review.total_seconds()};
    }
    if (place < found_.size()) {
        const Soundness seen =
            item.state == ReviewState::approved && words == machine ? Soundness::sound : Soundness::bad;
        found_[place] = has_verdict(item.state) ? seen : Soundness::unseen;
    }
}

bool Worklist::update(const Entry& entry, const Reviews& reviews) {
    const std::vector<std::size_t> indices = scope_.texts_in(entry);
    bool is_as_ranked = indices.size() == places_of(entry.id).size();
    for (const std::size_t index : indices) {
        if (const std::optional<std::size_t> place = place_of(text_key(entry, index))) {
            assess(*place, entry, index, reviews);
            const bool is_newly_filtered = entry.texts[index].rejection == Rejection::filter && *place < found_.size();
            is_as_ranked = is_as_ranked && !is_newly_filtered;
        } else {
            is_as_ranked = false;
        }
    }
    return is_as_ranked;
}

std::optional<std::size_t> Worklist::place_of(const TextKey& key) const {
    const std::span<const std::size_t> places = places_of(key.entry);
    const auto found = std::ranges::find_if(places, [&](std::size_t place) { return items_[place].key == key; });
    return found != places.end() ? std::optional(*found) : std::nullopt;
}

std::span<const std::size_t> Worklist::places_of(EntryId entry) const {
    const auto found = places_.find(entry);
    return found != places_.end() ? found->second : std::span<const std::size_t>();
}

DeskProgress Worklist::progress() const {
    DeskProgress progress{.estimate = estimate_bad_texts(std::span(ranks_).first(found_.size()), found_)};
    for (const Item& item : items_) {
        ++progress.texts.at(static_cast<std::size_t>(item.state));
        progress.effort += item.effort;
    }
    return progress;
}

std::vector<EntryId> entries_touched_by(const Difference& difference) {
    std::vector<EntryId> ids = difference.entries;
    for (const ItemKey& writing : difference.writings) {
        if (const std::optional<TextKey> key = text_reviewed_in(writing)) {
            ids.push_back(key->entry);
        }
    }
    std::ranges::sort(ids);
    ids.erase(std::ranges::unique(ids).begin(), ids.end());
    return ids;
}

} // namespace verbena
