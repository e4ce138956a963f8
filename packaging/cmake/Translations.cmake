# Compiles translations/*.ts into a target, under :/translations, with Qt's own for the same languages.

function(verbena_add_translations target)
    file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/verbena_*.ts)
    set(folder ${PROJECT_BINARY_DIR}/translations)
    file(MAKE_DIRECTORY ${folder})
    foreach(source IN LISTS sources)
        string(REGEX REPLACE ".*/verbena_(.*)\\.ts" "\\1" language ${source})
        set(own ${folder}/verbena_${language}.qm)
        add_custom_command(OUTPUT ${own} COMMAND ${LRELEASE} -silent ${source} -qm ${own} DEPENDS ${source} VERBATIM)
        list(APPEND compiled ${own})

        set(dialogs ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}/qtbase_${language}.qm)
        if(EXISTS ${dialogs})
            configure_file(${dialogs} ${folder} COPYONLY)
            list(APPEND compiled ${folder}/qtbase_${language}.qm)
        endif()
    endforeach()
    # Uncompressed, they are used in place, and only the pages that are looked up are ever read.
    qt_add_resources(${target} translations PREFIX /translations BASE ${folder} FILES ${compiled} OPTIONS --no-compress)
endfunction()
