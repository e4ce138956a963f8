// Models by name, from the Hugging Face hub, in the cache that its own libraries use.
#pragma once

#include "base/files.h"
#include "base/monitor.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace verbena {

enum class ModelFiles : std::uint8_t { tokenizer_and_config, all };

/// Whether `name` has the form of a hub name, such as `google-t5/t5-small`.
bool is_hub_name(std::string_view name);

/// The model's or adapter's folder in the cache, after downloading what it lacks. A cached model needs no network. A
/// download resumes where it broke off, and is checked against the hub's checksum. Respects `HF_HOME`, `HF_HUB_CACHE`,
/// `HF_ENDPOINT`, `HF_TOKEN` and `HF_HUB_OFFLINE`.
fs::path fetch_model(std::string_view name, ModelFiles files, const Monitor& monitor);

/// The same, but asks the hub even if the cache has the model.
fs::path fetch_newest_model(std::string_view name, ModelFiles files, const Monitor& monitor);

/// The same, but never touches the network.
std::optional<fs::path> find_cached_model(std::string_view name, ModelFiles files);

bool is_complete_snapshot(const fs::path& snapshot, ModelFiles files);

/// Also those that are there only in part, and those of other programs.
std::vector<std::string> list_cached_models();

/// The model that `folder` is a snapshot of, in this machine's cache or another's. Goes by the path alone.
std::optional<std::string> hub_name_of_snapshot(const fs::path& folder);

} // namespace verbena
