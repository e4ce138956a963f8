# Part of the installation: has the PROGRAMS describe themselves, and puts the pages into DESTINATION.

set(pages ${PROGRAMS}/../staged/man)
file(REMOVE_RECURSE ${pages})
execute_process(COMMAND ${PROGRAMS}/verbena-cli package man ${pages} COMMAND_ERROR_IS_FATAL ANY)
if(HAS_WINDOW)
    find_program(HELP2MAN help2man REQUIRED)
    # Found along PATH, the program calls itself by its bare name. Without a user's settings it speaks English.
    execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND
        ${CMAKE_COMMAND} -E env "PATH=${PROGRAMS}:$ENV{PATH}" QT_QPA_PLATFORM=offscreen XDG_CONFIG_HOME=${pages}
        ${HELP2MAN} --no-info "--name=workbench for turning RDF triples into text" --output=${pages}/verbena.1 verbena)
endif()

file(GLOB plain_pages ${pages}/*.1)
execute_process(COMMAND gzip -9 --no-name ${plain_pages} COMMAND_ERROR_IS_FATAL ANY)
list(TRANSFORM plain_pages APPEND .gz OUTPUT_VARIABLE packed_pages)
file(INSTALL ${packed_pages} DESTINATION ${CMAKE_INSTALL_PREFIX}/${DESTINATION})
# So that the build's owner can install again, after root has.
file(REMOVE_RECURSE ${pages})
