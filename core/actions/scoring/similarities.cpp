#include "actions/scoring/similarities.h"

#include "actions/modelling/temporary_run.h"
#include "base/cache.h"
#include "base/hash.h"
#include "base/version.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace verbena {
namespace {

/// A cache file is these, oldest first.
struct MeasuredPair {
    std::uint64_t hash = 0;
    Similarity similarity;
};

/// About fifty systems on the English test set, in 8 MB.
constexpr std::size_t most_cached_pairs = 250'000;

std::uint64_t hash_of_pair(std::string_view output, std::string_view reference) {
    return stable_hash(fmt::format("{}:{}{}", output.size(), output, reference));
}

/// A model whose files change gets another.
fs::path cache_file_for(const SimilarityJob& job) {
    std::string identity = fmt::format("{}|{}|{}|{}", version(), job.embedder.layer, name_of(job.hardware.device),
                                       name_of(job.hardware.precision));
    for (const fs::path& file : std::set<fs::path>(fs::directory_iterator(job.embedder.model_folder), {})) {
        identity += fs::is_regular_file(file) ? "|" + file_stamp(file) : "";
    }
    return cache_folder() / "bertscore" / fmt::format("{:016x}", stable_hash(identity));
}

std::vector<MeasuredPair> read_measured_pairs(const fs::path& file) {
    std::error_code unreadable;
    const std::string bytes = fs::exists(file, unreadable) ? read_file(file) : "";
    std::vector<MeasuredPair> pairs(bytes.size() / sizeof(MeasuredPair));
    std::ranges::copy(std::as_bytes(std::span(bytes)).first(std::span(pairs).size_bytes()),
                      std::as_writable_bytes(std::span(pairs)).begin());
    return pairs;
}

} // namespace

Similarities::Similarities(const SimilarityJob& job, std::span<const Sample> pairs, const Monitor& monitor) {
    const fs::path cache = cache_file_for(job);
    std::vector<MeasuredPair> measured = read_measured_pairs(cache);
    for (const auto& [hash, similarity] : measured) {
        similarities_.emplace(hash, similarity);
    }
    std::vector<Sample> new_pairs;
    std::ranges::copy_if(pairs, std::back_inserter(new_pairs), [this](const Sample& pair) {
        return similarities_.try_emplace(hash_of_pair(pair.source, pair.target)).second;
    });
    if (new_pairs.empty()) {
        return;
    }

    const TemporaryRun run(
        job, [&new_pairs](const RunFolder& folder) { write_samples(folder.inputs(), new_pairs); }, monitor);
    const std::vector<Similarity> results = read_similarities(run.folder().outputs());
    for (std::size_t index = 0; index < new_pairs.size(); ++index) {
        const std::uint64_t hash = hash_of_pair(new_pairs[index].source, new_pairs[index].target);
        similarities_[hash] = results.at(index);
        measured.push_back({.hash = hash, .similarity = results[index]});
    }
    const auto newest = std::span(measured).last(std::min(measured.size(), most_cached_pairs));
    write_to_cache(cache, {reinterpret_cast<const char*>(newest.data()), newest.size_bytes()});
}

const Similarity& Similarities::of(std::string_view output, std::string_view reference) const {
    return similarities_.at(hash_of_pair(output, reference));
}

} // namespace verbena
