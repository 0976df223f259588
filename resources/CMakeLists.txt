# Everything here is compiled in, so an executable works wherever it is copied.
file(GLOB coreFiles CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
    manual/* migrations/* prompts/* sample/* schemas/*)
qt_add_resources(core countersign PREFIX / FILES ${coreFiles} OUTPUT_TARGETS objects)
set(coreResourceTargets ${objects} PARENT_SCOPE)
