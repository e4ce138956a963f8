#include "corpus/shape.h"

#include <algorithm>
#include <map>
#include <set>

namespace verbena {
namespace {

struct Tree {
    std::vector<Tree> branches;

    bool operator==(const Tree&) const = default;
    /// With only `<`, equal trees would be compared twice at every level.
    std::strong_ordering operator<=>(const Tree& other) const {
        return std::lexicographical_compare_three_way(branches.begin(), branches.end(), other.branches.begin(),
                                                      other.branches.end());
    }
};

using ObjectsBySubject = std::map<std::string_view, std::vector<std::string_view>>;

/// Takes the triples that it follows out of `remaining`, which is what ends a cycle.
Tree grow_tree(std::string_view root, ObjectsBySubject& remaining) {
    Tree tree;
    if (const auto objects = remaining.extract(root)) {
        for (const std::string_view object : objects.mapped()) {
            tree.branches.push_back(grow_tree(object, remaining));
        }
    }
    std::ranges::sort(tree.branches, std::less());
    return tree;
}

void spell_tree(const Tree& tree, std::string& text) {
    text += text.empty() ? "(X" : " (X";
    for (const Tree& branch : tree.branches) {
        spell_tree(branch, text);
    }
    text += ')';
}

} // namespace

Shape shape_of(std::span<const Triple> triples) {
    ObjectsBySubject remaining;
    std::set<std::string_view> objects;
    for (const Triple& triple : triples) {
        remaining[triple.subject].push_back(triple.object);
        objects.insert(triple.object);
    }
    const std::size_t subjects = remaining.size();

    // Subjects that nothing points at are the roots. What they do not reach hangs on a cycle.
    Shape shape;
    std::size_t trees = 0;
    for (const bool pointed_at : {false, true}) {
        for (const Triple& triple : triples) {
            if (objects.contains(triple.subject) == pointed_at && remaining.contains(triple.subject)) {
                spell_tree(grow_tree(triple.subject, remaining), shape.tree);
                ++trees;
            }
        }
    }

    if (triples.size() <= 1) {
        shape.type = "NA";
    } else if (subjects == 1) {
        shape.type = "sibling";
    } else {
        shape.type = subjects == triples.size() && trees == 1 ? "chain" : "mixed";
    }
    return shape;
}

std::string_view main_subject(std::span<const Triple> triples) {
    std::set<std::string_view> roots;
    for (const Triple& triple : triples) {
        roots.insert(triple.subject);
    }
    for (const Triple& triple : triples) {
        roots.erase(triple.object);
    }
    if (roots.size() == 1) {
        return *roots.begin();
    }
    const auto mentions = [&](const Triple& triple) {
        return std::ranges::count(triples, triple.subject, &Triple::subject);
    };
    const auto main = std::ranges::max_element(triples, {}, mentions);
    return main != triples.end() ? std::string_view(main->subject) : std::string_view();
}

} // namespace verbena
