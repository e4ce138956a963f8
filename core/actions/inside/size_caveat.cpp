#include "actions/inside/size_caveat.h"

namespace verbena {

std::optional<Message> size_caveat(const ModelConfig& config) {
    // t5-small has 44 million without its vocabulary, which training may trim.
    constexpr std::int64_t fewest_parameters = 20'000'000;
    if (count_parameters(config) >= fewest_parameters) {
        return std::nullopt;
    }
    return Message(phrase("This model is tiny, so its size may be the cause where a text does not follow its triples; "
                          "a pretrained model copies new names and numbers far better."));
}

} // namespace verbena
