#include "project/records.h"

#include "base/number_parsing.h"
#include "corpus/own_parts.h"
#include "corpus/source_file.h"

#include <fmt/format.h>
#include <protozero/pbf_reader.hpp>
#include <protozero/pbf_writer.hpp>

#include <algorithm>
#include <concepts>

namespace verbena {
namespace {

using protozero::pbf_reader;
using protozero::pbf_tag_type;
using protozero::pbf_wire_type;
using protozero::pbf_writer;

using FileOrder = decltype(Entry::file_order);

struct OutputRecord {
    EntryId entry{};
    Output output;
};

/// The one field of an entry's record that says where it goes.
struct RankField {
    Rank rank;
};

template <typename Value, typename Plain>
concept Of = std::same_as<std::remove_const_t<Value>, Plain>;

// The format, once for both directions. A field's number is never changed or used again.

void for_fields(Of<Triple> auto& triple, auto&& field) {
    field(1, triple.subject);
    field(2, triple.predicate);
    field(3, triple.object);
}

void for_fields(Of<std::vector<Triple>> auto& triple_set, auto&& field) {
    field(1, triple_set);
}

void for_fields(Of<TripleParts::value_type> auto& part, auto&& field) {
    field(1, part);
}

void for_fields(Of<Text> auto& text, auto&& field) {
    field(1, text.language);
    field(2, text.content);
    field(3, text.lid);
    field(4, text.comment);
    field(5, text.is_stale);
    field(6, text.written_for);
    field(7, text.layer);
    field(8, text.source);
    field(9, text.corrects);
    field(10, text.rejection);
}

void for_fields(Of<Link> auto& link, auto&& field) {
    for_fields(link.triple, field);
    field(4, link.direction);
}

void for_fields(Of<Origin> auto& origin, auto&& field) {
    field(1, origin.source);
    field(2, origin.offset);
}

template <typename Pair>
    requires requires(Pair pair) { pair.second; }
void for_fields(Pair& map_item, auto&& field) {
    field(1, map_item.first);
    field(2, map_item.second);
}

void for_fields(Of<Entry> auto& entry, Of<EntryStamp> auto& stamp, auto&& field) {
    field(1, stamp.rank);
    field(2, stamp.revision);
    field(3, entry.id);
    field(4, entry.eid);
    field(5, entry.category);
    field(6, entry.shape);
    field(7, entry.shape_type);
    field(8, entry.subset);
    field(9, entry.triples);
    field(10, entry.original_triple_sets);
    field(11, entry.texts);
    field(12, entry.dbpedia_links);
    field(13, entry.links);
    field(14, entry.file_order);
    field(15, entry.familiarity);
    field(16, entry.provenance.origins);
    field(17, stamp.is_edited);
    field(18, entry.own_parts);
}

void for_fields(RankField& entry, auto&& field) {
    field(1, entry.rank);
}

void for_fields(Of<OutputRecord> auto& record, auto&& field) {
    field(1, record.entry);
    field(2, record.output.text);
    field(3, record.output.parts);
    field(4, record.output.revision);
}

void for_fields(Of<System> auto& system, Of<Rank> auto& rank, auto& outputs, auto&& field) {
    field(1, rank);
    field(2, system.name);
    field(3, system.language);
    field(4, system.origin);
    field(5, outputs);
}

void for_fields(Of<SourceFile> auto& source, Of<std::string> auto& packed_text, auto&& field) {
    field(1, source.id);
    field(2, source.path);
    field(3, source.folder);
    field(4, source.subset);
    field(5, source.language);
    field(6, source.labels);
    field(7, source.has_byte_order_mark);
    field(8, packed_text);
}

template <typename Value>
concept Number = std::integral<Value> || std::is_enum_v<Value>;

class FieldWriter {
public:
    explicit FieldWriter(std::string& record) : writer_(record) {}

    template <typename Value>
    void operator()(pbf_tag_type number, const std::vector<Value>& values) {
        for (const Value& value : values) {
            write(number, value);
        }
    }

    void operator()(pbf_tag_type number, const FileOrder& places) {
        for (const auto& place : places) {
            write(number, place);
        }
    }

    void operator()(pbf_tag_type number, const auto& value) { write(number, value); }

private:
    template <typename Value>
    void write(pbf_tag_type number, const Value& value) {
        if constexpr (Number<Value>) {
            writer_.add_uint64(number, static_cast<std::uint64_t>(value));
        } else if constexpr (std::same_as<Value, std::string>) {
            writer_.add_string(number, value);
        } else {
            // The library's own nested writer would drop an empty message.
            nested_.clear();
            for_fields(value, FieldWriter(nested_));
            writer_.add_message(number, nested_);
        }
    }

    pbf_writer writer_;
    std::string nested_;
};

template <typename Value>
void read_value(pbf_reader& reader, Value& value);

template <typename Value>
void read_field(pbf_reader& reader, std::vector<Value>& values) {
    read_value(reader, values.emplace_back());
}

void read_field(pbf_reader& reader, FileOrder& places) {
    std::pair<std::string, std::size_t> place;
    read_value(reader, place);
    places.insert(std::move(place));
}

void read_field(pbf_reader& reader, auto& value) {
    read_value(reader, value);
}

void read_message(pbf_reader reader, auto&... parts) {
    while (reader.next()) {
        bool known = false;
        for_fields(parts..., [&](pbf_tag_type number, auto& value) {
            if (number == reader.tag()) {
                read_field(reader, value);
                known = true;
            }
        });
        if (!known) {
            reader.skip();
        }
    }
}

template <typename Value>
void read_value(pbf_reader& reader, Value& value) {
    if (reader.wire_type() != (Number<Value> ? pbf_wire_type::varint : pbf_wire_type::length_delimited)) {
        throw protozero::unknown_pbf_wire_type_exception();
    }
    if constexpr (Number<Value>) {
        value = static_cast<Value>(reader.get_uint64());
    } else if constexpr (std::same_as<Value, std::string>) {
        value = reader.get_string();
    } else {
        read_message(reader.get_message(), value);
    }
}

template <typename Enum>
bool has_name(Enum value) {
    return static_cast<std::size_t>(value) < enum_names<Enum>.size();
}

} // namespace

ItemKey entry_key(EntryId id) {
    return {.kind = ItemKind::entry, .name = fmt::format("{:016x}", static_cast<std::uint64_t>(id))};
}

EntryId entry_id(const ItemKey& key) {
    return EntryId{parse_hexadecimal(key.name).value_or(0)};
}

ItemKey system_key(std::string_view name, std::string_view language) {
    return {.kind = ItemKind::system, .name = fmt::format("{}/{}", language, name)};
}

ItemKey source_key(SourceId id) {
    return {.kind = ItemKind::source, .name = fmt::format("{:016x}", static_cast<std::uint64_t>(id))};
}

std::string encode_entry(const Entry& entry, const EntryStamp& stamp) {
    std::string record;
    for_fields(entry, stamp, FieldWriter(record));
    return record;
}

std::string encode_system(const System& system, const Rank& rank) {
    std::vector<OutputRecord> outputs;
    outputs.reserve(system.outputs.size());
    for (const auto& [entry, output] : system.outputs) {
        outputs.push_back({.entry = entry, .output = output});
    }
    // Equal systems then have equal records.
    std::ranges::sort(outputs, {}, &OutputRecord::entry);

    std::string record;
    for_fields(system, rank, outputs, FieldWriter(record));
    return record;
}

std::string encode_source(const SourceFile& source) {
    const std::string packed_text = packed_text_of(source);
    std::string record;
    for_fields(source, packed_text, FieldWriter(record));
    return record;
}

EntryRecord decode_entry(std::string_view record) {
    EntryRecord decoded;
    read_message(pbf_reader(record.data(), record.size()), decoded.entry, decoded.stamp);
    const Entry& entry = decoded.entry;
    const bool parts_fit = entry.own_parts.empty() || are_parts_of(entry.own_parts, entry.triples.size());
    if (!parts_fit || !has_name(entry.subset) || !has_name(entry.familiarity) ||
        !std::ranges::all_of(entry.texts, has_name<Rejection>, &Text::rejection)) {
        throw protozero::exception();
    }
    return decoded;
}

Rank decode_rank(std::string_view entry_record) {
    RankField decoded;
    read_message(pbf_reader(entry_record.data(), entry_record.size()), decoded);
    return std::move(decoded.rank);
}

SystemRecord decode_system(std::string_view record) {
    SystemRecord decoded;
    std::vector<OutputRecord> outputs;
    read_message(pbf_reader(record.data(), record.size()), decoded.system, decoded.rank, outputs);
    for (OutputRecord& output : outputs) {
        decoded.system.outputs.emplace(output.entry, std::move(output.output));
    }
    return decoded;
}

SourceFile decode_source(std::string_view record) {
    SourceFile source{.is_packed = true};
    read_message(pbf_reader(record.data(), record.size()), source, source.bytes);
    if (!has_name(source.subset)) {
        throw protozero::exception();
    }
    return source;
}

} // namespace verbena
