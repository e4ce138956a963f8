function(verbena_program name folder)
    verbena_sources(sources ${folder})
    # A group of commands may have a folder of its own.
    file(GLOB grouped CONFIGURE_DEPENDS ${folder}/*/*.cpp ${folder}/*/*.h)
    list(APPEND sources ${grouped})
    add_executable(${name} ${sources})
    target_include_directories(${name} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(${name} PRIVATE ${ARGN})
endfunction()

verbena_program(verbena-worker worker verbena_pipeline)
set_target_properties(verbena-worker PROPERTIES BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH $ORIGIN/libtorch/lib)
# The programs of a build run with the LibTorch that they were built against: see core/runtime/runtime.h.
file(MAKE_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
file(CREATE_LINK ${VERBENA_LIBTORCH} ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/libtorch SYMBOLIC)
if(TARGET LibTorch::cuda)
    add_library(verbena-cuda MODULE cuda/module.cpp)
    target_include_directories(verbena-cuda PRIVATE ${PROJECT_SOURCE_DIR}/core)
    target_link_libraries(verbena-cuda PRIVATE LibTorch::cuda)
    set_target_properties(verbena-cuda PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}
        BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH $ORIGIN/libtorch/lib)
    add_dependencies(verbena-worker verbena-cuda)
endif()
# A corpus is a million small strings, which mimalloc hands out faster than glibc.
verbena_program(verbena-cli cli verbena_actions CLI11::CLI11 mimalloc)
if(VERBENA_WINDOW)
    verbena_program(verbena gui verbena_window)
endif()
