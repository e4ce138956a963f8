#include "browse/rewording.h"

namespace verbena {

ReplacedText reword(std::string_view text, const Rewording& rewording) {
    ReplacedText replaced;
    std::size_t copied = 0;
    for (const auto& [range, words] : rewording) {
        replaced.text += text.substr(copied, range.begin - copied);
        replaced.removed.push_back(range);
        replaced.inserted.push_back({.begin = replaced.text.size(), .end = replaced.text.size() + words.size()});
        replaced.text += words;
        copied = range.end;
    }
    replaced.text += text.substr(copied);
    return replaced;
}

} // namespace verbena
