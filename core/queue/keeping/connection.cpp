#include "queue/keeping/connection.h"

#include "queue/keeping/frames.h"
#include "text/unicode.h"

#include <fmt/format.h>

namespace verbena {
namespace {

constexpr const char* serve_line = R"(sh -c 'IFS= read -r program && exec "$program" jobs serve')";
constexpr int ssh_failure = 255;

/// Nobody is there to type a password. A dead line is noticed within a minute.
std::vector<std::string> ssh_words(const Server& server) {
    std::vector<std::string> words{"ssh",
                                   "-T",
                                   "-x",
                                   "-oBatchMode=yes",
                                   "-oConnectTimeout=20",
                                   "-oServerAliveInterval=15",
                                   "-oServerAliveCountMax=3"};
    if (server.port != 0) {
        words.push_back(fmt::format("-p{}", server.port));
    }
    if (!server.ssh_config.empty()) {
        words.push_back("-F" + server.ssh_config);
    }
    return words;
}

Invocation serving(const Server& server) {
    Invocation ssh{.words = ssh_words(server)};
    ssh.words.insert(ssh.words.end(), {"--", server.host, serve_line});
    return ssh;
}

/// rsync splits this itself, without a shell. Inside quotes, it takes two quotes for one.
std::string rsync_transport(const Server& server) {
    std::string option = "--rsh=";
    for (const std::string& word : ssh_words(server)) {
        option += fmt::format("'{}' ", replace_all(word, "'", "''"));
    }
    return option;
}

/// A session starts in the user's home, and no shell will expand a tilde.
std::string from_home(const std::string& path) {
    if (path == "~" || path.starts_with("~/")) {
        return '.' + path.substr(1);
    }
    return path.starts_with('-') ? "./" + path : path;
}

} // namespace

Connection::Connection(Server server, std::function<void()> check)
    : server_(std::move(server)),
      check_(std::move(check)),
      ssh_(serving(server_),
           {.input = sockets_.theirs(), .output = sockets_.theirs(), .errors = complaints_.descriptor()}) {
    sockets_.send(from_home(server_.program) + '\n');
}

Json Connection::await_reply() {
    for (;;) {
        if (std::optional<Json> reply = take_frame(received_)) {
            has_answered_ = true;
            return std::move(*reply);
        }
        check_();
        const std::optional<ExitStatus> exit = ssh_.wait({});
        if (wait_until_readable(sockets_.ours(), std::chrono::milliseconds(exit ? 0 : 100))) {
            receive_some(sockets_.ours(), received_);
        } else if (exit) {
            const std::string complaint = as_one_line(complaints_.text());
            if (has_answered_ || exit->code == ssh_failure || exit->signal != 0) {
                throw ConnectionLost(phrase("Cannot reach %1: %2"), server_.host,
                                     complaint.empty() ? Message(phrase("the connection closed."))
                                                       : Message(phrase("%1"), complaint));
            }
            throw Error(phrase("\"%1\" cannot be run on %2; build it there with ./bootstrap server, and give the place "
                               "its path. The server said: %3"),
                        server_.program, server_.host, complaint);
        }
    }
}

Json Connection::ask(std::string_view verb, Json request) {
    request["verb"] = verb;
    request["protocol"] = server_protocol;
    request["folder"] = from_home(server_.folder);
    // A request is far smaller than a socket's buffer, and a session that has died shows in the wait for the reply.
    sockets_.send(to_frame(request));
    Json reply = await_reply();
    if (reply.contains("error")) {
        throw Error(phrase("On %1: %2"), server_.host, reply["error"].get<Message>());
    }
    return reply;
}

void Connection::send(const fs::path& here, const fs::path& there, std::vector<std::string> options) {
    copy(fs::absolute(here) / "", fmt::format("{}:{}/", server_.host, there.string()), std::move(options));
}

void Connection::fetch(const fs::path& there, const fs::path& here, std::vector<std::string> options) {
    copy(fmt::format("{}:{}/", server_.host, there.string()), fs::absolute(here) / "", std::move(options));
}

void Connection::copy(const std::string& from, const std::string& to, std::vector<std::string> options) {
    // With --protect-args the paths go through rsync's own protocol. A copy that breaks off goes on where it was.
    Invocation rsync{.words = {"rsync", "--recursive", "--times", "--protect-args", "--partial-dir=.rsync-partial",
                               rsync_transport(server_)}};
    std::ranges::move(options, std::back_inserter(rsync.words));
    rsync.words.insert(rsync.words.end(), {"--", from, to});
    const ProgramResult result = run_to_end(rsync, check_);
    if (result.exit.code == ssh_failure) {
        throw ConnectionLost(phrase("Cannot reach %1: %2"), server_.host, result.complaint);
    }
    if (!result.exit.is_success()) {
        // This throws if it was the line that failed.
        ask("hello");
        throw Error(phrase("Files cannot be copied to or from %1: %2"), server_.host, result.complaint);
    }
}

} // namespace verbena
