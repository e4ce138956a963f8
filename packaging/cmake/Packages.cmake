# What `cpack` makes in the build's packages/: a .deb, and an archive that needs nothing of the system.

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_NAME verbena)
set(CPACK_PACKAGE_FILE_NAME verbena-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_CONTACT "The Verbena developers" CACHE STRING "Whom the packages name as their maintainer")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "workbench for multilingual RDF-to-text generation")
set(CPACK_PACKAGE_DESCRIPTION "Edit the WebNLG corpus, train T5 models on it, and compare, correct and rate
their outputs, in a window or on the command line.

LibTorch is not included. The first use of a model offers to fetch it.")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS_PRIVATE_DIRS ${VERBENA_LIBTORCH}/lib)
# What is loaded or read at run time, which dpkg-shlibdeps cannot see.
set(depends "libcurl4 (>= 7.85)" ca-certificates libenchant-2-2 wordnet-base)
set(recommends aspell-cy hunspell-br hunspell-en-gb hunspell-ru myspell-ga openssh-client rsync)
if(VERBENA_WINDOW)
    list(APPEND depends qt6-qpa-plugins fonts-dejavu-core)
    list(APPEND recommends fonts-noto-core libnotify-bin qt6-wayland)
endif()
list(JOIN depends ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
list(JOIN recommends ", " CPACK_DEBIAN_PACKAGE_RECOMMENDS)

set(CPACK_VERBENA_LIBTORCH ${VERBENA_LIBTORCH})
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/BundleArchive.cmake)
include(CPack)
