#include "app/cli/Call.h"

#include "app/cli/Options.h"
#include "app/cli/Prose.h"
#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/base/System.h"
#include "core/reports/BatchJson.h"
#include "core/review/invoices/Invoices.h"
#include "core/review/people/SigningKeys.h"
#include "core/settings/TeamServer.h"

#include <QFileInfo>

#include <cstdio>
#include <cstring>

namespace countersign::cli {
namespace {

Result<qint64> positiveNumber(const QString &text)
{
    const qint64 number = text.toLongLong();
    if (number <= 0)
        return fail(ErrorCode::Usage, Tr::tr("“%1” is not a number above zero.").arg(text));
    return number;
}

/// Empty if the option is not given. `parse` returns an empty optional for a value that it does not take.
template <typename Parse>
auto parsed(const QCommandLineParser &parser, const QString &option, Parse parse)
    -> Result<decltype(parse(QString()))>
{
    if (!parser.isSet(option))
        return std::nullopt;
    if (const auto value = parse(parser.value(option)))
        return value;
    const auto described = std::ranges::find(
        allOptions(), option, [](const QCommandLineOption &one) { return one.names().last(); });
    return fail(
        ErrorCode::Usage,
        Tr::tr("%1 takes %2, not “%3”.").arg(dashed(option), described->valueName(), parser.value(option)));
}

Result<intake::Answers> answersIn(const QCommandLineParser &parser)
{
    CS_LET(order, parsed(parser, u"date-order"_s, intake::dateOrderNamed));
    CS_LET(outgoing, parsed(parser, u"outgoing"_s, intake::signNamed));
    CS_LET(mark, parsed(parser, u"decimal"_s, [](const QString &text) {
               return text == "."_L1 || text == ","_L1 ? std::optional(text.front()) : std::nullopt;
           }));
    intake::Answers answers{order, mark, outgoing, parser.value(u"encoding"_s), parser.value(u"sheet"_s)};
    for (const QString &column : parser.values(u"column"_s)) {
        const std::optional<intake::Field> field = intake::fieldNamed(column.section(u'=', 0, 0));
        if (!field || !column.contains(u'='))
            return fail(
                ErrorCode::Usage,
                Tr::tr("--column takes a field and its column, such as vendor=3, not “%1”.").arg(column));
        answers.columns.insert(*field, column.section(u'=', 1));
    }
    return answers;
}

} // namespace

Call::Call(const QCommandLineParser &parser, qsizetype nameLength, Effect effect)
    : m_parser(parser),
      m_arguments(parser.positionalArguments().mid(nameLength)),
      m_effect(effect)
{
}

Result<QString> Call::required(const QString &option) const
{
    if (value(option).trimmed().isEmpty())
        return fail(ErrorCode::Usage, Tr::tr("This command needs %1.").arg(dashed(option)));
    return value(option);
}

Result<qint64> Call::number(int place) const
{
    return positiveNumber(m_arguments.value(place));
}

Result<qint64> Call::number(const QString &option) const
{
    return has(option) ? positiveNumber(value(option)) : 0;
}

Result<std::optional<int>> Call::choice(const QString &option, const QStringList &names) const
{
    const qsizetype place = names.indexOf(value(option).toLower());
    if (has(option) && place < 0)
        return fail(ErrorCode::Usage,
                    Tr::tr("%1 takes %2, not “%3”.").arg(dashed(option), names.join(u'|'), value(option)));
    return place < 0 ? std::nullopt : std::optional(int(place));
}

Result<QDate> Call::day(const QString &option) const
{
    CS_LET(date, parsed(m_parser, option, [](const QString &text) {
               return fromIsoDate(text).isValid() ? std::optional(fromIsoDate(text)) : std::nullopt;
           }));
    return date.value_or(QDate());
}

Result<review::Input> Call::input(const QString &path) const
{
    CS_LET(answers, answersIn(m_parser));
    CS_LET(currency, parsed(m_parser, u"currency"_s, Currency::fromCode));
    CS_LET(date, day(u"date"_s));
    CS_LET(source, intake::loadSource(path));
    return review::Input{source, answers, date, currency};
}

const QString &Call::workspaceAddress()
{
    if (m_address.isEmpty())
        m_address = wait(settings::locationToOpen(value(u"workspace"_s)));
    if (m_address.isEmpty())
        m_address = review::Workspace::defaultLocation();
    return m_address;
}

bool Call::workspaceExists()
{
    return review::Workspace::isOnServer(workspaceAddress()) || QFileInfo::exists(workspaceAddress());
}

Result<void> Call::requireWorkspace()
{
    if (!workspaceExists())
        return fail(ErrorCode::NotFound, Tr::tr("There is no workspace at %1.").arg(workspaceAddress()));
    return {};
}

review::Workspace &Call::workspace()
{
    if (m_workspace)
        return *m_workspace;
    const Result<void> there = requireWorkspace();
    if (!there && m_effect == Effect::Reads)
        warn({there.error().message});
    if (!there && m_effect == Effect::Changes)
        m_absence = there.error();
    const bool onlyReads = m_effect == Effect::Reads || m_absence;
    m_workspace = std::make_unique<review::Workspace>(
        review::Workspace::Options{.location = workspaceAddress(), .onlyReads = onlyReads});
    QObject::connect(m_workspace.get(), &review::Workspace::waitingFor, [](const QString &role) {
        warn({Tr::tr("Waiting for %1, who is writing to the ledger.").arg(role)});
    });
    return onlyReads ? *m_workspace : workspaceWithKey();
}

review::Workspace &Call::workspaceWithKey()
{
    std::ignore = wait(review::unlockKey(workspace()));
    return *m_workspace;
}

Error Call::inViewOfWhatIsStored(Error failure) const
{
    if (m_absence && failure.code != ErrorCode::Usage)
        return *m_absence;
    const bool lostOutput = std::ferror(stdout) != 0 && m_workspace && m_workspace->hasWritten();
    if (failure.code == ErrorCode::Undelivered || (m_remedy.isEmpty() && !lostOutput))
        return failure;
    const QString remedy = m_remedy.isEmpty() ? Tr::tr("The step is recorded, so do not repeat it. A command "
                                                       "that lists or shows gives its result.")
                                              : m_remedy;
    return {ErrorCode::Undelivered, failure.message + u' ' + remedy};
}

void Call::showProgressOf(QFutureWatcherBase &watcher)
{
    if (!system::isTerminal(stderr))
        return;
    const auto show = [](const QString &text) {
        std::fputs(qUtf8Printable("\r\033[K"_L1 + printable(text)), stderr);
    };
    QObject::connect(&watcher, &QFutureWatcherBase::progressTextChanged, &watcher, show);
    QObject::connect(&watcher, &QObject::destroyed, [show] { show({}); });
}

void Call::noteProposed(const Proposed &proposal)
{
    if (!proposal)
        return;
    m_proposed = proposal;
    warn(describe(QList{*proposal}).split(u'\n'));
    warn({Tr::tr("This is not in force yet. Someone other than %1 must give the same command, or accept the "
                 "proposal.")
              .arg(proposal->proposedBy)});
}

Result<void> Call::answer(const std::function<Json()> &json, const std::function<QString()> &text) const
{
    if (!wantsJson())
        return print(printableLines(text()).toUtf8() + '\n');
    Json whole = json();
    if (m_proposed)
        whole["proposed"] = reports::toJson(*m_proposed);
    return printJson(toBytes(whole) + '\n');
}

Result<reports::InvoiceIds> Call::invoiceIdsOf(const QList<PaymentRecord> &records)
{
    CS_LET(invoices, wait(review::matchInvoices(workspace(), records)));
    reports::InvoiceIds ids;
    for (const auto &[payment, matched] : std::as_const(invoices).asKeyValueRange())
        std::ranges::transform(matched, std::back_inserter(ids[payment]), &KeptInvoice::id);
    return ids;
}

Result<Json> Call::jsonOf(const QList<PaymentRecord> &records)
{
    if (!wantsJson())
        return Json::array();
    CS_LET(ids, invoiceIdsOf(records));
    Json list = reports::toJson(records);
    for (Json &payment : list)
        payment["invoices"] = ids.value(numberAt(payment, "id"));
    return list;
}

Result<void> Call::answer(const Batch &batch)
{
    warn(batch.warnings + textsOf(batch.summary.notices));
    if (wantsJson() && !m_proposed) {
        CS_LET(ids, invoiceIdsOf(batch.payments));
        return printJson(reports::toJsonText(batch, ids));
    }
    CS_LET(payments, jsonOf(batch.payments));
    const auto json = [&] {
        Json whole = reports::toJson(batch);
        whole["payments"] = payments;
        return whole;
    };
    return answer(json, [&] { return describe(batch); });
}

Result<void> Call::answer(const PaymentRecord &record)
{
    CS_LET(list, jsonOf({record}));
    return answer([&] { return list[0]; }, [&] { return describe(QList{record}); });
}

Result<void> print(const QByteArray &bytes)
{
    const QByteArray shown =
        system::isTerminal(stdout) ? printableLines(QString::fromUtf8(bytes)).toUtf8() : bytes;
    if (std::fwrite(shown.constData(), 1, shown.size(), stdout) != size_t(shown.size()) ||
        std::fflush(stdout) != 0)
        return cannotWrite(Tr::tr("the output"), QString::fromLocal8Bit(std::strerror(errno)));
    return {};
}

Result<void> printJson(const QByteArray &json)
{
    return print(printableJson(json));
}

void warn(const QStringList &warnings)
{
    // Each in one write, since a Windows console cannot join the halves of a letter.
    for (const QString &warning : warnings)
        std::fputs(qUtf8Printable(printable(warning) + u'\n'), stderr);
}

Result<void> printFile(const QString &path)
{
    constexpr qint64 step = 1 << 20;
    CS_LET(file, openToRead(path, std::numeric_limits<qint64>::max()));
    // Whole lines, so that no character is cut in two.
    while (!file->atEnd()) {
        QByteArray part = file->read(step);
        CS_TRY(print(part += file->readLine()));
    }
    return {};
}

} // namespace countersign::cli
