# Text files that are compiled into the programs; core/base/resources.h reads them.

file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
    lessons/*.md prompts/*.mustache published/*.toml report/* recipes/*.toml sample/*.xml languages/*.toml meteor/*.txt verbaliser/*.toml
    system/*)
set(table ${CMAKE_CURRENT_BINARY_DIR}/embedded_resources.inc)
set(script ${PROJECT_SOURCE_DIR}/packaging/cmake/Embed.cmake)
add_custom_command(OUTPUT ${table}
    COMMAND ${CMAKE_COMMAND} -DROOT=${CMAKE_CURRENT_SOURCE_DIR} "-DFILES=${files}" -DOUTPUT=${table} -P ${script}
    DEPENDS ${files} ${script}
    VERBATIM)

add_library(verbena_resources INTERFACE ${table})
target_include_directories(verbena_resources SYSTEM INTERFACE ${CMAKE_CURRENT_BINARY_DIR})
