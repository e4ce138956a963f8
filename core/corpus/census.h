// What a corpus holds, counted as entries come and go, so that a list of choices costs no walk through it.
#pragma once

#include "corpus/entry.h"

#include <set>
#include <unordered_map>

namespace verbena {

class Census {
public:
    void add(const Entry& entry) { count(entry, 1); }
    /// One that was added, as it was then.
    void remove(const Entry& entry) { count(entry, -1); }

    std::set<std::string> categories() const;
    std::set<std::string> predicates() const;
    /// In triples.
    std::set<std::size_t> sizes() const;
    std::set<Subset> subsets() const;

    /// Also those whose texts are all blank.
    std::set<std::string> languages() const;
    /// Each `Text::layer` that has a text in `language`.
    std::set<std::string> layers_in(std::string_view language) const;
    /// The names of the layers beside the original, in any language. Corrections count as a layer of their own.
    std::set<std::string> added_layers() const;
    bool has_rejected_texts() const;

private:
    struct TextKind {
        std::string language;
        std::string layer;
        bool is_blank = false;
        bool is_correction = false;
        bool is_rejected = false;

        auto operator<=>(const TextKind&) const = default;
    };

    void count(const Entry& entry, std::ptrdiff_t change);

    std::unordered_map<std::string, std::ptrdiff_t> categories_;
    std::unordered_map<std::string, std::ptrdiff_t> predicates_;
    std::map<std::size_t, std::ptrdiff_t> sizes_;
    std::map<Subset, std::ptrdiff_t> subsets_;
    std::map<TextKind, std::ptrdiff_t> texts_;
};

} // namespace verbena
