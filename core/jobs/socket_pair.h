#pragma once

#include <array>

namespace verbena {

/// The two ends of a talk with a child process. Unlike a pipe, a socket can be written without risking SIGPIPE.
class SocketPair {
public:
    SocketPair();
    ~SocketPair();
    SocketPair(const SocketPair&) = delete;
    SocketPair(SocketPair&&) = delete;
    SocketPair& operator=(const SocketPair&) = delete;
    SocketPair& operator=(SocketPair&&) = delete;

    int ours() const { return ends_[0]; }
    int theirs() const { return ends_[1]; }
    /// Once the child has its copy. Our end then closes when the child ends.
    void close_theirs();

private:
    std::array<int, 2> ends_{};
};

} // namespace verbena
