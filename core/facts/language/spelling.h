// A word as it is written and as it roughly sounds, and how alike two words are.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace verbena {

/// A symbol from `a` to `z` for each sound of a word in Latin letters: `x` stands for "sh", `q` for "ch" and `j` for
/// "zh". Doubled sounds are single.
std::string sounds_of(std::string_view latin);

class Spelling {
public:
    /// `stem` and `stem_sounds` are the lengths of `letters` and `sounds` without the word's ending.
    Spelling(std::string letters, std::size_t stem, std::string sounds, std::size_t stem_sounds);

    /// Folded.
    const std::string& letters() const { return letters_; }
    std::string_view stem() const { return std::string_view(letters_).substr(0, stem_); }
    const std::string& sounds() const { return sounds_; }

    /// A quick test, which passes whenever one of the two below can.
    bool starts_like(const Spelling& other) const { return (onset_ & other.near_onsets_) != 0; }
    /// Whether they differ in their endings at most.
    bool shares_stem_with(const Spelling& other) const;
    /// 1 for the same sounds, and 0 for words that are far apart. Vowels, endings and kindred consonants count little,
    /// since those are what respelling and transliteration change.
    double sounds_like(const Spelling& other) const;

private:
    int cost_of_skipping(std::size_t sound) const;

    std::string letters_;
    std::string sounds_;
    std::size_t stem_;
    std::size_t stem_sounds_;
    /// Sets of symbols.
    std::uint32_t onset_ = 0;
    std::uint32_t near_onsets_ = 0;
    /// Sets of the families of consonants, in the stem and in all of the word.
    std::uint32_t stem_consonants_ = 0;
    std::uint32_t consonants_ = 0;
    /// The cost of skipping every sound.
    int weight_ = 0;
};

} // namespace verbena
