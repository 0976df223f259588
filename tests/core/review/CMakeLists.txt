foreach(name TestBrowsing TestDeciding TestHistory TestPolicies TestRandomOperations TestReleasing TestReviewing)
    countersign_test(${name} LIBRARIES test_desk)
endforeach()
also_on_postgresql(TestDeciding TestHistory TestPolicies TestRandomOperations TestReleasing TestReviewing)
