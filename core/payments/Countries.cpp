#include "core/payments/Countries.h"

#include "core/base/Text.h"
#include "core/base/Unicode.h"
#include "core/payments/Keys.h"

#include <QLocale>
#include <QRegularExpression>
#include <unicode/locid.h>

namespace countersign {
namespace {

QString keyOfCountry(const QString &name)
{
    return keys::plain(withoutAccents(name));
}

const QHash<QString, QString> &countriesByName()
{
    static const auto table = [] {
        // Formal and everyday names that ICU does not give.
        QHash<QString, QString> codes{{u"uk"_s, u"GB"_s},
                                      {u"greatbritain"_s, u"GB"_s},
                                      {u"england"_s, u"GB"_s},
                                      {u"unitedstatesofamerica"_s, u"US"_s},
                                      {u"russianfederation"_s, u"RU"_s},
                                      {u"syrianarabrepublic"_s, u"SY"_s},
                                      {u"islamicrepublicofiran"_s, u"IR"_s},
                                      {u"burma"_s, u"MM"_s},
                                      {u"dprk"_s, u"KP"_s},
                                      {u"koreanorth"_s, u"KP"_s},
                                      {u"koreademocraticpeoplesrepublicof"_s, u"KP"_s},
                                      {u"democraticpeoplesrepublicofkorea"_s, u"KP"_s},
                                      {u"korearepublicof"_s, u"KR"_s},
                                      {u"czechrepublic"_s, u"CZ"_s},
                                      {u"thenetherlands"_s, u"NL"_s}};
        for (const char *const *code = icu::Locale::getISOCountries(); *code != nullptr; ++code) {
            const icu::Locale country("", *code);
            codes.insert(keyOfCountry(QString::fromLatin1(country.getISO3Country())),
                         QString::fromLatin1(*code));
            for (const char *language : {"en", "de", "fr", "es", "nl", "it"}) {
                icu::UnicodeString name;
                country.getDisplayCountry(icu::Locale(language), name);
                codes.insert(
                    keyOfCountry(QString::fromUtf16(name.getBuffer(), name.length()).section(u'(', 0, 0)),
                    QString::fromLatin1(*code));
            }
        }
        return codes;
    }();
    return table;
}

} // namespace

QString countryCodeOf(const QString &text)
{
    static const QRegularExpression qualifier(uR"([,(]| - )"_s);
    QString code = text.trimmed().toUpper();
    if (code.isEmpty() || (code.size() == 2 && QLocale::codeToTerritory(code) != QLocale::AnyTerritory))
        return code;
    const QHash<QString, QString> &codes = countriesByName();
    return codes.value(keyOfCountry(text), codes.value(keyOfCountry(text.section(qualifier, 0, 0))));
}

QStringList countriesAmong(QStringList texts)
{
    std::ranges::transform(texts, texts.begin(), countryCodeOf);
    texts.removeAll(QString());
    texts.removeDuplicates();
    return texts;
}

QString countryOfBic(const QString &bic)
{
    static const QRegularExpression layout(uR"(^[A-Z]{4}([A-Z]{2})[A-Z0-9]{2}([A-Z0-9]{3})?$)"_s,
                                           QRegularExpression::CaseInsensitiveOption);
    return countryCodeOf(layout.match(bic.trimmed()).captured(1));
}

} // namespace countersign
