#include "reports/latex_text.h"

#include "text/columns.h"
#include "text/unicode.h"

#include <fmt/format.h>

#include <array>
#include <map>

namespace verbena {
namespace {

bool is_cyrillic_letter(char32_t character) {
    return character >= 0x400 && character <= 0x4ff;
}

std::string latex_for(char32_t character) {
    // Braces keep `[` and `*` from becoming arguments of the `\\` before them.
    static const std::map<char32_t, std::string_view> spellings{{U'\\', R"(\textbackslash{})"},
                                                                {U'{', R"(\{)"},
                                                                {U'}', R"(\})"},
                                                                {U'#', R"(\#)"},
                                                                {U'$', R"(\$)"},
                                                                {U'%', R"(\%)"},
                                                                {U'&', R"(\&)"},
                                                                {U'_', R"(\_)"},
                                                                {U'^', R"(\textasciicircum{})"},
                                                                {U'~', R"(\textasciitilde{})"},
                                                                {U'<', R"(\textless{})"},
                                                                {U'>', R"(\textgreater{})"},
                                                                {U'|', R"(\textbar\allowbreak{})"},
                                                                {U'"', R"({\ttfamily\char34})"},
                                                                {U'`', R"(\textasciigrave{})"},
                                                                {U'[', "{[}"},
                                                                {U']', "{]}"},
                                                                {U'*', "{*}"},
                                                                {U'\u00a0', "~"},
                                                                {U'±', R"($\pm$)"},
                                                                {U'−', "$-$"},
                                                                {U'≥', R"($\geq$)"},
                                                                {U'≤', R"($\leq$)"},
                                                                {U'†', R"(\dag{})"},
                                                                {U'↓', R"($\downarrow$)"},
                                                                {U'ʼ', "'"},
                                                                {U'ħ', R"(\verbenastroke{h}{ħ})"},
                                                                {U'Ħ', R"(\verbenastroke{H}{Ħ})"}};
    if (const auto found = spellings.find(character); found != spellings.end()) {
        return std::string(found->second);
    }
    return to_utf8({&character, 1});
}

} // namespace

std::string escape_latex(std::string_view text) {
    std::string escaped;
    char32_t previous = 0;
    for (const char32_t character : to_code_points(printable(replace_all(to_nfc(text), "\n", " ")))) {
        if (is_cyrillic_letter(character) != is_cyrillic_letter(previous)) {
            escaped += is_cyrillic_letter(character) ? R"(\verbenacyrillic{)" : "}";
        }
        // Twice, each of these would be set as one other sign.
        const bool is_ligature =
            character == previous && (character == U'-' || character == U'\'' || character == U',');
        escaped += (is_ligature ? R"(\kern0pt)" : "") + latex_for(character);
        previous = character;
    }
    return is_cyrillic_letter(previous) ? escaped + '}' : escaped;
}

std::string latex_definitions(std::string_view source) {
    struct Need {
        std::string_view command;
        std::string_view definition;
    };
    // Only the engines that read Unicode have \Umathchar.
    constexpr auto needs = std::to_array<Need>(
        {{.command = R"(\toprule)", .definition = R"(% Needs \usepackage{booktabs})"},
         {.command = R"(\resizebox)", .definition = R"(% Needs \usepackage{graphicx})"},
         {.command = R"(\endhead)", .definition = R"(% Needs \usepackage{longtable})"},
         {.command = R"(\verbenacyrillic)",
          .definition = R"(% Needs \usepackage[T2A,T1]{fontenc} under pdfLaTeX, or else a font with Cyrillic letters
\providecommand{\verbenacyrillic}[1]{\ifdefined\Umathchar#1\else{\fontencoding{T2A}\selectfont#1}\fi})"},
         {.command = R"(\verbenastroke)",
          .definition = R"(\providecommand{\verbenastroke}[2])"
                        R"({\ifdefined\Umathchar#2\else\leavevmode\rlap{\rule[1.2ex]{0.35em}{0.04em}}#1\fi})"}});
    std::string definitions;
    for (const auto& [command, definition] : needs) {
        if (source.find(command) != std::string_view::npos) {
            definitions += fmt::format("{}\n", definition);
        }
    }
    return definitions;
}

} // namespace verbena
