#include "metrics/meteor/paraphrases.h"

#include "base/cache.h"
#include "base/error.h"
#include "base/hash.h"
#include "base/platform.h"

#include <fmt/core.h>
#include <zlib.h>

#include <algorithm>
#include <array>
#include <numeric>

namespace verbena {
namespace {

/// Meteor's tables have none longer.
constexpr std::size_t longest_paraphrase = 7;

/// FNV-1a, which can go on from the hash of a phrase's first words.
std::uint64_t hash_of_phrase(std::string_view text, std::uint64_t hash = 0xCBF29CE484222325) {
    for (const char byte : text) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
    }
    return hash;
}

/// A record is three lines: a probability, a phrase and its paraphrase.
std::vector<Paraphrase> read_paraphrases(const fs::path& file) {
    const std::unique_ptr<gzFile_s, decltype(&gzclose)> stream(gzopen(file.c_str(), "rbe"), gzclose);
    if (stream == nullptr) {
        throw Error(phrase("Cannot read %1: %2."), file, last_system_error());
    }
    std::vector<Paraphrase> table;
    std::array<char, 4096> buffer{};
    std::size_t lines = 0;
    for (; gzgets(stream.get(), buffer.data(), buffer.size()) != nullptr; ++lines) {
        std::string_view line(buffer.data());
        line = line.substr(0, line.find_last_not_of(" \r\n") + 1);
        if (lines % 3 == 1) {
            table.push_back({.phrase = hash_of_phrase(line)});
        } else if (lines % 3 == 2) {
            table.back().other = hash_of_phrase(line);
        }
    }
    int status = Z_OK;
    gzerror(stream.get(), &status);
    if (status != Z_OK || lines % 3 != 0 || table.empty()) {
        throw Error(phrase("%1 is cut short, or is not one of Meteor's paraphrase tables; download it again."), file);
    }
    std::ranges::stable_sort(table, {}, &Paraphrase::phrase);
    return table;
}

/// An index is this directory, and then the paraphrases by phrase, each phrase's in the table's order. Most runs of
/// words are no phrase, and the directory saves searching the whole index to learn that.
struct IndexDirectory {
    static constexpr unsigned bits = 20;
    static std::size_t slot_of(std::uint64_t phrase) { return phrase >> (64 - bits); }

    /// For each slot, its first paraphrase; then the number of all, twice, to keep the size a multiple of eight.
    std::array<std::uint32_t, (1U << bits) + 2> starts;
};

std::string index_of(std::span<const Paraphrase> table) {
    const auto directory = std::make_unique<IndexDirectory>();
    for (const Paraphrase& paraphrase : table) {
        ++directory->starts.at(IndexDirectory::slot_of(paraphrase.phrase) + 1);
    }
    std::partial_sum(directory->starts.begin(), directory->starts.end(), directory->starts.begin());
    return std::string(reinterpret_cast<const char*>(directory.get()), sizeof(IndexDirectory))
        .append(reinterpret_cast<const char*>(table.data()), table.size_bytes());
}

const IndexDirectory& directory_of(std::string_view index) {
    return *reinterpret_cast<const IndexDirectory*>(index.data());
}

bool is_whole_index(std::string_view index) {
    return index.size() > sizeof(IndexDirectory) &&
           index.size() == sizeof(IndexDirectory) + directory_of(index).starts.back() * sizeof(Paraphrase);
}

fs::path cached_paraphrases(const fs::path& file) {
    return cache_folder() / "meteor" / fmt::format("paraphrases-{:016x}", stable_hash(file_stamp(file)));
}

/// Calls `add(words in from, words in to)` for each paraphrase of `from` that is in `to`.
void find_paraphrases(const Phrasing& from, const Phrasing& to, auto add) {
    for (const Phrasing::Run& run : from.runs) {
        for (const Paraphrase& paraphrase : run.paraphrases) {
            for (const Phrasing::Run& found :
                 std::ranges::equal_range(to.sorted_runs, paraphrase.other, {}, &Phrasing::Run::phrase)) {
                add(run.words, found.words);
            }
        }
    }
}

} // namespace

ParaphraseTable::ParaphraseTable(const fs::path& file) {
    const fs::path cached = cached_paraphrases(file);
    if (std::error_code ignored; fs::exists(cached, ignored)) {
        index_ = map_file(cached);
    }
    if (!is_whole_index(index_.bytes)) {
        const auto index = std::make_shared<const std::string>(index_of(read_paraphrases(file)));
        index_ = {.bytes = *index, .mapping = index};
        write_to_cache(cached, *index);
    }
}

std::span<const Paraphrase> ParaphraseTable::paraphrases_of(std::uint64_t phrase) const {
    const auto& starts = directory_of(index_.bytes).starts;
    const auto* table = reinterpret_cast<const Paraphrase*>(index_.bytes.data() + sizeof(IndexDirectory));
    const std::size_t slot = IndexDirectory::slot_of(phrase);
    return std::ranges::equal_range(table + starts[slot], table + starts[slot + 1], phrase, {}, &Paraphrase::phrase);
}

Phrasing ParaphraseTable::phrasing_of(std::span<const std::string> words) const {
    Phrasing phrasing;
    for (std::size_t first = 0; first < words.size(); ++first) {
        std::uint64_t hash = hash_of_phrase("");
        for (std::size_t length = 1; length <= std::min(longest_paraphrase, words.size() - first); ++length) {
            hash = hash_of_phrase(words[first + length - 1], length > 1 ? hash_of_phrase(" ", hash) : hash);
            phrasing.runs.push_back(
                {.phrase = hash,
                 .words = {.first = static_cast<std::uint16_t>(first), .length = static_cast<std::uint16_t>(length)},
                 .paraphrases = paraphrases_of(hash)});
        }
    }
    phrasing.sorted_runs = phrasing.runs;
    std::ranges::stable_sort(phrasing.sorted_runs, {}, &Phrasing::Run::phrase);
    std::erase_if(phrasing.runs, [](const Phrasing::Run& run) { return run.paraphrases.empty(); });
    return phrasing;
}

void add_paraphrase_matches(std::vector<WordMatch>& matches, const Phrasing& output, const Phrasing& reference) {
    const auto add = [&matches](WordRange in_output, WordRange in_reference) {
        matches.push_back({.output = in_output, .reference = in_reference, .stage = MatchStage::paraphrase});
        check_number_of_candidates(matches.size());
    };
    find_paraphrases(reference, output, [&add](WordRange from, WordRange to) { add(to, from); });
    find_paraphrases(output, reference, add);
    std::ranges::stable_sort(matches, {}, [](const WordMatch& match) { return match.reference.first; });
}

} // namespace verbena
