target_sources(ui PRIVATE
    Help.cpp
    MainWindow.cpp
    RecordCare.cpp
    Sidebar.cpp
    WorkspaceView.cpp
)
