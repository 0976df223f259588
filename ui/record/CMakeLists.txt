target_sources(ui PRIVATE
    EventList.cpp
    KeyList.cpp
    MemberList.cpp
    PackDialog.cpp
    RecordCare.cpp
    RecordPage.cpp
)
