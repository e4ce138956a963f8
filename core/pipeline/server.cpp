#include "pipeline/server.h"

#include "pipeline/examples.h"
#include "pipeline/failure.h"
#include "pipeline/generation.h"
#include "pipeline/hardware.h"
#include "serving/protocol.h"

#include <cmath>
#include <condition_variable>
#include <cstdlib>
#include <iostream>
#include <mutex>
#include <thread>

namespace verbena {
namespace {

/// The attention of a text grows with the square of its prompt's length.
constexpr std::size_t max_inspected_tokens = 1024;
constexpr std::size_t alternatives_of_a_token = 8;

struct NumberedOrder {
    std::size_t number = 0;
    ServerOrder order;
    /// Is requested when the next order comes.
    std::stop_token stop;
};

/// Holds only the newest order.
class Inbox {
public:
    void put(std::size_t number, ServerOrder order) {
        const std::scoped_lock lock(mutex_);
        std::exchange(stop_, std::stop_source()).request_stop();
        newest_ = {.number = number, .order = std::move(order), .stop = stop_.get_token()};
        has_changed_.notify_one();
    }

    NumberedOrder take() {
        std::unique_lock lock(mutex_);
        while (!newest_) {
            has_changed_.wait(lock);
        }
        NumberedOrder taken = std::move(*newest_);
        newest_.reset();
        return taken;
    }

private:
    std::mutex mutex_;
    std::condition_variable has_changed_;
    std::optional<NumberedOrder> newest_;
    std::stop_source stop_;
};

[[noreturn]] void read_orders_until_closed(Inbox& inbox) {
    std::size_t number = 0;
    for (std::string line; std::getline(std::cin, line);) {
        try {
            inbox.put(++number, read_order(line));
        } catch (const std::exception& exception) {
            std::cerr << exception.what() << '\n';
            std::_Exit(EXIT_FAILURE);
        }
    }
    std::_Exit(EXIT_SUCCESS);
}

void send_answer(const ServerAnswer& answer) {
    std::cout << to_line(answer) << std::flush;
}

/// Those that are kept or finish are among the first two for each beam.
std::vector<Continuation> best_continuations(const BeamSearch& search) {
    std::vector<Continuation> best;
    for (const Continuation& continuation : search.last_step()) {
        if (best.size() < 2 * search.beams().size() && std::isfinite(continuation.score)) {
            best.push_back(continuation);
        }
    }
    return best;
}

class LoadedModel {
public:
    LoadedModel(const LoadOrder& order, const Monitor& monitor)
        : tokenizer_(load_tokenizer(order.model_folder, order.adapter_folder)),
          generator_(order.model_folder, order.adapter_folder,
                     backend_for_generation({.device = order.device, .precision = order.precision}, monitor)) {
        // Kernels are compiled and pages mapped on first use, which the first question should not wait for.
        write({.source = "warm up", .decoding = {.max_new_tokens = 2}}, {}, [](const std::string&) {});
    }

    Written write(const WriteOrder& order, const Monitor& monitor,
                  const std::function<void(const std::string&)>& on_words) const {
        const Stopwatch stopwatch;
        const Tokens source = source_of(order);
        Written written;
        SearchSettings settings = search_settings_for(order.decoding, *tokenizer_);
        settings.opening = order.opening;
        settings.on_step = [&](const BeamSearch& search) {
            if (order.looks_inside) {
                written.steps.push_back(best_continuations(search));
            }
            if (std::string text = tokenizer_->decode(search.leader()); text != written.text) {
                written.text = std::move(text);
                on_words(written.text);
            }
        };
        Hypothesis best = generator_.generate({&source, 1}, settings, monitor).front();
        written.text = tokenizer_->decode(best.tokens);
        written.reached_limit = best.reached_limit;
        for (const Tokens& other : best.runners_up) {
            written.runners_up.push_back(tokenizer_->decode(other));
        }
        if (order.looks_inside) {
            monitor.throw_if_stopped();
            if (!best.reached_limit) {
                best.tokens.push_back(tokenizer_->end_token());
            }
            written.tokens = generator_.inspect(source, best.tokens, alternatives_of_a_token);
        }
        written.seconds = stopwatch.seconds();
        return written;
    }

private:
    Tokens source_of(const WriteOrder& order) const {
        const std::int64_t vocabulary_size = generator_.config().vocabulary_size;
        for (const TokenId token : order.opening) {
            if (token < 0 || token >= vocabulary_size) {
                throw Error(phrase("The model has no token %1; its last is %2."), token, vocabulary_size - 1);
            }
        }
        const Sample sample{.source = order.source};
        Tokens source = tokenize({&sample, 1}, *tokenizer_, vocabulary_size, max_generation_tokens).front().source;
        if (order.looks_inside && source.size() > max_inspected_tokens) {
            throw Error(phrase("The prompt has %1 tokens, and for a look inside the limit is %2; use fewer triples."),
                        source.size(), max_inspected_tokens);
        }
        return source;
    }

    std::unique_ptr<Tokenizer> tokenizer_;
    Generator generator_;
};

void carry_out(const NumberedOrder& numbered, const LoadedModel& model) {
    const auto* order = std::get_if<WriteOrder>(&numbered.order);
    if (order == nullptr) {
        return;
    }
    const auto send_words = [&numbered](const std::string& text) {
        send_answer({.order = numbered.number, .content = WordsSoFar{text}});
    };
    try {
        send_answer({.order = numbered.number, .content = model.write(*order, {.stop = numbered.stop}, send_words)});
    } catch (const Cancelled&) {
        return;
    } catch (const std::exception& exception) {
        send_answer({.order = numbered.number, .content = Refused{explain_failure(exception)}});
    }
}

} // namespace

void serve_model() {
    // Reading would otherwise flush the output from the other thread.
    std::cin.tie(nullptr);
    Inbox inbox;
    try {
        std::string first_line;
        std::getline(std::cin, first_line);
        const auto order = std::get<LoadOrder>(read_order(first_line));
        std::thread(read_orders_until_closed, std::ref(inbox)).detach();

        Ready ready;
        const LoadedModel model(order,
                                {.on_warning = [&ready](const Message& notice) { ready.notices.push_back(notice); }});
        send_answer({.content = ready});
        for (;;) {
            carry_out(inbox.take(), model);
        }
    } catch (const std::exception& exception) {
        send_answer({.content = Refused{explain_failure(exception)}});
        std::_Exit(EXIT_FAILURE);
    }
}

} // namespace verbena
