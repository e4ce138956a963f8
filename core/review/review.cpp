#include "review/review.h"

#include "base/hash.h"
#include "base/json.h"

namespace verbena {
namespace {

Review parse_review(const std::string& name, const std::string& text) try {
    const Json json = Json::parse(text);
    return {.verdict = json.at("verdict"),
            .author = json.at("author"),
            .words = json.at("words"),
            .dismissed = json.value("dismissed", decltype(Review::dismissed)()),
            .comments = json.value("comments", decltype(Review::comments)()),
            .seconds = json.value("seconds", decltype(Review::seconds)())};
} catch (const Json::exception& exception) {
    throw Error(phrase("The project's review of %1 is damaged (%2); restore a backup."), name, reason_of(exception));
}

std::string spell_review(const Review& review) {
    Json json{{"verdict", review.verdict}, {"author", review.author}, {"words", review.words}};
    const auto put_unless_empty = [&json](const char* key, const auto& items) {
        if (!items.empty()) {
            json[key] = items;
        }
    };
    put_unless_empty("dismissed", review.dismissed);
    put_unless_empty("comments", review.comments);
    put_unless_empty("seconds", review.seconds);
    return json.dump();
}

} // namespace

double Review::total_seconds() const {
    double total = 0;
    for (const auto& [name, spent] : seconds) {
        total += spent;
    }
    return total;
}

ReviewVerdict verdict_of(const Entry& entry, std::size_t index, const Review& review) {
    const Text& text = current_text(entry, index);
    if (text.rejection != Rejection::none) {
        return ReviewVerdict::rejected;
    }
    if (review.verdict != ReviewVerdict::approved) {
        return review.verdict;
    }
    return !text.is_stale && stable_hash(text.content) == review.words ? ReviewVerdict::approved : ReviewVerdict::none;
}

ReviewState state_of(const Entry& entry, std::size_t index, const Review& review) {
    switch (verdict_of(entry, index, review)) {
    case ReviewVerdict::needs_work:
        return ReviewState::needs_work;
    case ReviewVerdict::approved:
        return ReviewState::approved;
    case ReviewVerdict::rejected:
        return ReviewState::rejected;
    case ReviewVerdict::none:
        break;
    }
    return is_corrected(entry, entry.texts[index]) ? ReviewState::edited : ReviewState::unreviewed;
}

bool is_dismissed(const Review& review, std::string_view words, std::string_view check) {
    return review.dismissed.contains(check) && stable_hash(words) == review.words;
}

Review read_review(const Writings& writings, const TextKey& key) {
    const auto found = writings.find(to_text(key));
    return found != writings.end() ? parse_review(found->first, found->second) : Review();
}

PutWriting put_review(const TextKey& key, const Review& review) {
    const bool is_empty = review == Review{.words = review.words};
    return {.kind = ItemKind::review,
            .name = to_text(key),
            .text = is_empty ? std::nullopt : std::optional(spell_review(review))};
}

std::optional<TextKey> text_reviewed_in(const ItemKey& writing) {
    return writing.kind == ItemKind::review ? parse_text_key(writing.name) : std::nullopt;
}

Reviews::Reviews(const Writings& writings) {
    for (const auto& [name, text] : writings) {
        if (std::optional<TextKey> key = parse_text_key(name)) {
            reviews_.emplace_hint(reviews_.end(), std::move(*key), parse_review(name, text));
        }
    }
}

void Reviews::update(const Writings& writings, const Difference& difference) {
    for (const ItemKey& writing : difference.writings) {
        if (const std::optional<TextKey> key = text_reviewed_in(writing)) {
            reviews_.erase(*key);
            if (writings.contains(writing.name)) {
                reviews_.emplace(*key, read_review(writings, *key));
            }
        }
    }
}

const Review& Reviews::of(const TextKey& key) const {
    static const Review none;
    const auto found = reviews_.find(key);
    return found != reviews_.end() ? found->second : none;
}

ReviewState Reviews::state(const Entry& entry, std::size_t index) const {
    return state_of(entry, index, of(text_key(entry, index)));
}

} // namespace verbena
