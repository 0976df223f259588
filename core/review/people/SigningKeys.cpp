#include "core/review/people/SigningKeys.h"

#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/base/Keyring.h"
#include "core/base/Text.h"
#include "core/ledger/records/Members.h"
#include "core/llm/Async.h"
#include "core/review/outputs/Outputs.h"
#include "core/review/workspace/Guards.h"
#include "core/settings/Keys.h"

#include <QFile>
#include <QPointer>

#include <qcorofuture.h>

namespace countersign::review {
namespace {

QCoro::Task<Result<void>> keepInKeychain(SigningKey key)
{
    const settings::Key stored =
        co_await settings::storeSigningKey(key.publicKey(), QString::fromLatin1(key.toPem()));
    if (stored.place == settings::KeyPlace::Keychain)
        co_return Result<void>();
    co_return fail(ErrorCode::Storage, Tr::tr("No system keychain is available. Keep the key in a file (key "
                                              "create -o FILE), and name that in %1.")
                                           .arg(QLatin1StringView(keyring::variable)));
}

QCoro::Task<Result<QString>> keepAndEnrol(QPointer<Workspace> workspace, QString path)
{
    const SigningKey key = SigningKey::generate();
    Result<void> done;
    if (path.isEmpty())
        done = co_await keepInKeychain(key);
    else
        done = key.save(path);
    if (!done)
        co_return fail(done.error());
    done = cancelled();
    if (workspace)
        done = co_await enrolKey(*workspace, key);
    if (done)
        co_return key.publicKey();
    // After a commit whose answer was lost, the key may be needed.
    if (done.error().code != ErrorCode::Undelivered && path.isEmpty())
        co_await settings::storeSigningKey(key.publicKey(), QString());
    else if (done.error().code != ErrorCode::Undelivered)
        QFile::remove(path);
    co_return fail(done.error());
}

QCoro::Task<Result<void>> fetchKey(Future<QString> missing)
{
    const Result<QString> publicKey = co_await missing;
    if (!publicKey)
        co_return fail(publicKey.error());
    if (publicKey->isEmpty())
        co_return Result<void>();
    const settings::Key stored = co_await settings::findSigningKey(*publicKey);
    if (const std::optional<SigningKey> key = SigningKey::fromPem(stored.secret.toLatin1()))
        keyring::add(*key);
    co_return Result<void>();
}

} // namespace

Future<QString> createKey(Workspace &workspace, const QString &path)
{
    return llm::toFuture(keepAndEnrol(&workspace, path));
}

Future<void> enrolKey(Workspace &workspace, const SigningKey &key)
{
    keyring::add(key);
    return workspace.write<void>([publicKey = key.publicKey()](Session &session) -> Result<void> {
        CS_TRY(passGate(session.ledger, access::ManageOwnKey()));
        CS_LET(keys, session.ledger.keyRegister());
        for (const EnrolledKey &known : keys.all()) {
            if (known.publicKey == publicKey &&
                (known.holder != session.ledger.actor() || !known.retirement || known.isLost()))
                return fail(ErrorCode::Refused, Tr::tr("%1 has enrolled this key before.").arg(known.holder));
        }
        CS_TRY(session.ledger.append(ledger::event::keyEnrolled, 0, {{"public_key", publicKey}}));
        return {};
    });
}

Result<Proposed> acts::retireKey(Session &session, const QString &holder, const QString &why, bool isLost)
{
    ledger::Ledger &ledger = session.ledger;
    CS_LET(keys, ledger.keyRegister());
    const EnrolledKey *key = keys.keyOf(holder);
    if (key == nullptr)
        return fail(ErrorCode::NotFound, Tr::tr("%1 has no key in use.").arg(holder));
    CS_LET(self, ledger::applicantOf(ledger));
    const bool cannotSign = isLost || holder != self.name;
    CS_LET(proposed,
           cannotSign ? passGateOrPropose(
                            ledger, access::RetireLostKey::of(*key, keys.all(), self.roster, self.day), why)
                      : passGate(ledger, access::ManageOwnKey()).map([] { return Proposed(); }));
    if (!proposed)
        CS_TRY(ledger.append(
            ledger::event::keyRetired, 0,
            {{"public_key", key->publicKey}, {"holder", holder}, {"lost", int(cannotSign)}, {"why", why}}));
    return proposed;
}

Future<Proposed> retireKey(Workspace &workspace, const QString &holder, const QString &reason, bool isLost)
{
    return workspace.write<Proposed>([=](Session &session) {
        return requireReason(reason).and_then(
            [&](const QString &why) { return acts::retireKey(session, holder, why, isLost); });
    });
}

Future<void> saveSigners(Workspace &workspace, const QString &path)
{
    return workspace.read<void>([path](Session &session) -> Result<void> {
        CS_LET(keys, session.ledger.keyRegister());
        const Output list{Output::Kind::Rows, path, allowedSignersOf(keys.all()).toUtf8()};
        CS_TRY(requireReplaceable(session.ledger, list));
        return writeFile(path, list.bytes);
    });
}

Future<void> unlockKey(Workspace &workspace)
{
    return llm::toFuture(fetchKey(workspace.read<QString>([](Session &session) -> Result<QString> {
        CS_LET(keys, session.ledger.keyRegister());
        const EnrolledKey *own = keys.keyOf(session.ledger.actor());
        return own != nullptr && !keyring::find(own->publicKey) ? own->publicKey : QString();
    })));
}

} // namespace countersign::review
