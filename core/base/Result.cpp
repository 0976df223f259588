#include "core/base/Result.h"

#include "core/base/Text.h"

namespace countersign {

QString nameOf(ErrorCode code)
{
    switch (code) {
    case ErrorCode::Usage:
        return u"usage"_s;
    case ErrorCode::NotFound:
        return u"not_found"_s;
    case ErrorCode::Unreadable:
        return u"unreadable"_s;
    case ErrorCode::Ambiguous:
        return u"ambiguous"_s;
    case ErrorCode::LimitExceeded:
        return u"limit_exceeded"_s;
    case ErrorCode::ControlTotals:
        return u"control_totals"_s;
    case ErrorCode::NotAWorkspace:
        return u"not_a_workspace"_s;
    case ErrorCode::NewerWorkspace:
        return u"newer_workspace"_s;
    case ErrorCode::DiskFull:
        return u"disk_full"_s;
    case ErrorCode::Storage:
        return u"storage"_s;
    case ErrorCode::AlreadyDecided:
        return u"already_decided"_s;
    case ErrorCode::Refused:
        return u"refused"_s;
    case ErrorCode::Mismatch:
        return u"mismatch"_s;
    case ErrorCode::Model:
        return u"model"_s;
    case ErrorCode::Cancelled:
        return u"cancelled"_s;
    case ErrorCode::Outdated:
        return u"outdated"_s;
    case ErrorCode::Undelivered:
        return u"undelivered"_s;
    case ErrorCode::Internal:
        return u"internal"_s;
    }
    Q_UNREACHABLE();
}

tl::unexpected<Error> cancelled()
{
    return fail(ErrorCode::Cancelled, Tr::tr("Cancelled. Nothing was changed."));
}

} // namespace countersign
