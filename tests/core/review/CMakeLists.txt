foreach(name TestBrowsing TestDeciding TestHistory TestPolicies TestRandomOperations TestReleasing TestReviewing)
    countersign_test(${name} LIBRARIES test_desk)
endforeach()
also_on_postgresql(TestDeciding TestHistory TestPolicies TestRandomOperations TestReleasing TestReviewing)

countersign_test(TestAsking LIBRARIES test_desk test_llm)
countersign_test(TestSurveying LIBRARIES test_desk)
add_dependencies(TestAsking countersign-cli)
add_dependencies(TestSurveying countersign-cli)
