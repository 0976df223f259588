target_sources(ui PRIVATE
    DocumentView.cpp
    DocumentsCard.cpp
    InvoiceSheet.cpp
    PagePicture.cpp
)
