#include "core/documents/Marks.h"

#include "core/payments/Keys.h"

namespace countersign::documents {

QList<QRectF> placesOf(const QString &wanted, const Page &page)
{
    const QString key = keys::plain(wanted);
    QList<QRectF> places;
    for (qsizetype first = 0; first < page.words.size() && !key.isEmpty() && !page.size.isEmpty(); ++first) {
        QString text = keys::plain(page.words[first].text);
        QRectF box = page.words[first].box;
        for (qsizetype next = first + 1;
             !text.isEmpty() && text != key && key.startsWith(text) && next < page.words.size(); ++next) {
            const Word &word = page.words[next];
            if (qAbs(word.box.center().y() - box.center().y()) > word.box.height())
                break;
            text += keys::plain(word.text);
            box |= word.box;
        }
        // A label or a currency may be part of the word.
        const bool endsInIt = text.endsWith(key) &&
                              (text.size() == key.size() || !text[text.size() - key.size() - 1].isDigit());
        if (endsInIt)
            places.emplace_back(box.x() / page.size.width(), box.y() / page.size.height(),
                                box.width() / page.size.width(), box.height() / page.size.height());
    }
    return places;
}

} // namespace countersign::documents
