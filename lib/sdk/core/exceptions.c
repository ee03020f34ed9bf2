// The personality routine of the functions that call tools.
#include "sdk/core/exceptions.h"

#include "base/library.h"
#include "sdk/core/incidents.h"
#include "sdk/core/thread.h"

#include <dlfcn.h>

static struct incident tool_threw =
    INCIDENT(TOOL_THREW, REPAIRED, LOG_WARNING,
             "exceptions that a tool threw were caught, to keep them from the program");

// The C++ runtime counts an exception as in flight until it is told of the catch.
static void discard(struct _Unwind_Exception *exception)
{
    void *(*begin_catch)(void *) = library_symbol(RTLD_DEFAULT, "__cxa_begin_catch");
    void (*end_catch)(void) = library_symbol(RTLD_DEFAULT, "__cxa_end_catch");
    if (begin_catch && end_catch) {
        begin_catch(exception);
        end_catch();
    } else if (exception->exception_cleanup) {
        exception->exception_cleanup(_URC_FOREIGN_EXCEPTION_CAUGHT, exception);
    }
}

__attribute__((used)) _Unwind_Reason_Code tool_personality(int version, _Unwind_Action actions,
                                                           _Unwind_Exception_Class maker,
                                                           struct _Unwind_Exception *exception)
{
    (void)version, (void)maker;
    if (actions & _UA_FORCE_UNWIND) { // the thread is ending, and may yet run exit
        if (this_thread)
            this_thread->inside_tool = NULL;
        return _URC_CONTINUE_UNWIND;
    }
    if (actions & _UA_SEARCH_PHASE)
        return _URC_HANDLER_FOUND;
    incident_count(&tool_threw, 1);
    discard(exception); // the unwinder has no more use for it
    return _URC_INSTALL_CONTEXT;
}
