#include "serving/served_model.h"

#include "jobs/worker.h"

namespace verbena {

ServedModel::ServedModel(const LoadOrder& order)
    : worker_(worker_invocation({serve_flag}),
              {.input = sockets_.theirs(), .output = sockets_.theirs(), .errors = complaints_.descriptor()}) {
    sockets_.close_theirs();
    send(order);
}

bool ServedModel::is_lost() const {
    return has_refused_model_ || worker_.wait({}).has_value();
}

void ServedModel::await_ready(const Monitor& monitor, const Check& check) {
    if (is_ready_) {
        return;
    }
    monitor.report({.activity = Message(phrase("Loading the model"))});
    const ServerAnswer answer = await_answer(check);
    is_ready_ = true;
    for (const Message& notice : std::get<Ready>(answer.content).notices) {
        monitor.warn(notice);
    }
}

Written ServedModel::write(const WriteOrder& order, const Check& check,
                           const std::function<void(const std::string&)>& on_words) {
    send(order);
    try {
        for (;;) {
            ServerAnswer answer = await_answer(check);
            if (auto* written = std::get_if<Written>(&answer.content)) {
                return std::move(*written);
            }
            if (on_words) {
                on_words(std::get<WordsSoFar>(answer.content).text);
            }
        }
    } catch (const Cancelled&) {
        send(StopOrder());
        throw;
    }
}

void ServedModel::send(const ServerOrder& order) {
    const std::string line = to_line(order);
    ++orders_sent_;
    // The worker always reads, and one that has died shows in the wait for its answer.
    sockets_.send(line);
}

ServerAnswer ServedModel::await_answer(const Check& check) {
    for (;;) {
        ServerAnswer answer = read_answer(await_line(check));
        if (answer.order + 1 != orders_sent_) {
            continue;
        }
        if (const auto* refused = std::get_if<Refused>(&answer.content)) {
            has_refused_model_ = !is_ready_;
            throw Error(refused->reason);
        }
        return answer;
    }
}

std::string ServedModel::await_line(const Check& check) {
    constexpr std::chrono::milliseconds between_checks(5);
    for (std::size_t searched = 0;;) {
        check();
        if (const std::size_t end = received_.find('\n', searched); end != std::string::npos) {
            std::string line = received_.substr(0, end);
            received_.erase(0, end + 1);
            return line;
        }
        searched = received_.size();
        if (!wait_until_readable(sockets_.ours(), between_checks) || receive_some(sockets_.ours(), received_)) {
            continue;
        }
        if (const std::optional<ExitStatus> exit = worker_.wait(between_checks)) {
            throw Error(explain_end(*exit));
        }
    }
}

Message ServedModel::explain_end(ExitStatus exit) const {
    const std::string complaint = as_one_line(complaints_.text());
    if (exit.was_killed() || complaint.empty()) {
        return Message(phrase("The worker is gone: it was killed, crashed or ran out of memory; try again."));
    }
    return Message(phrase("The worker ended unexpectedly; it last said: %1"), complaint);
}

} // namespace verbena
