// A model hub on the loopback interface, with an empty cache, and an environment that points at both.
#pragma once

#include "support/serving/loopback_server.h"
#include "support/support.h"

#include <map>

namespace verbena {

/// Holds one model, `acme/t5`. Like the real hub, it redirects to another server for weights.
class FakeHub : public testing::Test {
protected:
    FakeHub();

    std::string commit = std::string(40, 'c');
    std::map<std::string, std::string> files;
    /// Listed in place of the weights' true checksum and size.
    std::optional<std::string> listed_checksum;
    std::optional<std::uint64_t> listed_size;
    /// Answers in place of the hub, or of the storage server.
    httplib::Server::Handler hub_override;
    httplib::Server::Handler storage_override;

    TemporaryFolder home;
    LoopbackServer storage;
    LoopbackServer hub;

private:
    void answer_as_hub(const httplib::Request& request, httplib::Response& response) const;
    std::string listing() const;

    ScopedVariable endpoint_{"HF_ENDPOINT", hub.url() + "/"};
    ScopedVariable home_{"HF_HOME", home.path()};
    ScopedVariable cache_{"HF_HUB_CACHE", std::nullopt};
    ScopedVariable token_{"HF_TOKEN", std::nullopt};
    ScopedVariable token_file_{"HF_TOKEN_PATH", std::nullopt};
    ScopedVariable offline_{"HF_HUB_OFFLINE", std::nullopt};
    ScopedVariable proxy_{"no_proxy", "127.0.0.1"};
};

} // namespace verbena
