#include "kernels/shortlist.h"

#include "kernels/registers.h"

#include <ATen/ops/cat.h>

#include <cmath>
#include <ranges>

namespace verbena {
namespace {

constexpr float passed_over = std::numeric_limits<float>::lowest();
/// A row of logits, seen as stretches. Most are dismissed by their highest value.
template <std::int64_t Count, typename Element>
class LogitRow {
public:
    LogitRow(const Element* logits, std::int64_t width)
        : logits_(logits), width_(width), stretches_(width / stretch), maxima_(scratch<Shortlist>(stretches_)) {
        for (std::int64_t index = 0; index < stretches_; ++index) {
            maxima_[index] = fold_row<Count>(logits + index * stretch, stretch, larger);
        }
    }

    float operator[](std::int64_t token) const { return widen(logits_[token]); }

    /// Fills `best` with the highest tokens that are not `excluded`. If too few are left, it repeats the first token.
    void find_highest(std::span<const std::int64_t> excluded, std::span<std::int64_t> best) const {
        // A heap with the lowest of the best on top.
        std::vector<std::pair<float, std::int64_t>> heap(best.size(), {passed_over, 0});
        const float floor = reached_by(excluded.size() + best.size());
        for (std::int64_t index = 0; index <= stretches_; ++index) {
            if (index < stretches_ && (maxima_[index] < floor || maxima_[index] <= heap.front().first)) {
                continue;
            }
            for (std::int64_t token = index * stretch; token < std::min(width_, (index + 1) * stretch); ++token) {
                if ((*this)[token] > heap.front().first && std::ranges::find(excluded, token) == excluded.end()) {
                    std::ranges::pop_heap(heap, std::greater());
                    heap.back() = {(*this)[token], token};
                    std::ranges::push_heap(heap, std::greater());
                }
            }
        }
        std::ranges::copy(std::views::values(heap), best.begin());
    }

    /// The sum of e to the power of each logit less the highest.
    float sum_of_powers(float highest) const {
        // A stretch this far down adds less than the rounding of the logits does.
        constexpr float negligible = std::is_same_v<Element, float> ? -22 : -13;
        alignas(64) std::array<float, stretch> sums{};
        for (std::int64_t index = 0; index <= stretches_; ++index) {
            if (index < stretches_ && maxima_[index] - highest < negligible) {
                continue;
            }
            for_each_in_row(0, std::min(stretch, width_ - index * stretch),
                            [highest, out = sums.data(), in = logits_ + index * stretch](std::int64_t at) {
                                out[at] += exponential(widen(in[at]) - highest);
                            });
        }
        return fold_row<Count>(sums.data(), stretch, std::plus());
    }

private:
    static constexpr std::int64_t stretch = 128;

    /// A value that at least `count` logits reach.
    float reached_by(std::size_t count) const {
        if (std::cmp_greater(count, stretches_)) {
            return passed_over;
        }
        std::vector<float> highest(count);
        std::ranges::partial_sort_copy(std::span(maxima_, maxima_ + stretches_), highest, std::greater());
        return highest.back();
    }

    const Element* logits_;
    std::int64_t width_;
    /// Whole ones. What is left of the row is always looked at.
    std::int64_t stretches_;
    float* maxima_;
};

float exact_logit(const HeadFactors& factors, std::int64_t row, std::int64_t token) {
    const std::int64_t width = factors.rows.size(1);
    const float* inputs = data_of<float>(factors.rows) + row * width;
    float sum = 0;
    with_element_type(factors.weight, [&]<typename Element>(Element) {
        const Element* weights = data_of<Element>(factors.weight) + token * width;
        float terms = 0;
#pragma omp simd reduction(+ : terms)
        for (std::int64_t column = 0; column < width; ++column) {
            terms += inputs[column] * widen(weights[column]);
        }
        sum = terms;
    });
    return sum;
}

Shortlist shortlist_on_cpu(const Tensor& logits, const Tensor& included, std::int64_t count,
                           const std::optional<HeadFactors>& factors) {
    const std::int64_t rows = logits.size(0);
    const std::int64_t width = logits.size(1);
    const auto given = static_cast<std::size_t>(included.size(1));
    const std::int64_t listed = included.size(1) + count;
    Shortlist list{.tokens = at::cat({included, included.new_empty({rows, count})}, 1),
                   .logits = logits.new_empty({rows, listed}, at::kFloat),
                   .log_totals = logits.new_empty({rows}, at::kFloat)};
    with_element_type(logits, [&]<typename Element>(Element) {
        vectorised_for(rows, width, [&](std::int64_t index, auto lanes) {
            const LogitRow<lanes(), Element> row(data_of<Element>(logits) + index * width, width);
            const std::span tokens(data_of<std::int64_t>(list.tokens) + index * listed,
                                   static_cast<std::size_t>(listed));
            row.find_highest(tokens.first(given), tokens.subspan(given));
            const float highest = row[std::ranges::max(tokens, {}, [&row](std::int64_t token) { return row[token]; })];
            float sum = row.sum_of_powers(highest);
            float* out = data_of<float>(list.logits) + index * listed;
            for (std::size_t place = 0; place < tokens.size(); ++place) {
                const std::int64_t token = tokens[place];
                out[place] = factors ? exact_logit(*factors, index, token) : row[token];
                if (factors && std::ranges::count(tokens.first(place), token) == 0) {
                    sum += exponential(out[place] - highest) - exponential(row[token] - highest);
                }
            }
            data_of<float>(list.log_totals)[index] = highest + std::log(sum);
        });
    });
    return list;
}

Shortlist shortlist_on_gpu(const Tensor& logits, const Tensor& included, std::int64_t count) {
    const Tensor scores = logits.log_softmax(1, at::kFloat);
    const auto [best_scores, best] = scores.scatter_(1, included, passed_over).topk(count);
    const Tensor tokens = at::cat({included, best}, 1);
    const Tensor listed = logits.gather(1, tokens).to(at::kFloat);
    const Tensor log_totals = listed.select(1, included.size(1)).sub(best_scores.select(1, 0));
    return {.tokens = tokens.cpu(), .logits = listed.cpu(), .log_totals = log_totals.cpu()};
}

} // namespace

Shortlist shortlist(const Tensor& logits, const Tensor& included, std::int64_t count,
                    const std::optional<HeadFactors>& factors) {
    // Rough logits may put a token a few places too low.
    constexpr std::int64_t margin = 3;
    count = std::min(count + (factors ? margin : 0), logits.size(1));
    return logits.is_cpu() ? shortlist_on_cpu(logits, included, count, factors)
                           : shortlist_on_gpu(logits, included, count);
}

} // namespace verbena
