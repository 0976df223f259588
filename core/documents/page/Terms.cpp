#include "core/documents/page/Terms.h"

#include "core/base/Text.h"
#include "core/documents/page/Layout.h"

namespace countersign::documents {

QList<CashDiscount> discountsIn(const QString &terms)
{
    constexpr qsizetype mostDiscounts = 5;
    constexpr int hundred = 100;
    static const QString percent = uR"((?<![\d.,])(?<whole>\d\d?)(?:[.,](?<part>\d\d?))?)"_s;
    static const QString word =
        u"(?:skonto|escompte|cash discount|early payment discount|betalingskorting|sconto cassa)"_s;
    static const std::array forms{
        patternOf(u"#SKONTO#TAGE=(?<days>\\d{1,3})#PROZENT=%1#"_s.arg(percent)),
        patternOf(percent + u" ?% ?(?:d')?"_s + word),
        patternOf(word + uR"((?: de| von| of)?:? )"_s + percent + u" ?%"_s),
    };
    QList<CashDiscount> discounts;
    for (const QRegularExpression &form : forms) {
        for (const QRegularExpressionMatch &match : form.globalMatch(terms)) {
            const CashDiscount discount{match.captured(u"days").toInt(),
                                        match.captured(u"whole").toInt() * hundred +
                                            match.captured(u"part").leftJustified(2, u'0').toInt()};
            if (discount.hundredthsOfPercent > 0 && discounts.size() < mostDiscounts &&
                !discounts.contains(discount))
                discounts << discount;
        }
    }
    return discounts;
}

bool saysItIsPaid(const QString &text)
{
    static const QRegularExpression statement = patternOf(
        uR"((?:^|\n|  |[.!] )(?:(?:betrag |zahlung )?dankend erhalten|bezahlt (?:per|mit|via|am)\b|already paid (?:by|via|with)\b|paid in full|paid,? with thanks|status:? +(?:paid|bezahlt)\b)"
        uR"(|(?:facture )?acquittee\b|reeds (?:betaald|voldaan) (?:via|met|op)\b|(?:this|the) invoice has been paid|(?:die|diese) rechnung (?:ist|wurde) bereits (?:vollstandig )?(?:bezahlt|beglichen)))"_s);
    return text.contains(statement);
}

bool saysItIsCollected(const QString &text)
{
    static const QRegularExpression statement = patternOf(
        uR"(\b(?:wird|werden)\b[\s\S]{0,220}?\b(?:eingezogen|abgebucht|abbuchen|einziehen)\b|\b(?:buchen|ziehen) wir\b[\s\S]{0,120}?\b(?:konto|lastschrift))"
        uR"(|\bwill be (?:automatically )?(?:collected|debited|taken|charged)\b[\s\S]{0,60}?(?:direct debit|your (?:bank )?account|your (?:credit )?card))"
        uR"(|\bsera (?:automatiquement )?prelevee?\b|\bwordt\b[\s\S]{0,120}?\b(?:afgeschreven|geincasseerd)\b)"
        uR"(|(?:zahlungs?(?:art|weise|methode|typ[^:\n]{0,12})|zahlart|payment (?:method|type)|paid by|mode de (?:paiement|reglement)|betaalwijze|forma de pago))"
        uR"( ?:? +(?:\d\d - )?(?:per |par )?(?:sepa[ -]?)?(?:basis|firmen)?(?:lastschrift|bankeinzug|kreditkarte|direct debit|credit card|prelevement|(?:automatische )?incasso|domiciliacion|recibo domiciliado))"_s);
    static const QRegularExpression condition =
        patternOf(uR"(\b(?:wenn|falls|sofern|soweit|if|unless|si|indien)\b[^.]*$)"_s);
    constexpr qsizetype reach = 120;
    for (const QRegularExpressionMatch &match : statement.globalMatch(text)) {
        if (!text.left(match.capturedStart()).right(reach).contains(condition))
            return true;
    }
    return false;
}

} // namespace countersign::documents
