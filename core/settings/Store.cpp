#include "core/settings/Store.h"

#include "core/base/Text.h"

namespace countersign::settings {

Store::Store(const QString &name) : QSettings(IniFormat, UserScope, u"countersign"_s, name) {}

Result<void> Store::commit()
{
    sync();
    if (status() != NoError)
        return fail(ErrorCode::Storage, Tr::tr("Cannot save the settings to %1.").arg(fileName()));
    return {};
}

} // namespace countersign::settings
