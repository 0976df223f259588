target_sources(ui PRIVATE
    AlarmDetail.cpp
    AlarmList.cpp
    ArrivalList.cpp
    BankPage.cpp
    RecoveryDialogs.cpp
    RecoveryList.cpp
    ReleaseList.cpp
)
