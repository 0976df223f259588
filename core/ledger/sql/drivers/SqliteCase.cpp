#include "core/ledger/sql/drivers/SqliteCase.h"

#include <QString>
#include <sqlite3.h>

namespace countersign::ledger {
namespace {

template <bool toUpper>
void changeCase(sqlite3_context *call, int /*count*/, sqlite3_value **arguments)
{
    const auto *bytes = reinterpret_cast<const char *>(sqlite3_value_text(arguments[0]));
    if (bytes == nullptr)
        return sqlite3_result_null(call);
    const QString text = QString::fromUtf8(bytes, sqlite3_value_bytes(arguments[0]));
    const QByteArray changed = (toUpper ? text.toUpper() : text.toLower()).toUtf8();
    sqlite3_result_text(call, changed.constData(), int(changed.size()), SQLITE_TRANSIENT);
}

} // namespace

void useUnicodeCase(sqlite3 *connection)
{
    constexpr int traits = SQLITE_UTF8 | SQLITE_DETERMINISTIC | SQLITE_INNOCUOUS;
    sqlite3_create_function(connection, "lower", 1, traits, nullptr, changeCase<false>, nullptr, nullptr);
    sqlite3_create_function(connection, "upper", 1, traits, nullptr, changeCase<true>, nullptr, nullptr);
}

} // namespace countersign::ledger
