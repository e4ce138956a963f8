#include "pipeline/run_job.h"

#include "base/error.h"
#include "pipeline/generation.h"
#include "pipeline/similarity.h"
#include "pipeline/training.h"

#include <chrono>
#include <iostream>
#include <thread>

namespace verbena {
namespace {

/// LibTorch's messages end in a stack trace, which belongs in the log and not in a sentence.
Message explain_failure(const std::exception& exception) {
    const std::string_view what = exception.what();
    const auto mentions = [what](std::string_view words) { return what.find(words) != std::string_view::npos; };
    if (mentions("out of memory") || mentions("can't allocate memory") || mentions("bad_alloc")) {
        return Message(phrase("The memory ran out; choose a smaller model or batch."));
    }
    if (dynamic_cast<const Error*>(&exception) != nullptr) {
        return message_of(exception);
    }
    return message_of(std::runtime_error(std::string(what.substr(0, what.find('\n')))));
}

} // namespace

bool run_job(const RunFolder& run, const std::function<bool()>& is_signalled) {
    const RunWriter writer(run);
    std::stop_source stop;
    const std::jthread watcher([&](const std::stop_token& job_ended) {
        while (!job_ended.stop_requested() && !is_signalled() && !run.stop_is_requested()) {
            std::this_thread::sleep_for(std::chrono::milliseconds(25));
        }
        stop.request_stop();
    });

    try {
        const Workplace workplace{.run = run, .writer = &writer, .stop = stop.get_token()};
        writer.emit_event(std::visit([&workplace](const auto& job) { return perform(job, workplace); }, run.job()));
        return true;
    } catch (const Cancelled&) {
        writer.emit_event(Finished{.was_stopped = true});
        return true;
    } catch (const std::exception& exception) {
        std::cerr << exception.what() << '\n';
        writer.emit_event(Failed{.message = explain_failure(exception)});
        return false;
    }
}

} // namespace verbena
