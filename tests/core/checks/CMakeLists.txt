foreach(name TestDuplicates TestLineChecks TestPublicCases TestSanctions)
    countersign_test(${name} LIBRARIES test_company)
endforeach()
