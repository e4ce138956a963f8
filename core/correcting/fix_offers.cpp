#include "correcting/fix_offers.h"

#include "correcting/word_changes.h"
#include "facts/language/forms.h"
#include "prompts/wording.h"
#include "text/characters.h"
#include "text/unicode.h"
#include "text/word_diff.h"

#include <algorithm>

namespace verbena {
namespace {

/// More than this is a rewriting, which no other text will share.
constexpr std::size_t most_words_of_phrase = 6;
/// Fewer would be found all over.
constexpr std::size_t least_letters_of_phrase = 3;

/// The token before or after `range` joins it. False at the end of the text.
bool take_neighbour(TextRange& range, std::string_view text, bool is_next) {
    const std::vector<TextRange> tokens = token_ranges(text);
    const auto next = std::ranges::lower_bound(tokens, is_next ? range.end : range.begin, {}, &TextRange::begin);
    if (next == (is_next ? tokens.end() : tokens.begin())) {
        return false;
    }
    const TextRange token = is_next ? *next : *std::prev(next);
    range = range.size() == 0
                ? token
                : TextRange{.begin = std::min(range.begin, token.begin), .end = std::max(range.end, token.end)};
    return true;
}

bool touches_neighbour(TextRange range, std::string_view text, bool is_next) {
    const std::vector<TextRange> tokens = token_ranges(text);
    return is_next ? std::ranges::binary_search(tokens, range.end, {}, &TextRange::begin)
                   : std::ranges::binary_search(tokens, range.begin, {}, &TextRange::end);
}

/// An insertion, a deletion or a tiny word is told by its neighbours, which are the same in both texts. So is a change
/// that joins words or parts them, as from `Main-Bóthar` to `Main Road`.
WordChange with_context(WordChange change, std::string_view before, std::string_view after) {
    const bool is_one_sided = change.before.size() == 0 || change.after.size() == 0;
    for (const bool is_next : {true, false}) {
        const bool moves_space =
            touches_neighbour(change.before, before, is_next) != touches_neighbour(change.after, after, is_next);
        const bool needs_more =
            is_one_sided || moves_space || to_code_points(change.before.of(before)).size() < least_letters_of_phrase;
        if (needs_more && take_neighbour(change.before, before, is_next)) {
            take_neighbour(change.after, after, is_next);
        }
    }
    return change;
}

/// `f'Texsas` and `gCorcaig` are fixes of the name, wherever it stands.
void drop_shared_prefix(Fix& fix, std::string_view language) {
    const std::string first_word(split_at_spaces(fix.from).front());
    for (const std::string& base : base_forms(first_word, language)) {
        const std::size_t length = first_word.size() - base.size();
        if (starts_with_capital(base) && first_word.ends_with(base) && fix.to.size() > length &&
            fix.to.starts_with(first_word.substr(0, length))) {
            fix.from.erase(0, length);
            fix.to.erase(0, length);
            return;
        }
    }
}

/// Whether the check has taken some of `range` for the topic.
bool says_topic(const FixTopic& topic, TextRange range, const Entry& entry, const FactCheck& facts) {
    const auto says = [&](SayingKind kind, const std::string& term, const std::vector<TextRange>& words) {
        return kind == topic.kind && term == topic.term &&
               std::ranges::any_of(words, [range](TextRange other) { return other.overlaps(range); });
    };
    for (std::size_t place = 0; place < entry.triples.size(); ++place) {
        const Triple& triple = entry.triples[place];
        const TripleCheck& check = facts.triples.at(place);
        if (says(SayingKind::entity, triple.subject, check.subject) ||
            says(SayingKind::entity, triple.object, check.object) ||
            says(SayingKind::predicate, triple.predicate, check.predicate)) {
            return true;
        }
    }
    return false;
}

/// How often the old words and each topic come, alone and together, counted in entries.
class Cooccurrence {
public:
    Cooccurrence(std::span<const Entry> entries, const DeskScope& scope, std::span<const FixTopic> topics,
                 const std::string& words)
        : with_topic_(topics.size()), with_both_(topics.size()) {
        Matcher matcher({.text = words, .exact = true, .whole_words = true});
        const auto has_words = [&](const Text& text) {
            return text.layer == scope.layer && text.corrects.empty() && is_text_in(text, scope.language) &&
                   matcher.occurs_in(text.content);
        };
        for (const Entry& entry : entries) {
            const std::size_t found = std::ranges::any_of(entry.texts, has_words) ? 1 : 0;
            with_words_ += found;
            for (std::size_t place = 0; place < topics.size(); ++place) {
                if (is_spelled_in(topics[place], entry)) {
                    ++with_topic_[place];
                    with_both_[place] += found;
                }
            }
        }
    }

    /// Dice's coefficient, from 0 to 1.
    double strength(std::size_t topic) const {
        return 2 * static_cast<double>(with_both_[topic]) / static_cast<double>(with_topic_[topic] + with_words_ + 1);
    }

    /// The corrected entry is one itself.
    bool recurs(std::size_t topic) const { return with_both_[topic] > 1; }

private:
    static bool is_spelled_in(const FixTopic& topic, const Entry& entry) {
        return std::ranges::any_of(entry.triples, [&term = topic.term](const Triple& triple) {
            return triple.subject == term || triple.predicate == term || triple.object == term;
        });
    }

    std::size_t with_words_ = 0;
    std::vector<std::size_t> with_topic_;
    std::vector<std::size_t> with_both_;
};

bool is_phrase(std::string_view words) {
    const std::size_t count = word_ranges(words).size();
    return count > 0 && count <= most_words_of_phrase;
}

} // namespace

std::vector<FixOffer> offer_fixes(std::span<const Entry> entries, const DeskScope& scope, const DeskText& text,
                                  std::string_view before, const FactChecker& checker, const Monitor& monitor) {
    const std::string& after = text.words();
    const std::vector<FixTopic> topics = topics_of(text.entry);
    const FactCheck facts = checker.check(text.entry, after);
    std::multimap<double, FixOffer, std::greater<>> by_strength;
    for (const WordChange& found : word_changes(before, after)) {
        monitor.throw_if_stopped();
        const WordChange change = with_context(found, before, after);
        Fix fix{.from = std::string(change.before.of(before)), .to = std::string(change.after.of(after))};
        if (topics.empty() || !is_phrase(fix.from) || !is_phrase(fix.to)) {
            continue;
        }
        const Cooccurrence counts(entries, scope, topics, fix.from);
        drop_shared_prefix(fix, scope.language);
        std::pair<bool, double> best{false, -1};
        for (std::size_t place = 0; place < topics.size(); ++place) {
            const bool is_said = says_topic(topics[place], found.after, text.entry, facts);
            if (const std::pair merit{counts.recurs(place), counts.strength(place) + (is_said ? 1 : 0)}; merit > best) {
                best = merit;
                fix.topic = topics[place];
            }
        }
        const bool is_offered =
            std::ranges::any_of(by_strength, [&fix](const auto& other) { return other.second.fix == fix; });
        if (const std::size_t texts = is_offered ? 0 : count_texts_in(preview_fix(entries, scope, fix, monitor));
            texts > 0) {
            by_strength.emplace(best.second, FixOffer{.fix = std::move(fix), .topics = topics, .texts = texts});
        }
    }
    std::vector<FixOffer> offers;
    offers.reserve(by_strength.size());
    for (auto& [strength, offer] : by_strength) {
        offers.push_back(std::move(offer));
    }
    return offers;
}

} // namespace verbena
