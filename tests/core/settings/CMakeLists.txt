countersign_test(TestModelSettings LIBRARIES test_llm)

# Runs in a session bus and a keyring of its own.
add_executable(TestKeychain TestKeychain.cpp)
target_link_libraries(TestKeychain PRIVATE test_support test_llm)
if(WIN32)
    # It skips unless scripts/test-windows has made a Windows for it.
    add_test(NAME TestKeychain COMMAND TestKeychain)
    # All tests share one Credential Manager there, and that one needs it empty.
    set_tests_properties(TestKeychain PROPERTIES DEPENDS TestModelSettings)
else()
    add_test(NAME TestKeychain COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/with-keyring.sh $<TARGET_FILE:TestKeychain>)
endif()
set_tests_properties(TestKeychain PROPERTIES TIMEOUT 120)
