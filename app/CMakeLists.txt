function(verbena_program name folder)
    verbena_sources(sources ${folder})
    add_executable(${name} ${sources})
    target_include_directories(${name} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(${name} PRIVATE ${ARGN})
endfunction()

verbena_program(verbena-worker worker verbena_pipeline)
# A corpus is a million small strings, which mimalloc hands out faster than glibc.
verbena_program(verbena-cli cli verbena_actions CLI11::CLI11 mimalloc)
if(VERBENA_WINDOW)
    verbena_program(verbena gui verbena_window)
endif()
