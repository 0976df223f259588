# The .deb holds the component "Programs".
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME countersign)
set(CPACK_PACKAGE_CONTACT "Countersign maintainers <maintainers@countersign.invalid>")
set(CPACK_PACKAGE_DESCRIPTION "Checks each line of a payment run against what was paid before, rejects
certain duplicates, and holds what is suspicious for an officer to decide.
Writes the bank's file, reports and a tamper-evident audit log.")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} ${PROJECT_NAME} Programs /)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)

# dpkg-shlibdeps finds what is linked. What is loaded later has to be named.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(loaded
    libqt6network6 ca-certificates    # the TLS plug-in, and whom it trusts
    libqt6gui6 qt6-qpa-plugins        # the platforms, with "offscreen" for a PDF without a display
    qt6-translations-l10n             # Qt's own buttons and dialogs
    libsecret-1-0                     # the keychain
    tesseract-ocr-eng tesseract-ocr-deu qt6-image-formats-plugins    # scans, and TIFF files
    fonts-liberation                  # for PDFs that embed no font
    fonts-inter fonts-dejavu-core fonts-droid-fallback hicolor-icon-theme)
list(JOIN loaded ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland, fonts-noto-core")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "bash-completion, gnome-keyring | kwalletmanager")

include(CPack)
