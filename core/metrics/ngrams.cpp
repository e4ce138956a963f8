#include "metrics/ngrams.h"

#include <algorithm>
#include <cstdint>

namespace verbena {
namespace {

constexpr std::size_t window_bits = 128;

} // namespace

Ngrams::Ngrams(SymbolsView symbols, std::size_t longest_order)
    : symbol_bits_(window_bits / longest_order), windows_(symbols.size()) {
    // Symbols are stored plus one, so that zero means past the end of the text.
    Window window = 0;
    for (std::size_t position = symbols.size(); position-- > 0;) {
        window = (window >> symbol_bits_) | ((Window{symbols[position]} + 1) << (window_bits - symbol_bits_));
        windows_[position] = window;
    }
    std::sort(windows_.begin(), windows_.end()); // NOLINT(modernize-use-ranges): strict C++ has no 128-bit concepts
}

/// Calls `visit(index, matched)` for this text's windows. Among equal n-grams it is the first ones that match.
template <typename Visit>
void Ngrams::compare(const Ngrams& reference, std::size_t order, Visit visit) const {
    const Window ngram_mask = ~Window{0} << (window_bits - order * symbol_bits_);
    const Window last_symbol_mask = ngram_mask ^ (ngram_mask << symbol_bits_);
    for (std::size_t ours = 0, theirs = 0; ours < windows_.size() && theirs < reference.windows_.size();) {
        const Window our_ngram = windows_[ours] & ngram_mask;
        const Window their_ngram = reference.windows_[theirs] & ngram_mask;
        visit(ours, our_ngram == their_ngram && (our_ngram & last_symbol_mask) != 0);
        ours += static_cast<std::size_t>(our_ngram <= their_ngram);
        theirs += static_cast<std::size_t>(their_ngram <= our_ngram);
    }
}

std::size_t Ngrams::matches(const Ngrams& reference, std::size_t order) const {
    std::size_t count = 0;
    compare(reference, order, [&count](std::size_t, bool matched) { count += static_cast<std::size_t>(matched); });
    return count;
}

std::size_t Ngrams::matches(std::span<const Ngrams> references, std::size_t order) const {
    std::vector<std::uint8_t> found(windows_.size());
    for (const Ngrams& reference : references) {
        compare(reference, order,
                [&found](std::size_t index, bool matched) { found[index] |= static_cast<std::uint8_t>(matched); });
    }
    return static_cast<std::size_t>(std::ranges::count(found, 1));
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
