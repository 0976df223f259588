#include "core/intake/values/CurrencyNames.h"

#include "core/base/Text.h"
#include "core/intake/values/Characters.h"
#include "core/intake/values/CurrencySign.h"

#include <QHash>

#include <unicode/ucurr.h>

namespace countersign::intake {
namespace {

constexpr qsizetype mostWordsInName = 4;
constexpr qsizetype longestText = 500;

using CurrenciesByName = QHash<QString, QList<Currency>>;

void addNamesOf(Currency currency, CurrenciesByName &names)
{
    const auto add = [&](const QString &name) {
        if (!names[name].contains(currency))
            names[name] << currency;
    };
    const std::u16string code = currency.code().toStdU16String();
    for (const std::string_view language : {"en", "de", "fr", "es"}) {
        for (const std::string_view number : {"one", "other"}) {
            UErrorCode status = U_ZERO_ERROR;
            int size = 0;
            const UChar *text =
                ucurr_getPluralName(code.c_str(), language.data(), nullptr, number.data(), &size, &status);
            const QString name = wordsOf(QString::fromUtf16(text, size));
            if (!name.contains(u' '))
                continue;
            add(name);
            const QString unit = name.section(u' ', -1);
            if (language == "en" && number == "other" && !CurrencySign::named(unit))
                add("in "_L1 + unit);
        }
    }
}

CurrenciesByName namesFromIcu()
{
    CurrenciesByName names;
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUEnumerationPointer codes(ucurr_openISOCurrencies(UCURR_COMMON, &status));
    while (const char *code = uenum_next(codes.getAlias(), nullptr, &status)) {
        if (const std::optional<Currency> currency = Currency::fromCode(QString::fromLatin1(code)))
            addNamesOf(*currency, names);
    }
    return names;
}

} // namespace

QList<Currency> currenciesSpeltOutIn(const QString &text, Currency expected)
{
    const QStringList words = wordsOf(text.left(longestText)).split(u' ');
    QList<Currency> found;
    for (qsizetype first = 0; first + 1 < words.size(); ++first) {
        static const CurrenciesByName names = namesFromIcu();
        QString phrase = words[first];
        for (qsizetype last = first + 1; last < std::min(words.size(), first + mostWordsInName); ++last) {
            phrase += u' ' + words[last];
            const QList<Currency> named = names.value(phrase);
            for (const Currency currency : named.contains(expected) ? QList{expected} : named) {
                if (!found.contains(currency))
                    found << currency;
            }
        }
    }
    return found;
}

} // namespace countersign::intake
