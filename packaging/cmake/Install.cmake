# What `cmake --install` puts where. All paths are relative, so the tree works wherever it is moved.

include(GNUInstallDirs)

# The programs find each other side by side. Only those that users start are linked into bin.
set(programs_folder lib/verbena)
set(user_programs verbena-cli)
if(VERBENA_WINDOW)
    list(APPEND user_programs verbena)
endif()
install(TARGETS ${user_programs} verbena-worker DESTINATION ${programs_folder})
if(TARGET verbena-cuda)
    install(TARGETS verbena-cuda DESTINATION ${programs_folder})
endif()

set(data ${CMAKE_INSTALL_DATADIR})
set(staged ${PROJECT_BINARY_DIR}/staged)
file(MAKE_DIRECTORY ${staged})
foreach(program IN LISTS user_programs)
    file(CREATE_LINK ../${programs_folder}/${program} ${staged}/${program} SYMBOLIC)
    install(FILES ${staged}/${program} DESTINATION bin)
    install(FILES packaging/completion/${program}.bash DESTINATION ${data}/bash-completion/completions RENAME ${program})
    install(FILES packaging/completion/${program}.zsh DESTINATION ${data}/zsh/vendor-completions RENAME _${program})
    install(FILES packaging/completion/${program}.fish DESTINATION ${data}/fish/vendor_completions.d)
endforeach()

install(CODE "
    set(PROGRAMS [[${CMAKE_RUNTIME_OUTPUT_DIRECTORY}]])
    set(HAS_WINDOW ${VERBENA_WINDOW})
    set(DESTINATION [[${CMAKE_INSTALL_MANDIR}/man1]])
    include([[${CMAKE_CURRENT_LIST_DIR}/InstallManPages.cmake]])")

install(FILES README.md CHANGELOG.md DESTINATION ${data}/doc/verbena)
install(FILES LICENSE DESTINATION ${data}/doc/verbena RENAME copyright)
install(DIRECTORY docs DESTINATION ${data}/doc/verbena)

if(VERBENA_WINDOW)
    set(id org.verbena.Verbena)
    install(FILES packaging/linux/${id}.desktop DESTINATION ${data}/applications)
    install(FILES packaging/linux/${id}.metainfo.xml DESTINATION ${data}/metainfo)
    install(FILES packaging/linux/${id}.xml DESTINATION ${data}/mime/packages)
    install(FILES resources/icons/verbena.svg DESTINATION ${data}/icons/hicolor/scalable/apps RENAME ${id}.svg)
endif()
