// The pieces of a web page that needs no other file.
#pragma once

#include "reports/table.h"

#include <span>
#include <string_view>

namespace verbena {

/// For an element's text and for an attribute in double quotes, in HTML and SVG.
std::string escape_html(std::string_view text);

/// A list with an item for each text, or nothing if there are none.
std::string html_list(std::span<const std::string> texts, std::string_view css_class);

/// With its notes and signatures, but without its title. A click on a heading sorts it.
std::string html_table(const ReportTable& table);

/// With the style and the script of `resources/report`. The page may load nothing else.
std::string html_page(std::string_view title, std::string_view body);

} // namespace verbena
