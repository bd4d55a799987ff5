/* GLib builds its locks on futexes, which ThreadSanitizer cannot see. In a build with it, the
 * linker sends the calls through these wrappers, which tell it what each lock orders. */
#include <glib.h>
#include <sanitizer/tsan_interface.h>

#define WRAP(function) __typeof__(function) __real_##function, __wrap_##function
WRAP(g_mutex_lock);
WRAP(g_mutex_unlock);
WRAP(g_cond_wait);
WRAP(g_cond_wait_until);
WRAP(g_async_queue_push_front);
WRAP(g_async_queue_try_pop);

void __wrap_g_mutex_lock(GMutex *mutex)
{
    __real_g_mutex_lock(mutex);
    __tsan_acquire(mutex);
}

void __wrap_g_mutex_unlock(GMutex *mutex)
{
    __tsan_release(mutex);
    __real_g_mutex_unlock(mutex);
}

void __wrap_g_cond_wait(GCond *cond, GMutex *mutex)
{
    __tsan_release(mutex);
    __real_g_cond_wait(cond, mutex);
    __tsan_acquire(mutex);
}

gboolean __wrap_g_cond_wait_until(GCond *cond, GMutex *mutex, gint64 end)
{
    __tsan_release(mutex);
    const gboolean signalled = __real_g_cond_wait_until(cond, mutex, end);
    __tsan_acquire(mutex);
    return signalled;
}

void __wrap_g_async_queue_push_front(GAsyncQueue *queue, gpointer item)
{
    g_async_queue_lock(queue);
    __tsan_acquire(queue);
    g_async_queue_push_front_unlocked(queue, item);
    __tsan_release(queue);
    g_async_queue_unlock(queue);
}

gpointer __wrap_g_async_queue_try_pop(GAsyncQueue *queue)
{
    g_async_queue_lock(queue);
    __tsan_acquire(queue);
    void *item = g_async_queue_try_pop_unlocked(queue);
    __tsan_release(queue);
    g_async_queue_unlock(queue);
    return item;
}
