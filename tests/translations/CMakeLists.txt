countersign_test(TestLanguages LIBRARIES test_ui test_llm Qt6::Sql)
countersign_test(TestCatalogues)
