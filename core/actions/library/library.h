// The models on this machine: those in the hub's cache, and those that runs have trained.
#pragma once

#include "base/enum_names.h"
#include "base/monitor.h"
#include "models/model_card.h"

#include <array>

namespace verbena {

/// `hub`: suggested, and not downloaded.
enum class ModelPlace : std::uint8_t { run, cache, folder, hub };
template <>
inline constexpr std::array enum_names<ModelPlace>{"run", "cache", "folder", "hub"};

struct LibraryModel {
    /// As actions take it.
    std::string name;
    ModelPlace place = ModelPlace::folder;
    /// All that removing it would remove, and its size.
    fs::path folder;
    std::uint64_t bytes = 0;
    /// Such as `mT5`. An adapter has its base's.
    std::string family;
    /// An adapter's are its own.
    std::optional<std::int64_t> weights;
    /// The hub name or folder of an adapter's base.
    std::optional<std::string> base;
    /// A trained model has the language that it was trained to write, and the licence of the model it started from.
    ModelCard card;
    /// What a suggested model is good for.
    Message description;
    /// Why it cannot be used as it is; empty if it can.
    Message problem;
};

/// The training runs in `runs_folder`, newest first, and then the cache by name. Never asks the network.
std::vector<LibraryModel> list_models(const std::optional<fs::path>& runs_folder);

/// The suggested models that the cache lacks.
std::vector<LibraryModel> list_models_to_download();

/// Takes any name that `find_model` does, and never asks the network.
LibraryModel describe_model(const std::string& name);

/// Fetches what the cache lacks of the model's newest revision, with its card, and an adapter's base.
LibraryModel download_model(const std::string& name, const Monitor& monitor);

} // namespace verbena
