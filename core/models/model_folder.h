// The files of a model's or an adapter's folder, as Transformers and PEFT name them.
#pragma once

#include "base/files.h"
#include "models/safetensors.h"

#include <array>
#include <set>
#include <span>
#include <string>
#include <string_view>

namespace verbena {

inline constexpr std::string_view model_config_name = "config.json";
inline constexpr std::string_view adapter_config_name = "adapter_config.json";
inline constexpr std::string_view generation_config_name = "generation_config.json";
inline constexpr std::string_view model_card_name = "README.md";

/// Where an adapter's config names the model that it was trained on.
inline constexpr const char* adapter_base_key = "base_model_name_or_path";

/// A tokenizer, of any family, is some of these settings and one or two of these vocabulary files.
inline constexpr auto tokenizer_setting_names =
    std::to_array<std::string_view>({"tokenizer_config.json", "special_tokens_map.json", "added_tokens.json"});
inline constexpr auto vocabulary_file_names = std::to_array<std::string_view>(
    {"merges.txt", "vocab.json", "vocab.txt", "sentencepiece.bpe.model", "spiece.model", "tokenizer.json"});

/// Where weights may be, in order of preference. A name that ends in `.json` is an index of shards.
inline constexpr auto model_weight_names = std::to_array<std::string_view>(
    {weights_file, "model.safetensors.index.json", "pytorch_model.bin", "pytorch_model.bin.index.json"});
inline constexpr auto adapter_weight_names =
    std::to_array<std::string_view>({adapter_weights_file, "adapter_model.bin"});

bool is_shard_index(std::string_view name);

/// The files that an index spreads the weights over. Each is a plain name, never a path.
std::set<std::string> read_shard_names(const fs::path& index);

/// The first of `names` that `folder` has, followed by its shards if it is an index. Empty if there is none.
std::vector<std::string> weight_files_in(const fs::path& folder, std::span<const std::string_view> names);

bool has_tokenizer(const fs::path& folder);
bool has_weights(const fs::path& folder, std::span<const std::string_view> names);

/// A whole model that an `adapter_config.json` was left in, without the adapter's weights, is no adapter.
bool is_adapter_folder(const fs::path& folder);

/// The weights of a model folder, from safetensors or else from `pytorch_model.bin`, whole or in shards.
MappedTensors map_weights(const fs::path& folder);
/// The same for a folder of PEFT's. The tensors keep the names that they have in the file.
MappedTensors map_adapter_weights(const fs::path& folder);

} // namespace verbena
