// One ssh session with a server's `verbena-cli jobs serve`, and rsync beside it. The server's shell only ever sees a
// fixed line: the program's path follows on standard input, and all other names are inside messages or rsync's
// protocol.
#pragma once

#include "base/json.h"
#include "jobs/child_process.h"
#include "platform/descriptors.h"
#include "queue/places.h"

namespace verbena {

/// The server was not reached, or no longer is. Trying again may help.
class ConnectionLost : public Error {
public:
    using Error::Error;
};

class Connection {
public:
    /// `check` is called often during every wait, and ends the wait by throwing.
    Connection(Server server, std::function<void()> check);

    /// The server's reply. Throws what went wrong there.
    Json ask(std::string_view verb, Json request = Json::object());

    /// These copy the content of one folder into another.
    void send(const fs::path& here, const fs::path& there, std::vector<std::string> options);
    void fetch(const fs::path& there, const fs::path& here, std::vector<std::string> options);

private:
    Json await_reply();
    void copy(const std::string& from, const std::string& to, std::vector<std::string> options);

    Server server_;
    std::function<void()> check_;
    SocketPair sockets_;
    Capture complaints_;
    ChildProcess ssh_;
    std::string received_;
    bool has_answered_ = false;
};

} // namespace verbena
