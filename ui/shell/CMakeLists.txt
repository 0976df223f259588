target_sources(ui PRIVATE
    Help.cpp
    MainWindow.cpp
    RecordCare.cpp
    Screens.cpp
    Sidebar.cpp
    WorkspaceView.cpp
)
