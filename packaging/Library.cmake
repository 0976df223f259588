# The component "Library": Countersign::core with its headers, for find_package(Countersign).
include(CMakePackageConfigHelpers)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME Library)
set(headers ${CMAKE_INSTALL_INCLUDEDIR}/countersign)
set(config ${CMAKE_INSTALL_LIBDIR}/cmake/Countersign)

# A static library's resources are object files of their own, or the linker would drop them.
install(TARGETS core ${coreResourceTargets} EXPORT CountersignTargets
    OBJECTS DESTINATION ${CMAKE_INSTALL_LIBDIR}/countersign
    INCLUDES DESTINATION ${headers})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/core DESTINATION ${headers} FILES_MATCHING PATTERN *.h)
install(EXPORT CountersignTargets NAMESPACE Countersign:: DESTINATION ${config})

write_basic_package_version_file(CountersignConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES CountersignConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/CountersignConfigVersion.cmake
    ${PROJECT_SOURCE_DIR}/cmake/CoreDependencies.cmake DESTINATION ${config})
