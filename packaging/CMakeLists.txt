include(GNUInstallDirs)

include(Programs.cmake)
include(Library.cmake)
include(Debian.cmake)
