#include "actions/comparing/submission.h"

#include "actions/corpora/outputs.h"
#include "text/lines.h"
#include "text/unicode.h"

#include <algorithm>

namespace verbena {

std::size_t export_submission(const System& system, std::span<const Entry> corpus, const fs::path& file,
                              Overwrite overwrite, const Monitor& monitor) {
    check_writable(file, overwrite);
    const std::vector<const Entry*> entries = test_set_for(system, corpus);
    const auto lacks_output = [&system](const Entry* entry) { return !system.outputs.contains(entry->id); };
    if (const auto first = std::ranges::find_if(entries, lacks_output); first != entries.end()) {
        throw Error(
            phrase("%1 has no output for %2 of the %3 test entries, such as entry %4; a submission needs one for "
                   "each."),
            system.name, std::ranges::count_if(entries, lacks_output), entries.size(), *first - corpus.data() + 1);
    }
    std::vector<std::string> texts;
    std::ranges::transform(entries, std::back_inserter(texts),
                           [&system](const Entry* entry) { return system.outputs.at(entry->id).text; });
    if (const auto empty = std::ranges::count_if(texts, is_blank); empty > 0) {
        monitor.warn(Message(plural("%1 of the %2 lines of the submission are empty.")
                                 .or_one("%1 of the %2 lines of the submission is empty."),
                             empty, texts.size()));
    }
    write_lines(file, texts);
    return texts.size();
}

} // namespace verbena
