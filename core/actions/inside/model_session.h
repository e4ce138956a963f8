// A model that stays loaded in a worker of its own, and answers one question at a time as `generate` would.
#pragma once

#include "actions/inside/insight.h"
#include "actions/prompting/prompts.h"

#include <variant>

namespace verbena {

/// What is not set comes from the run that trained the model, or else is Verbena's default.
struct Question {
    /// An entry, or a ready-made prompt.
    std::variant<Entry, std::string> input;
    /// The entry's triples at these places, as a split would prompt for them. All, if empty; only then does an
    /// insight tie the prompt's tokens to triples.
    std::vector<std::size_t> part;
    std::optional<std::string> language;
    std::optional<NamedPrompt> prompt;
    /// The run's own are added to these.
    DictionarySources dictionaries;
    std::optional<std::int64_t> beams;
    std::optional<double> repetition_penalty;
    std::optional<std::int64_t> max_new_tokens;
    /// The text is forced to begin with these tokens or words. See `opening_with`.
    std::variant<Tokens, std::string> opening;
    /// The reply then has an `Insight`, for one more pass through the model.
    bool looks_inside = false;
};

struct Reply {
    std::string text;
    bool reached_limit = false;
    /// The other texts that the search finished, best first.
    std::vector<std::string> runners_up;
    /// What the model read, and the settings that were used.
    std::string prompt;
    std::string prompt_name;
    std::string language;
    DecodingSettings decoding;
    /// Without loading.
    double seconds = 0;
    /// The rule-based baseline has none.
    std::optional<Insight> insight;
};

/// What a model brings with it.
struct ModelHabits {
    /// Both are empty unless a run on entries trained it.
    std::string language;
    std::string prompt_name;
    DecodingSettings decoding;
    /// Set for a model so small that its size may explain its mistakes.
    std::optional<Message> size_caveat;
};

/// Hears the best beam's text after each step that changes it. A later text need not begin with an earlier one.
using WordListener = std::function<void(const std::string&)>;

/// Any thread may call it, and every call but the constructor blocks: the window calls it in the background. The worker
/// ends with the session, or with this process. After a failure, the next call starts it again.
class ModelSession {
public:
    /// `model` is anything that `generate` takes. Nothing is looked for or started yet.
    explicit ModelSession(std::string model, Hardware hardware = {});
    /// No call may still be running, so tasks hold a session by a shared pointer.
    ~ModelSession();
    ModelSession(const ModelSession&) = delete;
    ModelSession(ModelSession&&) = delete;
    ModelSession& operator=(const ModelSession&) = delete;
    ModelSession& operator=(ModelSession&&) = delete;

    const std::string& model() const;

    /// Downloads and loads the model unless that is done. `ask` does so too; call this to be ready for it.
    ModelHabits load(const Monitor& monitor);

    /// Throws `Cancelled` when the monitor stops, or when a newer question takes the place of this one. Either way the
    /// search ends at its next step, and the model stays loaded. `on_words` runs on the calling thread.
    Reply ask(const Question& question, const Monitor& monitor, const WordListener& on_words = {});

private:
    class State;
    std::unique_ptr<State> state_;
};

} // namespace verbena
