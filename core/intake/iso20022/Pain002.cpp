#include "core/base/Text.h"
#include "core/intake/iso20022/Iso20022.h"
#include "core/intake/values/Characters.h"

namespace countersign::intake {

namespace {

/// What one level of a report says. Its own code is empty if it is silent.
struct ReportLevel {
    BankStatus status;
    QString code;

    /// Takes one of the level's own elements.
    void take(const XmlElement &element)
    {
        if (element.name.endsWith(u"Sts") && element.children.empty())
            code = element.text;
        if (element.name == u"OrgnlTxRef") {
            if (const Readable<Money> amount = moneyOf(amountOfTransfer(element), 0))
                status.amount = *amount;
            status.account = accountOf(element.at(u"CdtrAcct"), element.at(u"CdtrAgt"));
        }
        if (element.name != u"StsRsnInf")
            return;
        if (status.reason.isEmpty())
            status.reason = element.firstText({u"Rsn/Cd", u"Rsn/Prtry", u"StsRsn/Cd", u"StsRsn/Prtry"});
        for (const XmlElement &child : element.children) {
            if (child.name.startsWith(u"Addtl"))
                status.text = excerpt((status.text + u' ' + child.text).trimmed(), longestText);
        }
    }

    /// A level that lists a reason and no status has its parent's. Under "in part", that is a rejection.
    void inherit(const ReportLevel &parent)
    {
        if (code.isEmpty())
            code = parent.code == u"PART" && !status.reason.isEmpty() ? u"RJCT"_s : parent.code;
        if (status.reason.isEmpty() && code == parent.code)
            status.reason = parent.status.reason;
        status.message = parent.status.message;
        if (status.group.isEmpty())
            status.group = parent.status.group;
    }

    /// For a level whose transfers are listed from `first` on. A rejection that some of them contradict frees
    /// none of the rest.
    void addAsRest(Attempt &attempt, qsizetype first)
    {
        const QList<BankStatus> listed = attempt.reading().statuses.mid(first);
        const bool allFailed =
            std::ranges::count(listed, BankStatus::Kind::Rejected, &BankStatus::kind) == listed.size();
        if (code == u"PART" && allFailed)
            code = u"ACCP"_s;
        if (const BankStatus rest = settled();
            rest.kind == BankStatus::Kind::Accepted || (rest.kind == BankStatus::Kind::Rejected && allFailed))
            attempt.reading().statusesOfRest << rest;
    }

    void addTo(Attempt &attempt) { attempt.reading().statuses << settled(); }

    BankStatus settled()
    {
        static const QStringList ofNames = u"RCVC RVMC RVNM RVNA"_s.split(u' ');
        static const QStringList accepted =
            u"ACTC ACCP ACSP ACSC ACWC ACCC ACFC ACWP ACIS ACPD"_s.split(u' ');
        static const QStringList waiting = u"PDNG RCVD PART PATC"_s.split(u' ');
        using enum BankStatus::Kind;
        status.kind = code == u"RJCT" || code == u"CANC" ? Rejected
                      : accepted.contains(code)          ? Accepted
                                                         : Pending;
        status.isSettled = code == u"ACSC" || code == u"ACCC";
        // Such as the answer on a payee's name, which is neither a yes nor a no.
        if (status.kind == Pending && !waiting.contains(code) && status.reason.isEmpty())
            status.reason = code;
        status.nameCheck = ofNames.contains(code)            ? code
                           : ofNames.contains(status.reason) ? status.reason
                                                             : QString();
        return status;
    }

    static constexpr qsizetype longestText = 500;
};

void addStatusOfTransfer(Attempt &attempt, const XmlElement &transfer, const ReportLevel &parent)
{
    ReportLevel own{{.line = transfer.line, .id = transferIdOf(transfer.at(u"OrgnlEndToEndId"))}};
    if (own.status.id.isEmpty())
        own.status.id = transfer.at(u"OrgnlInstrId").text;
    for (const XmlElement &element : transfer.children)
        own.take(element);
    own.inherit(parent);
    own.addTo(attempt);
}

Result<void> readStatusOfGroup(Attempt &attempt, XmlStream &xml, const ReportLevel &file)
{
    ReportLevel group{{.line = int(xml.reader().lineNumber()), .level = BankStatus::Level::Group}};
    const qsizetype before = attempt.reading().statuses.size();
    for (const int depth = xml.depth(); xml.nextChild(depth);) {
        const XmlElement element = xml.takeElement();
        if (element.name == u"TxInfAndSts") {
            group.inherit(file);
            addStatusOfTransfer(attempt, element, group);

        } else if (element.name == u"OrgnlPmtInfId") {
            group.status.id = group.status.group = element.text;
        } else {
            group.take(element);
        }
        CS_TRY(attempt.checkpoint());
    }
    group.inherit(file);
    if (attempt.reading().statuses.size() == before)
        group.addTo(attempt);
    else
        group.addAsRest(attempt, before);
    return attempt.checkpoint();
}

} // namespace

Result<void> readPain002(Attempt &attempt, XmlStream &xml)
{
    ReportLevel file{{.line = int(xml.reader().lineNumber()), .level = BankStatus::Level::File}};
    const qsizetype before = attempt.reading().statuses.size();
    for (const int depth = xml.depth(); xml.nextChild(depth);) {
        if (xml.isAt(u"OrgnlPmtInfAndSts")) {
            CS_TRY(readStatusOfGroup(attempt, xml, file));
        } else if (xml.isAt(u"TxInfAndSts")) {
            addStatusOfTransfer(attempt, xml.takeElement(), file);
            CS_TRY(attempt.checkpoint());
        } else if (xml.isAt(u"OrgnlGrpInfAndSts")) {
            const XmlElement original = xml.takeElement();
            file.status.id = file.status.message = original.at(u"OrgnlMsgId").text;
            for (const XmlElement &element : original.children)
                file.take(element);
        }
    }
    if (attempt.reading().statuses.size() == before)
        file.addTo(attempt);
    else
        file.addAsRest(attempt, before);
    return {};
}

} // namespace countersign::intake
