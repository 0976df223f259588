#include "core/review/sources/Intake.h"

#include "core/base/Background.h"
#include "core/review/sources/Sources.h"

namespace countersign::review {

Future<intake::Source> loadFile(const QString &path)
{
    return inBackground([path] { return intake::loadSource(path); });
}

Future<intake::ReadOptions> readOptions(Workspace &workspace, const Input &input, intake::Purpose purpose)
{
    return workspace.read<intake::ReadOptions>(
        [=](Session &session) { return readOptions(session, input, purpose); });
}

} // namespace countersign::review
