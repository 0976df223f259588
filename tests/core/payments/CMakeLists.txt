countersign_test(TestMoney)
countersign_test(TestPolicy)
