// Exports into a folder of the test's own, and reads them back as a user's command would.
#pragma once

#include "actions/corpora/export_corpus.h"
#include "readers/read_corpus.h"
#include "support/support.h"

#include <map>

namespace verbena {

/// For GoogleTest's messages.
std::ostream& operator<<(std::ostream& stream, const Entry& entry);

/// The files below `folder`, by their names within it.
std::map<std::string, std::string> files_below(const fs::path& folder);

class ExportTest : public testing::Test {
protected:
    static Corpus read(const fs::path& path) { return read_corpus(std::array{path}, BadFiles::fail, {}); }

    /// Saves a file, and reads it.
    Corpus saved(const fs::path& name, std::string_view content) const;

    /// Returns the destination, and leaves its warnings in `warnings`, a line each.
    fs::path write(const Corpus& corpus, const fs::path& name, ExportOptions options = {});
    std::string written(const Corpus& corpus, const fs::path& name = "out.xml") {
        return read_file(write(corpus, name));
    }

    TemporaryFolder scratch;
    std::string warnings;
};

} // namespace verbena
