// A lexicon, made ready for an alignment to look sayings up in.
#pragma once

#include "facts/lexicon.h"
#include "facts/matching/alignment.h"

#include <unordered_map>

namespace verbena {

/// The sayings that an entry's links give. A link that states no direction counts for any language but English.
std::vector<Saying> sayings_of_links(const Entry& entry, std::string_view language);

class SayingIndex {
public:
    SayingIndex(std::span<const Saying> sayings, const LanguageRules& rules);

    /// Adds its sayings to those of `extra`, but for those that would not have been learned without the references of
    /// the entries that `triple_set` is the key of. The result views the index.
    ExtraSayings added_to(ExtraSayings extra, std::uint64_t triple_set) const;
    bool depends_on_entries() const { return depends_on_entries_; }

private:
    struct Prepared {
        SoughtName name;
        Rendering rendering;
        /// Those of its witnesses that it cannot do without.
        std::vector<std::uint64_t> vital_witnesses;
    };
    using Positions = std::unordered_map<std::string, std::vector<std::size_t>>;

    template <typename Form>
    auto lookup(std::function<std::vector<const Form*>(const std::string&)> earlier, const Positions& positions,
                Form Prepared::* form, std::uint64_t triple_set) const;

    std::vector<Prepared> sayings_;
    Positions entities_;
    Positions predicates_;
    /// The entities again, by their keys in a vocabulary, for the longer names that hold them.
    Positions phrases_;
    bool depends_on_entries_ = false;
};

} // namespace verbena
