# Script for CPack: in the archive, the programs give way to a bundle of them with their libraries.

if(CPACK_GENERATOR STREQUAL "TGZ")
    set(programs ${CPACK_TEMPORARY_DIRECTORY}/lib/verbena)
    set(ENV{VERBENA_LIBTORCH} ${CPACK_VERBENA_LIBTORCH})
    execute_process(COMMAND ${programs}/verbena-cli package bundle ${programs}-bundled COMMAND_ERROR_IS_FATAL ANY)
    file(REMOVE_RECURSE ${programs})
    file(RENAME ${programs}-bundled ${programs})
endif()
