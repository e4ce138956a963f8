#include "models/hub.h"

#include "models/hub_api.h"
#include "models/hub_cache.h"
#include "models/hub_settings.h"
#include "models/model_config.h"
#include "models/safetensors.h"

#include <algorithm>
#include <iterator>
#include <vector>

namespace verbena {
namespace {

/// A name that is safe as it is in a URL and in a path, by the hub's rules for the names of owners and models.
bool is_plain_name(std::string_view name) {
    constexpr std::string_view allowed = "-._0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    const auto is_separator = [](char character) { return character == '-' || character == '.'; };
    return !name.empty() && name.size() <= 96 && name.find_first_not_of(allowed) == std::string_view::npos &&
           !is_separator(name.front()) && !is_separator(name.back()) && name.find("--") == std::string_view::npos &&
           name.find("..") == std::string_view::npos;
}

bool has_all_weights(const fs::path& snapshot) {
    const auto has = [&](std::string_view name) { return fs::exists(snapshot / name); };
    return has(weights_file) ||
           (has(weights_index_file) && std::ranges::all_of(read_shard_names(snapshot / weights_index_file), has));
}

bool is_complete(const fs::path& snapshot, ModelFiles files) {
    return fs::exists(snapshot / "config.json") &&
           (fs::exists(snapshot / "tokenizer.json") || fs::exists(snapshot / "spiece.model")) &&
           (files == ModelFiles::tokenizer_and_config || has_all_weights(snapshot));
}

HubFile required_file(const HubRevision& revision, std::string_view name) {
    const auto found = revision.files.find(name);
    if (found == revision.files.end() || !is_plain_name(name)) {
        throw Error(phrase("%1 has no %2; choose a complete T5, Flan-T5 or mT5 model."), revision.model, name);
    }
    return found->second;
}

/// The vocabulary comes last, so that a snapshot that has it has the optional files too.
std::vector<HubFile> tokenizer_files(const HubRevision& revision) {
    std::vector<HubFile> files;
    for (const std::string_view name : {"tokenizer_config.json", "added_tokens.json"}) {
        if (revision.files.contains(name)) {
            files.push_back(required_file(revision, name));
        }
    }
    files.push_back(
        required_file(revision, revision.files.contains("tokenizer.json") ? "tokenizer.json" : "spiece.model"));
    return files;
}

/// Fetches the index, if the weights are in shards, to learn their names.
std::vector<HubFile> weight_files(const HubRevision& revision, const HubCache& cache, const Monitor& monitor) {
    if (revision.files.contains(weights_file)) {
        return {required_file(revision, weights_file)};
    }
    if (!revision.files.contains(weights_index_file)) {
        throw Error(phrase("%1 has no safetensors weights, the only kind that Verbena reads; load it in Transformers, "
                           "save it to a folder and name that folder."),
                    revision.model);
    }
    cache.add(revision, std::vector{required_file(revision, weights_index_file)}, monitor);
    std::vector<HubFile> shards;
    for (const std::string& name : read_shard_names(cache.snapshot(revision) / weights_index_file)) {
        shards.push_back(required_file(revision, name));
    }
    return shards;
}

fs::path download_model(const std::string& model, ModelFiles files, const Monitor& monitor) {
    monitor.report({.activity = Message(phrase("Looking up %1"), model)});
    const HubRevision revision = ask_for_revision(model, monitor);
    const HubCache cache(model);
    cache.add(revision, std::vector{required_file(revision, "config.json")}, monitor);
    read_model_config(cache.snapshot(revision), model); // Refuses other families before anything large is fetched.

    std::vector<HubFile> wanted = tokenizer_files(revision);
    if (files == ModelFiles::all) {
        std::ranges::move(weight_files(revision, cache, monitor), std::back_inserter(wanted));
    }
    cache.add(revision, wanted, monitor);
    cache.make_current(revision);
    return cache.snapshot(revision);
}

} // namespace

bool is_hub_name(std::string_view name) {
    const std::size_t slash = name.find('/');
    return is_plain_name(name.substr(0, slash)) &&
           (slash == std::string_view::npos || is_plain_name(name.substr(slash + 1)));
}

fs::path fetch_model(std::string_view name, ModelFiles files, const Monitor& monitor) {
    if (!is_hub_name(name)) {
        throw Error(phrase("%1 is not a model's name on the hub, such as google-t5/t5-small."), name);
    }
    try {
        if (const auto cached = find_cached_model(name, files)) {
            return *cached;
        }
        if (hub_is_offline()) {
            throw Error(phrase("%1 is not in the cache at %2, and HF_HUB_OFFLINE forbids downloading it; unset that "
                               "variable, or name a model folder."),
                        name, hub_cache_folder());
        }
        return download_model(std::string(name), files, monitor);
    } catch (const fs::filesystem_error& failure) {
        throw Error(phrase("Cannot keep %1 in %2: %3; set HF_HOME to another folder."), name, hub_cache_folder(),
                    failure.code().message());
    }
}

std::optional<fs::path> find_cached_model(std::string_view name, ModelFiles files) {
    const auto snapshot = is_hub_name(name) ? HubCache(name).current_snapshot() : std::nullopt;
    return snapshot && is_complete(*snapshot, files) ? snapshot : std::nullopt;
}

} // namespace verbena
