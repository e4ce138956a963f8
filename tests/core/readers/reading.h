// A folder to read corpora from, and the warnings that reading gave.
#pragma once

#include "readers/read_corpus.h"
#include "support/support.h"

namespace verbena {

class ReadingTest : public testing::Test {
protected:
    Corpus read(const fs::path& name, BadFiles bad_files = BadFiles::fail) {
        return read_corpus(with_hints(std::array{folder / name}, hints), bad_files, monitor());
    }

    Corpus read_as(const fs::path& name, std::string_view bytes) {
        write_file(folder / name, bytes);
        return read(name);
    }

    auto reading(const fs::path& name, const std::string& bytes) {
        return [this, name, bytes] { read_as(name, bytes); };
    }

    Monitor monitor() {
        return {.on_warning = [this](const Message& warning) { warnings.push_back(warning.text()); }};
    }

    static std::string fixture(const fs::path& name) { return read_file(test_data("corpora") / name); }
    Corpus read_fixture(const fs::path& name) { return read_as(name, fixture(name)); }

    TemporaryFolder folder;
    ReadHints hints;
    std::vector<std::string> warnings;
};

/// The triples of each entry, and its texts in `language`.
inline auto content_of(const Corpus& corpus, std::string_view language) {
    std::vector<std::pair<std::vector<Triple>, std::vector<std::string>>> content;
    for (const Entry& entry : corpus) {
        content.emplace_back(entry.triples, references_of(entry, language));
    }
    return content;
}

} // namespace verbena
