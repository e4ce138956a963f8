// The data of WebNLG: an entry pairs a set of triples with texts that say them.
#pragma once

#include "base/enum_names.h"

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace verbena {

/// The three parts as the file has them, with their underscores, quotes and type marks.
struct Triple {
    std::string subject;
    std::string predicate;
    std::string object;

    auto operator<=>(const Triple&) const = default;
};

/// `Aarhus_Airport | location | Tirstrup`, as files and editors show a triple.
std::string to_text(const Triple& triple);

/// Splits at the first two bars, so an object may hold more. Nothing if there are fewer.
std::optional<Triple> parse_triple(std::string_view text);

/// Who set a text aside. A filter that runs again takes back its own rejections, and never a person's.
enum class Rejection : std::uint8_t { none, manual, filter };
template <>
inline constexpr std::array enum_names<Rejection>{"", "manual", "filter"};

/// One way to say an entry's triples in one language. See corpus/layers.h for which texts are used.
struct Text {
    /// A canonical tag. English, which files mark in three ways, is always `en`.
    std::string language;
    std::string content;
    std::string lid;
    std::string comment;
    /// Its entry's triples have changed since it was written.
    bool is_stale = false;
    /// While it is stale, a hash of the triples that it was written for, so that it is fresh again if they come back.
    std::uint64_t written_for = 0;

    /// Empty for the original texts. A correction is in the layer of the text that it corrects.
    std::string layer;
    /// The `lid` of the English text that it translates, if that is known. Ask `sources_of` in corpus/text_sources.h.
    std::string source;
    /// The `lid` of the text in the same language that it corrects.
    std::string corrects;
    Rejection rejection = Rejection::none;

    bool operator==(const Text&) const = default;
};

/// Ties an English name to its name in another language, by `sameAs` or `includes`.
struct Link {
    Triple triple;
    std::string direction;

    bool operator==(const Link&) const = default;
};

/// The share of a corpus that an entry is in. In Verbena, "split" means only the cutting of an entry into parts.
enum class Subset : std::uint8_t { unassigned, train, dev, test };
template <>
inline constexpr std::array enum_names<Subset>{"unassigned", "train", "dev", "test"};

/// Its references judge a model, so nothing may learn from them.
constexpr bool is_held_out(Subset subset) {
    return subset == Subset::dev || subset == Subset::test;
}

/// How much of a test entry the training set has shown. The official labels `type1` to `type3` are the last three.
enum class Familiarity : std::uint8_t { unknown, seen, unseen_entities, unseen_category };
template <>
inline constexpr std::array enum_names<Familiarity>{"unknown", "seen", "unseen-entities", "unseen-category"};

/// Derived from what the entry held when it was first read, so two imports of one file agree. Edits leave it alone.
enum class EntryId : std::uint64_t {};

// See corpus/source_file.h.
struct SourceFile;
enum class SourceId : std::uint64_t {};

/// Where an entry stands in an XML file that it was read from. An export takes from there what `Entry` does not hold.
struct Origin {
    SourceId source{};
    /// Of the `<entry>` in the file's text.
    std::size_t offset = 0;
    /// Null if the file is no longer kept.
    std::shared_ptr<const SourceFile> file;
};

/// Where an entry came from is no part of what it says, so all provenances are equal.
struct Provenance {
    /// Several if the entry was merged from several files.
    std::vector<Origin> origins;

    bool operator==(const Provenance& /*other*/) const { return true; }
};

struct Entry {
    EntryId id{};
    std::string eid;
    std::string category;
    std::string shape;
    std::string shape_type;
    Subset subset = Subset::unassigned;
    Familiarity familiarity = Familiarity::unknown;

    /// The modified triple set: what prompts are made from.
    std::vector<Triple> triples;
    std::vector<std::vector<Triple>> original_triple_sets;
    std::vector<Text> texts;
    std::vector<Link> dbpedia_links;
    std::vector<Link> links;
    /// A user's own cut into parts, as positions in `triples`, each once. Empty if the strategy decides.
    std::vector<std::vector<std::size_t>> own_parts;

    /// By language, the entry's place in the file that those texts came from. Set only where that file listed the
    /// corpus's entries in another order, because outputs in the language then follow the file.
    std::map<std::string, std::size_t, std::less<>> file_order;

    Provenance provenance;

    bool operator==(const Entry&) const = default;
};

/// Entries in reading order. Users see them numbered from 1.
using Corpus = std::vector<Entry>;

/// A blank text is an absent one. `it` also finds texts in `it-PE`.
bool is_text_in(const Text& text, std::string_view language);
/// Whether the entry holds a correction of `text` that is not rejected.
bool is_corrected(const Entry& entry, const Text& text);
/// A reference is a text of the original layer that is neither rejected nor corrected, or the correction of one.
bool is_reference_in(const Entry& entry, const Text& text, std::string_view language);
/// The entry's references in `language`, stale ones too.
std::vector<std::string> references_of(const Entry& entry, std::string_view language);
bool has_references(const Entry& entry, std::string_view language);

/// Free in every language, since a shared `lid` would pair a text with another as its translation.
std::string unused_lid(const Entry& entry);

/// `Aarhus_Airport` as `Aarhus Airport`.
std::string with_spaces(std::string_view name);

/// Gives `entry` new triples, and the shape that goes with them. For a user's edit, call `edit_triples`.
void set_triples(Entry& entry, std::vector<Triple> triples);

} // namespace verbena
