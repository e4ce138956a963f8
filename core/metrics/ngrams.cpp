#include "metrics/ngrams.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace verbena {
namespace {

constexpr std::size_t window_bits = 128;

int leading_zeros(__uint128_t bits) {
    const int in_high_half = std::countl_zero(static_cast<std::uint64_t>(bits >> 64U));
    return in_high_half + in_high_half / 64 * std::countl_zero(static_cast<std::uint64_t>(bits));
}

int trailing_zeros(__uint128_t bits) {
    const auto low_half = static_cast<std::uint64_t>(bits);
    return low_half != 0 ? std::countr_zero(low_half) : 64 + std::countr_zero(static_cast<std::uint64_t>(bits >> 64U));
}

} // namespace

std::vector<Ngrams::Window> Ngrams::windows_of(SymbolsView symbols) const {
    std::vector<Window> windows(symbols.size() + 1, ~Window{0});
    // Symbols are stored plus one, so that zero means past the end of the text.
    Window window = 0;
    for (std::size_t position = symbols.size(); position-- > 0;) {
        window = (window >> symbol_bits_) | ((Window{symbols[position]} + 1) << (window_bits - symbol_bits_));
        windows[position] = window;
    }
    return windows;
}

Ngrams::Window Ngrams::mask_of(std::size_t order) const {
    return ~Window{0} << (window_bits - order * symbol_bits_);
}

Ngrams::Ngrams(SymbolsView symbols, std::size_t longest_order)
    : symbol_bits_(window_bits / longest_order), windows_(windows_of(symbols)) {
    std::sort(windows_.begin(), windows_.end()); // NOLINT(modernize-use-ranges): strict C++ has no 128-bit concepts
}

/// One merge serves all orders. Each has a lane, so that the inner loop is a few vector instructions.
Ngrams::Matches Ngrams::matches(const Ngrams& reference) const {
    Matches bits_before{};
    std::ranges::generate(bits_before,
                          [this, order = 0]() mutable { return order++ * static_cast<int>(symbol_bits_); });
    Matches matches{};
    // Of the n-gram that the merge has reached: how many more this text has had than the reference.
    Matches surplus{};
    Window previous = 0;
    const Window* ours = windows_.data();
    const Window* theirs = reference.windows_.data();
    for (std::size_t left = total(1) + reference.total(1); left > 0; --left) {
        const int is_theirs = *theirs < *ours ? 1 : 0;
        const Window window = *(is_theirs != 0 ? theirs : ours);
        ours += 1 - is_theirs;
        theirs += is_theirs;
        const int shared_bits =
            leading_zeros(window ^ std::exchange(previous, window)) - static_cast<int>(symbol_bits_);
        const int used_bits = static_cast<int>(window_bits) - trailing_zeros(window);
        const int step = 1 - 2 * is_theirs;
        for (std::size_t lane = 0; lane < matches.size(); ++lane) {
            const int kept = shared_bits >= bits_before[lane] ? surplus[lane] : 0;
            // An n-gram matches if the other text is ahead. This negates `kept` for the reference, without a branch.
            const int lead = (kept ^ -is_theirs) + is_theirs;
            matches[lane] += static_cast<int>(lead < 0) & static_cast<int>(used_bits > bits_before[lane]);
            surplus[lane] = kept + step;
        }
    }
    return matches;
}

std::vector<std::uint8_t> Ngrams::find_matches(std::span<const Ngrams> references, std::size_t order) const {
    const Window ngram_mask = mask_of(order);
    const Window last_symbol_mask = ngram_mask ^ (ngram_mask << symbol_bits_);
    // Among equal n-grams it is the first ones that match, so a flag for each gives the most of any reference.
    std::vector<std::uint8_t> found(total(1));
    for (const Ngrams& reference : references) {
        for (std::size_t ours = 0, theirs = 0; ours < total(1) && theirs < reference.total(1);) {
            const Window our_ngram = windows_[ours] & ngram_mask;
            const Window their_ngram = reference.windows_[theirs] & ngram_mask;
            found[ours] |= static_cast<std::uint8_t>(our_ngram == their_ngram && (our_ngram & last_symbol_mask) != 0);
            ours += static_cast<std::size_t>(our_ngram <= their_ngram);
            theirs += static_cast<std::size_t>(their_ngram <= our_ngram);
        }
    }
    return found;
}

std::size_t Ngrams::matches(std::span<const Ngrams> references, std::size_t order) const {
    return static_cast<std::size_t>(std::ranges::count(find_matches(references, order), 1));
}

std::vector<std::vector<NgramFate>> Ngrams::fates(SymbolsView symbols, std::span<const Ngrams> references) const {
    const std::vector<Window> in_text_order = windows_of(symbols);
    std::vector<std::vector<NgramFate>> by_order(window_bits / symbol_bits_);
    for (std::size_t order = 1; order <= by_order.size(); ++order) {
        const std::vector<std::uint8_t> found = find_matches(references, order);
        // By the place of the first of some equal n-grams, how many of them the text has had so far.
        std::vector<std::size_t> seen(found.size());
        for (std::size_t position = 0; position < total(order); ++position) {
            const Window ngram = in_text_order[position] & mask_of(order);
            const auto first = static_cast<std::size_t>(
                std::ranges::partition_point(windows_, [ngram](Window window) { return window < ngram; }) -
                windows_.begin());
            const NgramFate otherwise = found[first] != 0 ? NgramFate::clipped : NgramFate::absent;
            by_order[order - 1].push_back(found[first + seen[first]++] != 0 ? NgramFate::matched : otherwise);
        }
    }
    return by_order;
}

WordNgrams word_ngrams(std::span<const std::string> references, WordTokenizer tokenize, std::size_t longest_order) {
    std::vector<Words> texts(references.size());
    std::ranges::transform(references, texts.begin(), tokenize);
    WordNgrams ngrams{.vocabulary = Vocabulary(texts)};
    for (const Words& text : texts) {
        ngrams.references.emplace_back(ngrams.vocabulary.encode(text), longest_order);
    }
    return ngrams;
}

} // namespace verbena
