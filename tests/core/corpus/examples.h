// Small WebNLG files, written in a line or two.
#pragma once

#include "corpus/entry.h"

#include <fmt/format.h>

namespace verbena {

/// The entries start on line 3.
inline std::string benchmark(std::string_view entries) {
    return fmt::format("<benchmark>\n<entries>\n{}</entries>\n</benchmark>\n", entries);
}

/// An entry on a line of its own, with `more` behind its one triple.
inline std::string entry_about(std::string_view subject, std::string_view more = "") {
    return fmt::format("<entry category='City' eid='1'><modifiedtripleset><mtriple>{} | country | Alba</mtriple>"
                       "</modifiedtripleset>{}</entry>\n",
                       subject, more);
}

inline std::string subjects_of(const Corpus& corpus) {
    std::string subjects;
    for (const Entry& entry : corpus) {
        subjects += entry.triples.front().subject;
    }
    return subjects;
}

} // namespace verbena
