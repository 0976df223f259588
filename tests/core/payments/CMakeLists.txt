countersign_test(TestMoney)
