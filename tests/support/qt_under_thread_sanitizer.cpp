// Debian's Qt is not built with ThreadSanitizer, which therefore misses the order that Qt gives to a job and its
// result. In that build alone, these stand in for functions of Qt 6.4 and tell it.
#ifdef __has_feature
#if __has_feature(thread_sanitizer)

#include <QThreadPool>

#include <dlfcn.h>
#include <sanitizer/tsan_interface.h>

namespace {

template <typename Function>
Function* inQt(const char* symbol) {
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, symbol));
}

/// Qt counts the references to a posted call, so whichever thread is last frees it.
class OrderedCall final : public QtPrivate::QSlotObjectBase {
public:
    explicit OrderedCall(QSlotObjectBase* call) : QSlotObjectBase(&perform), m_call(call) {}

private:
    static void perform(int operation, QSlotObjectBase* base, QObject* receiver, void** arguments, bool* /*result*/) {
        auto* self = static_cast<OrderedCall*>(base);
        __tsan_acquire(self);
        if (operation == Call) {
            self->m_call->call(receiver, arguments);
            __tsan_release(self);
        } else if (operation == Destroy) {
            self->m_call->destroyIfLastRef();
            delete self;
        }
    }

    QSlotObjectBase* m_call;
};

class OrderedJob final : public QRunnable {
public:
    OrderedJob(QThreadPool* pool, std::function<void()> work) : m_pool(pool), m_work(std::move(work)) {}

    void run() override {
        __tsan_acquire(this);
        // A pool of one thread runs its jobs in turn, even if it replaces that thread.
        if (m_pool->maxThreadCount() == 1)
            __tsan_acquire(m_pool);
        std::exchange(m_work, {})();
        __tsan_release(m_pool);
    }

private:
    QThreadPool* m_pool;
    std::function<void()> m_work;
};

} // namespace

void QThreadPool::start(std::function<void()> work, int priority) {
    auto* job = new OrderedJob(this, std::move(work));
    __tsan_release(job);
    start(job, priority);
}

/// Under the name of QThreadPool's destructor: defining that itself would also define the class's virtual table.
void destroyPool(QThreadPool* pool) __asm__("_ZN11QThreadPoolD1Ev");
void destroyPool(QThreadPool* pool) {
    inQt<void(QThreadPool*)>("_ZN11QThreadPoolD1Ev")(pool);
    __tsan_acquire(pool);
}

bool QMetaObject::invokeMethodImpl(QObject* object, QtPrivate::QSlotObjectBase* slot, Qt::ConnectionType type,
                                   void* result) {
    static auto* const real = inQt<bool(QObject*, QtPrivate::QSlotObjectBase*, Qt::ConnectionType, void*)>(
        "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv");
    auto* call = new OrderedCall(slot);
    __tsan_release(call);
    return real(object, call, type, result);
}

#endif
#endif
