countersign_test(TestLanguages LIBRARIES test_ui test_llm )
countersign_test(TestCatalogues)
