# Everything here is compiled in, so an executable works wherever it is copied.
file(GLOB coreFiles CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
    company/*.* company/invoices/* manual/* migrations/* prompts/* sample/* schemas/* trial/*)
qt_add_resources(core countersign PREFIX / FILES ${coreFiles} OUTPUT_TARGETS objects)

# The layout of each country's IBAN, which python-stdnum takes from SWIFT's registry.
find_path(STDNUM iban.dat REQUIRED PATHS /usr/lib/python3/dist-packages PATH_SUFFIXES stdnum
    NO_CMAKE_FIND_ROOT_PATH)
qt_add_resources(core registry PREFIX /registry BASE ${STDNUM} FILES ${STDNUM}/iban.dat OUTPUT_TARGETS registry)
set(coreResourceTargets ${objects} ${registry} PARENT_SCOPE)
