#include "support/serving/loopback_server.h"

namespace verbena {

LoopbackServer::LoopbackServer(httplib::Server::Handler handler) {
    server_.Get(".*",
                [this, handler = std::move(handler)](const httplib::Request& request, httplib::Response& response) {
                    const std::scoped_lock lock(mutex_);
                    requests_.push_back(request);
                    handler(request, response);
                });
    url_ = "http://127.0.0.1:" + std::to_string(server_.bind_to_any_port("127.0.0.1"));
    thread_ = std::thread([this] { server_.listen_after_bind(); });
    while (!server_.is_running()) {
        std::this_thread::yield();
    }
}

LoopbackServer::~LoopbackServer() {
    server_.stop();
    thread_.join();
}

std::vector<httplib::Request> LoopbackServer::requests() const {
    const std::scoped_lock lock(mutex_);
    return requests_;
}

} // namespace verbena
