# Compiler, linker and cache settings shared by every target.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# Parsing the headers of Qt and LibTorch is most of the cost of a file, so a unity build takes a whole target at once.
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wold-style-cast -Wnon-virtual-dtor)
# Designated initialisers leave members out on purpose, resources are long strings, and GCC 12 reports overlaps in
# std::string that cannot happen.
add_compile_options(-Wno-missing-field-initializers -Wno-overlength-strings $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
# Without the checkout's path in the objects, all checkouts share one compiler cache.
add_compile_options(-ffile-prefix-map=${PROJECT_SOURCE_DIR}=.)

find_program(CCACHE ccache)
if(CCACHE)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} ${CCACHE})
endif()

include(CheckLinkerFlag)
# Not mold: 1.10 keeps the unwind entries of GCC's empty cold sections, which can hide the next function's. An exception
# from that function then ends the program.
check_linker_flag(CXX -fuse-ld=gold VERBENA_HAS_GOLD)
if(VERBENA_HAS_GOLD)
    add_link_options(-fuse-ld=gold)
endif()
add_link_options(LINKER:--as-needed)
