#include "writers/pairing.h"

#include <algorithm>

namespace verbena {
namespace {

/// Each of `likenesses`, from the strictest on, pairs what those before it left over.
template <typename Item>
Pairing pair_by(std::span<const Item> was, std::span<const Item> now, const auto&... likenesses) {
    Pairing pairing(now.size());
    std::vector<bool> taken(was.size());
    const auto pair_alike = [&](const auto& are_alike) {
        for (std::size_t item = 0; item < now.size(); ++item) {
            for (std::size_t old = 0; old < was.size() && !pairing[item]; ++old) {
                if (!taken[old] && are_alike(was[old], now[item])) {
                    pairing[item] = old;
                    taken[old] = true;
                }
            }
        }
    };
    pair_alike(std::equal_to());
    (pair_alike(likenesses), ...);
    return pairing;
}

bool differ_in_one_part(const Triple& one, const Triple& other) {
    return one.subject == other.subject ? one.predicate == other.predicate || one.object == other.object
                                        : one.predicate == other.predicate && one.object == other.object;
}

template <typename Item>
auto in_the_same_place(std::span<const Item> was, std::span<const Item> now) {
    return [was, now](const Item& old, const Item& item) {
        return was.size() == now.size() && &old - was.data() == &item - now.data();
    };
}

} // namespace

Pairing pair_up(std::span<const Triple> was, std::span<const Triple> now) {
    return pair_by(was, now, differ_in_one_part, in_the_same_place(was, now));
}

Pairing pair_up(std::span<const std::vector<Triple>> was, std::span<const std::vector<Triple>> now) {
    return pair_by(was, now, in_the_same_place(was, now));
}

Pairing pair_up(std::span<const Link> was, std::span<const Link> now) {
    const auto alike = [](const Link& one, const Link& other) { return differ_in_one_part(one.triple, other.triple); };
    return pair_by(was, now, alike, in_the_same_place(was, now));
}

Pairing pair_up(std::span<const Text> was, std::span<const Text> now) {
    const auto same_name = [](const Text& one, const Text& other) {
        return one.language == other.language && one.lid == other.lid;
    };
    const auto same_content = [](const Text& one, const Text& other) {
        return one.content == other.content && (one.language == other.language || one.lid == other.lid);
    };
    const auto both = [&](const Text& one, const Text& other) {
        return same_name(one, other) && same_content(one, other);
    };
    // The user may have said which language a file's unmarked texts are really in.
    const auto relabelled = [now](const Text& old, const Text& text) {
        return !old.lid.empty() && old.lid == text.lid && std::ranges::count(now, old.language, &Text::language) == 0 &&
               old.language == "en";
    };
    return pair_by(was, now, both, same_content, same_name, relabelled);
}

} // namespace verbena
