#include "core/documents/page/Parties.h"

#include "core/base/Text.h"
#include "core/documents/page/Figures.h"
#include "core/payments/Keys.h"
#include "core/payments/VatId.h"

namespace countersign::documents {

namespace {

QString ifAllAlike(const QStringList &texts)
{
    const auto isLikeFirst = [&](const QString &text) {
        return keys::vendorFamily(text) == keys::vendorFamily(texts.first());
    };
    return !texts.isEmpty() && std::ranges::all_of(texts, isLikeFirst) ? texts.first() : QString();
}

bool endsInLegalForm(const QString &name)
{
    return name.contains(u' ') && keys::legalForms().contains(keys::plain(name.section(u' ', -1))) &&
           !keys::nameWords(name).isEmpty();
}

/// The company in the block that a label heads.
QStringList companiesUnder(const Layout &layout, const QRegularExpression &label)
{
    constexpr int linesOfBlock = 3;
    static const QRegularExpression nameLabel = patternOf(u"^(?:name|firma|nom):?$"_s);
    QStringList names;
    for (const Cell *heading : layout.cells()) {
        const Cell *cell = heading->text.contains(label) ? layout.below(*heading) : nullptr;
        for (int line = 0; cell != nullptr && line < linesOfBlock; cell = layout.below(*cell), ++line) {
            const Cell *name = cell->text.contains(nameLabel)   ? layout.rightOf(*cell)
                               : endsInLegalForm(cell->written) ? cell
                                                                : nullptr;
            if (name != nullptr) {
                names << name->written;
                break;
            }
        }
    }
    return names;
}

} // namespace

QList<BankAccount> sellersAccountsOn(const Layout &layout)
{
    constexpr qsizetype mostAccounts = 50;
    static const QRegularExpression readersOwn = patternOf(
        uR"(\b(?:ihre[mr]? (?:konto|iban|bankverbindung)|your (?:bank )?(?:account|iban)(?! (?:number|no|manager))|votre (?:compte|iban)|uw (?:rekening|iban)|su cuenta|(?:debtor|payer|kunden|zahler)[ -]?iban|iban (?:des )?(?:kaufers|kunden|zahlungspflichtigen)))"_s);
    QList<BankAccount> accounts;
    for (const Row &row : layout.rows()) {
        const qsizetype own = row.text.indexOf(readersOwn);
        for (const BankAccount &account : ibansIn(row.text.left(own), layout.isScan())) {
            if (accounts.size() < mostAccounts && !accounts.contains(account))
                accounts << account;
        }
    }
    return accounts;
}

QString sellerOn(const Layout &layout)
{
    static const QRegularExpression label = patternOf(
        u"^(?:seller|supplier|vendor|from|bill from|service provider|verkaufer|lieferant|rechnungs(?:er)?steller|vendeur|fournisseur|emetteur|leverancier|proveedor|emisor|fornitore) ?:?$"_s);
    // A letter has its sender in one line, above the address or at the foot.
    static const QRegularExpression sender(uR"(^([^\d:|•●·,]{4,60}?)(?: [-–|•●·*] |, )(?=.*\d{4}))"_s);
    QStringList names = companiesUnder(layout, label);
    for (const Row &row : names.isEmpty() ? layout.rows() : QList<Row>()) {
        QStringList cells;
        std::ranges::transform(row.cells, std::back_inserter(cells), &Cell::written);
        if (const QString name = sender.match(cells.join(u' ')).captured(1);
            endsInLegalForm(name) && row.cells.first().written.startsWith(name))
            names << name;
    }
    return ifAllAlike(names);
}

QString sellersVatIdOn(const Layout &layout)
{
    static const QRegularExpression labelled(
        uR"(((?i)(?:(?:ihre|your|client|customer|kunden?|buyer|uw|votre)\W+)?\b(?:ust|uid|vat|tva|btw|iva|mwst)\b[^\d\n]{0,22}?))"
        uR"(\b(CHE[- ]?\d{3}\.?\d{3}\.?\d{3}|[A-Z]{2} ?[\dA-Z]{2}(?: ?\d){6,10}(?:B\d\d)?)\b)"_s);
    static const QRegularExpression ofBuyer = patternOf(u"ihre|your|client|customer|kunde|buyer|uw|votre"_s);
    QStringList ids;
    for (const QRegularExpressionMatch &match : labelled.globalMatch(layout.text())) {
        const QString id = normalVatId(match.captured(2));
        if (!match.captured(1).contains(ofBuyer) && (!layout.isScan() || isPossibleVatId(id)))
            ids << id;
    }
    return ifAllAlike(ids);
}

QString payeeOn(const Layout &layout)
{
    static const QRegularExpression label =
        patternOf(u"^(?:(?:abweichender )?zahlungsempfanger|payee|assignee|cessionnaire) ?:?$"_s);
    return ifAllAlike(companiesUnder(layout, label));
}

QString paymentReferenceOn(const Layout &layout)
{
    static const QRegularExpression label = patternOf(
        uR"((?:payment ref(?:erence)?|communication for your payment|verwendungszweck|zahlungsreferenz|bei zahlung angeben\)?|betalingskenmerk|reference de paiement) ?:?\s*)"_s);
    static const QRegularExpression reference(uR"(^(?=\S*\d)[\w/.-]{4,35}$)"_s);
    QStringList found;
    for (const Cell *cell : layout.cells()) {
        const QRegularExpressionMatch match = label.match(cell->text);
        if (!match.hasMatch())
            continue;
        const Cell rest{.text = cell->text.mid(match.capturedEnd()), .isSure = cell->isSure};
        for (const Cell *place : {&rest, layout.rightOf(*cell), layout.below(*cell)}) {
            if (place != nullptr && place->isSure && place->text.contains(reference)) {
                found << place->text;
                break;
            }
        }
    }
    return ifAllAlike(found);
}

QString namesOn(const Layout &layout)
{
    constexpr qsizetype lettersAtEachEnd = 600;
    QStringList words;
    for (const Cell *cell : layout.cells())
        words += keys::nameWords(cell->written);
    const QString all = words.join(u' ');
    return all.size() <= 2 * lettersAtEachEnd
               ? all
               : all.left(lettersAtEachEnd) + u' ' + all.right(lettersAtEachEnd);
}

} // namespace countersign::documents
