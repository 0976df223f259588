target_sources(ui PRIVATE
    BarChart.cpp
    BarPlot.cpp
    FigureTables.cpp
    OverviewPage.cpp
    SliceDialog.cpp
)
