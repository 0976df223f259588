#pragma once

#include <QCborArray>
#include <QCborMap>
#include <QRectF>
#include <QStringList>
#include <QtEndian>

/// What Countersign and countersign-reader say to each other: CBOR maps, each after its length.
namespace countersign::documents {

struct Word {
    QString text;
    /// In points from the top left of the page.
    QRectF box;
    /// False if OCR had its doubts.
    bool isSure = true;
};

struct Page {
    /// Counted from zero.
    int index = 0;
    QSizeF size;
    QList<Word> words;
    /// The words come from OCR.
    bool isScan = false;
    /// By how much its lines fall to the right, for a sheet that was scanned askew.
    double slope = 0;
};

namespace protocol {

using Length = quint32_be;

enum Key { Request, Bytes, PageIndex, PageCount, Pages, Files, Codes, Picture, Fault };

enum Task {
    Open,      ///< Takes Bytes. Gives PageCount, the Pages with their own text, and embedded Files.
    FindCodes, ///< This and the rest take a PageIndex of what is open. A reader without a decoder gives no
               ///< Codes.
    Recognise,
    Draw,
};

enum Failure { Damaged = 1, Locked, NoOcr };

/// Of a longer document, the first ones and the last.
constexpr int mostPagesRead = 50;

inline bool isPdf(const QByteArray &bytes)
{
    constexpr qsizetype mostBytesBeforeHeader = 1024;
    return bytes.left(mostBytesBeforeHeader).contains("%PDF-");
}

inline QByteArray framed(const QCborMap &message)
{
    const QByteArray body = message.toCborValue().toCbor();
    const Length length(quint32(body.size()));
    return QByteArray(reinterpret_cast<const char *>(&length), sizeof length) + body;
}

inline QCborArray toCbor(const QList<Page> &pages)
{
    QCborArray all;
    for (const Page &page : pages) {
        QCborArray words;
        for (const auto &[text, box, isSure] : page.words)
            words.append(QCborArray{text, box.x(), box.y(), box.width(), box.height(), isSure});
        all.append(
            QCborArray{page.index, page.size.width(), page.size.height(), words, page.isScan, page.slope});
    }
    return all;
}

inline QList<Page> pagesFrom(const QCborValue &all)
{
    const auto figure = [](const QCborValue &value) {
        return qIsFinite(value.toDouble()) ? value.toDouble() : 0;
    };
    QList<Page> pages;
    for (const QCborValue one : all.toArray()) {
        Page &page = pages.emplace_back(Page{
            int(one[0].toInteger()), {figure(one[1]), figure(one[2])}, {}, one[4].toBool(), figure(one[5])});
        for (const QCborValue word : one[3].toArray())
            page.words.append({word[0].toString(),
                               {figure(word[1]), figure(word[2]), figure(word[3]), figure(word[4])},
                               word[5].toBool()});
    }
    return pages;
}

} // namespace protocol

} // namespace countersign::documents
