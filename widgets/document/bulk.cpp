#include "document/bulk.h"

#include <QCoreApplication>

namespace verbena {

QThreadPool& freeing_thread() {
    static QThreadPool* const pool = [] {
        auto* made = new QThreadPool;
        made->setMaxThreadCount(1);
        qAddPostRoutine([] { freeing_thread().waitForDone(); });
        return made;
    }();
    return *pool;
}

} // namespace verbena
