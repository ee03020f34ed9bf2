/** @file
 * Attributes and small macros that the other headers use.
 */
#pragma once

/** Marks the release in which a symbol appeared. Expands to nothing. */
#define ROCPROFILER_SDK_VERSION_0_0

#define ROCPROFILER_ATTRIBUTE(...) __attribute__((__VA_ARGS__))
#define ROCPROFILER_PUBLIC_API ROCPROFILER_ATTRIBUTE(visibility("default"))
#define ROCPROFILER_HIDDEN_API ROCPROFILER_ATTRIBUTE(visibility("hidden"))
#define ROCPROFILER_EXPORT_DECORATOR ROCPROFILER_PUBLIC_API
#define ROCPROFILER_IMPORT_DECORATOR
#define ROCPROFILER_EXPORT ROCPROFILER_EXPORT_DECORATOR
#define ROCPROFILER_IMPORT ROCPROFILER_IMPORT_DECORATOR
#define ROCPROFILER_API ROCPROFILER_PUBLIC_API

/** Lists the parameters that must not be null. The library checks them all the same, so it is
 * built with an empty definition. */
#ifndef ROCPROFILER_NONNULL
#define ROCPROFILER_NONNULL(...) ROCPROFILER_ATTRIBUTE(nonnull(__VA_ARGS__))
#endif

// clang-format off
#ifdef __cplusplus
#define ROCPROFILER_EXTERN_C_INIT extern "C" {
#define ROCPROFILER_EXTERN_C_FINI }
#define ROCPROFILER_CXX_CODE(...) __VA_ARGS__
#define ROCPROFILER_HANDLE_LITERAL(type, value) (type{value})
#else
#define ROCPROFILER_EXTERN_C_INIT
#define ROCPROFILER_EXTERN_C_FINI
#define ROCPROFILER_CXX_CODE(...)
#define ROCPROFILER_HANDLE_LITERAL(type, value) ((type){value})
#endif
// clang-format on

#define ROCPROFILER_UINT64_C(value) ((uint64_t)(value))

/** Define as 1 to be warned about names that are kept only for older tools. */
#ifndef ROCPROFILER_SDK_DEPRECATED_WARNINGS
#define ROCPROFILER_SDK_DEPRECATED_WARNINGS 0
#endif

/** Define as 1 to be warned about names that ROCprofiler-SDK 1.0.0 calls experimental. */
#ifndef ROCPROFILER_SDK_EXPERIMENTAL_WARNINGS
#define ROCPROFILER_SDK_EXPERIMENTAL_WARNINGS 0
#endif

#define ROCPROFILER_SDK_DEPRECATED_MESSAGE(...) ROCPROFILER_ATTRIBUTE(deprecated(__VA_ARGS__))
#define ROCPROFILER_SDK_EXPERIMENTAL_MESSAGE \
    ROCPROFILER_SDK_DEPRECATED_MESSAGE("experimental in ROCprofiler-SDK 1.0.0")

#if ROCPROFILER_SDK_DEPRECATED_WARNINGS
#define ROCPROFILER_SDK_DEPRECATED(...) ROCPROFILER_SDK_DEPRECATED_MESSAGE(__VA_ARGS__)
#else
#define ROCPROFILER_SDK_DEPRECATED(...)
#endif

#if ROCPROFILER_SDK_EXPERIMENTAL_WARNINGS
#define ROCPROFILER_SDK_EXPERIMENTAL ROCPROFILER_SDK_EXPERIMENTAL_MESSAGE
#else
#define ROCPROFILER_SDK_EXPERIMENTAL
#endif

/** Whether the names from before 1.0.0 are declared. */
#ifndef ROCPROFILER_SDK_BETA_COMPAT
#define ROCPROFILER_SDK_BETA_COMPAT 1
#endif
#define ROCPROFILER_SDK_BETA_COMPAT_SUPPORTED 1

/** A version as one number: 1.2.3 is 10203. */
#define ROCPROFILER_SDK_COMPUTE_VERSION(MAJOR, MINOR, PATCH) \
    ROCPROFILER_SDK_COMPUTE_VERSION_VALUE(100, MAJOR, MINOR, PATCH)
#define ROCPROFILER_SDK_COMPUTE_VERSION_VALUE(MAX_VERSION_VALUE, MAJOR, MINOR, PATCH) \
    (((MAJOR) * (MAX_VERSION_VALUE) + (MINOR)) * (MAX_VERSION_VALUE) + (PATCH))
