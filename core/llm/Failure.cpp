#include "core/llm/Failure.h"

#include "core/base/Message.h"
#include "core/base/Text.h"

namespace countersign::llm {

Failure Failure::cancellation()
{
    return {Kind::Cancelled, Message::tr("The request to the model was cancelled.", "model_cancelled")};
}

Error Failure::toError() const
{
    return {kind == Kind::Cancelled ? ErrorCode::Cancelled : ErrorCode::Model, message.translated(),
            lastOutput, validationErrors};
}

} // namespace countersign::llm
