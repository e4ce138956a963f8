# Script: writes OUTPUT, the rows of the table in core/base/resources.cpp, from the text FILES below ROOT.

set(rows "")
foreach(file IN LISTS FILES)
    file(READ ${ROOT}/${file} content)
    string(APPEND rows "{.name = \"${file}\", .content = R\"embedded(${content})embedded\"sv},\n")
endforeach()
list(LENGTH FILES count)
file(WRITE ${OUTPUT} "using namespace std::literals;\nconstexpr std::array<Resource, ${count}> embedded_resources{{\n${rows}}};\n")
