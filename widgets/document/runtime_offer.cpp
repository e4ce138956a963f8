#include "document/runtime_offer.h"

#include <utility>

namespace verbena {

bool RuntimeOffer::await_runtime(const Task& task, const Monitor& monitor) {
    const auto promise = std::make_shared<std::promise<bool>>();
    std::future<bool> has_come = promise->get_future();
    QMetaObject::invokeMethod(this, [this, promise, is_awaited = !task.title().isEmpty()] {
        if (was_refused_ && !is_awaited) {
            promise->set_value(false);
            return;
        }
        waiting_.push_back(promise);
        if (waiting_.size() == 1) {
            Q_EMIT needed();
        }
    });
    while (has_come.wait_for(std::chrono::milliseconds(50)) != std::future_status::ready) {
        monitor.throw_if_stopped();
    }
    return has_come.get();
}

void RuntimeOffer::answer(bool has_come) {
    was_refused_ = !has_come;
    for (const auto& promise : std::exchange(waiting_, {})) {
        promise->set_value(has_come);
    }
}

} // namespace verbena
