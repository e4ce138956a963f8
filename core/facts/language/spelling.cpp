#include "facts/language/spelling.h"

#include <algorithm>
#include <array>
#include <bit>

namespace verbena {
namespace {

constexpr std::size_t symbol_count = 26;
/// Longer words are compared by their letters alone.
constexpr std::size_t most_sounds = 31;

/// Costs are in tenths of a consonant.
constexpr int consonant_cost = 10;
constexpr int ending_cost = 2;

constexpr std::size_t symbol_index(char symbol) {
    return static_cast<std::size_t>(symbol - 'a');
}

struct SoundCosts {
    std::array<std::array<int, symbol_count>, symbol_count> replace{};
    std::array<int, symbol_count> skip{};
    std::array<std::uint32_t, symbol_count> family{};
    std::array<std::uint32_t, symbol_count> near_onsets{};

    constexpr void relate(std::string_view symbols, int cost) {
        for (const char first : symbols) {
            for (const char second : symbols) {
                replace[symbol_index(first)][symbol_index(second)] = first == second ? 0 : cost;
                near_onsets[symbol_index(first)] |= cost <= 5 ? 1U << symbol_index(second) : 0;
            }
        }
    }
};

constexpr SoundCosts sound_costs = [] {
    using Group = std::pair<std::string_view, int>;
    SoundCosts costs;
    costs.relate("abcdefghijklmnopqrstuvwxyz", consonant_cost + 2);
    for (const auto& [symbols, cost] : std::to_array<Group>(
             {{"aeiouw", 4}, {"aeiou", 3}, {"ei", 2}, {"ou", 2}, {"mn", 8}, {"ckg", 7}, {"td", 7}, {"ts", 6},
              {"tf", 6},     {"pb", 7},    {"bv", 6}, {"tx", 6}, {"tq", 6}, {"kx", 6},  {"sj", 6}, {"dj", 6},
              {"cx", 5},     {"jx", 5},    {"tc", 4}, {"tz", 6}, {"vf", 3}, {"vu", 4},  {"gh", 4}, {"jh", 4},
              {"qh", 3},     {"sx", 3},    {"cz", 3}, {"cq", 3}, {"ji", 3}, {"gj", 2},  {"qk", 2}, {"qx", 2},
              {"wu", 1},     {"wv", 1},    {"ck", 1}, {"cs", 1}, {"sz", 1}})) {
        costs.relate(symbols, cost);
    }
    costs.skip.fill(consonant_cost);
    for (const auto& [symbols, cost] : std::to_array<Group>({{"aiou", 4}, {"eh", 3}, {"w", 5}})) {
        for (const char symbol : symbols) {
            costs.skip[symbol_index(symbol)] = cost;
        }
    }
    std::uint32_t family = 1;
    for (const std::string_view symbols : {"bp", "dt", "fv", "cgjkqsxz", "l", "m", "n", "r"}) {
        for (const char symbol : symbols) {
            costs.family[symbol_index(symbol)] = family;
        }
        family <<= 1U;
    }
    return costs;
}();

/// The symbols for the start of `latin`, and how many letters they stand for.
std::pair<std::string_view, std::size_t> first_sound(std::string_view latin) {
    using Rule = std::pair<std::string_view, std::string_view>;
    static constexpr auto rules = std::to_array<Rule>({{"sch", "x"},
                                                       {"tch", "q"},
                                                       {"dzh", "j"},
                                                       {"ght", "t"},
                                                       {"sh", "x"},
                                                       {"ch", "q"},
                                                       {"zh", "j"},
                                                       {"dj", "j"},
                                                       {"dg", "j"},
                                                       {"ph", "f"},
                                                       {"th", "t"},
                                                       {"kh", "h"},
                                                       {"gh", "g"},
                                                       {"ck", "k"},
                                                       {"tz", "c"},
                                                       {"wr", "r"},
                                                       {"q", "k"},
                                                       {"x", "ks"},
                                                       {"y", "i"}});
    for (const auto& [letters, symbols] : rules) {
        if (latin.front() == letters.front() && latin.starts_with(letters)) {
            return {symbols, letters.size()};
        }
    }
    return {latin.substr(0, latin.front() >= 'a' && latin.front() <= 'z' ? 1 : 0), 1};
}

} // namespace

std::string sounds_of(std::string_view latin) {
    std::string sounds;
    while (!latin.empty()) {
        const auto [symbols, length] = first_sound(latin);
        for (const char symbol : symbols) {
            if (!sounds.ends_with(symbol)) {
                sounds += symbol;
            }
        }
        latin.remove_prefix(length);
    }
    return sounds;
}

Spelling::Spelling(std::string letters, std::size_t stem, std::string sounds, std::size_t stem_sounds)
    : letters_(std::move(letters)), sounds_(std::move(sounds)), stem_(stem), stem_sounds_(stem_sounds) {
    constexpr std::uint32_t soundless = 1U << symbol_count;
    onset_ = sounds_.empty() ? soundless : 1U << symbol_index(sounds_.front());
    near_onsets_ = sounds_.empty() ? soundless : sound_costs.near_onsets[symbol_index(sounds_.front())] | onset_;
    for (std::size_t sound = 0; sound < sounds_.size(); ++sound) {
        const std::uint32_t family = sound_costs.family[symbol_index(sounds_[sound])];
        consonants_ |= family;
        stem_consonants_ |= sound < stem_sounds_ ? family : 0;
        weight_ += cost_of_skipping(sound);
    }
}

bool Spelling::shares_stem_with(const Spelling& other) const {
    const std::size_t stem = std::max(stem_, other.stem_);
    return std::min(letters_.size(), other.letters_.size()) >= stem &&
           letters_.compare(0, stem, other.letters_, 0, stem) == 0;
}

int Spelling::cost_of_skipping(std::size_t sound) const {
    return sound < stem_sounds_ ? sound_costs.skip[symbol_index(sounds_[sound])] : ending_cost;
}

double Spelling::sounds_like(const Spelling& other) const {
    const std::uint32_t unshared = (stem_consonants_ & ~other.consonants_) | (other.stem_consonants_ & ~consonants_);
    const auto [lighter, heavier] = std::minmax(weight_, other.weight_);
    const bool are_far = std::popcount(unshared) > 2 || lighter * 2 <= heavier;
    if (are_far || std::max(sounds_.size(), other.sounds_.size()) > most_sounds) {
        return 0;
    }
    std::array<int, most_sounds + 1> skips{};
    std::array<int, most_sounds + 1> row{};
    for (std::size_t column = 0; column < other.sounds_.size(); ++column) {
        skips[column] = other.cost_of_skipping(column);
        row[column + 1] = row[column] + skips[column];
    }
    for (std::size_t sound = 0; sound < sounds_.size(); ++sound) {
        const auto& replace = sound_costs.replace[symbol_index(sounds_[sound])];
        const int skip = cost_of_skipping(sound);
        int diagonal = row[0];
        int least = row[0] += skip;
        for (std::size_t column = 0; column < other.sounds_.size(); ++column) {
            const int above = row[column + 1];
            row[column + 1] = std::min(
                {diagonal + replace[symbol_index(other.sounds_[column])], above + skip, row[column] + skips[column]});
            diagonal = above;
            least = std::min(least, row[column + 1]);
        }
        if (least * 3 > heavier) {
            return 0;
        }
    }
    return std::max(0.0, 1 - static_cast<double>(row[other.sounds_.size()]) / heavier);
}

} // namespace verbena
