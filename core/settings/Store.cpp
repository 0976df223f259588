#include "core/settings/Store.h"

#include "core/base/Text.h"

namespace countersign::settings {

Store::Store() : QSettings(IniFormat, UserScope, u"countersign"_s, u"models"_s) {}

Result<void> Store::commit()
{
    sync();
    if (status() != NoError)
        return fail(ErrorCode::Storage, Tr::tr("Cannot save the settings to %1.").arg(fileName()));
    return {};
}

} // namespace countersign::settings
