foreach(name TestCommandLine TestFaults TestManyProcesses)
    countersign_test(${name} LIBRARIES test_desk)
    add_dependencies(${name} countersign-cli)
endforeach()
