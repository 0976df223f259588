#include "core/intake/table/ColumnNames.h"

#include "core/base/Text.h"
#include "core/intake/values/Characters.h"

#include <QRegularExpression>

#include <algorithm>

namespace countersign::intake {
namespace {

struct Rule {
    Field content;
    int rank;
    /// Matches all of a header's words, as wordsOf() gives them. NO, PARTY and MONEY stand for the words for
    /// a number, a payee and a currency.
    const char *pattern;
};

constexpr auto ownAccount =
    "(own|our|my|source|from|debit|debtor|payer|paying|ordering|sender|auftraggeber"
    R"(|eigen\w*) ?(bank )?(iban|account|acct|konto)( NO)?|(iban )?auftrags ?konto|iban auftraggeber|(gl)"
    "|g l|ledger|expense) account( NO)?";

// The first rule that matches counts.
// clang-format off
constexpr auto rules = std::to_array<Rule>({
    {Field::Amount, 1,
     "(balance due|open balance)"},
    {Field::Balance, 1,
     R"(.*\b(balance|saldo|solde|kontostand|zustatek|egyenleg)\b.*)"},
    {Field::Direction, 1,
     "(debit ?(or )?credit|credit ?(or )?debit|d ?[ck]|[ck] ?d|dr ?cr|cr ?dr|cdt dbt|soll ?haben|s h"
     "|af ?bij|sens|direction|debet [ck]redit|dare avere|in out|sign|vorzeichen|segno|richtung"
     "|(transaction )?type|typ|tipo)( ?(ind|indicator|flag|code|kennzeichen|kz))?"},
    {Field::InvoiceDate, 2,
     R"((\w+ )?(invoice|inv|bill) ?(date|dt)|date (of )?invoiced?|rechnungsdatum|factuurdatum)"
     "|date (de (la )?)?factur(e|ation)|fecha (de (la )?)?factura|data (d[ae] )?(fattura|fatura|faktury)"
     "|faktura ?dat(um|o)|laskun paiva(maara)?"},
    {Field::InvoiceDate, 1,
     "(document|doc) ?date|belegdatum|data documento"},
    {Field::Date, 5,
     R"((\w+ )?(payment|paymt|pymt|pmt|paid|pay|check|cheque|execution) ?(run )?(date|dt)|date ?(of )?(paid)"
     "|payment)|paid (on|at)|zahl(ungs)?datum|bezahlt am|ausfuhrungs(datum|tag)|date (de |du "
     "|d )?(paiement|reglement|execution)|fecha (de |del )?pago|betaaldatum|betalingsdatum"
     "|uitvoer(ings)?datum|data (d[ei] )?(pagamento|p[lł]atnosci|zap[lł]aty)|betalningsdatum"
     "|betalingsdato|maksupaiva|datum (platby|uhrady)"},
    {Field::Date, 4,
     R"((date|datum|fecha|data|dato|paivamaara|pvm)( (dd|mm|yy|yyyy|tt|jjjj)\b.*)?)"},
    {Field::Date, 3,
     "(transaction|trans|txn|posting|pstng|posted|post|booking|clearing|cleared|completed|gl|accounting"
     "|effective) ?(date|dt)|date (of )?(transaction|posted|completed)|buchung(stag|sdatum)?"
     "|buch dat(um)?|ausgleich(sdatum)?|date (de l |d )?(operation|comptable)|fecha (de )?(operacion"
     "|contable)|boek(ings)?datum|transactiedatum|data (operazione|contabile|operacji|ksiegowania"
     "|transakcji|(d[eo] )?movimento)|bokforings(dag|datum)|transaktionsdatum|bo[gk]f[oø]r(t|ingsdato)"
     "|kirjauspaiva|datum zauctovani"},
    {Field::Date, 2,
     "(due|value) ?date|date due|valuta(datum|tag)|wertstellung|fallig(keit|keitsdatum| am)|vervaldatum"
     "|rentedatum|(date (d |de ))?echeance|date (de )?valeur|fecha (de )?(valor|vencimiento)|data (valuta"
     "|valor|(di )?scadenza|(de )?vencimento)|scadenza|termin p[lł]atnosci|forfallodatum|forfal[ld]sdato"
     "|erapaiva"},
    {Field::Unknown, 0,
     R"((?!end to end).*\b(birth|start|end|expiry|to date|updated?|modified)\b.*)"},
    {Field::Date, 1,
     R"(.*\b(date|datum|fecha|data|dato)\b.*|day|dated|timestamp|datetime|created( at| on)?)"},
    {Field::Currency, 2,
     "((payment|pmt|pay) )?MONEY( ?(code|key|iso|id))?"},
    {Field::Currency, 1,
     R"((?!.*\b(amount|amt|betrag|total|rate|kurs|in)\b)(\w+ ){1,2}MONEY( code)?|amount MONEY|valuta|wkz)"
     "|monnaie"},
    {Field::Unknown, 0, ownAccount},
    {Field::Account, 4,
     "(PARTY|partner|bank|to|destination|target|counter|other party) (bank )?(iban|(account|acct)( NO)?)|(iban"
     "|konto(nummer)?|compte|cuenta|conto|conta|rachunek|NO rachunku) (des |du |del |do )?PARTY"
     "|(iban )?(tegenrekening|gegenkonto iban)( iban( bban)?)?|empfanger ?(konto|iban)|mottagarkonto"
     "|saajan tilinumero|protiucet"},
    {Field::Account, 3,
     "iban( NO)?|kontonummer iban"},
    {Field::Account, 2,
     "account|(account|acct) ?NO|konto ?NO|bankkonto|bankverbindung|NO de (compte|cuenta|conta)|rib"
     "|cuenta bancaria|compte bancaire|rekening ?NO|bankrekening(nummer)?|NO (rachunku|konta|conto)"
     "|conto corrente|tilinumero|cislo uctu|bankgiro"},
    {Field::BankCode, 1,
     "(PARTY |bank )?(routing|aba|aba routing|sort code|blz|bankleitzahl|bsb)( or routing)?( ?NO)?"},
    {Field::Bic, 2,
     "(PARTY )?(bank )?(bic|swift|swift bic|bic swift)( code)?"},
    {Field::Country, 2,
     "(PARTY |bank )?(country|land|pays|pais|paese|kraj)( (code|key))?"},
    {Field::VendorNumber, 2,
     "PARTY(en|s)? ?(NO|id|code)|(NO|code|codigo|codice) (de |du |del )?PARTY|gescha?e?ftspartner konto"},
    {Field::TransferId, 2,
     "end ?to ?end( ?(id|ref|reference))?|(check|cheque|chk|chq|scheck|trace|transfer) ?(NO|id)|NO (de "
     "|du )?cheque"},
    {Field::Entity, 2,
     "(legal |paying )?entity( name)?|paying company|company code|buchungskreis|subsidiary"},
    {Field::Payer, 1,
     "(payer|debtor|sender|remitter|ordering party|account (holder|owner))( name)?|from|source name"
     "|auftraggeber(name)?|zahlungspflichtige ?r?|kontoinhaber|donneur d ordre|emetteur|ordenante"
     "|ordinante|nadawca|zleceniodawca|avsandare|maksaja"},
    {Field::Vendor, 4,
     "PARTY(s| s)? ?(display )?(name|naam|namn|navn)|(name( of| des)?|nom( du| de)?|nombre( del| de)?"
     "|naam|nome( d[eo])?|nazwa|nazev) PARTY|lieferantenname|leveranciersnaam"
     "|(invoice )?partner( display)? name|saajan nimi|target name"},
    {Field::Vendor, 3,
     "PARTYs?( PARTY)?|(paid|pay|payable) to|(auftraggeber|zahlungspflichtiger|nadawca|maksaja) PARTY"
     "|PARTY (auftraggeber|zahlungspflichtiger|nadawca|maksaja)"},
    {Field::Reference, 1,
     R"(intern(al|e)? .*\b(NO|id|ref|reference))"},
    {Field::Reference, 5,
     R"((\w+ )?(invoice|inv|bill) ?(NO|id|ref|reference)|invoice|rechnung(s ?NO)?|re NO|factuur( ?NO)?)"
     "|(NO (d[aei] )?(la )?)?(factur[ea]|fatt?ura|faktur[ay])|faktura ?NO|laskun ?NO|cislo faktury"
     "|(external|vendor|supplier) doc(ument)? NO|externe beleg ?NO"},
    {Field::Reference, 4,
     "reference"},
    {Field::Reference, 3,
     "((payment|your|our|external) )?(ref|reference)( NO)?|referenz( ?NO)?|referencia|referentie"
     "|(betalings)?kenmerk|riferimento|referen[sc]e?|referanse|viite(numero)?|variabilni symbol"},
    {Field::Reference, 2,
     "num|doc(ument)? ?NO"},
    {Field::Reference, 1,
     R"((\w+ )?(transaction|trans|txn|voucher|document|doc) ?(NO|id|ref|reference)( NO)?|beleg( ?NO)?)"
     "|voucher"},
    {Field::Unknown, 0,
     R"(.*\b(id|NO|code|type|category|class|group|ref|reference|post ?code|zip|address|city|state|country)"
     R"(|site|size|status|email|phone|rate|registration|count|sme|vcs|bank|terms)\b.*)"},
    {Field::Debit, 1,
     "debits?( amount| amt)?|(amount|montant) debit|(paid|money) out|withdrawals?( amount| amt)?|outflow"
     "|spent|soll|belastung|ausgang|debe|cargos?|debito|debet|af|bedrag af|dare|uscit[ae]|addebit[io]"
     "|obciazeni[ae]|uttag|ut fra konto"},
    {Field::Credit, 1,
     "credits?( amount| amt)?|(amount|montant) credit|(paid|money) in|deposits?( amount| amt)?|inflow"
     "|received|haben|gutschrift|eingang|haber|abonos?|credito|kredit|bij|bedrag bij|avere|entrat[ae]"
     "|accredit[io]|uznani[ae]|insattning|inn pa konto"},
    {Field::Amount, 2,
     R"((\w+ )*(net|nett|netto|neto|ht|excl?|ex|excluding|excluded|exclusive|untaxed)\b(?!.*\bpa(id|yment)"
     R"(|yable)\b)( (amount|amt|value|total|spend|cost|sum|of|vat|tax|btw))*|nettobetrag|line amount)"
     "|imponibile"},
    {Field::Amount, 4,
     "((net|total|gross|invoice) )?((payment|paid|pay|check|cheque) ?(amount|amt|value|total)|(amount|amt"
     "|value|total) ?(paid|payable|to pay))|net (payment|paid|payable|pay|to pay|due|payout|remittance)"
     "|net a payer|(neto|liquido) a pagar|netto te betalen|auszahlung(sbetrag)?|zahl(ungs)?betrag"
     "|montant (paye|regle|a payer)|importe (pagado|a pagar)|betaald bedrag|te betalen|importo (pagato"
     "|da pagare)|valor (pago|a pagar)|(kwota )?do zap[lł]aty|att betala"},
    {Field::Amount, 3,
     "((ap|invoice|inv|transaction|gross|total) )*(amount|amt|value|gross|total)( (due|value|amount))?"
     "|gross (payment|paid|payable|pay|cost|sum)|(amount|total|value|gross) (inc|incl|including"
     "|inclusive of) (vat|tax)|(rechnungs|brutto|gesamt)?betrag|brutto|umsatz|summe|(montant"
     "|total)( total)?( ttc)?|(importe|monto)( total)?|(totaal|factuur|transactie)?bedrag( incl btw)?"
     "|totaal|importo( totale)?|totale|montante|kwota( (brutto|operacji))?|belopp|bel[oø][bp]|summa|maara"
     "|castka|osszeg"},
    {Field::Unknown, 0,
     R"(.*\b(vat|tax|mwst|ust|tva|iva|btw|moms|alv|discount|skonto|fee|budget|limit|price)\b.*)"},
    {Field::Amount, 1,
     R"(.*\b(amount|amt|betrag|montant|importe|bedrag|importo|kwota|belopp)\b.*|(sum of |total )?(spend)"
     "|expenditure|cost|payments?|paid|sum)|.+ (value|total)|somme|valor|cantidad|wert"},
    {Field::Memo, 4,
     "memo( description)?"},
    {Field::Memo, 3,
     "(payment |transaction |invoice |expense )?(description|desc|narrative|purpose|memo|text|reason)"
     "|particulars|remittance( info| information)?|verwendungszweck|beschreibung|libelle( operation)?"
     "|motif|objet|communication|concepto|descripcion|omschrijving|mededeling(en)?|causale|descrizione"
     "|descricao|descritivo|tytu[lł]( (przelewu|operacji))?|opis( operacji)?|beskrivning|beskrivelse"
     "|meddelande|tekst|viesti|popis|forklaring"},
    {Field::Memo, 2,
     "details?|notes?|remarks?|comments?|message|buchungstext|bemerkung(en)?|zweck|notiz|commentaires?"
     "|notas?|detalle|observaciones|opmerking(en)?|toelichting|uwagi|poznamka|selitys"},
    {Field::Memo, 1,
     R"(.*\b(description|narrative|purpose)\b.*)"},
    {Field::Vendor, 2,
     R"(.*\bPARTY\b.*|naam omschrijving|partner)"},
    {Field::Vendor, 1,
     "name( 1)?|naam|nom|nombre|nome|nazwa|namn|navn|nimi|company( name)?|firma|raison sociale"
     "|razon social|ragione sociale|empresa|to"},
    {Field::Vendor, 0,
     "contact( name)?|kontakt"},
});
// clang-format on

constexpr QStringView wordsForNumber = u"(?:no|nr|num|number|nummer|numero|numer|n)";
constexpr QStringView wordsForCurrency = u"(?:currency|ccy|crcy|curr|cur|wa?e?hrung|wahrg|devise|moneda|"
                                         u"divisa|munt(?:soort|eenheid)?|moeda|waluta|valuutta|mena)";
constexpr QStringView party =
    u"(?:vendor|supplier|payee|beneficiary|creditor|merchant|recipient|counter ?party|business partner"
    "|lieferant|kreditor|gescha?e?ftspartner|(?:zahlungs)?empfa?e?nger(?: in)?|begu?e?nstigter"
    "|zahlungsbeteiligter|fournisseur|beneficiaire|creancier|tiers|proveedor|beneficiario|acreedor"
    "|leverancier|crediteur|begunstigde|ontvanger|tegenpartij|fornitore|controparte|fornecedor|dostawc[ay]"
    "|odbiorc[ay]|kontrahenta?|leverant[oø]r|leverand[oø]r|mottagare|mottaker|modtager|saaja|toimittaja"
    "|dodavatele?|prijemce)";

const Rule *ruleFor(const QString &words)
{
    static const auto patterns = [] {
        std::vector<QRegularExpression> compiled;
        for (const Rule &rule : rules) {
            QString pattern = QString::fromUtf8(rule.pattern)
                                  .replace(u"NO"_s, wordsForNumber.toString())
                                  .replace(u"PARTY"_s, party.toString())
                                  .replace(u"MONEY"_s, wordsForCurrency.toString());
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
        const bool isEuro = words[i].startsWith(u"euro") && words[i].size() <= "euros"_L1.size();
        if (const auto sign = CurrencySign::named(isEuro ? u"EUR"_s : words[i]);
            sign && !everyday.contains(words[i])) {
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

/// The rule for an amount or a currency that names its side, as in "Amount in local currency" or "Original
/// currency".
std::optional<ColumnName> nameWithSide(const QString &words)
{
    static const QString original =
        u"(?:original|orig|foreign|fc|fcy|doc|document|dc|source|fremdwahrung|belegwahrung|bw)"_s;
    static const QString booked =
        u"(?:billed|billing|booked|charged|local|loc|lcy|lc|home|base|account|settlement|hauswahrung|hw)"_s;
    static const QRegularExpression side(uR"(\b(?:in )?(?:(%1)|%2)\b)"_s.arg(original, booked));
    static const QRegularExpression inCurrency(uR"(\b(?:in )?%1\b)"_s.arg(wordsForCurrency));
    const QRegularExpressionMatch match = side.match(words);
    if (!match.hasMatch())
        return std::nullopt;
    const QString rest = QString(words).remove(side).simplified();
    const QString amount = QString(rest).remove(inCurrency).simplified();
    const Rule *ofRest =
        ruleFor(rest.isEmpty() && (words == u"billed" || words == u"charged") ? u"amount"_s : rest);
    // "Amount (foreign currency)" is an amount, and "Foreign amount currency" is its currency.
    const bool isAmountIn = words.contains(u" in ") || (match.capturedStart() > 0 &&
                                                        words.mid(match.capturedEnd()).contains(inCurrency));
    const Rule *rule = ofRest != nullptr && ofRest->content == Field::Currency && !isAmountIn ? ofRest
                       : amount == rest                                                       ? ofRest
                                        : ruleFor(amount);
    if (rule == nullptr || (rule->content != Field::Amount && rule->content != Field::Currency))
        return std::nullopt;
    return ColumnName{.content = rule->content,
                      .rank = rule->rank,
                      .side = match.hasCaptured(1) ? ColumnName::Side::Original : ColumnName::Side::Booked};
}

} // namespace

ColumnName columnNamed(const QString &header)
{
    constexpr qsizetype longestName = 80;
    if (header.isEmpty() || header.size() > longestName)
        return {};
    // Compiling the rules takes as long as reading thousands of rows, and our own names need none.
    if (const auto field = fieldNamed(header)) {
        constexpr std::array ranks{4, 3, 3, 2, 4, 2, 4, 2, 3, 3, 3, 1, 1, 1};
        static_assert(ranks.size() == fieldCount);
        return {*field, ranks[size_t(*field)]};
    }
    QStringList words = wordsOf(QString(header).replace(u'#', " no "_L1)).split(u' ', Qt::SkipEmptyParts);
    ColumnName name{.sign = takeCurrency(header, words)};
    // The K of "D/K" is no thousand.
    name.isScaled = !words.contains(u"d"_s) && takeScale(words);
    if (words.isEmpty() && name.sign)
        return {Field::Amount, 1, name.sign, name.isScaled};
    // Odoo's amounts are "signed".
    words.removeAll(u"signed"_s);
    if (const std::optional<ColumnName> sided = nameWithSide(words.join(u' ')))
        return {sided->content, sided->rank, name.sign, name.isScaled, sided->side};
    if (const Rule *rule = ruleFor(words.join(u' '))) {
        name.content = rule->content;
        name.rank = rule->rank;
    } else if (const Rule *ofStem = ruleFor(stemOfNumbered(header));
               ofStem != nullptr && ofStem->content == Field::Memo) {
        name.content = Field::Memo;
        name.rank = ofStem->rank;
    }
    return name;
}

QString stemOfNumbered(const QString &header)
{
    static const QRegularExpression numbered(uR"(^(.*?\pL) ?(?:line|zeile)? ?\d\d?$)"_s);
    return numbered.match(wordsOf(header)).captured(1);
}

bool namesOwnAccount(const QString &header)
{
    const Rule *rule = ruleFor(wordsOf(header));
    return rule != nullptr && rule->pattern == std::string_view(ownAccount);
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
