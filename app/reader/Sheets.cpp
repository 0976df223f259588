#include "app/reader/Sheets.h"

#include <QBuffer>
#include <QImageReader>
#include <QPainter>

#include <poppler-qt6.h>

namespace countersign::documents {

namespace {

class PdfSheets : public Sheets
{
public:
    explicit PdfSheets(std::unique_ptr<Poppler::Document> document) : m_document(std::move(document))
    {
        m_document->setRenderHint(Poppler::Document::Antialiasing);
        m_document->setRenderHint(Poppler::Document::TextAntialiasing);
    }

    bool isLocked() const override { return m_document->isLocked(); }
    int count() const override { return m_document->numPages(); }

    Page page(int index) const override
    {
        constexpr qsizetype mostWords = 20'000;
        const std::unique_ptr<Poppler::Page> sheet = m_document->page(index);
        Page page{index};
        if (!sheet)
            return page;
        page.size = sheet->pageSizeF();
        for (const std::unique_ptr<Poppler::TextBox> &word : sheet->textList()) {
            if (page.words.size() < mostWords)
                page.words.append({word->text(), word->boundingBox()});
        }
        return page;
    }

    QImage picture(int index, int pixels) const override
    {
        constexpr double pointsPerInch = 72;
        const std::unique_ptr<Poppler::Page> sheet = m_document->page(index);
        if (!sheet || sheet->pageSizeF().isEmpty())
            return {};
        const double resolution =
            pixels * pointsPerInch / std::max(sheet->pageSizeF().width(), sheet->pageSizeF().height());
        return sheet->renderToImage(resolution, resolution);
    }

    QByteArrayList embeddedFiles() const override
    {
        constexpr qsizetype mostFiles = 20;
        constexpr qsizetype mostBytes = 32 << 20;
        QByteArrayList files;
        qsizetype bytes = 0;
        for (Poppler::EmbeddedFile *file : m_document->embeddedFiles().mid(0, mostFiles)) {
            const QByteArray content = file->data();
            if (bytes + content.size() <= mostBytes)
                bytes += files.emplace_back(content).size();
        }
        return files;
    }

private:
    std::unique_ptr<Poppler::Document> m_document;
};

class PictureSheets : public Sheets
{
public:
    explicit PictureSheets(QByteArray bytes) : m_bytes(std::move(bytes)) {}

    int count() const override
    {
        QBuffer buffer;
        buffer.setData(m_bytes);
        return std::max(1, QImageReader(&buffer).imageCount());
    }

    Page page(int index) const override
    {
        constexpr double longSideOfA4 = 842;
        return {index, QSizeF(decoded(index).size()).scaled(longSideOfA4, longSideOfA4, Qt::KeepAspectRatio)};
    }

    QImage picture(int index, int pixels) const override
    {
        const QImage scaled =
            decoded(index).scaled(pixels, pixels, Qt::KeepAspectRatio, Qt::SmoothTransformation);
        QImage onWhite(scaled.size(), QImage::Format_RGB32);
        onWhite.fill(Qt::white);
        QPainter(&onWhite).drawImage(onWhite.rect(), scaled);
        return onWhite;
    }

    QImage decoded(int index) const
    {
        QBuffer buffer;
        buffer.setData(m_bytes);
        QImageReader reader(&buffer);
        reader.setAutoTransform(true);
        return index == 0 || reader.jumpToImage(index) ? reader.read() : QImage();
    }

private:
    QByteArray m_bytes;
};

} // namespace

std::unique_ptr<Sheets> Sheets::of(const QByteArray &bytes)
{
    if (protocol::isPdf(bytes)) {
        // Poppler would build the printer's colour profile of a PDF/A anew for each page, even to get its
        // text. That is three quarters of the time, and means nothing on a screen. The new name is as long,
        // so no offset moves.
        std::unique_ptr<Poppler::Document> document =
            Poppler::Document::loadFromData(QByteArray(bytes).replace("/OutputIntents", "/UnusedIntents"));
        return document ? std::make_unique<PdfSheets>(std::move(document)) : nullptr;
    }
    auto pictures = std::make_unique<PictureSheets>(bytes);
    return pictures->decoded(0).isNull() ? nullptr : std::move(pictures);
}

} // namespace countersign::documents
