#include "jobs/socket_pair.h"

#include "base/error.h"
#include "base/platform.h"

#include <sys/socket.h>
#include <unistd.h>

#include <utility>

namespace verbena {

SocketPair::SocketPair() {
    if (::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends_.data()) != 0) {
        throw Error(phrase("Cannot start another program: %1."), last_system_error());
    }
}

SocketPair::~SocketPair() {
    ::close(ours());
    close_theirs();
}

void SocketPair::close_theirs() {
    if (theirs() >= 0) {
        ::close(std::exchange(ends_[1], -1));
    }
}

} // namespace verbena
