// The caller's end of a worker that keeps a model loaded.
#pragma once

#include "base/monitor.h"
#include "jobs/child_process.h"
#include "platform/descriptors.h"
#include "serving/protocol.h"

namespace verbena {

/// For one thread at a time. While it waits it calls `check` often, and lets through what that throws.
class ServedModel {
public:
    using Check = std::function<void()>;

    /// Starts the worker, and does not wait for it.
    explicit ServedModel(const LoadOrder& order);

    /// Whether the worker has failed to load its model, or has ended.
    bool is_lost() const;

    /// Passes the worker's notices on.
    void await_ready(const Monitor& monitor, const Check& check);
    /// Only once it is ready.
    Written write(const WriteOrder& order, const Check& check, const std::function<void(const std::string&)>& on_words);

private:
    void send(const ServerOrder& order);
    /// The next answer to the last order. Throws a refusal.
    ServerAnswer await_answer(const Check& check);
    std::string await_line(const Check& check);
    Message explain_end(ExitStatus exit) const;

    SocketPair sockets_;
    Capture complaints_;
    ChildProcess worker_;
    std::string received_;
    std::size_t orders_sent_ = 0;
    bool is_ready_ = false;
    bool has_refused_model_ = false;
};

} // namespace verbena
