include(GNUInstallDirs)

include(Library.cmake)
if(WIN32)
    include(Windows.cmake)
else()
    include(Programs.cmake)
    include(Debian.cmake)
endif()
