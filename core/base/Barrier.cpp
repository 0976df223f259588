#include "core/base/Barrier.h"

#include "core/base/Log.h"
#include "core/base/Text.h"

#include <QException>

#include <typeinfo>

namespace countersign {

tl::unexpected<Error> internalFault()
{
    // An exception's own text may quote a payment or a key, so only its type is told.
    const char *type = "unknown";
    bool lacksMemory = false;
    for (std::exception_ptr thrown = std::current_exception(); thrown;) {
        try {
            std::rethrow_exception(std::exchange(thrown, nullptr));
        } catch (const QUnhandledException &wrapper) {
            thrown = wrapper.exception();
        } catch (const std::exception &exception) {
            type = typeid(exception).name();
            lacksMemory = dynamic_cast<const std::bad_alloc *>(&exception) != nullptr;
        } catch (...) {
            break;
        }
    }
    qCWarning(logs::fault) << "exception of type" << type;
    return fail(ErrorCode::Internal, lacksMemory
                                         ? Tr::tr("There is not enough memory for this step.")
                                         : Tr::tr("This step failed by a fault in Countersign itself."));
}

} // namespace countersign
