#include "models/safetensors.h"

#include "base/json.h"
#include "base/mapped_file.h"

#include <array>
#include <bit>
#include <cstring>
#include <ostream>

namespace verbena {

template <>
inline constexpr std::array enum_names<ElementType>{"F32", "BF16", "F16"};

namespace {

static_assert(std::endian::native == std::endian::little, "safetensors files are little-endian");

/// A file starts with the length of its JSON header, which the tensors' bytes follow.
using HeaderLength = std::uint64_t;

Error damaged_weights(const fs::path& file) {
    return Error(phrase("%1 is cut short or is not a safetensors file; copy or download it again."), file);
}

/// Such as BERT's `position_ids`. Bytes do not count, because they are how quantised weights are stored.
bool holds_whole_numbers(const Json& entry) {
    const Json& type = entry.at("dtype");
    return type == "I64" || type == "I32" || type == "BOOL";
}

StoredTensor locate_tensor(const std::string& name, const Json& entry, std::span<const std::byte> data,
                           const fs::path& file) {
    const std::string type_name = entry.at("dtype");
    const auto type = enum_named<ElementType>(type_name);
    if (!type) {
        throw Error(phrase("%1 stores %2 as %3; choose a model with F32, BF16 or F16 weights."), file, name, type_name);
    }
    StoredTensor tensor{.type = *type, .shape = entry.at("shape").get<std::vector<std::int64_t>>()};
    const auto [begin, end] = entry.at("data_offsets").get<std::array<std::size_t, 2>>();
    if (begin > end || end > data.size() || bytes_needed(tensor) != end - begin) {
        throw damaged_weights(file);
    }
    tensor.bytes = data.subspan(begin, end - begin);
    return tensor;
}

} // namespace

MappedTensors map_safetensors(const fs::path& file) {
    const auto [bytes, mapping] = map_file(file);
    if (bytes.starts_with("version https://git-lfs")) {
        throw Error(phrase("%1 is only a Git LFS pointer; run git lfs pull in its folder."), file);
    }
    HeaderLength length = 0;
    if (bytes.size() < sizeof length) {
        throw damaged_weights(file);
    }
    std::memcpy(&length, bytes.data(), sizeof length);
    const std::string_view rest = bytes.substr(sizeof length);
    if (length > rest.size()) {
        throw damaged_weights(file);
    }

    MappedTensors mapped{.mappings = {mapping}};
    try {
        const auto data = std::as_bytes(std::span(rest.substr(length)));
        for (const auto& [name, entry] : Json::parse(rest.substr(0, length)).get<Json::object_t>()) {
            if (name != "__metadata__" && !holds_whole_numbers(entry)) {
                mapped.tensors.emplace(name, locate_tensor(name, entry, data, file));
            }
        }
    } catch (const Json::exception&) {
        throw damaged_weights(file);
    }
    return mapped;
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
