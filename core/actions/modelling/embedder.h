// The encoder and the layer that BERTScore uses.
#pragma once

#include "base/monitor.h"
#include "jobs/job.h"

namespace verbena {

/// BERTScore's encoder as the user names it. What is not set follows from the language, and from the model.
struct EncoderChoice {
    /// A name on the hub, or a folder.
    std::optional<std::string> model;
    std::optional<std::int64_t> layer;
};

/// The model that bert-score takes for `language`, by its name on the hub.
std::string default_encoder(std::string_view language);

/// What `choice` calls its model in a signature: a folder's name, or the name on the hub, which for a well-known model
/// is without its owner, as bert-score has it.
std::string encoder_name(const EncoderChoice& choice, std::string_view language);

/// Downloads the model if it is not in the cache. The layer is by default the one that bert-score takes for a model of
/// that name, and for any other the one three quarters of the way up.
Embedder find_embedder(const EncoderChoice& choice, std::string_view language, const Monitor& monitor);

} // namespace verbena
