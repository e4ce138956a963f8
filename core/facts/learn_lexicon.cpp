#include "facts/lexicon.h"

namespace verbena {

Lexicon learn_lexicon(std::span<const Entry> entries, std::string_view /*language*/, const Monitor& monitor) {
    LexiconEdits linked;
    for (const Entry& entry : entries) {
        monitor.throw_if_stopped();
        for (const Link& link : entry.dbpedia_links) {
            linked.added.push_back(
                {.term = link.triple.subject, .words = with_spaces(link.triple.object), .source = SayingSource::links});
        }
    }
    return linked.added;
}

} // namespace verbena
