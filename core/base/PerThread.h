#pragma once

#include <QThreadStorage>

namespace countersign {

/// What `make` gave when this thread first came to this call. It takes the place of thread_local for a value
/// with a destructor, which MinGW would run on memory that it has already freed.
template <typename Make>
auto &perThread(Make make)
{
    using Value = decltype(make());
    // Never destroyed, since threads may end after the program's statics have.
    static auto *storage = new QThreadStorage<Value *>;
    Value *&value = storage->localData();
    if (value)
        return *value;
    // Not through the reference, which `make` may move by using another storage.
    auto *made = new Value(make());
    storage->setLocalData(made);
    return *made;
}

} // namespace countersign
