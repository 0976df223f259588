#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/ledger/sql/EventKinds.h"
#include "core/ledger/sql/Tables.h"
#include "core/llm/providers/Provider.h"
#include "core/payments/Alarm.h"
#include "core/payments/Cause.h"
#include "core/payments/FindingKinds.h"
#include "core/payments/Policy.h"
#include "core/payments/Roster.h"
#include "core/payments/Vendor.h"
#include "core/review/pack/Population.h"
#include "tests/support/company/Cli.h"
#include "tests/support/company/Company.h"

#include <QRegularExpression>

using namespace countersign;
using namespace countersign::test;

namespace {

QStringList namesMatching(const QString &pattern, const QString &text)
{
    const QRegularExpression expression(pattern, QRegularExpression::MultilineOption);
    QStringList names;
    for (const auto &match : expression.globalMatch(text))
        names << match.captured(1);
    return names;
}

/// One column, a cell on each line, of all the page's tables whose header starts so.
QString columnOf(const QString &page, const QString &header, int column = 0)
{
    static const QRegularExpression border(uR"((?<!\\)\|)"_s);
    const QString text = QString::fromUtf8(must(readFile(projectPath(u"docs/"_s + page), 1 << 20)));
    const QStringList lines = text.split(u'\n');
    QStringList cells;
    bool isInTable = false;
    for (const QString &line : lines) {
        if (isInTable && line.startsWith(u'|'))
            cells << line.split(border).value(column + 1);
        else
            isInTable = line.startsWith(header);
    }
    return cells.join(u'\n');
}

/// The first word of each piece of code in that column.
QStringList listedIn(const QString &page, const QString &header, int column = 0)
{
    return namesMatching(u"`([^` ]+)[^`]*`"_s, columnOf(page, header, column));
}

QStringList without(QStringList names, const QStringList &others)
{
    for (const QString &other : others)
        names.removeAll(other);
    return names;
}

QString helpOn(QStringList words)
{
    words << u"--help"_s;
    const Cli program(u"never-opened.countersign"_s);
    return QString::fromUtf8(program.run(words).output);
}

QStringList optionsOf(const QStringList &words)
{
    return namesMatching(uR"(^  (?:-\w, )?(--[a-z-]+))"_s, helpOn(words));
}

/// Without those that every command takes, which are all that `batches` takes.
QStringList ownOptionsOf(const QString &command)
{
    return without(optionsOf(command.split(u' ')), optionsOf(QStringList(u"batches"_s)));
}

/// For an enumeration that has no list. A value that is added at its end must be named here as `last`.
template <typename Enum>
QStringList namesUpTo(Enum last)
{
    QStringList names;
    for (int value = 0; value <= static_cast<int>(last); ++value)
        names << nameOf(static_cast<Enum>(value));
    return names;
}

QStringList findingNames()
{
    QStringList names;
    for (const KindOfFinding &one : kindsOfFinding)
        names << one.name.toString();
    return names;
}

QStringList policyKeys()
{
    // These two are listed only while they are set.
    Policy policy;
    must(policy.set(PolicySetting{u"guidance"_s, u"No gifts."_s}));
    must(policy.set(PolicySetting{u"vendor_limit.Fen Ltd"_s, u"50000"_s}));
    const QList<PolicySetting> all = policy.settings();
    QStringList names;
    for (const PolicySetting &one : all)
        names << one.key.section(u'.', 0, 0);
    return names;
}

QStringList eventNames()
{
    QStringList names;
    for (const ledger::event::Version &one : ledger::event::versions)
        names << QString(one.kind);
    return names;
}

QStringList tableNames()
{
    QStringList names;
    for (const ledger::table::Table &one : ledger::table::all)
        names << one.name.toString();
    return names;
}

QStringList providerNames()
{
    QStringList names;
    for (const llm::Preset &one : llm::presets())
        names << one.id;
    return names;
}

void addTwins(const char *title, const QStringList &inCode, const QStringList &inManual)
{
    QTest::newRow(title) << inCode << inManual;
}

} // namespace

/// Holds the manual's reference tables to the code's own.
class TestReference : public QObject
{
    Q_OBJECT

private slots:
    void tablesAgree_data()
    {
        QTest::addColumn<QStringList>("inCode");
        QTest::addColumn<QStringList>("inManual");
        const QString command = u"([a-z][a-z-]*(?: [a-z]+)?)"_s;
        addTwins(
            "commands", namesMatching(u"^  %1"_s.arg(command), helpOn(QStringList())),
            namesMatching(u"`%1[^`]*`"_s.arg(command), columnOf(u"command-line.md"_s, u"| Command |"_s)));
        addTwins("reading options", ownOptionsOf(u"read"_s), listedIn(u"file-formats.md"_s, u"| Option |"_s));
        addTwins("model options", ownOptionsOf(u"model list"_s),
                 listedIn(u"models.md"_s, u"| Setting |"_s, 1));
        addTwins("error codes", namesUpTo(ErrorCode::Internal),
                 listedIn(u"command-line.md"_s, u"| Exit code |"_s, 2));
        addTwins("findings", findingNames(), listedIn(u"checks.md"_s, u"| Finding | Why"_s));
        addTwins("policy settings", policyKeys(), listedIn(u"checks.md"_s, u"| Key |"_s));
        addTwins("alarms", namesUpTo(Alarm::ReturnToMatch), listedIn(u"bank.md"_s, u"| Alarm |"_s));
        addTwins("roles", teamRoleNames, listedIn(u"people.md"_s, u"| Role |"_s));
        addTwins("events", eventNames(), listedIn(u"ledger.md"_s, u"| Kind |"_s));
        addTwins("tables", tableNames(), listedIn(u"ledger.md"_s, u"| Table |"_s));
        addTwins("providers", providerNames(), listedIn(u"models.md"_s, u"| `--provider` |"_s));
        addTwins("causes", namesUpTo(allCauses.back()), listedIn(u"audit-log.md"_s, u"| Cause |"_s));
        addTwins("states of an account", namesUpTo(AccountState::Blocked),
                 listedIn(u"vendors.md"_s, u"| State |"_s));
        addTwins("findings of the scan", namesUpTo(RegisterFinding::InvalidVatId),
                 listedIn(u"vendors.md"_s, u"| Kind |"_s));
        addTwins("the pack on reviews", namesUpTo(review::Passage::Held),
                 listedIn(u"audit-pack.md"_s, u"| `review` |"_s));
        addTwins("the pack on money", namesUpTo(review::Whereabouts::Contradicted),
                 listedIn(u"audit-pack.md"_s, u"| `money` |"_s));
    }

    void tablesAgree()
    {
        QFETCH(QStringList, inCode);
        QFETCH(QStringList, inManual);
        QVERIFY(!inCode.isEmpty());
        const QString missingFromManual = without(inCode, inManual).join(u' ');
        const QString unknownToCode = without(inManual, inCode).join(u' ');
        QCOMPARE(missingFromManual, QString());
        QCOMPARE(unknownToCode, QString());
    }

    void commandsAreListedWithRealOptions()
    {
        const QStringList listed =
            namesMatching(u"(--[a-z][a-z-]*)"_s, columnOf(u"command-line.md"_s, u"| Command |"_s));
        QVERIFY(!listed.isEmpty());
        const QString unknownToCode = without(listed, optionsOf(QStringList())).join(u' ');
        QCOMPARE(unknownToCode, QString());
    }
};

QTEST_GUILESS_MAIN(TestReference)
#include "TestReference.moc"
