#include "jobs/run_follower.h"

#include "jobs/file_lock.h"
#include "text/unicode.h"

#include <fstream>

namespace verbena {
namespace {

struct EventRecorder {
    RunStatus* status;

    void operator()(const Started& event) const { status->started = event; }
    void operator()(const Notice& event) const { status->notices.push_back(event.message); }
    void operator()(const Trained& event) const { status->steps.push_back(event); }
    void operator()(const Checkpointed& event) const { status->checkpoints.push_back(event); }
    void operator()(const Generated& event) const { status->generated = event; }
    void operator()(const Finished& event) const {
        status->finished = event;
        status->state = event.was_stopped ? RunState::stopped : RunState::finished;
    }
    void operator()(const Failed& event) const {
        status->failure = event.message;
        status->state = RunState::failed;
    }
    void operator()(const Reopened& event) const {
        std::erase_if(status->steps, [&event](const Trained& trained) { return trained.step > event.step; });
        std::erase_if(status->checkpoints, [&event](const Checkpointed& checkpoint) {
            return checkpoint.is_interim || checkpoint.step > event.step;
        });
        status->state = RunState::loading;
        status->started.reset();
        status->generated.reset();
        status->finished.reset();
        status->failure = {};
    }
};

bool has_last_word(RunState state) {
    return !is_active(state) && state != RunState::interrupted;
}

std::string last_line_of(const fs::path& file) {
    std::string last;
    std::ifstream stream(file);
    for (std::string line; std::getline(stream, line);) {
        if (!is_blank(line)) {
            last = trim(line);
        }
    }
    return last;
}

Message explain_interruption(const RunFolder& run, bool had_started) {
    const std::string last_line = last_line_of(run.log());
    if (last_line.empty()) {
        return Message(phrase("The worker is gone: it was killed, ran out of memory, or the machine restarted."));
    }
    if (!had_started) {
        return Message(phrase("The worker ended before it began to work; it last said: %1"), last_line);
    }
    return Message(phrase("The worker ended unexpectedly; it last said: %1"), last_line);
}

} // namespace

bool RunFollower::update() {
    // A run that has ended can be reopened, but only by a new event.
    if (std::error_code missing; has_last_word(status_.state) && fs::file_size(run_.events(), missing) == read_bytes_) {
        return false;
    }
    // The locks come first: all that a worker found dead here has written is then among the events read below.
    const bool worker_is_alive = is_locked(run_.log()) || is_locked(run_.events());
    const RunState before = status_.state;
    const bool has_news = read_new_events();
    if (has_last_word(status_.state)) {
        if (status_.state != RunState::failed) {
            status_.failure = {};
        }
        return has_news;
    }
    status_.state = current_state(worker_is_alive);
    if (status_.state == before && !has_news) {
        return false;
    }
    status_.failure = worker_is_alive ? Message() : explain_interruption(run_, status_.started.has_value());
    return true;
}

bool RunFollower::read_new_events() {
    const std::uintmax_t before = read_bytes_;
    std::ifstream stream(run_.events(), std::ios::binary);
    stream.seekg(static_cast<std::streamoff>(read_bytes_));
    for (std::string line; std::getline(stream, line) && !stream.eof();) {
        read_bytes_ += line.size() + 1;
        if (const std::optional<Event> event = parse_event(line)) {
            std::visit(EventRecorder{&status_}, *event);
        }
    }
    return read_bytes_ != before;
}

RunState RunFollower::current_state(bool worker_is_alive) const {
    if (!worker_is_alive) {
        return RunState::interrupted;
    }
    if (run_.stop_is_requested()) {
        return RunState::stopping;
    }
    return status_.started ? RunState::running : RunState::loading;
}

bool is_at_work(const RunFolder& run) {
    RunFollower follower(run);
    follower.update();
    return is_active(follower.status().state);
}

} // namespace verbena
