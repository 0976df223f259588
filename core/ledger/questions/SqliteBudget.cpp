#include "core/ledger/questions/SqliteBudget.h"

#include <sqlite3.h>

namespace countersign::ledger {
namespace {

thread_local SqliteBudget *budgetOfThread = nullptr;
sqlite3_mem_methods ownAllocator;

bool maySpend(qint64 bytes)
{
    return budgetOfThread == nullptr || budgetOfThread->spend(bytes);
}

/// SQLite takes an allocator only before its first use, so this runs before main().
[[maybe_unused]] const bool allocatorIsSet = [] {
    sqlite3_config(SQLITE_CONFIG_GETMALLOC, &ownAllocator);
    sqlite3_mem_methods counting = ownAllocator;
    counting.xMalloc = [](int size) { return maySpend(size) ? ownAllocator.xMalloc(size) : nullptr; };
    counting.xRealloc = [](void *block, int size) {
        return maySpend(size - ownAllocator.xSize(block)) ? ownAllocator.xRealloc(block, size) : nullptr;
    };
    counting.xFree = [](void *block) {
        if (budgetOfThread != nullptr)
            budgetOfThread->spend(-ownAllocator.xSize(block));
        ownAllocator.xFree(block);
    };
    return sqlite3_config(SQLITE_CONFIG_MALLOC, &counting) == SQLITE_OK;
}();

} // namespace

SqliteBudget::SqliteBudget(qint64 bytes, QDeadlineTimer deadline) : m_bytesLeft(bytes), m_deadline(deadline)
{
    budgetOfThread = this;
}

SqliteBudget::~SqliteBudget()
{
    budgetOfThread = nullptr;
}

bool SqliteBudget::spend(qint64 bytes)
{
    if (bytes > 0 && (bytes > m_bytesLeft || m_deadline.hasExpired()))
        return false;
    m_bytesLeft -= bytes;
    return true;
}

} // namespace countersign::ledger
