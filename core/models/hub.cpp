#include "models/hub.h"

#include "models/hub_api.h"
#include "models/hub_cache.h"
#include "models/hub_settings.h"
#include "models/model_config.h"
#include "models/model_folder.h"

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

/// Those of `names` that the revision has, in their order.
std::vector<HubFile> offered_files(const HubRevision& revision, std::span<const std::string_view> names) {
    std::vector<HubFile> files;
    for (const std::string_view name : names) {
        if (const auto found = revision.files.find(name); found != revision.files.end()) {
            files.push_back(found->second);
        }
    }
    return files;
}

Error lacks_file(const HubRevision& revision, std::string_view name) {
    return Error(phrase("%1 has no %2; choose a model that was saved whole by Transformers or PEFT."), revision.model,
                 name);
}

HubFile required_file(const HubRevision& revision, std::string_view name) {
    const auto found = revision.files.find(name);
    if (found == revision.files.end() || !is_plain_name(name)) {
        throw lacks_file(revision, name);
    }
    return found->second;
}

/// The first of `names` on offer. An index is fetched at once, to learn the names of its shards.
std::vector<HubFile> weight_files(const HubRevision& revision, std::span<const std::string_view> names,
                                  const Monitor& monitor) {
    const std::vector<HubFile> offered = offered_files(revision, names);
    if (offered.empty()) {
        throw lacks_file(revision, names.front());
    }
    const HubFile& preferred = offered.front();
    if (!is_shard_index(preferred.name)) {
        return {preferred};
    }
    const HubCache cache(revision.model);
    cache.add(revision, {&preferred, 1}, monitor);
    std::vector<HubFile> shards;
    for (const std::string& name : read_shard_names(cache.snapshot(revision) / preferred.name)) {
        shards.push_back(required_file(revision, name));
    }
    return shards;
}

/// Refuses other families before anything large is fetched.
void check_family(const HubRevision& revision, const Monitor& monitor) {
    const HubCache cache(revision.model);
    cache.add(revision, std::vector{required_file(revision, model_config_name)}, monitor);
    read_model_config(cache.snapshot(revision), revision.model);
}

fs::path download_newest_revision(const std::string& model, ModelFiles files, const Monitor& monitor) {
    monitor.report({.activity = Message(phrase("Looking up %1"), model)});
    const HubRevision revision = ask_for_revision(model, monitor);
    const bool is_adapter =
        revision.files.contains(adapter_config_name) && !offered_files(revision, adapter_weight_names).empty();

    // What makes a snapshot count as complete comes last, so that one that broke off is taken up again.
    std::vector<HubFile> wanted = offered_files(revision, std::array{model_card_name, generation_config_name});
    const auto want = [&](std::vector<HubFile> more) { std::ranges::move(more, std::back_inserter(wanted)); };
    want(offered_files(revision, tokenizer_setting_names));
    want(offered_files(revision, vocabulary_file_names));
    if (is_adapter) {
        wanted.push_back(required_file(revision, adapter_config_name));
    } else {
        check_family(revision, monitor);
        if (offered_files(revision, vocabulary_file_names).empty()) {
            throw lacks_file(revision, vocabulary_file_names.back());
        }
    }
    if (files == ModelFiles::all) {
        want(is_adapter ? weight_files(revision, adapter_weight_names, monitor)
                        : weight_files(revision, model_weight_names, monitor));
    }

    const HubCache cache(model);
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
    if (const auto cached = find_cached_model(name, files)) {
        return *cached;
    }
    if (is_hub_name(name) && hub_is_offline()) {
        throw Error(phrase("%1 is not in the cache at %2, and HF_HUB_OFFLINE forbids downloading it; unset that "
                           "variable, or name a model folder."),
                    name, hub_cache_folder());
    }
    return fetch_newest_model(name, files, monitor);
}

fs::path fetch_newest_model(std::string_view name, ModelFiles files, const Monitor& monitor) {
    if (!is_hub_name(name)) {
        throw Error(phrase("%1 is not a model's name on the hub, such as google-t5/t5-small."), name);
    }
    if (hub_is_offline()) {
        throw Error(phrase("HF_HUB_OFFLINE forbids downloading %1; unset that variable."), name);
    }
    try {
        return download_newest_revision(std::string(name), files, monitor);
    } catch (const fs::filesystem_error& failure) {
        throw Error(phrase("Cannot keep %1 in %2: %3; set HF_HOME to another folder."), name, hub_cache_folder(),
                    failure.code().message());
    }
}

bool is_complete_snapshot(const fs::path& snapshot, ModelFiles files) {
    const bool is_enough = files == ModelFiles::tokenizer_and_config;
    if (is_adapter_folder(snapshot)) {
        return is_enough || has_weights(snapshot, adapter_weight_names);
    }
    return fs::exists(snapshot / model_config_name) && has_tokenizer(snapshot) &&
           (is_enough || has_weights(snapshot, model_weight_names));
}

std::optional<fs::path> find_cached_model(std::string_view name, ModelFiles files) {
    const auto snapshot = is_hub_name(name) ? HubCache(name).current_snapshot() : std::nullopt;
    return snapshot && is_complete_snapshot(*snapshot, files) ? snapshot : std::nullopt;
}

std::vector<std::string> list_cached_models() {
    std::vector<std::string> names;
    std::error_code no_cache;
    for (const fs::directory_entry& entry : fs::directory_iterator(hub_cache_folder(), no_cache)) {
        if (const auto name = HubCache::model_in(entry); name && is_hub_name(*name)) {
            names.push_back(*name);
        }
    }
    std::ranges::sort(names);
    return names;
}

std::optional<std::string> hub_name_of_snapshot(const fs::path& folder) {
    const fs::path snapshots = (folder / "").parent_path().parent_path();
    const auto name = snapshots.filename() == "snapshots" ? HubCache::model_in(snapshots.parent_path()) : std::nullopt;
    return name && is_hub_name(*name) ? name : std::nullopt;
}

} // namespace verbena
