foreach(name TestBackups TestOpening TestVerification)
    countersign_test(${name} LIBRARIES test_desk)
endforeach()
also_on_postgresql(TestOpening TestVerification)
