#include "core/intake/table/ColumnNames.h"

#include "core/base/Text.h"
#include "core/intake/values/Characters.h"

#include <QRegularExpression>

#include <algorithm>

namespace countersign::intake {
namespace {

struct Rule {
    Content content;
    int rank;
    /// Matches all of a header's words, as wordsOf() gives them. NO stands for the ways to write "number".
    const char *pattern;
};

// The first rule that matches counts.
constexpr auto rules = std::to_array<Rule>({
    {Content::Amount, 1, "(balance due|open balance)"},
    {Content::Balance, 1, ".*\\b(balance|saldo|solde|kontostand)\\b.*"},
    {Content::Direction, 1,
     "(debit ?(or )?credit|credit ?(or )?debit|d ?c|c ?d|dr ?cr|cr ?dr|cdt dbt|soll ?haben|s h|af "
     "?bij|sens|direction"
     "|debet credit|(transaction )?type)( ?(ind|indicator|flag|code|kennzeichen))?"},

    {Content::InvoiceDate, 2,
     "(\\w+ )?(invoice|inv|bill) ?(date|dt)|date (of )?invoiced?|rechnungsdatum|factuurdatum"
     "|date (de (la )?)?factur(e|ation)|fecha (de (la )?)?factura"},
    {Content::InvoiceDate, 1, "(document|doc) ?date|belegdatum"},
    {Content::Date, 5,
     "(\\w+ )?(payment|paymt|pymt|pmt|paid|pay|check|cheque|execution) ?(run )?(date|dt)|date ?(of "
     ")?(paid|payment)"
     "|paid (on|at)|zahl(ungs)?datum|ausfuhrungs(datum|tag)|date (de |du |d )?(paiement|reglement|execution)"
     "|fecha (de |del )?pago|betaaldatum|betalingsdatum|uitvoer(ings)?datum"},
    {Content::Date, 4, "(date|datum|fecha)( (dd|mm|yy|yyyy|tt|jjjj)\\b.*)?"},
    {Content::Date, 3,
     "(transaction|trans|txn|posting|posted|post|booking|clearing|cleared|gl|accounting|effective) ?(date|dt)"
     "|date (of )?(transaction|posted)|buchung(stag|sdatum)?|date (de l |d )?(operation|comptable)"
     "|fecha (de )?(operacion|contable)|boek(ings)?datum|transactiedatum"},
    {Content::Date, 2,
     "(due|value) ?date|date due|valuta(datum|tag)|wertstellung|fallig(keit|keitsdatum| "
     "am)|vervaldatum|rentedatum"
     "|(date (d |de ))?echeance|date (de )?valeur|fecha (de )?(valor|vencimiento)"},
    {Content::Unknown, 0, ".*\\b(birth|start|end|expiry|to date|updated?|modified)\\b.*"},
    {Content::Date, 1, ".*\\b(date|datum|fecha)\\b.*|day|dated|timestamp|datetime|created( at| on)?"},

    {Content::Currency, 2,
     "(payment )?(currency|ccy|curr|cur)( "
     "?(code|key|iso))?|wa?e?hrung|devise|moneda|divisa|munt(soort|eenheid)?"},
    {Content::Currency, 1,
     "(amount|invoice|transaction|document|iso|value) (currency|ccy)( code)?|valuta|wkz|monnaie"},

    {Content::Account, 4,
     "(PARTY|bank|to) (bank )?(iban|(account|acct)( NO)?)|(iban|konto(nummer)?|compte|cuenta) (des |du |del "
     ")?PARTY"
     "|(iban )?tegenrekening( iban( bban)?)?|empfanger ?(konto|iban)"},
    {Content::Account, 3, "iban( NO)?|kontonummer iban"},
    {Content::Account, 2,
     "account|(account|acct) ?NO|konto ?NO|bankkonto|bankverbindung|NO de (compte|cuenta)|rib|cuenta bancaria"
     "|compte bancaire|rekening ?NO|bankrekening(nummer)?"},
    {Content::BankCode, 1, "(PARTY |bank )?(routing|aba|aba routing|sort code|blz|bankleitzahl|bsb)( ?NO)?"},

    {Content::Bic, 2, "(PARTY )?(bank )?(bic|swift|swift bic|bic swift)( code)?"},
    {Content::Country, 2, "(PARTY |bank )?(country|land|pays|pais)( (code|key))?"},
    {Content::VendorNumber, 2, "PARTY(en|s)? ?(NO|id|code)|(NO|code|codigo) (de |du |del )?PARTY"},
    {Content::TransferId, 2,
     "end ?to ?end( ?(id|ref|reference))?|(check|cheque|chk|chq|scheck|trace|transfer) ?(NO|id)|NO (de |du "
     ")?cheque"},
    {Content::Entity, 2,
     "(legal |paying )?entity( name)?|paying company|company code|buchungskreis|subsidiary"},

    {Content::Vendor, 4,
     "PARTY(s| s)? ?(name|naam)|(name( of| des)?|nom( du| de)?|nombre( del| de)?|naam) PARTY|lieferantenname"
     "|leveranciersnaam"},
    {Content::Vendor, 3,
     "PARTYs?( PARTY)?|(paid|pay|payable) to|(auftraggeber|zahlungspflichtiger) PARTY|PARTY "
     "(auftraggeber|zahlungspflichtiger)"},
    {Content::Reference, 6, "reference"},
    {Content::Reference, 5,
     "(\\w+ )?(invoice|inv|bill) ?(NO|id|ref|reference)|invoice|rechnung(s ?NO)?|re NO|factuur( ?NO)?"
     "|(NO (de )?(la )?)?factur[ea]"},
    {Content::Reference, 3,
     "((payment|your|our|external) )?(ref|reference)( NO)?|referenz( "
     "?NO)?|referencia|referentie|(betalings)?kenmerk"},
    {Content::Reference, 1,
     "(\\w+ )?(transaction|trans|txn|voucher|document|doc) ?(NO|id|ref|reference)( NO)?|beleg( "
     "?NO)?|voucher"},
    {Content::Unknown, 0,
     ".*\\b(id|NO|code|type|category|class|group|ref|reference|post "
     "?code|zip|address|city|state|country|site|size"
     "|status|email|phone|rate|registration|count|sme|vcs|bank|terms)\\b.*"},

    {Content::Debit, 1,
     "debits?( amount| amt)?|(amount|montant) debit|(paid|money) out|withdrawals?( amount| amt)?|outflow|soll"
     "|belastung|ausgang|debe|cargos?|debito|debet|af|bedrag af"},
    {Content::Credit, 1,
     "credits?( amount| amt)?|(amount|montant) credit|(paid|money) in|deposits?( amount| amt)?|inflow|haben"
     "|gutschrift|eingang|haber|abonos?|credito|bij|bedrag bij"},
    {Content::Amount, 2,
     "(\\w+ )*(net|nett|netto|neto|ht|excl?|ex|excluding|exclusive)\\b(?!.*\\bpa(id|yment|yable)\\b)"
     "( (amount|amt|value|total|spend|cost|sum|of|vat|tax|btw))*|nettobetrag"},
    {Content::Amount, 4,
     "((net|total|gross) )?((payment|paid|pay|check|cheque) "
     "?(amount|amt|value|total)|(amount|amt|value|total) ?(paid|payable|to pay))"
     "|net (payment|paid|payable|pay|to pay|due|payout|remittance)|net a payer|(neto|liquido) a pagar"
     "|netto te betalen|auszahlung(sbetrag)?"
     "|zahl(ungs)?betrag|montant (paye|regle|a payer)|importe (pagado|a pagar)|betaald bedrag|te betalen"},
    {Content::Amount, 3,
     "((ap|invoice|inv|transaction|line|gross|total) )*(amount|amt|value|gross|total)( (due|value|amount))?"
     "|gross (payment|paid|payable|pay|cost|sum)"
     "|(amount|total|value|gross) (inc|incl|including|inclusive of) "
     "(vat|tax)|(rechnungs|brutto|gesamt)?betrag|brutto|umsatz"
     "|summe|(montant|total)( total)?( ttc)?|(importe|monto)( total)?|(totaal|factuur|transactie)?bedrag( "
     "incl btw)?|totaal"},
    {Content::Unknown, 0, ".*\\b(vat|tax|mwst|ust|tva|iva|btw|discount|skonto|fee|budget|limit|price)\\b.*"},
    {Content::Amount, 1,
     ".*\\b(amount|amt|betrag|montant|importe|bedrag)\\b.*|(sum of |total "
     ")?(spend|expenditure|cost|payments?|paid|sum)"
     "|.+ (value|total)|somme|valor|cantidad|wert"},

    {Content::Memo, 4, "memo"},
    {Content::Memo, 3,
     "(payment |transaction |invoice |expense "
     ")?(description|desc|narrative|purpose|memo|text|reason)|particulars"
     "|remittance( info| information)?|verwendungszweck|beschreibung|libelle( "
     "operation)?|motif|objet|communication"
     "|concepto|descripcion|omschrijving|mededeling(en)?"},
    {Content::Memo, 2,
     "details?|notes?|remarks?|comments?|message|buchungstext|bemerkung(en)?|zweck|notiz|commentaires?|notas?"
     "|detalle"
     "|observaciones|opmerking(en)?|toelichting"},
    {Content::Memo, 1, ".*\\b(description|narrative|purpose)\\b.*"},
    {Content::Vendor, 2, ".*\\bPARTY\\b.*|naam omschrijving"},
    {Content::Vendor, 1,
     "name( 1)?|naam|nom|nombre|company( name)?|firma|raison sociale|razon social|empresa|to"},
});

constexpr auto wordsForNumber = "(?:no|nr|num|number|nummer|numero|n)"_L1;
constexpr auto party =
    "(?:vendor|supplier|payee|beneficiary|creditor|merchant|recipient|counter ?party|lieferant|kreditor"
    "|(?:zahlungs)?empfa?e?nger(?: "
    "in)?|begu?e?nstigter|zahlungsbeteiligter|fournisseur|beneficiaire|creancier|tiers"
    "|proveedor|beneficiario|acreedor|leverancier|crediteur|begunstigde|ontvanger|tegenpartij)"_L1;

const Rule *ruleFor(const QString &words)
{
    static const auto patterns = [] {
        std::vector<QRegularExpression> compiled;
        for (const Rule &rule : rules) {
            QString pattern =
                QString::fromLatin1(rule.pattern).replace("NO"_L1, wordsForNumber).replace("PARTY"_L1, party);
            compiled.emplace_back(QRegularExpression::anchoredPattern(pattern),
                                  QRegularExpression::DontCaptureOption);
        }
        return compiled;
    }();
    for (size_t i = 0; i < rules.size(); ++i) {
        if (patterns[i].match(words).hasMatch())
            return &rules[i];
    }
    return nullptr;
}

/// Takes the words for a currency out of a header.
std::optional<CurrencySign> takeCurrency(const QString &header, QStringList &words)
{
    // Codes that are also words.
    static const QStringList everyday = u"all top try cup pen mad sos bob gel mop rub ron fr"_s.split(u' ');
    for (qsizetype i = words.size() - 1; i >= 0; --i) {
        if (const auto sign = CurrencySign::named(words[i]); sign && !everyday.contains(words[i])) {
            // The "in" of "Amount in EUR", but not that of "Paid in EUR".
            const bool saysCredit = words.value(i - 2) == "paid"_L1 || words.value(i - 2) == "money"_L1;
            const bool introduced =
                !saysCredit && (words.value(i - 1) == "in"_L1 || words.value(i - 1) == "en"_L1);
            words.remove(i - introduced, 1 + introduced);
            return sign;
        }
    }
    const auto symbol =
        std::ranges::find(header, QChar::Symbol_Currency, [](QChar c) { return c.category(); });
    if (symbol == header.end())
        return std::nullopt;
    if (words.size() == 2 && (words.last() == "in"_L1 || words.last() == "en"_L1) &&
        words.first() != "paid"_L1)
        words.removeLast();
    return CurrencySign::named(QStringView(symbol, 1));
}

bool takeScale(QStringList &words)
{
    static const QStringList scales = u"000 000s 1000s thousand thousands million millions billions k m mn "
                                      u"bn teur keur tsd tausend mio milliers "
                                      "miles millones cents cent pence minor"_s.split(u' ');
    // In "over £25,000" the zeros belong to a number.
    const auto isScale = [&](const QString &word) { return scales.contains(word); };
    const bool inNumber = std::ranges::any_of(
        words, [&](const QString &word) { return isDigit(word.front()) && !isScale(word); });
    return !inNumber && words.removeIf(isScale) > 0;
}

} // namespace

ColumnName columnNamed(const QString &header)
{
    constexpr qsizetype longestName = 80;
    if (header.isEmpty() || header.size() > longestName)
        return {};
    // Compiling the rules takes as long as reading thousands of rows, and our own names need none.
    if (const auto field = fieldNamed(header)) {
        constexpr std::array ranks{4, 3, 3, 2, 6, 2, 4, 2, 3, 3, 3, 1, 1};
        static_assert(ranks.size() == fieldCount);
        return {contentOf(*field), ranks[size_t(*field)]};
    }
    QStringList words = wordsOf(QString(header).replace(u'#', " no "_L1)).split(u' ', Qt::SkipEmptyParts);
    ColumnName name{.sign = takeCurrency(header, words)};
    name.isScaled = takeScale(words);
    if (words.isEmpty() && name.sign)
        return {Content::Amount, 1, name.sign, name.isScaled};
    if (const Rule *rule = ruleFor(words.join(u' '))) {
        name.content = rule->content;
        name.rank = rule->rank;
    }
    return name;
}

TotalLabel totalLabelIn(const QString &text)
{
    static const QStringList totals =
        u"total totals subtotal subtotals sum summe gesamt gesamtsumme gesamtbetrag zwischensumme endsumme "
        "gesamtergebnis insgesamt totaux somme totales suma totaal subtotaal eindtotaal"_s.split(u' ');
    static const QStringList companions =
        u"grand sub sous general overall net gross amount value payments payment spend expenditure paid due "
        "to pay payable report batch page run file of all importe montant ttc bedrag"_s.split(u' ');
    bool mentioned = false;
    bool plain = true;
    for (const QString &word : wordsOf(text.left(200)).replace("control total"_L1, "total"_L1).split(u' ')) {
        if (totals.contains(word))
            mentioned = true;
        else if (!companions.contains(word) && !Currency::fromCode(word))
            plain = false;
    }
    return !mentioned ? TotalLabel::None : plain ? TotalLabel::Plain : TotalLabel::Mentioned;
}

} // namespace countersign::intake
