foreach(test IN ITEMS TestRunsPage TestHistoryPage TestImportDialog TestLook TestQueue TestVendorsPage)
    countersign_test(${test} LIBRARIES test_ui)
endforeach()

foreach(test IN ITEMS TestLogPage TestSettingsDialog TestWindowAgents TestWindowExample)
    countersign_test(${test} LIBRARIES test_ui test_llm)
endforeach()

countersign_test(TestFinish LIBRARIES test_ui)
countersign_test(TestReviewAtSpeed LIBRARIES test_ui test_llm)
countersign_test(TestWorkspaces LIBRARIES test_ui test_company)
also_on_postgresql(TestWindowExample TestHistoryPage)
countersign_test(TestInsight LIBRARIES test_ui test_llm)
countersign_test(TestWindowInvestigation LIBRARIES test_ui test_llm)
