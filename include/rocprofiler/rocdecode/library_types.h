/** @file
 * The types of rocDecode: from its own header where that is installed, and otherwise declared here
 * with the same layout. Define ROCPROFILER_SDK_USE_SYSTEM_ROCDECODE as 0 or 1 to choose.
 */
#pragma once

#include "../hip/runtime_types.h"

#include <stddef.h>

// The headers of releases without the bitstream reader are not relied on to compile as C.
#ifndef ROCPROFILER_SDK_USE_SYSTEM_ROCDECODE
#if __has_include(<rocdecode/roc_bitstream_reader.h>) || (defined(__cplusplus) && __has_include(<rocdecode/rocparser.h>))
#define ROCPROFILER_SDK_USE_SYSTEM_ROCDECODE 1
#else
#define ROCPROFILER_SDK_USE_SYSTEM_ROCDECODE 0
#endif
#endif

typedef void *RocdecBitstreamReader;

#if ROCPROFILER_SDK_USE_SYSTEM_ROCDECODE
#include <rocdecode/rocdecode.h>
#include <rocdecode/rocparser.h>
#else

typedef void *rocDecDecoderHandle;
typedef void *RocdecVideoParser;
typedef uint64_t RocdecTimeStamp;

typedef enum rocDecStatus_enum {
    ROCDEC_DEVICE_INVALID = -1,
    ROCDEC_CONTEXT_INVALID = -2,
    ROCDEC_RUNTIME_ERROR = -3,
    ROCDEC_OUTOF_MEMORY = -4,
    ROCDEC_INVALID_PARAMETER = -5,
    ROCDEC_NOT_IMPLEMENTED = -6,
    ROCDEC_NOT_INITIALIZED = -7,
    ROCDEC_NOT_SUPPORTED = -8,
    ROCDEC_SUCCESS = 0,
} rocDecStatus;

typedef enum rocDecVideoCodec_enum {
    rocDecVideoCodec_MPEG1 = 0,
    rocDecVideoCodec_MPEG2 = 1,
    rocDecVideoCodec_MPEG4 = 2,
    rocDecVideoCodec_AVC = 3,
    rocDecVideoCodec_HEVC = 4,
    rocDecVideoCodec_AV1 = 5,
    rocDecVideoCodec_VP8 = 6,
    rocDecVideoCodec_VP9 = 7,
    rocDecVideoCodec_JPEG = 8,
    rocDecVideoCodec_NumCodecs = 9,
    rocDecVideoCodec_YUV420 = 0x49595556,
    rocDecVideoCodec_YV12 = 0x59563132,
    rocDecVideoCodec_NV12 = 0x4e563132,
    rocDecVideoCodec_YUYV = 0x59555956,
    rocDecVideoCodec_UYVY = 0x55595659,
} rocDecVideoCodec;

typedef enum rocDecVideoSurfaceFormat_enum {
    rocDecVideoSurfaceFormat_NV12 = 0,
    rocDecVideoSurfaceFormat_P016 = 1,
    rocDecVideoSurfaceFormat_YUV444 = 2,
    rocDecVideoSurfaceFormat_YUV444_16Bit = 3,
    rocDecVideoSurfaceFormat_YUV420 = 4,
    rocDecVideoSurfaceFormat_YUV420_16Bit = 5,
} rocDecVideoSurfaceFormat;

typedef enum rocDecVideoChromaFormat_enum {
    rocDecVideoChromaFormat_Monochrome = 0,
    rocDecVideoChromaFormat_420 = 1,
    rocDecVideoChromaFormat_422 = 2,
    rocDecVideoChromaFormat_444 = 3,
} rocDecVideoChromaFormat;

typedef enum rocDecodeStatus_enum {
    rocDecodeStatus_Invalid = 0,
    rocDecodeStatus_InProgress = 1,
    rocDecodeStatus_Success = 2,
    rocDecodeStatus_Error = 8,
    rocDecodeStatus_Error_Concealed = 9,
    rocDecodeStatus_Displaying = 10,
} rocDecDecodeStatus;

typedef enum {
    ROCDEC_PKT_ENDOFSTREAM = 1,
    ROCDEC_PKT_TIMESTAMP = 2,
    ROCDEC_PKT_DISCONTINUITY = 4,
    ROCDEC_PKT_ENDOFPICTURE = 8,
    ROCDEC_PKT_NOTIFY_EOS = 16,
} RocdecVideoPacketFlags;

typedef struct _RocdecDecodeCaps {
    uint8_t device_id;
    rocDecVideoCodec codec_type;
    rocDecVideoChromaFormat chroma_format;
    uint32_t bit_depth_minus_8;
    uint32_t reserved_1[3];
    uint8_t is_supported;
    uint8_t num_decoders;
    uint16_t output_format_mask;
    uint32_t max_width;
    uint32_t max_height;
    uint16_t min_width;
    uint16_t min_height;
    uint32_t reserved_2[6];
} RocdecDecodeCaps;

typedef struct _RocDecoderCreateInfo {
    uint8_t device_id;
    uint32_t width;
    uint32_t height;
    uint32_t num_decode_surfaces;
    rocDecVideoCodec codec_type;
    rocDecVideoChromaFormat chroma_format;
    uint32_t bit_depth_minus_8;
    uint32_t intra_decode_only;
    uint32_t max_width;
    uint32_t max_height;
    struct {
        int16_t left;
        int16_t top;
        int16_t right;
        int16_t bottom;
    } display_rect;
    rocDecVideoSurfaceFormat output_format;
    uint32_t target_width;
    uint32_t target_height;
    uint32_t num_output_surfaces;
    struct {
        int16_t left;
        int16_t top;
        int16_t right;
        int16_t bottom;
    } target_rect;
    uint32_t reserved_2[4];
} RocDecoderCreateInfo;

typedef struct _RocdecDecodeStatus {
    rocDecDecodeStatus decode_status;
    uint32_t reserved[31];
    void *p_reserved[8];
} RocdecDecodeStatus;

typedef struct _RocdecReconfigureDecoderInfo {
    uint32_t width;
    uint32_t height;
    uint32_t target_width;
    uint32_t target_height;
    uint32_t num_decode_surfaces;
    uint32_t reserved_1[12];
    struct {
        int16_t left;
        int16_t top;
        int16_t right;
        int16_t bottom;
    } display_rect;
    struct {
        int16_t left;
        int16_t top;
        int16_t right;
        int16_t bottom;
    } target_rect;
    uint32_t reserved_2[11];
} RocdecReconfigureDecoderInfo;

/** The members for each codec are declared only by rocDecode's own header. */
typedef struct _RocdecPicParams {
    int pic_width;
    int pic_height;
    int curr_pic_idx;
    int field_pic_flag;
    int bottom_field_flag;
    int second_field;
    uint32_t bitstream_data_len;
    const uint8_t *bitstream_data;
    uint32_t num_slices;
    int ref_pic_flag;
    int intra_pic_flag;
    uint32_t reserved[30];
    union {
        uint64_t codec_reserved[145];
    } pic_params;
    union {
        void *codec_reserved;
    } slice_params;
    union {
        uint32_t codec_reserved[254];
    } iq_matrix;
} RocdecPicParams;

typedef struct _RocdecProcParams {
    int progressive_frame;
    int top_field_first;
    uint32_t reserved_flags[2];
    uint64_t raw_input_dptr;
    uint32_t raw_input_pitch;
    uint32_t raw_input_format;
    uint64_t raw_output_dptr;
    uint32_t raw_output_pitch;
    uint32_t raw_output_format;
    uint32_t reserved[16];
} RocdecProcParams;

typedef struct {
    rocDecVideoCodec codec;
    struct {
        uint32_t numerator;
        uint32_t denominator;
    } frame_rate;
    uint8_t progressive_sequence;
    uint8_t bit_depth_luma_minus8;
    uint8_t bit_depth_chroma_minus8;
    uint8_t min_num_decode_surfaces;
    uint32_t coded_width;
    uint32_t coded_height;
    struct {
        int left;
        int top;
        int right;
        int bottom;
    } display_area;
    rocDecVideoChromaFormat chroma_format;
    uint32_t bitrate;
    struct {
        int x;
        int y;
    } display_aspect_ratio;
    struct {
        uint8_t video_format : 3;
        uint8_t video_full_range_flag : 1;
        uint8_t reserved_zero_bits : 4;
        uint8_t color_primaries;
        uint8_t transfer_characteristics;
        uint8_t matrix_coefficients;
    } video_signal_description;
    uint32_t seqhdr_data_length;
} RocdecVideoFormat;

typedef struct {
    RocdecVideoFormat format;
    uint32_t max_width;
    uint32_t max_height;
    uint8_t raw_seqhdr_data[1024];
} RocdecVideoFormatEx;

typedef struct _RocdecSourceDataPacket {
    uint32_t flags;
    uint32_t payload_size;
    const uint8_t *payload;
    RocdecTimeStamp pts;
} RocdecSourceDataPacket;

typedef struct _RocdecParserDispInfo {
    int picture_index;
    int progressive_frame;
    int top_field_first;
    int repeat_first_field;
    RocdecTimeStamp pts;
} RocdecParserDispInfo;

typedef struct _RocdecSeiMessage {
    uint8_t sei_message_type;
    uint8_t reserved[3];
    uint32_t sei_message_size;
} RocdecSeiMessage;

typedef struct _RocdecSeiMessageInfo {
    void *sei_data;
    RocdecSeiMessage *sei_message;
    uint32_t sei_message_count;
    uint32_t picIdx;
} RocdecSeiMessageInfo;

typedef int (*PFNVIDSEQUENCECALLBACK)(void *, RocdecVideoFormat *);
typedef int (*PFNVIDDECODECALLBACK)(void *, RocdecPicParams *);
typedef int (*PFNVIDDISPLAYCALLBACK)(void *, RocdecParserDispInfo *);
typedef int (*PFNVIDSEIMSGCALLBACK)(void *, RocdecSeiMessageInfo *);

typedef struct _RocdecParserParams {
    rocDecVideoCodec codec_type;
    uint32_t max_num_decode_surfaces;
    uint32_t clock_rate;
    uint32_t error_threshold;
    uint32_t max_display_delay;
    uint32_t annex_b : 1;
    uint32_t reserved : 31;
    uint32_t reserved_1[4];
    void *user_data;
    PFNVIDSEQUENCECALLBACK pfn_sequence_callback;
    PFNVIDDECODECALLBACK pfn_decode_picture;
    PFNVIDDISPLAYCALLBACK pfn_display_picture;
    PFNVIDSEIMSGCALLBACK pfn_get_sei_msg;
    void *reserved_2[5];
    RocdecVideoFormatEx *ext_video_info;
} RocdecParserParams;

#endif
