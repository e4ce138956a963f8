// A package index on the loopback interface, with one small wheel, and an empty cache.
#pragma once

#include "runtime/wheels.h"
#include "support/serving/loopback_server.h"
#include "support/support.h"

namespace verbena {

class FakeIndex : public testing::Test {
protected:
    FakeIndex();

    TemporaryFolder home;
    /// The wheel's bytes, and its pin.
    std::string content;
    Wheel wheel;
    /// Answers in place of the index when the wheel is asked for.
    httplib::Server::Handler file_override;
    LoopbackServer index;

private:
    ScopedVariable cache_{"XDG_CACHE_HOME", home / "cache"};
    ScopedVariable index_{"PIP_INDEX_URL", index.url() + "/simple/"};
    ScopedVariable proxy_{"no_proxy", "127.0.0.1"};
};

} // namespace verbena
