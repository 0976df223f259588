#include "core/base/Codes.h"
#include "core/base/Message.h"
#include "core/base/Text.h"
#include "core/intake/iso20022/Iso20022.h"
#include "core/intake/statements/Entries.h"

namespace countersign::intake {
namespace {

bool isCredit(const XmlElement &element)
{
    return element.at(u"CdtDbtInd").text == "CRDT"_L1;
}

bool isReversal(const XmlElement &entry)
{
    return isAmong(entry.at(u"RvslInd").text, u"true 1");
}

/// Money out is positive.
Money outgoing(Money money, bool credit)
{
    money.minorUnits *= credit ? -1 : 1;
    return money;
}

/// The amount of each transaction of a batch booking. Empty unless they add up to the entry.
QList<Money> partsOf(const XmlElement &entry, const Money &whole)
{
    QList<Money> parts;
    Totals sum;
    for (const XmlElement *details : entry.all(u"NtryDtls/TxDtls")) {
        for (const char16_t *path : {u"Amt", u"AmtDtls/TxAmt/Amt", u"AmtDtls/InstdAmt/Amt"}) {
            if (const Readable<Money> part = moneyOf(details->at(path), 0);
                part && part->currency == whole.currency) {
                parts << outgoing(*part,
                                  isCredit(details->at(u"CdtDbtInd").name.isEmpty() ? entry : *details));
                sum.add(parts.last());
                break;
            }
        }
    }
    const bool complete =
        parts.size() == std::ssize(entry.all(u"NtryDtls/TxDtls")) && sum.sums() == QList<Sum>{whole};
    return complete ? parts : QList<Money>();
}

/// Sets all but the date and the amount from one <TxDtls>.
void describe(Payment &payment, const XmlElement &entry, const XmlElement &details)
{
    // The other party is the creditor of money that went out. A reversal keeps the roles of what it undoes.
    const bool reversed = isReversal(entry);
    const bool incoming = payment.amount.minorUnits < 0;
    const XmlElement &parties = details.at(u"RltdPties");
    const auto nameOf = [&](const QString &role) { return parties.at(role).firstText({u"Nm", u"Pty/Nm"}); };
    QString role = incoming != reversed ? u"Dbtr"_s : u"Cdtr"_s;
    if (reversed && nameOf(role).isEmpty())
        role = incoming ? u"Dbtr"_s : u"Cdtr"_s;
    payment.vendor = nameOf(role).isEmpty() ? nameOf("Ultmt"_L1 + role) : nameOf(role);
    payment.account = accountOf(parties.at(role + "Acct"_L1), details.at("RltdAgts/"_L1 + role + "Agt"_L1));
    payment.transferId = transferIdOf(details.at(u"Refs/EndToEndId"));
    if (payment.transferId.isEmpty())
        payment.transferId = details.at(u"Refs/ChqNb").text;
    payment.otherParties = ultimatePartiesIn(parties);
    takeRemittance(payment, details.at(u"RmtInf"));
    if (payment.memo.isEmpty())
        payment.memo = details.at(u"AddtlTxInf").text;
    if (payment.memo.isEmpty())
        payment.memo = entry.at(u"AddtlNtryInf").text;
}

StatementEntry::Kind kindOfEntry(const Payment &payment, const XmlElement &entry, const XmlElement &details)
{
    const XmlElement &code = (details.all(u"BkTxCd/Domn").empty() ? entry : details).at(u"BkTxCd/Domn/Fmly");
    using enum StatementEntry::Kind;
    if (payment.amount.minorUnits < 0) {
        const bool comesBack = !details.all(u"RtrInf").empty() || isReversal(entry) ||
                               isAmong(code.at(u"SubFmlyCd").text, u"RRTN RPCR ARET AREV");
        return comesBack && !isAmong(code.at(u"Cd").text, u"RDDT IDDT CCRD") ? Return : Transfer;
    }
    if (isAmong(code.at(u"SubFmlyCd").text, u"CHRG FEES COMM COMT INTR TAXE") ||
        entry.at(u"BkTxCd/Prtry/Cd").text.contains(u"CHRG") ||
        entry.at(u"BkTxCd/Prtry/Cd").text.startsWith(u"NCHG"))
        return Fee;
    return isAmong(code.at(u"Cd").text, u"RDDT IDDT CCRD CNTR ACCB") ||
                   !details.at(u"Refs/MndtId").text.isEmpty()
               ? Collected
               : Transfer;
}

StatementEntry factsOfEntry(const Payment &payment, const XmlElement &entry, const XmlElement &details)
{
    StatementEntry facts{.kind = kindOfEntry(payment, entry, details),
                         .naming = StatementEntry::Naming::Payee,
                         .bankReference = entry.at(u"AcctSvcrRef").text,
                         .message = entry.at(u"NtryDtls/Btch/MsgId").text,
                         .group = entry.at(u"NtryDtls/Btch/PmtInfId").text};
    if (facts.message.isEmpty())
        facts.message =
            (details.name.isEmpty() ? entry.at(u"NtryDtls/TxDtls") : details).at(u"Refs/MsgId").text;
    if (facts.group.isEmpty())
        facts.group =
            (details.name.isEmpty() ? entry.at(u"NtryDtls/TxDtls") : details).at(u"Refs/PmtInfId").text;
    for (const char16_t *path : {u"AmtDtls/InstdAmt/Amt", u"AmtDtls/TxAmt/Amt"}) {
        const XmlElement &amount = details.at(path).name.isEmpty() ? entry.at(path) : details.at(path);
        if (const Readable<Money> ordered = amount.name.isEmpty() ? Money() : moneyOf(amount, 0);
            ordered && ordered->minorUnits != 0 && !facts.instructed)
            facts.instructed = *ordered;
    }
    for (const XmlElement *part :
         details.name.isEmpty() ? entry.all(u"NtryDtls/TxDtls") : std::vector<const XmlElement *>()) {
        if (const BankAccount account =
                accountOf(part->at(u"RltdPties/CdtrAcct"), part->at(u"RltdAgts/CdtrAgt"));
            !account.isEmpty())
            facts.mentionedAccounts << account;
    }
    if (facts.kind == StatementEntry::Kind::Return) {
        facts.reason = details.firstText({u"RtrInf/Rsn/Cd", u"RtrInf/Rsn/Prtry"});
        facts.intendedPayee = details.firstText({u"RltdPties/Cdtr/Nm", u"RltdPties/Cdtr/Pty/Nm"});
        facts.intendedAccount = accountOf(details.at(u"RltdPties/CdtrAcct"), details.at(u"RltdAgts/CdtrAgt"));
    }
    return facts;
}

class Statement
{
public:
    explicit Statement(Attempt &attempt) : m_attempt(attempt) {}

    Result<void> read(XmlStream &xml)
    {
        // A report or a notification may leave entries out.
        const bool isComplete = xml.isAt(u"Stmt");
        for (const int depth = xml.depth(); xml.nextChild(depth);) {
            XmlElement element = xml.takeElement();
            takeCoverage(element);
            if (element.name == "Ntry"_L1)
                takeEntry(element);
            else if (element.name == "TxsSummry"_L1)
                m_summary = std::move(element);
            else if (element.name == "Bal"_L1)
                takeBalance(element);
            CS_TRY(m_attempt.checkpoint());
        }
        if (isComplete)
            addCoverage(m_attempt, m_coverage);
        if (m_opening && m_closing)
            checkBalances(m_attempt, *m_opening, *m_closing, m_booked);
        CS_TRY(check(m_all, u"TtlNtries"));
        CS_TRY(check(m_credits, u"TtlCdtNtries"));
        return check(m_debits, u"TtlDbtNtries");
    }

private:
    Result<void> check(const ControlSum &actual, QStringView name) const
    {
        return actual.check(m_summary.at(name).at(u"NbOfNtries"), m_summary.at(name).at(u"Sum"));
    }

    void takeCoverage(const XmlElement &element)
    {
        if (element.name == "Acct"_L1)
            m_coverage.account = accountOf(element, element.at(u"Svcr"));
        if (element.name == "FrToDt"_L1) {
            for (const XmlElement &end : element.children)
                m_coverage.include(dateOf(end, 0).value_or(QDate()));
        }
        const QString &code =
            element.name == "Acct"_L1 ? element.at(u"Ccy").text : element.at(u"Amt").attribute(u"Ccy");
        m_coverage.currency = Currency::fromCode(code).value_or(m_coverage.currency);
    }

    void takeBalance(const XmlElement &balance)
    {
        const QString type = balance.at(u"Tp/CdOrPrtry/Cd").text;
        const Readable<Money> amount = moneyOf(balance.at(u"Amt"), 0);
        if (type == "OPBD"_L1 || type == "CLBD"_L1)
            m_coverage.include(dateOf(balance.at(u"Dt"), 0).value_or(QDate()));
        if (amount && (type == "OPBD"_L1 || (type == "PRCD"_L1 && !m_opening)))
            m_opening = outgoing(*amount, !isCredit(balance));
        else if (amount && type == "CLBD"_L1)
            m_closing = outgoing(*amount, !isCredit(balance));
    }

    void takeEntry(const XmlElement &entry)
    {
        m_all.add(entry.at(u"Amt").text);
        (isCredit(entry) ? m_credits : m_debits).add(entry.at(u"Amt").text);
        const QString status = entry.firstText({u"Sts", u"Sts/Cd"});
        if (!status.isEmpty() && status != "BOOK"_L1)
            return skipUnbooked(m_attempt, entry.line,
                                entry.at(u"Amt").text + u' ' + entry.at(u"Amt").attribute(u"Ccy"));
        if (const Readable<void> taken = takeBooked(entry); !taken)
            m_attempt.add(taken.error());
    }

    Readable<void> takeBooked(const XmlElement &entry)
    {
        const QString &direction = entry.at(u"CdtDbtInd").text;
        if (direction != "DBIT"_L1 && direction != "CRDT"_L1)
            return badDirection(entry.line, direction);
        CS_LET(amount, moneyOf(entry.at(u"Amt"), entry.line));
        const Money whole = outgoing(amount, isCredit(entry));
        m_booked.add(whole);
        CS_LET(date, dateOf(entry.at(entry.all(u"BookgDt").empty() ? u"ValDt" : u"BookgDt"), entry.line));

        m_coverage.include(date);

        const std::vector<const XmlElement *> details = entry.all(u"NtryDtls/TxDtls");
        const QList<Money> parts = details.size() > 1 ? partsOf(entry, whole) : QList<Money>();
        for (qsizetype i = 0; i < parts.size(); ++i)
            add({.line = details[i]->line, .date = date, .amount = parts[i]}, entry, *details[i], whole);
        if (parts.isEmpty())
            add({.line = entry.line, .date = date, .amount = whole}, entry,
                details.size() == 1 ? *details.front() : XmlElement());
        return {};
    }

    void add(Payment payment, const XmlElement &entry, const XmlElement &details,
             std::optional<Money> whole = {})
    {
        describe(payment, entry, details);
        StatementEntry facts = factsOfEntry(payment, entry, details);
        facts.whole = whole;
        addEntry(
            m_attempt, std::move(payment), std::move(facts),
            [&] { return (details.name.isEmpty() ? entry : details).allTexts(); }, true);
    }

    Attempt &m_attempt;
    Coverage m_coverage;
    XmlElement m_summary;
    ControlSum m_all;
    ControlSum m_credits;
    ControlSum m_debits;
    Totals m_booked;
    std::optional<Money> m_opening;
    std::optional<Money> m_closing;
};

} // namespace

Result<void> readCamt(Attempt &attempt, XmlStream &xml)
{
    for (const int depth = xml.depth(); xml.nextChild(depth);) {
        if (xml.isAt(u"Stmt") || xml.isAt(u"Rpt") || xml.isAt(u"Ntfctn"))
            CS_TRY(Statement(attempt).read(xml));
    }
    return {};
}

} // namespace countersign::intake
