# One test program a folder. They land beside the programs, where they find the real worker and command line.

include(GoogleTest)

verbena_module(support USES base EXPOSES GTest::gmock)
file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/data ${PROJECT_BINARY_DIR}/test-data SYMBOLIC)

function(verbena_tests folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LINKS;RUNS")
    string(REPLACE "/" "-" target test-${folder})
    verbena_sources(sources ${folder})
    add_executable(${target} ${sources})
    target_link_libraries(${target} PRIVATE verbena_support ${arg_LINKS} GTest::gmock_main)
    # Tests spend their time in the code under test; optimising them only slows the build.
    target_compile_options(${target} PRIVATE -O0)
    if(arg_RUNS)
        add_dependencies(${target} ${arg_RUNS})
    endif()
    gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 900)
endfunction()

foreach(module base text corpus readers prompts project editing metrics tokenizers search)
    verbena_tests(core/${module} LINKS verbena_${module})
endforeach()
verbena_tests(core/browse LINKS verbena_browse verbena_readers)
target_link_libraries(test-core-readers PRIVATE PkgConfig::Zip)
# tests/fuzz/run builds the real thing with Clang. This keeps it compiling, and shows it to the linter.
add_library(fuzz-readers OBJECT fuzz/readers.cpp)
target_link_libraries(fuzz-readers PRIVATE verbena_readers)
add_library(fuzz-weights OBJECT fuzz/weights.cpp)
target_link_libraries(fuzz-weights PRIVATE verbena_models)
verbena_tests(core/models LINKS verbena_models PkgConfig::Httplib)
verbena_tests(core/prompting LINKS verbena_actions_prompting)
verbena_tests(core/writers LINKS verbena_actions)
verbena_tests(core/jobs LINKS verbena_jobs RUNS verbena-worker)
verbena_tests(core/actions LINKS verbena_actions RUNS verbena-worker)
verbena_tests(engine LINKS verbena_pipeline)
# The CPU's loops exist once for each instruction set; the tests above ran the widest.
foreach(instructions default avx2)
    add_test(NAME Engine.With_${instructions} COMMAND test-engine --gtest_filter=DropOut*:RmsNorm*:*Transformers*_cpu)
    set_tests_properties(Engine.With_${instructions} PROPERTIES ENVIRONMENT ATEN_CPU_CAPABILITY=${instructions})
endforeach()
verbena_tests(end_to_end/cli LINKS verbena_actions RUNS verbena-cli verbena-worker)

if(VERBENA_WINDOW)
    verbena_module(widget_support USES support window EXPOSES Qt6::Test)
    verbena_tests(widgets/editing LINKS verbena_widget_support RUNS verbena)
    verbena_tests(widgets/experiments LINKS verbena_widget_support RUNS verbena-worker)
    verbena_tests(end_to_end/window LINKS verbena_widget_support RUNS verbena verbena-worker)

    add_executable(bench-window bench/window.cpp)
    target_link_libraries(bench-window PRIVATE verbena_window Qt6::Test)
endif()
