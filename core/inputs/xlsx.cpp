// Excel's workbooks, which are XML files in a ZIP archive.

#include "base/error.h"
#include "inputs/archive.h"
#include "inputs/sheet.h"
#include "inputs/sheet_builder.h"
#include "inputs/xlsx_values.h"
#include "text/lines.h"
#include "text/unicode.h"

#include <fmt/format.h>
#include <pugixml.hpp>

#include <charconv>
#include <set>

namespace verbena {
namespace {

/// Some programs put a namespace prefix on every name.
std::string_view local_name(std::string_view name) {
    return name.substr(name.find(':') + 1);
}

std::vector<pugi::xml_node> children_named(pugi::xml_node parent, std::string_view name) {
    std::vector<pugi::xml_node> children;
    for (const pugi::xml_node child : parent.children()) {
        if (local_name(child.name()) == name) {
            children.push_back(child);
        }
    }
    return children;
}

pugi::xml_node child_named(pugi::xml_node parent, std::string_view name) {
    return parent.find_child([name](pugi::xml_node child) { return local_name(child.name()) == name; });
}

/// A string is in one piece, or in a run for each change of font.
std::string string_in(pugi::xml_node item) {
    std::string text = child_named(item, "t").text().get();
    for (const pugi::xml_node run : children_named(item, "r")) {
        text += child_named(run, "t").text().get();
    }
    return unescape_xlsx(text);
}

/// Excel stores 0.1 as 0.10000000000000001, and shows 15 digits.
std::string spell_number(std::string_view stored) {
    double number = 0;
    const bool is_fraction = stored.find('.') != std::string_view::npos;
    return is_fraction && std::from_chars(stored.begin(), stored.end(), number).ptr == stored.end()
               ? fmt::format("{:.15g}", number)
               : std::string(stored);
}

class WorkbookReader {
public:
    WorkbookReader(std::string bytes, const fs::path& file)
        : archive_(std::move(bytes), file), file_(file), builder_(file) {}

    std::vector<Sheet> read() {
        if (!archive_.has("xl/workbook.xml")) {
            throw Error(phrase("%1 is not an Excel workbook; save it as .xlsx, or name an archive .zip."), file_);
        }
        read_relationships();
        const pugi::xml_document workbook = load("xl/workbook.xml");
        counts_from_1904_ = child_named(workbook.document_element(), "workbookPr").attribute("date1904").as_bool();

        std::vector<Sheet> sheets;
        for (const pugi::xml_node sheet : children_named(child_named(workbook.document_element(), "sheets"), "sheet")) {
            const pugi::xml_attribute id =
                sheet.find_attribute([](pugi::xml_attribute other) { return local_name(other.name()) == "id"; });
            const auto part = sheet_parts_.extract(id.value());
            if (part.empty() || std::string_view(sheet.attribute("state").as_string("visible")) != "visible") {
                continue;
            }
            if (std::vector<SheetRow> rows = read_rows(part.mapped()); !rows.empty()) {
                sheets.push_back({.name = sheet.attribute("name").value(), .rows = std::move(rows)});
            }
        }
        return sheets;
    }

private:
    pugi::xml_document load(const fs::path& part) {
        // Otherwise a small file could have one large part unpacked again and again.
        if (!loaded_.insert(part).second) {
            throw damaged(part);
        }
        const std::string text = to_checked_text(archive_.read(part), file_ / part);
        pugi::xml_document document;
        if (!document.load_buffer(text.data(), text.size(), pugi::parse_default | pugi::parse_ws_pcdata_single,
                                  pugi::encoding_utf8)) {
            throw damaged(part);
        }
        return document;
    }

    Error damaged(const fs::path& part) const {
        return Error(phrase("%1 is damaged in its part %2; open it in a spreadsheet and save it again."), file_, part);
    }

    void read_relationships() {
        const pugi::xml_document relationships = load("xl/_rels/workbook.xml.rels");
        for (const pugi::xml_node relationship : children_named(relationships.document_element(), "Relationship")) {
            const std::string_view type = relationship.attribute("Type").value();
            const fs::path part =
                (fs::path("/xl") / relationship.attribute("Target").value()).lexically_normal().relative_path();
            if (type.ends_with("/worksheet")) {
                sheet_parts_[relationship.attribute("Id").value()] = part;
            } else if (type.ends_with("/sharedStrings") && archive_.has(part)) {
                read_strings(part);
            } else if (type.ends_with("/styles") && archive_.has(part)) {
                read_styles(part);
            }
        }
    }

    void read_strings(const fs::path& part) {
        const pugi::xml_document strings = load(part);
        for (const pugi::xml_node item : children_named(strings.document_element(), "si")) {
            strings_.push_back(string_in(item));
        }
    }

    void read_styles(const fs::path& part) {
        const pugi::xml_document styles = load(part);
        std::map<unsigned, bool> is_date;
        for (const pugi::xml_node format : child_named(styles.document_element(), "numFmts").children()) {
            const unsigned id = format.attribute("numFmtId").as_uint();
            is_date[id] = is_date_format(id, format.attribute("formatCode").value());
        }
        for (const pugi::xml_node style : children_named(child_named(styles.document_element(), "cellXfs"), "xf")) {
            const unsigned id = style.attribute("numFmtId").as_uint();
            date_styles_.push_back(is_date.try_emplace(id, is_date_format(id, "")).first->second);
        }
    }

    std::vector<SheetRow> read_rows(const fs::path& part) {
        const pugi::xml_document sheet = load(part);
        std::size_t line = 0;
        for (const pugi::xml_node row : children_named(child_named(sheet.document_element(), "sheetData"), "row")) {
            line = row.attribute("r").as_ullong(line + 1);
            std::size_t next_column = 0;
            for (const pugi::xml_node cell : children_named(row, "c")) {
                const std::size_t column = column_of_reference(cell.attribute("r").value()).value_or(next_column);
                if (const std::string text = text_of(cell, part); !text.empty()) {
                    builder_.put(line, column, text);
                }
                next_column = column + 1;
            }
            builder_.end_row(line);
        }
        return builder_.take_rows();
    }

    std::string text_of(pugi::xml_node cell, const fs::path& part) const {
        const std::string_view type = cell.attribute("t").as_string("n");
        const pugi::xml_text value = child_named(cell, "v").text();
        if (type == "inlineStr") {
            return string_in(child_named(cell, "is"));
        }
        if (value.empty()) {
            return {};
        }
        if (type == "s") {
            if (value.as_ullong() >= strings_.size()) {
                throw damaged(part);
            }
            return strings_[value.as_ullong()];
        }
        if (type == "b") {
            return value.as_bool() ? "TRUE" : "FALSE";
        }
        if (type != "n") {
            return unescape_xlsx(value.get());
        }
        const std::size_t style = cell.attribute("s").as_ullong();
        const bool is_date = style < date_styles_.size() && date_styles_[style];
        return is_date ? spell_date(value.get(), counts_from_1904_) : spell_number(value.get());
    }

    Archive archive_;
    fs::path file_;
    SheetBuilder builder_;
    std::set<fs::path> loaded_;
    std::map<std::string, fs::path> sheet_parts_;
    std::vector<std::string> strings_;
    std::vector<bool> date_styles_;
    bool counts_from_1904_ = false;
};

} // namespace

std::vector<Sheet> parse_xlsx(std::string bytes, const fs::path& file) {
    return WorkbookReader(std::move(bytes), file).read();
}

} // namespace verbena
