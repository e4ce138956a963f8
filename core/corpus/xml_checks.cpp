#include "corpus/xml_checks.h"

#include "base/error.h"
#include "base/limits.h"
#include "text/lines.h"
#include "text/unicode.h"

#include <charconv>

namespace verbena {
namespace {

void check_well_formed(const pugi::xml_parse_result& result, std::string_view text, const fs::path& file) {
    if (result.status == pugi::status_no_document_element) {
        throw Error(phrase("%1 holds no XML; choose a WebNLG XML file."), file);
    }
    if (result) {
        return;
    }
    const auto offset = static_cast<std::size_t>(result.offset);
    if (offset + 1 >= text.size()) {
        throw Error(
            phrase("%1, line %2: the XML is not well-formed, for it ends before its elements are closed; it may "
                   "have been cut off, so get the whole file or close them."),
            file, line_number_at(text, offset));
    }
    throw Error(phrase("%1, line %2: the XML is not well-formed (%3); correct it there or just above."), file,
                line_number_at(text, offset), to_lower(result.description()));
}

/// The library expands none, so their names would pass for text.
void check_no_entities(std::string_view text, std::size_t root_offset, const fs::path& file) {
    const std::size_t declaration = text.substr(0, root_offset).find("<!ENTITY");
    if (declaration != std::string_view::npos) {
        throw Error(phrase("%1, line %2: the XML declares an entity, which Verbena never expands; write its text out."),
                    file, line_number_at(text, declaration));
    }
}

/// The library turns any number into bytes, and these would cut a text short or not be UTF-8.
void check_character_references(std::string_view text, const fs::path& file) {
    for (std::size_t start = text.find("&#"); start != std::string_view::npos; start = text.find("&#", start + 1)) {
        const bool is_hexadecimal = text.substr(start + 2).starts_with('x');
        const std::string_view digits = text.substr(start + (is_hexadecimal ? 3 : 2));
        std::uint32_t number = 0;
        const char* end = std::from_chars(digits.begin(), digits.end(), number, is_hexadecimal ? 16 : 10).ptr;
        const bool is_reference = end != digits.begin() && end != digits.end() && *end == ';';
        if (is_reference && (number == 0 || number > 0x10FFFF || (number >= 0xD800 && number <= 0xDFFF))) {
            throw Error(phrase("%1, line %2: a reference that starts with &# stands for no character; write the "
                               "character itself."),
                        file, line_number_at(text, start));
        }
    }
}

void check_nesting(pugi::xml_document& document, std::string_view text, const fs::path& file) {
    struct Sounder : pugi::xml_tree_walker {
        pugi::xml_node too_deep;

        bool for_each(pugi::xml_node& node) override {
            const bool is_too_deep = depth() >= static_cast<int>(limits::nesting) && node.type() == pugi::node_element;
            if (is_too_deep) {
                too_deep = node;
            }
            return !is_too_deep;
        }
    };
    if (Sounder sounder; !document.traverse(sounder)) {
        throw Error(phrase("%1, line %2: the XML is nested deeper than the limit of %3 levels."), file,
                    line_number_at(text, static_cast<std::size_t>(sounder.too_deep.offset_debug())), limits::nesting);
    }
}

} // namespace

pugi::xml_document parse_checked_xml(std::string_view text, const fs::path& file, Gaps gaps) {
    const unsigned options =
        pugi::parse_default |
        (gaps == Gaps::kept ? pugi::parse_ws_pcdata : pugi::parse_ws_pcdata_single | pugi::parse_embed_pcdata);
    pugi::xml_document document;
    check_well_formed(document.load_buffer(text.data(), text.size(), options, pugi::encoding_utf8), text, file);
    check_no_entities(text, static_cast<std::size_t>(document.document_element().offset_debug()), file);
    check_character_references(text, file);
    check_nesting(document, text, file);
    return document;
}

} // namespace verbena
