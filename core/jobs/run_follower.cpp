#include "jobs/run_follower.h"

#include "jobs/file_lock.h"
#include "text/unicode.h"

#include <algorithm>
#include <fstream>

namespace verbena {
namespace {

struct EventRecorder {
    RunStatus* status;
    std::optional<Event>* last_word;

    void operator()(const Started& event) const { status->started = event; }
    void operator()(const Notice& event) const { status->notices.push_back(event.message); }
    void operator()(const Trained& event) const { status->steps.push_back(event); }
    void operator()(const Checkpointed& event) const { status->checkpoints.push_back(event); }
    void operator()(const Generated& event) const { status->generated = event; }
    void operator()(const Finished& event) const { *last_word = event; }
    void operator()(const Failed& event) const { *last_word = event; }
    void operator()(const Reopened& event) const {
        std::erase_if(status->steps, [&event](const Trained& trained) { return trained.step > event.step; });
        std::erase_if(status->checkpoints, [&event](const Checkpointed& checkpoint) {
            return checkpoint.is_interim || checkpoint.step > event.step;
        });
        status->started.reset();
        status->generated.reset();
        last_word->reset();
    }
};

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

RunState state_after(const Event& last_word) {
    if (const auto* finished = std::get_if<Finished>(&last_word)) {
        return finished->was_stopped ? RunState::stopped : RunState::finished;
    }
    return RunState::failed;
}

Checkpointed RunStatus::kept_checkpoint() const {
    const auto kept = std::ranges::find_if(checkpoints.rbegin(), checkpoints.rend(), &Checkpointed::is_saved);
    return kept != checkpoints.rend() ? *kept : Checkpointed();
}

RunFollower RunFollower::from_near_end(RunFolder run) {
    constexpr std::uintmax_t bytes_to_read = 32'768;
    RunFollower follower(std::move(run));
    follower.read_bytes_ = std::max(size_or_zero(follower.run_.events()), bytes_to_read) - bytes_to_read;
    return follower;
}

bool RunFollower::update() {
    // The locks come first: all that a process found dead here has written is then among what is read below.
    const bool is_alive = is_locked(run_.log()) || is_locked(run_.events());
    std::optional<Posting> posting = read_posting(run_);
    const bool has_news = read_new_events();

    const std::string place = posting ? posting->place : "";
    if (posting && !is_active(posting->state) && posting->events_size < read_bytes_) {
        posting.reset();
    }
    const RunState state = current_state(is_alive, posting);
    const Message note = posting && is_active(state) ? posting->note : Message();
    const bool is_explained_anew = posting && !is_active(posting->state) && posting->note != status_.failure;
    if (!has_news && !is_explained_anew && state == status_.state && note == status_.note && place == status_.place) {
        return false;
    }
    status_.state = state;
    status_.note = note;
    status_.place = place;
    status_.failure = current_failure(posting);
    status_.finished.reset();
    if (state == RunState::finished || state == RunState::stopped) {
        const auto* finished = last_word_ ? std::get_if<Finished>(&*last_word_) : nullptr;
        status_.finished = finished != nullptr ? *finished : Finished{.was_stopped = state == RunState::stopped};
    }
    return true;
}

bool RunFollower::read_new_events() {
    const std::uintmax_t before = read_bytes_;
    const std::uintmax_t size = size_or_zero(run_.events());
    if (size == read_bytes_) {
        return false;
    }
    if (size < read_bytes_) {
        // Another run has taken this one's folder.
        *this = RunFollower(run_);
    }
    std::ifstream stream(run_.events(), std::ios::binary);
    stream.seekg(static_cast<std::streamoff>(read_bytes_));
    for (std::string line; std::getline(stream, line) && !stream.eof();) {
        read_bytes_ += line.size() + 1;
        if (const std::optional<Event> event = parse_event(line)) {
            std::visit(EventRecorder{.status = &status_, .last_word = &last_word_}, *event);
        }
    }
    return read_bytes_ != before;
}

RunState RunFollower::current_state(bool is_alive, const std::optional<Posting>& posting) const {
    if (posting && !is_active(posting->state)) {
        return posting->state;
    }
    if (posting && is_alive) {
        return posting->state == RunState::running ? state_at_work() : posting->state;
    }
    if (last_word_ && !(posting && posting->can_be_revived())) {
        return state_after(*last_word_);
    }
    return is_alive ? state_at_work() : RunState::interrupted;
}

RunState RunFollower::state_at_work() const {
    if (run_.stop_is_requested()) {
        return RunState::stopping;
    }
    const bool is_errand = !RunFolder::exists_at(run_.path());
    return status_.started || !status_.steps.empty() || is_errand ? RunState::running : RunState::loading;
}

Message RunFollower::current_failure(const std::optional<Posting>& posting) const {
    if (posting && !is_active(posting->state)) {
        return posting->note;
    }
    if (status_.state == RunState::failed) {
        return std::get<Failed>(*last_word_).message;
    }
    if (status_.state != RunState::interrupted) {
        return {};
    }
    if (posting && !posting->ticket.empty()) {
        return Message(phrase("It goes on elsewhere, but this machine has stopped following it; resume it."));
    }
    if (posting && posting->predates_restart()) {
        return Message(phrase("The machine was restarted."));
    }
    if (posting && posting->can_be_revived()) {
        return Message(phrase("It was killed while it waited."));
    }
    return explain_interruption(run_, status_.started.has_value());
}

bool is_at_work(const RunFolder& run) {
    RunFollower follower = RunFollower::from_near_end(run);
    follower.update();
    return is_active(follower.status().state);
}

std::string tail_of(const fs::path& log, std::uintmax_t most_bytes) {
    std::ifstream stream(log, std::ios::binary);
    if (const std::uintmax_t size = size_or_zero(log); size > most_bytes) {
        stream.seekg(static_cast<std::streamoff>(size - most_bytes))
            .ignore(static_cast<std::streamsize>(most_bytes), '\n');
    }
    return {std::istreambuf_iterator<char>(stream), {}};
}

std::string last_line_of(const fs::path& log) {
    const std::string tail(trim(tail_of(log, 16'384)));
    return std::string(trim(tail.substr(tail.rfind('\n') + 1)));
}

} // namespace verbena
