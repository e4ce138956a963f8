// libFuzzer's entry to every parser of a corpus file. An input is read or refused with an `Error`, and what is read is
// UTF-8. `tests/fuzz/run` builds and runs it.

#include "../core/readers/packing.h"
#include "inputs/archive.h"
#include "inputs/line_file.h"
#include "readers/corpus_file.h"
#include "text/unicode.h"

#include <cstdlib>

namespace verbena {
namespace {

void require_utf8(std::string_view text) {
    if (find_invalid_utf8(text) != std::string_view::npos) {
        std::abort();
    }
}

void read_as_corpus(const std::string& bytes, const fs::path& name) {
    for (const Entry& entry : parse_corpus_file(bytes, name, Subset::unassigned, {}).entries) {
        require_utf8(entry.eid + '\n' + entry.category + '\n' + to_text(entry.triples.at(0)));
        for (const Text& text : entry.texts) {
            require_utf8(text.language + '\n' + text.content);
        }
    }
}

void read_anything(const std::string& bytes) {
    if (is_zip(bytes)) {
        const Archive archive(bytes, "a.zip");
        for (const fs::path& member : archive.members()) {
            parse_line_file(archive.read(member), member);
        }
    } else if (bytes.starts_with("<workbook")) {
        // Packed here, because hardly any change to a packed file gets past its checksums.
        read_as_corpus(workbook_of(bytes), "a.xlsx");
    } else {
        read_as_corpus(bytes, "cy_dev");
    }
}

} // namespace
} // namespace verbena

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    try {
        verbena::read_anything(std::string(bytes, size));
        return 0;
    } catch (const verbena::Error&) {
        return 0;
    }
}
