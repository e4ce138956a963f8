// A batch: a share of a project that a lead deals to one colleague, and that goes to and fro as one file.
#pragma once

#include "base/files.h"
#include "project/system.h"
#include "teams/lineage.h"

namespace verbena {

inline constexpr std::string_view batch_extension = ".verbena-batch";
inline constexpr int batch_format_version = 1;

enum class BatchPurpose : std::uint8_t { correcting, rating };
template <>
inline constexpr std::array enum_names<BatchPurpose>{"correcting", "rating"};

/// What the lead's project and the holder's both know of a batch.
struct BatchCard {
    /// Both are random. Every batch of one project has the same `team`.
    std::string id;
    std::string team;
    /// From 1, in the order of dealing.
    std::size_t number = 0;
    /// The name of the lead's project.
    std::string project;
    std::string lead;
    /// Empty until somebody is named.
    std::string holder;
    std::string instructions;

    BatchPurpose purpose = BatchPurpose::correcting;
    std::string language;
    /// A `Text::layer`.
    std::string layer;
    std::vector<EntryId> entries;
    /// How many texts or outputs there were to work on.
    std::size_t size = 0;

    /// Only the lead's project knows the rest. These are the systems that are rated.
    std::vector<std::string> systems;
    bool has_returned = false;
    /// Its entries can be dealt again. It can still be merged.
    bool is_closed = false;

    /// Whether texts in this language and layer travel in the batch.
    bool carries(std::string_view tag, std::string_view text_layer) const;
};

struct TeamBatch {
    BatchCard card;
    Hand sender;
    /// As the sender has them, with the texts that the batch carries.
    Corpus entries;
    /// For rating: the outputs in disguise, under names that say nothing.
    std::vector<System> systems;
    Writings reviews;
    /// In the order of their keys.
    std::vector<Lineage> lineages;
};

/// docs/batch-format.md describes the file.
std::string spell_batch(const TeamBatch& batch);
/// Refuses what is not a batch, is damaged, or has a newer format. `file` is its name in errors.
TeamBatch parse_batch(std::string_view text, const fs::path& file);
inline constexpr std::size_t batch_head_bytes = 64;
/// By so many of its first bytes, since mail programs rename files.
bool starts_like_batch(std::string_view bytes);

} // namespace verbena
