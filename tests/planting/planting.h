// Plants faults in human texts, and counts how many of them the checks and the queue find.
#pragma once

#include "checks/queue.h"

namespace verbena {

enum class PlantedFault : std::uint8_t { none, dropped_sentence, changed_number, untranslated, loop, swapped_name };
template <>
inline constexpr std::array enum_names<PlantedFault>{"untouched", "sentence", "number", "untranslated", "loop", "name"};

struct PlantedCorpus {
    Corpus entries;
    /// Every text in the language, and its fault.
    std::map<TextAddress, PlantedFault> faults;
};

/// Spoils a tenth of the texts in `language`, with as many faults of each kind. An English text cannot be untranslated.
PlantedCorpus plant_faults(Corpus entries, std::string_view language, std::uint32_t seed);

std::vector<TextAddress> addresses_in(const PlantedCorpus& planted);

struct Catch {
    std::size_t texts = 0;
    std::size_t hits = 0;

    void add(bool is_hit);
    double percent() const;
};

struct PlantingResult {
    /// By fault, the texts with a problem that is more than a note, or a triple that is missing or wrong.
    std::map<PlantedFault, Catch> flagged;
    Catch flagged_planted;
    /// The planted texts in the first tenth of the queue.
    Catch head_of_queue;
};

/// Adds to `result`, so that several seeds can be pooled.
void try_checks(const PlantedCorpus& planted, const TextChecker& checker, PlantingResult& result);

} // namespace verbena
