#include "checks/queue.h"

#include "base/hash.h"
#include "base/parallel.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace verbena {
namespace {

RankedText assess(const Entry& entry, TextAddress address, const TextChecker& checker, std::uint64_t seed) {
    const Text& text = entry.texts.at(address.index);
    std::optional<TextSource> source;
    if (const std::optional<std::size_t> stated = stated_source(entry, text)) {
        source = TextSource{.index = *stated};
    }
    const std::vector<TextProblem> problems = checker.check(entry, text.content, source);
    const auto id = static_cast<std::uint64_t>(entry.id);
    return {.address = address,
            .damage = damage_of(problems),
            .reason = problems.empty() ? Message() : problems.front().message,
            .lot = stable_hash(fmt::format("{} {} {} {}", seed, id, text.lid, text.content))};
}

std::vector<std::size_t> order_by_lot(std::span<const RankedText> texts) {
    std::vector<std::size_t> order(texts.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [texts](std::size_t place) { return texts[place].lot; });
    return order;
}

std::vector<RankedText> with_sample(std::vector<RankedText> worst_first, std::size_t sample_every) {
    const std::vector<std::size_t> by_lot = order_by_lot(worst_first);
    std::vector<bool> is_queued(worst_first.size());
    std::vector<RankedText> queue;
    queue.reserve(worst_first.size());
    std::size_t next_worst = 0;
    auto next_drawn = by_lot.begin();
    while (queue.size() < worst_first.size()) {
        while (is_queued[next_worst]) {
            ++next_worst;
        }
        while (is_queued[*next_drawn]) {
            ++next_drawn;
        }
        const bool is_sample = sample_every > 0 && (queue.size() + 1) % sample_every == 0;
        const std::size_t place = is_sample ? *next_drawn : next_worst;
        is_queued[place] = true;
        queue.push_back(std::move(worst_first[place]));
        queue.back().is_sample = is_sample;
    }
    return queue;
}

/// The start of the random order, as far as it has been seen. However a text there came to be seen, chance alone put
/// it there. A few may have been passed over.
std::vector<std::size_t> seen_sample(std::span<const RankedText> queue, std::span<const Soundness> found) {
    constexpr std::size_t most_passed_in_a_row = 3;
    std::vector<std::size_t> sample;
    std::size_t passed = 0;
    for (const std::size_t place : order_by_lot(queue)) {
        if (found[place] != Soundness::unseen) {
            sample.push_back(place);
            passed = 0;
        } else if (++passed > most_passed_in_a_row) {
            break;
        }
    }
    return sample;
}

/// Wilson's 95% interval for a share.
std::pair<double, double> wilson_interval(double share, double count) {
    constexpr double z = 1.96;
    const double shrink = 1 + (z * z / count);
    const double centre = (share + (z * z / (2 * count))) / shrink;
    const double reach = z * std::sqrt((share * (1 - share) / count) + (z * z / (4 * count * count))) / shrink;
    return {std::max(0.0, centre - reach), std::min(1.0, centre + reach)};
}

} // namespace

std::vector<RankedText> rank_texts(std::span<const Entry> entries, std::span<const TextAddress> texts,
                                   const TextChecker& checker, const QueueSettings& settings, const Monitor& monitor) {
    constexpr std::size_t texts_between_reports = 2048;
    std::vector<RankedText> ranked(texts.size());
    for (std::size_t done = 0; done < texts.size(); done += texts_between_reports) {
        monitor.throw_if_stopped();
        monitor.report({.activity = Message(phrase("Ranking the texts")), .done = done, .total = texts.size()});
        parallel_for(std::min(texts_between_reports, texts.size() - done), [&](std::size_t step) {
            const TextAddress address = texts[done + step];
            ranked[done + step] = assess(entries[address.position], address, checker, settings.seed);
        });
    }
    std::ranges::stable_sort(ranked, [](const RankedText& first, const RankedText& second) {
        return first.damage != second.damage ? first.damage > second.damage : first.lot < second.lot;
    });
    return with_sample(std::move(ranked), settings.sample_every);
}

std::optional<BadTextEstimate> estimate_bad_texts(std::span<const RankedText> queue, std::span<const Soundness> found) {
    constexpr std::size_t least_sample = 5;
    std::vector<double> damages;
    for (std::size_t place = 0; place < queue.size(); ++place) {
        if (found[place] == Soundness::unseen) {
            damages.push_back(queue[place].damage);
        }
    }
    if (damages.empty()) {
        return BadTextEstimate();
    }
    // The worst texts are done, so those of the sample that were as bad say nothing about the rest. A few that were
    // passed over must not hold this limit up.
    const auto worst_left = damages.begin() + (std::ssize(damages) / 200);
    std::ranges::nth_element(damages, worst_left, std::greater());

    BadTextEstimate estimate{.unseen = damages.size()};
    for (const std::size_t place : seen_sample(queue, found)) {
        if (queue[place].damage <= *worst_left) {
            ++estimate.sampled;
            estimate.sampled_bad += found[place] == Soundness::bad ? 1U : 0U;
        }
    }
    if (estimate.sampled < least_sample) {
        return std::nullopt;
    }
    const auto unseen = static_cast<double>(estimate.unseen);
    const double share = static_cast<double>(estimate.sampled_bad) / static_cast<double>(estimate.sampled);
    const auto [low, high] = wilson_interval(share, static_cast<double>(estimate.sampled));
    estimate.likely = static_cast<std::size_t>(std::round(share * unseen));
    estimate.low = static_cast<std::size_t>(std::floor(low * unseen));
    estimate.high = static_cast<std::size_t>(std::ceil(high * unseen));
    return estimate;
}

} // namespace verbena
