/** @file
 * The types of rocJPEG: from its own header where that is installed, and otherwise declared here
 * with the same layout. Define ROCPROFILER_SDK_USE_SYSTEM_ROCJPEG as 0 or 1 to choose.
 */
#pragma once

#include "../hip/runtime_types.h"

#include <stddef.h>

#ifndef ROCPROFILER_SDK_USE_SYSTEM_ROCJPEG
#if __has_include(<rocjpeg/rocjpeg.h>)
#define ROCPROFILER_SDK_USE_SYSTEM_ROCJPEG 1
#else
#define ROCPROFILER_SDK_USE_SYSTEM_ROCJPEG 0
#endif
#endif

#if ROCPROFILER_SDK_USE_SYSTEM_ROCJPEG
#include <rocjpeg/rocjpeg.h>
#elif !defined(ROC_JPEG_H)

#define ROCJPEG_MAX_COMPONENT 4

typedef void *RocJpegHandle;
typedef void *RocJpegStreamHandle;

typedef enum {
    ROCJPEG_STATUS_SUCCESS = 0,
    ROCJPEG_STATUS_NOT_INITIALIZED = -1,
    ROCJPEG_STATUS_INVALID_PARAMETER = -2,
    ROCJPEG_STATUS_BAD_JPEG = -3,
    ROCJPEG_STATUS_JPEG_NOT_SUPPORTED = -4,
    ROCJPEG_STATUS_OUTOF_MEMORY = -5,
    ROCJPEG_STATUS_EXECUTION_FAILED = -6,
    ROCJPEG_STATUS_ARCH_MISMATCH = -7,
    ROCJPEG_STATUS_INTERNAL_ERROR = -8,
    ROCJPEG_STATUS_IMPLEMENTATION_NOT_SUPPORTED = -9,
    ROCJPEG_STATUS_HW_JPEG_DECODER_NOT_SUPPORTED = -10,
    ROCJPEG_STATUS_RUNTIME_ERROR = -11,
    ROCJPEG_STATUS_NOT_IMPLEMENTED = -12,
} RocJpegStatus;

typedef enum {
    ROCJPEG_CSS_444 = 0,
    ROCJPEG_CSS_440 = 1,
    ROCJPEG_CSS_422 = 2,
    ROCJPEG_CSS_420 = 3,
    ROCJPEG_CSS_411 = 4,
    ROCJPEG_CSS_400 = 5,
    ROCJPEG_CSS_UNKNOWN = -1,
} RocJpegChromaSubsampling;

typedef enum {
    ROCJPEG_OUTPUT_NATIVE = 0,
    ROCJPEG_OUTPUT_YUV_PLANAR = 1,
    ROCJPEG_OUTPUT_Y = 2,
    ROCJPEG_OUTPUT_RGB = 3,
    ROCJPEG_OUTPUT_RGB_PLANAR = 4,
    ROCJPEG_OUTPUT_FORMAT_MAX = 5,
} RocJpegOutputFormat;

typedef enum {
    ROCJPEG_BACKEND_HARDWARE = 0,
    ROCJPEG_BACKEND_HYBRID = 1,
} RocJpegBackend;

typedef struct {
    uint8_t *channel[ROCJPEG_MAX_COMPONENT];
    uint32_t pitch[ROCJPEG_MAX_COMPONENT];
} RocJpegImage;

typedef struct {
    RocJpegOutputFormat output_format;
    struct {
        int16_t left;
        int16_t top;
        int16_t right;
        int16_t bottom;
    } crop_rectangle;
    struct {
        uint32_t width;
        uint32_t height;
    } target_dimension;
} RocJpegDecodeParams;

#endif
