#include "controls/subset_choice.h"

#include "controls/wording.h"
#include "document/new_systems.h"

#include <QComboBox>

#include <ranges>

namespace verbena {
namespace {

constexpr int every_subset = -1;

} // namespace

void list_subsets_to_judge(QComboBox& box, const Corpus& corpus) {
    std::map<Subset, std::size_t> sizes;
    for (const Entry& entry : corpus) {
        ++sizes[entry.subset];
    }
    const QVariant chosen = box.currentData();
    box.clear();
    for (const auto& [subset, size] : sizes | std::views::reverse) {
        box.addItem(QObject::tr("%1 (%2)").arg(subset_text(subset), entries_text(size)), static_cast<int>(subset));
    }
    box.addItem(QObject::tr("All (%1)").arg(entries_text(corpus.size())), every_subset);
    const std::optional<Subset> best = subset_to_judge_on(corpus);
    const int kept = box.findData(chosen);
    box.setCurrentIndex(kept >= 0 ? kept : box.findData(best ? static_cast<int>(*best) : every_subset));
}

std::optional<Subset> chosen_subset(const QComboBox& box) {
    const int chosen = box.currentData().toInt();
    return chosen != every_subset ? std::optional(static_cast<Subset>(chosen)) : std::nullopt;
}

} // namespace verbena
