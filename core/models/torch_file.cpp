#include "models/torch_file.h"

#include "base/error.h"
#include "models/pickle.h"
#include "models/stored_zip.h"
#include "models/strided_view.h"

#include <algorithm>
#include <array>

namespace verbena {
namespace {

constexpr std::size_t most_tensor_axes = 8;
constexpr std::size_t longest_torch_name = 1000;
/// A few numbers in a file can describe a view of any size. T5's embedding, under four names, is the honest extreme.
constexpr std::size_t most_copies_of_file = 4;

struct StorageClass {
    std::string_view name;
    std::size_t element_size = 0;
    /// Not set for whole numbers.
    std::optional<ElementType> type;
};

constexpr auto storage_classes = std::to_array<StorageClass>({
    {.name = "torch.FloatStorage", .element_size = 4, .type = ElementType::f32},
    {.name = "torch.BFloat16Storage", .element_size = 2, .type = ElementType::bf16},
    {.name = "torch.HalfStorage", .element_size = 2, .type = ElementType::f16},
    {.name = "torch.LongStorage", .element_size = 8},
    {.name = "torch.IntStorage", .element_size = 4},
    {.name = "torch.BoolStorage", .element_size = 1},
});

constexpr std::string_view tensor_constructor = "torch._utils._rebuild_tensor_v2";
constexpr std::string_view parameter_constructor = "torch._utils._rebuild_parameter";

/// All that a state dict of plain tensors names.
constexpr auto state_dict_names = [] {
    std::array<std::string_view, 3 + storage_classes.size()> names{"collections.OrderedDict", tensor_constructor,
                                                                   parameter_constructor};
    std::ranges::transform(storage_classes, names.begin() + 3, &StorageClass::name);
    return names;
}();

/// The bytes of each storage, by its key.
using Storages = std::map<std::string_view, std::string_view>;

struct StorageId {
    StorageClass kind;
    std::string_view key;
};

std::string_view short_text(const PickleValue& value) {
    require_well_formed(value.as_text().size() <= longest_torch_name);
    return value.text;
}

/// A reference is `("storage", class, key, device, size)`. The oldest files may add that it is a part of another.
StorageId storage_id(const PickleValue& reference) {
    require_well_formed(reference.kind == PickleValue::Kind::reference);
    const PickleValue& id = *reference.operand;
    const auto* const kind = std::ranges::find(storage_classes, id.item(1).text, &StorageClass::name);
    require_well_formed(kind != storage_classes.end() && (id.items.size() == 5 || id.item(5).items.empty()));
    return {.kind = *kind, .key = short_text(id.item(2))};
}

std::int64_t count_in(const PickleValue& value) {
    require_well_formed(value.as_number() >= 0);
    return value.number;
}

std::vector<std::int64_t> counts_in(const PickleValue& tuple) {
    require_well_formed(tuple.kind == PickleValue::Kind::sequence && tuple.items.size() <= most_tensor_axes);
    std::vector<std::int64_t> counts(tuple.items.size());
    std::ranges::transform(tuple.items, counts.begin(), [](const PickleValue* item) { return count_in(*item); });
    return counts;
}

/// The arguments that `value` is rebuilt from, if it is a tensor: storage, offset, shape, strides and two for autograd.
const PickleValue* tensor_arguments(const PickleValue& value) {
    const auto calls = [](const PickleValue& call, std::string_view name) {
        return call.kind == PickleValue::Kind::call && call.text == name;
    };
    const PickleValue& tensor = calls(value, parameter_constructor) ? value.operand->item(0) : value;
    return calls(tensor, tensor_constructor) ? tensor.operand : nullptr;
}

class TensorCollector {
public:
    TensorCollector(Storages storages, std::size_t file_size)
        : storages_(std::move(storages)), room_for_copies_(most_copies_of_file * file_size) {}

    MappedTensors collect(const PickleValue& state_dict) && {
        for (std::size_t key = 0; key < state_dict.items.size(); key += 2) {
            if (const PickleValue* arguments = tensor_arguments(state_dict.item(key + 1))) {
                add(short_text(state_dict.item(key)), *arguments);
            }
        }
        return std::move(collected_);
    }

private:
    void add(std::string_view name, const PickleValue& arguments) {
        const StorageId id = storage_id(arguments.item(0));
        if (!id.kind.type) {
            return;
        }
        StoredTensor tensor{.type = *id.kind.type, .shape = counts_in(arguments.item(2))};
        const std::optional<std::size_t> size = bytes_needed(tensor);
        const auto storage = storages_.find(id.key);
        // A seventh argument would say that the values are to be negated.
        require_well_formed(size && storage != storages_.end() && arguments.items.size() == 6);
        if (size != 0) {
            const StridedView view{.storage = std::as_bytes(std::span(storage->second)),
                                   .element_size = id.kind.element_size,
                                   .offset = count_in(arguments.item(1)),
                                   .shape = tensor.shape,
                                   .strides = counts_in(arguments.item(3))};
            tensor.bytes = bytes_of(view, *size);
        }
        collected_.tensors.insert_or_assign(std::string(name), std::move(tensor));
    }

    std::span<const std::byte> bytes_of(const StridedView& view, std::size_t size) {
        require_well_formed(view.strides.size() == view.shape.size() && view.is_in_bounds());
        if (view.is_row_major()) {
            return view.storage.subspan(static_cast<std::size_t>(view.offset) * view.element_size, size);
        }
        require_well_formed(size <= room_for_copies_);
        room_for_copies_ -= size;
        const auto copy = std::make_shared<const std::vector<std::byte>>(view.copy_in_row_major());
        collected_.copies.push_back(copy);
        return *copy;
    }

    Storages storages_;
    std::size_t room_for_copies_;
    MappedTensors collected_;
};

/// One folder, of any name, holds the pickle as `data.pkl` and each storage as `data/KEY`.
MappedTensors parse_zip_layout(std::string_view bytes, const fs::path& file) {
    ByteReader pickled("");
    Storages storages;
    for (const auto& [path, content] : locate_stored_files(bytes)) {
        const std::string_view name = path.substr(path.find('/') + 1);
        require_well_formed(name != "byteorder" || content == "little");
        if (name == "data.pkl") {
            pickled = ByteReader(content);
        } else if (name.starts_with("data/")) {
            storages.emplace(name.substr(name.find('/') + 1), content);
        }
    }
    const Pickle state_dict(pickled, state_dict_names, file);
    return TensorCollector(std::move(storages), bytes.size()).collect(state_dict.root());
}

/// Five pickles: a magic number, a version, the machine, the state dict and the storages' keys. Then each storage.
MappedTensors parse_legacy_layout(std::string_view bytes, const fs::path& file) {
    ByteReader reader(bytes);
    const auto next_pickle = [&] { return Pickle(reader, state_dict_names, file); };
    require_well_formed(next_pickle().root().text == "\x6c\xfc\x9c\x46\xf9\x20\x6a\xa8\x50\x19");
    next_pickle();
    next_pickle();
    const Pickle state_dict = next_pickle();
    const Pickle keys = next_pickle();

    std::map<std::string_view, std::size_t> element_sizes;
    for (const PickleValue& value : state_dict.values()) {
        if (value.kind == PickleValue::Kind::reference) {
            const StorageId id = storage_id(value);
            element_sizes.emplace(id.key, id.kind.element_size);
        }
    }
    Storages storages;
    for (const PickleValue* key : keys.root().items) {
        const auto element_size = element_sizes.find(short_text(*key));
        const auto count = reader.number<std::uint64_t>();
        require_well_formed(element_size != element_sizes.end() && count <= bytes.size());
        storages.emplace(key->text, reader.take(count * element_size->second));
    }
    return TensorCollector(std::move(storages), bytes.size()).collect(state_dict.root());
}

} // namespace

MappedTensors parse_torch_file(std::string_view bytes, const fs::path& file) {
    try {
        MappedTensors state =
            bytes.starts_with("PK") ? parse_zip_layout(bytes, file) : parse_legacy_layout(bytes, file);
        if (state.tensors.empty()) {
            throw Error(phrase("%1 holds no weights by name; save the model's state_dict() alone in it."), file);
        }
        return state;
    } catch (const MalformedBytes&) {
        throw Error(phrase("%1 is cut short or is not as PyTorch saves weights; copy or download it again."), file);
    }
}

} // namespace verbena
