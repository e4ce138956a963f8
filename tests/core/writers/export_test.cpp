#include "export_test.h"

#include "writers/json_writer.h"

namespace verbena {

std::ostream& operator<<(std::ostream& stream, const Entry& entry) {
    return stream << to_json_lines({&entry, 1});
}

std::map<std::string, std::string> files_below(const fs::path& folder) {
    std::map<std::string, std::string> files;
    for (const fs::directory_entry& item : fs::recursive_directory_iterator(folder)) {
        if (!item.is_directory()) {
            files[item.path().lexically_relative(folder)] = read_file(item);
        }
    }
    return files;
}

Corpus ExportTest::saved(const fs::path& name, std::string_view content) const {
    write_file(scratch / name, content);
    return read(scratch / name);
}

fs::path ExportTest::write(const Corpus& corpus, const fs::path& name, ExportOptions options) {
    warnings.clear();
    options.overwrite = Overwrite::replace;
    export_corpus(corpus, scratch / name, options,
                  {.on_warning = [this](const Message& warning) { warnings += warning.text() + '\n'; }});
    return scratch / name;
}

} // namespace verbena
