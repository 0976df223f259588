foreach(name TestBackups TestOpening TestVerification)
    countersign_test(${name} LIBRARIES test_company)
endforeach()
also_on_postgresql(TestOpening TestVerification)
