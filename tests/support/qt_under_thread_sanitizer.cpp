// Debian's Qt is not built with ThreadSanitizer, which therefore misses the order that Qt gives to a job and its
// result, and cannot follow how QProcess forks. In that build alone, these stand in for functions of Qt 6.4.
#ifdef __has_feature
#if __has_feature(thread_sanitizer)

#include <QProcess>
#include <QThreadPool>

#include <dlfcn.h>
#include <sanitizer/tsan_interface.h>

namespace {

/// What a thread did before it posted a call comes before what the receiver then does.
char postedCalls;

const bool watchesEvents = QInternal::registerCallback(QInternal::EventNotifyCallback, [](void**) {
    __tsan_acquire(&postedCalls);
    return false;
});

template <typename Function>
Function* inQt(const char* symbol) {
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, symbol));
}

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
    __tsan_release(&postedCalls);
    return real(object, slot, type, result);
}

/// With a modifier, Qt uses a plain fork().
void QProcess::start(const QString& program, const QStringList& arguments, OpenMode mode) {
    if (!childProcessModifier())
        setChildProcessModifier([] {});
    setProgram(program);
    setArguments(arguments);
    start(mode);
}

#endif
#endif
