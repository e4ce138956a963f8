#include "models/model_folder.h"

#include "base/json.h"
#include "models/torch_file.h"

#include <algorithm>
#include <iterator>

namespace verbena {
namespace {

bool folder_has(const fs::path& folder, std::string_view name) {
    std::error_code unreadable;
    return fs::exists(folder / name, unreadable);
}

MappedTensors map_first_of(const fs::path& folder, std::span<const std::string_view> names) {
    const std::vector<std::string> files = weight_files_in(folder, names);
    if (files.empty()) {
        throw Error(phrase("%1 has no %2; name the folder that a model was saved in."), folder, names.front());
    }
    MappedTensors all;
    for (const std::string& name : files) {
        if (!is_shard_index(name)) {
            MappedTensors shard =
                map_tensors(folder / name, name.ends_with(".bin") ? parse_torch_file : parse_safetensors);
            all.tensors.merge(shard.tensors);
            std::ranges::move(shard.files, std::back_inserter(all.files));
            std::ranges::move(shard.copies, std::back_inserter(all.copies));
        }
    }
    return all;
}

} // namespace

bool is_shard_index(std::string_view name) {
    return name.ends_with(".index.json");
}

std::set<std::string> read_shard_names(const fs::path& index) {
    std::set<std::string> names;
    try {
        const Json json = read_json(index);
        for (const Json& shard : json.at("weight_map")) {
            const std::string name = shard;
            if (fs::path(name).has_parent_path() || !(name.ends_with(".safetensors") || name.ends_with(".bin"))) {
                throw Error(phrase("%1 names %2, which is not a file of weights in the same folder."), index, name);
            }
            names.insert(name);
        }
    } catch (const Json::exception& exception) {
        throw Error(phrase("%1 is not an index of weights: %2."), index, reason_of(exception));
    }
    return names;
}

std::vector<std::string> weight_files_in(const fs::path& folder, std::span<const std::string_view> names) {
    const auto first = std::ranges::find_if(names, [&](std::string_view name) { return folder_has(folder, name); });
    if (first == names.end()) {
        return {};
    }
    std::vector<std::string> files{std::string(*first)};
    if (is_shard_index(*first)) {
        std::ranges::copy(read_shard_names(folder / *first), std::back_inserter(files));
    }
    return files;
}

bool has_tokenizer(const fs::path& folder) {
    const auto has = [&](std::string_view name) { return folder_has(folder, name); };
    return has("tokenizer.json") || has("spiece.model") || has("sentencepiece.bpe.model") || has("vocab.txt") ||
           (has("vocab.json") && has("merges.txt"));
}

bool has_weights(const fs::path& folder, std::span<const std::string_view> names) {
    const std::vector<std::string> files = weight_files_in(folder, names);
    return !files.empty() && std::ranges::all_of(files, [&](const auto& name) { return folder_has(folder, name); });
}

bool is_adapter_folder(const fs::path& folder) {
    return folder_has(folder, adapter_config_name) &&
           (has_weights(folder, adapter_weight_names) || !folder_has(folder, model_config_name));
}

MappedTensors map_weights(const fs::path& folder) {
    return map_first_of(folder, model_weight_names);
}

MappedTensors map_adapter_weights(const fs::path& folder) {
    return map_first_of(folder, adapter_weight_names);
}

} // namespace verbena
