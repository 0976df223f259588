foreach(name TestBackups TestCache TestOpening TestUpgrade TestVerification)
    countersign_test(${name} LIBRARIES test_company)
endforeach()
also_on_postgresql(TestCache TestOpening TestUpgrade TestVerification)
