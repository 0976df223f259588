#include "core/payments/EnrolledKey.h"

#include "core/base/Text.h"

#include <QRegularExpression>

namespace countersign {

QString allowedSignersOf(const QList<EnrolledKey> &keys)
{
    QString text;
    for (const EnrolledKey &key : keys) {
        const QString end =
            key.isLost()
                ? uR"( valid-before="%1Z")"_s.arg(key.retirement->time.toUTC().toString(u"yyyyMMddHHmmss"))
                : QString();
        text += u"%1%2 %3\n"_s.arg(principalOf(key.holder), end, key.publicKey);
    }
    return text;
}

QList<EnrolledKey> keysInAllowedSigners(const QString &text)
{
    static const QRegularExpression line(
        uR"(^[ \t]*([^#\s]\S*)(.*?)[ \t]ssh-ed25519[ \t]+([A-Za-z0-9+/=]+))"_s,
        QRegularExpression::MultilineOption);
    QList<EnrolledKey> keys;
    for (const QRegularExpressionMatch &match : line.globalMatch(text)) {
        EnrolledKey &key =
            keys.emplace_back(EnrolledKey{match.captured(1), "ssh-ed25519 "_L1 + match.captured(3)});
        if (match.capturedView(2).contains(u"valid-before"))
            key.retirement = {.isLost = true};
    }
    return keys;
}

QString principalOf(const QString &holder)
{
    static const QRegularExpression special(uR"([\s,*?!"#\p{C}])"_s);
    return QString(holder).replace(special, u"_"_s);
}

} // namespace countersign
