#include "core/ledger/ConnectionThread.h"

#include "core/base/Barrier.h"

namespace countersign::ledger {

ConnectionThread::ConnectionThread(QString location, Ledger::Author author, Opener open)
    : m_location(std::move(location)),
      m_author(std::move(author)),
      m_open(std::move(open))
{
    m_pool.setMaxThreadCount(1);
    m_pool.setExpiryTimeout(-1);
}

ConnectionThread::~ConnectionThread()
{
    // A connection must be closed by the thread that opened it.
    m_pool.start([this] { m_ledger.reset(); });
    m_pool.waitForDone();
}

void ConnectionThread::post(Job job)
{
    m_pool.start([this, job = std::move(job)] {
        // A server that was away when this thread first tried may be back.
        if (!m_ledger || (!m_opened && m_ledger->database().driver().isLost())) {
            m_ledger = std::make_unique<Ledger>(m_location, m_author);
            m_opened = guarded(m_open, m_ledger->database()).map([this] { return m_ledger.get(); });
        }
        job(m_opened);
        m_ledger->database().driver().tidyUp();
    });
}

} // namespace countersign::ledger
