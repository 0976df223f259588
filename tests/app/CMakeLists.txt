foreach(name TestCommandLine TestFaults TestManual TestManyProcesses TestReference TestReports)
    countersign_test(${name} LIBRARIES test_company)
    add_dependencies(${name} countersign-cli)
endforeach()
add_dependencies(TestManual countersign)

countersign_test(TestModelCommands LIBRARIES test_company test_llm)
add_dependencies(TestModelCommands countersign-cli)
also_on_postgresql(TestManyProcesses)
