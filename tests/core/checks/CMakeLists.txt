foreach(name TestDuplicates TestLineChecks TestPublicCases TestSanctions TestVendorChecks)
    countersign_test(${name} LIBRARIES test_company)
endforeach()
countersign_test(TestDuplicateStages LIBRARIES test_company test_pairs)
