#include "analysis/familiarity.h"

#include <algorithm>
#include <unordered_set>

namespace verbena {
namespace {

class TrainingSet {
public:
    void add(const Entry& entry) {
        categories_.insert(entry.category);
        for (const Triple& triple : entry.triples) {
            names_.insert(triple.subject);
            names_.insert(triple.object);
        }
    }

    bool empty() const { return categories_.empty(); }

    /// Objects are not asked about, because many are numbers and dates.
    Familiarity familiarity_of(const Entry& entry) const {
        if (!categories_.contains(entry.category)) {
            return Familiarity::unseen_category;
        }
        const auto is_known = [this](const Triple& triple) { return names_.contains(triple.subject); };
        return std::ranges::all_of(entry.triples, is_known) ? Familiarity::seen : Familiarity::unseen_entities;
    }

private:
    std::unordered_set<std::string_view> categories_;
    std::unordered_set<std::string_view> names_;
};

} // namespace

void work_out_familiarity(std::span<Entry> entries, std::span<const Entry> corpus, std::string_view language) {
    if (std::ranges::count(entries, Familiarity::unknown, &Entry::familiarity) == 0) {
        return;
    }
    const auto teaches_language = [language](const Entry& entry) {
        return entry.subset == Subset::train && has_references(entry, language);
    };
    const bool has_own_texts = std::ranges::any_of(corpus, teaches_language);
    TrainingSet training;
    for (const Entry& entry : corpus) {
        if (has_own_texts ? teaches_language(entry) : entry.subset == Subset::train) {
            training.add(entry);
        }
    }
    for (Entry& entry : entries) {
        if (entry.familiarity == Familiarity::unknown && !training.empty()) {
            entry.familiarity = training.familiarity_of(entry);
        }
    }
}

} // namespace verbena
