// A web server on the loopback interface.
#pragma once

#include <httplib.h>

#include <mutex>
#include <thread>
#include <vector>

namespace verbena {

/// Serves on a free port for as long as it lives.
class LoopbackServer {
public:
    explicit LoopbackServer(httplib::Server::Handler handler);
    ~LoopbackServer();
    LoopbackServer(const LoopbackServer&) = delete;
    LoopbackServer(LoopbackServer&&) = delete;
    LoopbackServer& operator=(const LoopbackServer&) = delete;
    LoopbackServer& operator=(LoopbackServer&&) = delete;

    const std::string& url() const { return url_; }
    std::vector<httplib::Request> requests() const;

private:
    httplib::Server server_;
    std::string url_;
    mutable std::mutex mutex_;
    std::vector<httplib::Request> requests_;
    std::thread thread_;
};

} // namespace verbena
