countersign_test(TestServer LIBRARIES test_desk)
countersign_test(TestRoles LIBRARIES test_desk)
countersign_test(TestTwoWindows LIBRARIES test_desk test_ui)
add_dependencies(TestServer countersign-cli)
