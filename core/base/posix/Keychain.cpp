#include "core/base/Keychain.h"

#include <qcorosignal.h>
#include <qt6keychain/keychain.h>

namespace countersign::keychain {
namespace {

using JobOwner = QScopedPointer<QKeychain::Job, QScopedPointerDeleteLater>;

QCoro::Task<> run(QKeychain::Job *job, QString entry)
{
    job->setAutoDelete(false);
    job->setKey(entry);
    job->start();
    co_await qCoro(job, &QKeychain::Job::finished);
}

} // namespace

QCoro::Task<Answer> read(QString entry)
{
    auto *job = new QKeychain::ReadPasswordJob(service);
    const JobOwner owner(job);
    co_await run(job, entry);
    if (job->error() == QKeychain::NoError)
        co_return Answer{Answer::Found, job->textData()};
    co_return Answer{job->error() == QKeychain::EntryNotFound ? Answer::NoEntry : Answer::Unavailable};
}

QCoro::Task<bool> write(QString entry, QString secret)
{
    auto *job = new QKeychain::WritePasswordJob(service);
    const JobOwner owner(job);
    job->setTextData(secret);
    co_await run(job, entry);
    co_return job->error() == QKeychain::NoError;
}

QCoro::Task<> remove(QString entry)
{
    const JobOwner job(new QKeychain::DeletePasswordJob(service));
    co_await run(job.get(), entry);
}

} // namespace countersign::keychain
