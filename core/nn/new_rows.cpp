#include "nn/new_rows.h"

#include <ATen/ops/cat.h>
#include <ATen/ops/randn_like.h>

#include <algorithm>

namespace verbena {
namespace {

/// From the row `first` on. Published models have spare rows past their tokens; those that stay spare are kept.
Tensor start_rows(const Tensor& old, std::int64_t first, std::span<const NewRow> rows) {
    // Tokens that are like the same old one, as í and ì are, must start apart.
    constexpr double noise = 0.25;
    const Tensor known = old.slice(0, 0, first);
    const Tensor centre = known.mean(0);
    const Tensor spread = known.std(0).mul(noise);
    const std::int64_t lacking = std::max<std::int64_t>(0, rows.back().token + 1 - old.size(0));
    Tensor started = at::cat({old.slice(0, first), centre.expand({lacking, -1})});
    for (const auto& [token, like] : rows) {
        const Tensor mean = like.empty() ? centre : old.index_select(0, index_tensor(like, old.device())).mean(0);
        started[token - first].copy_(mean.addcmul(at::randn_like(spread), spread));
    }
    return started;
}

} // namespace

std::string new_rows_name(std::string_view weight) {
    return module_of(weight) + ".new_rows";
}

void add_new_rows(Weights& weights, std::span<const NewRow> rows) {
    for (const char* name : {embedding_name, head_name}) {
        if (const auto old = weights.find(name); old != weights.end() && !rows.empty()) {
            const std::int64_t first = std::min(rows.front().token, old->second.size(0));
            weights[new_rows_name(name)] = start_rows(old->second, first, rows);
            old->second = old->second.slice(0, 0, first);
        }
    }
}

void join_new_rows(Weights& weights) {
    for (const char* name : {embedding_name, head_name}) {
        if (const auto added = weights.extract(new_rows_name(name)); !added.empty()) {
            weights.at(name) = at::cat({weights.at(name).cpu(), added.mapped().cpu()});
        }
    }
}

} // namespace verbena
