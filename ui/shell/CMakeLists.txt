target_sources(ui PRIVATE
    Help.cpp
    MainWindow.cpp
    Screens.cpp
    Sidebar.cpp
    WorkspaceView.cpp
)
