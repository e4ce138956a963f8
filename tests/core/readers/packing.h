// ZIP archives and workbooks, made in memory.
#pragma once

#include <fmt/format.h>
#include <zip.h>

#include <map>
#include <string>

namespace verbena {

/// The files are stored as they are, so that a test can find and damage them.
inline std::string zip_of(const std::map<std::string, std::string>& files) {
    zip_source_t* buffer = zip_source_buffer_create(nullptr, 0, 0, nullptr);
    zip_source_keep(buffer);
    zip_t* archive = zip_open_from_source(buffer, ZIP_TRUNCATE, nullptr);
    for (const auto& [name, bytes] : files) {
        const zip_int64_t index =
            zip_file_add(archive, name.c_str(), zip_source_buffer(archive, bytes.data(), bytes.size(), 0), 0);
        zip_set_file_compression(archive, static_cast<zip_uint64_t>(index), ZIP_CM_STORE, 0);
    }
    zip_close(archive);
    zip_stat_t status;
    zip_source_stat(buffer, &status);
    std::string bytes(status.size, '\0');
    zip_source_open(buffer);
    zip_source_read(buffer, bytes.data(), bytes.size());
    zip_source_close(buffer);
    zip_source_free(buffer);
    return bytes;
}

/// `parts` holds the workbook's list of sheets, its strings, its styles and then its sheets, with `%%` between them.
/// The sheets have the ids `sheet1` and so on.
inline std::string workbook_of(std::string_view parts) {
    static const std::map<int, std::string> kinds{{-2, "workbook"}, {-1, "sharedStrings"}, {0, "styles"}};
    std::map<std::string, std::string> files;
    std::string relationships;
    for (int number = -2; !parts.empty(); ++number) {
        const std::string_view part = parts.substr(0, parts.find("%%"));
        parts.remove_prefix(std::min(parts.size(), part.size() + 2));
        const std::string name = number > 0 ? fmt::format("sheet{}", number) : kinds.at(number);
        files["xl/" + name + ".xml"] = part;
        relationships += fmt::format("<Relationship Id='{0}' Target='{0}.xml' Type='relationships/{1}'/>", name,
                                     number > 0 ? "worksheet" : name);
    }
    files["xl/_rels/workbook.xml.rels"] = "<Relationships>" + relationships + "</Relationships>";
    return zip_of(files);
}

} // namespace verbena
