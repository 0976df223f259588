foreach(name TestBrowsing TestDeciding TestHistory TestPolicies TestRandomOperations TestReleasing TestReviewing)
    countersign_test(${name} LIBRARIES test_desk)
endforeach()
