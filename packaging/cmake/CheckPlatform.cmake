# Script: fails if code below ROOT calls the operating system anywhere but in core/platform.

set(headers "unistd|fcntl|dlfcn|spawn|poll|pwd|grp|sched|pthread|signal|termios|dirent|malloc|netdb|strings|windows")
set(signs
    "#include <((${headers})\\.h|(sys|linux|arpa|netinet)/)"
    "(^|[^A-Za-z0-9_>)])::[a-z_0-9]+\\("
    "\"/(proc|sys|dev|usr|etc|bin)/"
    "\\.so[.0-9]*\""
    "(^|[^A-Z_])(SIG(HUP|KILL|PIPE|XFSZ|CHLD|STOP|USR.)|O_(RDONLY|WRONLY|RDWR|CREAT)|STD(IN|OUT|ERR)_FILENO|pid_t)")

file(GLOB_RECURSE sources RELATIVE ${ROOT} ${ROOT}/*.cpp ${ROOT}/*.h)
list(FILTER sources EXCLUDE REGEX "^platform/")
foreach(source IN LISTS sources)
    foreach(sign IN LISTS signs)
        file(STRINGS ${ROOT}/${source} lines REGEX "${sign}" ENCODING UTF-8)
        # Neither comments nor mimalloc, which is a library like any other.
        list(FILTER lines EXCLUDE REGEX "^ *//|::mi_")
        if(lines)
            message(SEND_ERROR "${source} belongs to one system. Move this behind a header of core/platform:\n${lines}")
        endif()
    endforeach()
endforeach()
