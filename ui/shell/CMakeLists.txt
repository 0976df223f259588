target_sources(ui PRIVATE
    Help.cpp
    MainWindow.cpp
    Palette.cpp
    Screens.cpp
    Sidebar.cpp
    WorkspaceView.cpp
)
