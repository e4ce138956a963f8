#include "pipeline/failure.h"

#include "base/error.h"
#include "engine/memory.h"
#include "ranks/rank_group.h"

#include <cerrno>

namespace verbena {

Message explain_failure(const std::exception& exception, const std::optional<RunFolder>& run) {
    const std::string_view what = exception.what();
    const auto mentions = [what](std::string_view words) { return what.find(words) != std::string_view::npos; };
    // LibTorch's messages end in a stack trace, which belongs in the log and not in a sentence.
    const std::string first_line(what.substr(0, what.find('\n')));
    std::error_code missing;
    const Message again(run && fs::exists(run->training_samples(), missing) ? phrase("resume the run")
                                                                            : phrase("try again"));

    if (is_out_of_memory(exception)) {
        return Message(mentions("CUDA") || mentions("CUBLAS")
                           ? phrase("The GPU's memory ran out; end other work on it and %1, or choose a smaller model.")
                           : phrase("The memory ran out; close other programs and %1, or choose a smaller model."),
                       again);
    }
    if (mentions(std::generic_category().message(ENOSPC)) || mentions(std::generic_category().message(EDQUOT))) {
        return Message(phrase("The disk is full; make room and %1. %2"), again, first_line);
    }
    if (dynamic_cast<const RanksDisconnected*>(&exception) != nullptr) {
        return Message(phrase("The ranks have lost their connection: %1"), first_line);
    }
    return dynamic_cast<const Error*>(&exception) != nullptr ? message_of(exception)
                                                             : message_of(std::runtime_error(first_line));
}

} // namespace verbena
