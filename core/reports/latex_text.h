// Users' text in LaTeX source that pdfLaTeX, XeLaTeX and LuaLaTeX all take.
#pragma once

#include <string>
#include <string_view>

namespace verbena {

std::string escape_latex(std::string_view text);

/// What must come before `source`, which holds escaped text: the commands that it uses, and in a comment the packages.
std::string latex_definitions(std::string_view source);

} // namespace verbena
