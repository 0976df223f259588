#pragma once

#include "core/payments/Batch.h"
#include "core/review/workspace/Workspace.h"

/// Each is for held payments, leaves them held, and returns them as they then stand.
namespace countersign::review {

/// An empty name takes the assignment away. Anyone who may decide the payments still can.
Future<QList<PaymentRecord>> assign(Workspace &workspace, const QList<PaymentId> &payments,
                                    const QString &name);

/// They come back by themselves after `until`, unless that is null, and when their findings change.
Future<QList<PaymentRecord>> letWait(Workspace &workspace, const QList<PaymentId> &payments,
                                     const QString &reason, QDate until);
Future<QList<PaymentRecord>> resume(Workspace &workspace, const QList<PaymentId> &payments);

/// Those who can be handed a case: the members who may write or, without members, whoever has worked here.
Future<QStringList> listColleagues(Workspace &workspace);

} // namespace countersign::review
