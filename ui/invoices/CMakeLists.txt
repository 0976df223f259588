target_sources(ui PRIVATE
    InvoiceDetail.cpp
    InvoicesPage.cpp
)
