#include "core/review/Intake.h"

#include "core/review/steps/Sources.h"

#include <QtConcurrentRun>

namespace countersign::review {

Future<intake::Source> loadFile(const QString &path)
{
    return QtConcurrent::run([path] { return intake::loadSource(path); });
}

Future<intake::ReadOptions> readOptions(Workspace &workspace, const Input &input, intake::Purpose purpose)
{
    return workspace.read<intake::ReadOptions>(
        [=](Session &session) { return readOptions(session, input, purpose); });
}

} // namespace countersign::review
