#include "models/safetensors.h"

#include "base/json.h"
#include "models/byte_reader.h"

#include <array>
#include <bit>
#include <ostream>

namespace verbena {

template <>
inline constexpr std::array enum_names<ElementType>{"F32", "BF16", "F16"};

namespace {

/// A file starts with the length of its JSON header, which the tensors' bytes follow.
using HeaderLength = std::uint64_t;
/// A tensor takes about 150 bytes, and the largest models have a few thousand tensors.
constexpr HeaderLength longest_header = 10'000'000;

Error damaged_weights(const fs::path& file) {
    return Error(phrase("%1 is cut short or is not a safetensors file; copy or download it again."), file);
}

/// Such as BERT's `position_ids`. Bytes do not count, because they are how quantised weights are stored.
bool holds_whole_numbers(const Json& entry) {
    const Json& type = entry.at("dtype");
    return type == "I64" || type == "I32" || type == "BOOL";
}

std::vector<std::int64_t> counts_in(const Json& list) {
    std::vector<std::int64_t> counts;
    for (const Json& count : list) {
        require_well_formed(count.is_number_unsigned());
        counts.push_back(count);
    }
    return counts;
}

StoredTensor locate_tensor(const std::string& name, const Json& entry, std::string_view data, const fs::path& file) {
    const std::string type_name = entry.at("dtype");
    const auto type = enum_named<ElementType>(type_name);
    if (!type) {
        throw Error(phrase("%1 stores %2 as %3; choose a model with F32, BF16 or F16 weights."), file, name, type_name);
    }
    StoredTensor tensor{.type = *type, .shape = counts_in(entry.at("shape"))};
    const std::vector<std::int64_t> range = counts_in(entry.at("data_offsets"));
    require_well_formed(range.size() == 2);
    const auto begin = static_cast<std::uint64_t>(range.front());
    const auto end = static_cast<std::uint64_t>(range.back());
    tensor.bytes = std::as_bytes(std::span(ByteReader(data, begin).take(end - begin)));
    require_well_formed(bytes_needed(tensor) == tensor.bytes.size());
    return tensor;
}

} // namespace

MappedTensors parse_safetensors(std::string_view bytes, const fs::path& file) {
    try {
        ByteReader reader(bytes);
        const std::string_view header = reader.counted<HeaderLength>();
        require_well_formed(header.size() <= longest_header);
        const Json entries = Json::parse(header);
        MappedTensors parsed;
        for (const auto& [name, entry] : entries.get_ref<const Json::object_t&>()) {
            if (name != "__metadata__" && !holds_whole_numbers(entry)) {
                parsed.tensors.emplace(name, locate_tensor(name, entry, reader.rest(), file));
            }
        }
        return parsed;
    } catch (const Json::exception&) {
        throw damaged_weights(file);
    } catch (const MalformedBytes&) {
        throw damaged_weights(file);
    }
}

MappedTensors map_safetensors(const fs::path& file) {
    return map_tensors(file, parse_safetensors);
}

void write_safetensors(const fs::path& file, const StoredTensors& tensors) {
    // Transformers 4 refuses a file that does not say which framework it is for.
    Json entries{{"__metadata__", {{"format", "pt"}}}};
    std::size_t offset = 0;
    for (const auto& [name, tensor] : tensors) {
        if (bytes_needed(tensor) != tensor.bytes.size()) {
            throw std::invalid_argument("the shape of " + name + " does not fit its bytes");
        }
        const std::size_t end = offset + tensor.bytes.size();
        entries[name] = {{"dtype", tensor.type}, {"shape", tensor.shape}, {"data_offsets", {offset, end}}};
        offset = end;
    }
    std::string header = entries.dump();
    header.append(-header.size() % sizeof(HeaderLength), ' '); // Aligns the data.

    write_file(file, [&](std::ostream& stream) {
        const auto length = std::bit_cast<std::array<char, sizeof(HeaderLength)>>(HeaderLength{header.size()});
        stream << std::string_view(length.data(), length.size()) << header;
        for (const auto& [name, tensor] : tensors) {
            stream << std::string_view(reinterpret_cast<const char*>(tensor.bytes.data()), tensor.bytes.size());
        }
    });
}

} // namespace verbena
