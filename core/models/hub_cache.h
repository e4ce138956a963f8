// One model's part of the Hugging Face cache: blobs named by checksum, a snapshot folder of links for each revision,
// and a ref that names the current one.
#pragma once

#include "base/files.h"
#include "base/monitor.h"
#include "models/hub_api.h"

#include <optional>
#include <span>

namespace verbena {

class HubCache {
public:
    explicit HubCache(std::string_view model);

    /// The model that a folder of the cache is named after.
    static std::optional<std::string> model_in(const fs::path& folder);

    const fs::path& folder() const { return folder_; }
    std::optional<fs::path> current_snapshot() const;
    fs::path snapshot(const HubRevision& revision) const;

    /// Downloads those of the files that the revision's snapshot lacks, in their order.
    void add(const HubRevision& revision, std::span<const HubFile> files, const Monitor& monitor) const;

    void make_current(const HubRevision& revision) const;

    /// Removes every revision. Follows no link, and refuses while any program is downloading the model.
    void remove() const;

private:
    fs::path blob(const HubFile& file) const;

    fs::path folder_;
    fs::path locks_;
};

} // namespace verbena
