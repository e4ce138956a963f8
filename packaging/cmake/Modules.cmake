# A module is a folder and a static library: `verbena_module(corpus USES text LINKS pugixml::pugixml)`.
#
# USES names the modules that it may include, directly or through theirs. Any other include of a module's header stops
# the configuration, which is what keeps the arrows of docs/architecture.md true. PARTS names further folders that
# belong to the same library.

function(verbena_sources result folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    set(${result} ${sources} PARENT_SCOPE)
endfunction()

function(verbena_check_includes folder allowed)
    foreach(source IN LISTS ARGN)
        file(STRINGS ${source} includes REGEX "^#include \".*/")
        foreach(include IN LISTS includes)
            string(REGEX REPLACE "^#include \"(.*)/[^/]*\".*" "\\1" included "${include}")
            if(NOT included IN_LIST allowed)
                message(SEND_ERROR "${source}: ${folder} may not use ${included}")
            endif()
        endforeach()
    endforeach()
endfunction()

function(verbena_module folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;PARTS;LINKS;EXPOSES")
    string(REPLACE "/" "_" target verbena_${folder})
    verbena_sources(sources ${folder})
    foreach(part IN LISTS arg_PARTS)
        verbena_sources(more ${part})
        list(APPEND sources ${more})
    endforeach()
    add_library(${target} STATIC ${sources})
    target_include_directories(${target} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(${target} PUBLIC ${arg_EXPOSES} PRIVATE ${arg_LINKS})

    set(allowed ${folder} ${arg_PARTS})
    foreach(module IN LISTS arg_USES)
        string(REPLACE "/" "_" used verbena_${module})
        target_link_libraries(${target} PUBLIC ${used})
        get_target_property(inherited ${used} VERBENA_ALLOWED)
        list(APPEND allowed ${inherited})
    endforeach()
    set_target_properties(${target} PROPERTIES VERBENA_ALLOWED "${allowed}")
    verbena_check_includes(${folder} "${allowed}" ${sources})
endfunction()
