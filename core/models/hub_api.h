// What Verbena asks the hub about a model, and the hub's refusals as sentences.
#pragma once

#include "base/hash.h"
#include "models/http.h"

#include <map>
#include <string>

namespace verbena {

struct HubFile {
    std::string name;
    std::uint64_t size = 0;
    /// As the server gave it: check it with `is_digest` before it goes into a path.
    std::string checksum;
    /// Large files have the SHA-256 of their bytes, and the others git's SHA-1.
    HashKind hash = HashKind::sha1;
};

/// A model's newest revision.
struct HubRevision {
    std::string model;
    std::string commit;
    /// Those of the top folder, by name.
    std::map<std::string, HubFile, std::less<>> files;
};

bool is_digest(std::string_view text, HashKind kind);

HubRevision ask_for_revision(const std::string& model, const Monitor& monitor);

/// Throws if the hub refuses. Returns why the connection failed or broke off, or else nothing.
std::string ask_for_file(const HubRevision& revision, const HubFile& file, std::uint64_t offset,
                         const HttpReceiver& receive, const Monitor& monitor);

} // namespace verbena
