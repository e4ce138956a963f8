#include "corpus/own_parts.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <tuple>

namespace verbena {
namespace {

/// Which new triple each old one has become.
class Succession {
public:
    Succession(std::span<const Triple> before, std::span<const Triple> after)
        : before_(before), after_(after), heirs_(before.size()), is_heir_(after.size()) {
        pair_by([](const Triple& triple) { return std::tie(triple.subject, triple.predicate, triple.object); });
        pair_by([](const Triple& triple) { return std::tie(triple.subject, triple.predicate); });
        pair_by([](const Triple& triple) { return std::tie(triple.predicate, triple.object); });
        pair_by([](const Triple& triple) { return std::tie(triple.subject, triple.object); });
        // A row that was typed over has nothing left but its place.
        for (std::size_t place = 0; before.size() == after.size() && place < after.size(); ++place) {
            if (!heirs_[place] && !is_heir_[place]) {
                pair(place, place);
            }
        }
    }

    std::optional<std::size_t> heir_of(std::size_t old) const { return heirs_.at(old); }
    bool is_new(std::size_t place) const { return !is_heir_[place]; }

private:
    void pair(std::size_t old, std::size_t place) {
        heirs_[old] = place;
        is_heir_[place] = true;
    }

    /// Triples that have one key are paired in order.
    void pair_by(const auto& key_of) {
        std::multimap<decltype(key_of(before_.front())), std::size_t> waiting;
        for (std::size_t old = 0; old < before_.size(); ++old) {
            if (!heirs_[old]) {
                waiting.emplace(key_of(before_[old]), old);
            }
        }
        for (std::size_t place = 0; place < after_.size(); ++place) {
            const auto [first, end] = waiting.equal_range(key_of(after_[place]));
            if (is_new(place) && first != end) {
                pair(first->second, place);
                waiting.erase(first);
            }
        }
    }

    std::span<const Triple> before_;
    std::span<const Triple> after_;
    std::vector<std::optional<std::size_t>> heirs_;
    std::vector<bool> is_heir_;
};

} // namespace

bool are_parts_of(const TripleParts& parts, std::size_t triples) {
    std::vector<bool> is_placed(triples);
    for (const std::vector<std::size_t>& part : parts) {
        if (part.empty()) {
            return false;
        }
        for (const std::size_t triple : part) {
            if (triple >= triples || is_placed[triple]) {
                return false;
            }
            is_placed[triple] = true;
        }
    }
    return std::ranges::count(is_placed, false) == 0;
}

std::string spell_parts(const TripleParts& parts) {
    std::string text;
    for (const std::vector<std::size_t>& part : parts) {
        std::string_view separator = text.empty() ? "" : "/";
        for (const std::size_t triple : part) {
            text += fmt::format("{}{}", separator, triple + 1);
            separator = ",";
        }
    }
    return text;
}

TripleParts carry_parts(const TripleParts& parts, std::span<const Triple> before, std::span<const Triple> after) {
    const Succession succession(before, after);
    TripleParts carried;
    std::map<std::string_view, std::size_t> last_part_about;
    for (const std::vector<std::size_t>& part : parts) {
        std::vector<std::size_t> heirs;
        for (const std::size_t old : part) {
            if (const std::optional<std::size_t> heir = succession.heir_of(old)) {
                heirs.push_back(*heir);
                last_part_about[after[*heir].subject] = carried.size();
            }
        }
        if (!heirs.empty()) {
            carried.push_back(std::move(heirs));
        }
    }
    if (carried.empty()) {
        return {};
    }
    for (std::size_t place = 0; place < after.size(); ++place) {
        if (succession.is_new(place)) {
            const auto [home, is_first] = last_part_about.try_emplace(after[place].subject, carried.size());
            (is_first ? carried.emplace_back() : carried[home->second]).push_back(place);
        }
    }
    return carried;
}

} // namespace verbena
