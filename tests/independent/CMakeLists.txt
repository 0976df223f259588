add_test(NAME TestIndependentReaders COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/run.sh $<TARGET_FILE:countersign-cli>)
set_tests_properties(TestIndependentReaders PROPERTIES TIMEOUT 600
    ENVIRONMENT "LC_ALL=C.UTF-8;XDG_CONFIG_HOME=${CMAKE_CURRENT_BINARY_DIR};DBUS_SESSION_BUS_ADDRESS=disabled:")
