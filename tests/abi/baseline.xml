<abi-corpus version="2.1" architecture="elf-amd-x86_64">
<elf-variable-symbols>
<elf-symbol name="librocprofiler-sdk-codeobj.so.1:rocprofiler_ext_codeobj_address_to_offset" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-codeobj.so.1:rocprofiler_ext_codeobj_find_function" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-codeobj.so.1:rocprofiler_ext_codeobj_find_instruction" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-codeobj.so.1:rocprofiler_ext_codeobj_find_source" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-codeobj.so.1:rocprofiler_ext_codeobj_get_function" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-codeobj.so.1:rocprofiler_ext_codeobj_iterate_instructions" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-codeobj.so.1:rocprofiler_ext_codeobj_last_error" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-codeobj.so.1:rocprofiler_ext_codeobj_offset_to_address" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-codeobj.so.1:rocprofiler_ext_codeobj_open_memory" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-codeobj.so.1:rocprofiler_ext_codeobj_open_uri" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-codeobj.so.1:rocprofiler_ext_codeobj_read_uri" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-codeobj.so.1:rocprofiler_ext_codeobj_release" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-codeobj.so.1:rocprofiler_ext_codeobj_table_create" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-codeobj.so.1:rocprofiler_ext_codeobj_table_destroy" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-codeobj.so.1:rocprofiler_ext_codeobj_table_find_address" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-codeobj.so.1:rocprofiler_ext_codeobj_table_find_id" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-codeobj.so.1:rocprofiler_ext_codeobj_table_load" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-codeobj.so.1:rocprofiler_ext_codeobj_table_remove" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-codeobj.so.1:rocprofiler_ext_codeobj_table_unload" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:_Z22hipCreateSurfaceObjectPP13__hip_surfacePK15hipResourceDesc" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:_Z23hipDestroySurfaceObjectP13__hip_surface" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:_Z24hipExtModuleLaunchKernelP18ihipModuleSymbol_tjjjjjjmP12ihipStream_tPPvS4_P11ihipEvent_tS6_j" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:_Z24hipHccModuleLaunchKernelP18ihipModuleSymbol_tjjjjjjmP12ihipStream_tPPvS4_P11ihipEvent_tS6_" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:__hipPopCallConfiguration" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:__hipPushCallConfiguration" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:__hipRegisterFatBinary" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:__hipRegisterFunction" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:__hipRegisterManagedVar" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:__hipRegisterSurface" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:__hipRegisterTexture" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:__hipRegisterVar" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:__hipUnregisterFatBinary" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipApiName" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipArray3DCreate" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipArray3DGetDescriptor" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipArrayCreate" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipArrayDestroy" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipArrayGetDescriptor" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipArrayGetInfo" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipBindTexture" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipBindTexture2D" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipBindTextureToArray" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipBindTextureToMipmappedArray" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipChooseDevice" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipChooseDeviceR0000" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipConfigureCall" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipCreateChannelDesc" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipCreateSurfaceObject" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipCreateTextureObject" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipCtxCreate" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipCtxDestroy" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipCtxDisablePeerAccess" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipCtxEnablePeerAccess" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipCtxGetApiVersion" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipCtxGetCacheConfig" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipCtxGetCurrent" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipCtxGetDevice" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipCtxGetFlags" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipCtxGetSharedMemConfig" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipCtxPopCurrent" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipCtxPushCurrent" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipCtxSetCacheConfig" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipCtxSetCurrent" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipCtxSetSharedMemConfig" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipCtxSynchronize" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipDestroyExternalMemory" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipDestroyExternalSemaphore" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipDestroySurfaceObject" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipDestroyTextureObject" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipDeviceCanAccessPeer" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipDeviceComputeCapability" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipDeviceDisablePeerAccess" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipDeviceEnablePeerAccess" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipDeviceGet" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipDeviceGetAttribute" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipDeviceGetByPCIBusId" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipDeviceGetCacheConfig" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipDeviceGetDefaultMemPool" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipDeviceGetGraphMemAttribute" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipDeviceGetLimit" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipDeviceGetMemPool" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipDeviceGetName" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipDeviceGetP2PAttribute" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipDeviceGetPCIBusId" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipDeviceGetSharedMemConfig" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipDeviceGetStreamPriorityRange" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipDeviceGetUuid" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipDeviceGraphMemTrim" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipDevicePrimaryCtxGetState" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipDevicePrimaryCtxRelease" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipDevicePrimaryCtxReset" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipDevicePrimaryCtxRetain" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipDevicePrimaryCtxSetFlags" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipDeviceReset" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipDeviceSetCacheConfig" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipDeviceSetGraphMemAttribute" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipDeviceSetLimit" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipDeviceSetMemPool" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipDeviceSetSharedMemConfig" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipDeviceSynchronize" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipDeviceTotalMem" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipDriverGetVersion" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipDrvGetErrorName" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipDrvGetErrorString" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipDrvGraphAddMemcpyNode" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipDrvGraphAddMemsetNode" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipDrvMemcpy2DUnaligned" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipDrvMemcpy3D" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipDrvMemcpy3DAsync" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipDrvPointerGetAttributes" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipEventCreate" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipEventCreateWithFlags" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipEventDestroy" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipEventElapsedTime" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipEventQuery" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipEventRecord" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipEventRecord_spt" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipEventSynchronize" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipExtGetLastError" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipExtGetLinkTypeAndHopCount" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipExtLaunchKernel" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipExtLaunchMultiKernelMultiDevice" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipExtMallocWithFlags" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipExtModuleLaunchKernel" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipExtStreamCreateWithCUMask" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipExtStreamGetCUMask" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipExternalMemoryGetMappedBuffer" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipFree" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipFreeArray" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipFreeAsync" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipFreeHost" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipFreeMipmappedArray" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipFuncGetAttribute" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipFuncGetAttributes" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipFuncSetAttribute" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipFuncSetCacheConfig" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipFuncSetSharedMemConfig" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGLGetDevices" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGetChannelDesc" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGetDevice" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGetDeviceCount" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGetDeviceFlags" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGetDeviceProperties" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGetDevicePropertiesR0000" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGetErrorName" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGetErrorString" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGetLastError" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGetMipmappedArrayLevel" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGetStreamDeviceId" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGetSymbolAddress" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGetSymbolSize" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGetTextureAlignmentOffset" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGetTextureObjectResourceDesc" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGetTextureObjectResourceViewDesc" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGetTextureObjectTextureDesc" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGetTextureReference" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphAddChildGraphNode" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphAddDependencies" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphAddEmptyNode" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphAddEventRecordNode" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphAddEventWaitNode" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphAddExternalSemaphoresSignalNode" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphAddExternalSemaphoresWaitNode" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphAddHostNode" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphAddKernelNode" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphAddMemAllocNode" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphAddMemFreeNode" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphAddMemcpyNode" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphAddMemcpyNode1D" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphAddMemcpyNodeFromSymbol" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphAddMemcpyNodeToSymbol" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphAddMemsetNode" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphAddNode" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphChildGraphNodeGetGraph" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphClone" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphCreate" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphDebugDotPrint" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphDestroy" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphDestroyNode" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphEventRecordNodeGetEvent" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphEventRecordNodeSetEvent" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphEventWaitNodeGetEvent" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphEventWaitNodeSetEvent" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphExecChildGraphNodeSetParams" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphExecDestroy" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphExecEventRecordNodeSetEvent" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphExecEventWaitNodeSetEvent" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphExecExternalSemaphoresSignalNodeSetParams" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphExecExternalSemaphoresWaitNodeSetParams" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphExecHostNodeSetParams" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphExecKernelNodeSetParams" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphExecMemcpyNodeSetParams" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphExecMemcpyNodeSetParams1D" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphExecMemcpyNodeSetParamsFromSymbol" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphExecMemcpyNodeSetParamsToSymbol" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphExecMemsetNodeSetParams" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphExecUpdate" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphExternalSemaphoresSignalNodeGetParams" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphExternalSemaphoresSignalNodeSetParams" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphExternalSemaphoresWaitNodeGetParams" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphExternalSemaphoresWaitNodeSetParams" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphGetEdges" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphGetNodes" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphGetRootNodes" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphHostNodeGetParams" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphHostNodeSetParams" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphInstantiate" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphInstantiateWithFlags" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphInstantiateWithParams" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphKernelNodeCopyAttributes" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphKernelNodeGetAttribute" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphKernelNodeGetParams" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphKernelNodeSetAttribute" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphKernelNodeSetParams" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphLaunch" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphLaunch_spt" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphMemAllocNodeGetParams" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphMemFreeNodeGetParams" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphMemcpyNodeGetParams" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphMemcpyNodeSetParams" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphMemcpyNodeSetParams1D" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphMemcpyNodeSetParamsFromSymbol" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphMemcpyNodeSetParamsToSymbol" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphMemsetNodeGetParams" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphMemsetNodeSetParams" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphNodeFindInClone" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphNodeGetDependencies" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphNodeGetDependentNodes" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphNodeGetEnabled" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphNodeGetType" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphNodeSetEnabled" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphReleaseUserObject" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphRemoveDependencies" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphRetainUserObject" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphUpload" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphicsGLRegisterBuffer" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphicsGLRegisterImage" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphicsMapResources" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphicsResourceGetMappedPointer" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphicsSubResourceGetMappedArray" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphicsUnmapResources" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipGraphicsUnregisterResource" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipHccModuleLaunchKernel" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipHostAlloc" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipHostFree" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipHostGetDevicePointer" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipHostGetFlags" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipHostMalloc" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipHostRegister" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipHostUnregister" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipImportExternalMemory" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipImportExternalSemaphore" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipInit" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipIpcCloseMemHandle" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipIpcGetEventHandle" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipIpcGetMemHandle" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipIpcOpenEventHandle" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipIpcOpenMemHandle" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipKernelNameRef" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipKernelNameRefByPtr" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipLaunchByPtr" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipLaunchCooperativeKernel" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipLaunchCooperativeKernelMultiDevice" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipLaunchCooperativeKernel_spt" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipLaunchHostFunc" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipLaunchHostFunc_spt" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipLaunchKernel" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipLaunchKernel_spt" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMalloc" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMalloc3D" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMalloc3DArray" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMallocArray" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMallocAsync" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMallocFromPoolAsync" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMallocHost" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMallocManaged" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMallocMipmappedArray" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMallocPitch" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemAddressFree" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemAddressReserve" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemAdvise" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemAllocHost" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemAllocPitch" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemCreate" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemExportToShareableHandle" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemGetAccess" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemGetAddressRange" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemGetAllocationGranularity" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemGetAllocationPropertiesFromHandle" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemGetInfo" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemImportFromShareableHandle" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemMap" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemMapArrayAsync" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemPoolCreate" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemPoolDestroy" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemPoolExportPointer" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemPoolExportToShareableHandle" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemPoolGetAccess" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemPoolGetAttribute" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemPoolImportFromShareableHandle" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemPoolImportPointer" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemPoolSetAccess" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemPoolSetAttribute" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemPoolTrimTo" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemPrefetchAsync" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemPtrGetInfo" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemRangeGetAttribute" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemRangeGetAttributes" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemRelease" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemRetainAllocationHandle" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemSetAccess" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemUnmap" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemcpy" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemcpy2D" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemcpy2DAsync" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemcpy2DAsync_spt" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemcpy2DFromArray" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemcpy2DFromArrayAsync" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemcpy2DFromArrayAsync_spt" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemcpy2DFromArray_spt" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemcpy2DToArray" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemcpy2DToArrayAsync" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemcpy2DToArrayAsync_spt" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemcpy2DToArray_spt" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemcpy2D_spt" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemcpy3D" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemcpy3DAsync" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemcpy3DAsync_spt" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemcpy3D_spt" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemcpyAsync" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemcpyAsync_spt" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemcpyAtoH" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemcpyDtoD" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemcpyDtoDAsync" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemcpyDtoH" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemcpyDtoHAsync" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemcpyFromArray" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemcpyFromArray_spt" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemcpyFromSymbol" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemcpyFromSymbolAsync" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemcpyFromSymbolAsync_spt" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemcpyFromSymbol_spt" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemcpyHtoA" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemcpyHtoD" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemcpyHtoDAsync" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemcpyParam2D" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemcpyParam2DAsync" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemcpyPeer" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemcpyPeerAsync" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemcpyToArray" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemcpyToSymbol" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemcpyToSymbolAsync" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemcpyToSymbolAsync_spt" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemcpyToSymbol_spt" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemcpyWithStream" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemcpy_spt" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemset" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemset2D" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemset2DAsync" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemset2DAsync_spt" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemset2D_spt" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemset3D" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemset3DAsync" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemset3DAsync_spt" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemset3D_spt" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemsetAsync" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemsetAsync_spt" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemsetD16" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemsetD16Async" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemsetD32" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemsetD32Async" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemsetD8" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemsetD8Async" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMemset_spt" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMipmappedArrayCreate" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMipmappedArrayDestroy" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipMipmappedArrayGetLevel" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipModuleGetFunction" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipModuleGetGlobal" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipModuleGetTexRef" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipModuleLaunchCooperativeKernel" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipModuleLaunchCooperativeKernelMultiDevice" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipModuleLaunchKernel" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipModuleLoad" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipModuleLoadData" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipModuleLoadDataEx" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipModuleOccupancyMaxActiveBlocksPerMultiprocessor" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipModuleOccupancyMaxPotentialBlockSize" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipModuleOccupancyMaxPotentialBlockSizeWithFlags" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipModuleUnload" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipOccupancyMaxActiveBlocksPerMultiprocessor" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipOccupancyMaxPotentialBlockSize" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipPeekAtLastError" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipPointerGetAttribute" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipPointerGetAttributes" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipPointerSetAttribute" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipProfilerStart" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipProfilerStop" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipRuntimeGetVersion" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipSetDevice" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipSetDeviceFlags" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipSetupArgument" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipSignalExternalSemaphoresAsync" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipStreamAddCallback" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipStreamAddCallback_spt" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipStreamAttachMemAsync" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipStreamBeginCapture" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipStreamBeginCapture_spt" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipStreamCreate" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipStreamCreateWithFlags" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipStreamCreateWithPriority" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipStreamDestroy" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipStreamEndCapture" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipStreamEndCapture_spt" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipStreamGetCaptureInfo" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipStreamGetCaptureInfo_spt" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipStreamGetCaptureInfo_v2" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipStreamGetCaptureInfo_v2_spt" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipStreamGetDevice" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipStreamGetFlags" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipStreamGetFlags_spt" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipStreamGetPriority" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipStreamGetPriority_spt" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipStreamIsCapturing" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipStreamIsCapturing_spt" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipStreamQuery" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipStreamQuery_spt" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipStreamSynchronize" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipStreamSynchronize_spt" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipStreamUpdateCaptureDependencies" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipStreamWaitEvent" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipStreamWaitEvent_spt" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipStreamWaitValue32" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipStreamWaitValue64" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipStreamWriteValue32" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipStreamWriteValue64" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipTexObjectCreate" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipTexObjectDestroy" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipTexObjectGetResourceDesc" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipTexObjectGetResourceViewDesc" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipTexObjectGetTextureDesc" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipTexRefGetAddress" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipTexRefGetAddressMode" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipTexRefGetArray" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipTexRefGetBorderColor" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipTexRefGetFilterMode" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipTexRefGetFlags" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipTexRefGetFormat" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipTexRefGetMaxAnisotropy" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipTexRefGetMipMappedArray" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipTexRefGetMipmapFilterMode" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipTexRefGetMipmapLevelBias" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipTexRefGetMipmapLevelClamp" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipTexRefSetAddress" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipTexRefSetAddress2D" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipTexRefSetAddressMode" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipTexRefSetArray" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipTexRefSetBorderColor" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipTexRefSetFilterMode" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipTexRefSetFlags" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipTexRefSetFormat" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipTexRefSetMaxAnisotropy" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipTexRefSetMipmapFilterMode" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipTexRefSetMipmapLevelBias" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipTexRefSetMipmapLevelClamp" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipTexRefSetMipmappedArray" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipThreadExchangeStreamCaptureMode" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipUnbindTexture" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipUserObjectCreate" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipUserObjectRelease" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipUserObjectRetain" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-hip-shim.so.1:hipWaitExternalSemaphoresAsync" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-json.so.1:rocprofiler_ext_json_append_agent" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-json.so.1:rocprofiler_ext_json_append_callback" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-json.so.1:rocprofiler_ext_json_append_names" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-json.so.1:rocprofiler_ext_json_append_record" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-json.so.1:rocprofiler_ext_json_append_struct" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-json.so.1:rocprofiler_ext_json_build_agent" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-json.so.1:rocprofiler_ext_json_build_callback" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-json.so.1:rocprofiler_ext_json_build_names" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-json.so.1:rocprofiler_ext_json_build_record" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-json.so.1:rocprofiler_ext_json_build_struct" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-rocpd.so.1:rocpd_get_status_name" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-rocpd.so.1:rocpd_get_status_string" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-rocpd.so.1:rocpd_get_version" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-rocpd.so.1:rocpd_get_version_triplet" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-rocpd.so.1:rocpd_sql_load_schema" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-roctx.so.1:rocprofiler_ext_roctx_tables" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-roctx.so.1:roctxGetThreadId" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-roctx.so.1:roctxMarkA" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-roctx.so.1:roctxNameHipDevice" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-roctx.so.1:roctxNameHipStream" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-roctx.so.1:roctxNameHsaAgent" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-roctx.so.1:roctxNameOsThread" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-roctx.so.1:roctxProfilerPause" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-roctx.so.1:roctxProfilerResume" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-roctx.so.1:roctxRangePop" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-roctx.so.1:roctxRangePushA" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-roctx.so.1:roctxRangeStartA" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk-roctx.so.1:roctxRangeStop" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:HSA_AMD_TOOL_PRIORITY" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:OnLoad" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:OnUnload" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:ompt_start_tool" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:rocprofiler_assign_callback_thread" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:rocprofiler_at_intercept_table_registration" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:rocprofiler_at_internal_thread_create" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:rocprofiler_configure_buffer_dispatch_counting_service" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:rocprofiler_configure_buffer_tracing_service" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:rocprofiler_configure_callback_dispatch_counting_service" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:rocprofiler_configure_callback_tracing_service" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:rocprofiler_configure_device_counting_service" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:rocprofiler_configure_device_thread_trace_service" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:rocprofiler_configure_dispatch_thread_trace_service" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:rocprofiler_configure_external_correlation_id_request_service" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:rocprofiler_configure_pc_sampling_service" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:rocprofiler_configure_spm_service" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:rocprofiler_context_is_active" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:rocprofiler_context_is_valid" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:rocprofiler_create_buffer" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:rocprofiler_create_callback_thread" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:rocprofiler_create_context" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:rocprofiler_create_counter" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:rocprofiler_create_counter_config" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:rocprofiler_destroy_buffer" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:rocprofiler_destroy_counter_config" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:rocprofiler_ext_count_code_object_symbols" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:rocprofiler_ext_create_storage_buffer" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:rocprofiler_ext_find_counter" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:rocprofiler_ext_get_counter_error" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:rocprofiler_ext_get_hsa_agent" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:rocprofiler_ext_iterate_incidents" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:rocprofiler_ext_iterate_queue_activity" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:rocprofiler_ext_split_counters" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:rocprofiler_ext_store_call_arguments" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:rocprofiler_ext_watch_queues" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:rocprofiler_flush_buffer" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:rocprofiler_force_configure" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:rocprofiler_get_pc_sampling_instruction_not_issued_reason_name" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:rocprofiler_get_pc_sampling_instruction_type_name" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:rocprofiler_get_status_name" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:rocprofiler_get_status_string" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:rocprofiler_get_thread_id" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:rocprofiler_get_timestamp" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:rocprofiler_get_version" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:rocprofiler_get_version_triplet" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:rocprofiler_is_finalized" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:rocprofiler_is_initialized" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:rocprofiler_iterate_agent_supported_counters" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:rocprofiler_iterate_buffer_tracing_kind_operations" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:rocprofiler_iterate_buffer_tracing_kinds" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:rocprofiler_iterate_buffer_tracing_record_args" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:rocprofiler_iterate_callback_tracing_kind_operation_args" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:rocprofiler_iterate_callback_tracing_kind_operations" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:rocprofiler_iterate_callback_tracing_kinds" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:rocprofiler_iterate_counter_dimensions" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:rocprofiler_load_counter_definition" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:rocprofiler_ompt_is_finalized" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:rocprofiler_ompt_is_initialized" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:rocprofiler_ompt_start_tool" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:rocprofiler_pop_external_correlation_id" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:rocprofiler_push_external_correlation_id" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:rocprofiler_query_available_agents" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:rocprofiler_query_buffer_tracing_kind_name" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:rocprofiler_query_buffer_tracing_kind_operation_name" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:rocprofiler_query_callback_tracing_kind_name" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:rocprofiler_query_callback_tracing_kind_operation_name" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:rocprofiler_query_counter_info" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:rocprofiler_query_counter_instance_count" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:rocprofiler_query_external_correlation_id_request_kind_name" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:rocprofiler_query_intercept_table_name" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:rocprofiler_query_pc_sampling_agent_configurations" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:rocprofiler_query_record_counter_id" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:rocprofiler_query_record_dimension_position" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:rocprofiler_sample_device_counting_service" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:rocprofiler_set_api_table" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:rocprofiler_start_context" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:rocprofiler_stop_context" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:rocprofiler_thread_trace_decoder_codeobj_load" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:rocprofiler_thread_trace_decoder_codeobj_unload" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:rocprofiler_thread_trace_decoder_create" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:rocprofiler_thread_trace_decoder_destroy" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:rocprofiler_thread_trace_decoder_info_string" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="librocprofiler-sdk.so.1:rocprofiler_trace_decode" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocpd_sql_engine_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocpd_sql_load_schema_cb_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocpd_sql_options_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocpd_sql_schema_jinja_variables_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocpd_sql_schema_kind_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocpd_status_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocpd_version_triplet_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_address_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_agent_cache_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_agent_id_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_agent_io_link_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_agent_mem_bank_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_agent_runtime_visiblity_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_agent_set_profile_callback_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_agent_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_agent_type_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_agent_v0_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_agent_version_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_async_correlation_id_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_available_counters_cb_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_available_dimensions_cb_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_available_pc_sampling_configurations_cb_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_buffer_category_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_buffer_id_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_buffer_policy_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_buffer_tracing_cb_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_buffer_tracing_correlation_id_retirement_record_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_buffer_tracing_hip_api_ext_record_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_buffer_tracing_hip_api_record_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_buffer_tracing_hip_graph_record_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_buffer_tracing_hsa_api_record_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_buffer_tracing_kernel_dispatch_record_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_buffer_tracing_kfd_event_dropped_events_record_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_buffer_tracing_kfd_event_page_fault_record_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_buffer_tracing_kfd_event_page_migrate_record_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_buffer_tracing_kfd_event_queue_record_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_buffer_tracing_kfd_event_unmap_from_gpu_record_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_buffer_tracing_kfd_page_fault_record_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_buffer_tracing_kfd_page_migrate_record_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_buffer_tracing_kfd_queue_record_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_buffer_tracing_kind_cb_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_buffer_tracing_kind_operation_cb_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_buffer_tracing_kind_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_buffer_tracing_marker_api_record_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_buffer_tracing_memory_allocation_record_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_buffer_tracing_memory_copy_record_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_buffer_tracing_ompt_record_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_buffer_tracing_ompt_target_data_op_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_buffer_tracing_ompt_target_kernel_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_buffer_tracing_ompt_target_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_buffer_tracing_operation_args_cb_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_buffer_tracing_page_migration_record_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_buffer_tracing_rccl_api_record_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_buffer_tracing_rocdecode_api_ext_record_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_buffer_tracing_rocdecode_api_record_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_buffer_tracing_rocjpeg_api_record_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_buffer_tracing_runtime_initialization_record_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_buffer_tracing_scratch_memory_record_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_callback_phase_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_callback_thread_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_callback_tracing_cb_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_callback_tracing_code_object_host_kernel_symbol_register_data_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_callback_tracing_code_object_kernel_symbol_register_data_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_callback_tracing_code_object_load_data_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_callback_tracing_hip_api_data_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_callback_tracing_hip_graph_data_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_callback_tracing_hip_stream_data_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_callback_tracing_hsa_api_data_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_callback_tracing_kernel_dispatch_data_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_callback_tracing_kind_cb_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_callback_tracing_kind_operation_cb_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_callback_tracing_kind_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_callback_tracing_marker_api_data_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_callback_tracing_memory_allocation_data_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_callback_tracing_memory_copy_data_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_callback_tracing_ompt_data_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_callback_tracing_operation_args_cb_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_callback_tracing_rccl_api_data_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_callback_tracing_record_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_callback_tracing_rocdecode_api_data_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_callback_tracing_rocjpeg_api_data_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_callback_tracing_runtime_initialization_data_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_callback_tracing_scratch_memory_data_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_client_finalize_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_client_id_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_code_object_operation_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_code_object_storage_type_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_configure_func_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_context_id_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_correlation_id_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_counter_config_id_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_counter_dimension_id_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_counter_dimension_info_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_counter_flag_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_counter_id_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_counter_info_v0_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_counter_info_v1_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_counter_info_version_id_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_counter_instance_id_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_counter_record_dimension_info_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_counter_record_dimension_instance_info_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_counter_record_kind_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_counter_record_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_device_counting_agent_cb_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_device_counting_service_cb_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_dim3_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_dispatch_counting_record_cb_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_dispatch_counting_service_cb_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_dispatch_counting_service_data_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_dispatch_counting_service_record_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_dispatch_id_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_ext_annex_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_ext_chunk_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_ext_codeobj_flow_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_ext_codeobj_frame_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_ext_codeobj_function_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_ext_codeobj_instruction_cb_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_ext_codeobj_instruction_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_ext_codeobj_status_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_ext_codeobj_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_ext_codeobj_table_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_ext_entry_state_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_ext_entry_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_ext_incident_cb_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_ext_incident_class_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_ext_incident_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_ext_json_names_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_ext_json_text_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_ext_long_kernel_cb_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_ext_queue_activity_cb_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_ext_queue_activity_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_ext_queue_state_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_ext_storage_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_external_correlation_id_request_cb_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_external_correlation_id_request_kind_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_graph_exec_id_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_hip_api_args_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_hip_api_no_args" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_hip_api_retval_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_hip_compiler_api_id_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_hip_graph_operation_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_hip_runtime_api_id_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_hip_stream_operation_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_hip_table_id_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_hsa_amd_ext_api_id_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_hsa_api_args_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_hsa_api_no_args" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_hsa_api_retval_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_hsa_core_api_id_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_hsa_finalize_ext_api_id_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_hsa_image_ext_api_id_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_hsa_table_id_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_intercept_library_cb_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_intercept_table_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_internal_thread_library_cb_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_kernel_dispatch_info_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_kernel_dispatch_operation_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_kernel_id_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_kfd_event_dropped_events_operation_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_kfd_event_page_fault_operation_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_kfd_event_page_migrate_operation_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_kfd_event_queue_operation_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_kfd_event_unmap_from_gpu_operation_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_kfd_page_fault_operation_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_kfd_page_migrate_operation_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_kfd_queue_operation_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_marker_api_args_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_marker_api_no_args" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_marker_api_retval_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_marker_control_api_id_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_marker_core_api_id_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_marker_core_range_api_id_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_marker_name_api_id_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_marker_table_id_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_memory_allocation_operation_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_memory_copy_operation_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_ompt_args_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_ompt_callback_functions_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_ompt_no_args" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_ompt_operation_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_page_migration_args_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_page_migration_operation_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_page_migration_page_fault_end_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_page_migration_page_fault_start_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_page_migration_page_migrate_end_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_page_migration_page_migrate_start_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_page_migration_queue_eviction_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_page_migration_queue_restore_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_page_migration_queue_suspend_trigger_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_page_migration_trigger_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_page_migration_unmap_from_gpu_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_page_migration_unmap_from_gpu_trigger_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_pc_sampling_configuration_flags_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_pc_sampling_configuration_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_pc_sampling_hw_id_v0_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_pc_sampling_instruction_not_issued_reason_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_pc_sampling_instruction_type_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_pc_sampling_memory_counters_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_pc_sampling_method_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_pc_sampling_record_host_trap_v0_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_pc_sampling_record_invalid_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_pc_sampling_record_kind_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_pc_sampling_record_stochastic_header_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_pc_sampling_record_stochastic_v0_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_pc_sampling_snapshot_v0_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_pc_sampling_unit_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_pc_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_profile_config_id_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_query_available_agents_cb_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_queue_id_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_rccl_api_args_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_rccl_api_id_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_rccl_api_no_args" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_rccl_api_retval_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_rccl_table_id_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_record_counter_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_record_dimension_info_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_record_header_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_rocdecode_api_args_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_rocdecode_api_id_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_rocdecode_api_no_args" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_rocdecode_api_retval_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_rocdecode_table_id_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_rocjpeg_api_args_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_rocjpeg_api_id_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_rocjpeg_api_no_args" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_rocjpeg_api_retval_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_rocjpeg_table_id_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_runtime_initialization_operation_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_runtime_library_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_scratch_alloc_flag_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_scratch_memory_args_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_scratch_memory_no_args" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_scratch_memory_operation_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_spm_record_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_status_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_stream_id_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_thread_id_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_thread_trace_control_flags_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_thread_trace_decoder_callback_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_thread_trace_decoder_id_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_thread_trace_decoder_info_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_thread_trace_decoder_inst_category_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_thread_trace_decoder_inst_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_thread_trace_decoder_occupancy_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_thread_trace_decoder_pc_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_thread_trace_decoder_perfevent_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_thread_trace_decoder_record_type_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_thread_trace_decoder_wave_state_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_thread_trace_decoder_wave_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_thread_trace_decoder_wstate_type_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_thread_trace_dispatch_callback_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_thread_trace_parameter_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_thread_trace_parameter_type_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_thread_trace_shader_data_callback_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_timestamp_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_tool_configure_result_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_tool_finalize_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_tool_initialize_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_tracing_operation_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_user_data_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_uuid_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="rocprofiler_version_triplet_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="roctxControlApiTable_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="roctxCoreApiTable_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="roctxGetThreadId_fn_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="roctxMarkA_fn_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="roctxNameApiTable_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="roctxNameHipDevice_fn_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="roctxNameHipStream_fn_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="roctxNameHsaAgent_fn_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="roctxNameOsThread_fn_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="roctxProfilerPause_fn_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="roctxProfilerResume_fn_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="roctxRangePop_fn_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="roctxRangePushA_fn_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="roctxRangeStartA_fn_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="roctxRangeStop_fn_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="roctx_range_id_t" type="object-type" is-defined="yes" binding="global-binding"/>
<elf-symbol name="roctx_thread_id_t" type="object-type" is-defined="yes" binding="global-binding"/>
</elf-variable-symbols>
<abi-instr address-size="64" language="LANG_C11">
<type-decl id="bool" name="bool" size-in-bits="8"/>
<pointer-type-def id="bool*" type-id="bool" size-in-bits="64"/>
<type-decl id="char" name="char" size-in-bits="8"/>
<pointer-type-def id="char*" type-id="char" size-in-bits="64"/>
<function-type id="char*()" size-in-bits="64">
<return type-id="char*"/>
</function-type>
<pointer-type-def id="char*()*" type-id="char*()" size-in-bits="64"/>
<function-type id="char*(rocpd_status_t)" size-in-bits="64">
<parameter type-id="rocpd_status_t"/>
<return type-id="char*"/>
</function-type>
<pointer-type-def id="char*(rocpd_status_t)*" type-id="char*(rocpd_status_t)" size-in-bits="64"/>
<function-type id="char*(rocprofiler_pc_sampling_instruction_not_issued_reason_t)" size-in-bits="64">
<parameter type-id="rocprofiler_pc_sampling_instruction_not_issued_reason_t"/>
<return type-id="char*"/>
</function-type>
<pointer-type-def id="char*(rocprofiler_pc_sampling_instruction_not_issued_reason_t)*" type-id="char*(rocprofiler_pc_sampling_instruction_not_issued_reason_t)" size-in-bits="64"/>
<function-type id="char*(rocprofiler_pc_sampling_instruction_type_t)" size-in-bits="64">
<parameter type-id="rocprofiler_pc_sampling_instruction_type_t"/>
<return type-id="char*"/>
</function-type>
<pointer-type-def id="char*(rocprofiler_pc_sampling_instruction_type_t)*" type-id="char*(rocprofiler_pc_sampling_instruction_type_t)" size-in-bits="64"/>
<function-type id="char*(rocprofiler_status_t)" size-in-bits="64">
<parameter type-id="rocprofiler_status_t"/>
<return type-id="char*"/>
</function-type>
<pointer-type-def id="char*(rocprofiler_status_t)*" type-id="char*(rocprofiler_status_t)" size-in-bits="64"/>
<function-type id="char*(rocprofiler_thread_trace_decoder_id_t, rocprofiler_thread_trace_decoder_info_t)" size-in-bits="64">
<parameter type-id="rocprofiler_thread_trace_decoder_id_t"/>
<parameter type-id="rocprofiler_thread_trace_decoder_info_t"/>
<return type-id="char*"/>
</function-type>
<pointer-type-def id="char*(rocprofiler_thread_trace_decoder_id_t, rocprofiler_thread_trace_decoder_info_t)*" type-id="char*(rocprofiler_thread_trace_decoder_id_t, rocprofiler_thread_trace_decoder_info_t)" size-in-bits="64"/>
<pointer-type-def id="char**" type-id="char*" size-in-bits="64"/>
<type-decl id="double" name="double" size-in-bits="64"/>
<type-decl id="enum32" name="enum32" size-in-bits="32"/>
<type-decl id="float" name="float" size-in-bits="32"/>
<pointer-type-def id="float*" type-id="float" size-in-bits="64"/>
<type-decl id="foreign0" name="foreign0" size-in-bits="0"/>
<type-decl id="foreign1024" name="foreign1024" size-in-bits="1024"/>
<type-decl id="foreign1088" name="foreign1088" size-in-bits="1088"/>
<type-decl id="foreign1152" name="foreign1152" size-in-bits="1152"/>
<type-decl id="foreign1216" name="foreign1216" size-in-bits="1216"/>
<type-decl id="foreign128" name="foreign128" size-in-bits="128"/>
<type-decl id="foreign1280" name="foreign1280" size-in-bits="1280"/>
<type-decl id="foreign1536" name="foreign1536" size-in-bits="1536"/>
<type-decl id="foreign160" name="foreign160" size-in-bits="160"/>
<type-decl id="foreign18880" name="foreign18880" size-in-bits="18880"/>
<type-decl id="foreign192" name="foreign192" size-in-bits="192"/>
<type-decl id="foreign256" name="foreign256" size-in-bits="256"/>
<type-decl id="foreign32" name="foreign32" size-in-bits="32"/>
<function-type id="foreign32(foreign64, foreign64, foreign64, void*)" size-in-bits="64">
<parameter type-id="foreign64"/>
<parameter type-id="foreign64"/>
<parameter type-id="foreign64"/>
<parameter type-id="void*"/>
<return type-id="foreign32"/>
</function-type>
<function-type id="foreign32(foreign64, foreign64, void*)" size-in-bits="64">
<parameter type-id="foreign64"/>
<parameter type-id="foreign64"/>
<parameter type-id="void*"/>
<return type-id="foreign32"/>
</function-type>
<function-type id="foreign32(foreign64, void*)" size-in-bits="64">
<parameter type-id="foreign64"/>
<parameter type-id="void*"/>
<return type-id="foreign32"/>
</function-type>
<function-type id="foreign32(unsigned long int, foreign64, void**)" size-in-bits="64">
<parameter type-id="unsigned long int"/>
<parameter type-id="foreign64"/>
<parameter type-id="void**"/>
<return type-id="foreign32"/>
</function-type>
<type-decl id="foreign320" name="foreign320" size-in-bits="320"/>
<type-decl id="foreign384" name="foreign384" size-in-bits="384"/>
<type-decl id="foreign448" name="foreign448" size-in-bits="448"/>
<type-decl id="foreign512" name="foreign512" size-in-bits="512"/>
<type-decl id="foreign544" name="foreign544" size-in-bits="544"/>
<type-decl id="foreign6336" name="foreign6336" size-in-bits="6336"/>
<type-decl id="foreign64" name="foreign64" size-in-bits="64"/>
<type-decl id="foreign704" name="foreign704" size-in-bits="704"/>
<type-decl id="foreign832" name="foreign832" size-in-bits="832"/>
<type-decl id="foreign896" name="foreign896" size-in-bits="896"/>
<type-decl id="foreign96" name="foreign96" size-in-bits="96"/>
<type-decl id="int" name="int" size-in-bits="32"/>
<function-type id="int()" size-in-bits="64">
<return type-id="int"/>
</function-type>
<pointer-type-def id="int()*" type-id="int()" size-in-bits="64"/>
<pointer-type-def id="int()**" type-id="int()*" size-in-bits="64"/>
<function-type id="int(char*)" size-in-bits="64">
<parameter type-id="char*"/>
<return type-id="int"/>
</function-type>
<pointer-type-def id="int(char*)*" type-id="int(char*)" size-in-bits="64"/>
<pointer-type-def id="int(char*)**" type-id="int(char*)*" size-in-bits="64"/>
<function-type id="int(char*, int)" size-in-bits="64">
<parameter type-id="char*"/>
<parameter type-id="int"/>
<return type-id="int"/>
</function-type>
<pointer-type-def id="int(char*, int)*" type-id="int(char*, int)" size-in-bits="64"/>
<pointer-type-def id="int(char*, int)**" type-id="int(char*, int)*" size-in-bits="64"/>
<function-type id="int(char*, void*)" size-in-bits="64">
<parameter type-id="char*"/>
<parameter type-id="void*"/>
<return type-id="int"/>
</function-type>
<pointer-type-def id="int(char*, void*)*" type-id="int(char*, void*)" size-in-bits="64"/>
<pointer-type-def id="int(char*, void*)**" type-id="int(char*, void*)*" size-in-bits="64"/>
<function-type id="int(rocprofiler_buffer_tracing_kind_t, int, unsigned int, void*, int, char*, char*, char*, void*)" size-in-bits="64">
<parameter type-id="rocprofiler_buffer_tracing_kind_t"/>
<parameter type-id="int"/>
<parameter type-id="unsigned int"/>
<parameter type-id="void*"/>
<parameter type-id="int"/>
<parameter type-id="char*"/>
<parameter type-id="char*"/>
<parameter type-id="char*"/>
<parameter type-id="void*"/>
<return type-id="int"/>
</function-type>
<pointer-type-def id="int(rocprofiler_buffer_tracing_kind_t, int, unsigned int, void*, int, char*, char*, char*, void*)*" type-id="int(rocprofiler_buffer_tracing_kind_t, int, unsigned int, void*, int, char*, char*, char*, void*)" size-in-bits="64"/>
<pointer-type-def id="int(rocprofiler_buffer_tracing_kind_t, int, unsigned int, void*, int, char*, char*, char*, void*)**" type-id="int(rocprofiler_buffer_tracing_kind_t, int, unsigned int, void*, int, char*, char*, char*, void*)*" size-in-bits="64"/>
<function-type id="int(rocprofiler_buffer_tracing_kind_t, int, void*)" size-in-bits="64">
<parameter type-id="rocprofiler_buffer_tracing_kind_t"/>
<parameter type-id="int"/>
<parameter type-id="void*"/>
<return type-id="int"/>
</function-type>
<pointer-type-def id="int(rocprofiler_buffer_tracing_kind_t, int, void*)*" type-id="int(rocprofiler_buffer_tracing_kind_t, int, void*)" size-in-bits="64"/>
<pointer-type-def id="int(rocprofiler_buffer_tracing_kind_t, int, void*)**" type-id="int(rocprofiler_buffer_tracing_kind_t, int, void*)*" size-in-bits="64"/>
<function-type id="int(rocprofiler_buffer_tracing_kind_t, void*)" size-in-bits="64">
<parameter type-id="rocprofiler_buffer_tracing_kind_t"/>
<parameter type-id="void*"/>
<return type-id="int"/>
</function-type>
<pointer-type-def id="int(rocprofiler_buffer_tracing_kind_t, void*)*" type-id="int(rocprofiler_buffer_tracing_kind_t, void*)" size-in-bits="64"/>
<pointer-type-def id="int(rocprofiler_buffer_tracing_kind_t, void*)**" type-id="int(rocprofiler_buffer_tracing_kind_t, void*)*" size-in-bits="64"/>
<function-type id="int(rocprofiler_callback_tracing_kind_t, int, unsigned int, void*, int, char*, char*, char*, int, void*)" size-in-bits="64">
<parameter type-id="rocprofiler_callback_tracing_kind_t"/>
<parameter type-id="int"/>
<parameter type-id="unsigned int"/>
<parameter type-id="void*"/>
<parameter type-id="int"/>
<parameter type-id="char*"/>
<parameter type-id="char*"/>
<parameter type-id="char*"/>
<parameter type-id="int"/>
<parameter type-id="void*"/>
<return type-id="int"/>
</function-type>
<pointer-type-def id="int(rocprofiler_callback_tracing_kind_t, int, unsigned int, void*, int, char*, char*, char*, int, void*)*" type-id="int(rocprofiler_callback_tracing_kind_t, int, unsigned int, void*, int, char*, char*, char*, int, void*)" size-in-bits="64"/>
<pointer-type-def id="int(rocprofiler_callback_tracing_kind_t, int, unsigned int, void*, int, char*, char*, char*, int, void*)**" type-id="int(rocprofiler_callback_tracing_kind_t, int, unsigned int, void*, int, char*, char*, char*, int, void*)*" size-in-bits="64"/>
<function-type id="int(rocprofiler_callback_tracing_kind_t, int, void*)" size-in-bits="64">
<parameter type-id="rocprofiler_callback_tracing_kind_t"/>
<parameter type-id="int"/>
<parameter type-id="void*"/>
<return type-id="int"/>
</function-type>
<pointer-type-def id="int(rocprofiler_callback_tracing_kind_t, int, void*)*" type-id="int(rocprofiler_callback_tracing_kind_t, int, void*)" size-in-bits="64"/>
<pointer-type-def id="int(rocprofiler_callback_tracing_kind_t, int, void*)**" type-id="int(rocprofiler_callback_tracing_kind_t, int, void*)*" size-in-bits="64"/>
<function-type id="int(rocprofiler_callback_tracing_kind_t, void*)" size-in-bits="64">
<parameter type-id="rocprofiler_callback_tracing_kind_t"/>
<parameter type-id="void*"/>
<return type-id="int"/>
</function-type>
<pointer-type-def id="int(rocprofiler_callback_tracing_kind_t, void*)*" type-id="int(rocprofiler_callback_tracing_kind_t, void*)" size-in-bits="64"/>
<pointer-type-def id="int(rocprofiler_callback_tracing_kind_t, void*)**" type-id="int(rocprofiler_callback_tracing_kind_t, void*)*" size-in-bits="64"/>
<function-type id="int(rocprofiler_ext_codeobj_instruction_t*, void*)" size-in-bits="64">
<parameter type-id="rocprofiler_ext_codeobj_instruction_t*"/>
<parameter type-id="void*"/>
<return type-id="int"/>
</function-type>
<pointer-type-def id="int(rocprofiler_ext_codeobj_instruction_t*, void*)*" type-id="int(rocprofiler_ext_codeobj_instruction_t*, void*)" size-in-bits="64"/>
<pointer-type-def id="int(rocprofiler_ext_codeobj_instruction_t*, void*)**" type-id="int(rocprofiler_ext_codeobj_instruction_t*, void*)*" size-in-bits="64"/>
<function-type id="int(rocprofiler_ext_incident_t*, void*)" size-in-bits="64">
<parameter type-id="rocprofiler_ext_incident_t*"/>
<parameter type-id="void*"/>
<return type-id="int"/>
</function-type>
<pointer-type-def id="int(rocprofiler_ext_incident_t*, void*)*" type-id="int(rocprofiler_ext_incident_t*, void*)" size-in-bits="64"/>
<pointer-type-def id="int(rocprofiler_ext_incident_t*, void*)**" type-id="int(rocprofiler_ext_incident_t*, void*)*" size-in-bits="64"/>
<function-type id="int(rocprofiler_ext_queue_activity_t*, void*)" size-in-bits="64">
<parameter type-id="rocprofiler_ext_queue_activity_t*"/>
<parameter type-id="void*"/>
<return type-id="int"/>
</function-type>
<pointer-type-def id="int(rocprofiler_ext_queue_activity_t*, void*)*" type-id="int(rocprofiler_ext_queue_activity_t*, void*)" size-in-bits="64"/>
<pointer-type-def id="int(rocprofiler_ext_queue_activity_t*, void*)**" type-id="int(rocprofiler_ext_queue_activity_t*, void*)*" size-in-bits="64"/>
<function-type id="int(unsigned long int)" size-in-bits="64">
<parameter type-id="unsigned long int"/>
<return type-id="int"/>
</function-type>
<pointer-type-def id="int(unsigned long int)*" type-id="int(unsigned long int)" size-in-bits="64"/>
<pointer-type-def id="int(unsigned long int)**" type-id="int(unsigned long int)*" size-in-bits="64"/>
<function-type id="int(unsigned long int*)" size-in-bits="64">
<parameter type-id="unsigned long int*"/>
<return type-id="int"/>
</function-type>
<pointer-type-def id="int(unsigned long int*)*" type-id="int(unsigned long int*)" size-in-bits="64"/>
<pointer-type-def id="int(unsigned long int*)**" type-id="int(unsigned long int*)*" size-in-bits="64"/>
<function-type id="int(unsigned long int, rocprofiler_context_id_t, rocprofiler_external_correlation_id_request_kind_t, int, unsigned long int, rocprofiler_user_data_t*, void*)" size-in-bits="64">
<parameter type-id="unsigned long int"/>
<parameter type-id="rocprofiler_context_id_t"/>
<parameter type-id="rocprofiler_external_correlation_id_request_kind_t"/>
<parameter type-id="int"/>
<parameter type-id="unsigned long int"/>
<parameter type-id="rocprofiler_user_data_t*"/>
<parameter type-id="void*"/>
<return type-id="int"/>
</function-type>
<pointer-type-def id="int(unsigned long int, rocprofiler_context_id_t, rocprofiler_external_correlation_id_request_kind_t, int, unsigned long int, rocprofiler_user_data_t*, void*)*" type-id="int(unsigned long int, rocprofiler_context_id_t, rocprofiler_external_correlation_id_request_kind_t, int, unsigned long int, rocprofiler_user_data_t*, void*)" size-in-bits="64"/>
<pointer-type-def id="int(unsigned long int, rocprofiler_context_id_t, rocprofiler_external_correlation_id_request_kind_t, int, unsigned long int, rocprofiler_user_data_t*, void*)**" type-id="int(unsigned long int, rocprofiler_context_id_t, rocprofiler_external_correlation_id_request_kind_t, int, unsigned long int, rocprofiler_user_data_t*, void*)*" size-in-bits="64"/>
<function-type id="int(unsigned long int, rocprofiler_ext_chunk_t*, void*)" size-in-bits="64">
<parameter type-id="unsigned long int"/>
<parameter type-id="rocprofiler_ext_chunk_t*"/>
<parameter type-id="void*"/>
<return type-id="int"/>
</function-type>
<pointer-type-def id="int(unsigned long int, rocprofiler_ext_chunk_t*, void*)*" type-id="int(unsigned long int, rocprofiler_ext_chunk_t*, void*)" size-in-bits="64"/>
<function-type id="int(void(rocprofiler_client_id_t)*, void*)" size-in-bits="64">
<parameter type-id="void(rocprofiler_client_id_t)*"/>
<parameter type-id="void*"/>
<return type-id="int"/>
</function-type>
<pointer-type-def id="int(void(rocprofiler_client_id_t)*, void*)*" type-id="int(void(rocprofiler_client_id_t)*, void*)" size-in-bits="64"/>
<pointer-type-def id="int(void(rocprofiler_client_id_t)*, void*)**" type-id="int(void(rocprofiler_client_id_t)*, void*)*" size-in-bits="64"/>
<pointer-type-def id="int*" type-id="int" size-in-bits="64"/>
<type-decl id="long int" name="long int" size-in-bits="64"/>
<pointer-type-def id="long int*" type-id="long int" size-in-bits="64"/>
<pointer-type-def id="long int**" type-id="long int*" size-in-bits="64"/>
<enum-decl id="rocpd_sql_engine_t" name="rocpd_sql_engine_t">
<underlying-type type-id="enum32"/>
<enumerator name="ROCPD_SQL_ENGINE_NONE" value="0"/>
<enumerator name="ROCPD_SQL_ENGINE_SQLITE3" value="1"/>
</enum-decl>
<pointer-type-def id="rocpd_sql_engine_t*" type-id="rocpd_sql_engine_t" size-in-bits="64"/>
<enum-decl id="rocpd_sql_options_t" name="rocpd_sql_options_t">
<underlying-type type-id="enum32"/>
<enumerator name="ROCPD_SQL_OPTIONS_NONE" value="0"/>
<enumerator name="ROCPD_SQL_OPTIONS_PERSIST_STRINGS" value="1"/>
<enumerator name="ROCPD_SQL_OPTIONS_SQLITE3_PRAGMA_FOREIGN_KEYS" value="2"/>
</enum-decl>
<pointer-type-def id="rocpd_sql_options_t*" type-id="rocpd_sql_options_t" size-in-bits="64"/>
<class-decl id="rocpd_sql_schema_jinja_variables_t" name="rocpd_sql_schema_jinja_variables_t" size-in-bits="192" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="uuid" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="guid" type-id="char*"/></data-member>
</class-decl>
<pointer-type-def id="rocpd_sql_schema_jinja_variables_t*" type-id="rocpd_sql_schema_jinja_variables_t" size-in-bits="64"/>
<enum-decl id="rocpd_sql_schema_kind_t" name="rocpd_sql_schema_kind_t">
<underlying-type type-id="enum32"/>
<enumerator name="ROCPD_SQL_SCHEMA_NONE" value="0"/>
<enumerator name="ROCPD_SQL_SCHEMA_ROCPD_TABLES" value="1"/>
<enumerator name="ROCPD_SQL_SCHEMA_ROCPD_INDEXES" value="2"/>
<enumerator name="ROCPD_SQL_SCHEMA_ROCPD_VIEWS" value="3"/>
<enumerator name="ROCPD_SQL_SCHEMA_ROCPD_DATA_VIEWS" value="4"/>
<enumerator name="ROCPD_SQL_SCHEMA_ROCPD_SUMMARY_VIEWS" value="5"/>
<enumerator name="ROCPD_SQL_SCHEMA_ROCPD_MARKER_VIEWS" value="6"/>
</enum-decl>
<pointer-type-def id="rocpd_sql_schema_kind_t*" type-id="rocpd_sql_schema_kind_t" size-in-bits="64"/>
<enum-decl id="rocpd_status_t" name="rocpd_status_t">
<underlying-type type-id="enum32"/>
<enumerator name="ROCPD_STATUS_SUCCESS" value="0"/>
<enumerator name="ROCPD_STATUS_ERROR" value="1"/>
<enumerator name="ROCPD_STATUS_ERROR_INVALID_ARGUMENT" value="2"/>
<enumerator name="ROCPD_STATUS_ERROR_SQL_ERROR" value="3"/>
<enumerator name="ROCPD_STATUS_ERROR_SQL_INVALID_ENGINE" value="4"/>
<enumerator name="ROCPD_STATUS_ERROR_SQL_INVALID_SCHEMA_KIND" value="5"/>
<enumerator name="ROCPD_STATUS_ERROR_SQL_SCHEMA_NOT_FOUND" value="6"/>
<enumerator name="ROCPD_STATUS_ERROR_SQL_SCHEMA_PERMISSION_DENIED" value="7"/>
</enum-decl>
<function-type id="rocpd_status_t(rocpd_sql_engine_t, rocpd_sql_schema_kind_t, rocpd_sql_options_t, rocpd_sql_schema_jinja_variables_t*, void(rocpd_sql_engine_t, rocpd_sql_schema_kind_t, rocpd_sql_options_t, rocpd_sql_schema_jinja_variables_t*, char*, char*, void*)*, char**, unsigned long int, void*)" size-in-bits="64">
<parameter type-id="rocpd_sql_engine_t"/>
<parameter type-id="rocpd_sql_schema_kind_t"/>
<parameter type-id="rocpd_sql_options_t"/>
<parameter type-id="rocpd_sql_schema_jinja_variables_t*"/>
<parameter type-id="void(rocpd_sql_engine_t, rocpd_sql_schema_kind_t, rocpd_sql_options_t, rocpd_sql_schema_jinja_variables_t*, char*, char*, void*)*"/>
<parameter type-id="char**"/>
<parameter type-id="unsigned long int"/>
<parameter type-id="void*"/>
<return type-id="rocpd_status_t"/>
</function-type>
<pointer-type-def id="rocpd_status_t(rocpd_sql_engine_t, rocpd_sql_schema_kind_t, rocpd_sql_options_t, rocpd_sql_schema_jinja_variables_t*, void(rocpd_sql_engine_t, rocpd_sql_schema_kind_t, rocpd_sql_options_t, rocpd_sql_schema_jinja_variables_t*, char*, char*, void*)*, char**, unsigned long int, void*)*" type-id="rocpd_status_t(rocpd_sql_engine_t, rocpd_sql_schema_kind_t, rocpd_sql_options_t, rocpd_sql_schema_jinja_variables_t*, void(rocpd_sql_engine_t, rocpd_sql_schema_kind_t, rocpd_sql_options_t, rocpd_sql_schema_jinja_variables_t*, char*, char*, void*)*, char**, unsigned long int, void*)" size-in-bits="64"/>
<function-type id="rocpd_status_t(rocpd_version_triplet_t*)" size-in-bits="64">
<parameter type-id="rocpd_version_triplet_t*"/>
<return type-id="rocpd_status_t"/>
</function-type>
<pointer-type-def id="rocpd_status_t(rocpd_version_triplet_t*)*" type-id="rocpd_status_t(rocpd_version_triplet_t*)" size-in-bits="64"/>
<function-type id="rocpd_status_t(unsigned int*, unsigned int*, unsigned int*)" size-in-bits="64">
<parameter type-id="unsigned int*"/>
<parameter type-id="unsigned int*"/>
<parameter type-id="unsigned int*"/>
<return type-id="rocpd_status_t"/>
</function-type>
<pointer-type-def id="rocpd_status_t(unsigned int*, unsigned int*, unsigned int*)*" type-id="rocpd_status_t(unsigned int*, unsigned int*, unsigned int*)" size-in-bits="64"/>
<pointer-type-def id="rocpd_status_t*" type-id="rocpd_status_t" size-in-bits="64"/>
<class-decl id="rocpd_version_triplet_t" name="rocpd_version_triplet_t" size-in-bits="96" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="major" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="32"><var-decl name="minor" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="patch" type-id="unsigned int"/></data-member>
</class-decl>
<pointer-type-def id="rocpd_version_triplet_t*" type-id="rocpd_version_triplet_t" size-in-bits="64"/>
<class-decl id="rocprofiler_address_t" name="rocprofiler_address_t" size-in-bits="64" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="handle" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="value" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="ptr" type-id="void*"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_address_t*" type-id="rocprofiler_address_t" size-in-bits="64"/>
<class-decl id="rocprofiler_agent_cache_t" name="rocprofiler_agent_cache_t" size-in-bits="320" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="processor_id_low" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="level" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="160"><var-decl name="cache_line_size" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="cache_lines_per_tag" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="224"><var-decl name="association" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="latency" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="288"><var-decl name="type" type-id="foreign32"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_agent_cache_t*" type-id="rocprofiler_agent_cache_t" size-in-bits="64"/>
<class-decl id="rocprofiler_agent_id_t" name="rocprofiler_agent_id_t" size-in-bits="64" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="handle" type-id="unsigned long int"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_agent_id_t*" type-id="rocprofiler_agent_id_t" size-in-bits="64"/>
<class-decl id="rocprofiler_agent_io_link_t" name="rocprofiler_agent_io_link_t" size-in-bits="384" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="type" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="32"><var-decl name="version_major" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="version_minor" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="96"><var-decl name="node_from" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="node_to" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="160"><var-decl name="weight" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="min_latency" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="224"><var-decl name="max_latency" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="min_bandwidth" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="288"><var-decl name="max_bandwidth" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="recommended_transfer_size" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="352"><var-decl name="flags" type-id="foreign32"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_agent_io_link_t*" type-id="rocprofiler_agent_io_link_t" size-in-bits="64"/>
<class-decl id="rocprofiler_agent_mem_bank_t" name="rocprofiler_agent_mem_bank_t" size-in-bits="192" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="heap_type" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="32"><var-decl name="flags" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="width" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="96"><var-decl name="mem_clk_max" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="size_in_bytes" type-id="unsigned long int"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_agent_mem_bank_t*" type-id="rocprofiler_agent_mem_bank_t" size-in-bits="64"/>
<class-decl id="rocprofiler_agent_runtime_visiblity_t" name="rocprofiler_agent_runtime_visiblity_t" size-in-bits="32" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="hsa" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="1"><var-decl name="hip" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="2"><var-decl name="rccl" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="3"><var-decl name="rocdecode" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="4"><var-decl name="reserved" type-id="unsigned int"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_agent_runtime_visiblity_t*" type-id="rocprofiler_agent_runtime_visiblity_t" size-in-bits="64"/>
<enum-decl id="rocprofiler_agent_type_t" name="rocprofiler_agent_type_t">
<underlying-type type-id="enum32"/>
<enumerator name="ROCPROFILER_AGENT_TYPE_NONE" value="0"/>
<enumerator name="ROCPROFILER_AGENT_TYPE_CPU" value="1"/>
<enumerator name="ROCPROFILER_AGENT_TYPE_GPU" value="2"/>
</enum-decl>
<pointer-type-def id="rocprofiler_agent_type_t*" type-id="rocprofiler_agent_type_t" size-in-bits="64"/>
<class-decl id="rocprofiler_agent_v0_t" name="rocprofiler_agent_v0_t" size-in-bits="2624" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="id" type-id="rocprofiler_agent_id_t"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="type" type-id="rocprofiler_agent_type_t"/></data-member>
<data-member layout-offset-in-bits="160"><var-decl name="cpu_cores_count" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="simd_count" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="224"><var-decl name="mem_banks_count" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="caches_count" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="288"><var-decl name="io_links_count" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="cpu_core_id_base" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="352"><var-decl name="simd_id_base" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="max_waves_per_simd" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="416"><var-decl name="lds_size_in_kb" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="448"><var-decl name="gds_size_in_kb" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="480"><var-decl name="num_gws" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="512"><var-decl name="wave_front_size" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="544"><var-decl name="num_xcc" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="576"><var-decl name="cu_count" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="608"><var-decl name="array_count" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="640"><var-decl name="num_shader_banks" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="672"><var-decl name="simd_arrays_per_engine" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="704"><var-decl name="cu_per_simd_array" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="736"><var-decl name="simd_per_cu" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="768"><var-decl name="max_slots_scratch_cu" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="800"><var-decl name="gfx_target_version" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="832"><var-decl name="vendor_id" type-id="unsigned short int"/></data-member>
<data-member layout-offset-in-bits="848"><var-decl name="device_id" type-id="unsigned short int"/></data-member>
<data-member layout-offset-in-bits="864"><var-decl name="location_id" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="896"><var-decl name="domain" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="928"><var-decl name="drm_render_minor" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="960"><var-decl name="num_sdma_engines" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="992"><var-decl name="num_sdma_xgmi_engines" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="1024"><var-decl name="num_sdma_queues_per_engine" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="1056"><var-decl name="num_cp_queues" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="1088"><var-decl name="max_engine_clk_ccompute" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="1120"><var-decl name="max_engine_clk_fcompute" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="1152"><var-decl name="sdma_fw_version" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="1184"><var-decl name="fw_version" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="1216"><var-decl name="capability" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="1248"><var-decl name="cu_per_engine" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="1280"><var-decl name="max_waves_per_cu" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="1312"><var-decl name="family_id" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="1344"><var-decl name="workgroup_max_size" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="1376"><var-decl name="grid_max_size" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="1408"><var-decl name="local_mem_size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="1472"><var-decl name="hive_id" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="1536"><var-decl name="gpu_id" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="1600"><var-decl name="workgroup_max_dim" type-id="rocprofiler_dim3_t"/></data-member>
<data-member layout-offset-in-bits="1696"><var-decl name="grid_max_dim" type-id="rocprofiler_dim3_t"/></data-member>
<data-member layout-offset-in-bits="1792"><var-decl name="mem_banks" type-id="rocprofiler_agent_mem_bank_t*"/></data-member>
<data-member layout-offset-in-bits="1856"><var-decl name="caches" type-id="rocprofiler_agent_cache_t*"/></data-member>
<data-member layout-offset-in-bits="1920"><var-decl name="io_links" type-id="rocprofiler_agent_io_link_t*"/></data-member>
<data-member layout-offset-in-bits="1984"><var-decl name="name" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="2048"><var-decl name="vendor_name" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="2112"><var-decl name="product_name" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="2176"><var-decl name="model_name" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="2240"><var-decl name="node_id" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="2272"><var-decl name="logical_node_id" type-id="int"/></data-member>
<data-member layout-offset-in-bits="2304"><var-decl name="logical_node_type_id" type-id="int"/></data-member>
<data-member layout-offset-in-bits="2336"><var-decl name="runtime_visibility" type-id="rocprofiler_agent_runtime_visiblity_t"/></data-member>
<data-member layout-offset-in-bits="2368"><var-decl name="uuid" type-id="rocprofiler_uuid_t"/></data-member>
<data-member layout-offset-in-bits="2496"><var-decl name="num_pc_sampling_configs" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="2560"><var-decl name="pc_sampling_configs" type-id="rocprofiler_pc_sampling_configuration_s*"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_agent_v0_t*" type-id="rocprofiler_agent_v0_t" size-in-bits="64"/>
<enum-decl id="rocprofiler_agent_version_t" name="rocprofiler_agent_version_t">
<underlying-type type-id="enum32"/>
<enumerator name="ROCPROFILER_AGENT_INFO_VERSION_NONE" value="0"/>
<enumerator name="ROCPROFILER_AGENT_INFO_VERSION_0" value="1"/>
</enum-decl>
<pointer-type-def id="rocprofiler_agent_version_t*" type-id="rocprofiler_agent_version_t" size-in-bits="64"/>
<class-decl id="rocprofiler_async_correlation_id_t" name="rocprofiler_async_correlation_id_t" size-in-bits="128" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="internal" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="external" type-id="rocprofiler_user_data_t"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_async_correlation_id_t*" type-id="rocprofiler_async_correlation_id_t" size-in-bits="64"/>
<enum-decl id="rocprofiler_buffer_category_t" name="rocprofiler_buffer_category_t">
<underlying-type type-id="enum32"/>
<enumerator name="ROCPROFILER_BUFFER_CATEGORY_NONE" value="0"/>
<enumerator name="ROCPROFILER_BUFFER_CATEGORY_TRACING" value="1"/>
<enumerator name="ROCPROFILER_BUFFER_CATEGORY_PC_SAMPLING" value="2"/>
<enumerator name="ROCPROFILER_BUFFER_CATEGORY_COUNTERS" value="3"/>
</enum-decl>
<pointer-type-def id="rocprofiler_buffer_category_t*" type-id="rocprofiler_buffer_category_t" size-in-bits="64"/>
<class-decl id="rocprofiler_buffer_id_t" name="rocprofiler_buffer_id_t" size-in-bits="64" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="handle" type-id="unsigned long int"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_buffer_id_t*" type-id="rocprofiler_buffer_id_t" size-in-bits="64"/>
<enum-decl id="rocprofiler_buffer_policy_t" name="rocprofiler_buffer_policy_t">
<underlying-type type-id="enum32"/>
<enumerator name="ROCPROFILER_BUFFER_POLICY_NONE" value="0"/>
<enumerator name="ROCPROFILER_BUFFER_POLICY_DISCARD" value="1"/>
<enumerator name="ROCPROFILER_BUFFER_POLICY_LOSSLESS" value="2"/>
<enumerator name="ROCPROFILER_EXT_BUFFER_POLICY_KEEP_NEWEST" value="65536"/>
</enum-decl>
<pointer-type-def id="rocprofiler_buffer_policy_t*" type-id="rocprofiler_buffer_policy_t" size-in-bits="64"/>
<class-decl id="rocprofiler_buffer_tracing_correlation_id_retirement_record_t" name="rocprofiler_buffer_tracing_correlation_id_retirement_record_t" size-in-bits="256" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="kind" type-id="rocprofiler_buffer_tracing_kind_t"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="timestamp" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="internal_correlation_id" type-id="unsigned long int"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_buffer_tracing_correlation_id_retirement_record_t*" type-id="rocprofiler_buffer_tracing_correlation_id_retirement_record_t" size-in-bits="64"/>
<class-decl id="rocprofiler_buffer_tracing_hip_api_ext_record_t" name="rocprofiler_buffer_tracing_hip_api_ext_record_t" size-in-bits="1408" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="kind" type-id="rocprofiler_buffer_tracing_kind_t"/></data-member>
<data-member layout-offset-in-bits="96"><var-decl name="operation" type-id="int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="correlation_id" type-id="rocprofiler_correlation_id_t"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="start_timestamp" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="end_timestamp" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="448"><var-decl name="thread_id" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="512"><var-decl name="args" type-id="rocprofiler_hip_api_args_t"/></data-member>
<data-member layout-offset-in-bits="1216"><var-decl name="retval" type-id="rocprofiler_hip_api_retval_t"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_buffer_tracing_hip_api_ext_record_t*" type-id="rocprofiler_buffer_tracing_hip_api_ext_record_t" size-in-bits="64"/>
<class-decl id="rocprofiler_buffer_tracing_hip_api_record_t" name="rocprofiler_buffer_tracing_hip_api_record_t" size-in-bits="512" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="kind" type-id="rocprofiler_buffer_tracing_kind_t"/></data-member>
<data-member layout-offset-in-bits="96"><var-decl name="operation" type-id="int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="correlation_id" type-id="rocprofiler_correlation_id_t"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="start_timestamp" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="end_timestamp" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="448"><var-decl name="thread_id" type-id="unsigned long int"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_buffer_tracing_hip_api_record_t*" type-id="rocprofiler_buffer_tracing_hip_api_record_t" size-in-bits="64"/>
<class-decl id="rocprofiler_buffer_tracing_hip_graph_record_t" name="rocprofiler_buffer_tracing_hip_graph_record_t" size-in-bits="768" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="kind" type-id="rocprofiler_buffer_tracing_kind_t"/></data-member>
<data-member layout-offset-in-bits="96"><var-decl name="operation" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="correlation_id" type-id="rocprofiler_correlation_id_t"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="thread_id" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="start_timestamp" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="448"><var-decl name="end_timestamp" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="512"><var-decl name="agent_id" type-id="rocprofiler_agent_id_t"/></data-member>
<data-member layout-offset-in-bits="576"><var-decl name="queue_id" type-id="rocprofiler_queue_id_t"/></data-member>
<data-member layout-offset-in-bits="640"><var-decl name="graph_exec_id" type-id="rocprofiler_graph_exec_id_t"/></data-member>
<data-member layout-offset-in-bits="704"><var-decl name="kernel_dispatch_count" type-id="unsigned long int"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_buffer_tracing_hip_graph_record_t*" type-id="rocprofiler_buffer_tracing_hip_graph_record_t" size-in-bits="64"/>
<class-decl id="rocprofiler_buffer_tracing_hsa_api_record_t" name="rocprofiler_buffer_tracing_hsa_api_record_t" size-in-bits="512" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="kind" type-id="rocprofiler_buffer_tracing_kind_t"/></data-member>
<data-member layout-offset-in-bits="96"><var-decl name="operation" type-id="int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="correlation_id" type-id="rocprofiler_correlation_id_t"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="start_timestamp" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="end_timestamp" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="448"><var-decl name="thread_id" type-id="unsigned long int"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_buffer_tracing_hsa_api_record_t*" type-id="rocprofiler_buffer_tracing_hsa_api_record_t" size-in-bits="64"/>
<class-decl id="rocprofiler_buffer_tracing_kernel_dispatch_record_t" name="rocprofiler_buffer_tracing_kernel_dispatch_record_t" size-in-bits="1472" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="kind" type-id="rocprofiler_buffer_tracing_kind_t"/></data-member>
<data-member layout-offset-in-bits="96"><var-decl name="operation" type-id="rocprofiler_kernel_dispatch_operation_t"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="correlation_id" type-id="rocprofiler_async_correlation_id_t"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="thread_id" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="start_timestamp" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="end_timestamp" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="448"><var-decl name="dispatch_info" type-id="rocprofiler_kernel_dispatch_info_t"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_buffer_tracing_kernel_dispatch_record_t*" type-id="rocprofiler_buffer_tracing_kernel_dispatch_record_t" size-in-bits="64"/>
<class-decl id="rocprofiler_buffer_tracing_kfd_event_dropped_events_record_t" name="rocprofiler_buffer_tracing_kfd_event_dropped_events_record_t" size-in-bits="256" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="kind" type-id="rocprofiler_buffer_tracing_kind_t"/></data-member>
<data-member layout-offset-in-bits="96"><var-decl name="operation" type-id="rocprofiler_kfd_event_dropped_events_operation_t"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="timestamp" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="pid" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="224"><var-decl name="count" type-id="unsigned int"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_buffer_tracing_kfd_event_dropped_events_record_t*" type-id="rocprofiler_buffer_tracing_kfd_event_dropped_events_record_t" size-in-bits="64"/>
<class-decl id="rocprofiler_buffer_tracing_kfd_event_page_fault_record_t" name="rocprofiler_buffer_tracing_kfd_event_page_fault_record_t" size-in-bits="384" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="kind" type-id="rocprofiler_buffer_tracing_kind_t"/></data-member>
<data-member layout-offset-in-bits="96"><var-decl name="operation" type-id="rocprofiler_kfd_event_page_fault_operation_t"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="timestamp" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="pid" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="agent_id" type-id="rocprofiler_agent_id_t"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="address" type-id="rocprofiler_address_t"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_buffer_tracing_kfd_event_page_fault_record_t*" type-id="rocprofiler_buffer_tracing_kfd_event_page_fault_record_t" size-in-bits="64"/>
<class-decl id="rocprofiler_buffer_tracing_kfd_event_page_migrate_record_t" name="rocprofiler_buffer_tracing_kfd_event_page_migrate_record_t" size-in-bits="704" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="kind" type-id="rocprofiler_buffer_tracing_kind_t"/></data-member>
<data-member layout-offset-in-bits="96"><var-decl name="operation" type-id="rocprofiler_kfd_event_page_migrate_operation_t"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="timestamp" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="pid" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="start_address" type-id="rocprofiler_address_t"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="end_address" type-id="rocprofiler_address_t"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="src_agent" type-id="rocprofiler_agent_id_t"/></data-member>
<data-member layout-offset-in-bits="448"><var-decl name="dst_agent" type-id="rocprofiler_agent_id_t"/></data-member>
<data-member layout-offset-in-bits="512"><var-decl name="prefetch_agent" type-id="rocprofiler_agent_id_t"/></data-member>
<data-member layout-offset-in-bits="576"><var-decl name="preferred_agent" type-id="rocprofiler_agent_id_t"/></data-member>
<data-member layout-offset-in-bits="640"><var-decl name="error_code" type-id="int"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_buffer_tracing_kfd_event_page_migrate_record_t*" type-id="rocprofiler_buffer_tracing_kfd_event_page_migrate_record_t" size-in-bits="64"/>
<class-decl id="rocprofiler_buffer_tracing_kfd_event_queue_record_t" name="rocprofiler_buffer_tracing_kfd_event_queue_record_t" size-in-bits="320" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="kind" type-id="rocprofiler_buffer_tracing_kind_t"/></data-member>
<data-member layout-offset-in-bits="96"><var-decl name="operation" type-id="rocprofiler_kfd_event_queue_operation_t"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="timestamp" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="pid" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="agent_id" type-id="rocprofiler_agent_id_t"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_buffer_tracing_kfd_event_queue_record_t*" type-id="rocprofiler_buffer_tracing_kfd_event_queue_record_t" size-in-bits="64"/>
<class-decl id="rocprofiler_buffer_tracing_kfd_event_unmap_from_gpu_record_t" name="rocprofiler_buffer_tracing_kfd_event_unmap_from_gpu_record_t" size-in-bits="448" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="kind" type-id="rocprofiler_buffer_tracing_kind_t"/></data-member>
<data-member layout-offset-in-bits="96"><var-decl name="operation" type-id="rocprofiler_kfd_event_unmap_from_gpu_operation_t"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="timestamp" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="pid" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="agent_id" type-id="rocprofiler_agent_id_t"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="start_address" type-id="rocprofiler_address_t"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="end_address" type-id="rocprofiler_address_t"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_buffer_tracing_kfd_event_unmap_from_gpu_record_t*" type-id="rocprofiler_buffer_tracing_kfd_event_unmap_from_gpu_record_t" size-in-bits="64"/>
<class-decl id="rocprofiler_buffer_tracing_kfd_page_fault_record_t" name="rocprofiler_buffer_tracing_kfd_page_fault_record_t" size-in-bits="448" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="kind" type-id="rocprofiler_buffer_tracing_kind_t"/></data-member>
<data-member layout-offset-in-bits="96"><var-decl name="operation" type-id="rocprofiler_kfd_page_fault_operation_t"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="start_timestamp" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="end_timestamp" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="pid" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="agent_id" type-id="rocprofiler_agent_id_t"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="address" type-id="rocprofiler_address_t"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_buffer_tracing_kfd_page_fault_record_t*" type-id="rocprofiler_buffer_tracing_kfd_page_fault_record_t" size-in-bits="64"/>
<class-decl id="rocprofiler_buffer_tracing_kfd_page_migrate_record_t" name="rocprofiler_buffer_tracing_kfd_page_migrate_record_t" size-in-bits="768" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="kind" type-id="rocprofiler_buffer_tracing_kind_t"/></data-member>
<data-member layout-offset-in-bits="96"><var-decl name="operation" type-id="rocprofiler_kfd_page_migrate_operation_t"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="start_timestamp" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="end_timestamp" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="pid" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="start_address" type-id="rocprofiler_address_t"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="end_address" type-id="rocprofiler_address_t"/></data-member>
<data-member layout-offset-in-bits="448"><var-decl name="src_agent" type-id="rocprofiler_agent_id_t"/></data-member>
<data-member layout-offset-in-bits="512"><var-decl name="dst_agent" type-id="rocprofiler_agent_id_t"/></data-member>
<data-member layout-offset-in-bits="576"><var-decl name="prefetch_agent" type-id="rocprofiler_agent_id_t"/></data-member>
<data-member layout-offset-in-bits="640"><var-decl name="preferred_agent" type-id="rocprofiler_agent_id_t"/></data-member>
<data-member layout-offset-in-bits="704"><var-decl name="error_code" type-id="int"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_buffer_tracing_kfd_page_migrate_record_t*" type-id="rocprofiler_buffer_tracing_kfd_page_migrate_record_t" size-in-bits="64"/>
<class-decl id="rocprofiler_buffer_tracing_kfd_queue_record_t" name="rocprofiler_buffer_tracing_kfd_queue_record_t" size-in-bits="384" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="kind" type-id="rocprofiler_buffer_tracing_kind_t"/></data-member>
<data-member layout-offset-in-bits="96"><var-decl name="operation" type-id="rocprofiler_kfd_queue_operation_t"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="start_timestamp" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="end_timestamp" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="pid" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="agent_id" type-id="rocprofiler_agent_id_t"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_buffer_tracing_kfd_queue_record_t*" type-id="rocprofiler_buffer_tracing_kfd_queue_record_t" size-in-bits="64"/>
<enum-decl id="rocprofiler_buffer_tracing_kind_t" name="rocprofiler_buffer_tracing_kind_t">
<underlying-type type-id="enum32"/>
<enumerator name="ROCPROFILER_BUFFER_TRACING_NONE" value="0"/>
<enumerator name="ROCPROFILER_BUFFER_TRACING_HSA_CORE_API" value="1"/>
<enumerator name="ROCPROFILER_BUFFER_TRACING_HSA_AMD_EXT_API" value="2"/>
<enumerator name="ROCPROFILER_BUFFER_TRACING_HSA_IMAGE_EXT_API" value="3"/>
<enumerator name="ROCPROFILER_BUFFER_TRACING_HSA_FINALIZE_EXT_API" value="4"/>
<enumerator name="ROCPROFILER_BUFFER_TRACING_HIP_RUNTIME_API" value="5"/>
<enumerator name="ROCPROFILER_BUFFER_TRACING_HIP_COMPILER_API" value="6"/>
<enumerator name="ROCPROFILER_BUFFER_TRACING_MARKER_CORE_API" value="7"/>
<enumerator name="ROCPROFILER_BUFFER_TRACING_MARKER_CONTROL_API" value="8"/>
<enumerator name="ROCPROFILER_BUFFER_TRACING_MARKER_NAME_API" value="9"/>
<enumerator name="ROCPROFILER_BUFFER_TRACING_MEMORY_COPY" value="10"/>
<enumerator name="ROCPROFILER_BUFFER_TRACING_KERNEL_DISPATCH" value="11"/>
<enumerator name="ROCPROFILER_BUFFER_TRACING_SCRATCH_MEMORY" value="12"/>
<enumerator name="ROCPROFILER_BUFFER_TRACING_CORRELATION_ID_RETIREMENT" value="13"/>
<enumerator name="ROCPROFILER_BUFFER_TRACING_RCCL_API" value="14"/>
<enumerator name="ROCPROFILER_BUFFER_TRACING_OMPT" value="15"/>
<enumerator name="ROCPROFILER_BUFFER_TRACING_MEMORY_ALLOCATION" value="16"/>
<enumerator name="ROCPROFILER_BUFFER_TRACING_RUNTIME_INITIALIZATION" value="17"/>
<enumerator name="ROCPROFILER_BUFFER_TRACING_ROCDECODE_API" value="18"/>
<enumerator name="ROCPROFILER_BUFFER_TRACING_ROCJPEG_API" value="19"/>
<enumerator name="ROCPROFILER_BUFFER_TRACING_HIP_STREAM" value="20"/>
<enumerator name="ROCPROFILER_BUFFER_TRACING_HIP_RUNTIME_API_EXT" value="21"/>
<enumerator name="ROCPROFILER_BUFFER_TRACING_HIP_COMPILER_API_EXT" value="22"/>
<enumerator name="ROCPROFILER_BUFFER_TRACING_ROCDECODE_API_EXT" value="23"/>
<enumerator name="ROCPROFILER_BUFFER_TRACING_KFD_EVENT_PAGE_MIGRATE" value="24"/>
<enumerator name="ROCPROFILER_BUFFER_TRACING_KFD_EVENT_PAGE_FAULT" value="25"/>
<enumerator name="ROCPROFILER_BUFFER_TRACING_KFD_EVENT_QUEUE" value="26"/>
<enumerator name="ROCPROFILER_BUFFER_TRACING_KFD_EVENT_UNMAP_FROM_GPU" value="27"/>
<enumerator name="ROCPROFILER_BUFFER_TRACING_KFD_EVENT_DROPPED_EVENTS" value="28"/>
<enumerator name="ROCPROFILER_BUFFER_TRACING_KFD_PAGE_MIGRATE" value="29"/>
<enumerator name="ROCPROFILER_BUFFER_TRACING_KFD_PAGE_FAULT" value="30"/>
<enumerator name="ROCPROFILER_BUFFER_TRACING_KFD_QUEUE" value="31"/>
<enumerator name="ROCPROFILER_BUFFER_TRACING_MARKER_CORE_RANGE_API" value="32"/>
<enumerator name="ROCPROFILER_BUFFER_TRACING_HIP_GRAPH" value="33"/>
<enumerator name="ROCPROFILER_BUFFER_TRACING_PAGE_MIGRATION" value="128"/>
</enum-decl>
<pointer-type-def id="rocprofiler_buffer_tracing_kind_t*" type-id="rocprofiler_buffer_tracing_kind_t" size-in-bits="64"/>
<class-decl id="rocprofiler_buffer_tracing_marker_api_record_t" name="rocprofiler_buffer_tracing_marker_api_record_t" size-in-bits="512" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="kind" type-id="rocprofiler_buffer_tracing_kind_t"/></data-member>
<data-member layout-offset-in-bits="96"><var-decl name="operation" type-id="int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="correlation_id" type-id="rocprofiler_correlation_id_t"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="start_timestamp" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="end_timestamp" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="448"><var-decl name="thread_id" type-id="unsigned long int"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_buffer_tracing_marker_api_record_t*" type-id="rocprofiler_buffer_tracing_marker_api_record_t" size-in-bits="64"/>
<class-decl id="rocprofiler_buffer_tracing_memory_allocation_record_t" name="rocprofiler_buffer_tracing_memory_allocation_record_t" size-in-bits="704" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="kind" type-id="rocprofiler_buffer_tracing_kind_t"/></data-member>
<data-member layout-offset-in-bits="96"><var-decl name="operation" type-id="rocprofiler_memory_allocation_operation_t"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="correlation_id" type-id="rocprofiler_correlation_id_t"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="thread_id" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="start_timestamp" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="448"><var-decl name="end_timestamp" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="512"><var-decl name="agent_id" type-id="rocprofiler_agent_id_t"/></data-member>
<data-member layout-offset-in-bits="576"><var-decl name="address" type-id="rocprofiler_address_t"/></data-member>
<data-member layout-offset-in-bits="640"><var-decl name="allocation_size" type-id="unsigned long int"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_buffer_tracing_memory_allocation_record_t*" type-id="rocprofiler_buffer_tracing_memory_allocation_record_t" size-in-bits="64"/>
<class-decl id="rocprofiler_buffer_tracing_memory_copy_record_t" name="rocprofiler_buffer_tracing_memory_copy_record_t" size-in-bits="768" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="kind" type-id="rocprofiler_buffer_tracing_kind_t"/></data-member>
<data-member layout-offset-in-bits="96"><var-decl name="operation" type-id="rocprofiler_memory_copy_operation_t"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="correlation_id" type-id="rocprofiler_async_correlation_id_t"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="thread_id" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="start_timestamp" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="end_timestamp" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="448"><var-decl name="dst_agent_id" type-id="rocprofiler_agent_id_t"/></data-member>
<data-member layout-offset-in-bits="512"><var-decl name="src_agent_id" type-id="rocprofiler_agent_id_t"/></data-member>
<data-member layout-offset-in-bits="576"><var-decl name="bytes" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="640"><var-decl name="dst_address" type-id="rocprofiler_address_t"/></data-member>
<data-member layout-offset-in-bits="704"><var-decl name="src_address" type-id="rocprofiler_address_t"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_buffer_tracing_memory_copy_record_t*" type-id="rocprofiler_buffer_tracing_memory_copy_record_t" size-in-bits="64"/>
<class-decl id="rocprofiler_buffer_tracing_ompt_record_t" name="rocprofiler_buffer_tracing_ompt_record_t" size-in-bits="832" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="kind" type-id="rocprofiler_buffer_tracing_kind_t"/></data-member>
<data-member layout-offset-in-bits="96"><var-decl name="operation" type-id="int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="correlation_id" type-id="rocprofiler_correlation_id_t"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="start_timestamp" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="end_timestamp" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="448"><var-decl name="thread_id" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="512"><var-decl name="target" type-id="rocprofiler_buffer_tracing_ompt_target_t"/></data-member>
<data-member layout-offset-in-bits="512"><var-decl name="target_data_op" type-id="rocprofiler_buffer_tracing_ompt_target_data_op_t"/></data-member>
<data-member layout-offset-in-bits="512"><var-decl name="target_kernel" type-id="rocprofiler_buffer_tracing_ompt_target_kernel_t"/></data-member>
<data-member layout-offset-in-bits="512"><var-decl name="reserved" type-id="unsigned long int[5]"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_buffer_tracing_ompt_record_t*" type-id="rocprofiler_buffer_tracing_ompt_record_t" size-in-bits="64"/>
<class-decl id="rocprofiler_buffer_tracing_ompt_target_data_op_t" name="rocprofiler_buffer_tracing_ompt_target_data_op_t" size-in-bits="320" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="host_op_id" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="optype" type-id="int"/></data-member>
<data-member layout-offset-in-bits="96"><var-decl name="src_device_num" type-id="int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="dst_device_num" type-id="int"/></data-member>
<data-member layout-offset-in-bits="160"><var-decl name="reserved" type-id="int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="bytes" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="codeptr_ra" type-id="void*"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_buffer_tracing_ompt_target_data_op_t*" type-id="rocprofiler_buffer_tracing_ompt_target_data_op_t" size-in-bits="64"/>
<class-decl id="rocprofiler_buffer_tracing_ompt_target_kernel_t" name="rocprofiler_buffer_tracing_ompt_target_kernel_t" size-in-bits="128" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="host_op_id" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="device_num" type-id="int"/></data-member>
<data-member layout-offset-in-bits="96"><var-decl name="requested_num_teams" type-id="unsigned int"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_buffer_tracing_ompt_target_kernel_t*" type-id="rocprofiler_buffer_tracing_ompt_target_kernel_t" size-in-bits="64"/>
<class-decl id="rocprofiler_buffer_tracing_ompt_target_t" name="rocprofiler_buffer_tracing_ompt_target_t" size-in-bits="256" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="kind" type-id="int"/></data-member>
<data-member layout-offset-in-bits="32"><var-decl name="device_num" type-id="int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="task_id" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="target_id" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="codeptr_ra" type-id="void*"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_buffer_tracing_ompt_target_t*" type-id="rocprofiler_buffer_tracing_ompt_target_t" size-in-bits="64"/>
<class-decl id="rocprofiler_buffer_tracing_page_migration_record_t" name="rocprofiler_buffer_tracing_page_migration_record_t" size-in-bits="1280" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="kind" type-id="rocprofiler_buffer_tracing_kind_t"/></data-member>
<data-member layout-offset-in-bits="96"><var-decl name="operation" type-id="rocprofiler_page_migration_operation_t"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="timestamp" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="pid" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="args" type-id="rocprofiler_page_migration_args_t"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_buffer_tracing_page_migration_record_t*" type-id="rocprofiler_buffer_tracing_page_migration_record_t" size-in-bits="64"/>
<class-decl id="rocprofiler_buffer_tracing_rccl_api_record_t" name="rocprofiler_buffer_tracing_rccl_api_record_t" size-in-bits="512" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="kind" type-id="rocprofiler_buffer_tracing_kind_t"/></data-member>
<data-member layout-offset-in-bits="96"><var-decl name="operation" type-id="int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="correlation_id" type-id="rocprofiler_correlation_id_t"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="start_timestamp" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="end_timestamp" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="448"><var-decl name="thread_id" type-id="unsigned long int"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_buffer_tracing_rccl_api_record_t*" type-id="rocprofiler_buffer_tracing_rccl_api_record_t" size-in-bits="64"/>
<class-decl id="rocprofiler_buffer_tracing_rocdecode_api_ext_record_t" name="rocprofiler_buffer_tracing_rocdecode_api_ext_record_t" size-in-bits="896" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="kind" type-id="rocprofiler_buffer_tracing_kind_t"/></data-member>
<data-member layout-offset-in-bits="96"><var-decl name="operation" type-id="rocprofiler_rocdecode_api_id_t"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="correlation_id" type-id="rocprofiler_correlation_id_t"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="start_timestamp" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="end_timestamp" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="448"><var-decl name="thread_id" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="512"><var-decl name="args" type-id="rocprofiler_rocdecode_api_args_t"/></data-member>
<data-member layout-offset-in-bits="832"><var-decl name="retval" type-id="rocprofiler_rocdecode_api_retval_t"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_buffer_tracing_rocdecode_api_ext_record_t*" type-id="rocprofiler_buffer_tracing_rocdecode_api_ext_record_t" size-in-bits="64"/>
<class-decl id="rocprofiler_buffer_tracing_rocdecode_api_record_t" name="rocprofiler_buffer_tracing_rocdecode_api_record_t" size-in-bits="512" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="kind" type-id="rocprofiler_buffer_tracing_kind_t"/></data-member>
<data-member layout-offset-in-bits="96"><var-decl name="operation" type-id="rocprofiler_rocdecode_api_id_t"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="correlation_id" type-id="rocprofiler_correlation_id_t"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="start_timestamp" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="end_timestamp" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="448"><var-decl name="thread_id" type-id="unsigned long int"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_buffer_tracing_rocdecode_api_record_t*" type-id="rocprofiler_buffer_tracing_rocdecode_api_record_t" size-in-bits="64"/>
<class-decl id="rocprofiler_buffer_tracing_rocjpeg_api_record_t" name="rocprofiler_buffer_tracing_rocjpeg_api_record_t" size-in-bits="512" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="kind" type-id="rocprofiler_buffer_tracing_kind_t"/></data-member>
<data-member layout-offset-in-bits="96"><var-decl name="operation" type-id="int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="correlation_id" type-id="rocprofiler_correlation_id_t"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="start_timestamp" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="end_timestamp" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="448"><var-decl name="thread_id" type-id="unsigned long int"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_buffer_tracing_rocjpeg_api_record_t*" type-id="rocprofiler_buffer_tracing_rocjpeg_api_record_t" size-in-bits="64"/>
<class-decl id="rocprofiler_buffer_tracing_runtime_initialization_record_t" name="rocprofiler_buffer_tracing_runtime_initialization_record_t" size-in-bits="576" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="kind" type-id="rocprofiler_buffer_tracing_kind_t"/></data-member>
<data-member layout-offset-in-bits="96"><var-decl name="operation" type-id="rocprofiler_runtime_initialization_operation_t"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="correlation_id" type-id="rocprofiler_correlation_id_t"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="thread_id" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="timestamp" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="448"><var-decl name="version" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="512"><var-decl name="instance" type-id="unsigned long int"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_buffer_tracing_runtime_initialization_record_t*" type-id="rocprofiler_buffer_tracing_runtime_initialization_record_t" size-in-bits="64"/>
<class-decl id="rocprofiler_buffer_tracing_scratch_memory_record_t" name="rocprofiler_buffer_tracing_scratch_memory_record_t" size-in-bits="768" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="kind" type-id="rocprofiler_buffer_tracing_kind_t"/></data-member>
<data-member layout-offset-in-bits="96"><var-decl name="operation" type-id="rocprofiler_scratch_memory_operation_t"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="correlation_id" type-id="rocprofiler_correlation_id_t"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="agent_id" type-id="rocprofiler_agent_id_t"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="queue_id" type-id="rocprofiler_queue_id_t"/></data-member>
<data-member layout-offset-in-bits="448"><var-decl name="thread_id" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="512"><var-decl name="start_timestamp" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="576"><var-decl name="end_timestamp" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="640"><var-decl name="flags" type-id="rocprofiler_scratch_alloc_flag_t"/></data-member>
<data-member layout-offset-in-bits="704"><var-decl name="allocation_size" type-id="unsigned long int"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_buffer_tracing_scratch_memory_record_t*" type-id="rocprofiler_buffer_tracing_scratch_memory_record_t" size-in-bits="64"/>
<enum-decl id="rocprofiler_callback_phase_t" name="rocprofiler_callback_phase_t">
<underlying-type type-id="enum32"/>
<enumerator name="ROCPROFILER_CALLBACK_PHASE_NONE" value="0"/>
<enumerator name="ROCPROFILER_CALLBACK_PHASE_ENTER" value="1"/>
<enumerator name="ROCPROFILER_CALLBACK_PHASE_LOAD" value="1"/>
<enumerator name="ROCPROFILER_CALLBACK_PHASE_EXIT" value="2"/>
<enumerator name="ROCPROFILER_CALLBACK_PHASE_UNLOAD" value="2"/>
</enum-decl>
<pointer-type-def id="rocprofiler_callback_phase_t*" type-id="rocprofiler_callback_phase_t" size-in-bits="64"/>
<class-decl id="rocprofiler_callback_thread_t" name="rocprofiler_callback_thread_t" size-in-bits="64" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="handle" type-id="unsigned long int"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_callback_thread_t*" type-id="rocprofiler_callback_thread_t" size-in-bits="64"/>
<class-decl id="rocprofiler_callback_tracing_code_object_host_kernel_symbol_register_data_t" name="rocprofiler_callback_tracing_code_object_host_kernel_symbol_register_data_t" size-in-bits="960" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="host_function_id" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="kernel_id" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="code_object_id" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="host_function" type-id="rocprofiler_address_t"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="modules" type-id="rocprofiler_address_t"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="device_function" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="448"><var-decl name="thread_limit" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="480"><var-decl name="thread_ids" type-id="rocprofiler_dim3_t"/></data-member>
<data-member layout-offset-in-bits="576"><var-decl name="block_ids" type-id="rocprofiler_dim3_t"/></data-member>
<data-member layout-offset-in-bits="672"><var-decl name="block_dims" type-id="rocprofiler_dim3_t"/></data-member>
<data-member layout-offset-in-bits="768"><var-decl name="grid_dims" type-id="rocprofiler_dim3_t"/></data-member>
<data-member layout-offset-in-bits="896"><var-decl name="workgroup_size" type-id="unsigned long int"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_callback_tracing_code_object_host_kernel_symbol_register_data_t*" type-id="rocprofiler_callback_tracing_code_object_host_kernel_symbol_register_data_t" size-in-bits="64"/>
<class-decl id="rocprofiler_callback_tracing_code_object_kernel_symbol_register_data_t" name="rocprofiler_callback_tracing_code_object_kernel_symbol_register_data_t" size-in-bits="704" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="kernel_id" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="code_object_id" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="kernel_name" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="kernel_object" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="kernarg_segment_size" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="352"><var-decl name="kernarg_segment_alignment" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="group_segment_size" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="416"><var-decl name="private_segment_size" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="448"><var-decl name="sgpr_count" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="480"><var-decl name="arch_vgpr_count" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="512"><var-decl name="accum_vgpr_count" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="576"><var-decl name="kernel_code_entry_byte_offset" type-id="long int"/></data-member>
<data-member layout-offset-in-bits="640"><var-decl name="kernel_address" type-id="rocprofiler_address_t"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_callback_tracing_code_object_kernel_symbol_register_data_t*" type-id="rocprofiler_callback_tracing_code_object_kernel_symbol_register_data_t" size-in-bits="64"/>
<class-decl id="rocprofiler_callback_tracing_code_object_load_data_t" name="rocprofiler_callback_tracing_code_object_load_data_t" size-in-bits="704" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="code_object_id" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="rocp_agent" type-id="rocprofiler_agent_id_t"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="agent_id" type-id="rocprofiler_agent_id_t"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hsa_agent" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="uri" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="load_base" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="load_size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="448"><var-decl name="load_delta" type-id="long int"/></data-member>
<data-member layout-offset-in-bits="512"><var-decl name="storage_type" type-id="rocprofiler_code_object_storage_type_t"/></data-member>
<data-member layout-offset-in-bits="576"><var-decl name="storage_file" type-id="int"/></data-member>
<data-member layout-offset-in-bits="576"><var-decl name="memory_base" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="640"><var-decl name="memory_size" type-id="unsigned long int"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_callback_tracing_code_object_load_data_t*" type-id="rocprofiler_callback_tracing_code_object_load_data_t" size-in-bits="64"/>
<class-decl id="rocprofiler_callback_tracing_hip_api_data_t" name="rocprofiler_callback_tracing_hip_api_data_t" size-in-bits="960" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="args" type-id="rocprofiler_hip_api_args_t"/></data-member>
<data-member layout-offset-in-bits="768"><var-decl name="retval" type-id="rocprofiler_hip_api_retval_t"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_callback_tracing_hip_api_data_t*" type-id="rocprofiler_callback_tracing_hip_api_data_t" size-in-bits="64"/>
<class-decl id="rocprofiler_callback_tracing_hip_graph_data_t" name="rocprofiler_callback_tracing_hip_graph_data_t" size-in-bits="192" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="graph_exec_id" type-id="rocprofiler_graph_exec_id_t"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="graph_exec_value" type-id="rocprofiler_address_t"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_callback_tracing_hip_graph_data_t*" type-id="rocprofiler_callback_tracing_hip_graph_data_t" size-in-bits="64"/>
<class-decl id="rocprofiler_callback_tracing_hip_stream_data_t" name="rocprofiler_callback_tracing_hip_stream_data_t" size-in-bits="192" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="stream_id" type-id="rocprofiler_stream_id_t"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="stream_value" type-id="rocprofiler_address_t"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_callback_tracing_hip_stream_data_t*" type-id="rocprofiler_callback_tracing_hip_stream_data_t" size-in-bits="64"/>
<class-decl id="rocprofiler_callback_tracing_hsa_api_data_t" name="rocprofiler_callback_tracing_hsa_api_data_t" size-in-bits="1664" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="args" type-id="rocprofiler_hsa_api_args_t"/></data-member>
<data-member layout-offset-in-bits="1600"><var-decl name="retval" type-id="rocprofiler_hsa_api_retval_t"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_callback_tracing_hsa_api_data_t*" type-id="rocprofiler_callback_tracing_hsa_api_data_t" size-in-bits="64"/>
<class-decl id="rocprofiler_callback_tracing_kernel_dispatch_data_t" name="rocprofiler_callback_tracing_kernel_dispatch_data_t" size-in-bits="1216" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="start_timestamp" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="end_timestamp" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="dispatch_info" type-id="rocprofiler_kernel_dispatch_info_t"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_callback_tracing_kernel_dispatch_data_t*" type-id="rocprofiler_callback_tracing_kernel_dispatch_data_t" size-in-bits="64"/>
<enum-decl id="rocprofiler_callback_tracing_kind_t" name="rocprofiler_callback_tracing_kind_t">
<underlying-type type-id="enum32"/>
<enumerator name="ROCPROFILER_CALLBACK_TRACING_NONE" value="0"/>
<enumerator name="ROCPROFILER_CALLBACK_TRACING_HSA_CORE_API" value="1"/>
<enumerator name="ROCPROFILER_CALLBACK_TRACING_HSA_AMD_EXT_API" value="2"/>
<enumerator name="ROCPROFILER_CALLBACK_TRACING_HSA_IMAGE_EXT_API" value="3"/>
<enumerator name="ROCPROFILER_CALLBACK_TRACING_HSA_FINALIZE_EXT_API" value="4"/>
<enumerator name="ROCPROFILER_CALLBACK_TRACING_HIP_RUNTIME_API" value="5"/>
<enumerator name="ROCPROFILER_CALLBACK_TRACING_HIP_COMPILER_API" value="6"/>
<enumerator name="ROCPROFILER_CALLBACK_TRACING_MARKER_CORE_API" value="7"/>
<enumerator name="ROCPROFILER_CALLBACK_TRACING_MARKER_CONTROL_API" value="8"/>
<enumerator name="ROCPROFILER_CALLBACK_TRACING_MARKER_NAME_API" value="9"/>
<enumerator name="ROCPROFILER_CALLBACK_TRACING_CODE_OBJECT" value="10"/>
<enumerator name="ROCPROFILER_CALLBACK_TRACING_SCRATCH_MEMORY" value="11"/>
<enumerator name="ROCPROFILER_CALLBACK_TRACING_KERNEL_DISPATCH" value="12"/>
<enumerator name="ROCPROFILER_CALLBACK_TRACING_MEMORY_COPY" value="13"/>
<enumerator name="ROCPROFILER_CALLBACK_TRACING_RCCL_API" value="14"/>
<enumerator name="ROCPROFILER_CALLBACK_TRACING_OMPT" value="15"/>
<enumerator name="ROCPROFILER_CALLBACK_TRACING_MEMORY_ALLOCATION" value="16"/>
<enumerator name="ROCPROFILER_CALLBACK_TRACING_RUNTIME_INITIALIZATION" value="17"/>
<enumerator name="ROCPROFILER_CALLBACK_TRACING_ROCDECODE_API" value="18"/>
<enumerator name="ROCPROFILER_CALLBACK_TRACING_ROCJPEG_API" value="19"/>
<enumerator name="ROCPROFILER_CALLBACK_TRACING_HIP_STREAM" value="20"/>
<enumerator name="ROCPROFILER_CALLBACK_TRACING_MARKER_CORE_RANGE_API" value="21"/>
<enumerator name="ROCPROFILER_CALLBACK_TRACING_HIP_GRAPH" value="22"/>
</enum-decl>
<pointer-type-def id="rocprofiler_callback_tracing_kind_t*" type-id="rocprofiler_callback_tracing_kind_t" size-in-bits="64"/>
<class-decl id="rocprofiler_callback_tracing_marker_api_data_t" name="rocprofiler_callback_tracing_marker_api_data_t" size-in-bits="256" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="args" type-id="rocprofiler_marker_api_args_t"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="retval" type-id="rocprofiler_marker_api_retval_t"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_callback_tracing_marker_api_data_t*" type-id="rocprofiler_callback_tracing_marker_api_data_t" size-in-bits="64"/>
<class-decl id="rocprofiler_callback_tracing_memory_allocation_data_t" name="rocprofiler_callback_tracing_memory_allocation_data_t" size-in-bits="384" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="start_timestamp" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="end_timestamp" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="agent_id" type-id="rocprofiler_agent_id_t"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="address" type-id="rocprofiler_address_t"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="allocation_size" type-id="unsigned long int"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_callback_tracing_memory_allocation_data_t*" type-id="rocprofiler_callback_tracing_memory_allocation_data_t" size-in-bits="64"/>
<class-decl id="rocprofiler_callback_tracing_memory_copy_data_t" name="rocprofiler_callback_tracing_memory_copy_data_t" size-in-bits="512" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="start_timestamp" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="end_timestamp" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="dst_agent_id" type-id="rocprofiler_agent_id_t"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="src_agent_id" type-id="rocprofiler_agent_id_t"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="bytes" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="dst_address" type-id="rocprofiler_address_t"/></data-member>
<data-member layout-offset-in-bits="448"><var-decl name="src_address" type-id="rocprofiler_address_t"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_callback_tracing_memory_copy_data_t*" type-id="rocprofiler_callback_tracing_memory_copy_data_t" size-in-bits="64"/>
<class-decl id="rocprofiler_callback_tracing_ompt_data_t" name="rocprofiler_callback_tracing_ompt_data_t" size-in-bits="1088" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="args" type-id="rocprofiler_ompt_args_t"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_callback_tracing_ompt_data_t*" type-id="rocprofiler_callback_tracing_ompt_data_t" size-in-bits="64"/>
<class-decl id="rocprofiler_callback_tracing_rccl_api_data_t" name="rocprofiler_callback_tracing_rccl_api_data_t" size-in-bits="1344" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="args" type-id="rocprofiler_rccl_api_args_t"/></data-member>
<data-member layout-offset-in-bits="1280"><var-decl name="retval" type-id="rocprofiler_rccl_api_retval_t"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_callback_tracing_rccl_api_data_t*" type-id="rocprofiler_callback_tracing_rccl_api_data_t" size-in-bits="64"/>
<class-decl id="rocprofiler_callback_tracing_record_t" name="rocprofiler_callback_tracing_record_t" size-in-bits="512" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="context_id" type-id="rocprofiler_context_id_t"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="thread_id" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="correlation_id" type-id="rocprofiler_correlation_id_t"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="kind" type-id="rocprofiler_callback_tracing_kind_t"/></data-member>
<data-member layout-offset-in-bits="352"><var-decl name="operation" type-id="int"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="phase" type-id="rocprofiler_callback_phase_t"/></data-member>
<data-member layout-offset-in-bits="448"><var-decl name="payload" type-id="void*"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_callback_tracing_record_t*" type-id="rocprofiler_callback_tracing_record_t" size-in-bits="64"/>
<class-decl id="rocprofiler_callback_tracing_rocdecode_api_data_t" name="rocprofiler_callback_tracing_rocdecode_api_data_t" size-in-bits="448" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="args" type-id="rocprofiler_rocdecode_api_args_t"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="retval" type-id="rocprofiler_rocdecode_api_retval_t"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_callback_tracing_rocdecode_api_data_t*" type-id="rocprofiler_callback_tracing_rocdecode_api_data_t" size-in-bits="64"/>
<class-decl id="rocprofiler_callback_tracing_rocjpeg_api_data_t" name="rocprofiler_callback_tracing_rocjpeg_api_data_t" size-in-bits="512" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="args" type-id="rocprofiler_rocjpeg_api_args_t"/></data-member>
<data-member layout-offset-in-bits="448"><var-decl name="retval" type-id="rocprofiler_rocjpeg_api_retval_t"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_callback_tracing_rocjpeg_api_data_t*" type-id="rocprofiler_callback_tracing_rocjpeg_api_data_t" size-in-bits="64"/>
<class-decl id="rocprofiler_callback_tracing_runtime_initialization_data_t" name="rocprofiler_callback_tracing_runtime_initialization_data_t" size-in-bits="192" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="version" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="instance" type-id="unsigned long int"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_callback_tracing_runtime_initialization_data_t*" type-id="rocprofiler_callback_tracing_runtime_initialization_data_t" size-in-bits="64"/>
<class-decl id="rocprofiler_callback_tracing_scratch_memory_data_t" name="rocprofiler_callback_tracing_scratch_memory_data_t" size-in-bits="448" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="agent_id" type-id="rocprofiler_agent_id_t"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="queue_id" type-id="rocprofiler_queue_id_t"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="flags" type-id="rocprofiler_scratch_alloc_flag_t"/></data-member>
<data-member layout-offset-in-bits="224"><var-decl name="args_kind" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="args" type-id="rocprofiler_scratch_memory_args_t"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_callback_tracing_scratch_memory_data_t*" type-id="rocprofiler_callback_tracing_scratch_memory_data_t" size-in-bits="64"/>
<class-decl id="rocprofiler_client_id_t" name="rocprofiler_client_id_t" size-in-bits="192" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="name" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="handle" type-id="unsigned int"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_client_id_t*" type-id="rocprofiler_client_id_t" size-in-bits="64"/>
<enum-decl id="rocprofiler_code_object_operation_t" name="rocprofiler_code_object_operation_t">
<underlying-type type-id="enum32"/>
<enumerator name="ROCPROFILER_CODE_OBJECT_NONE" value="0"/>
<enumerator name="ROCPROFILER_CODE_OBJECT_LOAD" value="1"/>
<enumerator name="ROCPROFILER_CODE_OBJECT_DEVICE_KERNEL_SYMBOL_REGISTER" value="2"/>
<enumerator name="ROCPROFILER_CODE_OBJECT_HOST_KERNEL_SYMBOL_REGISTER" value="3"/>
</enum-decl>
<pointer-type-def id="rocprofiler_code_object_operation_t*" type-id="rocprofiler_code_object_operation_t" size-in-bits="64"/>
<enum-decl id="rocprofiler_code_object_storage_type_t" name="rocprofiler_code_object_storage_type_t">
<underlying-type type-id="enum32"/>
<enumerator name="ROCPROFILER_CODE_OBJECT_STORAGE_TYPE_NONE" value="0"/>
<enumerator name="ROCPROFILER_CODE_OBJECT_STORAGE_TYPE_FILE" value="1"/>
<enumerator name="ROCPROFILER_CODE_OBJECT_STORAGE_TYPE_MEMORY" value="2"/>
</enum-decl>
<pointer-type-def id="rocprofiler_code_object_storage_type_t*" type-id="rocprofiler_code_object_storage_type_t" size-in-bits="64"/>
<class-decl id="rocprofiler_context_id_t" name="rocprofiler_context_id_t" size-in-bits="64" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="handle" type-id="unsigned long int"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_context_id_t*" type-id="rocprofiler_context_id_t" size-in-bits="64"/>
<class-decl id="rocprofiler_correlation_id_t" name="rocprofiler_correlation_id_t" size-in-bits="192" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="internal" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="external" type-id="rocprofiler_user_data_t"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="ancestor" type-id="unsigned long int"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_correlation_id_t*" type-id="rocprofiler_correlation_id_t" size-in-bits="64"/>
<class-decl id="rocprofiler_counter_config_id_t" name="rocprofiler_counter_config_id_t" size-in-bits="64" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="handle" type-id="unsigned long int"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_counter_config_id_t*" type-id="rocprofiler_counter_config_id_t" size-in-bits="64"/>
<class-decl id="rocprofiler_counter_dimension_info_t" name="rocprofiler_counter_dimension_info_t" size-in-bits="192" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="dimension_name" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="index" type-id="unsigned long int"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_counter_dimension_info_t*" type-id="rocprofiler_counter_dimension_info_t" size-in-bits="64"/>
<pointer-type-def id="rocprofiler_counter_dimension_info_t**" type-id="rocprofiler_counter_dimension_info_t*" size-in-bits="64"/>
<enum-decl id="rocprofiler_counter_flag_t" name="rocprofiler_counter_flag_t">
<underlying-type type-id="enum32"/>
<enumerator name="ROCPROFILER_COUNTER_FLAG_NONE" value="0"/>
<enumerator name="ROCPROFILER_COUNTER_FLAG_ASYNC" value="1"/>
<enumerator name="ROCPROFILER_COUNTER_FLAG_APPEND_DEFINITION" value="2"/>
</enum-decl>
<pointer-type-def id="rocprofiler_counter_flag_t*" type-id="rocprofiler_counter_flag_t" size-in-bits="64"/>
<class-decl id="rocprofiler_counter_id_t" name="rocprofiler_counter_id_t" size-in-bits="64" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="handle" type-id="unsigned long int"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_counter_id_t*" type-id="rocprofiler_counter_id_t" size-in-bits="64"/>
<class-decl id="rocprofiler_counter_info_v0_t" name="rocprofiler_counter_info_v0_t" size-in-bits="384" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="id" type-id="rocprofiler_counter_id_t"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="name" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="description" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="block" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="expression" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="is_constant" type-id="unsigned char"/></data-member>
<data-member layout-offset-in-bits="321"><var-decl name="is_derived" type-id="unsigned char"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_counter_info_v0_t*" type-id="rocprofiler_counter_info_v0_t" size-in-bits="64"/>
<class-decl id="rocprofiler_counter_info_v1_t" name="rocprofiler_counter_info_v1_t" size-in-bits="704" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="id" type-id="rocprofiler_counter_id_t"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="name" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="description" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="block" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="expression" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="is_constant" type-id="unsigned char"/></data-member>
<data-member layout-offset-in-bits="385"><var-decl name="is_derived" type-id="unsigned char"/></data-member>
<data-member layout-offset-in-bits="448"><var-decl name="dimensions_count" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="512"><var-decl name="dimensions" type-id="rocprofiler_counter_record_dimension_info_t**"/></data-member>
<data-member layout-offset-in-bits="576"><var-decl name="dimensions_instances_count" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="640"><var-decl name="dimensions_instances" type-id="rocprofiler_counter_record_dimension_instance_info_t**"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_counter_info_v1_t*" type-id="rocprofiler_counter_info_v1_t" size-in-bits="64"/>
<enum-decl id="rocprofiler_counter_info_version_id_t" name="rocprofiler_counter_info_version_id_t">
<underlying-type type-id="enum32"/>
<enumerator name="ROCPROFILER_COUNTER_INFO_VERSION_NONE" value="0"/>
<enumerator name="ROCPROFILER_COUNTER_INFO_VERSION_0" value="1"/>
<enumerator name="ROCPROFILER_COUNTER_INFO_VERSION_1" value="2"/>
</enum-decl>
<pointer-type-def id="rocprofiler_counter_info_version_id_t*" type-id="rocprofiler_counter_info_version_id_t" size-in-bits="64"/>
<class-decl id="rocprofiler_counter_record_dimension_info_t" name="rocprofiler_counter_record_dimension_info_t" size-in-bits="192" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="name" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="instance_size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="id" type-id="unsigned long int"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_counter_record_dimension_info_t*" type-id="rocprofiler_counter_record_dimension_info_t" size-in-bits="64"/>
<pointer-type-def id="rocprofiler_counter_record_dimension_info_t**" type-id="rocprofiler_counter_record_dimension_info_t*" size-in-bits="64"/>
<class-decl id="rocprofiler_counter_record_dimension_instance_info_t" name="rocprofiler_counter_record_dimension_instance_info_t" size-in-bits="320" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="instance_id" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="counter_id" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="dimensions_count" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="dimensions" type-id="rocprofiler_counter_dimension_info_t**"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_counter_record_dimension_instance_info_t*" type-id="rocprofiler_counter_record_dimension_instance_info_t" size-in-bits="64"/>
<pointer-type-def id="rocprofiler_counter_record_dimension_instance_info_t**" type-id="rocprofiler_counter_record_dimension_instance_info_t*" size-in-bits="64"/>
<enum-decl id="rocprofiler_counter_record_kind_t" name="rocprofiler_counter_record_kind_t">
<underlying-type type-id="enum32"/>
<enumerator name="ROCPROFILER_COUNTER_RECORD_NONE" value="0"/>
<enumerator name="ROCPROFILER_COUNTER_RECORD_PROFILE_COUNTING_DISPATCH_HEADER" value="1"/>
<enumerator name="ROCPROFILER_COUNTER_RECORD_VALUE" value="2"/>
</enum-decl>
<pointer-type-def id="rocprofiler_counter_record_kind_t*" type-id="rocprofiler_counter_record_kind_t" size-in-bits="64"/>
<class-decl id="rocprofiler_counter_record_t" name="rocprofiler_counter_record_t" size-in-bits="320" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="id" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="counter_value" type-id="double"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="dispatch_id" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="user_data" type-id="rocprofiler_user_data_t"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="agent_id" type-id="rocprofiler_agent_id_t"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_counter_record_t*" type-id="rocprofiler_counter_record_t" size-in-bits="64"/>
<class-decl id="rocprofiler_dim3_t" name="rocprofiler_dim3_t" size-in-bits="96" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="x" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="32"><var-decl name="y" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="z" type-id="unsigned int"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_dim3_t*" type-id="rocprofiler_dim3_t" size-in-bits="64"/>
<class-decl id="rocprofiler_dispatch_counting_service_data_t" name="rocprofiler_dispatch_counting_service_data_t" size-in-bits="1344" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="correlation_id" type-id="rocprofiler_async_correlation_id_t"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="start_timestamp" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="end_timestamp" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="dispatch_info" type-id="rocprofiler_kernel_dispatch_info_t"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_dispatch_counting_service_data_t*" type-id="rocprofiler_dispatch_counting_service_data_t" size-in-bits="64"/>
<class-decl id="rocprofiler_dispatch_counting_service_record_t" name="rocprofiler_dispatch_counting_service_record_t" size-in-bits="1408" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="num_records" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="correlation_id" type-id="rocprofiler_async_correlation_id_t"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="start_timestamp" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="end_timestamp" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="dispatch_info" type-id="rocprofiler_kernel_dispatch_info_t"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_dispatch_counting_service_record_t*" type-id="rocprofiler_dispatch_counting_service_record_t" size-in-bits="64"/>
<class-decl id="rocprofiler_ext_annex_t" name="rocprofiler_ext_annex_t" size-in-bits="64" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="stream_id" type-id="rocprofiler_stream_id_t"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="last_correlation_id" type-id="unsigned long int"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_ext_annex_t*" type-id="rocprofiler_ext_annex_t" size-in-bits="64"/>
<class-decl id="rocprofiler_ext_chunk_t" name="rocprofiler_ext_chunk_t" size-in-bits="192" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="data" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="tag" type-id="rocprofiler_user_data_t"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_ext_chunk_t*" type-id="rocprofiler_ext_chunk_t" size-in-bits="64"/>
<enum-decl id="rocprofiler_ext_codeobj_flow_t" name="rocprofiler_ext_codeobj_flow_t">
<underlying-type type-id="enum32"/>
<enumerator name="ROCPROFILER_EXT_CODEOBJ_FLOW_NEXT" value="0"/>
<enumerator name="ROCPROFILER_EXT_CODEOBJ_FLOW_BRANCH" value="1"/>
<enumerator name="ROCPROFILER_EXT_CODEOBJ_FLOW_JUMP" value="2"/>
<enumerator name="ROCPROFILER_EXT_CODEOBJ_FLOW_CALL" value="3"/>
<enumerator name="ROCPROFILER_EXT_CODEOBJ_FLOW_INDIRECT_JUMP" value="4"/>
<enumerator name="ROCPROFILER_EXT_CODEOBJ_FLOW_INDIRECT_CALL" value="5"/>
<enumerator name="ROCPROFILER_EXT_CODEOBJ_FLOW_END" value="6"/>
</enum-decl>
<pointer-type-def id="rocprofiler_ext_codeobj_flow_t*" type-id="rocprofiler_ext_codeobj_flow_t" size-in-bits="64"/>
<class-decl id="rocprofiler_ext_codeobj_frame_t" name="rocprofiler_ext_codeobj_frame_t" size-in-bits="256" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="caller" type-id="rocprofiler_ext_codeobj_frame_t*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="function" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="file" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="line" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="224"><var-decl name="column" type-id="unsigned int"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_ext_codeobj_frame_t*" type-id="rocprofiler_ext_codeobj_frame_t" size-in-bits="64"/>
<pointer-type-def id="rocprofiler_ext_codeobj_frame_t**" type-id="rocprofiler_ext_codeobj_frame_t*" size-in-bits="64"/>
<class-decl id="rocprofiler_ext_codeobj_function_t" name="rocprofiler_ext_codeobj_function_t" size-in-bits="320" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="symbol" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="name" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="address" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="is_kernel" type-id="bool"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_ext_codeobj_function_t*" type-id="rocprofiler_ext_codeobj_function_t" size-in-bits="64"/>
<pointer-type-def id="rocprofiler_ext_codeobj_function_t**" type-id="rocprofiler_ext_codeobj_function_t*" size-in-bits="64"/>
<class-decl id="rocprofiler_ext_codeobj_instruction_t" name="rocprofiler_ext_codeobj_instruction_t" size-in-bits="320" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="text" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="encoding" type-id="unsigned char*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="address" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="target" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="size" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="288"><var-decl name="flow" type-id="rocprofiler_ext_codeobj_flow_t"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_ext_codeobj_instruction_t*" type-id="rocprofiler_ext_codeobj_instruction_t" size-in-bits="64"/>
<pointer-type-def id="rocprofiler_ext_codeobj_instruction_t**" type-id="rocprofiler_ext_codeobj_instruction_t*" size-in-bits="64"/>
<enum-decl id="rocprofiler_ext_codeobj_status_t" name="rocprofiler_ext_codeobj_status_t">
<underlying-type type-id="enum32"/>
<enumerator name="ROCPROFILER_EXT_CODEOBJ_SUCCESS" value="0"/>
<enumerator name="ROCPROFILER_EXT_CODEOBJ_INVALID_ARGUMENT" value="1"/>
<enumerator name="ROCPROFILER_EXT_CODEOBJ_OUT_OF_MEMORY" value="2"/>
<enumerator name="ROCPROFILER_EXT_CODEOBJ_UNREADABLE" value="3"/>
<enumerator name="ROCPROFILER_EXT_CODEOBJ_WRONG_FORMAT" value="4"/>
<enumerator name="ROCPROFILER_EXT_CODEOBJ_DAMAGED" value="5"/>
<enumerator name="ROCPROFILER_EXT_CODEOBJ_NOT_FOUND" value="6"/>
<enumerator name="ROCPROFILER_EXT_CODEOBJ_NO_DEBUG_INFO" value="7"/>
<enumerator name="ROCPROFILER_EXT_CODEOBJ_NO_DISASSEMBLER" value="8"/>
<enumerator name="ROCPROFILER_EXT_CODEOBJ_UNDECODABLE" value="9"/>
</enum-decl>
<function-type id="rocprofiler_ext_codeobj_status_t(char*, void**)" size-in-bits="64">
<parameter type-id="char*"/>
<parameter type-id="void**"/>
<return type-id="rocprofiler_ext_codeobj_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_ext_codeobj_status_t(char*, void**)*" type-id="rocprofiler_ext_codeobj_status_t(char*, void**)" size-in-bits="64"/>
<function-type id="rocprofiler_ext_codeobj_status_t(char*, void**, unsigned long int*)" size-in-bits="64">
<parameter type-id="char*"/>
<parameter type-id="void**"/>
<parameter type-id="unsigned long int*"/>
<return type-id="rocprofiler_ext_codeobj_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_ext_codeobj_status_t(char*, void**, unsigned long int*)*" type-id="rocprofiler_ext_codeobj_status_t(char*, void**, unsigned long int*)" size-in-bits="64"/>
<function-type id="rocprofiler_ext_codeobj_status_t(void**)" size-in-bits="64">
<parameter type-id="void**"/>
<return type-id="rocprofiler_ext_codeobj_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_ext_codeobj_status_t(void**)*" type-id="rocprofiler_ext_codeobj_status_t(void**)" size-in-bits="64"/>
<function-type id="rocprofiler_ext_codeobj_status_t(void*, unsigned long int)" size-in-bits="64">
<parameter type-id="void*"/>
<parameter type-id="unsigned long int"/>
<return type-id="rocprofiler_ext_codeobj_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_ext_codeobj_status_t(void*, unsigned long int)*" type-id="rocprofiler_ext_codeobj_status_t(void*, unsigned long int)" size-in-bits="64"/>
<function-type id="rocprofiler_ext_codeobj_status_t(void*, unsigned long int, rocprofiler_ext_codeobj_frame_t**)" size-in-bits="64">
<parameter type-id="void*"/>
<parameter type-id="unsigned long int"/>
<parameter type-id="rocprofiler_ext_codeobj_frame_t**"/>
<return type-id="rocprofiler_ext_codeobj_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_ext_codeobj_status_t(void*, unsigned long int, rocprofiler_ext_codeobj_frame_t**)*" type-id="rocprofiler_ext_codeobj_status_t(void*, unsigned long int, rocprofiler_ext_codeobj_frame_t**)" size-in-bits="64"/>
<function-type id="rocprofiler_ext_codeobj_status_t(void*, unsigned long int, rocprofiler_ext_codeobj_function_t**)" size-in-bits="64">
<parameter type-id="void*"/>
<parameter type-id="unsigned long int"/>
<parameter type-id="rocprofiler_ext_codeobj_function_t**"/>
<return type-id="rocprofiler_ext_codeobj_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_ext_codeobj_status_t(void*, unsigned long int, rocprofiler_ext_codeobj_function_t**)*" type-id="rocprofiler_ext_codeobj_status_t(void*, unsigned long int, rocprofiler_ext_codeobj_function_t**)" size-in-bits="64"/>
<function-type id="rocprofiler_ext_codeobj_status_t(void*, unsigned long int, rocprofiler_ext_codeobj_instruction_t**)" size-in-bits="64">
<parameter type-id="void*"/>
<parameter type-id="unsigned long int"/>
<parameter type-id="rocprofiler_ext_codeobj_instruction_t**"/>
<return type-id="rocprofiler_ext_codeobj_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_ext_codeobj_status_t(void*, unsigned long int, rocprofiler_ext_codeobj_instruction_t**)*" type-id="rocprofiler_ext_codeobj_status_t(void*, unsigned long int, rocprofiler_ext_codeobj_instruction_t**)" size-in-bits="64"/>
<function-type id="rocprofiler_ext_codeobj_status_t(void*, unsigned long int, unsigned long int*)" size-in-bits="64">
<parameter type-id="void*"/>
<parameter type-id="unsigned long int"/>
<parameter type-id="unsigned long int*"/>
<return type-id="rocprofiler_ext_codeobj_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_ext_codeobj_status_t(void*, unsigned long int, unsigned long int*)*" type-id="rocprofiler_ext_codeobj_status_t(void*, unsigned long int, unsigned long int*)" size-in-bits="64"/>
<function-type id="rocprofiler_ext_codeobj_status_t(void*, unsigned long int, unsigned long int*, unsigned long int*)" size-in-bits="64">
<parameter type-id="void*"/>
<parameter type-id="unsigned long int"/>
<parameter type-id="unsigned long int*"/>
<parameter type-id="unsigned long int*"/>
<return type-id="rocprofiler_ext_codeobj_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_ext_codeobj_status_t(void*, unsigned long int, unsigned long int*, unsigned long int*)*" type-id="rocprofiler_ext_codeobj_status_t(void*, unsigned long int, unsigned long int*, unsigned long int*)" size-in-bits="64"/>
<function-type id="rocprofiler_ext_codeobj_status_t(void*, unsigned long int, unsigned long int, int(rocprofiler_ext_codeobj_instruction_t*, void*)*, void*)" size-in-bits="64">
<parameter type-id="void*"/>
<parameter type-id="unsigned long int"/>
<parameter type-id="unsigned long int"/>
<parameter type-id="int(rocprofiler_ext_codeobj_instruction_t*, void*)*"/>
<parameter type-id="void*"/>
<return type-id="rocprofiler_ext_codeobj_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_ext_codeobj_status_t(void*, unsigned long int, unsigned long int, int(rocprofiler_ext_codeobj_instruction_t*, void*)*, void*)*" type-id="rocprofiler_ext_codeobj_status_t(void*, unsigned long int, unsigned long int, int(rocprofiler_ext_codeobj_instruction_t*, void*)*, void*)" size-in-bits="64"/>
<function-type id="rocprofiler_ext_codeobj_status_t(void*, unsigned long int, void**)" size-in-bits="64">
<parameter type-id="void*"/>
<parameter type-id="unsigned long int"/>
<parameter type-id="void**"/>
<return type-id="rocprofiler_ext_codeobj_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_ext_codeobj_status_t(void*, unsigned long int, void**)*" type-id="rocprofiler_ext_codeobj_status_t(void*, unsigned long int, void**)" size-in-bits="64"/>
<function-type id="rocprofiler_ext_codeobj_status_t(void*, unsigned long int, void*, unsigned long int)" size-in-bits="64">
<parameter type-id="void*"/>
<parameter type-id="unsigned long int"/>
<parameter type-id="void*"/>
<parameter type-id="unsigned long int"/>
<return type-id="rocprofiler_ext_codeobj_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_ext_codeobj_status_t(void*, unsigned long int, void*, unsigned long int)*" type-id="rocprofiler_ext_codeobj_status_t(void*, unsigned long int, void*, unsigned long int)" size-in-bits="64"/>
<pointer-type-def id="rocprofiler_ext_codeobj_status_t*" type-id="rocprofiler_ext_codeobj_status_t" size-in-bits="64"/>
<enum-decl id="rocprofiler_ext_entry_state_t" name="rocprofiler_ext_entry_state_t">
<underlying-type type-id="enum32"/>
<enumerator name="ROCPROFILER_EXT_ENTRY_BEGUN" value="1"/>
<enumerator name="ROCPROFILER_EXT_ENTRY_FINISHED" value="2"/>
<enumerator name="ROCPROFILER_EXT_ENTRY_CANCELLED" value="3"/>
</enum-decl>
<pointer-type-def id="rocprofiler_ext_entry_state_t*" type-id="rocprofiler_ext_entry_state_t" size-in-bits="64"/>
<class-decl id="rocprofiler_ext_entry_t" name="rocprofiler_ext_entry_t" size-in-bits="64" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="length" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="32"><var-decl name="kind" type-id="unsigned short int"/></data-member>
<data-member layout-offset-in-bits="48"><var-decl name="category" type-id="unsigned char"/></data-member>
<data-member layout-offset-in-bits="56"><var-decl name="state" type-id="unsigned char"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="word" type-id="unsigned long int"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_ext_entry_t*" type-id="rocprofiler_ext_entry_t" size-in-bits="64"/>
<enum-decl id="rocprofiler_ext_incident_class_t" name="rocprofiler_ext_incident_class_t">
<underlying-type type-id="enum32"/>
<enumerator name="ROCPROFILER_EXT_INCIDENT_DROPPED" value="1"/>
<enumerator name="ROCPROFILER_EXT_INCIDENT_REPAIRED" value="2"/>
<enumerator name="ROCPROFILER_EXT_INCIDENT_UNSUPPORTED" value="3"/>
</enum-decl>
<pointer-type-def id="rocprofiler_ext_incident_class_t*" type-id="rocprofiler_ext_incident_class_t" size-in-bits="64"/>
<class-decl id="rocprofiler_ext_incident_t" name="rocprofiler_ext_incident_t" size-in-bits="320" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="incident_class" type-id="rocprofiler_ext_incident_class_t"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="name" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="description" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="count" type-id="unsigned long int"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_ext_incident_t*" type-id="rocprofiler_ext_incident_t" size-in-bits="64"/>
<enum-decl id="rocprofiler_ext_json_names_t" name="rocprofiler_ext_json_names_t">
<underlying-type type-id="enum32"/>
<enumerator name="ROCPROFILER_EXT_JSON_CALLBACK_NAMES" value="1"/>
<enumerator name="ROCPROFILER_EXT_JSON_BUFFER_NAMES" value="2"/>
</enum-decl>
<pointer-type-def id="rocprofiler_ext_json_names_t*" type-id="rocprofiler_ext_json_names_t" size-in-bits="64"/>
<class-decl id="rocprofiler_ext_json_text_t" name="rocprofiler_ext_json_text_t" size-in-bits="192" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="data" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="length" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="capacity" type-id="unsigned long int"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_ext_json_text_t*" type-id="rocprofiler_ext_json_text_t" size-in-bits="64"/>
<class-decl id="rocprofiler_ext_queue_activity_t" name="rocprofiler_ext_queue_activity_t" size-in-bits="640" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="queue_id" type-id="rocprofiler_queue_id_t"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="agent_id" type-id="rocprofiler_agent_id_t"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="state" type-id="rocprofiler_ext_queue_state_t"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="since" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="dispatch_id" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="kernel_id" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="448"><var-decl name="correlation_id" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="512"><var-decl name="thread_id" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="576"><var-decl name="kernels_behind" type-id="unsigned long int"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_ext_queue_activity_t*" type-id="rocprofiler_ext_queue_activity_t" size-in-bits="64"/>
<enum-decl id="rocprofiler_ext_queue_state_t" name="rocprofiler_ext_queue_state_t">
<underlying-type type-id="enum32"/>
<enumerator name="ROCPROFILER_EXT_QUEUE_IDLE" value="1"/>
<enumerator name="ROCPROFILER_EXT_QUEUE_RUNNING" value="2"/>
<enumerator name="ROCPROFILER_EXT_QUEUE_BLOCKED" value="3"/>
<enumerator name="ROCPROFILER_EXT_QUEUE_RUNNING_OR_BLOCKED" value="4"/>
</enum-decl>
<pointer-type-def id="rocprofiler_ext_queue_state_t*" type-id="rocprofiler_ext_queue_state_t" size-in-bits="64"/>
<class-decl id="rocprofiler_ext_storage_t" name="rocprofiler_ext_storage_t" size-in-bits="256" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="acquire" type-id="int(unsigned long int, rocprofiler_ext_chunk_t*, void*)*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="release" type-id="void(rocprofiler_ext_chunk_t*, unsigned long int, void*)*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="data" type-id="void*"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_ext_storage_t*" type-id="rocprofiler_ext_storage_t" size-in-bits="64"/>
<enum-decl id="rocprofiler_external_correlation_id_request_kind_t" name="rocprofiler_external_correlation_id_request_kind_t">
<underlying-type type-id="enum32"/>
<enumerator name="ROCPROFILER_EXTERNAL_CORRELATION_REQUEST_NONE" value="0"/>
<enumerator name="ROCPROFILER_EXTERNAL_CORRELATION_REQUEST_HSA_CORE_API" value="1"/>
<enumerator name="ROCPROFILER_EXTERNAL_CORRELATION_REQUEST_HSA_AMD_EXT_API" value="2"/>
<enumerator name="ROCPROFILER_EXTERNAL_CORRELATION_REQUEST_HSA_IMAGE_EXT_API" value="3"/>
<enumerator name="ROCPROFILER_EXTERNAL_CORRELATION_REQUEST_HSA_FINALIZE_EXT_API" value="4"/>
<enumerator name="ROCPROFILER_EXTERNAL_CORRELATION_REQUEST_HIP_RUNTIME_API" value="5"/>
<enumerator name="ROCPROFILER_EXTERNAL_CORRELATION_REQUEST_HIP_COMPILER_API" value="6"/>
<enumerator name="ROCPROFILER_EXTERNAL_CORRELATION_REQUEST_MARKER_CORE_API" value="7"/>
<enumerator name="ROCPROFILER_EXTERNAL_CORRELATION_REQUEST_MARKER_CONTROL_API" value="8"/>
<enumerator name="ROCPROFILER_EXTERNAL_CORRELATION_REQUEST_MARKER_NAME_API" value="9"/>
<enumerator name="ROCPROFILER_EXTERNAL_CORRELATION_REQUEST_MEMORY_COPY" value="10"/>
<enumerator name="ROCPROFILER_EXTERNAL_CORRELATION_REQUEST_KERNEL_DISPATCH" value="11"/>
<enumerator name="ROCPROFILER_EXTERNAL_CORRELATION_REQUEST_SCRATCH_MEMORY" value="12"/>
<enumerator name="ROCPROFILER_EXTERNAL_CORRELATION_REQUEST_RCCL_API" value="13"/>
<enumerator name="ROCPROFILER_EXTERNAL_CORRELATION_REQUEST_OMPT" value="14"/>
<enumerator name="ROCPROFILER_EXTERNAL_CORRELATION_REQUEST_MEMORY_ALLOCATION" value="15"/>
<enumerator name="ROCPROFILER_EXTERNAL_CORRELATION_REQUEST_ROCDECODE_API" value="16"/>
<enumerator name="ROCPROFILER_EXTERNAL_CORRELATION_REQUEST_ROCJPEG_API" value="17"/>
<enumerator name="ROCPROFILER_EXTERNAL_CORRELATION_REQUEST_MARKER_CORE_RANGE_API" value="18"/>
</enum-decl>
<pointer-type-def id="rocprofiler_external_correlation_id_request_kind_t*" type-id="rocprofiler_external_correlation_id_request_kind_t" size-in-bits="64"/>
<class-decl id="rocprofiler_graph_exec_id_t" name="rocprofiler_graph_exec_id_t" size-in-bits="64" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="handle" type-id="unsigned long int"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_graph_exec_id_t*" type-id="rocprofiler_graph_exec_id_t" size-in-bits="64"/>
<class-decl id="rocprofiler_hip_api_args_t" name="rocprofiler_hip_api_args_t" size-in-bits="704" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="hipApiName.id" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipArray3DCreate.array" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipArray3DCreate.pAllocateArray" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipArray3DGetDescriptor.pArrayDescriptor" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipArray3DGetDescriptor.array" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipArrayCreate.pHandle" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipArrayCreate.pAllocateArray" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipArrayDestroy.array" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipArrayGetDescriptor.pArrayDescriptor" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipArrayGetDescriptor.array" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipArrayGetInfo.desc" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipArrayGetInfo.extent" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipArrayGetInfo.flags" type-id="unsigned int*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipArrayGetInfo.array" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipBindTexture.offset" type-id="unsigned long int*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipBindTexture.tex" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipBindTexture.devPtr" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipBindTexture.desc" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipBindTexture.size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipBindTexture2D.offset" type-id="unsigned long int*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipBindTexture2D.tex" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipBindTexture2D.devPtr" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipBindTexture2D.desc" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipBindTexture2D.width" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hipBindTexture2D.height" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="hipBindTexture2D.pitch" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipBindTextureToArray.tex" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipBindTextureToArray.array" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipBindTextureToArray.desc" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipBindTextureToMipmappedArray.tex" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipBindTextureToMipmappedArray.mipmappedArray" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipBindTextureToMipmappedArray.desc" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipChooseDeviceR0600.device" type-id="int*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipChooseDeviceR0600.prop" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipChooseDeviceR0000.device" type-id="int*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipChooseDeviceR0000.prop" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipConfigureCall.gridDim" type-id="rocprofiler_dim3_t"/></data-member>
<data-member layout-offset-in-bits="96"><var-decl name="hipConfigureCall.blockDim" type-id="rocprofiler_dim3_t"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipConfigureCall.sharedMem" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipConfigureCall.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipCreateSurfaceObject.pSurfObject" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipCreateSurfaceObject.pResDesc" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipCreateTextureObject.pTexObject" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipCreateTextureObject.pResDesc" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipCreateTextureObject.pTexDesc" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipCreateTextureObject.pResViewDesc" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipCtxCreate.ctx" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipCtxCreate.flags" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="96"><var-decl name="hipCtxCreate.device" type-id="int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipCtxDestroy.ctx" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipCtxDisablePeerAccess.peerCtx" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipCtxEnablePeerAccess.peerCtx" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipCtxEnablePeerAccess.flags" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipCtxGetApiVersion.ctx" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipCtxGetApiVersion.apiVersion" type-id="unsigned int*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipCtxGetCacheConfig.cacheConfig" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipCtxGetCurrent.ctx" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipCtxGetDevice.device" type-id="int*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipCtxGetFlags.flags" type-id="unsigned int*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipCtxGetSharedMemConfig.pConfig" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipCtxPopCurrent.ctx" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipCtxPushCurrent.ctx" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipCtxSetCacheConfig.cacheConfig" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipCtxSetCurrent.ctx" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipCtxSetSharedMemConfig.config" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipCtxSynchronize.no_args" type-id="rocprofiler_hip_api_no_args"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipDestroyExternalMemory.extMem" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipDestroyExternalSemaphore.extSem" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipDestroySurfaceObject.surfaceObject" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipDestroyTextureObject.textureObject" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipDeviceCanAccessPeer.canAccessPeer" type-id="int*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipDeviceCanAccessPeer.deviceId" type-id="int"/></data-member>
<data-member layout-offset-in-bits="96"><var-decl name="hipDeviceCanAccessPeer.peerDeviceId" type-id="int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipDeviceComputeCapability.major" type-id="int*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipDeviceComputeCapability.minor" type-id="int*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipDeviceComputeCapability.device" type-id="int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipDeviceDisablePeerAccess.peerDeviceId" type-id="int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipDeviceEnablePeerAccess.peerDeviceId" type-id="int"/></data-member>
<data-member layout-offset-in-bits="32"><var-decl name="hipDeviceEnablePeerAccess.flags" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipDeviceGet.device" type-id="int*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipDeviceGet.ordinal" type-id="int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipDeviceGetAttribute.pi" type-id="int*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipDeviceGetAttribute.attr" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="96"><var-decl name="hipDeviceGetAttribute.deviceId" type-id="int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipDeviceGetByPCIBusId.device" type-id="int*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipDeviceGetByPCIBusId.pciBusId" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipDeviceGetCacheConfig.cacheConfig" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipDeviceGetDefaultMemPool.mem_pool" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipDeviceGetDefaultMemPool.device" type-id="int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipDeviceGetGraphMemAttribute.device" type-id="int"/></data-member>
<data-member layout-offset-in-bits="32"><var-decl name="hipDeviceGetGraphMemAttribute.attr" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipDeviceGetGraphMemAttribute.value" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipDeviceGetLimit.pValue" type-id="unsigned long int*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipDeviceGetLimit.limit" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipDeviceGetMemPool.mem_pool" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipDeviceGetMemPool.device" type-id="int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipDeviceGetName.name" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipDeviceGetName.len" type-id="int"/></data-member>
<data-member layout-offset-in-bits="96"><var-decl name="hipDeviceGetName.device" type-id="int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipDeviceGetP2PAttribute.value" type-id="int*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipDeviceGetP2PAttribute.attr" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="96"><var-decl name="hipDeviceGetP2PAttribute.srcDevice" type-id="int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipDeviceGetP2PAttribute.dstDevice" type-id="int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipDeviceGetPCIBusId.pciBusId" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipDeviceGetPCIBusId.len" type-id="int"/></data-member>
<data-member layout-offset-in-bits="96"><var-decl name="hipDeviceGetPCIBusId.device" type-id="int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipDeviceGetSharedMemConfig.pConfig" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipDeviceGetStreamPriorityRange.leastPriority" type-id="int*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipDeviceGetStreamPriorityRange.greatestPriority" type-id="int*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipDeviceGetUuid.uuid" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipDeviceGetUuid.device" type-id="int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipDeviceGraphMemTrim.device" type-id="int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipDevicePrimaryCtxGetState.dev" type-id="int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipDevicePrimaryCtxGetState.flags" type-id="unsigned int*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipDevicePrimaryCtxGetState.active" type-id="int*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipDevicePrimaryCtxRelease.dev" type-id="int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipDevicePrimaryCtxReset.dev" type-id="int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipDevicePrimaryCtxRetain.pctx" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipDevicePrimaryCtxRetain.dev" type-id="int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipDevicePrimaryCtxSetFlags.dev" type-id="int"/></data-member>
<data-member layout-offset-in-bits="32"><var-decl name="hipDevicePrimaryCtxSetFlags.flags" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipDeviceReset.no_args" type-id="rocprofiler_hip_api_no_args"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipDeviceSetCacheConfig.cacheConfig" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipDeviceSetGraphMemAttribute.device" type-id="int"/></data-member>
<data-member layout-offset-in-bits="32"><var-decl name="hipDeviceSetGraphMemAttribute.attr" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipDeviceSetGraphMemAttribute.value" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipDeviceSetLimit.limit" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipDeviceSetLimit.value" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipDeviceSetMemPool.device" type-id="int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipDeviceSetMemPool.mem_pool" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipDeviceSetSharedMemConfig.config" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipDeviceSynchronize.no_args" type-id="rocprofiler_hip_api_no_args"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipDeviceTotalMem.bytes" type-id="unsigned long int*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipDeviceTotalMem.device" type-id="int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipDriverGetVersion.driverVersion" type-id="int*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipDrvGetErrorName.hipError" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipDrvGetErrorName.errorString" type-id="char**"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipDrvGetErrorString.hipError" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipDrvGetErrorString.errorString" type-id="char**"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipDrvGraphAddMemcpyNode.phGraphNode" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipDrvGraphAddMemcpyNode.hGraph" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipDrvGraphAddMemcpyNode.dependencies" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipDrvGraphAddMemcpyNode.numDependencies" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipDrvGraphAddMemcpyNode.copyParams" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hipDrvGraphAddMemcpyNode.ctx" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipDrvMemcpy2DUnaligned.pCopy" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipDrvMemcpy3D.pCopy" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipDrvMemcpy3DAsync.pCopy" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipDrvMemcpy3DAsync.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipDrvPointerGetAttributes.numAttributes" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipDrvPointerGetAttributes.attributes" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipDrvPointerGetAttributes.data" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipDrvPointerGetAttributes.ptr" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipEventCreate.event" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipEventCreateWithFlags.event" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipEventCreateWithFlags.flags" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipEventDestroy.event" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipEventElapsedTime.ms" type-id="float*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipEventElapsedTime.start" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipEventElapsedTime.stop" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipEventQuery.event" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipEventRecord.event" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipEventRecord.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipEventSynchronize.event" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipExtGetLinkTypeAndHopCount.device1" type-id="int"/></data-member>
<data-member layout-offset-in-bits="32"><var-decl name="hipExtGetLinkTypeAndHopCount.device2" type-id="int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipExtGetLinkTypeAndHopCount.linktype" type-id="unsigned int*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipExtGetLinkTypeAndHopCount.hopcount" type-id="unsigned int*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipExtLaunchKernel.function_address" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipExtLaunchKernel.numBlocks" type-id="rocprofiler_dim3_t"/></data-member>
<data-member layout-offset-in-bits="160"><var-decl name="hipExtLaunchKernel.dimBlocks" type-id="rocprofiler_dim3_t"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipExtLaunchKernel.args" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hipExtLaunchKernel.sharedMemBytes" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="hipExtLaunchKernel.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="448"><var-decl name="hipExtLaunchKernel.startEvent" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="512"><var-decl name="hipExtLaunchKernel.stopEvent" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="576"><var-decl name="hipExtLaunchKernel.flags" type-id="int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipExtLaunchMultiKernelMultiDevice.launchParamsList" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipExtLaunchMultiKernelMultiDevice.numDevices" type-id="int"/></data-member>
<data-member layout-offset-in-bits="96"><var-decl name="hipExtLaunchMultiKernelMultiDevice.flags" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipExtMallocWithFlags.ptr" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipExtMallocWithFlags.sizeBytes" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipExtMallocWithFlags.flags" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipExtStreamCreateWithCUMask.stream" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipExtStreamCreateWithCUMask.cuMaskSize" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipExtStreamCreateWithCUMask.cuMask" type-id="unsigned int*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipExtStreamGetCUMask.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipExtStreamGetCUMask.cuMaskSize" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipExtStreamGetCUMask.cuMask" type-id="unsigned int*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipExternalMemoryGetMappedBuffer.devPtr" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipExternalMemoryGetMappedBuffer.extMem" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipExternalMemoryGetMappedBuffer.bufferDesc" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipFree.ptr" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipFreeArray.array" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipFreeAsync.dev_ptr" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipFreeAsync.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipFreeHost.ptr" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipFreeMipmappedArray.mipmappedArray" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipFuncGetAttribute.value" type-id="int*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipFuncGetAttribute.attrib" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipFuncGetAttribute.hfunc" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipFuncGetAttributes.attr" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipFuncGetAttributes.func" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipFuncSetAttribute.func" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipFuncSetAttribute.attr" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="96"><var-decl name="hipFuncSetAttribute.value" type-id="int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipFuncSetCacheConfig.func" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipFuncSetCacheConfig.config" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipFuncSetSharedMemConfig.func" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipFuncSetSharedMemConfig.config" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGLGetDevices.pHipDeviceCount" type-id="unsigned int*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGLGetDevices.pHipDevices" type-id="int*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipGLGetDevices.hipDeviceCount" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="160"><var-decl name="hipGLGetDevices.deviceList" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGetChannelDesc.desc" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGetChannelDesc.array" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGetDevice.deviceId" type-id="int*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGetDeviceCount.count" type-id="int*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGetDeviceFlags.flags" type-id="unsigned int*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGetDevicePropertiesR0600.prop" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGetDevicePropertiesR0600.deviceId" type-id="int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGetDevicePropertiesR0000.prop" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGetDevicePropertiesR0000.deviceId" type-id="int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGetErrorName.hip_error" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGetErrorString.hipError" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGetLastError.no_args" type-id="rocprofiler_hip_api_no_args"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGetMipmappedArrayLevel.levelArray" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGetMipmappedArrayLevel.mipmappedArray" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipGetMipmappedArrayLevel.level" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGetSymbolAddress.devPtr" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGetSymbolAddress.symbol" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGetSymbolSize.size" type-id="unsigned long int*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGetSymbolSize.symbol" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGetTextureAlignmentOffset.offset" type-id="unsigned long int*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGetTextureAlignmentOffset.texref" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGetTextureObjectResourceDesc.pResDesc" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGetTextureObjectResourceDesc.textureObject" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGetTextureObjectResourceViewDesc.pResViewDesc" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGetTextureObjectResourceViewDesc.textureObject" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGetTextureObjectTextureDesc.pTexDesc" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGetTextureObjectTextureDesc.textureObject" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGetTextureReference.texref" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGetTextureReference.symbol" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphAddChildGraphNode.pGraphNode" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphAddChildGraphNode.graph" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipGraphAddChildGraphNode.pDependencies" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipGraphAddChildGraphNode.numDependencies" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipGraphAddChildGraphNode.childGraph" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphAddDependencies.graph" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphAddDependencies.from" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipGraphAddDependencies.to" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipGraphAddDependencies.numDependencies" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphAddEmptyNode.pGraphNode" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphAddEmptyNode.graph" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipGraphAddEmptyNode.pDependencies" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipGraphAddEmptyNode.numDependencies" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphAddEventRecordNode.pGraphNode" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphAddEventRecordNode.graph" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipGraphAddEventRecordNode.pDependencies" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipGraphAddEventRecordNode.numDependencies" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipGraphAddEventRecordNode.event" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphAddEventWaitNode.pGraphNode" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphAddEventWaitNode.graph" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipGraphAddEventWaitNode.pDependencies" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipGraphAddEventWaitNode.numDependencies" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipGraphAddEventWaitNode.event" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphAddHostNode.pGraphNode" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphAddHostNode.graph" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipGraphAddHostNode.pDependencies" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipGraphAddHostNode.numDependencies" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipGraphAddHostNode.pNodeParams" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphAddKernelNode.pGraphNode" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphAddKernelNode.graph" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipGraphAddKernelNode.pDependencies" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipGraphAddKernelNode.numDependencies" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipGraphAddKernelNode.pNodeParams" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphAddMemAllocNode.pGraphNode" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphAddMemAllocNode.graph" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipGraphAddMemAllocNode.pDependencies" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipGraphAddMemAllocNode.numDependencies" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipGraphAddMemAllocNode.pNodeParams" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphAddMemFreeNode.pGraphNode" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphAddMemFreeNode.graph" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipGraphAddMemFreeNode.pDependencies" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipGraphAddMemFreeNode.numDependencies" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipGraphAddMemFreeNode.dev_ptr" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphAddMemcpyNode.pGraphNode" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphAddMemcpyNode.graph" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipGraphAddMemcpyNode.pDependencies" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipGraphAddMemcpyNode.numDependencies" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipGraphAddMemcpyNode.pCopyParams" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphAddMemcpyNode1D.pGraphNode" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphAddMemcpyNode1D.graph" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipGraphAddMemcpyNode1D.pDependencies" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipGraphAddMemcpyNode1D.numDependencies" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipGraphAddMemcpyNode1D.dst" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hipGraphAddMemcpyNode1D.src" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="hipGraphAddMemcpyNode1D.count" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="448"><var-decl name="hipGraphAddMemcpyNode1D.kind" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphAddMemcpyNodeFromSymbol.pGraphNode" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphAddMemcpyNodeFromSymbol.graph" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipGraphAddMemcpyNodeFromSymbol.pDependencies" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipGraphAddMemcpyNodeFromSymbol.numDependencies" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipGraphAddMemcpyNodeFromSymbol.dst" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hipGraphAddMemcpyNodeFromSymbol.symbol" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="hipGraphAddMemcpyNodeFromSymbol.count" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="448"><var-decl name="hipGraphAddMemcpyNodeFromSymbol.offset" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="512"><var-decl name="hipGraphAddMemcpyNodeFromSymbol.kind" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphAddMemcpyNodeToSymbol.pGraphNode" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphAddMemcpyNodeToSymbol.graph" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipGraphAddMemcpyNodeToSymbol.pDependencies" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipGraphAddMemcpyNodeToSymbol.numDependencies" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipGraphAddMemcpyNodeToSymbol.symbol" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hipGraphAddMemcpyNodeToSymbol.src" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="hipGraphAddMemcpyNodeToSymbol.count" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="448"><var-decl name="hipGraphAddMemcpyNodeToSymbol.offset" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="512"><var-decl name="hipGraphAddMemcpyNodeToSymbol.kind" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphAddMemsetNode.pGraphNode" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphAddMemsetNode.graph" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipGraphAddMemsetNode.pDependencies" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipGraphAddMemsetNode.numDependencies" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipGraphAddMemsetNode.pMemsetParams" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphChildGraphNodeGetGraph.node" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphChildGraphNodeGetGraph.pGraph" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphClone.pGraphClone" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphClone.originalGraph" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphCreate.pGraph" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphCreate.flags" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphDebugDotPrint.graph" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphDebugDotPrint.path" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipGraphDebugDotPrint.flags" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphDestroy.graph" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphDestroyNode.node" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphEventRecordNodeGetEvent.node" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphEventRecordNodeGetEvent.event_out" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphEventRecordNodeSetEvent.node" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphEventRecordNodeSetEvent.event" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphEventWaitNodeGetEvent.node" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphEventWaitNodeGetEvent.event_out" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphEventWaitNodeSetEvent.node" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphEventWaitNodeSetEvent.event" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphExecChildGraphNodeSetParams.hGraphExec" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphExecChildGraphNodeSetParams.node" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipGraphExecChildGraphNodeSetParams.childGraph" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphExecDestroy.graphExec" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphExecEventRecordNodeSetEvent.hGraphExec" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphExecEventRecordNodeSetEvent.hNode" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipGraphExecEventRecordNodeSetEvent.event" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphExecEventWaitNodeSetEvent.hGraphExec" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphExecEventWaitNodeSetEvent.hNode" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipGraphExecEventWaitNodeSetEvent.event" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphExecHostNodeSetParams.hGraphExec" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphExecHostNodeSetParams.node" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipGraphExecHostNodeSetParams.pNodeParams" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphExecKernelNodeSetParams.hGraphExec" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphExecKernelNodeSetParams.node" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipGraphExecKernelNodeSetParams.pNodeParams" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphExecMemcpyNodeSetParams.hGraphExec" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphExecMemcpyNodeSetParams.node" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipGraphExecMemcpyNodeSetParams.pNodeParams" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphExecMemcpyNodeSetParams1D.hGraphExec" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphExecMemcpyNodeSetParams1D.node" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipGraphExecMemcpyNodeSetParams1D.dst" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipGraphExecMemcpyNodeSetParams1D.src" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipGraphExecMemcpyNodeSetParams1D.count" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hipGraphExecMemcpyNodeSetParams1D.kind" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphExecMemcpyNodeSetParamsFromSymbol.hGraphExec" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphExecMemcpyNodeSetParamsFromSymbol.node" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipGraphExecMemcpyNodeSetParamsFromSymbol.dst" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipGraphExecMemcpyNodeSetParamsFromSymbol.symbol" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipGraphExecMemcpyNodeSetParamsFromSymbol.count" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hipGraphExecMemcpyNodeSetParamsFromSymbol.offset" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="hipGraphExecMemcpyNodeSetParamsFromSymbol.kind" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphExecMemcpyNodeSetParamsToSymbol.hGraphExec" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphExecMemcpyNodeSetParamsToSymbol.node" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipGraphExecMemcpyNodeSetParamsToSymbol.symbol" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipGraphExecMemcpyNodeSetParamsToSymbol.src" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipGraphExecMemcpyNodeSetParamsToSymbol.count" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hipGraphExecMemcpyNodeSetParamsToSymbol.offset" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="hipGraphExecMemcpyNodeSetParamsToSymbol.kind" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphExecMemsetNodeSetParams.hGraphExec" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphExecMemsetNodeSetParams.node" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipGraphExecMemsetNodeSetParams.pNodeParams" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphExecUpdate.hGraphExec" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphExecUpdate.hGraph" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipGraphExecUpdate.hErrorNode_out" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipGraphExecUpdate.updateResult_out" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphGetEdges.graph" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphGetEdges.from" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipGraphGetEdges.to" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipGraphGetEdges.numEdges" type-id="unsigned long int*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphGetNodes.graph" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphGetNodes.nodes" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipGraphGetNodes.numNodes" type-id="unsigned long int*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphGetRootNodes.graph" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphGetRootNodes.pRootNodes" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipGraphGetRootNodes.pNumRootNodes" type-id="unsigned long int*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphHostNodeGetParams.node" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphHostNodeGetParams.pNodeParams" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphHostNodeSetParams.node" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphHostNodeSetParams.pNodeParams" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphInstantiate.pGraphExec" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphInstantiate.graph" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipGraphInstantiate.pErrorNode" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipGraphInstantiate.pLogBuffer" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipGraphInstantiate.bufferSize" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphInstantiateWithFlags.pGraphExec" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphInstantiateWithFlags.graph" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipGraphInstantiateWithFlags.flags" type-id="unsigned long long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphKernelNodeCopyAttributes.hSrc" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphKernelNodeCopyAttributes.hDst" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphKernelNodeGetAttribute.hNode" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphKernelNodeGetAttribute.attr" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipGraphKernelNodeGetAttribute.value" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphKernelNodeGetParams.node" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphKernelNodeGetParams.pNodeParams" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphKernelNodeSetAttribute.hNode" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphKernelNodeSetAttribute.attr" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipGraphKernelNodeSetAttribute.value" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphKernelNodeSetParams.node" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphKernelNodeSetParams.pNodeParams" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphLaunch.graphExec" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphLaunch.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphMemAllocNodeGetParams.node" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphMemAllocNodeGetParams.pNodeParams" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphMemFreeNodeGetParams.node" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphMemFreeNodeGetParams.dev_ptr" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphMemcpyNodeGetParams.node" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphMemcpyNodeGetParams.pNodeParams" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphMemcpyNodeSetParams.node" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphMemcpyNodeSetParams.pNodeParams" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphMemcpyNodeSetParams1D.node" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphMemcpyNodeSetParams1D.dst" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipGraphMemcpyNodeSetParams1D.src" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipGraphMemcpyNodeSetParams1D.count" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipGraphMemcpyNodeSetParams1D.kind" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphMemcpyNodeSetParamsFromSymbol.node" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphMemcpyNodeSetParamsFromSymbol.dst" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipGraphMemcpyNodeSetParamsFromSymbol.symbol" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipGraphMemcpyNodeSetParamsFromSymbol.count" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipGraphMemcpyNodeSetParamsFromSymbol.offset" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hipGraphMemcpyNodeSetParamsFromSymbol.kind" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphMemcpyNodeSetParamsToSymbol.node" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphMemcpyNodeSetParamsToSymbol.symbol" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipGraphMemcpyNodeSetParamsToSymbol.src" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipGraphMemcpyNodeSetParamsToSymbol.count" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipGraphMemcpyNodeSetParamsToSymbol.offset" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hipGraphMemcpyNodeSetParamsToSymbol.kind" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphMemsetNodeGetParams.node" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphMemsetNodeGetParams.pNodeParams" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphMemsetNodeSetParams.node" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphMemsetNodeSetParams.pNodeParams" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphNodeFindInClone.pNode" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphNodeFindInClone.originalNode" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipGraphNodeFindInClone.clonedGraph" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphNodeGetDependencies.node" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphNodeGetDependencies.pDependencies" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipGraphNodeGetDependencies.pNumDependencies" type-id="unsigned long int*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphNodeGetDependentNodes.node" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphNodeGetDependentNodes.pDependentNodes" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipGraphNodeGetDependentNodes.pNumDependentNodes" type-id="unsigned long int*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphNodeGetEnabled.hGraphExec" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphNodeGetEnabled.hNode" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipGraphNodeGetEnabled.isEnabled" type-id="unsigned int*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphNodeGetType.node" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphNodeGetType.pType" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphNodeSetEnabled.hGraphExec" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphNodeSetEnabled.hNode" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipGraphNodeSetEnabled.isEnabled" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphReleaseUserObject.graph" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphReleaseUserObject.object" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipGraphReleaseUserObject.count" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphRemoveDependencies.graph" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphRemoveDependencies.from" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipGraphRemoveDependencies.to" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipGraphRemoveDependencies.numDependencies" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphRetainUserObject.graph" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphRetainUserObject.object" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipGraphRetainUserObject.count" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="160"><var-decl name="hipGraphRetainUserObject.flags" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphUpload.graphExec" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphUpload.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphicsGLRegisterBuffer.resource" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphicsGLRegisterBuffer.buffer" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="96"><var-decl name="hipGraphicsGLRegisterBuffer.flags" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphicsGLRegisterImage.resource" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphicsGLRegisterImage.image" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="96"><var-decl name="hipGraphicsGLRegisterImage.target" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipGraphicsGLRegisterImage.flags" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphicsMapResources.count" type-id="int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphicsMapResources.resources" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipGraphicsMapResources.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphicsResourceGetMappedPointer.devPtr" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphicsResourceGetMappedPointer.size" type-id="unsigned long int*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipGraphicsResourceGetMappedPointer.resource" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphicsSubResourceGetMappedArray.array" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphicsSubResourceGetMappedArray.resource" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipGraphicsSubResourceGetMappedArray.arrayIndex" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="160"><var-decl name="hipGraphicsSubResourceGetMappedArray.mipLevel" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphicsUnmapResources.count" type-id="int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphicsUnmapResources.resources" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipGraphicsUnmapResources.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphicsUnregisterResource.resource" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipHostAlloc.ptr" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipHostAlloc.size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipHostAlloc.flags" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipHostFree.ptr" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipHostGetDevicePointer.devPtr" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipHostGetDevicePointer.hstPtr" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipHostGetDevicePointer.flags" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipHostGetFlags.flagsPtr" type-id="unsigned int*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipHostGetFlags.hostPtr" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipHostMalloc.ptr" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipHostMalloc.size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipHostMalloc.flags" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipHostRegister.hostPtr" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipHostRegister.sizeBytes" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipHostRegister.flags" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipHostUnregister.hostPtr" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipImportExternalMemory.extMem_out" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipImportExternalMemory.memHandleDesc" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipImportExternalSemaphore.extSem_out" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipImportExternalSemaphore.semHandleDesc" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipInit.flags" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipIpcCloseMemHandle.devPtr" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipIpcGetEventHandle.handle" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipIpcGetEventHandle.event" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipIpcGetMemHandle.handle" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipIpcGetMemHandle.devPtr" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipIpcOpenEventHandle.event" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipIpcOpenEventHandle.handle" type-id="foreign512"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipIpcOpenMemHandle.devPtr" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipIpcOpenMemHandle.handle" type-id="foreign512"/></data-member>
<data-member layout-offset-in-bits="576"><var-decl name="hipIpcOpenMemHandle.flags" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipKernelNameRef.func" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipKernelNameRefByPtr.hostFunction" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipKernelNameRefByPtr.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipLaunchByPtr.func" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipLaunchCooperativeKernel.func" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipLaunchCooperativeKernel.gridDim" type-id="rocprofiler_dim3_t"/></data-member>
<data-member layout-offset-in-bits="160"><var-decl name="hipLaunchCooperativeKernel.blockDimX" type-id="rocprofiler_dim3_t"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipLaunchCooperativeKernel.kernelParams" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hipLaunchCooperativeKernel.sharedMemBytes" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="hipLaunchCooperativeKernel.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipLaunchCooperativeKernelMultiDevice.launchParamsList" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipLaunchCooperativeKernelMultiDevice.numDevices" type-id="int"/></data-member>
<data-member layout-offset-in-bits="96"><var-decl name="hipLaunchCooperativeKernelMultiDevice.flags" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipLaunchHostFunc.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipLaunchHostFunc.fn" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipLaunchHostFunc.userData" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipLaunchKernel.function_address" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipLaunchKernel.numBlocks" type-id="rocprofiler_dim3_t"/></data-member>
<data-member layout-offset-in-bits="160"><var-decl name="hipLaunchKernel.dimBlocks" type-id="rocprofiler_dim3_t"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipLaunchKernel.args" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hipLaunchKernel.sharedMemBytes" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="hipLaunchKernel.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMalloc.ptr" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMalloc.size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMalloc3D.pitchedDevPtr" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMalloc3D.extent" type-id="foreign192"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMalloc3DArray.array" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMalloc3DArray.desc" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMalloc3DArray.extent" type-id="foreign192"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hipMalloc3DArray.flags" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMallocArray.array" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMallocArray.desc" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMallocArray.width" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipMallocArray.height" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipMallocArray.flags" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMallocAsync.dev_ptr" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMallocAsync.size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMallocAsync.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMallocFromPoolAsync.dev_ptr" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMallocFromPoolAsync.size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMallocFromPoolAsync.mem_pool" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipMallocFromPoolAsync.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMallocHost.ptr" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMallocHost.size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMallocManaged.dev_ptr" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMallocManaged.size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMallocManaged.flags" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMallocMipmappedArray.mipmappedArray" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMallocMipmappedArray.desc" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMallocMipmappedArray.extent" type-id="foreign192"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hipMallocMipmappedArray.numLevels" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="352"><var-decl name="hipMallocMipmappedArray.flags" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMallocPitch.ptr" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMallocPitch.pitch" type-id="unsigned long int*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMallocPitch.width" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipMallocPitch.height" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemAddressFree.devPtr" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemAddressFree.size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemAddressReserve.ptr" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemAddressReserve.size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemAddressReserve.alignment" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipMemAddressReserve.addr" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipMemAddressReserve.flags" type-id="unsigned long long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemAdvise.dev_ptr" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemAdvise.count" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemAdvise.advice" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="160"><var-decl name="hipMemAdvise.device" type-id="int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemAllocHost.ptr" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemAllocHost.size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemAllocPitch.dptr" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemAllocPitch.pitch" type-id="unsigned long int*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemAllocPitch.widthInBytes" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipMemAllocPitch.height" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipMemAllocPitch.elementSizeBytes" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemCreate.handle" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemCreate.size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemCreate.prop" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipMemCreate.flags" type-id="unsigned long long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemExportToShareableHandle.shareableHandle" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemExportToShareableHandle.handle" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemExportToShareableHandle.handleType" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipMemExportToShareableHandle.flags" type-id="unsigned long long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemGetAccess.flags" type-id="unsigned long long int*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemGetAccess.location" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemGetAccess.ptr" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemGetAddressRange.pbase" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemGetAddressRange.psize" type-id="unsigned long int*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemGetAddressRange.dptr" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemGetAllocationGranularity.granularity" type-id="unsigned long int*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemGetAllocationGranularity.prop" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemGetAllocationGranularity.option" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemGetAllocationPropertiesFromHandle.prop" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemGetAllocationPropertiesFromHandle.handle" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemGetInfo.free" type-id="unsigned long int*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemGetInfo.total" type-id="unsigned long int*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemImportFromShareableHandle.handle" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemImportFromShareableHandle.osHandle" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemImportFromShareableHandle.shHandleType" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemMap.ptr" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemMap.size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemMap.offset" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipMemMap.handle" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipMemMap.flags" type-id="unsigned long long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemMapArrayAsync.mapInfoList" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemMapArrayAsync.count" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemMapArrayAsync.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemPoolCreate.mem_pool" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemPoolCreate.pool_props" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemPoolDestroy.mem_pool" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemPoolExportPointer.export_data" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemPoolExportPointer.dev_ptr" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemPoolExportToShareableHandle.shared_handle" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemPoolExportToShareableHandle.mem_pool" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemPoolExportToShareableHandle.handle_type" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="160"><var-decl name="hipMemPoolExportToShareableHandle.flags" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemPoolGetAccess.flags" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemPoolGetAccess.mem_pool" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemPoolGetAccess.location" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemPoolGetAttribute.mem_pool" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemPoolGetAttribute.attr" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemPoolGetAttribute.value" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemPoolImportFromShareableHandle.mem_pool" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemPoolImportFromShareableHandle.shared_handle" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemPoolImportFromShareableHandle.handle_type" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="160"><var-decl name="hipMemPoolImportFromShareableHandle.flags" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemPoolImportPointer.dev_ptr" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemPoolImportPointer.mem_pool" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemPoolImportPointer.export_data" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemPoolSetAccess.mem_pool" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemPoolSetAccess.desc_list" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemPoolSetAccess.count" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemPoolSetAttribute.mem_pool" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemPoolSetAttribute.attr" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemPoolSetAttribute.value" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemPoolTrimTo.mem_pool" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemPoolTrimTo.min_bytes_to_hold" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemPrefetchAsync.dev_ptr" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemPrefetchAsync.count" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemPrefetchAsync.device" type-id="int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipMemPrefetchAsync.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemPtrGetInfo.ptr" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemPtrGetInfo.size" type-id="unsigned long int*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemRangeGetAttribute.data" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemRangeGetAttribute.data_size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemRangeGetAttribute.attribute" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipMemRangeGetAttribute.dev_ptr" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipMemRangeGetAttribute.count" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemRangeGetAttributes.data" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemRangeGetAttributes.data_sizes" type-id="unsigned long int*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemRangeGetAttributes.attributes" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipMemRangeGetAttributes.num_attributes" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipMemRangeGetAttributes.dev_ptr" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hipMemRangeGetAttributes.count" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemRelease.handle" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemRetainAllocationHandle.handle" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemRetainAllocationHandle.addr" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemSetAccess.ptr" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemSetAccess.size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemSetAccess.desc" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipMemSetAccess.count" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemUnmap.ptr" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemUnmap.size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemcpy.dst" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemcpy.src" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemcpy.sizeBytes" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipMemcpy.kind" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemcpy2D.dst" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemcpy2D.dpitch" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemcpy2D.src" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipMemcpy2D.spitch" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipMemcpy2D.width" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hipMemcpy2D.height" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="hipMemcpy2D.kind" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemcpy2DAsync.dst" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemcpy2DAsync.dpitch" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemcpy2DAsync.src" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipMemcpy2DAsync.spitch" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipMemcpy2DAsync.width" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hipMemcpy2DAsync.height" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="hipMemcpy2DAsync.kind" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="448"><var-decl name="hipMemcpy2DAsync.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemcpy2DFromArray.dst" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemcpy2DFromArray.dpitch" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemcpy2DFromArray.src" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipMemcpy2DFromArray.wOffset" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipMemcpy2DFromArray.hOffset" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hipMemcpy2DFromArray.width" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="hipMemcpy2DFromArray.height" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="448"><var-decl name="hipMemcpy2DFromArray.kind" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemcpy2DFromArrayAsync.dst" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemcpy2DFromArrayAsync.dpitch" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemcpy2DFromArrayAsync.src" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipMemcpy2DFromArrayAsync.wOffset" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipMemcpy2DFromArrayAsync.hOffset" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hipMemcpy2DFromArrayAsync.width" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="hipMemcpy2DFromArrayAsync.height" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="448"><var-decl name="hipMemcpy2DFromArrayAsync.kind" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="512"><var-decl name="hipMemcpy2DFromArrayAsync.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemcpy2DToArray.dst" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemcpy2DToArray.wOffset" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemcpy2DToArray.hOffset" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipMemcpy2DToArray.src" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipMemcpy2DToArray.spitch" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hipMemcpy2DToArray.width" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="hipMemcpy2DToArray.height" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="448"><var-decl name="hipMemcpy2DToArray.kind" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemcpy2DToArrayAsync.dst" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemcpy2DToArrayAsync.wOffset" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemcpy2DToArrayAsync.hOffset" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipMemcpy2DToArrayAsync.src" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipMemcpy2DToArrayAsync.spitch" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hipMemcpy2DToArrayAsync.width" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="hipMemcpy2DToArrayAsync.height" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="448"><var-decl name="hipMemcpy2DToArrayAsync.kind" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="512"><var-decl name="hipMemcpy2DToArrayAsync.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemcpy3D.p" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemcpy3DAsync.p" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemcpy3DAsync.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemcpyAsync.dst" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemcpyAsync.src" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemcpyAsync.sizeBytes" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipMemcpyAsync.kind" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipMemcpyAsync.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemcpyAtoH.dst" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemcpyAtoH.srcArray" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemcpyAtoH.srcOffset" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipMemcpyAtoH.count" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemcpyDtoD.dst" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemcpyDtoD.src" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemcpyDtoD.sizeBytes" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemcpyDtoDAsync.dst" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemcpyDtoDAsync.src" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemcpyDtoDAsync.sizeBytes" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipMemcpyDtoDAsync.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemcpyDtoH.dst" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemcpyDtoH.src" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemcpyDtoH.sizeBytes" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemcpyDtoHAsync.dst" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemcpyDtoHAsync.src" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemcpyDtoHAsync.sizeBytes" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipMemcpyDtoHAsync.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemcpyFromArray.dst" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemcpyFromArray.srcArray" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemcpyFromArray.wOffset" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipMemcpyFromArray.hOffset" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipMemcpyFromArray.count" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hipMemcpyFromArray.kind" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemcpyFromSymbol.dst" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemcpyFromSymbol.symbol" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemcpyFromSymbol.sizeBytes" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipMemcpyFromSymbol.offset" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipMemcpyFromSymbol.kind" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemcpyFromSymbolAsync.dst" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemcpyFromSymbolAsync.symbol" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemcpyFromSymbolAsync.sizeBytes" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipMemcpyFromSymbolAsync.offset" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipMemcpyFromSymbolAsync.kind" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hipMemcpyFromSymbolAsync.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemcpyHtoA.dstArray" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemcpyHtoA.dstOffset" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemcpyHtoA.srcHost" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipMemcpyHtoA.count" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemcpyHtoD.dst" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemcpyHtoD.src" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemcpyHtoD.sizeBytes" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemcpyHtoDAsync.dst" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemcpyHtoDAsync.src" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemcpyHtoDAsync.sizeBytes" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipMemcpyHtoDAsync.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemcpyParam2D.pCopy" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemcpyParam2DAsync.pCopy" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemcpyParam2DAsync.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemcpyPeer.dst" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemcpyPeer.dstDeviceId" type-id="int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemcpyPeer.src" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipMemcpyPeer.srcDeviceId" type-id="int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipMemcpyPeer.sizeBytes" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemcpyPeerAsync.dst" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemcpyPeerAsync.dstDeviceId" type-id="int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemcpyPeerAsync.src" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipMemcpyPeerAsync.srcDevice" type-id="int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipMemcpyPeerAsync.sizeBytes" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hipMemcpyPeerAsync.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemcpyToArray.dst" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemcpyToArray.wOffset" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemcpyToArray.hOffset" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipMemcpyToArray.src" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipMemcpyToArray.count" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hipMemcpyToArray.kind" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemcpyToSymbol.symbol" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemcpyToSymbol.src" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemcpyToSymbol.sizeBytes" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipMemcpyToSymbol.offset" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipMemcpyToSymbol.kind" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemcpyToSymbolAsync.symbol" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemcpyToSymbolAsync.src" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemcpyToSymbolAsync.sizeBytes" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipMemcpyToSymbolAsync.offset" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipMemcpyToSymbolAsync.kind" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hipMemcpyToSymbolAsync.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemcpyWithStream.dst" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemcpyWithStream.src" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemcpyWithStream.sizeBytes" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipMemcpyWithStream.kind" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipMemcpyWithStream.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemset.dst" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemset.value" type-id="int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemset.sizeBytes" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemset2D.dst" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemset2D.pitch" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemset2D.value" type-id="int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipMemset2D.width" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipMemset2D.height" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemset2DAsync.dst" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemset2DAsync.pitch" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemset2DAsync.value" type-id="int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipMemset2DAsync.width" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipMemset2DAsync.height" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hipMemset2DAsync.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemset3D.pitchedDevPtr" type-id="foreign256"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipMemset3D.value" type-id="int"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hipMemset3D.extent" type-id="foreign192"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemset3DAsync.pitchedDevPtr" type-id="foreign256"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipMemset3DAsync.value" type-id="int"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hipMemset3DAsync.extent" type-id="foreign192"/></data-member>
<data-member layout-offset-in-bits="512"><var-decl name="hipMemset3DAsync.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemsetAsync.dst" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemsetAsync.value" type-id="int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemsetAsync.sizeBytes" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipMemsetAsync.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemsetD16.dest" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemsetD16.value" type-id="unsigned short int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemsetD16.count" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemsetD16Async.dest" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemsetD16Async.value" type-id="unsigned short int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemsetD16Async.count" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipMemsetD16Async.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemsetD32.dest" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemsetD32.value" type-id="int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemsetD32.count" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemsetD32Async.dst" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemsetD32Async.value" type-id="int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemsetD32Async.count" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipMemsetD32Async.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemsetD8.dest" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemsetD8.value" type-id="unsigned char"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemsetD8.count" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemsetD8Async.dest" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemsetD8Async.value" type-id="unsigned char"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemsetD8Async.count" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipMemsetD8Async.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMipmappedArrayCreate.pHandle" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMipmappedArrayCreate.pMipmappedArrayDesc" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMipmappedArrayCreate.numMipmapLevels" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMipmappedArrayDestroy.hMipmappedArray" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMipmappedArrayGetLevel.pLevelArray" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMipmappedArrayGetLevel.hMipMappedArray" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMipmappedArrayGetLevel.level" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipModuleGetFunction.function" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipModuleGetFunction.module" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipModuleGetFunction.kname" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipModuleGetGlobal.dptr" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipModuleGetGlobal.bytes" type-id="unsigned long int*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipModuleGetGlobal.hmod" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipModuleGetGlobal.name" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipModuleGetTexRef.texRef" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipModuleGetTexRef.hmod" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipModuleGetTexRef.name" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipModuleLaunchCooperativeKernel.func" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipModuleLaunchCooperativeKernel.gridDimX" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="96"><var-decl name="hipModuleLaunchCooperativeKernel.gridDimY" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipModuleLaunchCooperativeKernel.gridDimZ" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="160"><var-decl name="hipModuleLaunchCooperativeKernel.blockDimX" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipModuleLaunchCooperativeKernel.blockDimY" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="224"><var-decl name="hipModuleLaunchCooperativeKernel.blockDimZ" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipModuleLaunchCooperativeKernel.sharedMemBytes" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hipModuleLaunchCooperativeKernel.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="hipModuleLaunchCooperativeKernel.kernelParams" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipModuleLaunchCooperativeKernelMultiDevice.launchParamsList" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipModuleLaunchCooperativeKernelMultiDevice.numDevices" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="96"><var-decl name="hipModuleLaunchCooperativeKernelMultiDevice.flags" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipModuleLaunchKernel.func" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipModuleLaunchKernel.gridDimX" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="96"><var-decl name="hipModuleLaunchKernel.gridDimY" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipModuleLaunchKernel.gridDimZ" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="160"><var-decl name="hipModuleLaunchKernel.blockDimX" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipModuleLaunchKernel.blockDimY" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="224"><var-decl name="hipModuleLaunchKernel.blockDimZ" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipModuleLaunchKernel.sharedMemBytes" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hipModuleLaunchKernel.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="hipModuleLaunchKernel.kernelParams" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="448"><var-decl name="hipModuleLaunchKernel.extra" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipModuleLoad.module" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipModuleLoad.fname" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipModuleLoadData.module" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipModuleLoadData.image" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipModuleLoadDataEx.module" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipModuleLoadDataEx.image" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipModuleLoadDataEx.numOptions" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipModuleLoadDataEx.options" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipModuleLoadDataEx.optionValues" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipModuleOccupancyMaxActiveBlocksPerMultiprocessor.numBlocks" type-id="int*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipModuleOccupancyMaxActiveBlocksPerMultiprocessor.func" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipModuleOccupancyMaxActiveBlocksPerMultiprocessor.blockSize" type-id="int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipModuleOccupancyMaxActiveBlocksPerMultiprocessor.dynSharedMemPerBlk" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags.numBlocks" type-id="int*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags.func" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags.blockSize" type-id="int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags.dynSharedMemPerBlk" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags.flags" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipModuleOccupancyMaxPotentialBlockSize.gridSize" type-id="int*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipModuleOccupancyMaxPotentialBlockSize.blockSize" type-id="int*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipModuleOccupancyMaxPotentialBlockSize.func" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipModuleOccupancyMaxPotentialBlockSize.dynSharedMemPerBlk" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipModuleOccupancyMaxPotentialBlockSize.blockSizeLimit" type-id="int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipModuleOccupancyMaxPotentialBlockSizeWithFlags.gridSize" type-id="int*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipModuleOccupancyMaxPotentialBlockSizeWithFlags.blockSize" type-id="int*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipModuleOccupancyMaxPotentialBlockSizeWithFlags.func" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipModuleOccupancyMaxPotentialBlockSizeWithFlags.dynSharedMemPerBlk" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipModuleOccupancyMaxPotentialBlockSizeWithFlags.blockSizeLimit" type-id="int"/></data-member>
<data-member layout-offset-in-bits="288"><var-decl name="hipModuleOccupancyMaxPotentialBlockSizeWithFlags.flags" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipModuleUnload.module" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipOccupancyMaxActiveBlocksPerMultiprocessor.numBlocks" type-id="int*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipOccupancyMaxActiveBlocksPerMultiprocessor.func" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipOccupancyMaxActiveBlocksPerMultiprocessor.blockSize" type-id="int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipOccupancyMaxActiveBlocksPerMultiprocessor.dynSharedMemPerBlk" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags.numBlocks" type-id="int*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags.func" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags.blockSize" type-id="int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags.dynSharedMemPerBlk" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags.flags" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipOccupancyMaxPotentialBlockSize.gridSize" type-id="int*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipOccupancyMaxPotentialBlockSize.blockSize" type-id="int*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipOccupancyMaxPotentialBlockSize.func" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipOccupancyMaxPotentialBlockSize.dynSharedMemPerBlk" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipOccupancyMaxPotentialBlockSize.blockSizeLimit" type-id="int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipPeekAtLastError.no_args" type-id="rocprofiler_hip_api_no_args"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipPointerGetAttribute.data" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipPointerGetAttribute.attribute" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipPointerGetAttribute.ptr" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipPointerGetAttributes.attributes" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipPointerGetAttributes.ptr" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipPointerSetAttribute.value" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipPointerSetAttribute.attribute" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipPointerSetAttribute.ptr" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipProfilerStart.no_args" type-id="rocprofiler_hip_api_no_args"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipProfilerStop.no_args" type-id="rocprofiler_hip_api_no_args"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipRuntimeGetVersion.runtimeVersion" type-id="int*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipSetDevice.deviceId" type-id="int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipSetDeviceFlags.flags" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipSetupArgument.arg" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipSetupArgument.size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipSetupArgument.offset" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipSignalExternalSemaphoresAsync.extSemArray" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipSignalExternalSemaphoresAsync.paramsArray" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipSignalExternalSemaphoresAsync.numExtSems" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipSignalExternalSemaphoresAsync.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipStreamAddCallback.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipStreamAddCallback.callback" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipStreamAddCallback.userData" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipStreamAddCallback.flags" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipStreamAttachMemAsync.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipStreamAttachMemAsync.dev_ptr" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipStreamAttachMemAsync.length" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipStreamAttachMemAsync.flags" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipStreamBeginCapture.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipStreamBeginCapture.mode" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipStreamCreate.stream" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipStreamCreateWithFlags.stream" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipStreamCreateWithFlags.flags" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipStreamCreateWithPriority.stream" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipStreamCreateWithPriority.flags" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="96"><var-decl name="hipStreamCreateWithPriority.priority" type-id="int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipStreamDestroy.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipStreamEndCapture.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipStreamEndCapture.pGraph" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipStreamGetCaptureInfo.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipStreamGetCaptureInfo.pCaptureStatus" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipStreamGetCaptureInfo.pId" type-id="unsigned long long int*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipStreamGetCaptureInfo_v2.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipStreamGetCaptureInfo_v2.captureStatus_out" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipStreamGetCaptureInfo_v2.id_out" type-id="unsigned long long int*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipStreamGetCaptureInfo_v2.graph_out" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipStreamGetCaptureInfo_v2.dependencies_out" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hipStreamGetCaptureInfo_v2.numDependencies_out" type-id="unsigned long int*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipStreamGetDevice.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipStreamGetDevice.device" type-id="int*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipStreamGetFlags.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipStreamGetFlags.flags" type-id="unsigned int*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipStreamGetPriority.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipStreamGetPriority.priority" type-id="int*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipStreamIsCapturing.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipStreamIsCapturing.pCaptureStatus" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipStreamQuery.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipStreamSynchronize.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipStreamUpdateCaptureDependencies.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipStreamUpdateCaptureDependencies.dependencies" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipStreamUpdateCaptureDependencies.numDependencies" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipStreamUpdateCaptureDependencies.flags" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipStreamWaitEvent.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipStreamWaitEvent.event" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipStreamWaitEvent.flags" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipStreamWaitValue32.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipStreamWaitValue32.ptr" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipStreamWaitValue32.value" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="160"><var-decl name="hipStreamWaitValue32.flags" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipStreamWaitValue32.mask" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipStreamWaitValue64.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipStreamWaitValue64.ptr" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipStreamWaitValue64.value" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipStreamWaitValue64.flags" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipStreamWaitValue64.mask" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipStreamWriteValue32.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipStreamWriteValue32.ptr" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipStreamWriteValue32.value" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="160"><var-decl name="hipStreamWriteValue32.flags" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipStreamWriteValue64.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipStreamWriteValue64.ptr" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipStreamWriteValue64.value" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipStreamWriteValue64.flags" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipTexObjectCreate.pTexObject" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipTexObjectCreate.pResDesc" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipTexObjectCreate.pTexDesc" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipTexObjectCreate.pResViewDesc" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipTexObjectDestroy.texObject" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipTexObjectGetResourceDesc.pResDesc" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipTexObjectGetResourceDesc.texObject" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipTexObjectGetResourceViewDesc.pResViewDesc" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipTexObjectGetResourceViewDesc.texObject" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipTexObjectGetTextureDesc.pTexDesc" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipTexObjectGetTextureDesc.texObject" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipTexRefGetAddress.dev_ptr" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipTexRefGetAddress.texRef" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipTexRefGetAddressMode.pam" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipTexRefGetAddressMode.texRef" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipTexRefGetAddressMode.dim" type-id="int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipTexRefGetFilterMode.pfm" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipTexRefGetFilterMode.texRef" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipTexRefGetFlags.pFlags" type-id="unsigned int*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipTexRefGetFlags.texRef" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipTexRefGetFormat.pFormat" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipTexRefGetFormat.pNumChannels" type-id="int*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipTexRefGetFormat.texRef" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipTexRefGetMaxAnisotropy.pmaxAnsio" type-id="int*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipTexRefGetMaxAnisotropy.texRef" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipTexRefGetMipMappedArray.pArray" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipTexRefGetMipMappedArray.texRef" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipTexRefGetMipmapFilterMode.pfm" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipTexRefGetMipmapFilterMode.texRef" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipTexRefGetMipmapLevelBias.pbias" type-id="float*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipTexRefGetMipmapLevelBias.texRef" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipTexRefGetMipmapLevelClamp.pminMipmapLevelClamp" type-id="float*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipTexRefGetMipmapLevelClamp.pmaxMipmapLevelClamp" type-id="float*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipTexRefGetMipmapLevelClamp.texRef" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipTexRefSetAddress.ByteOffset" type-id="unsigned long int*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipTexRefSetAddress.texRef" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipTexRefSetAddress.dptr" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipTexRefSetAddress.bytes" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipTexRefSetAddress2D.texRef" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipTexRefSetAddress2D.desc" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipTexRefSetAddress2D.dptr" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipTexRefSetAddress2D.Pitch" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipTexRefSetAddressMode.texRef" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipTexRefSetAddressMode.dim" type-id="int"/></data-member>
<data-member layout-offset-in-bits="96"><var-decl name="hipTexRefSetAddressMode.am" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipTexRefSetArray.tex" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipTexRefSetArray.array" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipTexRefSetArray.flags" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipTexRefSetBorderColor.texRef" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipTexRefSetBorderColor.pBorderColor" type-id="float*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipTexRefSetFilterMode.texRef" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipTexRefSetFilterMode.fm" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipTexRefSetFlags.texRef" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipTexRefSetFlags.Flags" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipTexRefSetFormat.texRef" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipTexRefSetFormat.fmt" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="96"><var-decl name="hipTexRefSetFormat.NumPackedComponents" type-id="int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipTexRefSetMaxAnisotropy.texRef" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipTexRefSetMaxAnisotropy.maxAniso" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipTexRefSetMipmapFilterMode.texRef" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipTexRefSetMipmapFilterMode.fm" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipTexRefSetMipmapLevelBias.texRef" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipTexRefSetMipmapLevelBias.bias" type-id="float"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipTexRefSetMipmapLevelClamp.texRef" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipTexRefSetMipmapLevelClamp.minMipMapLevelClamp" type-id="float"/></data-member>
<data-member layout-offset-in-bits="96"><var-decl name="hipTexRefSetMipmapLevelClamp.maxMipMapLevelClamp" type-id="float"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipTexRefSetMipmappedArray.texRef" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipTexRefSetMipmappedArray.mipmappedArray" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipTexRefSetMipmappedArray.Flags" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipThreadExchangeStreamCaptureMode.mode" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipUnbindTexture.tex" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipUserObjectCreate.object_out" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipUserObjectCreate.ptr" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipUserObjectCreate.destroy" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipUserObjectCreate.initialRefcount" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="224"><var-decl name="hipUserObjectCreate.flags" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipUserObjectRelease.object" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipUserObjectRelease.count" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipUserObjectRetain.object" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipUserObjectRetain.count" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipWaitExternalSemaphoresAsync.extSemArray" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipWaitExternalSemaphoresAsync.paramsArray" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipWaitExternalSemaphoresAsync.numExtSems" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipWaitExternalSemaphoresAsync.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipCreateChannelDesc.x" type-id="int"/></data-member>
<data-member layout-offset-in-bits="32"><var-decl name="hipCreateChannelDesc.y" type-id="int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipCreateChannelDesc.z" type-id="int"/></data-member>
<data-member layout-offset-in-bits="96"><var-decl name="hipCreateChannelDesc.w" type-id="int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipCreateChannelDesc.f" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipExtModuleLaunchKernel.func" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipExtModuleLaunchKernel.globalWorkSizeX" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="96"><var-decl name="hipExtModuleLaunchKernel.globalWorkSizeY" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipExtModuleLaunchKernel.globalWorkSizeZ" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="160"><var-decl name="hipExtModuleLaunchKernel.localWorkSizeX" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipExtModuleLaunchKernel.localWorkSizeY" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="224"><var-decl name="hipExtModuleLaunchKernel.localWorkSizeZ" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipExtModuleLaunchKernel.sharedMemBytes" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hipExtModuleLaunchKernel.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="hipExtModuleLaunchKernel.kernelParams" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="448"><var-decl name="hipExtModuleLaunchKernel.extra" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="512"><var-decl name="hipExtModuleLaunchKernel.startEvent" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="576"><var-decl name="hipExtModuleLaunchKernel.stopEvent" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="640"><var-decl name="hipExtModuleLaunchKernel.flags" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipHccModuleLaunchKernel.func" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipHccModuleLaunchKernel.globalWorkSizeX" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="96"><var-decl name="hipHccModuleLaunchKernel.globalWorkSizeY" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipHccModuleLaunchKernel.globalWorkSizeZ" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="160"><var-decl name="hipHccModuleLaunchKernel.localWorkSizeX" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipHccModuleLaunchKernel.localWorkSizeY" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="224"><var-decl name="hipHccModuleLaunchKernel.localWorkSizeZ" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipHccModuleLaunchKernel.sharedMemBytes" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hipHccModuleLaunchKernel.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="hipHccModuleLaunchKernel.kernelParams" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="448"><var-decl name="hipHccModuleLaunchKernel.extra" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="512"><var-decl name="hipHccModuleLaunchKernel.startEvent" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="576"><var-decl name="hipHccModuleLaunchKernel.stopEvent" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemcpy_spt.dst" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemcpy_spt.src" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemcpy_spt.sizeBytes" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipMemcpy_spt.kind" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemcpyToSymbol_spt.symbol" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemcpyToSymbol_spt.src" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemcpyToSymbol_spt.sizeBytes" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipMemcpyToSymbol_spt.offset" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipMemcpyToSymbol_spt.kind" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemcpyFromSymbol_spt.dst" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemcpyFromSymbol_spt.symbol" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemcpyFromSymbol_spt.sizeBytes" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipMemcpyFromSymbol_spt.offset" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipMemcpyFromSymbol_spt.kind" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemcpy2D_spt.dst" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemcpy2D_spt.dpitch" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemcpy2D_spt.src" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipMemcpy2D_spt.spitch" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipMemcpy2D_spt.width" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hipMemcpy2D_spt.height" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="hipMemcpy2D_spt.kind" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemcpy2DFromArray_spt.dst" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemcpy2DFromArray_spt.dpitch" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemcpy2DFromArray_spt.src" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipMemcpy2DFromArray_spt.wOffset" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipMemcpy2DFromArray_spt.hOffset" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hipMemcpy2DFromArray_spt.width" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="hipMemcpy2DFromArray_spt.height" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="448"><var-decl name="hipMemcpy2DFromArray_spt.kind" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemcpy3D_spt.p" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemset_spt.dst" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemset_spt.value" type-id="int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemset_spt.sizeBytes" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemsetAsync_spt.dst" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemsetAsync_spt.value" type-id="int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemsetAsync_spt.sizeBytes" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipMemsetAsync_spt.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemset2D_spt.dst" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemset2D_spt.pitch" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemset2D_spt.value" type-id="int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipMemset2D_spt.width" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipMemset2D_spt.height" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemset2DAsync_spt.dst" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemset2DAsync_spt.pitch" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemset2DAsync_spt.value" type-id="int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipMemset2DAsync_spt.width" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipMemset2DAsync_spt.height" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hipMemset2DAsync_spt.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemset3DAsync_spt.pitchedDevPtr" type-id="foreign256"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipMemset3DAsync_spt.value" type-id="int"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hipMemset3DAsync_spt.extent" type-id="foreign192"/></data-member>
<data-member layout-offset-in-bits="512"><var-decl name="hipMemset3DAsync_spt.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemset3D_spt.pitchedDevPtr" type-id="foreign256"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipMemset3D_spt.value" type-id="int"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hipMemset3D_spt.extent" type-id="foreign192"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemcpyAsync_spt.dst" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemcpyAsync_spt.src" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemcpyAsync_spt.sizeBytes" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipMemcpyAsync_spt.kind" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipMemcpyAsync_spt.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemcpy3DAsync_spt.p" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemcpy3DAsync_spt.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemcpy2DAsync_spt.dst" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemcpy2DAsync_spt.dpitch" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemcpy2DAsync_spt.src" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipMemcpy2DAsync_spt.spitch" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipMemcpy2DAsync_spt.width" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hipMemcpy2DAsync_spt.height" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="hipMemcpy2DAsync_spt.kind" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="448"><var-decl name="hipMemcpy2DAsync_spt.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemcpyFromSymbolAsync_spt.dst" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemcpyFromSymbolAsync_spt.symbol" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemcpyFromSymbolAsync_spt.sizeBytes" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipMemcpyFromSymbolAsync_spt.offset" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipMemcpyFromSymbolAsync_spt.kind" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hipMemcpyFromSymbolAsync_spt.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemcpyToSymbolAsync_spt.symbol" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemcpyToSymbolAsync_spt.src" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemcpyToSymbolAsync_spt.sizeBytes" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipMemcpyToSymbolAsync_spt.offset" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipMemcpyToSymbolAsync_spt.kind" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hipMemcpyToSymbolAsync_spt.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemcpyFromArray_spt.dst" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemcpyFromArray_spt.src" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemcpyFromArray_spt.wOffsetSrc" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipMemcpyFromArray_spt.hOffset" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipMemcpyFromArray_spt.count" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hipMemcpyFromArray_spt.kind" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemcpy2DToArray_spt.dst" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemcpy2DToArray_spt.wOffset" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemcpy2DToArray_spt.hOffset" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipMemcpy2DToArray_spt.src" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipMemcpy2DToArray_spt.spitch" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hipMemcpy2DToArray_spt.width" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="hipMemcpy2DToArray_spt.height" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="448"><var-decl name="hipMemcpy2DToArray_spt.kind" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemcpy2DFromArrayAsync_spt.dst" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemcpy2DFromArrayAsync_spt.dpitch" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemcpy2DFromArrayAsync_spt.src" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipMemcpy2DFromArrayAsync_spt.wOffsetSrc" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipMemcpy2DFromArrayAsync_spt.hOffsetSrc" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hipMemcpy2DFromArrayAsync_spt.width" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="hipMemcpy2DFromArrayAsync_spt.height" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="448"><var-decl name="hipMemcpy2DFromArrayAsync_spt.kind" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="512"><var-decl name="hipMemcpy2DFromArrayAsync_spt.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemcpy2DToArrayAsync_spt.dst" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemcpy2DToArrayAsync_spt.wOffset" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemcpy2DToArrayAsync_spt.hOffset" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipMemcpy2DToArrayAsync_spt.src" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipMemcpy2DToArrayAsync_spt.spitch" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hipMemcpy2DToArrayAsync_spt.width" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="hipMemcpy2DToArrayAsync_spt.height" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="448"><var-decl name="hipMemcpy2DToArrayAsync_spt.kind" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="512"><var-decl name="hipMemcpy2DToArrayAsync_spt.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipStreamQuery_spt.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipStreamSynchronize_spt.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipStreamGetPriority_spt.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipStreamGetPriority_spt.priority" type-id="int*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipStreamWaitEvent_spt.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipStreamWaitEvent_spt.event" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipStreamWaitEvent_spt.flags" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipStreamGetFlags_spt.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipStreamGetFlags_spt.flags" type-id="unsigned int*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipStreamAddCallback_spt.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipStreamAddCallback_spt.callback" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipStreamAddCallback_spt.userData" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipStreamAddCallback_spt.flags" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipEventRecord_spt.event" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipEventRecord_spt.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipLaunchCooperativeKernel_spt.func" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipLaunchCooperativeKernel_spt.gridDim" type-id="rocprofiler_dim3_t"/></data-member>
<data-member layout-offset-in-bits="160"><var-decl name="hipLaunchCooperativeKernel_spt.blockDim" type-id="rocprofiler_dim3_t"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipLaunchCooperativeKernel_spt.kernelParams" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hipLaunchCooperativeKernel_spt.sharedMemBytes" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="hipLaunchCooperativeKernel_spt.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipLaunchKernel_spt.function_address" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipLaunchKernel_spt.numBlocks" type-id="rocprofiler_dim3_t"/></data-member>
<data-member layout-offset-in-bits="160"><var-decl name="hipLaunchKernel_spt.dimBlocks" type-id="rocprofiler_dim3_t"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipLaunchKernel_spt.args" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hipLaunchKernel_spt.sharedMemBytes" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="hipLaunchKernel_spt.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphLaunch_spt.graphExec" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphLaunch_spt.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipStreamBeginCapture_spt.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipStreamBeginCapture_spt.mode" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipStreamEndCapture_spt.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipStreamEndCapture_spt.pGraph" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipStreamIsCapturing_spt.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipStreamIsCapturing_spt.pCaptureStatus" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipStreamGetCaptureInfo_spt.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipStreamGetCaptureInfo_spt.pCaptureStatus" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipStreamGetCaptureInfo_spt.pId" type-id="unsigned long long int*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipStreamGetCaptureInfo_v2_spt.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipStreamGetCaptureInfo_v2_spt.captureStatus_out" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipStreamGetCaptureInfo_v2_spt.id_out" type-id="unsigned long long int*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipStreamGetCaptureInfo_v2_spt.graph_out" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipStreamGetCaptureInfo_v2_spt.dependencies_out" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hipStreamGetCaptureInfo_v2_spt.numDependencies_out" type-id="unsigned long int*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipLaunchHostFunc_spt.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipLaunchHostFunc_spt.fn" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipLaunchHostFunc_spt.userData" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGetStreamDeviceId.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipDrvGraphAddMemsetNode.phGraphNode" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipDrvGraphAddMemsetNode.hGraph" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipDrvGraphAddMemsetNode.dependencies" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipDrvGraphAddMemsetNode.numDependencies" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipDrvGraphAddMemsetNode.memsetParams" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hipDrvGraphAddMemsetNode.ctx" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphAddExternalSemaphoresWaitNode.pGraphNode" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphAddExternalSemaphoresWaitNode.graph" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipGraphAddExternalSemaphoresWaitNode.pDependencies" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipGraphAddExternalSemaphoresWaitNode.numDependencies" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipGraphAddExternalSemaphoresWaitNode.nodeParams" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphAddExternalSemaphoresSignalNode.pGraphNode" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphAddExternalSemaphoresSignalNode.graph" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipGraphAddExternalSemaphoresSignalNode.pDependencies" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipGraphAddExternalSemaphoresSignalNode.numDependencies" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipGraphAddExternalSemaphoresSignalNode.nodeParams" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphExternalSemaphoresSignalNodeSetParams.hNode" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphExternalSemaphoresSignalNodeSetParams.nodeParams" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphExternalSemaphoresWaitNodeSetParams.hNode" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphExternalSemaphoresWaitNodeSetParams.nodeParams" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphExternalSemaphoresSignalNodeGetParams.hNode" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphExternalSemaphoresSignalNodeGetParams.params_out" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphExternalSemaphoresWaitNodeGetParams.hNode" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphExternalSemaphoresWaitNodeGetParams.params_out" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphExecExternalSemaphoresSignalNodeSetParams.hGraphExec" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphExecExternalSemaphoresSignalNodeSetParams.hNode" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipGraphExecExternalSemaphoresSignalNodeSetParams.nodeParams" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphExecExternalSemaphoresWaitNodeSetParams.hGraphExec" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphExecExternalSemaphoresWaitNodeSetParams.hNode" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipGraphExecExternalSemaphoresWaitNodeSetParams.nodeParams" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphAddNode.pGraphNode" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphAddNode.graph" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipGraphAddNode.pDependencies" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipGraphAddNode.numDependencies" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipGraphAddNode.nodeParams" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphInstantiateWithParams.pGraphExec" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphInstantiateWithParams.graph" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipGraphInstantiateWithParams.instantiateParams" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipExtGetLastError.no_args" type-id="rocprofiler_hip_api_no_args"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipTexRefGetBorderColor.pBorderColor" type-id="float*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipTexRefGetBorderColor.texRef" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipTexRefGetArray.pArray" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipTexRefGetArray.texRef" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGetProcAddress.symbol" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGetProcAddress.pfn" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipGetProcAddress.hipVersion" type-id="int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipGetProcAddress.flags" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipGetProcAddress.symbolStatus" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipStreamBeginCaptureToGraph.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipStreamBeginCaptureToGraph.graph" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipStreamBeginCaptureToGraph.dependencies" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipStreamBeginCaptureToGraph.dependencyData" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipStreamBeginCaptureToGraph.numDependencies" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hipStreamBeginCaptureToGraph.mode" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGetFuncBySymbol.functionPtr" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGetFuncBySymbol.symbolPtr" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipSetValidDevices.device_arr" type-id="int*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipSetValidDevices.len" type-id="int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemcpyAtoD.dstDevice" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemcpyAtoD.srcArray" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemcpyAtoD.srcOffset" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipMemcpyAtoD.ByteCount" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemcpyDtoA.dstArray" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemcpyDtoA.dstOffset" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemcpyDtoA.srcDevice" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipMemcpyDtoA.ByteCount" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemcpyAtoA.dstArray" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemcpyAtoA.dstOffset" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemcpyAtoA.srcArray" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipMemcpyAtoA.srcOffset" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipMemcpyAtoA.ByteCount" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemcpyAtoHAsync.dstHost" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemcpyAtoHAsync.srcArray" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemcpyAtoHAsync.srcOffset" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipMemcpyAtoHAsync.ByteCount" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipMemcpyAtoHAsync.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemcpyHtoAAsync.dstArray" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemcpyHtoAAsync.dstOffset" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemcpyHtoAAsync.srcHost" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipMemcpyHtoAAsync.ByteCount" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipMemcpyHtoAAsync.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemcpy2DArrayToArray.dst" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemcpy2DArrayToArray.wOffsetDst" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemcpy2DArrayToArray.hOffsetDst" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipMemcpy2DArrayToArray.src" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipMemcpy2DArrayToArray.wOffsetSrc" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hipMemcpy2DArrayToArray.hOffsetSrc" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="hipMemcpy2DArrayToArray.width" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="448"><var-decl name="hipMemcpy2DArrayToArray.height" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="512"><var-decl name="hipMemcpy2DArrayToArray.kind" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipDrvGraphAddMemFreeNode.phGraphNode" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipDrvGraphAddMemFreeNode.hGraph" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipDrvGraphAddMemFreeNode.dependencies" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipDrvGraphAddMemFreeNode.numDependencies" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipDrvGraphAddMemFreeNode.dptr" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipDrvGraphExecMemcpyNodeSetParams.hGraphExec" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipDrvGraphExecMemcpyNodeSetParams.hNode" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipDrvGraphExecMemcpyNodeSetParams.copyParams" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipDrvGraphExecMemcpyNodeSetParams.ctx" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipDrvGraphExecMemsetNodeSetParams.hGraphExec" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipDrvGraphExecMemsetNodeSetParams.hNode" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipDrvGraphExecMemsetNodeSetParams.memsetParams" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipDrvGraphExecMemsetNodeSetParams.ctx" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphExecGetFlags.graphExec" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphExecGetFlags.flags" type-id="unsigned long long int*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphNodeSetParams.node" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphNodeSetParams.nodeParams" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphExecNodeSetParams.graphExec" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphExecNodeSetParams.node" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipGraphExecNodeSetParams.nodeParams" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipExternalMemoryGetMappedMipmappedArray.mipmap" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipExternalMemoryGetMappedMipmappedArray.extMem" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipExternalMemoryGetMappedMipmappedArray.mipmapDesc" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipDrvGraphMemcpyNodeGetParams.hNode" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipDrvGraphMemcpyNodeGetParams.nodeParams" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipDrvGraphMemcpyNodeSetParams.hNode" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipDrvGraphMemcpyNodeSetParams.nodeParams" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipExtHostAlloc.ptr" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipExtHostAlloc.size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipExtHostAlloc.flags" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipDeviceGetTexture1DLinearMaxWidth.maxWidthInElements" type-id="unsigned long int*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipDeviceGetTexture1DLinearMaxWidth.fmtDesc" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipDeviceGetTexture1DLinearMaxWidth.device" type-id="int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipStreamBatchMemOp.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipStreamBatchMemOp.count" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipStreamBatchMemOp.paramArray" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipStreamBatchMemOp.flags" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphAddBatchMemOpNode.phGraphNode" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphAddBatchMemOpNode.hGraph" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipGraphAddBatchMemOpNode.dependencies" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipGraphAddBatchMemOpNode.numDependencies" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipGraphAddBatchMemOpNode.nodeParams" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphBatchMemOpNodeGetParams.hNode" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphBatchMemOpNodeGetParams.nodeParams_out" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphBatchMemOpNodeSetParams.hNode" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphBatchMemOpNodeSetParams.nodeParams" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGraphExecBatchMemOpNodeSetParams.hGraphExec" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGraphExecBatchMemOpNodeSetParams.hNode" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipGraphExecBatchMemOpNodeSetParams.nodeParams" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipLinkAddData.state" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipLinkAddData.type" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipLinkAddData.data" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipLinkAddData.size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipLinkAddData.name" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hipLinkAddData.numOptions" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="hipLinkAddData.options" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="448"><var-decl name="hipLinkAddData.optionValues" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipLinkAddFile.state" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipLinkAddFile.type" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipLinkAddFile.path" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipLinkAddFile.numOptions" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipLinkAddFile.options" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hipLinkAddFile.optionValues" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipLinkComplete.state" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipLinkComplete.hipBinOut" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipLinkComplete.sizeOut" type-id="unsigned long int*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipLinkCreate.numOptions" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipLinkCreate.options" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipLinkCreate.optionValues" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipLinkCreate.stateOut" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipLinkDestroy.state" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipEventRecordWithFlags.event" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipEventRecordWithFlags.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipEventRecordWithFlags.flags" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipLaunchKernelExC.config" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipLaunchKernelExC.fPtr" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipLaunchKernelExC.args" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipDrvLaunchKernelEx.config" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipDrvLaunchKernelEx.f" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipDrvLaunchKernelEx.params" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipDrvLaunchKernelEx.extra" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemGetHandleForAddressRange.handle" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemGetHandleForAddressRange.dptr" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemGetHandleForAddressRange.size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipMemGetHandleForAddressRange.handleType" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipMemGetHandleForAddressRange.flags" type-id="unsigned long long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipModuleGetFunctionCount.count" type-id="unsigned int*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipModuleGetFunctionCount.mod" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemsetD2D8.dst" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemsetD2D8.dstPitch" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemsetD2D8.value" type-id="unsigned char"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipMemsetD2D8.width" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipMemsetD2D8.height" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemsetD2D8Async.dst" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemsetD2D8Async.dstPitch" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemsetD2D8Async.value" type-id="unsigned char"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipMemsetD2D8Async.width" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipMemsetD2D8Async.height" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hipMemsetD2D8Async.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemsetD2D16.dst" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemsetD2D16.dstPitch" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemsetD2D16.value" type-id="unsigned short int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipMemsetD2D16.width" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipMemsetD2D16.height" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemsetD2D16Async.dst" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemsetD2D16Async.dstPitch" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemsetD2D16Async.value" type-id="unsigned short int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipMemsetD2D16Async.width" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipMemsetD2D16Async.height" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hipMemsetD2D16Async.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemsetD2D32.dst" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemsetD2D32.dstPitch" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemsetD2D32.value" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipMemsetD2D32.width" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipMemsetD2D32.height" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemsetD2D32Async.dst" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemsetD2D32Async.dstPitch" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemsetD2D32Async.value" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipMemsetD2D32Async.width" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipMemsetD2D32Async.height" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hipMemsetD2D32Async.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipStreamGetAttribute.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipStreamGetAttribute.attr" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipStreamGetAttribute.value_out" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipStreamSetAttribute.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipStreamSetAttribute.attr" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipStreamSetAttribute.value" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipModuleLoadFatBinary.module" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipModuleLoadFatBinary.fatbin" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemcpyBatchAsync.dsts" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemcpyBatchAsync.srcs" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemcpyBatchAsync.sizes" type-id="unsigned long int*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipMemcpyBatchAsync.count" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipMemcpyBatchAsync.attrs" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hipMemcpyBatchAsync.attrsIdxs" type-id="unsigned long int*"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="hipMemcpyBatchAsync.numAttrs" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="448"><var-decl name="hipMemcpyBatchAsync.failIdx" type-id="unsigned long int*"/></data-member>
<data-member layout-offset-in-bits="512"><var-decl name="hipMemcpyBatchAsync.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemcpy3DBatchAsync.numOps" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemcpy3DBatchAsync.opList" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemcpy3DBatchAsync.failIdx" type-id="unsigned long int*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipMemcpy3DBatchAsync.flags" type-id="unsigned long long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipMemcpy3DBatchAsync.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemcpy3DPeer.p" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemcpy3DPeerAsync.p" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemcpy3DPeerAsync.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGetDriverEntryPoint.symbol" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGetDriverEntryPoint.funcPtr" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipGetDriverEntryPoint.flags" type-id="unsigned long long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipGetDriverEntryPoint.driverStatus" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGetDriverEntryPoint_spt.symbol" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGetDriverEntryPoint_spt.funcPtr" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipGetDriverEntryPoint_spt.flags" type-id="unsigned long long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipGetDriverEntryPoint_spt.driverStatus" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemPrefetchAsync_v2.dev_ptr" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemPrefetchAsync_v2.count" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemPrefetchAsync_v2.location" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipMemPrefetchAsync_v2.flags" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipMemPrefetchAsync_v2.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemAdvise_v2.dev_ptr" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemAdvise_v2.count" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemAdvise_v2.advice" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="160"><var-decl name="hipMemAdvise_v2.location" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipStreamGetId.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipStreamGetId.streamId" type-id="unsigned long long int*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipLibraryLoadData.library" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipLibraryLoadData.code" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipLibraryLoadData.jitOptions" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipLibraryLoadData.jitOptionsValues" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipLibraryLoadData.numJitOptions" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hipLibraryLoadData.libraryOptions" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="hipLibraryLoadData.libraryOptionValues" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="448"><var-decl name="hipLibraryLoadData.numLibraryOptions" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipLibraryLoadFromFile.library" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipLibraryLoadFromFile.fileName" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipLibraryLoadFromFile.jitOptions" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipLibraryLoadFromFile.jitOptionsValues" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipLibraryLoadFromFile.numJitOptions" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hipLibraryLoadFromFile.libraryOptions" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="hipLibraryLoadFromFile.libraryOptionValues" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="448"><var-decl name="hipLibraryLoadFromFile.numLibraryOptions" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipLibraryUnload.library" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipLibraryGetKernel.pKernel" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipLibraryGetKernel.library" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipLibraryGetKernel.name" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipLibraryGetKernelCount.count" type-id="unsigned int*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipLibraryGetKernelCount.library" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipStreamCopyAttributes.dst" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipStreamCopyAttributes.src" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipLibraryEnumerateKernels.kernels" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipLibraryEnumerateKernels.numKernels" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipLibraryEnumerateKernels.library" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipKernelGetLibrary.library" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipKernelGetLibrary.kernel" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipKernelGetName.name" type-id="char**"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipKernelGetName.kernel" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipOccupancyAvailableDynamicSMemPerBlock.dynamicSmemSize" type-id="unsigned long int*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipOccupancyAvailableDynamicSMemPerBlock.f" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipOccupancyAvailableDynamicSMemPerBlock.numBlocks" type-id="int"/></data-member>
<data-member layout-offset-in-bits="160"><var-decl name="hipOccupancyAvailableDynamicSMemPerBlock.blockSize" type-id="int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGetProcAddress_spt.symbol" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGetProcAddress_spt.pfn" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipGetProcAddress_spt.hipVersion" type-id="int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipGetProcAddress_spt.flags" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipGetProcAddress_spt.symbolStatus" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipKernelGetParamInfo.kernel" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipKernelGetParamInfo.paramIndex" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipKernelGetParamInfo.paramOffset" type-id="unsigned long int*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipKernelGetParamInfo.paramSize" type-id="unsigned long int*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipExtDisableLogging.no_args" type-id="rocprofiler_hip_api_no_args"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipExtEnableLogging.no_args" type-id="rocprofiler_hip_api_no_args"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipExtSetLoggingParams.log_level" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipExtSetLoggingParams.log_size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipExtSetLoggingParams.log_mask" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemSetMemPool.location" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemSetMemPool.type" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemSetMemPool.pool" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemGetMemPool.pool" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemGetMemPool.location" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemGetMemPool.type" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMipmappedArrayGetMemoryRequirements.memoryRequirements" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMipmappedArrayGetMemoryRequirements.mipmap" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMipmappedArrayGetMemoryRequirements.device" type-id="int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipKernelGetAttribute.pi" type-id="int*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipKernelGetAttribute.attrib" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipKernelGetAttribute.kernel" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipKernelGetAttribute.dev" type-id="int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipKernelSetAttribute.attrib" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="32"><var-decl name="hipKernelSetAttribute.value" type-id="int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipKernelSetAttribute.kernel" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipKernelSetAttribute.dev" type-id="int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipKernelGetFunction.pFunc" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipKernelGetFunction.kernel" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemPrefetchBatchAsync.dev_ptrs" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemPrefetchBatchAsync.sizes" type-id="unsigned long int*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemPrefetchBatchAsync.count" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipMemPrefetchBatchAsync.prefetch_locs" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipMemPrefetchBatchAsync.prefetch_loc_idxs" type-id="unsigned long int*"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hipMemPrefetchBatchAsync.num_prefetch_locs" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="hipMemPrefetchBatchAsync.flags" type-id="unsigned long long int"/></data-member>
<data-member layout-offset-in-bits="448"><var-decl name="hipMemPrefetchBatchAsync.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipOccupancyMaxPotentialClusterSize.clusterSize" type-id="int*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipOccupancyMaxPotentialClusterSize.f" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipOccupancyMaxPotentialClusterSize.config" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipOccupancyMaxActiveClusters.numClusters" type-id="int*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipOccupancyMaxActiveClusters.f" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipOccupancyMaxActiveClusters.config" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipGreenCtxCreate.ctx" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipGreenCtxCreate.desc" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipGreenCtxCreate.device" type-id="int"/></data-member>
<data-member layout-offset-in-bits="160"><var-decl name="hipGreenCtxCreate.flags" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipExecutionCtxDestroy.ctx" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipExecutionCtxStreamCreate.stream" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipExecutionCtxStreamCreate.greenctx" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipExecutionCtxStreamCreate.flags" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="160"><var-decl name="hipExecutionCtxStreamCreate.priority" type-id="int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipDeviceGetDevResource.device" type-id="int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipDeviceGetDevResource.resource" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipDeviceGetDevResource.type" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipDevSmResourceSplitByCount.result" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipDevSmResourceSplitByCount.nbGroups" type-id="unsigned int*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipDevSmResourceSplitByCount.input" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipDevSmResourceSplitByCount.remainder" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipDevSmResourceSplitByCount.flags" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="288"><var-decl name="hipDevSmResourceSplitByCount.minCount" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipDevSmResourceSplit.result" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipDevSmResourceSplit.nbGroups" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipDevSmResourceSplit.input" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipDevSmResourceSplit.remainder" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipDevSmResourceSplit.flags" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hipDevSmResourceSplit.groupParams" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipDevResourceGenerateDesc.phDesc" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipDevResourceGenerateDesc.resources" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipDevResourceGenerateDesc.nbResources" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipDeviceGetExecutionCtx.ctx" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipDeviceGetExecutionCtx.device" type-id="int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipExecutionCtxGetDevResource.ctx" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipExecutionCtxGetDevResource.resource" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipExecutionCtxGetDevResource.type" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipExecutionCtxGetDevice.device" type-id="int*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipExecutionCtxGetDevice.ctx" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipExecutionCtxGetId.ctx" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipExecutionCtxGetId.ctxId" type-id="unsigned long long int*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipStreamGetDevResource.hStream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipStreamGetDevResource.resource" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipStreamGetDevResource.type" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipExecutionCtxRecordEvent.ctx" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipExecutionCtxRecordEvent.event" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipExecutionCtxSynchronize.ctx" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipExecutionCtxWaitEvent.ctx" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipExecutionCtxWaitEvent.event" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipLibraryGetGlobal.dptr" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipLibraryGetGlobal.bytes" type-id="unsigned long int*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipLibraryGetGlobal.library" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipLibraryGetGlobal.name" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipLibraryGetManaged.dptr" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipLibraryGetManaged.bytes" type-id="unsigned long int*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipLibraryGetManaged.library" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipLibraryGetManaged.name" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemDiscardBatchAsync.dev_ptrs" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemDiscardBatchAsync.sizes" type-id="unsigned long int*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemDiscardBatchAsync.count" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipMemDiscardBatchAsync.flags" type-id="unsigned long long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipMemDiscardBatchAsync.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipDrvMemDiscardBatchAsync.dptrs" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipDrvMemDiscardBatchAsync.sizes" type-id="unsigned long int*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipDrvMemDiscardBatchAsync.count" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipDrvMemDiscardBatchAsync.flags" type-id="unsigned long long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipDrvMemDiscardBatchAsync.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemDiscardAndPrefetchBatchAsync.dptrs" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemDiscardAndPrefetchBatchAsync.sizes" type-id="unsigned long int*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemDiscardAndPrefetchBatchAsync.count" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipMemDiscardAndPrefetchBatchAsync.prefetchLocs" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipMemDiscardAndPrefetchBatchAsync.prefetchLocIdxs" type-id="unsigned long int*"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hipMemDiscardAndPrefetchBatchAsync.numPrefetchLocs" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="hipMemDiscardAndPrefetchBatchAsync.flags" type-id="unsigned long long int"/></data-member>
<data-member layout-offset-in-bits="448"><var-decl name="hipMemDiscardAndPrefetchBatchAsync.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipDrvMemDiscardAndPrefetchBatchAsync.dptrs" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipDrvMemDiscardAndPrefetchBatchAsync.sizes" type-id="unsigned long int*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipDrvMemDiscardAndPrefetchBatchAsync.count" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hipDrvMemDiscardAndPrefetchBatchAsync.prefetchLocs" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hipDrvMemDiscardAndPrefetchBatchAsync.prefetchLocIdxs" type-id="unsigned long int*"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hipDrvMemDiscardAndPrefetchBatchAsync.numPrefetchLocs" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="hipDrvMemDiscardAndPrefetchBatchAsync.flags" type-id="unsigned long long int"/></data-member>
<data-member layout-offset-in-bits="448"><var-decl name="hipDrvMemDiscardAndPrefetchBatchAsync.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipMemGetDefaultMemPool.memPool" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipMemGetDefaultMemPool.location" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipMemGetDefaultMemPool.type" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipDeviceGetLuid.luid" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipDeviceGetLuid.deviceNodeMask" type-id="unsigned int*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipDeviceGetLuid.device" type-id="int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipInitDevice.device" type-id="int"/></data-member>
<data-member layout-offset-in-bits="32"><var-decl name="hipInitDevice.deviceFlags" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipInitDevice.flags" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipModuleEnumerateFunctions.functions" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipModuleEnumerateFunctions.numFunctions" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipModuleEnumerateFunctions.mod" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipDeviceFlushGPUDirectRDMAWrites.target" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="32"><var-decl name="hipDeviceFlushGPUDirectRDMAWrites.scope" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipLibraryGetModule.pMod" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipLibraryGetModule.library" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipKernelSetAttributeForDevice.kernel" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hipKernelSetAttributeForDevice.attr" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="96"><var-decl name="hipKernelSetAttributeForDevice.value" type-id="int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hipKernelSetAttributeForDevice.device" type-id="int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="__hipPopCallConfiguration.gridDim" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="__hipPopCallConfiguration.blockDim" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="__hipPopCallConfiguration.sharedMem" type-id="unsigned long int*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="__hipPopCallConfiguration.stream" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="__hipPushCallConfiguration.gridDim" type-id="rocprofiler_dim3_t"/></data-member>
<data-member layout-offset-in-bits="96"><var-decl name="__hipPushCallConfiguration.blockDim" type-id="rocprofiler_dim3_t"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="__hipPushCallConfiguration.sharedMem" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="__hipPushCallConfiguration.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="__hipRegisterFatBinary.data" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="__hipRegisterFunction.modules" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="__hipRegisterFunction.hostFunction" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="__hipRegisterFunction.deviceFunction" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="__hipRegisterFunction.deviceName" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="__hipRegisterFunction.threadLimit" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="__hipRegisterFunction.tid" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="__hipRegisterFunction.bid" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="448"><var-decl name="__hipRegisterFunction.blockDim" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="512"><var-decl name="__hipRegisterFunction.gridDim" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="576"><var-decl name="__hipRegisterFunction.wSize" type-id="int*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="__hipRegisterManagedVar.hipModule" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="__hipRegisterManagedVar.pointer" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="__hipRegisterManagedVar.init_value" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="__hipRegisterManagedVar.name" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="__hipRegisterManagedVar.size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="__hipRegisterManagedVar.align" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="__hipRegisterSurface.modules" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="__hipRegisterSurface.var" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="__hipRegisterSurface.hostVar" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="__hipRegisterSurface.deviceVar" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="__hipRegisterSurface.type" type-id="int"/></data-member>
<data-member layout-offset-in-bits="288"><var-decl name="__hipRegisterSurface.ext" type-id="int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="__hipRegisterTexture.modules" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="__hipRegisterTexture.var" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="__hipRegisterTexture.hostVar" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="__hipRegisterTexture.deviceVar" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="__hipRegisterTexture.type" type-id="int"/></data-member>
<data-member layout-offset-in-bits="288"><var-decl name="__hipRegisterTexture.norm" type-id="int"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="__hipRegisterTexture.ext" type-id="int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="__hipRegisterVar.modules" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="__hipRegisterVar.var" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="__hipRegisterVar.hostVar" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="__hipRegisterVar.deviceVar" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="__hipRegisterVar.ext" type-id="int"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="__hipRegisterVar.size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="__hipRegisterVar.constant" type-id="int"/></data-member>
<data-member layout-offset-in-bits="416"><var-decl name="__hipRegisterVar.global" type-id="int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="__hipUnregisterFatBinary.modules" type-id="void**"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_hip_api_args_t*" type-id="rocprofiler_hip_api_args_t" size-in-bits="64"/>
<class-decl id="rocprofiler_hip_api_no_args" name="rocprofiler_hip_api_no_args" size-in-bits="8" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="empty" type-id="char"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_hip_api_no_args*" type-id="rocprofiler_hip_api_no_args" size-in-bits="64"/>
<class-decl id="rocprofiler_hip_api_retval_t" name="rocprofiler_hip_api_retval_t" size-in-bits="192" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="uint64_t_retval" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="int_retval" type-id="int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="const_charp_retval" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipError_t_retval" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hipChannelFormatDesc_retval" type-id="foreign160"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="voidpp_retval" type-id="void**"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_hip_api_retval_t*" type-id="rocprofiler_hip_api_retval_t" size-in-bits="64"/>
<enum-decl id="rocprofiler_hip_compiler_api_id_t" name="rocprofiler_hip_compiler_api_id_t">
<underlying-type type-id="enum32"/>
<enumerator name="ROCPROFILER_HIP_COMPILER_API_ID_NONE" value="-1"/>
<enumerator name="ROCPROFILER_HIP_COMPILER_API_ID___hipPopCallConfiguration" value="0"/>
<enumerator name="ROCPROFILER_HIP_COMPILER_API_ID___hipPushCallConfiguration" value="1"/>
<enumerator name="ROCPROFILER_HIP_COMPILER_API_ID___hipRegisterFatBinary" value="2"/>
<enumerator name="ROCPROFILER_HIP_COMPILER_API_ID___hipRegisterFunction" value="3"/>
<enumerator name="ROCPROFILER_HIP_COMPILER_API_ID___hipRegisterManagedVar" value="4"/>
<enumerator name="ROCPROFILER_HIP_COMPILER_API_ID___hipRegisterSurface" value="5"/>
<enumerator name="ROCPROFILER_HIP_COMPILER_API_ID___hipRegisterTexture" value="6"/>
<enumerator name="ROCPROFILER_HIP_COMPILER_API_ID___hipRegisterVar" value="7"/>
<enumerator name="ROCPROFILER_HIP_COMPILER_API_ID___hipUnregisterFatBinary" value="8"/>
</enum-decl>
<pointer-type-def id="rocprofiler_hip_compiler_api_id_t*" type-id="rocprofiler_hip_compiler_api_id_t" size-in-bits="64"/>
<enum-decl id="rocprofiler_hip_graph_operation_t" name="rocprofiler_hip_graph_operation_t">
<underlying-type type-id="enum32"/>
<enumerator name="ROCPROFILER_HIP_GRAPH_OPERATION_NONE" value="0"/>
<enumerator name="ROCPROFILER_HIP_GRAPH_OPERATION_EXEC_CREATE" value="1"/>
<enumerator name="ROCPROFILER_HIP_GRAPH_OPERATION_EXEC_DESTROY" value="2"/>
<enumerator name="ROCPROFILER_HIP_GRAPH_OPERATION_EXEC_LAUNCH" value="3"/>
<enumerator name="ROCPROFILER_HIP_GRAPH_OPERATION_HIP_GRAPH_EXEC_CREATE" value="1"/>
<enumerator name="ROCPROFILER_HIP_GRAPH_OPERATION_HIP_GRAPH_EXEC_DESTROY" value="2"/>
<enumerator name="ROCPROFILER_HIP_GRAPH_OPERATION_HIP_GRAPH_LAUNCH" value="3"/>
</enum-decl>
<pointer-type-def id="rocprofiler_hip_graph_operation_t*" type-id="rocprofiler_hip_graph_operation_t" size-in-bits="64"/>
<enum-decl id="rocprofiler_hip_runtime_api_id_t" name="rocprofiler_hip_runtime_api_id_t">
<underlying-type type-id="enum32"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_NONE" value="-1"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipApiName" value="0"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipArray3DCreate" value="1"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipArray3DGetDescriptor" value="2"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipArrayCreate" value="3"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipArrayDestroy" value="4"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipArrayGetDescriptor" value="5"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipArrayGetInfo" value="6"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipBindTexture" value="7"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipBindTexture2D" value="8"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipBindTextureToArray" value="9"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipBindTextureToMipmappedArray" value="10"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipChooseDevice" value="11"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipChooseDeviceR0000" value="12"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipConfigureCall" value="13"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipCreateSurfaceObject" value="14"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipCreateTextureObject" value="15"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipCtxCreate" value="16"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipCtxDestroy" value="17"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipCtxDisablePeerAccess" value="18"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipCtxEnablePeerAccess" value="19"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipCtxGetApiVersion" value="20"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipCtxGetCacheConfig" value="21"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipCtxGetCurrent" value="22"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipCtxGetDevice" value="23"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipCtxGetFlags" value="24"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipCtxGetSharedMemConfig" value="25"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipCtxPopCurrent" value="26"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipCtxPushCurrent" value="27"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipCtxSetCacheConfig" value="28"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipCtxSetCurrent" value="29"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipCtxSetSharedMemConfig" value="30"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipCtxSynchronize" value="31"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipDestroyExternalMemory" value="32"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipDestroyExternalSemaphore" value="33"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipDestroySurfaceObject" value="34"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipDestroyTextureObject" value="35"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipDeviceCanAccessPeer" value="36"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipDeviceComputeCapability" value="37"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipDeviceDisablePeerAccess" value="38"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipDeviceEnablePeerAccess" value="39"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipDeviceGet" value="40"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipDeviceGetAttribute" value="41"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipDeviceGetByPCIBusId" value="42"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipDeviceGetCacheConfig" value="43"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipDeviceGetDefaultMemPool" value="44"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipDeviceGetGraphMemAttribute" value="45"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipDeviceGetLimit" value="46"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipDeviceGetMemPool" value="47"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipDeviceGetName" value="48"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipDeviceGetP2PAttribute" value="49"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipDeviceGetPCIBusId" value="50"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipDeviceGetSharedMemConfig" value="51"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipDeviceGetStreamPriorityRange" value="52"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipDeviceGetUuid" value="53"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipDeviceGraphMemTrim" value="54"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipDevicePrimaryCtxGetState" value="55"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipDevicePrimaryCtxRelease" value="56"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipDevicePrimaryCtxReset" value="57"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipDevicePrimaryCtxRetain" value="58"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipDevicePrimaryCtxSetFlags" value="59"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipDeviceReset" value="60"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipDeviceSetCacheConfig" value="61"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipDeviceSetGraphMemAttribute" value="62"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipDeviceSetLimit" value="63"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipDeviceSetMemPool" value="64"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipDeviceSetSharedMemConfig" value="65"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipDeviceSynchronize" value="66"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipDeviceTotalMem" value="67"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipDriverGetVersion" value="68"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipDrvGetErrorName" value="69"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipDrvGetErrorString" value="70"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipDrvGraphAddMemcpyNode" value="71"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipDrvMemcpy2DUnaligned" value="72"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipDrvMemcpy3D" value="73"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipDrvMemcpy3DAsync" value="74"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipDrvPointerGetAttributes" value="75"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipEventCreate" value="76"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipEventCreateWithFlags" value="77"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipEventDestroy" value="78"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipEventElapsedTime" value="79"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipEventQuery" value="80"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipEventRecord" value="81"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipEventSynchronize" value="82"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipExtGetLinkTypeAndHopCount" value="83"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipExtLaunchKernel" value="84"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipExtLaunchMultiKernelMultiDevice" value="85"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipExtMallocWithFlags" value="86"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipExtStreamCreateWithCUMask" value="87"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipExtStreamGetCUMask" value="88"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipExternalMemoryGetMappedBuffer" value="89"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipFree" value="90"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipFreeArray" value="91"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipFreeAsync" value="92"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipFreeHost" value="93"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipFreeMipmappedArray" value="94"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipFuncGetAttribute" value="95"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipFuncGetAttributes" value="96"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipFuncSetAttribute" value="97"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipFuncSetCacheConfig" value="98"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipFuncSetSharedMemConfig" value="99"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGLGetDevices" value="100"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGetChannelDesc" value="101"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGetDevice" value="102"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGetDeviceCount" value="103"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGetDeviceFlags" value="104"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGetDevicePropertiesR0600" value="105"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGetDevicePropertiesR0000" value="106"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGetErrorName" value="107"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGetErrorString" value="108"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGetLastError" value="109"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGetMipmappedArrayLevel" value="110"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGetSymbolAddress" value="111"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGetSymbolSize" value="112"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGetTextureAlignmentOffset" value="113"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGetTextureObjectResourceDesc" value="114"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGetTextureObjectResourceViewDesc" value="115"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGetTextureObjectTextureDesc" value="116"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGetTextureReference" value="117"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphAddChildGraphNode" value="118"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphAddDependencies" value="119"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphAddEmptyNode" value="120"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphAddEventRecordNode" value="121"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphAddEventWaitNode" value="122"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphAddHostNode" value="123"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphAddKernelNode" value="124"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphAddMemAllocNode" value="125"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphAddMemFreeNode" value="126"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphAddMemcpyNode" value="127"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphAddMemcpyNode1D" value="128"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphAddMemcpyNodeFromSymbol" value="129"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphAddMemcpyNodeToSymbol" value="130"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphAddMemsetNode" value="131"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphChildGraphNodeGetGraph" value="132"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphClone" value="133"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphCreate" value="134"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphDebugDotPrint" value="135"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphDestroy" value="136"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphDestroyNode" value="137"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphEventRecordNodeGetEvent" value="138"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphEventRecordNodeSetEvent" value="139"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphEventWaitNodeGetEvent" value="140"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphEventWaitNodeSetEvent" value="141"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphExecChildGraphNodeSetParams" value="142"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphExecDestroy" value="143"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphExecEventRecordNodeSetEvent" value="144"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphExecEventWaitNodeSetEvent" value="145"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphExecHostNodeSetParams" value="146"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphExecKernelNodeSetParams" value="147"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphExecMemcpyNodeSetParams" value="148"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphExecMemcpyNodeSetParams1D" value="149"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphExecMemcpyNodeSetParamsFromSymbol" value="150"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphExecMemcpyNodeSetParamsToSymbol" value="151"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphExecMemsetNodeSetParams" value="152"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphExecUpdate" value="153"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphGetEdges" value="154"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphGetNodes" value="155"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphGetRootNodes" value="156"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphHostNodeGetParams" value="157"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphHostNodeSetParams" value="158"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphInstantiate" value="159"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphInstantiateWithFlags" value="160"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphKernelNodeCopyAttributes" value="161"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphKernelNodeGetAttribute" value="162"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphKernelNodeGetParams" value="163"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphKernelNodeSetAttribute" value="164"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphKernelNodeSetParams" value="165"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphLaunch" value="166"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphMemAllocNodeGetParams" value="167"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphMemFreeNodeGetParams" value="168"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphMemcpyNodeGetParams" value="169"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphMemcpyNodeSetParams" value="170"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphMemcpyNodeSetParams1D" value="171"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphMemcpyNodeSetParamsFromSymbol" value="172"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphMemcpyNodeSetParamsToSymbol" value="173"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphMemsetNodeGetParams" value="174"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphMemsetNodeSetParams" value="175"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphNodeFindInClone" value="176"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphNodeGetDependencies" value="177"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphNodeGetDependentNodes" value="178"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphNodeGetEnabled" value="179"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphNodeGetType" value="180"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphNodeSetEnabled" value="181"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphReleaseUserObject" value="182"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphRemoveDependencies" value="183"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphRetainUserObject" value="184"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphUpload" value="185"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphicsGLRegisterBuffer" value="186"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphicsGLRegisterImage" value="187"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphicsMapResources" value="188"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphicsResourceGetMappedPointer" value="189"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphicsSubResourceGetMappedArray" value="190"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphicsUnmapResources" value="191"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphicsUnregisterResource" value="192"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipHostAlloc" value="193"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipHostFree" value="194"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipHostGetDevicePointer" value="195"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipHostGetFlags" value="196"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipHostMalloc" value="197"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipHostRegister" value="198"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipHostUnregister" value="199"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipImportExternalMemory" value="200"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipImportExternalSemaphore" value="201"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipInit" value="202"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipIpcCloseMemHandle" value="203"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipIpcGetEventHandle" value="204"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipIpcGetMemHandle" value="205"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipIpcOpenEventHandle" value="206"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipIpcOpenMemHandle" value="207"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipKernelNameRef" value="208"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipKernelNameRefByPtr" value="209"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipLaunchByPtr" value="210"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipLaunchCooperativeKernel" value="211"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipLaunchCooperativeKernelMultiDevice" value="212"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipLaunchHostFunc" value="213"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipLaunchKernel" value="214"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMalloc" value="215"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMalloc3D" value="216"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMalloc3DArray" value="217"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMallocArray" value="218"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMallocAsync" value="219"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMallocFromPoolAsync" value="220"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMallocHost" value="221"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMallocManaged" value="222"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMallocMipmappedArray" value="223"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMallocPitch" value="224"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemAddressFree" value="225"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemAddressReserve" value="226"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemAdvise" value="227"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemAllocHost" value="228"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemAllocPitch" value="229"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemCreate" value="230"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemExportToShareableHandle" value="231"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemGetAccess" value="232"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemGetAddressRange" value="233"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemGetAllocationGranularity" value="234"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemGetAllocationPropertiesFromHandle" value="235"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemGetInfo" value="236"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemImportFromShareableHandle" value="237"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemMap" value="238"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemMapArrayAsync" value="239"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemPoolCreate" value="240"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemPoolDestroy" value="241"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemPoolExportPointer" value="242"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemPoolExportToShareableHandle" value="243"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemPoolGetAccess" value="244"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemPoolGetAttribute" value="245"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemPoolImportFromShareableHandle" value="246"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemPoolImportPointer" value="247"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemPoolSetAccess" value="248"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemPoolSetAttribute" value="249"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemPoolTrimTo" value="250"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemPrefetchAsync" value="251"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemPtrGetInfo" value="252"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemRangeGetAttribute" value="253"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemRangeGetAttributes" value="254"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemRelease" value="255"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemRetainAllocationHandle" value="256"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemSetAccess" value="257"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemUnmap" value="258"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemcpy" value="259"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemcpy2D" value="260"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemcpy2DAsync" value="261"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemcpy2DFromArray" value="262"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemcpy2DFromArrayAsync" value="263"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemcpy2DToArray" value="264"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemcpy2DToArrayAsync" value="265"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemcpy3D" value="266"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemcpy3DAsync" value="267"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemcpyAsync" value="268"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemcpyAtoH" value="269"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemcpyDtoD" value="270"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemcpyDtoDAsync" value="271"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemcpyDtoH" value="272"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemcpyDtoHAsync" value="273"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemcpyFromArray" value="274"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemcpyFromSymbol" value="275"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemcpyFromSymbolAsync" value="276"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemcpyHtoA" value="277"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemcpyHtoD" value="278"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemcpyHtoDAsync" value="279"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemcpyParam2D" value="280"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemcpyParam2DAsync" value="281"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemcpyPeer" value="282"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemcpyPeerAsync" value="283"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemcpyToArray" value="284"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemcpyToSymbol" value="285"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemcpyToSymbolAsync" value="286"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemcpyWithStream" value="287"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemset" value="288"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemset2D" value="289"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemset2DAsync" value="290"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemset3D" value="291"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemset3DAsync" value="292"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemsetAsync" value="293"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemsetD16" value="294"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemsetD16Async" value="295"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemsetD32" value="296"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemsetD32Async" value="297"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemsetD8" value="298"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemsetD8Async" value="299"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMipmappedArrayCreate" value="300"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMipmappedArrayDestroy" value="301"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMipmappedArrayGetLevel" value="302"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipModuleGetFunction" value="303"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipModuleGetGlobal" value="304"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipModuleGetTexRef" value="305"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipModuleLaunchCooperativeKernel" value="306"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipModuleLaunchCooperativeKernelMultiDevice" value="307"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipModuleLaunchKernel" value="308"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipModuleLoad" value="309"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipModuleLoadData" value="310"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipModuleLoadDataEx" value="311"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipModuleOccupancyMaxActiveBlocksPerMultiprocessor" value="312"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags" value="313"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipModuleOccupancyMaxPotentialBlockSize" value="314"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipModuleOccupancyMaxPotentialBlockSizeWithFlags" value="315"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipModuleUnload" value="316"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipOccupancyMaxActiveBlocksPerMultiprocessor" value="317"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags" value="318"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipOccupancyMaxPotentialBlockSize" value="319"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipPeekAtLastError" value="320"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipPointerGetAttribute" value="321"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipPointerGetAttributes" value="322"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipPointerSetAttribute" value="323"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipProfilerStart" value="324"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipProfilerStop" value="325"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipRuntimeGetVersion" value="326"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipSetDevice" value="327"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipSetDeviceFlags" value="328"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipSetupArgument" value="329"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipSignalExternalSemaphoresAsync" value="330"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipStreamAddCallback" value="331"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipStreamAttachMemAsync" value="332"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipStreamBeginCapture" value="333"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipStreamCreate" value="334"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipStreamCreateWithFlags" value="335"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipStreamCreateWithPriority" value="336"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipStreamDestroy" value="337"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipStreamEndCapture" value="338"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipStreamGetCaptureInfo" value="339"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipStreamGetCaptureInfo_v2" value="340"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipStreamGetDevice" value="341"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipStreamGetFlags" value="342"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipStreamGetPriority" value="343"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipStreamIsCapturing" value="344"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipStreamQuery" value="345"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipStreamSynchronize" value="346"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipStreamUpdateCaptureDependencies" value="347"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipStreamWaitEvent" value="348"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipStreamWaitValue32" value="349"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipStreamWaitValue64" value="350"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipStreamWriteValue32" value="351"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipStreamWriteValue64" value="352"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipTexObjectCreate" value="353"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipTexObjectDestroy" value="354"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipTexObjectGetResourceDesc" value="355"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipTexObjectGetResourceViewDesc" value="356"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipTexObjectGetTextureDesc" value="357"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipTexRefGetAddress" value="358"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipTexRefGetAddressMode" value="359"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipTexRefGetFilterMode" value="360"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipTexRefGetFlags" value="361"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipTexRefGetFormat" value="362"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipTexRefGetMaxAnisotropy" value="363"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipTexRefGetMipMappedArray" value="364"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipTexRefGetMipmapFilterMode" value="365"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipTexRefGetMipmapLevelBias" value="366"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipTexRefGetMipmapLevelClamp" value="367"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipTexRefSetAddress" value="368"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipTexRefSetAddress2D" value="369"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipTexRefSetAddressMode" value="370"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipTexRefSetArray" value="371"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipTexRefSetBorderColor" value="372"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipTexRefSetFilterMode" value="373"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipTexRefSetFlags" value="374"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipTexRefSetFormat" value="375"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipTexRefSetMaxAnisotropy" value="376"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipTexRefSetMipmapFilterMode" value="377"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipTexRefSetMipmapLevelBias" value="378"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipTexRefSetMipmapLevelClamp" value="379"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipTexRefSetMipmappedArray" value="380"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipThreadExchangeStreamCaptureMode" value="381"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipUnbindTexture" value="382"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipUserObjectCreate" value="383"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipUserObjectRelease" value="384"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipUserObjectRetain" value="385"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipWaitExternalSemaphoresAsync" value="386"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipCreateChannelDesc" value="387"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipExtModuleLaunchKernel" value="388"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipHccModuleLaunchKernel" value="389"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemcpy_spt" value="390"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemcpyToSymbol_spt" value="391"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemcpyFromSymbol_spt" value="392"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemcpy2D_spt" value="393"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemcpy2DFromArray_spt" value="394"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemcpy3D_spt" value="395"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemset_spt" value="396"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemsetAsync_spt" value="397"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemset2D_spt" value="398"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemset2DAsync_spt" value="399"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemset3DAsync_spt" value="400"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemset3D_spt" value="401"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemcpyAsync_spt" value="402"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemcpy3DAsync_spt" value="403"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemcpy2DAsync_spt" value="404"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemcpyFromSymbolAsync_spt" value="405"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemcpyToSymbolAsync_spt" value="406"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemcpyFromArray_spt" value="407"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemcpy2DToArray_spt" value="408"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemcpy2DFromArrayAsync_spt" value="409"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemcpy2DToArrayAsync_spt" value="410"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipStreamQuery_spt" value="411"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipStreamSynchronize_spt" value="412"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipStreamGetPriority_spt" value="413"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipStreamWaitEvent_spt" value="414"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipStreamGetFlags_spt" value="415"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipStreamAddCallback_spt" value="416"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipEventRecord_spt" value="417"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipLaunchCooperativeKernel_spt" value="418"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipLaunchKernel_spt" value="419"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphLaunch_spt" value="420"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipStreamBeginCapture_spt" value="421"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipStreamEndCapture_spt" value="422"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipStreamIsCapturing_spt" value="423"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipStreamGetCaptureInfo_spt" value="424"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipStreamGetCaptureInfo_v2_spt" value="425"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipLaunchHostFunc_spt" value="426"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGetStreamDeviceId" value="427"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipDrvGraphAddMemsetNode" value="428"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphAddExternalSemaphoresWaitNode" value="429"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphAddExternalSemaphoresSignalNode" value="430"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphExternalSemaphoresSignalNodeSetParams" value="431"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphExternalSemaphoresWaitNodeSetParams" value="432"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphExternalSemaphoresSignalNodeGetParams" value="433"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphExternalSemaphoresWaitNodeGetParams" value="434"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphExecExternalSemaphoresSignalNodeSetParams" value="435"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphExecExternalSemaphoresWaitNodeSetParams" value="436"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphAddNode" value="437"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphInstantiateWithParams" value="438"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipExtGetLastError" value="439"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipTexRefGetBorderColor" value="440"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipTexRefGetArray" value="441"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGetProcAddress" value="442"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipStreamBeginCaptureToGraph" value="443"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGetFuncBySymbol" value="444"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipSetValidDevices" value="445"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemcpyAtoD" value="446"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemcpyDtoA" value="447"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemcpyAtoA" value="448"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemcpyAtoHAsync" value="449"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemcpyHtoAAsync" value="450"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemcpy2DArrayToArray" value="451"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipDrvGraphAddMemFreeNode" value="452"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipDrvGraphExecMemcpyNodeSetParams" value="453"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipDrvGraphExecMemsetNodeSetParams" value="454"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphExecGetFlags" value="455"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphNodeSetParams" value="456"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphExecNodeSetParams" value="457"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipExternalMemoryGetMappedMipmappedArray" value="458"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipDrvGraphMemcpyNodeGetParams" value="459"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipDrvGraphMemcpyNodeSetParams" value="460"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipExtHostAlloc" value="461"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipDeviceGetTexture1DLinearMaxWidth" value="462"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipStreamBatchMemOp" value="463"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphAddBatchMemOpNode" value="464"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphBatchMemOpNodeGetParams" value="465"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphBatchMemOpNodeSetParams" value="466"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGraphExecBatchMemOpNodeSetParams" value="467"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipLinkAddData" value="468"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipLinkAddFile" value="469"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipLinkComplete" value="470"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipLinkCreate" value="471"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipLinkDestroy" value="472"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipEventRecordWithFlags" value="473"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipLaunchKernelExC" value="474"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipDrvLaunchKernelEx" value="475"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemGetHandleForAddressRange" value="476"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipModuleGetFunctionCount" value="477"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemsetD2D8" value="478"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemsetD2D8Async" value="479"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemsetD2D16" value="480"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemsetD2D16Async" value="481"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemsetD2D32" value="482"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemsetD2D32Async" value="483"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipStreamGetAttribute" value="484"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipStreamSetAttribute" value="485"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipModuleLoadFatBinary" value="486"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemcpyBatchAsync" value="487"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemcpy3DBatchAsync" value="488"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemcpy3DPeer" value="489"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemcpy3DPeerAsync" value="490"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGetDriverEntryPoint" value="491"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGetDriverEntryPoint_spt" value="492"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemPrefetchAsync_v2" value="493"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemAdvise_v2" value="494"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipStreamGetId" value="495"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipLibraryLoadData" value="496"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipLibraryLoadFromFile" value="497"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipLibraryUnload" value="498"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipLibraryGetKernel" value="499"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipLibraryGetKernelCount" value="500"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipStreamCopyAttributes" value="501"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipLibraryEnumerateKernels" value="502"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipKernelGetLibrary" value="503"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipKernelGetName" value="504"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipOccupancyAvailableDynamicSMemPerBlock" value="505"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGetProcAddress_spt" value="506"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipKernelGetParamInfo" value="507"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipExtDisableLogging" value="508"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipExtEnableLogging" value="509"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipExtSetLoggingParams" value="510"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemSetMemPool" value="511"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemGetMemPool" value="512"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMipmappedArrayGetMemoryRequirements" value="513"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipKernelGetAttribute" value="514"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipKernelSetAttribute" value="515"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipKernelGetFunction" value="516"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemPrefetchBatchAsync" value="517"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipOccupancyMaxPotentialClusterSize" value="518"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipOccupancyMaxActiveClusters" value="519"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipGreenCtxCreate" value="520"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipExecutionCtxDestroy" value="521"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipExecutionCtxStreamCreate" value="522"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipDeviceGetDevResource" value="523"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipDevSmResourceSplitByCount" value="524"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipDevSmResourceSplit" value="525"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipDevResourceGenerateDesc" value="526"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipDeviceGetExecutionCtx" value="527"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipExecutionCtxGetDevResource" value="528"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipExecutionCtxGetDevice" value="529"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipExecutionCtxGetId" value="530"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipStreamGetDevResource" value="531"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipExecutionCtxRecordEvent" value="532"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipExecutionCtxSynchronize" value="533"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipExecutionCtxWaitEvent" value="534"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipLibraryGetGlobal" value="535"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipLibraryGetManaged" value="536"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemDiscardBatchAsync" value="537"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipDrvMemDiscardBatchAsync" value="538"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemDiscardAndPrefetchBatchAsync" value="539"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipDrvMemDiscardAndPrefetchBatchAsync" value="540"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipMemGetDefaultMemPool" value="541"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipDeviceGetLuid" value="542"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipInitDevice" value="543"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipModuleEnumerateFunctions" value="544"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipDeviceFlushGPUDirectRDMAWrites" value="545"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipLibraryGetModule" value="546"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_API_ID_hipKernelSetAttributeForDevice" value="547"/>
</enum-decl>
<pointer-type-def id="rocprofiler_hip_runtime_api_id_t*" type-id="rocprofiler_hip_runtime_api_id_t" size-in-bits="64"/>
<enum-decl id="rocprofiler_hip_stream_operation_t" name="rocprofiler_hip_stream_operation_t">
<underlying-type type-id="enum32"/>
<enumerator name="ROCPROFILER_HIP_STREAM_NONE" value="0"/>
<enumerator name="ROCPROFILER_HIP_STREAM_CREATE" value="1"/>
<enumerator name="ROCPROFILER_HIP_STREAM_DESTROY" value="2"/>
<enumerator name="ROCPROFILER_HIP_STREAM_SET" value="3"/>
</enum-decl>
<pointer-type-def id="rocprofiler_hip_stream_operation_t*" type-id="rocprofiler_hip_stream_operation_t" size-in-bits="64"/>
<enum-decl id="rocprofiler_hip_table_id_t" name="rocprofiler_hip_table_id_t">
<underlying-type type-id="enum32"/>
<enumerator name="ROCPROFILER_HIP_TABLE_ID_NONE" value="-1"/>
<enumerator name="ROCPROFILER_HIP_TABLE_ID_Compiler" value="0"/>
<enumerator name="ROCPROFILER_HIP_TABLE_ID_Runtime" value="1"/>
</enum-decl>
<pointer-type-def id="rocprofiler_hip_table_id_t*" type-id="rocprofiler_hip_table_id_t" size-in-bits="64"/>
<enum-decl id="rocprofiler_hsa_amd_ext_api_id_t" name="rocprofiler_hsa_amd_ext_api_id_t">
<underlying-type type-id="enum32"/>
<enumerator name="ROCPROFILER_HSA_AMD_EXT_API_ID_NONE" value="-1"/>
<enumerator name="ROCPROFILER_HSA_AMD_EXT_API_ID_hsa_amd_coherency_get_type" value="0"/>
<enumerator name="ROCPROFILER_HSA_AMD_EXT_API_ID_hsa_amd_coherency_set_type" value="1"/>
<enumerator name="ROCPROFILER_HSA_AMD_EXT_API_ID_hsa_amd_profiling_set_profiler_enabled" value="2"/>
<enumerator name="ROCPROFILER_HSA_AMD_EXT_API_ID_hsa_amd_profiling_async_copy_enable" value="3"/>
<enumerator name="ROCPROFILER_HSA_AMD_EXT_API_ID_hsa_amd_profiling_get_dispatch_time" value="4"/>
<enumerator name="ROCPROFILER_HSA_AMD_EXT_API_ID_hsa_amd_profiling_get_async_copy_time" value="5"/>
<enumerator name="ROCPROFILER_HSA_AMD_EXT_API_ID_hsa_amd_profiling_convert_tick_to_system_domain" value="6"/>
<enumerator name="ROCPROFILER_HSA_AMD_EXT_API_ID_hsa_amd_signal_async_handler" value="7"/>
<enumerator name="ROCPROFILER_HSA_AMD_EXT_API_ID_hsa_amd_async_function" value="8"/>
<enumerator name="ROCPROFILER_HSA_AMD_EXT_API_ID_hsa_amd_signal_wait_any" value="9"/>
<enumerator name="ROCPROFILER_HSA_AMD_EXT_API_ID_hsa_amd_queue_cu_set_mask" value="10"/>
<enumerator name="ROCPROFILER_HSA_AMD_EXT_API_ID_hsa_amd_memory_pool_get_info" value="11"/>
<enumerator name="ROCPROFILER_HSA_AMD_EXT_API_ID_hsa_amd_agent_iterate_memory_pools" value="12"/>
<enumerator name="ROCPROFILER_HSA_AMD_EXT_API_ID_hsa_amd_memory_pool_allocate" value="13"/>
<enumerator name="ROCPROFILER_HSA_AMD_EXT_API_ID_hsa_amd_memory_pool_free" value="14"/>
<enumerator name="ROCPROFILER_HSA_AMD_EXT_API_ID_hsa_amd_memory_async_copy" value="15"/>
<enumerator name="ROCPROFILER_HSA_AMD_EXT_API_ID_hsa_amd_memory_async_copy_on_engine" value="16"/>
<enumerator name="ROCPROFILER_HSA_AMD_EXT_API_ID_hsa_amd_memory_copy_engine_status" value="17"/>
<enumerator name="ROCPROFILER_HSA_AMD_EXT_API_ID_hsa_amd_agent_memory_pool_get_info" value="18"/>
<enumerator name="ROCPROFILER_HSA_AMD_EXT_API_ID_hsa_amd_agents_allow_access" value="19"/>
<enumerator name="ROCPROFILER_HSA_AMD_EXT_API_ID_hsa_amd_memory_pool_can_migrate" value="20"/>
<enumerator name="ROCPROFILER_HSA_AMD_EXT_API_ID_hsa_amd_memory_migrate" value="21"/>
<enumerator name="ROCPROFILER_HSA_AMD_EXT_API_ID_hsa_amd_memory_lock" value="22"/>
<enumerator name="ROCPROFILER_HSA_AMD_EXT_API_ID_hsa_amd_memory_unlock" value="23"/>
<enumerator name="ROCPROFILER_HSA_AMD_EXT_API_ID_hsa_amd_memory_fill" value="24"/>
<enumerator name="ROCPROFILER_HSA_AMD_EXT_API_ID_hsa_amd_interop_map_buffer" value="25"/>
<enumerator name="ROCPROFILER_HSA_AMD_EXT_API_ID_hsa_amd_interop_unmap_buffer" value="26"/>
<enumerator name="ROCPROFILER_HSA_AMD_EXT_API_ID_hsa_amd_image_create" value="27"/>
<enumerator name="ROCPROFILER_HSA_AMD_EXT_API_ID_hsa_amd_pointer_info" value="28"/>
<enumerator name="ROCPROFILER_HSA_AMD_EXT_API_ID_hsa_amd_pointer_info_set_userdata" value="29"/>
<enumerator name="ROCPROFILER_HSA_AMD_EXT_API_ID_hsa_amd_ipc_memory_create" value="30"/>
<enumerator name="ROCPROFILER_HSA_AMD_EXT_API_ID_hsa_amd_ipc_memory_attach" value="31"/>
<enumerator name="ROCPROFILER_HSA_AMD_EXT_API_ID_hsa_amd_ipc_memory_detach" value="32"/>
<enumerator name="ROCPROFILER_HSA_AMD_EXT_API_ID_hsa_amd_signal_create" value="33"/>
<enumerator name="ROCPROFILER_HSA_AMD_EXT_API_ID_hsa_amd_ipc_signal_create" value="34"/>
<enumerator name="ROCPROFILER_HSA_AMD_EXT_API_ID_hsa_amd_ipc_signal_attach" value="35"/>
<enumerator name="ROCPROFILER_HSA_AMD_EXT_API_ID_hsa_amd_register_system_event_handler" value="36"/>
<enumerator name="ROCPROFILER_HSA_AMD_EXT_API_ID_hsa_amd_queue_intercept_create" value="37"/>
<enumerator name="ROCPROFILER_HSA_AMD_EXT_API_ID_hsa_amd_queue_intercept_register" value="38"/>
<enumerator name="ROCPROFILER_HSA_AMD_EXT_API_ID_hsa_amd_queue_set_priority" value="39"/>
<enumerator name="ROCPROFILER_HSA_AMD_EXT_API_ID_hsa_amd_memory_async_copy_rect" value="40"/>
<enumerator name="ROCPROFILER_HSA_AMD_EXT_API_ID_hsa_amd_runtime_queue_create_register" value="41"/>
<enumerator name="ROCPROFILER_HSA_AMD_EXT_API_ID_hsa_amd_memory_lock_to_pool" value="42"/>
<enumerator name="ROCPROFILER_HSA_AMD_EXT_API_ID_hsa_amd_register_deallocation_callback" value="43"/>
<enumerator name="ROCPROFILER_HSA_AMD_EXT_API_ID_hsa_amd_deregister_deallocation_callback" value="44"/>
<enumerator name="ROCPROFILER_HSA_AMD_EXT_API_ID_hsa_amd_signal_value_pointer" value="45"/>
<enumerator name="ROCPROFILER_HSA_AMD_EXT_API_ID_hsa_amd_svm_attributes_set" value="46"/>
<enumerator name="ROCPROFILER_HSA_AMD_EXT_API_ID_hsa_amd_svm_attributes_get" value="47"/>
<enumerator name="ROCPROFILER_HSA_AMD_EXT_API_ID_hsa_amd_svm_prefetch_async" value="48"/>
<enumerator name="ROCPROFILER_HSA_AMD_EXT_API_ID_hsa_amd_spm_acquire" value="49"/>
<enumerator name="ROCPROFILER_HSA_AMD_EXT_API_ID_hsa_amd_spm_release" value="50"/>
<enumerator name="ROCPROFILER_HSA_AMD_EXT_API_ID_hsa_amd_spm_set_dest_buffer" value="51"/>
<enumerator name="ROCPROFILER_HSA_AMD_EXT_API_ID_hsa_amd_queue_cu_get_mask" value="52"/>
<enumerator name="ROCPROFILER_HSA_AMD_EXT_API_ID_hsa_amd_portable_export_dmabuf" value="53"/>
<enumerator name="ROCPROFILER_HSA_AMD_EXT_API_ID_hsa_amd_portable_close_dmabuf" value="54"/>
<enumerator name="ROCPROFILER_HSA_AMD_EXT_API_ID_hsa_amd_vmem_address_reserve" value="55"/>
<enumerator name="ROCPROFILER_HSA_AMD_EXT_API_ID_hsa_amd_vmem_address_free" value="56"/>
<enumerator name="ROCPROFILER_HSA_AMD_EXT_API_ID_hsa_amd_vmem_handle_create" value="57"/>
<enumerator name="ROCPROFILER_HSA_AMD_EXT_API_ID_hsa_amd_vmem_handle_release" value="58"/>
<enumerator name="ROCPROFILER_HSA_AMD_EXT_API_ID_hsa_amd_vmem_map" value="59"/>
<enumerator name="ROCPROFILER_HSA_AMD_EXT_API_ID_hsa_amd_vmem_unmap" value="60"/>
<enumerator name="ROCPROFILER_HSA_AMD_EXT_API_ID_hsa_amd_vmem_set_access" value="61"/>
<enumerator name="ROCPROFILER_HSA_AMD_EXT_API_ID_hsa_amd_vmem_get_access" value="62"/>
<enumerator name="ROCPROFILER_HSA_AMD_EXT_API_ID_hsa_amd_vmem_export_shareable_handle" value="63"/>
<enumerator name="ROCPROFILER_HSA_AMD_EXT_API_ID_hsa_amd_vmem_import_shareable_handle" value="64"/>
<enumerator name="ROCPROFILER_HSA_AMD_EXT_API_ID_hsa_amd_vmem_retain_alloc_handle" value="65"/>
<enumerator name="ROCPROFILER_HSA_AMD_EXT_API_ID_hsa_amd_vmem_get_alloc_properties_from_handle" value="66"/>
<enumerator name="ROCPROFILER_HSA_AMD_EXT_API_ID_hsa_amd_agent_set_async_scratch_limit" value="67"/>
<enumerator name="ROCPROFILER_HSA_AMD_EXT_API_ID_hsa_amd_queue_get_info" value="68"/>
<enumerator name="ROCPROFILER_HSA_AMD_EXT_API_ID_hsa_amd_vmem_address_reserve_align" value="69"/>
<enumerator name="ROCPROFILER_HSA_AMD_EXT_API_ID_hsa_amd_enable_logging" value="70"/>
<enumerator name="ROCPROFILER_HSA_AMD_EXT_API_ID_hsa_amd_signal_wait_all" value="71"/>
<enumerator name="ROCPROFILER_HSA_AMD_EXT_API_ID_hsa_amd_memory_get_preferred_copy_engine" value="72"/>
<enumerator name="ROCPROFILER_HSA_AMD_EXT_API_ID_hsa_amd_portable_export_dmabuf_v2" value="73"/>
</enum-decl>
<pointer-type-def id="rocprofiler_hsa_amd_ext_api_id_t*" type-id="rocprofiler_hsa_amd_ext_api_id_t" size-in-bits="64"/>
<class-decl id="rocprofiler_hsa_api_args_t" name="rocprofiler_hsa_api_args_t" size-in-bits="1536" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="hsa_init.no_args" type-id="rocprofiler_hsa_api_no_args"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_shut_down.no_args" type-id="rocprofiler_hsa_api_no_args"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_system_get_info.attribute" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_system_get_info.value" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_system_extension_supported.extension" type-id="unsigned short int"/></data-member>
<data-member layout-offset-in-bits="16"><var-decl name="hsa_system_extension_supported.version_major" type-id="unsigned short int"/></data-member>
<data-member layout-offset-in-bits="32"><var-decl name="hsa_system_extension_supported.version_minor" type-id="unsigned short int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_system_extension_supported.result" type-id="bool*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_system_get_extension_table.extension" type-id="unsigned short int"/></data-member>
<data-member layout-offset-in-bits="16"><var-decl name="hsa_system_get_extension_table.version_major" type-id="unsigned short int"/></data-member>
<data-member layout-offset-in-bits="32"><var-decl name="hsa_system_get_extension_table.version_minor" type-id="unsigned short int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_system_get_extension_table.table" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_iterate_agents.callback" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_iterate_agents.data" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_agent_get_info.agent" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_agent_get_info.attribute" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_agent_get_info.value" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_queue_create.agent" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_queue_create.size" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="96"><var-decl name="hsa_queue_create.type" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_queue_create.callback" type-id="void(foreign32, void*, void*)*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hsa_queue_create.data" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hsa_queue_create.private_segment_size" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="288"><var-decl name="hsa_queue_create.group_segment_size" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hsa_queue_create.queue" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_soft_queue_create.region" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_soft_queue_create.size" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="96"><var-decl name="hsa_soft_queue_create.type" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_soft_queue_create.features" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hsa_soft_queue_create.doorbell_signal" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hsa_soft_queue_create.queue" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_queue_destroy.queue" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_queue_inactivate.queue" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_queue_load_read_index_scacquire.queue" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_queue_load_read_index_relaxed.queue" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_queue_load_write_index_scacquire.queue" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_queue_load_write_index_relaxed.queue" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_queue_store_write_index_relaxed.queue" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_queue_store_write_index_relaxed.value" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_queue_store_write_index_screlease.queue" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_queue_store_write_index_screlease.value" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_queue_cas_write_index_scacq_screl.queue" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_queue_cas_write_index_scacq_screl.expected" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_queue_cas_write_index_scacq_screl.value" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_queue_cas_write_index_scacquire.queue" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_queue_cas_write_index_scacquire.expected" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_queue_cas_write_index_scacquire.value" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_queue_cas_write_index_relaxed.queue" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_queue_cas_write_index_relaxed.expected" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_queue_cas_write_index_relaxed.value" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_queue_cas_write_index_screlease.queue" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_queue_cas_write_index_screlease.expected" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_queue_cas_write_index_screlease.value" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_queue_add_write_index_scacq_screl.queue" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_queue_add_write_index_scacq_screl.value" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_queue_add_write_index_scacquire.queue" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_queue_add_write_index_scacquire.value" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_queue_add_write_index_relaxed.queue" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_queue_add_write_index_relaxed.value" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_queue_add_write_index_screlease.queue" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_queue_add_write_index_screlease.value" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_queue_store_read_index_relaxed.queue" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_queue_store_read_index_relaxed.value" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_queue_store_read_index_screlease.queue" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_queue_store_read_index_screlease.value" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_agent_iterate_regions.agent" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_agent_iterate_regions.callback" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_agent_iterate_regions.data" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_region_get_info.region" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_region_get_info.attribute" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_region_get_info.value" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_agent_get_exception_policies.agent" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_agent_get_exception_policies.profile" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_agent_get_exception_policies.mask" type-id="unsigned short int*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_agent_extension_supported.extension" type-id="unsigned short int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_agent_extension_supported.agent" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_agent_extension_supported.version_major" type-id="unsigned short int"/></data-member>
<data-member layout-offset-in-bits="144"><var-decl name="hsa_agent_extension_supported.version_minor" type-id="unsigned short int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hsa_agent_extension_supported.result" type-id="bool*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_memory_register.ptr" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_memory_register.size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_memory_deregister.ptr" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_memory_deregister.size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_memory_allocate.region" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_memory_allocate.size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_memory_allocate.ptr" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_memory_free.ptr" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_memory_copy.dst" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_memory_copy.src" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_memory_copy.size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_memory_assign_agent.ptr" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_memory_assign_agent.agent" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_memory_assign_agent.access" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_signal_create.initial_value" type-id="long int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_signal_create.num_consumers" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_signal_create.consumers" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hsa_signal_create.signal" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_signal_destroy.signal" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_signal_load_relaxed.signal" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_signal_load_scacquire.signal" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_signal_store_relaxed.signal" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_signal_store_relaxed.value" type-id="long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_signal_store_screlease.signal" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_signal_store_screlease.value" type-id="long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_signal_wait_relaxed.signal" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_signal_wait_relaxed.condition" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_signal_wait_relaxed.compare_value" type-id="long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hsa_signal_wait_relaxed.timeout_hint" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hsa_signal_wait_relaxed.wait_state_hint" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_signal_wait_scacquire.signal" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_signal_wait_scacquire.condition" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_signal_wait_scacquire.compare_value" type-id="long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hsa_signal_wait_scacquire.timeout_hint" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hsa_signal_wait_scacquire.wait_state_hint" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_signal_and_relaxed.signal" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_signal_and_relaxed.value" type-id="long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_signal_and_scacquire.signal" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_signal_and_scacquire.value" type-id="long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_signal_and_screlease.signal" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_signal_and_screlease.value" type-id="long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_signal_and_scacq_screl.signal" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_signal_and_scacq_screl.value" type-id="long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_signal_or_relaxed.signal" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_signal_or_relaxed.value" type-id="long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_signal_or_scacquire.signal" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_signal_or_scacquire.value" type-id="long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_signal_or_screlease.signal" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_signal_or_screlease.value" type-id="long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_signal_or_scacq_screl.signal" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_signal_or_scacq_screl.value" type-id="long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_signal_xor_relaxed.signal" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_signal_xor_relaxed.value" type-id="long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_signal_xor_scacquire.signal" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_signal_xor_scacquire.value" type-id="long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_signal_xor_screlease.signal" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_signal_xor_screlease.value" type-id="long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_signal_xor_scacq_screl.signal" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_signal_xor_scacq_screl.value" type-id="long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_signal_exchange_relaxed.signal" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_signal_exchange_relaxed.value" type-id="long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_signal_exchange_scacquire.signal" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_signal_exchange_scacquire.value" type-id="long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_signal_exchange_screlease.signal" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_signal_exchange_screlease.value" type-id="long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_signal_exchange_scacq_screl.signal" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_signal_exchange_scacq_screl.value" type-id="long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_signal_add_relaxed.signal" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_signal_add_relaxed.value" type-id="long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_signal_add_scacquire.signal" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_signal_add_scacquire.value" type-id="long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_signal_add_screlease.signal" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_signal_add_screlease.value" type-id="long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_signal_add_scacq_screl.signal" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_signal_add_scacq_screl.value" type-id="long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_signal_subtract_relaxed.signal" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_signal_subtract_relaxed.value" type-id="long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_signal_subtract_scacquire.signal" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_signal_subtract_scacquire.value" type-id="long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_signal_subtract_screlease.signal" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_signal_subtract_screlease.value" type-id="long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_signal_subtract_scacq_screl.signal" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_signal_subtract_scacq_screl.value" type-id="long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_signal_cas_relaxed.signal" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_signal_cas_relaxed.expected" type-id="long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_signal_cas_relaxed.value" type-id="long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_signal_cas_scacquire.signal" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_signal_cas_scacquire.expected" type-id="long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_signal_cas_scacquire.value" type-id="long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_signal_cas_screlease.signal" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_signal_cas_screlease.expected" type-id="long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_signal_cas_screlease.value" type-id="long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_signal_cas_scacq_screl.signal" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_signal_cas_scacq_screl.expected" type-id="long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_signal_cas_scacq_screl.value" type-id="long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_isa_from_name.name" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_isa_from_name.isa" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_isa_get_info.isa" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_isa_get_info.attribute" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="96"><var-decl name="hsa_isa_get_info.index" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_isa_get_info.value" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_isa_compatible.code_object_isa" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_isa_compatible.agent_isa" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_isa_compatible.result" type-id="bool*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_code_object_serialize.code_object" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_code_object_serialize.alloc_callback" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_code_object_serialize.callback_data" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hsa_code_object_serialize.options" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hsa_code_object_serialize.serialized_code_object" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hsa_code_object_serialize.serialized_code_object_size" type-id="unsigned long int*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_code_object_deserialize.serialized_code_object" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_code_object_deserialize.serialized_code_object_size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_code_object_deserialize.options" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hsa_code_object_deserialize.code_object" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_code_object_destroy.code_object" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_code_object_get_info.code_object" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_code_object_get_info.attribute" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_code_object_get_info.value" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_code_object_get_symbol.code_object" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_code_object_get_symbol.symbol_name" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_code_object_get_symbol.symbol" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_code_symbol_get_info.code_symbol" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_code_symbol_get_info.attribute" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_code_symbol_get_info.value" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_code_object_iterate_symbols.code_object" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_code_object_iterate_symbols.callback" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_code_object_iterate_symbols.data" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_executable_create.profile" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="32"><var-decl name="hsa_executable_create.executable_state" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_executable_create.options" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_executable_create.executable" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_executable_destroy.executable" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_executable_load_code_object.executable" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_executable_load_code_object.agent" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_executable_load_code_object.code_object" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hsa_executable_load_code_object.options" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_executable_freeze.executable" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_executable_freeze.options" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_executable_get_info.executable" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_executable_get_info.attribute" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_executable_get_info.value" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_executable_global_variable_define.executable" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_executable_global_variable_define.variable_name" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_executable_global_variable_define.address" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_executable_agent_global_variable_define.executable" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_executable_agent_global_variable_define.agent" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_executable_agent_global_variable_define.variable_name" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hsa_executable_agent_global_variable_define.address" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_executable_readonly_variable_define.executable" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_executable_readonly_variable_define.agent" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_executable_readonly_variable_define.variable_name" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hsa_executable_readonly_variable_define.address" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_executable_validate.executable" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_executable_validate.result" type-id="unsigned int*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_executable_get_symbol.executable" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_executable_get_symbol.module_name" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_executable_get_symbol.symbol_name" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hsa_executable_get_symbol.agent" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hsa_executable_get_symbol.call_convention" type-id="int"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hsa_executable_get_symbol.symbol" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_executable_symbol_get_info.executable_symbol" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_executable_symbol_get_info.attribute" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_executable_symbol_get_info.value" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_executable_iterate_symbols.executable" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_executable_iterate_symbols.callback" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_executable_iterate_symbols.data" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_status_string.status" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_status_string.status_string" type-id="char**"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_extension_get_name.extension" type-id="unsigned short int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_extension_get_name.name" type-id="char**"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_system_major_extension_supported.extension" type-id="unsigned short int"/></data-member>
<data-member layout-offset-in-bits="16"><var-decl name="hsa_system_major_extension_supported.version_major" type-id="unsigned short int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_system_major_extension_supported.version_minor" type-id="unsigned short int*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_system_major_extension_supported.result" type-id="bool*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_system_get_major_extension_table.extension" type-id="unsigned short int"/></data-member>
<data-member layout-offset-in-bits="16"><var-decl name="hsa_system_get_major_extension_table.version_major" type-id="unsigned short int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_system_get_major_extension_table.table_length" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_system_get_major_extension_table.table" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_agent_major_extension_supported.extension" type-id="unsigned short int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_agent_major_extension_supported.agent" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_agent_major_extension_supported.version_major" type-id="unsigned short int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hsa_agent_major_extension_supported.version_minor" type-id="unsigned short int*"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hsa_agent_major_extension_supported.result" type-id="bool*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_cache_get_info.cache" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_cache_get_info.attribute" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_cache_get_info.value" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_agent_iterate_caches.agent" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_agent_iterate_caches.callback" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_agent_iterate_caches.data" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_signal_silent_store_relaxed.signal" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_signal_silent_store_relaxed.value" type-id="long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_signal_silent_store_screlease.signal" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_signal_silent_store_screlease.value" type-id="long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_signal_group_create.num_signals" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_signal_group_create.signals" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_signal_group_create.num_consumers" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hsa_signal_group_create.consumers" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hsa_signal_group_create.signal_group" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_signal_group_destroy.signal_group" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_signal_group_wait_any_scacquire.signal_group" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_signal_group_wait_any_scacquire.conditions" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_signal_group_wait_any_scacquire.compare_values" type-id="long int*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hsa_signal_group_wait_any_scacquire.wait_state_hint" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hsa_signal_group_wait_any_scacquire.signal" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hsa_signal_group_wait_any_scacquire.value" type-id="long int*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_signal_group_wait_any_relaxed.signal_group" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_signal_group_wait_any_relaxed.conditions" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_signal_group_wait_any_relaxed.compare_values" type-id="long int*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hsa_signal_group_wait_any_relaxed.wait_state_hint" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hsa_signal_group_wait_any_relaxed.signal" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hsa_signal_group_wait_any_relaxed.value" type-id="long int*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_agent_iterate_isas.agent" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_agent_iterate_isas.callback" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_agent_iterate_isas.data" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_isa_get_info_alt.isa" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_isa_get_info_alt.attribute" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_isa_get_info_alt.value" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_isa_get_exception_policies.isa" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_isa_get_exception_policies.profile" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_isa_get_exception_policies.mask" type-id="unsigned short int*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_isa_get_round_method.isa" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_isa_get_round_method.fp_type" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="96"><var-decl name="hsa_isa_get_round_method.flush_mode" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_isa_get_round_method.round_method" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_wavefront_get_info.wavefront" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_wavefront_get_info.attribute" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_wavefront_get_info.value" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_isa_iterate_wavefronts.isa" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_isa_iterate_wavefronts.callback" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_isa_iterate_wavefronts.data" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_code_object_get_symbol_from_name.code_object" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_code_object_get_symbol_from_name.module_name" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_code_object_get_symbol_from_name.symbol_name" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hsa_code_object_get_symbol_from_name.symbol" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_code_object_reader_create_from_file.file" type-id="int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_code_object_reader_create_from_file.code_object_reader" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_code_object_reader_create_from_memory.code_object" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_code_object_reader_create_from_memory.size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_code_object_reader_create_from_memory.code_object_reader" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_code_object_reader_destroy.code_object_reader" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_executable_create_alt.profile" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="32"><var-decl name="hsa_executable_create_alt.default_float_rounding_mode" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_executable_create_alt.options" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_executable_create_alt.executable" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_executable_load_program_code_object.executable" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_executable_load_program_code_object.code_object_reader" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_executable_load_program_code_object.options" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hsa_executable_load_program_code_object.loaded_code_object" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_executable_load_agent_code_object.executable" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_executable_load_agent_code_object.agent" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_executable_load_agent_code_object.code_object_reader" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hsa_executable_load_agent_code_object.options" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hsa_executable_load_agent_code_object.loaded_code_object" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_executable_validate_alt.executable" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_executable_validate_alt.options" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_executable_validate_alt.result" type-id="unsigned int*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_executable_get_symbol_by_name.executable" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_executable_get_symbol_by_name.symbol_name" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_executable_get_symbol_by_name.agent" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hsa_executable_get_symbol_by_name.symbol" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_executable_iterate_agent_symbols.executable" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_executable_iterate_agent_symbols.agent" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_executable_iterate_agent_symbols.callback" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hsa_executable_iterate_agent_symbols.data" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_executable_iterate_program_symbols.executable" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_executable_iterate_program_symbols.callback" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_executable_iterate_program_symbols.data" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_amd_coherency_get_type.agent" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_amd_coherency_get_type.type" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_amd_coherency_set_type.agent" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_amd_coherency_set_type.type" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_amd_profiling_set_profiler_enabled.queue" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_amd_profiling_set_profiler_enabled.enable" type-id="int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_amd_profiling_async_copy_enable.enable" type-id="bool"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_amd_profiling_get_dispatch_time.agent" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_amd_profiling_get_dispatch_time.signal" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_amd_profiling_get_dispatch_time.time" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_amd_profiling_get_async_copy_time.signal" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_amd_profiling_get_async_copy_time.time" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_amd_profiling_convert_tick_to_system_domain.agent" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_amd_profiling_convert_tick_to_system_domain.agent_tick" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_amd_profiling_convert_tick_to_system_domain.system_tick" type-id="unsigned long int*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_amd_signal_async_handler.signal" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_amd_signal_async_handler.cond" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_amd_signal_async_handler.value" type-id="long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hsa_amd_signal_async_handler.handler" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hsa_amd_signal_async_handler.arg" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_amd_async_function.callback" type-id="void(void*)*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_amd_async_function.arg" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_amd_signal_wait_any.signal_count" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_amd_signal_wait_any.signals" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_amd_signal_wait_any.conds" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hsa_amd_signal_wait_any.values" type-id="long int*"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hsa_amd_signal_wait_any.timeout_hint" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hsa_amd_signal_wait_any.wait_hint" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="hsa_amd_signal_wait_any.satisfying_value" type-id="long int*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_amd_queue_cu_set_mask.queue" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_amd_queue_cu_set_mask.num_cu_mask_count" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_amd_queue_cu_set_mask.cu_mask" type-id="unsigned int*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_amd_memory_pool_get_info.memory_pool" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_amd_memory_pool_get_info.attribute" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_amd_memory_pool_get_info.value" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_amd_agent_iterate_memory_pools.agent" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_amd_agent_iterate_memory_pools.callback" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_amd_agent_iterate_memory_pools.data" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_amd_memory_pool_allocate.memory_pool" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_amd_memory_pool_allocate.size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_amd_memory_pool_allocate.flags" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hsa_amd_memory_pool_allocate.ptr" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_amd_memory_pool_free.ptr" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_amd_memory_async_copy.dst" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_amd_memory_async_copy.dst_agent" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_amd_memory_async_copy.src" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hsa_amd_memory_async_copy.src_agent" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hsa_amd_memory_async_copy.size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hsa_amd_memory_async_copy.num_dep_signals" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="hsa_amd_memory_async_copy.dep_signals" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="448"><var-decl name="hsa_amd_memory_async_copy.completion_signal" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_amd_memory_async_copy_on_engine.dst" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_amd_memory_async_copy_on_engine.dst_agent" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_amd_memory_async_copy_on_engine.src" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hsa_amd_memory_async_copy_on_engine.src_agent" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hsa_amd_memory_async_copy_on_engine.size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hsa_amd_memory_async_copy_on_engine.num_dep_signals" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="hsa_amd_memory_async_copy_on_engine.dep_signals" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="448"><var-decl name="hsa_amd_memory_async_copy_on_engine.completion_signal" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="512"><var-decl name="hsa_amd_memory_async_copy_on_engine.engine_id" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="544"><var-decl name="hsa_amd_memory_async_copy_on_engine.force_copy_on_sdma" type-id="bool"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_amd_memory_copy_engine_status.dst_agent" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_amd_memory_copy_engine_status.src_agent" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_amd_memory_copy_engine_status.engine_ids_mask" type-id="unsigned int*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_amd_agent_memory_pool_get_info.agent" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_amd_agent_memory_pool_get_info.memory_pool" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_amd_agent_memory_pool_get_info.attribute" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hsa_amd_agent_memory_pool_get_info.value" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_amd_agents_allow_access.num_agents" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_amd_agents_allow_access.agents" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_amd_agents_allow_access.flags" type-id="unsigned int*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hsa_amd_agents_allow_access.ptr" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_amd_memory_pool_can_migrate.src_memory_pool" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_amd_memory_pool_can_migrate.dst_memory_pool" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_amd_memory_pool_can_migrate.result" type-id="bool*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_amd_memory_migrate.ptr" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_amd_memory_migrate.memory_pool" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_amd_memory_migrate.flags" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_amd_memory_lock.host_ptr" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_amd_memory_lock.size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_amd_memory_lock.agents" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hsa_amd_memory_lock.num_agent" type-id="int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hsa_amd_memory_lock.agent_ptr" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_amd_memory_unlock.host_ptr" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_amd_memory_fill.ptr" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_amd_memory_fill.value" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_amd_memory_fill.count" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_amd_interop_map_buffer.num_agents" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_amd_interop_map_buffer.agents" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_amd_interop_map_buffer.interop_handle" type-id="int"/></data-member>
<data-member layout-offset-in-bits="160"><var-decl name="hsa_amd_interop_map_buffer.flags" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hsa_amd_interop_map_buffer.size" type-id="unsigned long int*"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hsa_amd_interop_map_buffer.ptr" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hsa_amd_interop_map_buffer.metadata_size" type-id="unsigned long int*"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="hsa_amd_interop_map_buffer.metadata" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_amd_interop_unmap_buffer.ptr" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_amd_image_create.agent" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_amd_image_create.image_descriptor" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_amd_image_create.image_layout" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hsa_amd_image_create.image_data" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hsa_amd_image_create.access_permission" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hsa_amd_image_create.image" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_amd_pointer_info.ptr" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_amd_pointer_info.info" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_amd_pointer_info.alloc" type-id="void*(unsigned long int)*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hsa_amd_pointer_info.num_agents_accessible" type-id="unsigned int*"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hsa_amd_pointer_info.accessible" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_amd_pointer_info_set_userdata.ptr" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_amd_pointer_info_set_userdata.userdata" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_amd_ipc_memory_create.ptr" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_amd_ipc_memory_create.len" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_amd_ipc_memory_create.handle" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_amd_ipc_memory_attach.handle" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_amd_ipc_memory_attach.len" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_amd_ipc_memory_attach.num_agents" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hsa_amd_ipc_memory_attach.mapping_agents" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hsa_amd_ipc_memory_attach.mapped_ptr" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_amd_ipc_memory_detach.mapped_ptr" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_amd_signal_create.initial_value" type-id="long int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_amd_signal_create.num_consumers" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_amd_signal_create.consumers" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hsa_amd_signal_create.attributes" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hsa_amd_signal_create.signal" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_amd_ipc_signal_create.signal" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_amd_ipc_signal_create.handle" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_amd_ipc_signal_attach.handle" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_amd_ipc_signal_attach.signal" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_amd_register_system_event_handler.callback" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_amd_register_system_event_handler.data" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_amd_queue_intercept_create.agent_handle" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_amd_queue_intercept_create.size" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="96"><var-decl name="hsa_amd_queue_intercept_create.type" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_amd_queue_intercept_create.callback" type-id="void(foreign32, void*, void*)*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hsa_amd_queue_intercept_create.data" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hsa_amd_queue_intercept_create.private_segment_size" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="288"><var-decl name="hsa_amd_queue_intercept_create.group_segment_size" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hsa_amd_queue_intercept_create.queue" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_amd_queue_intercept_register.queue" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_amd_queue_intercept_register.callback" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_amd_queue_intercept_register.user_data" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_amd_queue_set_priority.queue" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_amd_queue_set_priority.priority" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_amd_memory_async_copy_rect.dst" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_amd_memory_async_copy_rect.dst_offset" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_amd_memory_async_copy_rect.src" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hsa_amd_memory_async_copy_rect.src_offset" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hsa_amd_memory_async_copy_rect.range" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hsa_amd_memory_async_copy_rect.copy_agent" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="hsa_amd_memory_async_copy_rect.dir" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="416"><var-decl name="hsa_amd_memory_async_copy_rect.num_dep_signals" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="448"><var-decl name="hsa_amd_memory_async_copy_rect.dep_signals" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="512"><var-decl name="hsa_amd_memory_async_copy_rect.completion_signal" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_amd_runtime_queue_create_register.callback" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_amd_runtime_queue_create_register.user_data" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_amd_memory_lock_to_pool.host_ptr" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_amd_memory_lock_to_pool.size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_amd_memory_lock_to_pool.agents" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hsa_amd_memory_lock_to_pool.num_agent" type-id="int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hsa_amd_memory_lock_to_pool.pool" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hsa_amd_memory_lock_to_pool.flags" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="hsa_amd_memory_lock_to_pool.agent_ptr" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_amd_register_deallocation_callback.ptr" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_amd_register_deallocation_callback.callback" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_amd_register_deallocation_callback.user_data" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_amd_deregister_deallocation_callback.ptr" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_amd_deregister_deallocation_callback.callback" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_amd_signal_value_pointer.signal" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_amd_signal_value_pointer.value_ptr" type-id="long int**"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_amd_svm_attributes_set.ptr" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_amd_svm_attributes_set.size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_amd_svm_attributes_set.attribute_list" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hsa_amd_svm_attributes_set.attribute_count" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_amd_svm_attributes_get.ptr" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_amd_svm_attributes_get.size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_amd_svm_attributes_get.attribute_list" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hsa_amd_svm_attributes_get.attribute_count" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_amd_svm_prefetch_async.ptr" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_amd_svm_prefetch_async.size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_amd_svm_prefetch_async.agent" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hsa_amd_svm_prefetch_async.num_dep_signals" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hsa_amd_svm_prefetch_async.dep_signals" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hsa_amd_svm_prefetch_async.completion_signal" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_amd_spm_acquire.preferred_agent" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_amd_spm_release.preferred_agent" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_amd_spm_set_dest_buffer.preferred_agent" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_amd_spm_set_dest_buffer.size_in_bytes" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_amd_spm_set_dest_buffer.timeout" type-id="unsigned int*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hsa_amd_spm_set_dest_buffer.size_copied" type-id="unsigned int*"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hsa_amd_spm_set_dest_buffer.dest" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hsa_amd_spm_set_dest_buffer.is_data_loss" type-id="bool*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_amd_queue_cu_get_mask.queue" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_amd_queue_cu_get_mask.num_cu_mask_count" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_amd_queue_cu_get_mask.cu_mask" type-id="unsigned int*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_amd_portable_export_dmabuf.ptr" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_amd_portable_export_dmabuf.size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_amd_portable_export_dmabuf.dmabuf" type-id="int*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hsa_amd_portable_export_dmabuf.offset" type-id="unsigned long int*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_amd_portable_close_dmabuf.dmabuf" type-id="int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_amd_vmem_address_reserve.ptr" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_amd_vmem_address_reserve.size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_amd_vmem_address_reserve.address" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hsa_amd_vmem_address_reserve.flags" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_amd_vmem_address_free.ptr" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_amd_vmem_address_free.size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_amd_vmem_handle_create.pool" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_amd_vmem_handle_create.size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_amd_vmem_handle_create.type" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hsa_amd_vmem_handle_create.flags" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hsa_amd_vmem_handle_create.memory_handle" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_amd_vmem_handle_release.memory_handle" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_amd_vmem_map.va" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_amd_vmem_map.size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_amd_vmem_map.in_offset" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hsa_amd_vmem_map.memory_handle" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hsa_amd_vmem_map.flags" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_amd_vmem_unmap.va" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_amd_vmem_unmap.size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_amd_vmem_set_access.va" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_amd_vmem_set_access.size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_amd_vmem_set_access.desc" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hsa_amd_vmem_set_access.desc_cnt" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_amd_vmem_get_access.va" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_amd_vmem_get_access.perms" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_amd_vmem_get_access.agent_handle" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_amd_vmem_export_shareable_handle.dmabuf_fd" type-id="int*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_amd_vmem_export_shareable_handle.handle" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_amd_vmem_export_shareable_handle.flags" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_amd_vmem_import_shareable_handle.dmabuf_fd" type-id="int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_amd_vmem_import_shareable_handle.handle" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_amd_vmem_retain_alloc_handle.handle" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_amd_vmem_retain_alloc_handle.addr" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_amd_vmem_get_alloc_properties_from_handle.alloc_handle" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_amd_vmem_get_alloc_properties_from_handle.pool" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_amd_vmem_get_alloc_properties_from_handle.type" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_amd_agent_set_async_scratch_limit.agent" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_amd_agent_set_async_scratch_limit.threshold" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_amd_queue_get_info.queue" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_amd_queue_get_info.attribute" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_amd_queue_get_info.value" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_amd_vmem_address_reserve_align.ptr" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_amd_vmem_address_reserve_align.size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_amd_vmem_address_reserve_align.address" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hsa_amd_vmem_address_reserve_align.alignment" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hsa_amd_vmem_address_reserve_align.flags" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_amd_enable_logging.flags" type-id="unsigned char*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_amd_enable_logging.file" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_amd_signal_wait_all.signal_count" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_amd_signal_wait_all.signals" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_amd_signal_wait_all.conds" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hsa_amd_signal_wait_all.values" type-id="long int*"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hsa_amd_signal_wait_all.timeout_hint" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hsa_amd_signal_wait_all.wait_hint" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="hsa_amd_signal_wait_all.satisfying_values" type-id="long int*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_amd_memory_get_preferred_copy_engine.dst_agent" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_amd_memory_get_preferred_copy_engine.src_agent" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_amd_memory_get_preferred_copy_engine.recommended_ids_mask" type-id="unsigned int*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_amd_portable_export_dmabuf_v2.ptr" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_amd_portable_export_dmabuf_v2.size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_amd_portable_export_dmabuf_v2.dmabuf" type-id="int*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hsa_amd_portable_export_dmabuf_v2.offset" type-id="unsigned long int*"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hsa_amd_portable_export_dmabuf_v2.flags" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_ext_image_get_capability.agent" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_ext_image_get_capability.geometry" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_ext_image_get_capability.image_format" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hsa_ext_image_get_capability.capability_mask" type-id="unsigned int*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_ext_image_data_get_info.agent" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_ext_image_data_get_info.image_descriptor" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_ext_image_data_get_info.access_permission" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hsa_ext_image_data_get_info.image_data_info" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_ext_image_create.agent" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_ext_image_create.image_descriptor" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_ext_image_create.image_data" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hsa_ext_image_create.access_permission" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hsa_ext_image_create.image" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_ext_image_import.agent" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_ext_image_import.src_memory" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_ext_image_import.src_row_pitch" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hsa_ext_image_import.src_slice_pitch" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hsa_ext_image_import.dst_image" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hsa_ext_image_import.image_region" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_ext_image_export.agent" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_ext_image_export.src_image" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_ext_image_export.dst_memory" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hsa_ext_image_export.dst_row_pitch" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hsa_ext_image_export.dst_slice_pitch" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hsa_ext_image_export.image_region" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_ext_image_copy.agent" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_ext_image_copy.src_image" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_ext_image_copy.src_offset" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hsa_ext_image_copy.dst_image" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hsa_ext_image_copy.dst_offset" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hsa_ext_image_copy.range" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_ext_image_clear.agent" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_ext_image_clear.image" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_ext_image_clear.data" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hsa_ext_image_clear.image_region" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_ext_image_destroy.agent" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_ext_image_destroy.image" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_ext_sampler_create.agent" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_ext_sampler_create.sampler_descriptor" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_ext_sampler_create.sampler" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_ext_sampler_destroy.agent" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_ext_sampler_destroy.sampler" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_ext_image_get_capability_with_layout.agent" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_ext_image_get_capability_with_layout.geometry" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_ext_image_get_capability_with_layout.image_format" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hsa_ext_image_get_capability_with_layout.image_data_layout" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hsa_ext_image_get_capability_with_layout.capability_mask" type-id="unsigned int*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_ext_image_data_get_info_with_layout.agent" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_ext_image_data_get_info_with_layout.image_descriptor" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_ext_image_data_get_info_with_layout.access_permission" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="160"><var-decl name="hsa_ext_image_data_get_info_with_layout.image_data_layout" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hsa_ext_image_data_get_info_with_layout.image_data_row_pitch" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hsa_ext_image_data_get_info_with_layout.image_data_slice_pitch" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hsa_ext_image_data_get_info_with_layout.image_data_info" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_ext_image_create_with_layout.agent" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_ext_image_create_with_layout.image_descriptor" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_ext_image_create_with_layout.image_data" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hsa_ext_image_create_with_layout.access_permission" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="224"><var-decl name="hsa_ext_image_create_with_layout.image_data_layout" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="hsa_ext_image_create_with_layout.image_data_row_pitch" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="hsa_ext_image_create_with_layout.image_data_slice_pitch" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="hsa_ext_image_create_with_layout.image" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_ext_program_create.machine_model" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="32"><var-decl name="hsa_ext_program_create.profile" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_ext_program_create.default_float_rounding_mode" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_ext_program_create.options" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hsa_ext_program_create.program" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_ext_program_destroy.program" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_ext_program_add_module.program" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_ext_program_add_module.module" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_ext_program_iterate_modules.program" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_ext_program_iterate_modules.callback" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_ext_program_iterate_modules.data" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_ext_program_get_info.program" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_ext_program_get_info.attribute" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_ext_program_get_info.value" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_ext_program_finalize.program" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hsa_ext_program_finalize.isa" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hsa_ext_program_finalize.call_convention" type-id="int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="hsa_ext_program_finalize.control_directives" type-id="foreign1152"/></data-member>
<data-member layout-offset-in-bits="1344"><var-decl name="hsa_ext_program_finalize.options" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="1408"><var-decl name="hsa_ext_program_finalize.code_object_type" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="1472"><var-decl name="hsa_ext_program_finalize.code_object" type-id="void*"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_hsa_api_args_t*" type-id="rocprofiler_hsa_api_args_t" size-in-bits="64"/>
<class-decl id="rocprofiler_hsa_api_no_args" name="rocprofiler_hsa_api_no_args" size-in-bits="8" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="empty" type-id="char"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_hsa_api_no_args*" type-id="rocprofiler_hsa_api_no_args" size-in-bits="64"/>
<class-decl id="rocprofiler_hsa_api_retval_t" name="rocprofiler_hsa_api_retval_t" size-in-bits="64" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="uint64_t_retval" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="uint32_t_retval" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_signal_value_t_retval" type-id="long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hsa_status_t_retval" type-id="foreign32"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_hsa_api_retval_t*" type-id="rocprofiler_hsa_api_retval_t" size-in-bits="64"/>
<enum-decl id="rocprofiler_hsa_core_api_id_t" name="rocprofiler_hsa_core_api_id_t">
<underlying-type type-id="enum32"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_NONE" value="-1"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_init" value="0"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_shut_down" value="1"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_system_get_info" value="2"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_system_extension_supported" value="3"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_system_get_extension_table" value="4"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_iterate_agents" value="5"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_agent_get_info" value="6"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_queue_create" value="7"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_soft_queue_create" value="8"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_queue_destroy" value="9"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_queue_inactivate" value="10"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_queue_load_read_index_scacquire" value="11"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_queue_load_read_index_relaxed" value="12"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_queue_load_write_index_scacquire" value="13"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_queue_load_write_index_relaxed" value="14"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_queue_store_write_index_relaxed" value="15"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_queue_store_write_index_screlease" value="16"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_queue_cas_write_index_scacq_screl" value="17"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_queue_cas_write_index_scacquire" value="18"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_queue_cas_write_index_relaxed" value="19"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_queue_cas_write_index_screlease" value="20"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_queue_add_write_index_scacq_screl" value="21"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_queue_add_write_index_scacquire" value="22"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_queue_add_write_index_relaxed" value="23"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_queue_add_write_index_screlease" value="24"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_queue_store_read_index_relaxed" value="25"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_queue_store_read_index_screlease" value="26"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_agent_iterate_regions" value="27"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_region_get_info" value="28"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_agent_get_exception_policies" value="29"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_agent_extension_supported" value="30"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_memory_register" value="31"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_memory_deregister" value="32"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_memory_allocate" value="33"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_memory_free" value="34"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_memory_copy" value="35"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_memory_assign_agent" value="36"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_signal_create" value="37"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_signal_destroy" value="38"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_signal_load_relaxed" value="39"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_signal_load_scacquire" value="40"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_signal_store_relaxed" value="41"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_signal_store_screlease" value="42"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_signal_wait_relaxed" value="43"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_signal_wait_scacquire" value="44"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_signal_and_relaxed" value="45"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_signal_and_scacquire" value="46"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_signal_and_screlease" value="47"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_signal_and_scacq_screl" value="48"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_signal_or_relaxed" value="49"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_signal_or_scacquire" value="50"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_signal_or_screlease" value="51"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_signal_or_scacq_screl" value="52"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_signal_xor_relaxed" value="53"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_signal_xor_scacquire" value="54"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_signal_xor_screlease" value="55"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_signal_xor_scacq_screl" value="56"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_signal_exchange_relaxed" value="57"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_signal_exchange_scacquire" value="58"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_signal_exchange_screlease" value="59"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_signal_exchange_scacq_screl" value="60"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_signal_add_relaxed" value="61"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_signal_add_scacquire" value="62"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_signal_add_screlease" value="63"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_signal_add_scacq_screl" value="64"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_signal_subtract_relaxed" value="65"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_signal_subtract_scacquire" value="66"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_signal_subtract_screlease" value="67"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_signal_subtract_scacq_screl" value="68"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_signal_cas_relaxed" value="69"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_signal_cas_scacquire" value="70"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_signal_cas_screlease" value="71"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_signal_cas_scacq_screl" value="72"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_isa_from_name" value="73"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_isa_get_info" value="74"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_isa_compatible" value="75"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_code_object_serialize" value="76"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_code_object_deserialize" value="77"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_code_object_destroy" value="78"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_code_object_get_info" value="79"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_code_object_get_symbol" value="80"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_code_symbol_get_info" value="81"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_code_object_iterate_symbols" value="82"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_executable_create" value="83"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_executable_destroy" value="84"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_executable_load_code_object" value="85"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_executable_freeze" value="86"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_executable_get_info" value="87"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_executable_global_variable_define" value="88"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_executable_agent_global_variable_define" value="89"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_executable_readonly_variable_define" value="90"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_executable_validate" value="91"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_executable_get_symbol" value="92"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_executable_symbol_get_info" value="93"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_executable_iterate_symbols" value="94"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_status_string" value="95"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_extension_get_name" value="96"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_system_major_extension_supported" value="97"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_system_get_major_extension_table" value="98"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_agent_major_extension_supported" value="99"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_cache_get_info" value="100"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_agent_iterate_caches" value="101"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_signal_silent_store_relaxed" value="102"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_signal_silent_store_screlease" value="103"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_signal_group_create" value="104"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_signal_group_destroy" value="105"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_signal_group_wait_any_scacquire" value="106"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_signal_group_wait_any_relaxed" value="107"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_agent_iterate_isas" value="108"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_isa_get_info_alt" value="109"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_isa_get_exception_policies" value="110"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_isa_get_round_method" value="111"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_wavefront_get_info" value="112"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_isa_iterate_wavefronts" value="113"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_code_object_get_symbol_from_name" value="114"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_code_object_reader_create_from_file" value="115"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_code_object_reader_create_from_memory" value="116"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_code_object_reader_destroy" value="117"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_executable_create_alt" value="118"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_executable_load_program_code_object" value="119"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_executable_load_agent_code_object" value="120"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_executable_validate_alt" value="121"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_executable_get_symbol_by_name" value="122"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_executable_iterate_agent_symbols" value="123"/>
<enumerator name="ROCPROFILER_HSA_CORE_API_ID_hsa_executable_iterate_program_symbols" value="124"/>
</enum-decl>
<pointer-type-def id="rocprofiler_hsa_core_api_id_t*" type-id="rocprofiler_hsa_core_api_id_t" size-in-bits="64"/>
<enum-decl id="rocprofiler_hsa_finalize_ext_api_id_t" name="rocprofiler_hsa_finalize_ext_api_id_t">
<underlying-type type-id="enum32"/>
<enumerator name="ROCPROFILER_HSA_FINALIZE_EXT_API_ID_NONE" value="-1"/>
<enumerator name="ROCPROFILER_HSA_FINALIZE_EXT_API_ID_hsa_ext_program_create" value="0"/>
<enumerator name="ROCPROFILER_HSA_FINALIZE_EXT_API_ID_hsa_ext_program_destroy" value="1"/>
<enumerator name="ROCPROFILER_HSA_FINALIZE_EXT_API_ID_hsa_ext_program_add_module" value="2"/>
<enumerator name="ROCPROFILER_HSA_FINALIZE_EXT_API_ID_hsa_ext_program_iterate_modules" value="3"/>
<enumerator name="ROCPROFILER_HSA_FINALIZE_EXT_API_ID_hsa_ext_program_get_info" value="4"/>
<enumerator name="ROCPROFILER_HSA_FINALIZE_EXT_API_ID_hsa_ext_program_finalize" value="5"/>
</enum-decl>
<pointer-type-def id="rocprofiler_hsa_finalize_ext_api_id_t*" type-id="rocprofiler_hsa_finalize_ext_api_id_t" size-in-bits="64"/>
<enum-decl id="rocprofiler_hsa_image_ext_api_id_t" name="rocprofiler_hsa_image_ext_api_id_t">
<underlying-type type-id="enum32"/>
<enumerator name="ROCPROFILER_HSA_IMAGE_EXT_API_ID_NONE" value="-1"/>
<enumerator name="ROCPROFILER_HSA_IMAGE_EXT_API_ID_hsa_ext_image_get_capability" value="0"/>
<enumerator name="ROCPROFILER_HSA_IMAGE_EXT_API_ID_hsa_ext_image_data_get_info" value="1"/>
<enumerator name="ROCPROFILER_HSA_IMAGE_EXT_API_ID_hsa_ext_image_create" value="2"/>
<enumerator name="ROCPROFILER_HSA_IMAGE_EXT_API_ID_hsa_ext_image_import" value="3"/>
<enumerator name="ROCPROFILER_HSA_IMAGE_EXT_API_ID_hsa_ext_image_export" value="4"/>
<enumerator name="ROCPROFILER_HSA_IMAGE_EXT_API_ID_hsa_ext_image_copy" value="5"/>
<enumerator name="ROCPROFILER_HSA_IMAGE_EXT_API_ID_hsa_ext_image_clear" value="6"/>
<enumerator name="ROCPROFILER_HSA_IMAGE_EXT_API_ID_hsa_ext_image_destroy" value="7"/>
<enumerator name="ROCPROFILER_HSA_IMAGE_EXT_API_ID_hsa_ext_sampler_create" value="8"/>
<enumerator name="ROCPROFILER_HSA_IMAGE_EXT_API_ID_hsa_ext_sampler_destroy" value="9"/>
<enumerator name="ROCPROFILER_HSA_IMAGE_EXT_API_ID_hsa_ext_image_get_capability_with_layout" value="10"/>
<enumerator name="ROCPROFILER_HSA_IMAGE_EXT_API_ID_hsa_ext_image_data_get_info_with_layout" value="11"/>
<enumerator name="ROCPROFILER_HSA_IMAGE_EXT_API_ID_hsa_ext_image_create_with_layout" value="12"/>
</enum-decl>
<pointer-type-def id="rocprofiler_hsa_image_ext_api_id_t*" type-id="rocprofiler_hsa_image_ext_api_id_t" size-in-bits="64"/>
<enum-decl id="rocprofiler_hsa_table_id_t" name="rocprofiler_hsa_table_id_t">
<underlying-type type-id="enum32"/>
<enumerator name="ROCPROFILER_HSA_TABLE_ID_NONE" value="-1"/>
<enumerator name="ROCPROFILER_HSA_TABLE_ID_Core" value="0"/>
<enumerator name="ROCPROFILER_HSA_TABLE_ID_AmdExt" value="1"/>
<enumerator name="ROCPROFILER_HSA_TABLE_ID_ImageExt" value="2"/>
<enumerator name="ROCPROFILER_HSA_TABLE_ID_FinalizeExt" value="3"/>
<enumerator name="ROCPROFILER_HSA_TABLE_ID_AmdTool" value="4"/>
<enumerator name="ROCPROFILER_HSA_TABLE_ID_PcSamplingExt" value="5"/>
</enum-decl>
<pointer-type-def id="rocprofiler_hsa_table_id_t*" type-id="rocprofiler_hsa_table_id_t" size-in-bits="64"/>
<enum-decl id="rocprofiler_intercept_table_t" name="rocprofiler_intercept_table_t">
<underlying-type type-id="enum32"/>
<enumerator name="ROCPROFILER_HSA_TABLE" value="1"/>
<enumerator name="ROCPROFILER_HIP_RUNTIME_TABLE" value="2"/>
<enumerator name="ROCPROFILER_HIP_COMPILER_TABLE" value="4"/>
<enumerator name="ROCPROFILER_MARKER_CORE_TABLE" value="8"/>
<enumerator name="ROCPROFILER_MARKER_CONTROL_TABLE" value="16"/>
<enumerator name="ROCPROFILER_MARKER_NAME_TABLE" value="32"/>
<enumerator name="ROCPROFILER_RCCL_TABLE" value="64"/>
<enumerator name="ROCPROFILER_ROCDECODE_TABLE" value="128"/>
<enumerator name="ROCPROFILER_ROCJPEG_TABLE" value="256"/>
</enum-decl>
<pointer-type-def id="rocprofiler_intercept_table_t*" type-id="rocprofiler_intercept_table_t" size-in-bits="64"/>
<class-decl id="rocprofiler_kernel_dispatch_info_t" name="rocprofiler_kernel_dispatch_info_t" size-in-bits="1024" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="agent_id" type-id="rocprofiler_agent_id_t"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="queue_id" type-id="rocprofiler_queue_id_t"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="kernel_id" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="dispatch_id" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="private_segment_size" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="352"><var-decl name="group_segment_size" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="workgroup_size" type-id="rocprofiler_dim3_t"/></data-member>
<data-member layout-offset-in-bits="480"><var-decl name="grid_size" type-id="rocprofiler_dim3_t"/></data-member>
<data-member layout-offset-in-bits="576"><var-decl name="reserved_padding" type-id="unsigned char[56]"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_kernel_dispatch_info_t*" type-id="rocprofiler_kernel_dispatch_info_t" size-in-bits="64"/>
<enum-decl id="rocprofiler_kernel_dispatch_operation_t" name="rocprofiler_kernel_dispatch_operation_t">
<underlying-type type-id="enum32"/>
<enumerator name="ROCPROFILER_KERNEL_DISPATCH_NONE" value="0"/>
<enumerator name="ROCPROFILER_KERNEL_DISPATCH_ENQUEUE" value="1"/>
<enumerator name="ROCPROFILER_KERNEL_DISPATCH_COMPLETE" value="2"/>
</enum-decl>
<pointer-type-def id="rocprofiler_kernel_dispatch_operation_t*" type-id="rocprofiler_kernel_dispatch_operation_t" size-in-bits="64"/>
<enum-decl id="rocprofiler_kfd_event_dropped_events_operation_t" name="rocprofiler_kfd_event_dropped_events_operation_t">
<underlying-type type-id="enum32"/>
<enumerator name="ROCPROFILER_KFD_EVENT_DROPPED_EVENTS_NONE" value="-1"/>
<enumerator name="ROCPROFILER_KFD_EVENT_DROPPED_EVENTS" value="0"/>
</enum-decl>
<pointer-type-def id="rocprofiler_kfd_event_dropped_events_operation_t*" type-id="rocprofiler_kfd_event_dropped_events_operation_t" size-in-bits="64"/>
<enum-decl id="rocprofiler_kfd_event_page_fault_operation_t" name="rocprofiler_kfd_event_page_fault_operation_t">
<underlying-type type-id="enum32"/>
<enumerator name="ROCPROFILER_KFD_EVENT_PAGE_FAULT_NONE" value="-1"/>
<enumerator name="ROCPROFILER_KFD_EVENT_PAGE_FAULT_START" value="0"/>
<enumerator name="ROCPROFILER_KFD_EVENT_PAGE_FAULT_START_READ_FAULT" value="1"/>
<enumerator name="ROCPROFILER_KFD_EVENT_PAGE_FAULT_START_WRITE_FAULT" value="2"/>
<enumerator name="ROCPROFILER_KFD_EVENT_PAGE_FAULT_END_PAGE_MIGRATED" value="3"/>
<enumerator name="ROCPROFILER_KFD_EVENT_PAGE_FAULT_END_PAGE_UPDATED" value="4"/>
</enum-decl>
<pointer-type-def id="rocprofiler_kfd_event_page_fault_operation_t*" type-id="rocprofiler_kfd_event_page_fault_operation_t" size-in-bits="64"/>
<enum-decl id="rocprofiler_kfd_event_page_migrate_operation_t" name="rocprofiler_kfd_event_page_migrate_operation_t">
<underlying-type type-id="enum32"/>
<enumerator name="ROCPROFILER_KFD_EVENT_PAGE_MIGRATE_NONE" value="-1"/>
<enumerator name="ROCPROFILER_KFD_EVENT_PAGE_MIGRATE_PREFETCH" value="0"/>
<enumerator name="ROCPROFILER_KFD_EVENT_PAGE_MIGRATE_PAGEFAULT_GPU" value="1"/>
<enumerator name="ROCPROFILER_KFD_EVENT_PAGE_MIGRATE_PAGEFAULT_CPU" value="2"/>
<enumerator name="ROCPROFILER_KFD_EVENT_PAGE_MIGRATE_TTM_EVICTION" value="3"/>
<enumerator name="ROCPROFILER_KFD_EVENT_PAGE_MIGRATE_END" value="4"/>
</enum-decl>
<pointer-type-def id="rocprofiler_kfd_event_page_migrate_operation_t*" type-id="rocprofiler_kfd_event_page_migrate_operation_t" size-in-bits="64"/>
<enum-decl id="rocprofiler_kfd_event_queue_operation_t" name="rocprofiler_kfd_event_queue_operation_t">
<underlying-type type-id="enum32"/>
<enumerator name="ROCPROFILER_KFD_EVENT_QUEUE_NONE" value="-1"/>
<enumerator name="ROCPROFILER_KFD_EVENT_QUEUE_EVICT_SVM" value="0"/>
<enumerator name="ROCPROFILER_KFD_EVENT_QUEUE_EVICT_USERPTR" value="1"/>
<enumerator name="ROCPROFILER_KFD_EVENT_QUEUE_EVICT_TTM" value="2"/>
<enumerator name="ROCPROFILER_KFD_EVENT_QUEUE_EVICT_SUSPEND" value="3"/>
<enumerator name="ROCPROFILER_KFD_EVENT_QUEUE_EVICT_CRIU_CHECKPOINT" value="4"/>
<enumerator name="ROCPROFILER_KFD_EVENT_QUEUE_EVICT_CRIU_RESTORE" value="5"/>
<enumerator name="ROCPROFILER_KFD_EVENT_QUEUE_RESTORE_RESCHEDULED" value="6"/>
<enumerator name="ROCPROFILER_KFD_EVENT_QUEUE_RESTORE" value="7"/>
</enum-decl>
<pointer-type-def id="rocprofiler_kfd_event_queue_operation_t*" type-id="rocprofiler_kfd_event_queue_operation_t" size-in-bits="64"/>
<enum-decl id="rocprofiler_kfd_event_unmap_from_gpu_operation_t" name="rocprofiler_kfd_event_unmap_from_gpu_operation_t">
<underlying-type type-id="enum32"/>
<enumerator name="ROCPROFILER_KFD_EVENT_UNMAP_FROM_GPU_NONE" value="-1"/>
<enumerator name="ROCPROFILER_KFD_EVENT_UNMAP_FROM_GPU_MMU_NOTIFY" value="0"/>
<enumerator name="ROCPROFILER_KFD_EVENT_UNMAP_FROM_GPU_MMU_NOTIFY_MIGRATE" value="1"/>
<enumerator name="ROCPROFILER_KFD_EVENT_UNMAP_FROM_GPU_UNMAP_FROM_CPU" value="2"/>
</enum-decl>
<pointer-type-def id="rocprofiler_kfd_event_unmap_from_gpu_operation_t*" type-id="rocprofiler_kfd_event_unmap_from_gpu_operation_t" size-in-bits="64"/>
<enum-decl id="rocprofiler_kfd_page_fault_operation_t" name="rocprofiler_kfd_page_fault_operation_t">
<underlying-type type-id="enum32"/>
<enumerator name="ROCPROFILER_KFD_PAGE_FAULT_NONE" value="-1"/>
<enumerator name="ROCPROFILER_KFD_PAGE_FAULT_READ_FAULT_MIGRATED" value="0"/>
<enumerator name="ROCPROFILER_KFD_PAGE_FAULT_READ_FAULT_UPDATED" value="1"/>
<enumerator name="ROCPROFILER_KFD_PAGE_FAULT_WRITE_FAULT_MIGRATED" value="2"/>
<enumerator name="ROCPROFILER_KFD_PAGE_FAULT_WRITE_FAULT_UPDATED" value="3"/>
</enum-decl>
<pointer-type-def id="rocprofiler_kfd_page_fault_operation_t*" type-id="rocprofiler_kfd_page_fault_operation_t" size-in-bits="64"/>
<enum-decl id="rocprofiler_kfd_page_migrate_operation_t" name="rocprofiler_kfd_page_migrate_operation_t">
<underlying-type type-id="enum32"/>
<enumerator name="ROCPROFILER_KFD_PAGE_MIGRATE_NONE" value="-1"/>
<enumerator name="ROCPROFILER_KFD_PAGE_MIGRATE_PREFETCH" value="0"/>
<enumerator name="ROCPROFILER_KFD_PAGE_MIGRATE_PAGEFAULT_GPU" value="1"/>
<enumerator name="ROCPROFILER_KFD_PAGE_MIGRATE_PAGEFAULT_CPU" value="2"/>
<enumerator name="ROCPROFILER_KFD_PAGE_MIGRATE_TTM_EVICTION" value="3"/>
</enum-decl>
<pointer-type-def id="rocprofiler_kfd_page_migrate_operation_t*" type-id="rocprofiler_kfd_page_migrate_operation_t" size-in-bits="64"/>
<enum-decl id="rocprofiler_kfd_queue_operation_t" name="rocprofiler_kfd_queue_operation_t">
<underlying-type type-id="enum32"/>
<enumerator name="ROCPROFILER_KFD_QUEUE_NONE" value="-1"/>
<enumerator name="ROCPROFILER_KFD_QUEUE_EVICT_SVM" value="0"/>
<enumerator name="ROCPROFILER_KFD_QUEUE_EVICT_USERPTR" value="1"/>
<enumerator name="ROCPROFILER_KFD_QUEUE_EVICT_TTM" value="2"/>
<enumerator name="ROCPROFILER_KFD_QUEUE_EVICT_SUSPEND" value="3"/>
<enumerator name="ROCPROFILER_KFD_QUEUE_EVICT_CRIU_CHECKPOINT" value="4"/>
<enumerator name="ROCPROFILER_KFD_QUEUE_EVICT_CRIU_RESTORE" value="5"/>
</enum-decl>
<pointer-type-def id="rocprofiler_kfd_queue_operation_t*" type-id="rocprofiler_kfd_queue_operation_t" size-in-bits="64"/>
<class-decl id="rocprofiler_marker_api_args_t" name="rocprofiler_marker_api_args_t" size-in-bits="128" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="roctxMarkA.message" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="roctxRangePushA.message" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="roctxRangePop.no_args" type-id="rocprofiler_marker_api_no_args"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="roctxRangeStartA.message" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="roctxRangeStop.id" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="roctxGetThreadId.tid" type-id="unsigned long int*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="roctxProfilerPause.tid" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="roctxProfilerResume.tid" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="roctxNameOsThread.name" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="roctxNameHsaAgent.name" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="roctxNameHsaAgent.agent" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="roctxNameHipDevice.name" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="roctxNameHipDevice.device_id" type-id="int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="roctxNameHipStream.name" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="roctxNameHipStream.stream" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="roctxThreadRangeA.message" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="roctxProcessRangeA.message" type-id="char*"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_marker_api_args_t*" type-id="rocprofiler_marker_api_args_t" size-in-bits="64"/>
<class-decl id="rocprofiler_marker_api_no_args" name="rocprofiler_marker_api_no_args" size-in-bits="8" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="empty" type-id="char"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_marker_api_no_args*" type-id="rocprofiler_marker_api_no_args" size-in-bits="64"/>
<class-decl id="rocprofiler_marker_api_retval_t" name="rocprofiler_marker_api_retval_t" size-in-bits="64" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="int32_t_retval" type-id="int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="int64_t_retval" type-id="long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="roctx_range_id_t_retval" type-id="unsigned long int"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_marker_api_retval_t*" type-id="rocprofiler_marker_api_retval_t" size-in-bits="64"/>
<enum-decl id="rocprofiler_marker_control_api_id_t" name="rocprofiler_marker_control_api_id_t">
<underlying-type type-id="enum32"/>
<enumerator name="ROCPROFILER_MARKER_CONTROL_API_ID_NONE" value="-1"/>
<enumerator name="ROCPROFILER_MARKER_CONTROL_API_ID_roctxProfilerPause" value="0"/>
<enumerator name="ROCPROFILER_MARKER_CONTROL_API_ID_roctxProfilerResume" value="1"/>
</enum-decl>
<pointer-type-def id="rocprofiler_marker_control_api_id_t*" type-id="rocprofiler_marker_control_api_id_t" size-in-bits="64"/>
<enum-decl id="rocprofiler_marker_core_api_id_t" name="rocprofiler_marker_core_api_id_t">
<underlying-type type-id="enum32"/>
<enumerator name="ROCPROFILER_MARKER_CORE_API_ID_NONE" value="-1"/>
<enumerator name="ROCPROFILER_MARKER_CORE_API_ID_roctxMarkA" value="0"/>
<enumerator name="ROCPROFILER_MARKER_CORE_API_ID_roctxRangePushA" value="1"/>
<enumerator name="ROCPROFILER_MARKER_CORE_API_ID_roctxRangePop" value="2"/>
<enumerator name="ROCPROFILER_MARKER_CORE_API_ID_roctxRangeStartA" value="3"/>
<enumerator name="ROCPROFILER_MARKER_CORE_API_ID_roctxRangeStop" value="4"/>
<enumerator name="ROCPROFILER_MARKER_CORE_API_ID_roctxGetThreadId" value="5"/>
</enum-decl>
<pointer-type-def id="rocprofiler_marker_core_api_id_t*" type-id="rocprofiler_marker_core_api_id_t" size-in-bits="64"/>
<enum-decl id="rocprofiler_marker_core_range_api_id_t" name="rocprofiler_marker_core_range_api_id_t">
<underlying-type type-id="enum32"/>
<enumerator name="ROCPROFILER_MARKER_CORE_RANGE_API_ID_NONE" value="-1"/>
<enumerator name="ROCPROFILER_MARKER_CORE_RANGE_API_ID_roctxMarkA" value="0"/>
<enumerator name="ROCPROFILER_MARKER_CORE_RANGE_API_ID_roctxThreadRangeA" value="1"/>
<enumerator name="ROCPROFILER_MARKER_CORE_RANGE_API_ID_roctxProcessRangeA" value="2"/>
<enumerator name="ROCPROFILER_MARKER_CORE_RANGE_API_ID_roctxGetThreadId" value="3"/>
</enum-decl>
<pointer-type-def id="rocprofiler_marker_core_range_api_id_t*" type-id="rocprofiler_marker_core_range_api_id_t" size-in-bits="64"/>
<enum-decl id="rocprofiler_marker_name_api_id_t" name="rocprofiler_marker_name_api_id_t">
<underlying-type type-id="enum32"/>
<enumerator name="ROCPROFILER_MARKER_NAME_API_ID_NONE" value="-1"/>
<enumerator name="ROCPROFILER_MARKER_NAME_API_ID_roctxNameOsThread" value="0"/>
<enumerator name="ROCPROFILER_MARKER_NAME_API_ID_roctxNameHsaAgent" value="1"/>
<enumerator name="ROCPROFILER_MARKER_NAME_API_ID_roctxNameHipDevice" value="2"/>
<enumerator name="ROCPROFILER_MARKER_NAME_API_ID_roctxNameHipStream" value="3"/>
</enum-decl>
<pointer-type-def id="rocprofiler_marker_name_api_id_t*" type-id="rocprofiler_marker_name_api_id_t" size-in-bits="64"/>
<enum-decl id="rocprofiler_marker_table_id_t" name="rocprofiler_marker_table_id_t">
<underlying-type type-id="enum32"/>
<enumerator name="ROCPROFILER_MARKER_TABLE_ID_NONE" value="-1"/>
<enumerator name="ROCPROFILER_MARKER_TABLE_ID_RoctxCore" value="0"/>
<enumerator name="ROCPROFILER_MARKER_TABLE_ID_RoctxControl" value="1"/>
<enumerator name="ROCPROFILER_MARKER_TABLE_ID_RoctxName" value="2"/>
<enumerator name="ROCPROFILER_MARKER_TABLE_ID_RoctxCoreRange" value="3"/>
</enum-decl>
<pointer-type-def id="rocprofiler_marker_table_id_t*" type-id="rocprofiler_marker_table_id_t" size-in-bits="64"/>
<enum-decl id="rocprofiler_memory_allocation_operation_t" name="rocprofiler_memory_allocation_operation_t">
<underlying-type type-id="enum32"/>
<enumerator name="ROCPROFILER_MEMORY_ALLOCATION_NONE" value="0"/>
<enumerator name="ROCPROFILER_MEMORY_ALLOCATION_ALLOCATE" value="1"/>
<enumerator name="ROCPROFILER_MEMORY_ALLOCATION_VMEM_ALLOCATE" value="2"/>
<enumerator name="ROCPROFILER_MEMORY_ALLOCATION_FREE" value="3"/>
<enumerator name="ROCPROFILER_MEMORY_ALLOCATION_VMEM_FREE" value="4"/>
</enum-decl>
<pointer-type-def id="rocprofiler_memory_allocation_operation_t*" type-id="rocprofiler_memory_allocation_operation_t" size-in-bits="64"/>
<enum-decl id="rocprofiler_memory_copy_operation_t" name="rocprofiler_memory_copy_operation_t">
<underlying-type type-id="enum32"/>
<enumerator name="ROCPROFILER_MEMORY_COPY_NONE" value="0"/>
<enumerator name="ROCPROFILER_MEMORY_COPY_HOST_TO_HOST" value="1"/>
<enumerator name="ROCPROFILER_MEMORY_COPY_HOST_TO_DEVICE" value="2"/>
<enumerator name="ROCPROFILER_MEMORY_COPY_DEVICE_TO_HOST" value="3"/>
<enumerator name="ROCPROFILER_MEMORY_COPY_DEVICE_TO_DEVICE" value="4"/>
</enum-decl>
<pointer-type-def id="rocprofiler_memory_copy_operation_t*" type-id="rocprofiler_memory_copy_operation_t" size-in-bits="64"/>
<class-decl id="rocprofiler_ompt_args_t" name="rocprofiler_ompt_args_t" size-in-bits="1024" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="thread_begin.thread_type" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="thread_begin.thread_data" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="thread_end.thread_data" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="parallel_begin.encountering_task_data" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="parallel_begin.encountering_task_frame" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="parallel_begin.parallel_data" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="parallel_begin.requested_parallelism" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="224"><var-decl name="parallel_begin.flags" type-id="int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="parallel_begin.codeptr_ra" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="parallel_end.parallel_data" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="parallel_end.encountering_task_data" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="parallel_end.flags" type-id="int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="parallel_end.codeptr_ra" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="task_create.encountering_task_data" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="task_create.encountering_task_frame" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="task_create.new_task_data" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="task_create.flags" type-id="int"/></data-member>
<data-member layout-offset-in-bits="224"><var-decl name="task_create.has_dependences" type-id="int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="task_create.codeptr_ra" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="task_schedule.prior_task_data" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="task_schedule.prior_task_status" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="task_schedule.next_task_data" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="implicit_task.endpoint" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="implicit_task.parallel_data" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="implicit_task.task_data" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="implicit_task.actual_parallelism" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="224"><var-decl name="implicit_task.index" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="implicit_task.flags" type-id="int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="device_initialize.device_num" type-id="int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="device_initialize.type" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="device_initialize.device" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="device_initialize.lookup" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="device_initialize.documentation" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="device_finalize.device_num" type-id="int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="device_load.device_num" type-id="int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="device_load.filename" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="device_load.offset_in_file" type-id="long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="device_load.vma_in_file" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="device_load.bytes" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="device_load.host_addr" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="device_load.device_addr" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="448"><var-decl name="device_load.module_id" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="sync_region_wait.kind" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="32"><var-decl name="sync_region_wait.endpoint" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="sync_region_wait.parallel_data" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="sync_region_wait.task_data" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="sync_region_wait.codeptr_ra" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="mutex_released.kind" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="mutex_released.wait_id" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="mutex_released.codeptr_ra" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="dependences.task_data" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="dependences.deps" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="dependences.ndeps" type-id="int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="task_dependence.src_task_data" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="task_dependence.sink_task_data" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="work.work_type" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="32"><var-decl name="work.endpoint" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="work.parallel_data" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="work.task_data" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="work.count" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="work.codeptr_ra" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="masked.endpoint" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="masked.parallel_data" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="masked.task_data" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="masked.codeptr_ra" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="sync_region.kind" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="32"><var-decl name="sync_region.endpoint" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="sync_region.parallel_data" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="sync_region.task_data" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="sync_region.codeptr_ra" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="lock_init.kind" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="32"><var-decl name="lock_init.hint" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="lock_init.impl" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="lock_init.wait_id" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="lock_init.codeptr_ra" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="lock_destroy.kind" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="lock_destroy.wait_id" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="lock_destroy.codeptr_ra" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="mutex_acquire.kind" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="32"><var-decl name="mutex_acquire.hint" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="mutex_acquire.impl" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="mutex_acquire.wait_id" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="mutex_acquire.codeptr_ra" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="mutex_acquired.kind" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="mutex_acquired.wait_id" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="mutex_acquired.codeptr_ra" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="nest_lock.endpoint" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="nest_lock.wait_id" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="nest_lock.codeptr_ra" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="flush.thread_data" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="flush.codeptr_ra" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="cancel.task_data" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="cancel.flags" type-id="int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="cancel.codeptr_ra" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="reduction.kind" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="32"><var-decl name="reduction.endpoint" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="reduction.parallel_data" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="reduction.task_data" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="reduction.codeptr_ra" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="dispatch.parallel_data" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="dispatch.task_data" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="dispatch.kind" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="dispatch.instance" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="target_emi.kind" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="32"><var-decl name="target_emi.endpoint" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="target_emi.device_num" type-id="int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="target_emi.task_data" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="target_emi.target_task_data" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="target_emi.target_data" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="target_emi.codeptr_ra" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="target_data_op_emi.endpoint" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="target_data_op_emi.target_task_data" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="target_data_op_emi.target_data" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="target_data_op_emi.host_op_id" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="target_data_op_emi.optype" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="target_data_op_emi.src_address" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="target_data_op_emi.src_device_num" type-id="int"/></data-member>
<data-member layout-offset-in-bits="448"><var-decl name="target_data_op_emi.dst_address" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="512"><var-decl name="target_data_op_emi.dst_device_num" type-id="int"/></data-member>
<data-member layout-offset-in-bits="576"><var-decl name="target_data_op_emi.bytes" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="640"><var-decl name="target_data_op_emi.codeptr_ra" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="target_submit_emi.endpoint" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="target_submit_emi.target_data" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="target_submit_emi.host_op_id" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="target_submit_emi.requested_num_teams" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="error.severity" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="error.message" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="error.length" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="error.codeptr_ra" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="callback_functions" type-id="rocprofiler_ompt_callback_functions_t"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_ompt_args_t*" type-id="rocprofiler_ompt_args_t" size-in-bits="64"/>
<class-decl id="rocprofiler_ompt_callback_functions_t" name="rocprofiler_ompt_callback_functions_t" size-in-bits="1024" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="ompt_enumerate_states" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="ompt_enumerate_mutex_impls" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="ompt_get_thread_data" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="ompt_get_num_places" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="ompt_get_place_proc_ids" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="ompt_get_place_num" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="ompt_get_partition_place_nums" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="448"><var-decl name="ompt_get_proc_id" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="512"><var-decl name="ompt_get_state" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="576"><var-decl name="ompt_get_parallel_info" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="640"><var-decl name="ompt_get_task_info" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="704"><var-decl name="ompt_get_task_memory" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="768"><var-decl name="ompt_get_num_devices" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="832"><var-decl name="ompt_get_num_procs" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="896"><var-decl name="ompt_get_target_info" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="960"><var-decl name="ompt_get_unique_id" type-id="foreign64"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_ompt_callback_functions_t*" type-id="rocprofiler_ompt_callback_functions_t" size-in-bits="64"/>
<class-decl id="rocprofiler_ompt_no_args" name="rocprofiler_ompt_no_args" size-in-bits="8" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="empty" type-id="char"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_ompt_no_args*" type-id="rocprofiler_ompt_no_args" size-in-bits="64"/>
<enum-decl id="rocprofiler_ompt_operation_t" name="rocprofiler_ompt_operation_t">
<underlying-type type-id="enum32"/>
<enumerator name="ROCPROFILER_OMPT_ID_NONE" value="-1"/>
<enumerator name="ROCPROFILER_OMPT_ID_thread_begin" value="0"/>
<enumerator name="ROCPROFILER_OMPT_ID_thread_end" value="1"/>
<enumerator name="ROCPROFILER_OMPT_ID_parallel_begin" value="2"/>
<enumerator name="ROCPROFILER_OMPT_ID_parallel_end" value="3"/>
<enumerator name="ROCPROFILER_OMPT_ID_task_create" value="4"/>
<enumerator name="ROCPROFILER_OMPT_ID_task_schedule" value="5"/>
<enumerator name="ROCPROFILER_OMPT_ID_implicit_task" value="6"/>
<enumerator name="ROCPROFILER_OMPT_ID_device_initialize" value="7"/>
<enumerator name="ROCPROFILER_OMPT_ID_device_finalize" value="8"/>
<enumerator name="ROCPROFILER_OMPT_ID_device_load" value="9"/>
<enumerator name="ROCPROFILER_OMPT_ID_sync_region_wait" value="10"/>
<enumerator name="ROCPROFILER_OMPT_ID_mutex_released" value="11"/>
<enumerator name="ROCPROFILER_OMPT_ID_dependences" value="12"/>
<enumerator name="ROCPROFILER_OMPT_ID_task_dependence" value="13"/>
<enumerator name="ROCPROFILER_OMPT_ID_work" value="14"/>
<enumerator name="ROCPROFILER_OMPT_ID_masked" value="15"/>
<enumerator name="ROCPROFILER_OMPT_ID_sync_region" value="16"/>
<enumerator name="ROCPROFILER_OMPT_ID_lock_init" value="17"/>
<enumerator name="ROCPROFILER_OMPT_ID_lock_destroy" value="18"/>
<enumerator name="ROCPROFILER_OMPT_ID_mutex_acquire" value="19"/>
<enumerator name="ROCPROFILER_OMPT_ID_mutex_acquired" value="20"/>
<enumerator name="ROCPROFILER_OMPT_ID_nest_lock" value="21"/>
<enumerator name="ROCPROFILER_OMPT_ID_flush" value="22"/>
<enumerator name="ROCPROFILER_OMPT_ID_cancel" value="23"/>
<enumerator name="ROCPROFILER_OMPT_ID_reduction" value="24"/>
<enumerator name="ROCPROFILER_OMPT_ID_dispatch" value="25"/>
<enumerator name="ROCPROFILER_OMPT_ID_target_emi" value="26"/>
<enumerator name="ROCPROFILER_OMPT_ID_target_data_op_emi" value="27"/>
<enumerator name="ROCPROFILER_OMPT_ID_target_submit_emi" value="28"/>
<enumerator name="ROCPROFILER_OMPT_ID_error" value="29"/>
<enumerator name="ROCPROFILER_OMPT_ID_callback_functions" value="30"/>
</enum-decl>
<pointer-type-def id="rocprofiler_ompt_operation_t*" type-id="rocprofiler_ompt_operation_t" size-in-bits="64"/>
<class-decl id="rocprofiler_page_migration_args_t" name="rocprofiler_page_migration_args_t" size-in-bits="1024" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="page_migrate_start" type-id="rocprofiler_page_migration_page_migrate_start_t"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="page_migrate_end" type-id="rocprofiler_page_migration_page_migrate_end_t"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="page_fault_start" type-id="rocprofiler_page_migration_page_fault_start_t"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="page_fault_end" type-id="rocprofiler_page_migration_page_fault_end_t"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="queue_eviction" type-id="rocprofiler_page_migration_queue_eviction_t"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="queue_restore" type-id="rocprofiler_page_migration_queue_restore_t"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="unmap_from_gpu" type-id="rocprofiler_page_migration_unmap_from_gpu_t"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="reserved" type-id="unsigned long int[16]"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_page_migration_args_t*" type-id="rocprofiler_page_migration_args_t" size-in-bits="64"/>
<enum-decl id="rocprofiler_page_migration_operation_t" name="rocprofiler_page_migration_operation_t">
<underlying-type type-id="enum32"/>
<enumerator name="ROCPROFILER_PAGE_MIGRATION_NONE" value="0"/>
<enumerator name="ROCPROFILER_PAGE_MIGRATION_PAGE_MIGRATE_START" value="1"/>
<enumerator name="ROCPROFILER_PAGE_MIGRATION_PAGE_MIGRATE_END" value="2"/>
<enumerator name="ROCPROFILER_PAGE_MIGRATION_PAGE_FAULT_START" value="3"/>
<enumerator name="ROCPROFILER_PAGE_MIGRATION_PAGE_FAULT_END" value="4"/>
<enumerator name="ROCPROFILER_PAGE_MIGRATION_QUEUE_EVICTION" value="5"/>
<enumerator name="ROCPROFILER_PAGE_MIGRATION_QUEUE_RESTORE" value="6"/>
<enumerator name="ROCPROFILER_PAGE_MIGRATION_UNMAP_FROM_GPU" value="7"/>
</enum-decl>
<pointer-type-def id="rocprofiler_page_migration_operation_t*" type-id="rocprofiler_page_migration_operation_t" size-in-bits="64"/>
<class-decl id="rocprofiler_page_migration_page_fault_end_t" name="rocprofiler_page_migration_page_fault_end_t" size-in-bits="192" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="migrated" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="agent_id" type-id="rocprofiler_agent_id_t"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="address" type-id="unsigned long int"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_page_migration_page_fault_end_t*" type-id="rocprofiler_page_migration_page_fault_end_t" size-in-bits="64"/>
<class-decl id="rocprofiler_page_migration_page_fault_start_t" name="rocprofiler_page_migration_page_fault_start_t" size-in-bits="192" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="read_fault" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="agent_id" type-id="rocprofiler_agent_id_t"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="address" type-id="unsigned long int"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_page_migration_page_fault_start_t*" type-id="rocprofiler_page_migration_page_fault_start_t" size-in-bits="64"/>
<class-decl id="rocprofiler_page_migration_page_migrate_end_t" name="rocprofiler_page_migration_page_migrate_end_t" size-in-bits="320" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="start_addr" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="end_addr" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="from_agent" type-id="rocprofiler_agent_id_t"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="to_agent" type-id="rocprofiler_agent_id_t"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="trigger" type-id="rocprofiler_page_migration_trigger_t"/></data-member>
<data-member layout-offset-in-bits="288"><var-decl name="error_code" type-id="int"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_page_migration_page_migrate_end_t*" type-id="rocprofiler_page_migration_page_migrate_end_t" size-in-bits="64"/>
<class-decl id="rocprofiler_page_migration_page_migrate_start_t" name="rocprofiler_page_migration_page_migrate_start_t" size-in-bits="448" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="start_addr" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="end_addr" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="from_agent" type-id="rocprofiler_agent_id_t"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="to_agent" type-id="rocprofiler_agent_id_t"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="prefetch_agent" type-id="rocprofiler_agent_id_t"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="preferred_agent" type-id="rocprofiler_agent_id_t"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="trigger" type-id="rocprofiler_page_migration_trigger_t"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_page_migration_page_migrate_start_t*" type-id="rocprofiler_page_migration_page_migrate_start_t" size-in-bits="64"/>
<class-decl id="rocprofiler_page_migration_queue_eviction_t" name="rocprofiler_page_migration_queue_eviction_t" size-in-bits="128" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="agent_id" type-id="rocprofiler_agent_id_t"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="trigger" type-id="rocprofiler_page_migration_queue_suspend_trigger_t"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_page_migration_queue_eviction_t*" type-id="rocprofiler_page_migration_queue_eviction_t" size-in-bits="64"/>
<class-decl id="rocprofiler_page_migration_queue_restore_t" name="rocprofiler_page_migration_queue_restore_t" size-in-bits="128" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="rescheduled" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="agent_id" type-id="rocprofiler_agent_id_t"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_page_migration_queue_restore_t*" type-id="rocprofiler_page_migration_queue_restore_t" size-in-bits="64"/>
<enum-decl id="rocprofiler_page_migration_queue_suspend_trigger_t" name="rocprofiler_page_migration_queue_suspend_trigger_t">
<underlying-type type-id="enum32"/>
<enumerator name="ROCPROFILER_PAGE_MIGRATION_QUEUE_SUSPEND_TRIGGER_NONE" value="-1"/>
<enumerator name="ROCPROFILER_PAGE_MIGRATION_QUEUE_SUSPEND_TRIGGER_SVM" value="0"/>
<enumerator name="ROCPROFILER_PAGE_MIGRATION_QUEUE_SUSPEND_TRIGGER_USERPTR" value="1"/>
<enumerator name="ROCPROFILER_PAGE_MIGRATION_QUEUE_SUSPEND_TRIGGER_TTM" value="2"/>
<enumerator name="ROCPROFILER_PAGE_MIGRATION_QUEUE_SUSPEND_TRIGGER_SUSPEND" value="3"/>
<enumerator name="ROCPROFILER_PAGE_MIGRATION_QUEUE_SUSPEND_TRIGGER_CRIU_CHECKPOINT" value="4"/>
<enumerator name="ROCPROFILER_PAGE_MIGRATION_QUEUE_SUSPEND_TRIGGER_CRIU_RESTORE" value="5"/>
</enum-decl>
<pointer-type-def id="rocprofiler_page_migration_queue_suspend_trigger_t*" type-id="rocprofiler_page_migration_queue_suspend_trigger_t" size-in-bits="64"/>
<enum-decl id="rocprofiler_page_migration_trigger_t" name="rocprofiler_page_migration_trigger_t">
<underlying-type type-id="enum32"/>
<enumerator name="ROCPROFILER_PAGE_MIGRATION_TRIGGER_NONE" value="-1"/>
<enumerator name="ROCPROFILER_PAGE_MIGRATION_TRIGGER_PREFETCH" value="0"/>
<enumerator name="ROCPROFILER_PAGE_MIGRATION_TRIGGER_PAGEFAULT_GPU" value="1"/>
<enumerator name="ROCPROFILER_PAGE_MIGRATION_TRIGGER_PAGEFAULT_CPU" value="2"/>
<enumerator name="ROCPROFILER_PAGE_MIGRATION_TRIGGER_TTM_EVICTION" value="3"/>
</enum-decl>
<pointer-type-def id="rocprofiler_page_migration_trigger_t*" type-id="rocprofiler_page_migration_trigger_t" size-in-bits="64"/>
<class-decl id="rocprofiler_page_migration_unmap_from_gpu_t" name="rocprofiler_page_migration_unmap_from_gpu_t" size-in-bits="256" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="start_addr" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="end_addr" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="agent_id" type-id="rocprofiler_agent_id_t"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="trigger" type-id="rocprofiler_page_migration_unmap_from_gpu_trigger_t"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_page_migration_unmap_from_gpu_t*" type-id="rocprofiler_page_migration_unmap_from_gpu_t" size-in-bits="64"/>
<enum-decl id="rocprofiler_page_migration_unmap_from_gpu_trigger_t" name="rocprofiler_page_migration_unmap_from_gpu_trigger_t">
<underlying-type type-id="enum32"/>
<enumerator name="ROCPROFILER_PAGE_MIGRATION_UNMAP_FROM_GPU_TRIGGER_NONE" value="-1"/>
<enumerator name="ROCPROFILER_PAGE_MIGRATION_UNMAP_FROM_GPU_TRIGGER_MMU_NOTIFY" value="0"/>
<enumerator name="ROCPROFILER_PAGE_MIGRATION_UNMAP_FROM_GPU_TRIGGER_MMU_NOTIFY_MIGRATE" value="1"/>
<enumerator name="ROCPROFILER_PAGE_MIGRATION_UNMAP_FROM_GPU_TRIGGER_UNMAP_FROM_CPU" value="2"/>
</enum-decl>
<pointer-type-def id="rocprofiler_page_migration_unmap_from_gpu_trigger_t*" type-id="rocprofiler_page_migration_unmap_from_gpu_trigger_t" size-in-bits="64"/>
<enum-decl id="rocprofiler_pc_sampling_configuration_flags_t" name="rocprofiler_pc_sampling_configuration_flags_t">
<underlying-type type-id="enum32"/>
<enumerator name="ROCPROFILER_PC_SAMPLING_CONFIGURATION_FLAGS_NONE" value="0"/>
<enumerator name="ROCPROFILER_PC_SAMPLING_CONFIGURATION_FLAGS_INTERVAL_POW2" value="1"/>
</enum-decl>
<pointer-type-def id="rocprofiler_pc_sampling_configuration_flags_t*" type-id="rocprofiler_pc_sampling_configuration_flags_t" size-in-bits="64"/>
<class-decl id="rocprofiler_pc_sampling_configuration_s" name="rocprofiler_pc_sampling_configuration_s" size-in-bits="256" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="method" type-id="rocprofiler_pc_sampling_method_t"/></data-member>
<data-member layout-offset-in-bits="32"><var-decl name="unit" type-id="rocprofiler_pc_sampling_unit_t"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="min_interval" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="max_interval" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="flags" type-id="unsigned long int"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_pc_sampling_configuration_s*" type-id="rocprofiler_pc_sampling_configuration_s" size-in-bits="64"/>
<class-decl id="rocprofiler_pc_sampling_configuration_t" name="rocprofiler_pc_sampling_configuration_t" size-in-bits="320" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="method" type-id="rocprofiler_pc_sampling_method_t"/></data-member>
<data-member layout-offset-in-bits="96"><var-decl name="unit" type-id="rocprofiler_pc_sampling_unit_t"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="min_interval" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="max_interval" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="flags" type-id="unsigned long int"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_pc_sampling_configuration_t*" type-id="rocprofiler_pc_sampling_configuration_t" size-in-bits="64"/>
<class-decl id="rocprofiler_pc_sampling_hw_id_v0_t" name="rocprofiler_pc_sampling_hw_id_v0_t" size-in-bits="64" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="chiplet" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="6"><var-decl name="wave_id" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="13"><var-decl name="simd_id" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="15"><var-decl name="pipe_id" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="19"><var-decl name="cu_or_wgp_id" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="23"><var-decl name="shader_array_id" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="24"><var-decl name="shader_engine_id" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="29"><var-decl name="workgroup_id" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="36"><var-decl name="vm_id" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="42"><var-decl name="queue_id" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="46"><var-decl name="microengine_id" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="48"><var-decl name="reserved0" type-id="unsigned long int"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_pc_sampling_hw_id_v0_t*" type-id="rocprofiler_pc_sampling_hw_id_v0_t" size-in-bits="64"/>
<enum-decl id="rocprofiler_pc_sampling_instruction_not_issued_reason_t" name="rocprofiler_pc_sampling_instruction_not_issued_reason_t">
<underlying-type type-id="enum32"/>
<enumerator name="ROCPROFILER_PC_SAMPLING_INSTRUCTION_NOT_ISSUED_REASON_NONE" value="0"/>
<enumerator name="ROCPROFILER_PC_SAMPLING_INSTRUCTION_NOT_ISSUED_REASON_NO_INSTRUCTION_AVAILABLE" value="1"/>
<enumerator name="ROCPROFILER_PC_SAMPLING_INSTRUCTION_NOT_ISSUED_REASON_ALU_DEPENDENCY" value="2"/>
<enumerator name="ROCPROFILER_PC_SAMPLING_INSTRUCTION_NOT_ISSUED_REASON_WAITCNT" value="3"/>
<enumerator name="ROCPROFILER_PC_SAMPLING_INSTRUCTION_NOT_ISSUED_REASON_INTERNAL_INSTRUCTION" value="4"/>
<enumerator name="ROCPROFILER_PC_SAMPLING_INSTRUCTION_NOT_ISSUED_REASON_BARRIER_WAIT" value="5"/>
<enumerator name="ROCPROFILER_PC_SAMPLING_INSTRUCTION_NOT_ISSUED_REASON_ARBITER_NOT_WIN" value="6"/>
<enumerator name="ROCPROFILER_PC_SAMPLING_INSTRUCTION_NOT_ISSUED_REASON_ARBITER_WIN_EX_STALL" value="7"/>
<enumerator name="ROCPROFILER_PC_SAMPLING_INSTRUCTION_NOT_ISSUED_REASON_OTHER_WAIT" value="8"/>
<enumerator name="ROCPROFILER_PC_SAMPLING_INSTRUCTION_NOT_ISSUED_REASON_SLEEP_WAIT" value="9"/>
</enum-decl>
<pointer-type-def id="rocprofiler_pc_sampling_instruction_not_issued_reason_t*" type-id="rocprofiler_pc_sampling_instruction_not_issued_reason_t" size-in-bits="64"/>
<enum-decl id="rocprofiler_pc_sampling_instruction_type_t" name="rocprofiler_pc_sampling_instruction_type_t">
<underlying-type type-id="enum32"/>
<enumerator name="ROCPROFILER_PC_SAMPLING_INSTRUCTION_TYPE_NONE" value="0"/>
<enumerator name="ROCPROFILER_PC_SAMPLING_INSTRUCTION_TYPE_VALU" value="1"/>
<enumerator name="ROCPROFILER_PC_SAMPLING_INSTRUCTION_TYPE_MATRIX" value="2"/>
<enumerator name="ROCPROFILER_PC_SAMPLING_INSTRUCTION_TYPE_SCALAR" value="3"/>
<enumerator name="ROCPROFILER_PC_SAMPLING_INSTRUCTION_TYPE_TEX" value="4"/>
<enumerator name="ROCPROFILER_PC_SAMPLING_INSTRUCTION_TYPE_LDS" value="5"/>
<enumerator name="ROCPROFILER_PC_SAMPLING_INSTRUCTION_TYPE_LDS_DIRECT" value="6"/>
<enumerator name="ROCPROFILER_PC_SAMPLING_INSTRUCTION_TYPE_FLAT" value="7"/>
<enumerator name="ROCPROFILER_PC_SAMPLING_INSTRUCTION_TYPE_EXPORT" value="8"/>
<enumerator name="ROCPROFILER_PC_SAMPLING_INSTRUCTION_TYPE_MESSAGE" value="9"/>
<enumerator name="ROCPROFILER_PC_SAMPLING_INSTRUCTION_TYPE_BARRIER" value="10"/>
<enumerator name="ROCPROFILER_PC_SAMPLING_INSTRUCTION_TYPE_BRANCH_NOT_TAKEN" value="11"/>
<enumerator name="ROCPROFILER_PC_SAMPLING_INSTRUCTION_TYPE_BRANCH_TAKEN" value="12"/>
<enumerator name="ROCPROFILER_PC_SAMPLING_INSTRUCTION_TYPE_JUMP" value="13"/>
<enumerator name="ROCPROFILER_PC_SAMPLING_INSTRUCTION_TYPE_OTHER" value="14"/>
<enumerator name="ROCPROFILER_PC_SAMPLING_INSTRUCTION_TYPE_NO_INST" value="15"/>
<enumerator name="ROCPROFILER_PC_SAMPLING_INSTRUCTION_TYPE_DUAL_VALU" value="16"/>
</enum-decl>
<pointer-type-def id="rocprofiler_pc_sampling_instruction_type_t*" type-id="rocprofiler_pc_sampling_instruction_type_t" size-in-bits="64"/>
<class-decl id="rocprofiler_pc_sampling_memory_counters_t" name="rocprofiler_pc_sampling_memory_counters_t" size-in-bits="32" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="load_cnt" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="6"><var-decl name="store_cnt" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="12"><var-decl name="bvh_cnt" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="15"><var-decl name="sample_cnt" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="21"><var-decl name="ds_cnt" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="27"><var-decl name="km_cnt" type-id="unsigned int"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_pc_sampling_memory_counters_t*" type-id="rocprofiler_pc_sampling_memory_counters_t" size-in-bits="64"/>
<enum-decl id="rocprofiler_pc_sampling_method_t" name="rocprofiler_pc_sampling_method_t">
<underlying-type type-id="enum32"/>
<enumerator name="ROCPROFILER_PC_SAMPLING_METHOD_NONE" value="0"/>
<enumerator name="ROCPROFILER_PC_SAMPLING_METHOD_STOCHASTIC" value="1"/>
<enumerator name="ROCPROFILER_PC_SAMPLING_METHOD_HOST_TRAP" value="2"/>
</enum-decl>
<pointer-type-def id="rocprofiler_pc_sampling_method_t*" type-id="rocprofiler_pc_sampling_method_t" size-in-bits="64"/>
<class-decl id="rocprofiler_pc_sampling_record_host_trap_v0_t" name="rocprofiler_pc_sampling_record_host_trap_v0_t" size-in-bits="704" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="hw_id" type-id="rocprofiler_pc_sampling_hw_id_v0_t"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="pc" type-id="rocprofiler_pc_t"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="exec_mask" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="timestamp" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="dispatch_id" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="448"><var-decl name="correlation_id" type-id="rocprofiler_async_correlation_id_t"/></data-member>
<data-member layout-offset-in-bits="576"><var-decl name="workgroup_id" type-id="rocprofiler_dim3_t"/></data-member>
<data-member layout-offset-in-bits="672"><var-decl name="wave_in_group" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="680"><var-decl name="reserved0" type-id="unsigned int"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_pc_sampling_record_host_trap_v0_t*" type-id="rocprofiler_pc_sampling_record_host_trap_v0_t" size-in-bits="64"/>
<class-decl id="rocprofiler_pc_sampling_record_invalid_t" name="rocprofiler_pc_sampling_record_invalid_t" size-in-bits="64" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="size" type-id="unsigned long int"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_pc_sampling_record_invalid_t*" type-id="rocprofiler_pc_sampling_record_invalid_t" size-in-bits="64"/>
<enum-decl id="rocprofiler_pc_sampling_record_kind_t" name="rocprofiler_pc_sampling_record_kind_t">
<underlying-type type-id="enum32"/>
<enumerator name="ROCPROFILER_PC_SAMPLING_RECORD_NONE" value="0"/>
<enumerator name="ROCPROFILER_PC_SAMPLING_RECORD_INVALID_SAMPLE" value="1"/>
<enumerator name="ROCPROFILER_PC_SAMPLING_RECORD_HOST_TRAP_V0_SAMPLE" value="2"/>
<enumerator name="ROCPROFILER_PC_SAMPLING_RECORD_STOCHASTIC_V0_SAMPLE" value="3"/>
</enum-decl>
<pointer-type-def id="rocprofiler_pc_sampling_record_kind_t*" type-id="rocprofiler_pc_sampling_record_kind_t" size-in-bits="64"/>
<class-decl id="rocprofiler_pc_sampling_record_stochastic_header_t" name="rocprofiler_pc_sampling_record_stochastic_header_t" size-in-bits="8" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="has_memory_counter" type-id="unsigned char"/></data-member>
<data-member layout-offset-in-bits="1"><var-decl name="reserved_type" type-id="unsigned char"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_pc_sampling_record_stochastic_header_t*" type-id="rocprofiler_pc_sampling_record_stochastic_header_t" size-in-bits="64"/>
<class-decl id="rocprofiler_pc_sampling_record_stochastic_v0_t" name="rocprofiler_pc_sampling_record_stochastic_v0_t" size-in-bits="832" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="flags" type-id="rocprofiler_pc_sampling_record_stochastic_header_t"/></data-member>
<data-member layout-offset-in-bits="72"><var-decl name="wave_in_group" type-id="unsigned char"/></data-member>
<data-member layout-offset-in-bits="80"><var-decl name="wave_issued" type-id="unsigned char"/></data-member>
<data-member layout-offset-in-bits="81"><var-decl name="inst_type" type-id="unsigned char"/></data-member>
<data-member layout-offset-in-bits="86"><var-decl name="reserved" type-id="unsigned char"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="hw_id" type-id="rocprofiler_pc_sampling_hw_id_v0_t"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="pc" type-id="rocprofiler_pc_t"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="exec_mask" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="workgroup_id" type-id="rocprofiler_dim3_t"/></data-member>
<data-member layout-offset-in-bits="480"><var-decl name="wave_count" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="512"><var-decl name="timestamp" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="576"><var-decl name="dispatch_id" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="640"><var-decl name="correlation_id" type-id="rocprofiler_async_correlation_id_t"/></data-member>
<data-member layout-offset-in-bits="768"><var-decl name="snapshot" type-id="rocprofiler_pc_sampling_snapshot_v0_t"/></data-member>
<data-member layout-offset-in-bits="800"><var-decl name="memory_counters" type-id="rocprofiler_pc_sampling_memory_counters_t"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_pc_sampling_record_stochastic_v0_t*" type-id="rocprofiler_pc_sampling_record_stochastic_v0_t" size-in-bits="64"/>
<class-decl id="rocprofiler_pc_sampling_snapshot_v0_t" name="rocprofiler_pc_sampling_snapshot_v0_t" size-in-bits="32" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="reason_not_issued" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="4"><var-decl name="reserved0" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="5"><var-decl name="arb_state_issue_valu" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="6"><var-decl name="arb_state_issue_matrix" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="7"><var-decl name="arb_state_issue_lds" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="8"><var-decl name="arb_state_issue_lds_direct" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="9"><var-decl name="arb_state_issue_scalar" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="10"><var-decl name="arb_state_issue_vmem_tex" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="11"><var-decl name="arb_state_issue_flat" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="12"><var-decl name="arb_state_issue_exp" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="13"><var-decl name="arb_state_issue_misc" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="14"><var-decl name="arb_state_issue_brmsg" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="15"><var-decl name="arb_state_issue_reserved" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="16"><var-decl name="arb_state_stall_valu" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="17"><var-decl name="arb_state_stall_matrix" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="18"><var-decl name="arb_state_stall_lds" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="19"><var-decl name="arb_state_stall_lds_direct" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="20"><var-decl name="arb_state_stall_scalar" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="21"><var-decl name="arb_state_stall_vmem_tex" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="22"><var-decl name="arb_state_stall_flat" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="23"><var-decl name="arb_state_stall_exp" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="24"><var-decl name="arb_state_stall_misc" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="25"><var-decl name="arb_state_stall_brmsg" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="26"><var-decl name="arb_state_state_reserved" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="27"><var-decl name="dual_issue_valu" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="28"><var-decl name="reserved1" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="29"><var-decl name="reserved2" type-id="unsigned int"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_pc_sampling_snapshot_v0_t*" type-id="rocprofiler_pc_sampling_snapshot_v0_t" size-in-bits="64"/>
<enum-decl id="rocprofiler_pc_sampling_unit_t" name="rocprofiler_pc_sampling_unit_t">
<underlying-type type-id="enum32"/>
<enumerator name="ROCPROFILER_PC_SAMPLING_UNIT_NONE" value="0"/>
<enumerator name="ROCPROFILER_PC_SAMPLING_UNIT_INSTRUCTIONS" value="1"/>
<enumerator name="ROCPROFILER_PC_SAMPLING_UNIT_CYCLES" value="2"/>
<enumerator name="ROCPROFILER_PC_SAMPLING_UNIT_TIME" value="3"/>
</enum-decl>
<pointer-type-def id="rocprofiler_pc_sampling_unit_t*" type-id="rocprofiler_pc_sampling_unit_t" size-in-bits="64"/>
<class-decl id="rocprofiler_pc_t" name="rocprofiler_pc_t" size-in-bits="128" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="code_object_id" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="code_object_offset" type-id="unsigned long int"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_pc_t*" type-id="rocprofiler_pc_t" size-in-bits="64"/>
<class-decl id="rocprofiler_queue_id_t" name="rocprofiler_queue_id_t" size-in-bits="64" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="handle" type-id="unsigned long int"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_queue_id_t*" type-id="rocprofiler_queue_id_t" size-in-bits="64"/>
<class-decl id="rocprofiler_rccl_api_args_t" name="rocprofiler_rccl_api_args_t" size-in-bits="1216" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="ncclAllGather.sendbuff" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="ncclAllGather.recvbuff" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="ncclAllGather.sendcount" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="ncclAllGather.datatype" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="ncclAllGather.comm" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="ncclAllGather.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="ncclAllReduce.sendbuff" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="ncclAllReduce.recvbuff" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="ncclAllReduce.count" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="ncclAllReduce.datatype" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="224"><var-decl name="ncclAllReduce.op" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="ncclAllReduce.comm" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="ncclAllReduce.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="ncclAllToAll.sendbuff" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="ncclAllToAll.recvbuff" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="ncclAllToAll.count" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="ncclAllToAll.datatype" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="ncclAllToAll.comm" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="ncclAllToAll.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="ncclAllToAllv.sendbuff" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="ncclAllToAllv.sendcounts" type-id="unsigned long int*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="ncclAllToAllv.sdispls" type-id="unsigned long int*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="ncclAllToAllv.recvbuff" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="ncclAllToAllv.recvcounts" type-id="unsigned long int*"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="ncclAllToAllv.rdispls" type-id="unsigned long int*"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="ncclAllToAllv.datatype" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="448"><var-decl name="ncclAllToAllv.comm" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="512"><var-decl name="ncclAllToAllv.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="ncclBroadcast.sendbuff" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="ncclBroadcast.recvbuff" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="ncclBroadcast.count" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="ncclBroadcast.datatype" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="224"><var-decl name="ncclBroadcast.root" type-id="int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="ncclBroadcast.comm" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="ncclBroadcast.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="ncclGather.sendbuff" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="ncclGather.recvbuff" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="ncclGather.sendcount" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="ncclGather.datatype" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="224"><var-decl name="ncclGather.root" type-id="int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="ncclGather.comm" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="ncclGather.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="ncclReduce.sendbuff" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="ncclReduce.recvbuff" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="ncclReduce.count" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="ncclReduce.datatype" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="224"><var-decl name="ncclReduce.op" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="ncclReduce.root" type-id="int"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="ncclReduce.comm" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="ncclReduce.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="ncclReduceScatter.sendbuff" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="ncclReduceScatter.recvbuff" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="ncclReduceScatter.recvcount" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="ncclReduceScatter.datatype" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="224"><var-decl name="ncclReduceScatter.op" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="ncclReduceScatter.comm" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="ncclReduceScatter.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="ncclScatter.sendbuff" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="ncclScatter.recvbuff" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="ncclScatter.recvcount" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="ncclScatter.datatype" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="224"><var-decl name="ncclScatter.root" type-id="int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="ncclScatter.comm" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="ncclScatter.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="ncclSend.sendbuff" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="ncclSend.count" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="ncclSend.datatype" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="160"><var-decl name="ncclSend.peer" type-id="int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="ncclSend.comm" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="ncclSend.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="ncclRecv.recvbuff" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="ncclRecv.count" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="ncclRecv.datatype" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="160"><var-decl name="ncclRecv.peer" type-id="int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="ncclRecv.comm" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="ncclRecv.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="ncclRedOpCreatePreMulSum.op" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="ncclRedOpCreatePreMulSum.scalar" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="ncclRedOpCreatePreMulSum.datatype" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="160"><var-decl name="ncclRedOpCreatePreMulSum.residence" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="ncclRedOpCreatePreMulSum.comm" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="ncclRedOpDestroy.op" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="ncclRedOpDestroy.comm" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="ncclGroupStart.no_args" type-id="rocprofiler_rccl_api_no_args"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="ncclGroupEnd.no_args" type-id="rocprofiler_rccl_api_no_args"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="ncclGetVersion.version" type-id="int*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="ncclGetUniqueId.out" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="ncclCommInitRank.newcomm" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="ncclCommInitRank.nranks" type-id="int"/></data-member>
<data-member layout-offset-in-bits="96"><var-decl name="ncclCommInitRank.commId" type-id="foreign1024"/></data-member>
<data-member layout-offset-in-bits="1120"><var-decl name="ncclCommInitRank.myrank" type-id="int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="ncclCommInitAll.comms" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="ncclCommInitAll.ndev" type-id="int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="ncclCommInitAll.devlist" type-id="int*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="ncclCommInitRankConfig.comm" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="ncclCommInitRankConfig.nranks" type-id="int"/></data-member>
<data-member layout-offset-in-bits="96"><var-decl name="ncclCommInitRankConfig.commId" type-id="foreign1024"/></data-member>
<data-member layout-offset-in-bits="1120"><var-decl name="ncclCommInitRankConfig.myrank" type-id="int"/></data-member>
<data-member layout-offset-in-bits="1152"><var-decl name="ncclCommInitRankConfig.config" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="ncclCommFinalize.comm" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="ncclCommDestroy.comm" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="ncclCommAbort.comm" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="ncclCommSplit.comm" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="ncclCommSplit.color" type-id="int"/></data-member>
<data-member layout-offset-in-bits="96"><var-decl name="ncclCommSplit.key" type-id="int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="ncclCommSplit.newcomm" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="ncclCommSplit.config" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="ncclGetErrorString.code" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="ncclGetLastError.comm" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="ncclCommGetAsyncError.comm" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="ncclCommGetAsyncError.asyncError" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="ncclCommCount.comm" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="ncclCommCount.count" type-id="int*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="ncclCommCuDevice.comm" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="ncclCommCuDevice.devid" type-id="int*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="ncclCommUserRank.comm" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="ncclCommUserRank.rank" type-id="int*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="ncclMemAlloc.ptr" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="ncclMemAlloc.size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="ncclMemFree.ptr" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="mscclLoadAlgo.mscclAlgoFilePath" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="mscclLoadAlgo.mscclAlgoHandle" type-id="int*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="mscclLoadAlgo.rank" type-id="int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="mscclRunAlgo.sendBuff" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="mscclRunAlgo.sendCounts" type-id="unsigned long int*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="mscclRunAlgo.sDisPls" type-id="unsigned long int*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="mscclRunAlgo.recvBuff" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="mscclRunAlgo.recvCounts" type-id="unsigned long int*"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="mscclRunAlgo.rDisPls" type-id="unsigned long int*"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="mscclRunAlgo.count" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="448"><var-decl name="mscclRunAlgo.dataType" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="480"><var-decl name="mscclRunAlgo.root" type-id="int"/></data-member>
<data-member layout-offset-in-bits="512"><var-decl name="mscclRunAlgo.peer" type-id="int"/></data-member>
<data-member layout-offset-in-bits="544"><var-decl name="mscclRunAlgo.op" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="576"><var-decl name="mscclRunAlgo.mscclAlgoHandle" type-id="int"/></data-member>
<data-member layout-offset-in-bits="640"><var-decl name="mscclRunAlgo.comm" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="704"><var-decl name="mscclRunAlgo.stream" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="mscclUnloadAlgo.mscclAlgoHandle" type-id="int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="ncclCommRegister.comm" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="ncclCommRegister.buff" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="ncclCommRegister.size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="ncclCommRegister.handle" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="ncclCommDeregister.comm" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="ncclCommDeregister.handle" type-id="void*"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_rccl_api_args_t*" type-id="rocprofiler_rccl_api_args_t" size-in-bits="64"/>
<enum-decl id="rocprofiler_rccl_api_id_t" name="rocprofiler_rccl_api_id_t">
<underlying-type type-id="enum32"/>
<enumerator name="ROCPROFILER_RCCL_API_ID_NONE" value="-1"/>
<enumerator name="ROCPROFILER_RCCL_API_ID_ncclAllGather" value="0"/>
<enumerator name="ROCPROFILER_RCCL_API_ID_ncclAllReduce" value="1"/>
<enumerator name="ROCPROFILER_RCCL_API_ID_ncclAllToAll" value="2"/>
<enumerator name="ROCPROFILER_RCCL_API_ID_ncclAllToAllv" value="3"/>
<enumerator name="ROCPROFILER_RCCL_API_ID_ncclBroadcast" value="4"/>
<enumerator name="ROCPROFILER_RCCL_API_ID_ncclGather" value="5"/>
<enumerator name="ROCPROFILER_RCCL_API_ID_ncclReduce" value="6"/>
<enumerator name="ROCPROFILER_RCCL_API_ID_ncclReduceScatter" value="7"/>
<enumerator name="ROCPROFILER_RCCL_API_ID_ncclScatter" value="8"/>
<enumerator name="ROCPROFILER_RCCL_API_ID_ncclSend" value="9"/>
<enumerator name="ROCPROFILER_RCCL_API_ID_ncclRecv" value="10"/>
<enumerator name="ROCPROFILER_RCCL_API_ID_ncclRedOpCreatePreMulSum" value="11"/>
<enumerator name="ROCPROFILER_RCCL_API_ID_ncclRedOpDestroy" value="12"/>
<enumerator name="ROCPROFILER_RCCL_API_ID_ncclGroupStart" value="13"/>
<enumerator name="ROCPROFILER_RCCL_API_ID_ncclGroupEnd" value="14"/>
<enumerator name="ROCPROFILER_RCCL_API_ID_ncclGetVersion" value="15"/>
<enumerator name="ROCPROFILER_RCCL_API_ID_ncclGetUniqueId" value="16"/>
<enumerator name="ROCPROFILER_RCCL_API_ID_ncclCommInitRank" value="17"/>
<enumerator name="ROCPROFILER_RCCL_API_ID_ncclCommInitAll" value="18"/>
<enumerator name="ROCPROFILER_RCCL_API_ID_ncclCommInitRankConfig" value="19"/>
<enumerator name="ROCPROFILER_RCCL_API_ID_ncclCommFinalize" value="20"/>
<enumerator name="ROCPROFILER_RCCL_API_ID_ncclCommDestroy" value="21"/>
<enumerator name="ROCPROFILER_RCCL_API_ID_ncclCommAbort" value="22"/>
<enumerator name="ROCPROFILER_RCCL_API_ID_ncclCommSplit" value="23"/>
<enumerator name="ROCPROFILER_RCCL_API_ID_ncclGetErrorString" value="24"/>
<enumerator name="ROCPROFILER_RCCL_API_ID_ncclGetLastError" value="25"/>
<enumerator name="ROCPROFILER_RCCL_API_ID_ncclCommGetAsyncError" value="26"/>
<enumerator name="ROCPROFILER_RCCL_API_ID_ncclCommCount" value="27"/>
<enumerator name="ROCPROFILER_RCCL_API_ID_ncclCommCuDevice" value="28"/>
<enumerator name="ROCPROFILER_RCCL_API_ID_ncclCommUserRank" value="29"/>
<enumerator name="ROCPROFILER_RCCL_API_ID_ncclMemAlloc" value="30"/>
<enumerator name="ROCPROFILER_RCCL_API_ID_ncclMemFree" value="31"/>
<enumerator name="ROCPROFILER_RCCL_API_ID_mscclLoadAlgo" value="32"/>
<enumerator name="ROCPROFILER_RCCL_API_ID_mscclRunAlgo" value="33"/>
<enumerator name="ROCPROFILER_RCCL_API_ID_mscclUnloadAlgo" value="34"/>
<enumerator name="ROCPROFILER_RCCL_API_ID_ncclCommRegister" value="35"/>
<enumerator name="ROCPROFILER_RCCL_API_ID_ncclCommDeregister" value="36"/>
</enum-decl>
<pointer-type-def id="rocprofiler_rccl_api_id_t*" type-id="rocprofiler_rccl_api_id_t" size-in-bits="64"/>
<class-decl id="rocprofiler_rccl_api_no_args" name="rocprofiler_rccl_api_no_args" size-in-bits="8" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="empty" type-id="char"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_rccl_api_no_args*" type-id="rocprofiler_rccl_api_no_args" size-in-bits="64"/>
<class-decl id="rocprofiler_rccl_api_retval_t" name="rocprofiler_rccl_api_retval_t" size-in-bits="64" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="ncclResult_t_retval" type-id="int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="const_charp_retval" type-id="char*"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_rccl_api_retval_t*" type-id="rocprofiler_rccl_api_retval_t" size-in-bits="64"/>
<enum-decl id="rocprofiler_rccl_table_id_t" name="rocprofiler_rccl_table_id_t">
<underlying-type type-id="enum32"/>
<enumerator name="ROCPROFILER_RCCL_TABLE_ID_NONE" value="-1"/>
<enumerator name="ROCPROFILER_RCCL_TABLE_ID" value="0"/>
</enum-decl>
<pointer-type-def id="rocprofiler_rccl_table_id_t*" type-id="rocprofiler_rccl_table_id_t" size-in-bits="64"/>
<class-decl id="rocprofiler_record_header_t" name="rocprofiler_record_header_t" size-in-bits="128" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="category" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="32"><var-decl name="kind" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="hash" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="payload" type-id="void*"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_record_header_t*" type-id="rocprofiler_record_header_t" size-in-bits="64"/>
<pointer-type-def id="rocprofiler_record_header_t**" type-id="rocprofiler_record_header_t*" size-in-bits="64"/>
<class-decl id="rocprofiler_rocdecode_api_args_t" name="rocprofiler_rocdecode_api_args_t" size-in-bits="320" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="rocDecCreateVideoParser.parser_handle" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="rocDecCreateVideoParser.params" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="rocDecParseVideoData.parser_handle" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="rocDecParseVideoData.packet" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="rocDecDestroyVideoParser.parser_handle" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="rocDecCreateDecoder.decoder_handle" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="rocDecCreateDecoder.decoder_create_info" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="rocDecDestroyDecoder.decoder_handle" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="rocDecGetDecoderCaps.decode_caps" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="rocDecDecodeFrame.decoder_handle" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="rocDecDecodeFrame.pic_params" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="rocDecGetDecodeStatus.decoder_handle" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="rocDecGetDecodeStatus.pic_idx" type-id="int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="rocDecGetDecodeStatus.decode_status" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="rocDecReconfigureDecoder.decoder_handle" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="rocDecReconfigureDecoder.reconfig_params" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="rocDecGetVideoFrame.decoder_handle" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="rocDecGetVideoFrame.pic_idx" type-id="int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="rocDecGetVideoFrame.dev_mem_ptr" type-id="void**"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="rocDecGetVideoFrame.horizontal_pitch" type-id="unsigned int*"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="rocDecGetVideoFrame.vid_postproc_params" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="rocDecGetErrorName.rocdec_status" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="rocDecCreateBitstreamReader.bs_reader_handle" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="rocDecCreateBitstreamReader.input_file_path" type-id="char*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="rocDecGetBitstreamCodecType.bs_reader_handle" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="rocDecGetBitstreamCodecType.codec_type" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="rocDecGetBitstreamBitDepth.bs_reader_handle" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="rocDecGetBitstreamBitDepth.bit_depth" type-id="int*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="rocDecGetBitstreamPicData.bs_reader_handle" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="rocDecGetBitstreamPicData.pic_data" type-id="unsigned char**"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="rocDecGetBitstreamPicData.pic_size" type-id="int*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="rocDecGetBitstreamPicData.pts" type-id="long int*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="rocDecDestroyBitstreamReader.bs_reader_handle" type-id="foreign64"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_rocdecode_api_args_t*" type-id="rocprofiler_rocdecode_api_args_t" size-in-bits="64"/>
<enum-decl id="rocprofiler_rocdecode_api_id_t" name="rocprofiler_rocdecode_api_id_t">
<underlying-type type-id="enum32"/>
<enumerator name="ROCPROFILER_ROCDECODE_API_ID_NONE" value="-1"/>
<enumerator name="ROCPROFILER_ROCDECODE_API_ID_rocDecCreateVideoParser" value="0"/>
<enumerator name="ROCPROFILER_ROCDECODE_API_ID_rocDecParseVideoData" value="1"/>
<enumerator name="ROCPROFILER_ROCDECODE_API_ID_rocDecDestroyVideoParser" value="2"/>
<enumerator name="ROCPROFILER_ROCDECODE_API_ID_rocDecCreateDecoder" value="3"/>
<enumerator name="ROCPROFILER_ROCDECODE_API_ID_rocDecDestroyDecoder" value="4"/>
<enumerator name="ROCPROFILER_ROCDECODE_API_ID_rocDecGetDecoderCaps" value="5"/>
<enumerator name="ROCPROFILER_ROCDECODE_API_ID_rocDecDecodeFrame" value="6"/>
<enumerator name="ROCPROFILER_ROCDECODE_API_ID_rocDecGetDecodeStatus" value="7"/>
<enumerator name="ROCPROFILER_ROCDECODE_API_ID_rocDecReconfigureDecoder" value="8"/>
<enumerator name="ROCPROFILER_ROCDECODE_API_ID_rocDecGetVideoFrame" value="9"/>
<enumerator name="ROCPROFILER_ROCDECODE_API_ID_rocDecGetErrorName" value="10"/>
<enumerator name="ROCPROFILER_ROCDECODE_API_ID_rocDecCreateBitstreamReader" value="11"/>
<enumerator name="ROCPROFILER_ROCDECODE_API_ID_rocDecGetBitstreamCodecType" value="12"/>
<enumerator name="ROCPROFILER_ROCDECODE_API_ID_rocDecGetBitstreamBitDepth" value="13"/>
<enumerator name="ROCPROFILER_ROCDECODE_API_ID_rocDecGetBitstreamPicData" value="14"/>
<enumerator name="ROCPROFILER_ROCDECODE_API_ID_rocDecDestroyBitstreamReader" value="15"/>
</enum-decl>
<pointer-type-def id="rocprofiler_rocdecode_api_id_t*" type-id="rocprofiler_rocdecode_api_id_t" size-in-bits="64"/>
<class-decl id="rocprofiler_rocdecode_api_no_args" name="rocprofiler_rocdecode_api_no_args" size-in-bits="8" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="empty" type-id="char"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_rocdecode_api_no_args*" type-id="rocprofiler_rocdecode_api_no_args" size-in-bits="64"/>
<class-decl id="rocprofiler_rocdecode_api_retval_t" name="rocprofiler_rocdecode_api_retval_t" size-in-bits="64" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="uint64_t_retval" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="rocDecStatus_retval" type-id="int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="const_charp_retval" type-id="char*"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_rocdecode_api_retval_t*" type-id="rocprofiler_rocdecode_api_retval_t" size-in-bits="64"/>
<enum-decl id="rocprofiler_rocdecode_table_id_t" name="rocprofiler_rocdecode_table_id_t">
<underlying-type type-id="enum32"/>
<enumerator name="ROCPROFILER_ROCDECODE_TABLE_ID_NONE" value="-1"/>
<enumerator name="ROCPROFILER_ROCDECODE_TABLE_ID_CORE" value="0"/>
</enum-decl>
<pointer-type-def id="rocprofiler_rocdecode_table_id_t*" type-id="rocprofiler_rocdecode_table_id_t" size-in-bits="64"/>
<class-decl id="rocprofiler_rocjpeg_api_args_t" name="rocprofiler_rocjpeg_api_args_t" size-in-bits="384" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="rocJpegStreamCreate.jpeg_stream_handle" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="rocJpegStreamParse.data" type-id="unsigned char*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="rocJpegStreamParse.length" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="rocJpegStreamParse.jpeg_stream_handle" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="rocJpegStreamDestroy.jpeg_stream_handle" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="rocJpegCreate.backend" type-id="foreign32"/></data-member>
<data-member layout-offset-in-bits="32"><var-decl name="rocJpegCreate.device_id" type-id="int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="rocJpegCreate.handle" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="rocJpegDestroy.handle" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="rocJpegGetImageInfo.handle" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="rocJpegGetImageInfo.jpeg_stream_handle" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="rocJpegGetImageInfo.num_components" type-id="unsigned char*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="rocJpegGetImageInfo.subsampling" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="rocJpegGetImageInfo.widths" type-id="unsigned int*"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="rocJpegGetImageInfo.heights" type-id="unsigned int*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="rocJpegDecode.handle" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="rocJpegDecode.jpeg_stream_handle" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="rocJpegDecode.decode_params" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="rocJpegDecode.destination" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="rocJpegDecodeBatched.handle" type-id="foreign64"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="rocJpegDecodeBatched.jpeg_stream_handles" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="rocJpegDecodeBatched.batch_size" type-id="int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="rocJpegDecodeBatched.decode_params" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="rocJpegDecodeBatched.destinations" type-id="void*"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="rocJpegGetErrorName.rocjpeg_status" type-id="foreign32"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_rocjpeg_api_args_t*" type-id="rocprofiler_rocjpeg_api_args_t" size-in-bits="64"/>
<enum-decl id="rocprofiler_rocjpeg_api_id_t" name="rocprofiler_rocjpeg_api_id_t">
<underlying-type type-id="enum32"/>
<enumerator name="ROCPROFILER_ROCJPEG_API_ID_NONE" value="-1"/>
<enumerator name="ROCPROFILER_ROCJPEG_API_ID_rocJpegStreamCreate" value="0"/>
<enumerator name="ROCPROFILER_ROCJPEG_API_ID_rocJpegStreamParse" value="1"/>
<enumerator name="ROCPROFILER_ROCJPEG_API_ID_rocJpegStreamDestroy" value="2"/>
<enumerator name="ROCPROFILER_ROCJPEG_API_ID_rocJpegCreate" value="3"/>
<enumerator name="ROCPROFILER_ROCJPEG_API_ID_rocJpegDestroy" value="4"/>
<enumerator name="ROCPROFILER_ROCJPEG_API_ID_rocJpegGetImageInfo" value="5"/>
<enumerator name="ROCPROFILER_ROCJPEG_API_ID_rocJpegDecode" value="6"/>
<enumerator name="ROCPROFILER_ROCJPEG_API_ID_rocJpegDecodeBatched" value="7"/>
<enumerator name="ROCPROFILER_ROCJPEG_API_ID_rocJpegGetErrorName" value="8"/>
</enum-decl>
<pointer-type-def id="rocprofiler_rocjpeg_api_id_t*" type-id="rocprofiler_rocjpeg_api_id_t" size-in-bits="64"/>
<class-decl id="rocprofiler_rocjpeg_api_no_args" name="rocprofiler_rocjpeg_api_no_args" size-in-bits="8" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="empty" type-id="char"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_rocjpeg_api_no_args*" type-id="rocprofiler_rocjpeg_api_no_args" size-in-bits="64"/>
<class-decl id="rocprofiler_rocjpeg_api_retval_t" name="rocprofiler_rocjpeg_api_retval_t" size-in-bits="64" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="rocJpegStatus_retval" type-id="int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="const_charp_retval" type-id="char*"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_rocjpeg_api_retval_t*" type-id="rocprofiler_rocjpeg_api_retval_t" size-in-bits="64"/>
<enum-decl id="rocprofiler_rocjpeg_table_id_t" name="rocprofiler_rocjpeg_table_id_t">
<underlying-type type-id="enum32"/>
<enumerator name="ROCPROFILER_ROCJPEG_TABLE_ID_NONE" value="-1"/>
<enumerator name="ROCPROFILER_ROCJPEG_TABLE_ID_CORE" value="0"/>
</enum-decl>
<pointer-type-def id="rocprofiler_rocjpeg_table_id_t*" type-id="rocprofiler_rocjpeg_table_id_t" size-in-bits="64"/>
<enum-decl id="rocprofiler_runtime_initialization_operation_t" name="rocprofiler_runtime_initialization_operation_t">
<underlying-type type-id="enum32"/>
<enumerator name="ROCPROFILER_RUNTIME_INITIALIZATION_NONE" value="0"/>
<enumerator name="ROCPROFILER_RUNTIME_INITIALIZATION_HSA" value="1"/>
<enumerator name="ROCPROFILER_RUNTIME_INITIALIZATION_HIP" value="2"/>
<enumerator name="ROCPROFILER_RUNTIME_INITIALIZATION_MARKER" value="3"/>
<enumerator name="ROCPROFILER_RUNTIME_INITIALIZATION_RCCL" value="4"/>
<enumerator name="ROCPROFILER_RUNTIME_INITIALIZATION_ROCDECODE" value="5"/>
<enumerator name="ROCPROFILER_RUNTIME_INITIALIZATION_ROCJPEG" value="6"/>
</enum-decl>
<pointer-type-def id="rocprofiler_runtime_initialization_operation_t*" type-id="rocprofiler_runtime_initialization_operation_t" size-in-bits="64"/>
<enum-decl id="rocprofiler_runtime_library_t" name="rocprofiler_runtime_library_t">
<underlying-type type-id="enum32"/>
<enumerator name="ROCPROFILER_LIBRARY" value="1"/>
<enumerator name="ROCPROFILER_HSA_LIBRARY" value="2"/>
<enumerator name="ROCPROFILER_HIP_LIBRARY" value="4"/>
<enumerator name="ROCPROFILER_MARKER_LIBRARY" value="8"/>
<enumerator name="ROCPROFILER_RCCL_LIBRARY" value="16"/>
<enumerator name="ROCPROFILER_ROCDECODE_LIBRARY" value="32"/>
<enumerator name="ROCPROFILER_ROCJPEG_LIBRARY" value="64"/>
</enum-decl>
<pointer-type-def id="rocprofiler_runtime_library_t*" type-id="rocprofiler_runtime_library_t" size-in-bits="64"/>
<enum-decl id="rocprofiler_scratch_alloc_flag_t" name="rocprofiler_scratch_alloc_flag_t">
<underlying-type type-id="enum32"/>
<enumerator name="ROCPROFILER_SCRATCH_ALLOC_FLAG_NONE" value="0"/>
<enumerator name="ROCPROFILER_SCRATCH_ALLOC_FLAG_USE_ONCE" value="1"/>
<enumerator name="ROCPROFILER_SCRATCH_ALLOC_FLAG_ALT" value="2"/>
</enum-decl>
<pointer-type-def id="rocprofiler_scratch_alloc_flag_t*" type-id="rocprofiler_scratch_alloc_flag_t" size-in-bits="64"/>
<class-decl id="rocprofiler_scratch_memory_args_t" name="rocprofiler_scratch_memory_args_t" size-in-bits="192" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="alloc_start.dispatch_id" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="alloc_end.dispatch_id" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="alloc_end.size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="alloc_end.num_slots" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="free_start.no_args" type-id="rocprofiler_scratch_memory_no_args"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="free_end.no_args" type-id="rocprofiler_scratch_memory_no_args"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="async_reclaim_start.no_args" type-id="rocprofiler_scratch_memory_no_args"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="async_reclaim_end.no_args" type-id="rocprofiler_scratch_memory_no_args"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_scratch_memory_args_t*" type-id="rocprofiler_scratch_memory_args_t" size-in-bits="64"/>
<class-decl id="rocprofiler_scratch_memory_no_args" name="rocprofiler_scratch_memory_no_args" size-in-bits="8" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="empty" type-id="char"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_scratch_memory_no_args*" type-id="rocprofiler_scratch_memory_no_args" size-in-bits="64"/>
<enum-decl id="rocprofiler_scratch_memory_operation_t" name="rocprofiler_scratch_memory_operation_t">
<underlying-type type-id="enum32"/>
<enumerator name="ROCPROFILER_SCRATCH_MEMORY_NONE" value="0"/>
<enumerator name="ROCPROFILER_SCRATCH_MEMORY_ALLOC" value="1"/>
<enumerator name="ROCPROFILER_SCRATCH_MEMORY_FREE" value="2"/>
<enumerator name="ROCPROFILER_SCRATCH_MEMORY_ASYNC_RECLAIM" value="3"/>
</enum-decl>
<pointer-type-def id="rocprofiler_scratch_memory_operation_t*" type-id="rocprofiler_scratch_memory_operation_t" size-in-bits="64"/>
<class-decl id="rocprofiler_spm_record_t" name="rocprofiler_spm_record_t" size-in-bits="128" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="counters" type-id="rocprofiler_counter_record_t*"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="counters_count" type-id="unsigned long int"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_spm_record_t*" type-id="rocprofiler_spm_record_t" size-in-bits="64"/>
<enum-decl id="rocprofiler_status_t" name="rocprofiler_status_t">
<underlying-type type-id="enum32"/>
<enumerator name="ROCPROFILER_STATUS_SUCCESS" value="0"/>
<enumerator name="ROCPROFILER_STATUS_ERROR" value="1"/>
<enumerator name="ROCPROFILER_STATUS_ERROR_CONTEXT_NOT_FOUND" value="2"/>
<enumerator name="ROCPROFILER_STATUS_ERROR_BUFFER_NOT_FOUND" value="3"/>
<enumerator name="ROCPROFILER_STATUS_ERROR_KIND_NOT_FOUND" value="4"/>
<enumerator name="ROCPROFILER_STATUS_ERROR_OPERATION_NOT_FOUND" value="5"/>
<enumerator name="ROCPROFILER_STATUS_ERROR_THREAD_NOT_FOUND" value="6"/>
<enumerator name="ROCPROFILER_STATUS_ERROR_AGENT_NOT_FOUND" value="7"/>
<enumerator name="ROCPROFILER_STATUS_ERROR_COUNTER_NOT_FOUND" value="8"/>
<enumerator name="ROCPROFILER_STATUS_ERROR_CONTEXT_ERROR" value="9"/>
<enumerator name="ROCPROFILER_STATUS_ERROR_CONTEXT_INVALID" value="10"/>
<enumerator name="ROCPROFILER_STATUS_ERROR_CONTEXT_NOT_STARTED" value="11"/>
<enumerator name="ROCPROFILER_STATUS_ERROR_CONTEXT_CONFLICT" value="12"/>
<enumerator name="ROCPROFILER_STATUS_ERROR_CONTEXT_ID_NOT_ZERO" value="13"/>
<enumerator name="ROCPROFILER_STATUS_ERROR_BUFFER_BUSY" value="14"/>
<enumerator name="ROCPROFILER_STATUS_ERROR_SERVICE_ALREADY_CONFIGURED" value="15"/>
<enumerator name="ROCPROFILER_STATUS_ERROR_CONFIGURATION_LOCKED" value="16"/>
<enumerator name="ROCPROFILER_STATUS_ERROR_NOT_IMPLEMENTED" value="17"/>
<enumerator name="ROCPROFILER_STATUS_ERROR_INCOMPATIBLE_ABI" value="18"/>
<enumerator name="ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT" value="19"/>
<enumerator name="ROCPROFILER_STATUS_ERROR_METRIC_NOT_VALID_FOR_AGENT" value="20"/>
<enumerator name="ROCPROFILER_STATUS_ERROR_FINALIZED" value="21"/>
<enumerator name="ROCPROFILER_STATUS_ERROR_HSA_NOT_LOADED" value="22"/>
<enumerator name="ROCPROFILER_STATUS_ERROR_DIM_NOT_FOUND" value="23"/>
<enumerator name="ROCPROFILER_STATUS_ERROR_PROFILE_COUNTER_NOT_FOUND" value="24"/>
<enumerator name="ROCPROFILER_STATUS_ERROR_AST_GENERATION_FAILED" value="25"/>
<enumerator name="ROCPROFILER_STATUS_ERROR_AST_NOT_FOUND" value="26"/>
<enumerator name="ROCPROFILER_STATUS_ERROR_AQL_NO_EVENT_COORD" value="27"/>
<enumerator name="ROCPROFILER_STATUS_ERROR_INCOMPATIBLE_KERNEL" value="28"/>
<enumerator name="ROCPROFILER_STATUS_ERROR_OUT_OF_RESOURCES" value="29"/>
<enumerator name="ROCPROFILER_STATUS_ERROR_PROFILE_NOT_FOUND" value="30"/>
<enumerator name="ROCPROFILER_STATUS_ERROR_AGENT_DISPATCH_CONFLICT" value="31"/>
<enumerator name="ROCPROFILER_STATUS_INTERNAL_NO_AGENT_CONTEXT" value="32"/>
<enumerator name="ROCPROFILER_STATUS_ERROR_SAMPLE_RATE_EXCEEDED" value="33"/>
<enumerator name="ROCPROFILER_STATUS_ERROR_NO_PROFILE_QUEUE" value="34"/>
<enumerator name="ROCPROFILER_STATUS_ERROR_NO_HARDWARE_COUNTERS" value="35"/>
<enumerator name="ROCPROFILER_STATUS_ERROR_AGENT_MISMATCH" value="36"/>
<enumerator name="ROCPROFILER_STATUS_ERROR_NOT_AVAILABLE" value="37"/>
<enumerator name="ROCPROFILER_STATUS_ERROR_EXCEEDS_HW_LIMIT" value="38"/>
<enumerator name="ROCPROFILER_STATUS_ERROR_AGENT_ARCH_NOT_SUPPORTED" value="39"/>
<enumerator name="ROCPROFILER_STATUS_ERROR_PERMISSION_DENIED" value="40"/>
</enum-decl>
<function-type id="rocprofiler_status_t(char*, unsigned long int, char*, unsigned long int, char*, unsigned long int, rocprofiler_agent_id_t, rocprofiler_counter_id_t*)" size-in-bits="64">
<parameter type-id="char*"/>
<parameter type-id="unsigned long int"/>
<parameter type-id="char*"/>
<parameter type-id="unsigned long int"/>
<parameter type-id="char*"/>
<parameter type-id="unsigned long int"/>
<parameter type-id="rocprofiler_agent_id_t"/>
<parameter type-id="rocprofiler_counter_id_t*"/>
<return type-id="rocprofiler_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_status_t(char*, unsigned long int, char*, unsigned long int, char*, unsigned long int, rocprofiler_agent_id_t, rocprofiler_counter_id_t*)*" type-id="rocprofiler_status_t(char*, unsigned long int, char*, unsigned long int, char*, unsigned long int, rocprofiler_agent_id_t, rocprofiler_counter_id_t*)" size-in-bits="64"/>
<function-type id="rocprofiler_status_t(char*, unsigned long int, rocprofiler_counter_flag_t)" size-in-bits="64">
<parameter type-id="char*"/>
<parameter type-id="unsigned long int"/>
<parameter type-id="rocprofiler_counter_flag_t"/>
<return type-id="rocprofiler_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_status_t(char*, unsigned long int, rocprofiler_counter_flag_t)*" type-id="rocprofiler_status_t(char*, unsigned long int, rocprofiler_counter_flag_t)" size-in-bits="64"/>
<function-type id="rocprofiler_status_t(int(rocprofiler_buffer_tracing_kind_t, void*)*, void*)" size-in-bits="64">
<parameter type-id="int(rocprofiler_buffer_tracing_kind_t, void*)*"/>
<parameter type-id="void*"/>
<return type-id="rocprofiler_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_status_t(int(rocprofiler_buffer_tracing_kind_t, void*)*, void*)*" type-id="rocprofiler_status_t(int(rocprofiler_buffer_tracing_kind_t, void*)*, void*)" size-in-bits="64"/>
<function-type id="rocprofiler_status_t(int(rocprofiler_callback_tracing_kind_t, void*)*, void*)" size-in-bits="64">
<parameter type-id="int(rocprofiler_callback_tracing_kind_t, void*)*"/>
<parameter type-id="void*"/>
<return type-id="rocprofiler_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_status_t(int(rocprofiler_callback_tracing_kind_t, void*)*, void*)*" type-id="rocprofiler_status_t(int(rocprofiler_callback_tracing_kind_t, void*)*, void*)" size-in-bits="64"/>
<function-type id="rocprofiler_status_t(int(rocprofiler_ext_incident_t*, void*)*, void*)" size-in-bits="64">
<parameter type-id="int(rocprofiler_ext_incident_t*, void*)*"/>
<parameter type-id="void*"/>
<return type-id="rocprofiler_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_status_t(int(rocprofiler_ext_incident_t*, void*)*, void*)*" type-id="rocprofiler_status_t(int(rocprofiler_ext_incident_t*, void*)*, void*)" size-in-bits="64"/>
<function-type id="rocprofiler_status_t(int(rocprofiler_ext_queue_activity_t*, void*)*, void*)" size-in-bits="64">
<parameter type-id="int(rocprofiler_ext_queue_activity_t*, void*)*"/>
<parameter type-id="void*"/>
<return type-id="rocprofiler_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_status_t(int(rocprofiler_ext_queue_activity_t*, void*)*, void*)*" type-id="rocprofiler_status_t(int(rocprofiler_ext_queue_activity_t*, void*)*, void*)" size-in-bits="64"/>
<function-type id="rocprofiler_status_t(int*)" size-in-bits="64">
<parameter type-id="int*"/>
<return type-id="rocprofiler_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_status_t(int*)*" type-id="rocprofiler_status_t(int*)" size-in-bits="64"/>
<function-type id="rocprofiler_status_t(rocprofiler_agent_id_t, char*, rocprofiler_counter_id_t*)" size-in-bits="64">
<parameter type-id="rocprofiler_agent_id_t"/>
<parameter type-id="char*"/>
<parameter type-id="rocprofiler_counter_id_t*"/>
<return type-id="rocprofiler_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_status_t(rocprofiler_agent_id_t, char*, rocprofiler_counter_id_t*)*" type-id="rocprofiler_status_t(rocprofiler_agent_id_t, char*, rocprofiler_counter_id_t*)" size-in-bits="64"/>
<function-type id="rocprofiler_status_t(rocprofiler_agent_id_t, rocprofiler_counter_id_t*, unsigned long int, rocprofiler_counter_config_id_t*)" size-in-bits="64">
<parameter type-id="rocprofiler_agent_id_t"/>
<parameter type-id="rocprofiler_counter_id_t*"/>
<parameter type-id="unsigned long int"/>
<parameter type-id="rocprofiler_counter_config_id_t*"/>
<return type-id="rocprofiler_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_status_t(rocprofiler_agent_id_t, rocprofiler_counter_id_t*, unsigned long int, rocprofiler_counter_config_id_t*)*" type-id="rocprofiler_status_t(rocprofiler_agent_id_t, rocprofiler_counter_id_t*, unsigned long int, rocprofiler_counter_config_id_t*)" size-in-bits="64"/>
<function-type id="rocprofiler_status_t(rocprofiler_agent_id_t, rocprofiler_counter_id_t*, unsigned long int, unsigned long int*, unsigned long int*, int*)" size-in-bits="64">
<parameter type-id="rocprofiler_agent_id_t"/>
<parameter type-id="rocprofiler_counter_id_t*"/>
<parameter type-id="unsigned long int"/>
<parameter type-id="unsigned long int*"/>
<parameter type-id="unsigned long int*"/>
<parameter type-id="int*"/>
<return type-id="rocprofiler_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_status_t(rocprofiler_agent_id_t, rocprofiler_counter_id_t*, unsigned long int, unsigned long int*, unsigned long int*, int*)*" type-id="rocprofiler_status_t(rocprofiler_agent_id_t, rocprofiler_counter_id_t*, unsigned long int, unsigned long int*, unsigned long int*, int*)" size-in-bits="64"/>
<function-type id="rocprofiler_status_t(rocprofiler_agent_id_t, rocprofiler_counter_id_t*, unsigned long int, void*)" size-in-bits="64">
<parameter type-id="rocprofiler_agent_id_t"/>
<parameter type-id="rocprofiler_counter_id_t*"/>
<parameter type-id="unsigned long int"/>
<parameter type-id="void*"/>
<return type-id="rocprofiler_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_status_t(rocprofiler_agent_id_t, rocprofiler_counter_id_t*, unsigned long int, void*)*" type-id="rocprofiler_status_t(rocprofiler_agent_id_t, rocprofiler_counter_id_t*, unsigned long int, void*)" size-in-bits="64"/>
<pointer-type-def id="rocprofiler_status_t(rocprofiler_agent_id_t, rocprofiler_counter_id_t*, unsigned long int, void*)**" type-id="rocprofiler_status_t(rocprofiler_agent_id_t, rocprofiler_counter_id_t*, unsigned long int, void*)*" size-in-bits="64"/>
<function-type id="rocprofiler_status_t(rocprofiler_agent_id_t, rocprofiler_counter_id_t, unsigned long int*)" size-in-bits="64">
<parameter type-id="rocprofiler_agent_id_t"/>
<parameter type-id="rocprofiler_counter_id_t"/>
<parameter type-id="unsigned long int*"/>
<return type-id="rocprofiler_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_status_t(rocprofiler_agent_id_t, rocprofiler_counter_id_t, unsigned long int*)*" type-id="rocprofiler_status_t(rocprofiler_agent_id_t, rocprofiler_counter_id_t, unsigned long int*)" size-in-bits="64"/>
<function-type id="rocprofiler_status_t(rocprofiler_agent_id_t, rocprofiler_status_t(rocprofiler_agent_id_t, rocprofiler_counter_id_t*, unsigned long int, void*)*, void*)" size-in-bits="64">
<parameter type-id="rocprofiler_agent_id_t"/>
<parameter type-id="rocprofiler_status_t(rocprofiler_agent_id_t, rocprofiler_counter_id_t*, unsigned long int, void*)*"/>
<parameter type-id="void*"/>
<return type-id="rocprofiler_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_status_t(rocprofiler_agent_id_t, rocprofiler_status_t(rocprofiler_agent_id_t, rocprofiler_counter_id_t*, unsigned long int, void*)*, void*)*" type-id="rocprofiler_status_t(rocprofiler_agent_id_t, rocprofiler_status_t(rocprofiler_agent_id_t, rocprofiler_counter_id_t*, unsigned long int, void*)*, void*)" size-in-bits="64"/>
<function-type id="rocprofiler_status_t(rocprofiler_agent_id_t, rocprofiler_status_t(rocprofiler_pc_sampling_configuration_t*, unsigned long int, void*)*, void*)" size-in-bits="64">
<parameter type-id="rocprofiler_agent_id_t"/>
<parameter type-id="rocprofiler_status_t(rocprofiler_pc_sampling_configuration_t*, unsigned long int, void*)*"/>
<parameter type-id="void*"/>
<return type-id="rocprofiler_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_status_t(rocprofiler_agent_id_t, rocprofiler_status_t(rocprofiler_pc_sampling_configuration_t*, unsigned long int, void*)*, void*)*" type-id="rocprofiler_status_t(rocprofiler_agent_id_t, rocprofiler_status_t(rocprofiler_pc_sampling_configuration_t*, unsigned long int, void*)*, void*)" size-in-bits="64"/>
<function-type id="rocprofiler_status_t(rocprofiler_agent_id_t, unsigned long int*)" size-in-bits="64">
<parameter type-id="rocprofiler_agent_id_t"/>
<parameter type-id="unsigned long int*"/>
<return type-id="rocprofiler_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_status_t(rocprofiler_agent_id_t, unsigned long int*)*" type-id="rocprofiler_status_t(rocprofiler_agent_id_t, unsigned long int*)" size-in-bits="64"/>
<function-type id="rocprofiler_status_t(rocprofiler_agent_version_t, rocprofiler_status_t(rocprofiler_agent_version_t, void**, unsigned long int, void*)*, unsigned long int, void*)" size-in-bits="64">
<parameter type-id="rocprofiler_agent_version_t"/>
<parameter type-id="rocprofiler_status_t(rocprofiler_agent_version_t, void**, unsigned long int, void*)*"/>
<parameter type-id="unsigned long int"/>
<parameter type-id="void*"/>
<return type-id="rocprofiler_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_status_t(rocprofiler_agent_version_t, rocprofiler_status_t(rocprofiler_agent_version_t, void**, unsigned long int, void*)*, unsigned long int, void*)*" type-id="rocprofiler_status_t(rocprofiler_agent_version_t, rocprofiler_status_t(rocprofiler_agent_version_t, void**, unsigned long int, void*)*, unsigned long int, void*)" size-in-bits="64"/>
<function-type id="rocprofiler_status_t(rocprofiler_agent_version_t, void**, unsigned long int, void*)" size-in-bits="64">
<parameter type-id="rocprofiler_agent_version_t"/>
<parameter type-id="void**"/>
<parameter type-id="unsigned long int"/>
<parameter type-id="void*"/>
<return type-id="rocprofiler_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_status_t(rocprofiler_agent_version_t, void**, unsigned long int, void*)*" type-id="rocprofiler_status_t(rocprofiler_agent_version_t, void**, unsigned long int, void*)" size-in-bits="64"/>
<pointer-type-def id="rocprofiler_status_t(rocprofiler_agent_version_t, void**, unsigned long int, void*)**" type-id="rocprofiler_status_t(rocprofiler_agent_version_t, void**, unsigned long int, void*)*" size-in-bits="64"/>
<function-type id="rocprofiler_status_t(rocprofiler_buffer_id_t)" size-in-bits="64">
<parameter type-id="rocprofiler_buffer_id_t"/>
<return type-id="rocprofiler_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_status_t(rocprofiler_buffer_id_t)*" type-id="rocprofiler_status_t(rocprofiler_buffer_id_t)" size-in-bits="64"/>
<function-type id="rocprofiler_status_t(rocprofiler_buffer_id_t, rocprofiler_callback_thread_t)" size-in-bits="64">
<parameter type-id="rocprofiler_buffer_id_t"/>
<parameter type-id="rocprofiler_callback_thread_t"/>
<return type-id="rocprofiler_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_status_t(rocprofiler_buffer_id_t, rocprofiler_callback_thread_t)*" type-id="rocprofiler_status_t(rocprofiler_buffer_id_t, rocprofiler_callback_thread_t)" size-in-bits="64"/>
<function-type id="rocprofiler_status_t(rocprofiler_buffer_tracing_kind_t, char**, unsigned long int*)" size-in-bits="64">
<parameter type-id="rocprofiler_buffer_tracing_kind_t"/>
<parameter type-id="char**"/>
<parameter type-id="unsigned long int*"/>
<return type-id="rocprofiler_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_status_t(rocprofiler_buffer_tracing_kind_t, char**, unsigned long int*)*" type-id="rocprofiler_status_t(rocprofiler_buffer_tracing_kind_t, char**, unsigned long int*)" size-in-bits="64"/>
<function-type id="rocprofiler_status_t(rocprofiler_buffer_tracing_kind_t, int(rocprofiler_buffer_tracing_kind_t, int, void*)*, void*)" size-in-bits="64">
<parameter type-id="rocprofiler_buffer_tracing_kind_t"/>
<parameter type-id="int(rocprofiler_buffer_tracing_kind_t, int, void*)*"/>
<parameter type-id="void*"/>
<return type-id="rocprofiler_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_status_t(rocprofiler_buffer_tracing_kind_t, int(rocprofiler_buffer_tracing_kind_t, int, void*)*, void*)*" type-id="rocprofiler_status_t(rocprofiler_buffer_tracing_kind_t, int(rocprofiler_buffer_tracing_kind_t, int, void*)*, void*)" size-in-bits="64"/>
<function-type id="rocprofiler_status_t(rocprofiler_buffer_tracing_kind_t, int, char**, unsigned long int*)" size-in-bits="64">
<parameter type-id="rocprofiler_buffer_tracing_kind_t"/>
<parameter type-id="int"/>
<parameter type-id="char**"/>
<parameter type-id="unsigned long int*"/>
<return type-id="rocprofiler_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_status_t(rocprofiler_buffer_tracing_kind_t, int, char**, unsigned long int*)*" type-id="rocprofiler_status_t(rocprofiler_buffer_tracing_kind_t, int, char**, unsigned long int*)" size-in-bits="64"/>
<function-type id="rocprofiler_status_t(rocprofiler_callback_thread_t*)" size-in-bits="64">
<parameter type-id="rocprofiler_callback_thread_t*"/>
<return type-id="rocprofiler_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_status_t(rocprofiler_callback_thread_t*)*" type-id="rocprofiler_status_t(rocprofiler_callback_thread_t*)" size-in-bits="64"/>
<function-type id="rocprofiler_status_t(rocprofiler_callback_tracing_kind_t, char**, unsigned long int*)" size-in-bits="64">
<parameter type-id="rocprofiler_callback_tracing_kind_t"/>
<parameter type-id="char**"/>
<parameter type-id="unsigned long int*"/>
<return type-id="rocprofiler_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_status_t(rocprofiler_callback_tracing_kind_t, char**, unsigned long int*)*" type-id="rocprofiler_status_t(rocprofiler_callback_tracing_kind_t, char**, unsigned long int*)" size-in-bits="64"/>
<function-type id="rocprofiler_status_t(rocprofiler_callback_tracing_kind_t, int(rocprofiler_callback_tracing_kind_t, int, void*)*, void*)" size-in-bits="64">
<parameter type-id="rocprofiler_callback_tracing_kind_t"/>
<parameter type-id="int(rocprofiler_callback_tracing_kind_t, int, void*)*"/>
<parameter type-id="void*"/>
<return type-id="rocprofiler_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_status_t(rocprofiler_callback_tracing_kind_t, int(rocprofiler_callback_tracing_kind_t, int, void*)*, void*)*" type-id="rocprofiler_status_t(rocprofiler_callback_tracing_kind_t, int(rocprofiler_callback_tracing_kind_t, int, void*)*, void*)" size-in-bits="64"/>
<function-type id="rocprofiler_status_t(rocprofiler_callback_tracing_kind_t, int, char**, unsigned long int*)" size-in-bits="64">
<parameter type-id="rocprofiler_callback_tracing_kind_t"/>
<parameter type-id="int"/>
<parameter type-id="char**"/>
<parameter type-id="unsigned long int*"/>
<return type-id="rocprofiler_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_status_t(rocprofiler_callback_tracing_kind_t, int, char**, unsigned long int*)*" type-id="rocprofiler_status_t(rocprofiler_callback_tracing_kind_t, int, char**, unsigned long int*)" size-in-bits="64"/>
<function-type id="rocprofiler_status_t(rocprofiler_callback_tracing_record_t, int(rocprofiler_callback_tracing_kind_t, int, unsigned int, void*, int, char*, char*, char*, int, void*)*, int, void*)" size-in-bits="64">
<parameter type-id="rocprofiler_callback_tracing_record_t"/>
<parameter type-id="int(rocprofiler_callback_tracing_kind_t, int, unsigned int, void*, int, char*, char*, char*, int, void*)*"/>
<parameter type-id="int"/>
<parameter type-id="void*"/>
<return type-id="rocprofiler_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_status_t(rocprofiler_callback_tracing_record_t, int(rocprofiler_callback_tracing_kind_t, int, unsigned int, void*, int, char*, char*, char*, int, void*)*, int, void*)*" type-id="rocprofiler_status_t(rocprofiler_callback_tracing_record_t, int(rocprofiler_callback_tracing_kind_t, int, unsigned int, void*, int, char*, char*, char*, int, void*)*, int, void*)" size-in-bits="64"/>
<function-type id="rocprofiler_status_t(rocprofiler_context_id_t)" size-in-bits="64">
<parameter type-id="rocprofiler_context_id_t"/>
<return type-id="rocprofiler_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_status_t(rocprofiler_context_id_t)*" type-id="rocprofiler_status_t(rocprofiler_context_id_t)" size-in-bits="64"/>
<function-type id="rocprofiler_status_t(rocprofiler_context_id_t*)" size-in-bits="64">
<parameter type-id="rocprofiler_context_id_t*"/>
<return type-id="rocprofiler_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_status_t(rocprofiler_context_id_t*)*" type-id="rocprofiler_status_t(rocprofiler_context_id_t*)" size-in-bits="64"/>
<function-type id="rocprofiler_status_t(rocprofiler_context_id_t, int*)" size-in-bits="64">
<parameter type-id="rocprofiler_context_id_t"/>
<parameter type-id="int*"/>
<return type-id="rocprofiler_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_status_t(rocprofiler_context_id_t, int*)*" type-id="rocprofiler_status_t(rocprofiler_context_id_t, int*)" size-in-bits="64"/>
<function-type id="rocprofiler_status_t(rocprofiler_context_id_t, rocprofiler_agent_id_t, rocprofiler_pc_sampling_method_t, rocprofiler_pc_sampling_unit_t, unsigned long int, rocprofiler_buffer_id_t, int)" size-in-bits="64">
<parameter type-id="rocprofiler_context_id_t"/>
<parameter type-id="rocprofiler_agent_id_t"/>
<parameter type-id="rocprofiler_pc_sampling_method_t"/>
<parameter type-id="rocprofiler_pc_sampling_unit_t"/>
<parameter type-id="unsigned long int"/>
<parameter type-id="rocprofiler_buffer_id_t"/>
<parameter type-id="int"/>
<return type-id="rocprofiler_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_status_t(rocprofiler_context_id_t, rocprofiler_agent_id_t, rocprofiler_pc_sampling_method_t, rocprofiler_pc_sampling_unit_t, unsigned long int, rocprofiler_buffer_id_t, int)*" type-id="rocprofiler_status_t(rocprofiler_context_id_t, rocprofiler_agent_id_t, rocprofiler_pc_sampling_method_t, rocprofiler_pc_sampling_unit_t, unsigned long int, rocprofiler_buffer_id_t, int)" size-in-bits="64"/>
<function-type id="rocprofiler_status_t(rocprofiler_context_id_t, rocprofiler_agent_id_t, rocprofiler_thread_trace_parameter_t*, unsigned long int, rocprofiler_thread_trace_control_flags_t(rocprofiler_agent_id_t, rocprofiler_queue_id_t, rocprofiler_async_correlation_id_t, unsigned long int, unsigned long int, void*, rocprofiler_user_data_t*)*, void(rocprofiler_agent_id_t, long int, void*, unsigned long int, rocprofiler_user_data_t)*, void*)" size-in-bits="64">
<parameter type-id="rocprofiler_context_id_t"/>
<parameter type-id="rocprofiler_agent_id_t"/>
<parameter type-id="rocprofiler_thread_trace_parameter_t*"/>
<parameter type-id="unsigned long int"/>
<parameter type-id="rocprofiler_thread_trace_control_flags_t(rocprofiler_agent_id_t, rocprofiler_queue_id_t, rocprofiler_async_correlation_id_t, unsigned long int, unsigned long int, void*, rocprofiler_user_data_t*)*"/>
<parameter type-id="void(rocprofiler_agent_id_t, long int, void*, unsigned long int, rocprofiler_user_data_t)*"/>
<parameter type-id="void*"/>
<return type-id="rocprofiler_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_status_t(rocprofiler_context_id_t, rocprofiler_agent_id_t, rocprofiler_thread_trace_parameter_t*, unsigned long int, rocprofiler_thread_trace_control_flags_t(rocprofiler_agent_id_t, rocprofiler_queue_id_t, rocprofiler_async_correlation_id_t, unsigned long int, unsigned long int, void*, rocprofiler_user_data_t*)*, void(rocprofiler_agent_id_t, long int, void*, unsigned long int, rocprofiler_user_data_t)*, void*)*" type-id="rocprofiler_status_t(rocprofiler_context_id_t, rocprofiler_agent_id_t, rocprofiler_thread_trace_parameter_t*, unsigned long int, rocprofiler_thread_trace_control_flags_t(rocprofiler_agent_id_t, rocprofiler_queue_id_t, rocprofiler_async_correlation_id_t, unsigned long int, unsigned long int, void*, rocprofiler_user_data_t*)*, void(rocprofiler_agent_id_t, long int, void*, unsigned long int, rocprofiler_user_data_t)*, void*)" size-in-bits="64"/>
<function-type id="rocprofiler_status_t(rocprofiler_context_id_t, rocprofiler_agent_id_t, rocprofiler_thread_trace_parameter_t*, unsigned long int, void(rocprofiler_agent_id_t, long int, void*, unsigned long int, rocprofiler_user_data_t)*, rocprofiler_user_data_t)" size-in-bits="64">
<parameter type-id="rocprofiler_context_id_t"/>
<parameter type-id="rocprofiler_agent_id_t"/>
<parameter type-id="rocprofiler_thread_trace_parameter_t*"/>
<parameter type-id="unsigned long int"/>
<parameter type-id="void(rocprofiler_agent_id_t, long int, void*, unsigned long int, rocprofiler_user_data_t)*"/>
<parameter type-id="rocprofiler_user_data_t"/>
<return type-id="rocprofiler_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_status_t(rocprofiler_context_id_t, rocprofiler_agent_id_t, rocprofiler_thread_trace_parameter_t*, unsigned long int, void(rocprofiler_agent_id_t, long int, void*, unsigned long int, rocprofiler_user_data_t)*, rocprofiler_user_data_t)*" type-id="rocprofiler_status_t(rocprofiler_context_id_t, rocprofiler_agent_id_t, rocprofiler_thread_trace_parameter_t*, unsigned long int, void(rocprofiler_agent_id_t, long int, void*, unsigned long int, rocprofiler_user_data_t)*, rocprofiler_user_data_t)" size-in-bits="64"/>
<function-type id="rocprofiler_status_t(rocprofiler_context_id_t, rocprofiler_buffer_id_t, rocprofiler_agent_id_t, void(rocprofiler_context_id_t, rocprofiler_agent_id_t, rocprofiler_status_t(rocprofiler_context_id_t, rocprofiler_counter_config_id_t)*, void*)*, void*)" size-in-bits="64">
<parameter type-id="rocprofiler_context_id_t"/>
<parameter type-id="rocprofiler_buffer_id_t"/>
<parameter type-id="rocprofiler_agent_id_t"/>
<parameter type-id="void(rocprofiler_context_id_t, rocprofiler_agent_id_t, rocprofiler_status_t(rocprofiler_context_id_t, rocprofiler_counter_config_id_t)*, void*)*"/>
<parameter type-id="void*"/>
<return type-id="rocprofiler_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_status_t(rocprofiler_context_id_t, rocprofiler_buffer_id_t, rocprofiler_agent_id_t, void(rocprofiler_context_id_t, rocprofiler_agent_id_t, rocprofiler_status_t(rocprofiler_context_id_t, rocprofiler_counter_config_id_t)*, void*)*, void*)*" type-id="rocprofiler_status_t(rocprofiler_context_id_t, rocprofiler_buffer_id_t, rocprofiler_agent_id_t, void(rocprofiler_context_id_t, rocprofiler_agent_id_t, rocprofiler_status_t(rocprofiler_context_id_t, rocprofiler_counter_config_id_t)*, void*)*, void*)" size-in-bits="64"/>
<function-type id="rocprofiler_status_t(rocprofiler_context_id_t, rocprofiler_buffer_id_t, rocprofiler_counter_config_id_t, unsigned long int)" size-in-bits="64">
<parameter type-id="rocprofiler_context_id_t"/>
<parameter type-id="rocprofiler_buffer_id_t"/>
<parameter type-id="rocprofiler_counter_config_id_t"/>
<parameter type-id="unsigned long int"/>
<return type-id="rocprofiler_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_status_t(rocprofiler_context_id_t, rocprofiler_buffer_id_t, rocprofiler_counter_config_id_t, unsigned long int)*" type-id="rocprofiler_status_t(rocprofiler_context_id_t, rocprofiler_buffer_id_t, rocprofiler_counter_config_id_t, unsigned long int)" size-in-bits="64"/>
<function-type id="rocprofiler_status_t(rocprofiler_context_id_t, rocprofiler_buffer_id_t, void(rocprofiler_dispatch_counting_service_data_t, rocprofiler_counter_config_id_t*, rocprofiler_user_data_t*, void*)*, void*)" size-in-bits="64">
<parameter type-id="rocprofiler_context_id_t"/>
<parameter type-id="rocprofiler_buffer_id_t"/>
<parameter type-id="void(rocprofiler_dispatch_counting_service_data_t, rocprofiler_counter_config_id_t*, rocprofiler_user_data_t*, void*)*"/>
<parameter type-id="void*"/>
<return type-id="rocprofiler_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_status_t(rocprofiler_context_id_t, rocprofiler_buffer_id_t, void(rocprofiler_dispatch_counting_service_data_t, rocprofiler_counter_config_id_t*, rocprofiler_user_data_t*, void*)*, void*)*" type-id="rocprofiler_status_t(rocprofiler_context_id_t, rocprofiler_buffer_id_t, void(rocprofiler_dispatch_counting_service_data_t, rocprofiler_counter_config_id_t*, rocprofiler_user_data_t*, void*)*, void*)" size-in-bits="64"/>
<function-type id="rocprofiler_status_t(rocprofiler_context_id_t, rocprofiler_buffer_tracing_kind_t, int*, unsigned long int, rocprofiler_buffer_id_t)" size-in-bits="64">
<parameter type-id="rocprofiler_context_id_t"/>
<parameter type-id="rocprofiler_buffer_tracing_kind_t"/>
<parameter type-id="int*"/>
<parameter type-id="unsigned long int"/>
<parameter type-id="rocprofiler_buffer_id_t"/>
<return type-id="rocprofiler_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_status_t(rocprofiler_context_id_t, rocprofiler_buffer_tracing_kind_t, int*, unsigned long int, rocprofiler_buffer_id_t)*" type-id="rocprofiler_status_t(rocprofiler_context_id_t, rocprofiler_buffer_tracing_kind_t, int*, unsigned long int, rocprofiler_buffer_id_t)" size-in-bits="64"/>
<function-type id="rocprofiler_status_t(rocprofiler_context_id_t, rocprofiler_callback_tracing_kind_t, int*, unsigned long int, void(rocprofiler_callback_tracing_record_t, rocprofiler_user_data_t*, void*)*, void*)" size-in-bits="64">
<parameter type-id="rocprofiler_context_id_t"/>
<parameter type-id="rocprofiler_callback_tracing_kind_t"/>
<parameter type-id="int*"/>
<parameter type-id="unsigned long int"/>
<parameter type-id="void(rocprofiler_callback_tracing_record_t, rocprofiler_user_data_t*, void*)*"/>
<parameter type-id="void*"/>
<return type-id="rocprofiler_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_status_t(rocprofiler_context_id_t, rocprofiler_callback_tracing_kind_t, int*, unsigned long int, void(rocprofiler_callback_tracing_record_t, rocprofiler_user_data_t*, void*)*, void*)*" type-id="rocprofiler_status_t(rocprofiler_context_id_t, rocprofiler_callback_tracing_kind_t, int*, unsigned long int, void(rocprofiler_callback_tracing_record_t, rocprofiler_user_data_t*, void*)*, void*)" size-in-bits="64"/>
<function-type id="rocprofiler_status_t(rocprofiler_context_id_t, rocprofiler_counter_config_id_t)" size-in-bits="64">
<parameter type-id="rocprofiler_context_id_t"/>
<parameter type-id="rocprofiler_counter_config_id_t"/>
<return type-id="rocprofiler_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_status_t(rocprofiler_context_id_t, rocprofiler_counter_config_id_t)*" type-id="rocprofiler_status_t(rocprofiler_context_id_t, rocprofiler_counter_config_id_t)" size-in-bits="64"/>
<pointer-type-def id="rocprofiler_status_t(rocprofiler_context_id_t, rocprofiler_counter_config_id_t)**" type-id="rocprofiler_status_t(rocprofiler_context_id_t, rocprofiler_counter_config_id_t)*" size-in-bits="64"/>
<function-type id="rocprofiler_status_t(rocprofiler_context_id_t, rocprofiler_ext_storage_t*, rocprofiler_buffer_id_t*)" size-in-bits="64">
<parameter type-id="rocprofiler_context_id_t"/>
<parameter type-id="rocprofiler_ext_storage_t*"/>
<parameter type-id="rocprofiler_buffer_id_t*"/>
<return type-id="rocprofiler_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_status_t(rocprofiler_context_id_t, rocprofiler_ext_storage_t*, rocprofiler_buffer_id_t*)*" type-id="rocprofiler_status_t(rocprofiler_context_id_t, rocprofiler_ext_storage_t*, rocprofiler_buffer_id_t*)" size-in-bits="64"/>
<function-type id="rocprofiler_status_t(rocprofiler_context_id_t, rocprofiler_external_correlation_id_request_kind_t*, unsigned long int, int(unsigned long int, rocprofiler_context_id_t, rocprofiler_external_correlation_id_request_kind_t, int, unsigned long int, rocprofiler_user_data_t*, void*)*, void*)" size-in-bits="64">
<parameter type-id="rocprofiler_context_id_t"/>
<parameter type-id="rocprofiler_external_correlation_id_request_kind_t*"/>
<parameter type-id="unsigned long int"/>
<parameter type-id="int(unsigned long int, rocprofiler_context_id_t, rocprofiler_external_correlation_id_request_kind_t, int, unsigned long int, rocprofiler_user_data_t*, void*)*"/>
<parameter type-id="void*"/>
<return type-id="rocprofiler_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_status_t(rocprofiler_context_id_t, rocprofiler_external_correlation_id_request_kind_t*, unsigned long int, int(unsigned long int, rocprofiler_context_id_t, rocprofiler_external_correlation_id_request_kind_t, int, unsigned long int, rocprofiler_user_data_t*, void*)*, void*)*" type-id="rocprofiler_status_t(rocprofiler_context_id_t, rocprofiler_external_correlation_id_request_kind_t*, unsigned long int, int(unsigned long int, rocprofiler_context_id_t, rocprofiler_external_correlation_id_request_kind_t, int, unsigned long int, rocprofiler_user_data_t*, void*)*, void*)" size-in-bits="64"/>
<function-type id="rocprofiler_status_t(rocprofiler_context_id_t, rocprofiler_user_data_t, rocprofiler_counter_flag_t, rocprofiler_counter_record_t*, unsigned long int*)" size-in-bits="64">
<parameter type-id="rocprofiler_context_id_t"/>
<parameter type-id="rocprofiler_user_data_t"/>
<parameter type-id="rocprofiler_counter_flag_t"/>
<parameter type-id="rocprofiler_counter_record_t*"/>
<parameter type-id="unsigned long int*"/>
<return type-id="rocprofiler_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_status_t(rocprofiler_context_id_t, rocprofiler_user_data_t, rocprofiler_counter_flag_t, rocprofiler_counter_record_t*, unsigned long int*)*" type-id="rocprofiler_status_t(rocprofiler_context_id_t, rocprofiler_user_data_t, rocprofiler_counter_flag_t, rocprofiler_counter_record_t*, unsigned long int*)" size-in-bits="64"/>
<function-type id="rocprofiler_status_t(rocprofiler_context_id_t, unsigned long int, rocprofiler_user_data_t)" size-in-bits="64">
<parameter type-id="rocprofiler_context_id_t"/>
<parameter type-id="unsigned long int"/>
<parameter type-id="rocprofiler_user_data_t"/>
<return type-id="rocprofiler_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_status_t(rocprofiler_context_id_t, unsigned long int, rocprofiler_user_data_t)*" type-id="rocprofiler_status_t(rocprofiler_context_id_t, unsigned long int, rocprofiler_user_data_t)" size-in-bits="64"/>
<function-type id="rocprofiler_status_t(rocprofiler_context_id_t, unsigned long int, rocprofiler_user_data_t*)" size-in-bits="64">
<parameter type-id="rocprofiler_context_id_t"/>
<parameter type-id="unsigned long int"/>
<parameter type-id="rocprofiler_user_data_t*"/>
<return type-id="rocprofiler_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_status_t(rocprofiler_context_id_t, unsigned long int, rocprofiler_user_data_t*)*" type-id="rocprofiler_status_t(rocprofiler_context_id_t, unsigned long int, rocprofiler_user_data_t*)" size-in-bits="64"/>
<function-type id="rocprofiler_status_t(rocprofiler_context_id_t, unsigned long int, unsigned long int, rocprofiler_buffer_policy_t, void(rocprofiler_context_id_t, rocprofiler_buffer_id_t, rocprofiler_record_header_t**, unsigned long int, void*, unsigned long int)*, void*, rocprofiler_buffer_id_t*)" size-in-bits="64">
<parameter type-id="rocprofiler_context_id_t"/>
<parameter type-id="unsigned long int"/>
<parameter type-id="unsigned long int"/>
<parameter type-id="rocprofiler_buffer_policy_t"/>
<parameter type-id="void(rocprofiler_context_id_t, rocprofiler_buffer_id_t, rocprofiler_record_header_t**, unsigned long int, void*, unsigned long int)*"/>
<parameter type-id="void*"/>
<parameter type-id="rocprofiler_buffer_id_t*"/>
<return type-id="rocprofiler_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_status_t(rocprofiler_context_id_t, unsigned long int, unsigned long int, rocprofiler_buffer_policy_t, void(rocprofiler_context_id_t, rocprofiler_buffer_id_t, rocprofiler_record_header_t**, unsigned long int, void*, unsigned long int)*, void*, rocprofiler_buffer_id_t*)*" type-id="rocprofiler_status_t(rocprofiler_context_id_t, unsigned long int, unsigned long int, rocprofiler_buffer_policy_t, void(rocprofiler_context_id_t, rocprofiler_buffer_id_t, rocprofiler_record_header_t**, unsigned long int, void*, unsigned long int)*, void*, rocprofiler_buffer_id_t*)" size-in-bits="64"/>
<function-type id="rocprofiler_status_t(rocprofiler_context_id_t, unsigned long int, void(rocprofiler_ext_queue_activity_t*, void*)*, void*)" size-in-bits="64">
<parameter type-id="rocprofiler_context_id_t"/>
<parameter type-id="unsigned long int"/>
<parameter type-id="void(rocprofiler_ext_queue_activity_t*, void*)*"/>
<parameter type-id="void*"/>
<return type-id="rocprofiler_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_status_t(rocprofiler_context_id_t, unsigned long int, void(rocprofiler_ext_queue_activity_t*, void*)*, void*)*" type-id="rocprofiler_status_t(rocprofiler_context_id_t, unsigned long int, void(rocprofiler_ext_queue_activity_t*, void*)*, void*)" size-in-bits="64"/>
<function-type id="rocprofiler_status_t(rocprofiler_context_id_t, void(rocprofiler_dispatch_counting_service_data_t, rocprofiler_counter_config_id_t*, rocprofiler_user_data_t*, void*)*, void*, void(rocprofiler_dispatch_counting_service_data_t, rocprofiler_counter_record_t*, unsigned long int, rocprofiler_user_data_t, void*)*, void*)" size-in-bits="64">
<parameter type-id="rocprofiler_context_id_t"/>
<parameter type-id="void(rocprofiler_dispatch_counting_service_data_t, rocprofiler_counter_config_id_t*, rocprofiler_user_data_t*, void*)*"/>
<parameter type-id="void*"/>
<parameter type-id="void(rocprofiler_dispatch_counting_service_data_t, rocprofiler_counter_record_t*, unsigned long int, rocprofiler_user_data_t, void*)*"/>
<parameter type-id="void*"/>
<return type-id="rocprofiler_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_status_t(rocprofiler_context_id_t, void(rocprofiler_dispatch_counting_service_data_t, rocprofiler_counter_config_id_t*, rocprofiler_user_data_t*, void*)*, void*, void(rocprofiler_dispatch_counting_service_data_t, rocprofiler_counter_record_t*, unsigned long int, rocprofiler_user_data_t, void*)*, void*)*" type-id="rocprofiler_status_t(rocprofiler_context_id_t, void(rocprofiler_dispatch_counting_service_data_t, rocprofiler_counter_config_id_t*, rocprofiler_user_data_t*, void*)*, void*, void(rocprofiler_dispatch_counting_service_data_t, rocprofiler_counter_record_t*, unsigned long int, rocprofiler_user_data_t, void*)*, void*)" size-in-bits="64"/>
<function-type id="rocprofiler_status_t(rocprofiler_counter_config_id_t)" size-in-bits="64">
<parameter type-id="rocprofiler_counter_config_id_t"/>
<return type-id="rocprofiler_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_status_t(rocprofiler_counter_config_id_t)*" type-id="rocprofiler_status_t(rocprofiler_counter_config_id_t)" size-in-bits="64"/>
<function-type id="rocprofiler_status_t(rocprofiler_counter_id_t, rocprofiler_counter_info_version_id_t, void*)" size-in-bits="64">
<parameter type-id="rocprofiler_counter_id_t"/>
<parameter type-id="rocprofiler_counter_info_version_id_t"/>
<parameter type-id="void*"/>
<return type-id="rocprofiler_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_status_t(rocprofiler_counter_id_t, rocprofiler_counter_info_version_id_t, void*)*" type-id="rocprofiler_status_t(rocprofiler_counter_id_t, rocprofiler_counter_info_version_id_t, void*)" size-in-bits="64"/>
<function-type id="rocprofiler_status_t(rocprofiler_counter_id_t, rocprofiler_counter_record_dimension_info_t*, unsigned long int, void*)" size-in-bits="64">
<parameter type-id="rocprofiler_counter_id_t"/>
<parameter type-id="rocprofiler_counter_record_dimension_info_t*"/>
<parameter type-id="unsigned long int"/>
<parameter type-id="void*"/>
<return type-id="rocprofiler_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_status_t(rocprofiler_counter_id_t, rocprofiler_counter_record_dimension_info_t*, unsigned long int, void*)*" type-id="rocprofiler_status_t(rocprofiler_counter_id_t, rocprofiler_counter_record_dimension_info_t*, unsigned long int, void*)" size-in-bits="64"/>
<pointer-type-def id="rocprofiler_status_t(rocprofiler_counter_id_t, rocprofiler_counter_record_dimension_info_t*, unsigned long int, void*)**" type-id="rocprofiler_status_t(rocprofiler_counter_id_t, rocprofiler_counter_record_dimension_info_t*, unsigned long int, void*)*" size-in-bits="64"/>
<function-type id="rocprofiler_status_t(rocprofiler_counter_id_t, rocprofiler_status_t(rocprofiler_counter_id_t, rocprofiler_counter_record_dimension_info_t*, unsigned long int, void*)*, void*)" size-in-bits="64">
<parameter type-id="rocprofiler_counter_id_t"/>
<parameter type-id="rocprofiler_status_t(rocprofiler_counter_id_t, rocprofiler_counter_record_dimension_info_t*, unsigned long int, void*)*"/>
<parameter type-id="void*"/>
<return type-id="rocprofiler_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_status_t(rocprofiler_counter_id_t, rocprofiler_status_t(rocprofiler_counter_id_t, rocprofiler_counter_record_dimension_info_t*, unsigned long int, void*)*, void*)*" type-id="rocprofiler_status_t(rocprofiler_counter_id_t, rocprofiler_status_t(rocprofiler_counter_id_t, rocprofiler_counter_record_dimension_info_t*, unsigned long int, void*)*, void*)" size-in-bits="64"/>
<function-type id="rocprofiler_status_t(rocprofiler_ext_json_text_t*, char*, void*)" size-in-bits="64">
<parameter type-id="rocprofiler_ext_json_text_t*"/>
<parameter type-id="char*"/>
<parameter type-id="void*"/>
<return type-id="rocprofiler_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_status_t(rocprofiler_ext_json_text_t*, char*, void*)*" type-id="rocprofiler_status_t(rocprofiler_ext_json_text_t*, char*, void*)" size-in-bits="64"/>
<function-type id="rocprofiler_status_t(rocprofiler_ext_json_text_t*, rocprofiler_agent_v0_t*)" size-in-bits="64">
<parameter type-id="rocprofiler_ext_json_text_t*"/>
<parameter type-id="rocprofiler_agent_v0_t*"/>
<return type-id="rocprofiler_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_status_t(rocprofiler_ext_json_text_t*, rocprofiler_agent_v0_t*)*" type-id="rocprofiler_status_t(rocprofiler_ext_json_text_t*, rocprofiler_agent_v0_t*)" size-in-bits="64"/>
<function-type id="rocprofiler_status_t(rocprofiler_ext_json_text_t*, rocprofiler_callback_tracing_record_t*)" size-in-bits="64">
<parameter type-id="rocprofiler_ext_json_text_t*"/>
<parameter type-id="rocprofiler_callback_tracing_record_t*"/>
<return type-id="rocprofiler_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_status_t(rocprofiler_ext_json_text_t*, rocprofiler_callback_tracing_record_t*)*" type-id="rocprofiler_status_t(rocprofiler_ext_json_text_t*, rocprofiler_callback_tracing_record_t*)" size-in-bits="64"/>
<function-type id="rocprofiler_status_t(rocprofiler_ext_json_text_t*, rocprofiler_ext_json_names_t)" size-in-bits="64">
<parameter type-id="rocprofiler_ext_json_text_t*"/>
<parameter type-id="rocprofiler_ext_json_names_t"/>
<return type-id="rocprofiler_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_status_t(rocprofiler_ext_json_text_t*, rocprofiler_ext_json_names_t)*" type-id="rocprofiler_status_t(rocprofiler_ext_json_text_t*, rocprofiler_ext_json_names_t)" size-in-bits="64"/>
<function-type id="rocprofiler_status_t(rocprofiler_ext_json_text_t*, rocprofiler_record_header_t*)" size-in-bits="64">
<parameter type-id="rocprofiler_ext_json_text_t*"/>
<parameter type-id="rocprofiler_record_header_t*"/>
<return type-id="rocprofiler_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_status_t(rocprofiler_ext_json_text_t*, rocprofiler_record_header_t*)*" type-id="rocprofiler_status_t(rocprofiler_ext_json_text_t*, rocprofiler_record_header_t*)" size-in-bits="64"/>
<function-type id="rocprofiler_status_t(rocprofiler_external_correlation_id_request_kind_t, char**, unsigned long int*)" size-in-bits="64">
<parameter type-id="rocprofiler_external_correlation_id_request_kind_t"/>
<parameter type-id="char**"/>
<parameter type-id="unsigned long int*"/>
<return type-id="rocprofiler_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_status_t(rocprofiler_external_correlation_id_request_kind_t, char**, unsigned long int*)*" type-id="rocprofiler_status_t(rocprofiler_external_correlation_id_request_kind_t, char**, unsigned long int*)" size-in-bits="64"/>
<function-type id="rocprofiler_status_t(rocprofiler_intercept_table_t, char**, unsigned long int*)" size-in-bits="64">
<parameter type-id="rocprofiler_intercept_table_t"/>
<parameter type-id="char**"/>
<parameter type-id="unsigned long int*"/>
<return type-id="rocprofiler_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_status_t(rocprofiler_intercept_table_t, char**, unsigned long int*)*" type-id="rocprofiler_status_t(rocprofiler_intercept_table_t, char**, unsigned long int*)" size-in-bits="64"/>
<function-type id="rocprofiler_status_t(rocprofiler_pc_sampling_configuration_t*, unsigned long int, void*)" size-in-bits="64">
<parameter type-id="rocprofiler_pc_sampling_configuration_t*"/>
<parameter type-id="unsigned long int"/>
<parameter type-id="void*"/>
<return type-id="rocprofiler_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_status_t(rocprofiler_pc_sampling_configuration_t*, unsigned long int, void*)*" type-id="rocprofiler_status_t(rocprofiler_pc_sampling_configuration_t*, unsigned long int, void*)" size-in-bits="64"/>
<pointer-type-def id="rocprofiler_status_t(rocprofiler_pc_sampling_configuration_t*, unsigned long int, void*)**" type-id="rocprofiler_status_t(rocprofiler_pc_sampling_configuration_t*, unsigned long int, void*)*" size-in-bits="64"/>
<function-type id="rocprofiler_status_t(rocprofiler_record_header_t, int(rocprofiler_buffer_tracing_kind_t, int, unsigned int, void*, int, char*, char*, char*, void*)*, void*)" size-in-bits="64">
<parameter type-id="rocprofiler_record_header_t"/>
<parameter type-id="int(rocprofiler_buffer_tracing_kind_t, int, unsigned int, void*, int, char*, char*, char*, void*)*"/>
<parameter type-id="void*"/>
<return type-id="rocprofiler_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_status_t(rocprofiler_record_header_t, int(rocprofiler_buffer_tracing_kind_t, int, unsigned int, void*, int, char*, char*, char*, void*)*, void*)*" type-id="rocprofiler_status_t(rocprofiler_record_header_t, int(rocprofiler_buffer_tracing_kind_t, int, unsigned int, void*, int, char*, char*, char*, void*)*, void*)" size-in-bits="64"/>
<function-type id="rocprofiler_status_t(rocprofiler_thread_trace_decoder_id_t*, char*)" size-in-bits="64">
<parameter type-id="rocprofiler_thread_trace_decoder_id_t*"/>
<parameter type-id="char*"/>
<return type-id="rocprofiler_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_status_t(rocprofiler_thread_trace_decoder_id_t*, char*)*" type-id="rocprofiler_status_t(rocprofiler_thread_trace_decoder_id_t*, char*)" size-in-bits="64"/>
<function-type id="rocprofiler_status_t(rocprofiler_thread_trace_decoder_id_t, unsigned long int)" size-in-bits="64">
<parameter type-id="rocprofiler_thread_trace_decoder_id_t"/>
<parameter type-id="unsigned long int"/>
<return type-id="rocprofiler_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_status_t(rocprofiler_thread_trace_decoder_id_t, unsigned long int)*" type-id="rocprofiler_status_t(rocprofiler_thread_trace_decoder_id_t, unsigned long int)" size-in-bits="64"/>
<function-type id="rocprofiler_status_t(rocprofiler_thread_trace_decoder_id_t, unsigned long int, unsigned long int, unsigned long int, void*, unsigned long int)" size-in-bits="64">
<parameter type-id="rocprofiler_thread_trace_decoder_id_t"/>
<parameter type-id="unsigned long int"/>
<parameter type-id="unsigned long int"/>
<parameter type-id="unsigned long int"/>
<parameter type-id="void*"/>
<parameter type-id="unsigned long int"/>
<return type-id="rocprofiler_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_status_t(rocprofiler_thread_trace_decoder_id_t, unsigned long int, unsigned long int, unsigned long int, void*, unsigned long int)*" type-id="rocprofiler_status_t(rocprofiler_thread_trace_decoder_id_t, unsigned long int, unsigned long int, unsigned long int, void*, unsigned long int)" size-in-bits="64"/>
<function-type id="rocprofiler_status_t(rocprofiler_thread_trace_decoder_id_t, void(rocprofiler_thread_trace_decoder_record_type_t, void*, unsigned long int, void*)*, void*, unsigned long int, void*)" size-in-bits="64">
<parameter type-id="rocprofiler_thread_trace_decoder_id_t"/>
<parameter type-id="void(rocprofiler_thread_trace_decoder_record_type_t, void*, unsigned long int, void*)*"/>
<parameter type-id="void*"/>
<parameter type-id="unsigned long int"/>
<parameter type-id="void*"/>
<return type-id="rocprofiler_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_status_t(rocprofiler_thread_trace_decoder_id_t, void(rocprofiler_thread_trace_decoder_record_type_t, void*, unsigned long int, void*)*, void*, unsigned long int, void*)*" type-id="rocprofiler_status_t(rocprofiler_thread_trace_decoder_id_t, void(rocprofiler_thread_trace_decoder_record_type_t, void*, unsigned long int, void*)*, void*, unsigned long int, void*)" size-in-bits="64"/>
<function-type id="rocprofiler_status_t(rocprofiler_tool_configure_result_t*(unsigned int, char*, unsigned int, rocprofiler_client_id_t*)*)" size-in-bits="64">
<parameter type-id="rocprofiler_tool_configure_result_t*(unsigned int, char*, unsigned int, rocprofiler_client_id_t*)*"/>
<return type-id="rocprofiler_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_status_t(rocprofiler_tool_configure_result_t*(unsigned int, char*, unsigned int, rocprofiler_client_id_t*)*)*" type-id="rocprofiler_status_t(rocprofiler_tool_configure_result_t*(unsigned int, char*, unsigned int, rocprofiler_client_id_t*)*)" size-in-bits="64"/>
<function-type id="rocprofiler_status_t(rocprofiler_version_triplet_t*)" size-in-bits="64">
<parameter type-id="rocprofiler_version_triplet_t*"/>
<return type-id="rocprofiler_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_status_t(rocprofiler_version_triplet_t*)*" type-id="rocprofiler_status_t(rocprofiler_version_triplet_t*)" size-in-bits="64"/>
<function-type id="rocprofiler_status_t(unsigned int*, unsigned int*, unsigned int*)" size-in-bits="64">
<parameter type-id="unsigned int*"/>
<parameter type-id="unsigned int*"/>
<parameter type-id="unsigned int*"/>
<return type-id="rocprofiler_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_status_t(unsigned int*, unsigned int*, unsigned int*)*" type-id="rocprofiler_status_t(unsigned int*, unsigned int*, unsigned int*)" size-in-bits="64"/>
<function-type id="rocprofiler_status_t(unsigned long int*)" size-in-bits="64">
<parameter type-id="unsigned long int*"/>
<return type-id="rocprofiler_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_status_t(unsigned long int*)*" type-id="rocprofiler_status_t(unsigned long int*)" size-in-bits="64"/>
<function-type id="rocprofiler_status_t(unsigned long int, rocprofiler_counter_id_t*)" size-in-bits="64">
<parameter type-id="unsigned long int"/>
<parameter type-id="rocprofiler_counter_id_t*"/>
<return type-id="rocprofiler_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_status_t(unsigned long int, rocprofiler_counter_id_t*)*" type-id="rocprofiler_status_t(unsigned long int, rocprofiler_counter_id_t*)" size-in-bits="64"/>
<function-type id="rocprofiler_status_t(unsigned long int, unsigned long int*, unsigned long int*)" size-in-bits="64">
<parameter type-id="unsigned long int"/>
<parameter type-id="unsigned long int*"/>
<parameter type-id="unsigned long int*"/>
<return type-id="rocprofiler_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_status_t(unsigned long int, unsigned long int*, unsigned long int*)*" type-id="rocprofiler_status_t(unsigned long int, unsigned long int*, unsigned long int*)" size-in-bits="64"/>
<function-type id="rocprofiler_status_t(unsigned long int, unsigned long int, unsigned long int*)" size-in-bits="64">
<parameter type-id="unsigned long int"/>
<parameter type-id="unsigned long int"/>
<parameter type-id="unsigned long int*"/>
<return type-id="rocprofiler_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_status_t(unsigned long int, unsigned long int, unsigned long int*)*" type-id="rocprofiler_status_t(unsigned long int, unsigned long int, unsigned long int*)" size-in-bits="64"/>
<function-type id="rocprofiler_status_t(void(rocprofiler_intercept_table_t, unsigned long int, unsigned long int, void**, unsigned long int, void*)*, int, void*)" size-in-bits="64">
<parameter type-id="void(rocprofiler_intercept_table_t, unsigned long int, unsigned long int, void**, unsigned long int, void*)*"/>
<parameter type-id="int"/>
<parameter type-id="void*"/>
<return type-id="rocprofiler_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_status_t(void(rocprofiler_intercept_table_t, unsigned long int, unsigned long int, void**, unsigned long int, void*)*, int, void*)*" type-id="rocprofiler_status_t(void(rocprofiler_intercept_table_t, unsigned long int, unsigned long int, void**, unsigned long int, void*)*, int, void*)" size-in-bits="64"/>
<function-type id="rocprofiler_status_t(void(rocprofiler_runtime_library_t, void*)*, void(rocprofiler_runtime_library_t, void*)*, int, void*)" size-in-bits="64">
<parameter type-id="void(rocprofiler_runtime_library_t, void*)*"/>
<parameter type-id="void(rocprofiler_runtime_library_t, void*)*"/>
<parameter type-id="int"/>
<parameter type-id="void*"/>
<return type-id="rocprofiler_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_status_t(void(rocprofiler_runtime_library_t, void*)*, void(rocprofiler_runtime_library_t, void*)*, int, void*)*" type-id="rocprofiler_status_t(void(rocprofiler_runtime_library_t, void*)*, void(rocprofiler_runtime_library_t, void*)*, int, void*)" size-in-bits="64"/>
<function-type id="rocprofiler_status_t(void**, char*, void*)" size-in-bits="64">
<parameter type-id="void**"/>
<parameter type-id="char*"/>
<parameter type-id="void*"/>
<return type-id="rocprofiler_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_status_t(void**, char*, void*)*" type-id="rocprofiler_status_t(void**, char*, void*)" size-in-bits="64"/>
<function-type id="rocprofiler_status_t(void**, rocprofiler_agent_v0_t*)" size-in-bits="64">
<parameter type-id="void**"/>
<parameter type-id="rocprofiler_agent_v0_t*"/>
<return type-id="rocprofiler_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_status_t(void**, rocprofiler_agent_v0_t*)*" type-id="rocprofiler_status_t(void**, rocprofiler_agent_v0_t*)" size-in-bits="64"/>
<function-type id="rocprofiler_status_t(void**, rocprofiler_callback_tracing_record_t*)" size-in-bits="64">
<parameter type-id="void**"/>
<parameter type-id="rocprofiler_callback_tracing_record_t*"/>
<return type-id="rocprofiler_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_status_t(void**, rocprofiler_callback_tracing_record_t*)*" type-id="rocprofiler_status_t(void**, rocprofiler_callback_tracing_record_t*)" size-in-bits="64"/>
<function-type id="rocprofiler_status_t(void**, rocprofiler_ext_json_names_t)" size-in-bits="64">
<parameter type-id="void**"/>
<parameter type-id="rocprofiler_ext_json_names_t"/>
<return type-id="rocprofiler_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_status_t(void**, rocprofiler_ext_json_names_t)*" type-id="rocprofiler_status_t(void**, rocprofiler_ext_json_names_t)" size-in-bits="64"/>
<function-type id="rocprofiler_status_t(void**, rocprofiler_record_header_t*)" size-in-bits="64">
<parameter type-id="void**"/>
<parameter type-id="rocprofiler_record_header_t*"/>
<return type-id="rocprofiler_status_t"/>
</function-type>
<pointer-type-def id="rocprofiler_status_t(void**, rocprofiler_record_header_t*)*" type-id="rocprofiler_status_t(void**, rocprofiler_record_header_t*)" size-in-bits="64"/>
<pointer-type-def id="rocprofiler_status_t*" type-id="rocprofiler_status_t" size-in-bits="64"/>
<class-decl id="rocprofiler_stream_id_t" name="rocprofiler_stream_id_t" size-in-bits="64" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="handle" type-id="unsigned long int"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_stream_id_t*" type-id="rocprofiler_stream_id_t" size-in-bits="64"/>
<enum-decl id="rocprofiler_thread_trace_control_flags_t" name="rocprofiler_thread_trace_control_flags_t">
<underlying-type type-id="enum32"/>
<enumerator name="ROCPROFILER_THREAD_TRACE_CONTROL_NONE" value="0"/>
<enumerator name="ROCPROFILER_THREAD_TRACE_CONTROL_START_AND_STOP" value="3"/>
</enum-decl>
<function-type id="rocprofiler_thread_trace_control_flags_t(rocprofiler_agent_id_t, rocprofiler_queue_id_t, rocprofiler_async_correlation_id_t, unsigned long int, unsigned long int, void*, rocprofiler_user_data_t*)" size-in-bits="64">
<parameter type-id="rocprofiler_agent_id_t"/>
<parameter type-id="rocprofiler_queue_id_t"/>
<parameter type-id="rocprofiler_async_correlation_id_t"/>
<parameter type-id="unsigned long int"/>
<parameter type-id="unsigned long int"/>
<parameter type-id="void*"/>
<parameter type-id="rocprofiler_user_data_t*"/>
<return type-id="rocprofiler_thread_trace_control_flags_t"/>
</function-type>
<pointer-type-def id="rocprofiler_thread_trace_control_flags_t(rocprofiler_agent_id_t, rocprofiler_queue_id_t, rocprofiler_async_correlation_id_t, unsigned long int, unsigned long int, void*, rocprofiler_user_data_t*)*" type-id="rocprofiler_thread_trace_control_flags_t(rocprofiler_agent_id_t, rocprofiler_queue_id_t, rocprofiler_async_correlation_id_t, unsigned long int, unsigned long int, void*, rocprofiler_user_data_t*)" size-in-bits="64"/>
<pointer-type-def id="rocprofiler_thread_trace_control_flags_t(rocprofiler_agent_id_t, rocprofiler_queue_id_t, rocprofiler_async_correlation_id_t, unsigned long int, unsigned long int, void*, rocprofiler_user_data_t*)**" type-id="rocprofiler_thread_trace_control_flags_t(rocprofiler_agent_id_t, rocprofiler_queue_id_t, rocprofiler_async_correlation_id_t, unsigned long int, unsigned long int, void*, rocprofiler_user_data_t*)*" size-in-bits="64"/>
<pointer-type-def id="rocprofiler_thread_trace_control_flags_t*" type-id="rocprofiler_thread_trace_control_flags_t" size-in-bits="64"/>
<class-decl id="rocprofiler_thread_trace_decoder_id_t" name="rocprofiler_thread_trace_decoder_id_t" size-in-bits="64" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="handle" type-id="unsigned long int"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_thread_trace_decoder_id_t*" type-id="rocprofiler_thread_trace_decoder_id_t" size-in-bits="64"/>
<enum-decl id="rocprofiler_thread_trace_decoder_info_t" name="rocprofiler_thread_trace_decoder_info_t">
<underlying-type type-id="enum32"/>
<enumerator name="ROCPROFILER_THREAD_TRACE_DECODER_INFO_NONE" value="0"/>
<enumerator name="ROCPROFILER_THREAD_TRACE_DECODER_INFO_DATA_LOST" value="1"/>
<enumerator name="ROCPROFILER_THREAD_TRACE_DECODER_INFO_STITCH_INCOMPLETE" value="2"/>
</enum-decl>
<pointer-type-def id="rocprofiler_thread_trace_decoder_info_t*" type-id="rocprofiler_thread_trace_decoder_info_t" size-in-bits="64"/>
<enum-decl id="rocprofiler_thread_trace_decoder_inst_category_t" name="rocprofiler_thread_trace_decoder_inst_category_t">
<underlying-type type-id="enum32"/>
<enumerator name="ROCPROFILER_THREAD_TRACE_DECODER_INST_NONE" value="0"/>
<enumerator name="ROCPROFILER_THREAD_TRACE_DECODER_INST_SMEM" value="1"/>
<enumerator name="ROCPROFILER_THREAD_TRACE_DECODER_INST_SALU" value="2"/>
<enumerator name="ROCPROFILER_THREAD_TRACE_DECODER_INST_VMEM" value="3"/>
<enumerator name="ROCPROFILER_THREAD_TRACE_DECODER_INST_FLAT" value="4"/>
<enumerator name="ROCPROFILER_THREAD_TRACE_DECODER_INST_LDS" value="5"/>
<enumerator name="ROCPROFILER_THREAD_TRACE_DECODER_INST_VALU" value="6"/>
<enumerator name="ROCPROFILER_THREAD_TRACE_DECODER_INST_JUMP" value="7"/>
<enumerator name="ROCPROFILER_THREAD_TRACE_DECODER_INST_NEXT" value="8"/>
<enumerator name="ROCPROFILER_THREAD_TRACE_DECODER_INST_IMMED" value="9"/>
<enumerator name="ROCPROFILER_THREAD_TRACE_DECODER_INST_CONTEXT" value="10"/>
<enumerator name="ROCPROFILER_THREAD_TRACE_DECODER_INST_MESSAGE" value="11"/>
<enumerator name="ROCPROFILER_THREAD_TRACE_DECODER_INST_BVH" value="12"/>
</enum-decl>
<pointer-type-def id="rocprofiler_thread_trace_decoder_inst_category_t*" type-id="rocprofiler_thread_trace_decoder_inst_category_t" size-in-bits="64"/>
<class-decl id="rocprofiler_thread_trace_decoder_inst_t" name="rocprofiler_thread_trace_decoder_inst_t" size-in-bits="256" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="category" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="8"><var-decl name="stall" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="32"><var-decl name="duration" type-id="int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="time" type-id="long int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="pc" type-id="rocprofiler_thread_trace_decoder_pc_t"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_thread_trace_decoder_inst_t*" type-id="rocprofiler_thread_trace_decoder_inst_t" size-in-bits="64"/>
<class-decl id="rocprofiler_thread_trace_decoder_occupancy_t" name="rocprofiler_thread_trace_decoder_occupancy_t" size-in-bits="256" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="pc" type-id="rocprofiler_thread_trace_decoder_pc_t"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="time" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="reserved" type-id="unsigned char"/></data-member>
<data-member layout-offset-in-bits="200"><var-decl name="cu" type-id="unsigned char"/></data-member>
<data-member layout-offset-in-bits="208"><var-decl name="simd" type-id="unsigned char"/></data-member>
<data-member layout-offset-in-bits="216"><var-decl name="slot" type-id="unsigned char"/></data-member>
<data-member layout-offset-in-bits="224"><var-decl name="start" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="225"><var-decl name="_rsvd" type-id="unsigned int"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_thread_trace_decoder_occupancy_t*" type-id="rocprofiler_thread_trace_decoder_occupancy_t" size-in-bits="64"/>
<class-decl id="rocprofiler_thread_trace_decoder_pc_t" name="rocprofiler_thread_trace_decoder_pc_t" size-in-bits="128" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="addr" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="marker_id" type-id="unsigned long int"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_thread_trace_decoder_pc_t*" type-id="rocprofiler_thread_trace_decoder_pc_t" size-in-bits="64"/>
<class-decl id="rocprofiler_thread_trace_decoder_perfevent_t" name="rocprofiler_thread_trace_decoder_perfevent_t" size-in-bits="192" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="time" type-id="long int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="events0" type-id="unsigned short int"/></data-member>
<data-member layout-offset-in-bits="80"><var-decl name="events1" type-id="unsigned short int"/></data-member>
<data-member layout-offset-in-bits="96"><var-decl name="events2" type-id="unsigned short int"/></data-member>
<data-member layout-offset-in-bits="112"><var-decl name="events3" type-id="unsigned short int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="CU" type-id="unsigned char"/></data-member>
<data-member layout-offset-in-bits="136"><var-decl name="bank" type-id="unsigned char"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_thread_trace_decoder_perfevent_t*" type-id="rocprofiler_thread_trace_decoder_perfevent_t" size-in-bits="64"/>
<enum-decl id="rocprofiler_thread_trace_decoder_record_type_t" name="rocprofiler_thread_trace_decoder_record_type_t">
<underlying-type type-id="enum32"/>
<enumerator name="ROCPROFILER_THREAD_TRACE_DECODER_RECORD_GFXIP" value="0"/>
<enumerator name="ROCPROFILER_THREAD_TRACE_DECODER_RECORD_OCCUPANCY" value="1"/>
<enumerator name="ROCPROFILER_THREAD_TRACE_DECODER_RECORD_PERFEVENT" value="2"/>
<enumerator name="ROCPROFILER_THREAD_TRACE_DECODER_RECORD_WAVE" value="3"/>
<enumerator name="ROCPROFILER_THREAD_TRACE_DECODER_RECORD_INFO" value="4"/>
<enumerator name="ROCPROFILER_THREAD_TRACE_DECODER_RECORD_DEBUG" value="5"/>
</enum-decl>
<pointer-type-def id="rocprofiler_thread_trace_decoder_record_type_t*" type-id="rocprofiler_thread_trace_decoder_record_type_t" size-in-bits="64"/>
<class-decl id="rocprofiler_thread_trace_decoder_wave_state_t" name="rocprofiler_thread_trace_decoder_wave_state_t" size-in-bits="64" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="type" type-id="int"/></data-member>
<data-member layout-offset-in-bits="32"><var-decl name="duration" type-id="int"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_thread_trace_decoder_wave_state_t*" type-id="rocprofiler_thread_trace_decoder_wave_state_t" size-in-bits="64"/>
<class-decl id="rocprofiler_thread_trace_decoder_wave_t" name="rocprofiler_thread_trace_decoder_wave_t" size-in-bits="512" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="cu" type-id="unsigned char"/></data-member>
<data-member layout-offset-in-bits="8"><var-decl name="simd" type-id="unsigned char"/></data-member>
<data-member layout-offset-in-bits="16"><var-decl name="wave_id" type-id="unsigned char"/></data-member>
<data-member layout-offset-in-bits="24"><var-decl name="contexts" type-id="unsigned char"/></data-member>
<data-member layout-offset-in-bits="32"><var-decl name="_rsvd1" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="_rsvd2" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="96"><var-decl name="_rsvd3" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="begin_time" type-id="long int"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="end_time" type-id="long int"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="timeline_size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="instructions_size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="timeline_array" type-id="rocprofiler_thread_trace_decoder_wave_state_t*"/></data-member>
<data-member layout-offset-in-bits="448"><var-decl name="instructions_array" type-id="rocprofiler_thread_trace_decoder_inst_t*"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_thread_trace_decoder_wave_t*" type-id="rocprofiler_thread_trace_decoder_wave_t" size-in-bits="64"/>
<enum-decl id="rocprofiler_thread_trace_decoder_wstate_type_t" name="rocprofiler_thread_trace_decoder_wstate_type_t">
<underlying-type type-id="enum32"/>
<enumerator name="ROCPROFILER_THREAD_TRACE_DECODER_WSTATE_EMPTY" value="0"/>
<enumerator name="ROCPROFILER_THREAD_TRACE_DECODER_WSTATE_IDLE" value="1"/>
<enumerator name="ROCPROFILER_THREAD_TRACE_DECODER_WSTATE_EXEC" value="2"/>
<enumerator name="ROCPROFILER_THREAD_TRACE_DECODER_WSTATE_WAIT" value="3"/>
<enumerator name="ROCPROFILER_THREAD_TRACE_DECODER_WSTATE_STALL" value="4"/>
</enum-decl>
<pointer-type-def id="rocprofiler_thread_trace_decoder_wstate_type_t*" type-id="rocprofiler_thread_trace_decoder_wstate_type_t" size-in-bits="64"/>
<class-decl id="rocprofiler_thread_trace_parameter_t" name="rocprofiler_thread_trace_parameter_t" size-in-bits="192" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="type" type-id="rocprofiler_thread_trace_parameter_type_t"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="value" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="counter_id" type-id="rocprofiler_counter_id_t"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="simd_mask" type-id="unsigned long int"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_thread_trace_parameter_t*" type-id="rocprofiler_thread_trace_parameter_t" size-in-bits="64"/>
<enum-decl id="rocprofiler_thread_trace_parameter_type_t" name="rocprofiler_thread_trace_parameter_type_t">
<underlying-type type-id="enum32"/>
<enumerator name="ROCPROFILER_THREAD_TRACE_PARAMETER_TARGET_CU" value="0"/>
<enumerator name="ROCPROFILER_THREAD_TRACE_PARAMETER_SHADER_ENGINE_MASK" value="1"/>
<enumerator name="ROCPROFILER_THREAD_TRACE_PARAMETER_BUFFER_SIZE" value="2"/>
<enumerator name="ROCPROFILER_THREAD_TRACE_PARAMETER_SIMD_SELECT" value="3"/>
<enumerator name="ROCPROFILER_THREAD_TRACE_PARAMETER_PERFCOUNTERS_CTRL" value="4"/>
<enumerator name="ROCPROFILER_THREAD_TRACE_PARAMETER_PERFCOUNTER" value="5"/>
<enumerator name="ROCPROFILER_THREAD_TRACE_PARAMETER_SERIALIZE_ALL" value="6"/>
</enum-decl>
<pointer-type-def id="rocprofiler_thread_trace_parameter_type_t*" type-id="rocprofiler_thread_trace_parameter_type_t" size-in-bits="64"/>
<class-decl id="rocprofiler_tool_configure_result_t" name="rocprofiler_tool_configure_result_t" size-in-bits="256" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="initialize" type-id="int(void(rocprofiler_client_id_t)*, void*)*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="finalize" type-id="void(void*)*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="tool_data" type-id="void*"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_tool_configure_result_t*" type-id="rocprofiler_tool_configure_result_t" size-in-bits="64"/>
<function-type id="rocprofiler_tool_configure_result_t*(unsigned int, char*, unsigned int, rocprofiler_client_id_t*)" size-in-bits="64">
<parameter type-id="unsigned int"/>
<parameter type-id="char*"/>
<parameter type-id="unsigned int"/>
<parameter type-id="rocprofiler_client_id_t*"/>
<return type-id="rocprofiler_tool_configure_result_t*"/>
</function-type>
<pointer-type-def id="rocprofiler_tool_configure_result_t*(unsigned int, char*, unsigned int, rocprofiler_client_id_t*)*" type-id="rocprofiler_tool_configure_result_t*(unsigned int, char*, unsigned int, rocprofiler_client_id_t*)" size-in-bits="64"/>
<pointer-type-def id="rocprofiler_tool_configure_result_t*(unsigned int, char*, unsigned int, rocprofiler_client_id_t*)**" type-id="rocprofiler_tool_configure_result_t*(unsigned int, char*, unsigned int, rocprofiler_client_id_t*)*" size-in-bits="64"/>
<class-decl id="rocprofiler_user_data_t" name="rocprofiler_user_data_t" size-in-bits="64" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="value" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="0"><var-decl name="ptr" type-id="void*"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_user_data_t*" type-id="rocprofiler_user_data_t" size-in-bits="64"/>
<class-decl id="rocprofiler_uuid_t" name="rocprofiler_uuid_t" size-in-bits="128" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="bytes" type-id="unsigned char[16]"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_uuid_t*" type-id="rocprofiler_uuid_t" size-in-bits="64"/>
<class-decl id="rocprofiler_version_triplet_t" name="rocprofiler_version_triplet_t" size-in-bits="96" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="major" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="32"><var-decl name="minor" type-id="unsigned int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="patch" type-id="unsigned int"/></data-member>
</class-decl>
<pointer-type-def id="rocprofiler_version_triplet_t*" type-id="rocprofiler_version_triplet_t" size-in-bits="64"/>
<class-decl id="roctxControlApiTable_t" name="roctxControlApiTable_t" size-in-bits="192" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="roctxProfilerPause_fn" type-id="int(unsigned long int)*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="roctxProfilerResume_fn" type-id="int(unsigned long int)*"/></data-member>
</class-decl>
<pointer-type-def id="roctxControlApiTable_t*" type-id="roctxControlApiTable_t" size-in-bits="64"/>
<class-decl id="roctxCoreApiTable_t" name="roctxCoreApiTable_t" size-in-bits="448" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="roctxMarkA_fn" type-id="void(char*)*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="roctxRangePushA_fn" type-id="int(char*)*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="roctxRangePop_fn" type-id="int()*"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="roctxRangeStartA_fn" type-id="unsigned long int(char*)*"/></data-member>
<data-member layout-offset-in-bits="320"><var-decl name="roctxRangeStop_fn" type-id="void(unsigned long int)*"/></data-member>
<data-member layout-offset-in-bits="384"><var-decl name="roctxGetThreadId_fn" type-id="int(unsigned long int*)*"/></data-member>
</class-decl>
<pointer-type-def id="roctxCoreApiTable_t*" type-id="roctxCoreApiTable_t" size-in-bits="64"/>
<class-decl id="roctxNameApiTable_t" name="roctxNameApiTable_t" size-in-bits="320" is-struct="yes">
<data-member layout-offset-in-bits="0"><var-decl name="size" type-id="unsigned long int"/></data-member>
<data-member layout-offset-in-bits="64"><var-decl name="roctxNameOsThread_fn" type-id="int(char*)*"/></data-member>
<data-member layout-offset-in-bits="128"><var-decl name="roctxNameHsaAgent_fn" type-id="int(char*, void*)*"/></data-member>
<data-member layout-offset-in-bits="192"><var-decl name="roctxNameHipDevice_fn" type-id="int(char*, int)*"/></data-member>
<data-member layout-offset-in-bits="256"><var-decl name="roctxNameHipStream_fn" type-id="int(char*, void*)*"/></data-member>
</class-decl>
<pointer-type-def id="roctxNameApiTable_t*" type-id="roctxNameApiTable_t" size-in-bits="64"/>
<type-decl id="unsigned char" name="unsigned char" size-in-bits="8"/>
<pointer-type-def id="unsigned char*" type-id="unsigned char" size-in-bits="64"/>
<pointer-type-def id="unsigned char**" type-id="unsigned char*" size-in-bits="64"/>
<array-type-def id="unsigned char[16]" dimensions="1" type-id="unsigned char" size-in-bits="128">
<subrange length="16"/>
</array-type-def>
<array-type-def id="unsigned char[56]" dimensions="1" type-id="unsigned char" size-in-bits="448">
<subrange length="56"/>
</array-type-def>
<type-decl id="unsigned int" name="unsigned int" size-in-bits="32"/>
<pointer-type-def id="unsigned int*" type-id="unsigned int" size-in-bits="64"/>
<type-decl id="unsigned long int" name="unsigned long int" size-in-bits="64"/>
<function-type id="unsigned long int(char*)" size-in-bits="64">
<parameter type-id="char*"/>
<return type-id="unsigned long int"/>
</function-type>
<pointer-type-def id="unsigned long int(char*)*" type-id="unsigned long int(char*)" size-in-bits="64"/>
<pointer-type-def id="unsigned long int(char*)**" type-id="unsigned long int(char*)*" size-in-bits="64"/>
<pointer-type-def id="unsigned long int*" type-id="unsigned long int" size-in-bits="64"/>
<array-type-def id="unsigned long int[16]" dimensions="1" type-id="unsigned long int" size-in-bits="1024">
<subrange length="16"/>
</array-type-def>
<array-type-def id="unsigned long int[5]" dimensions="1" type-id="unsigned long int" size-in-bits="320">
<subrange length="5"/>
</array-type-def>
<type-decl id="unsigned long long int" name="unsigned long long int" size-in-bits="64"/>
<pointer-type-def id="unsigned long long int*" type-id="unsigned long long int" size-in-bits="64"/>
<type-decl id="unsigned short int" name="unsigned short int" size-in-bits="16"/>
<pointer-type-def id="unsigned short int*" type-id="unsigned short int" size-in-bits="64"/>
<type-decl id="void" name="void" size-in-bits="0"/>
<function-type id="void(char*)" size-in-bits="64">
<parameter type-id="char*"/>
<return type-id="void"/>
</function-type>
<pointer-type-def id="void(char*)*" type-id="void(char*)" size-in-bits="64"/>
<pointer-type-def id="void(char*)**" type-id="void(char*)*" size-in-bits="64"/>
<function-type id="void(foreign32, void*, void*)" size-in-bits="64">
<parameter type-id="foreign32"/>
<parameter type-id="void*"/>
<parameter type-id="void*"/>
<return type-id="void"/>
</function-type>
<pointer-type-def id="void(foreign32, void*, void*)*" type-id="void(foreign32, void*, void*)" size-in-bits="64"/>
<function-type id="void(rocpd_sql_engine_t, rocpd_sql_schema_kind_t, rocpd_sql_options_t, rocpd_sql_schema_jinja_variables_t*, char*, char*, void*)" size-in-bits="64">
<parameter type-id="rocpd_sql_engine_t"/>
<parameter type-id="rocpd_sql_schema_kind_t"/>
<parameter type-id="rocpd_sql_options_t"/>
<parameter type-id="rocpd_sql_schema_jinja_variables_t*"/>
<parameter type-id="char*"/>
<parameter type-id="char*"/>
<parameter type-id="void*"/>
<return type-id="void"/>
</function-type>
<pointer-type-def id="void(rocpd_sql_engine_t, rocpd_sql_schema_kind_t, rocpd_sql_options_t, rocpd_sql_schema_jinja_variables_t*, char*, char*, void*)*" type-id="void(rocpd_sql_engine_t, rocpd_sql_schema_kind_t, rocpd_sql_options_t, rocpd_sql_schema_jinja_variables_t*, char*, char*, void*)" size-in-bits="64"/>
<pointer-type-def id="void(rocpd_sql_engine_t, rocpd_sql_schema_kind_t, rocpd_sql_options_t, rocpd_sql_schema_jinja_variables_t*, char*, char*, void*)**" type-id="void(rocpd_sql_engine_t, rocpd_sql_schema_kind_t, rocpd_sql_options_t, rocpd_sql_schema_jinja_variables_t*, char*, char*, void*)*" size-in-bits="64"/>
<function-type id="void(rocprofiler_agent_id_t, long int, void*, unsigned long int, rocprofiler_user_data_t)" size-in-bits="64">
<parameter type-id="rocprofiler_agent_id_t"/>
<parameter type-id="long int"/>
<parameter type-id="void*"/>
<parameter type-id="unsigned long int"/>
<parameter type-id="rocprofiler_user_data_t"/>
<return type-id="void"/>
</function-type>
<pointer-type-def id="void(rocprofiler_agent_id_t, long int, void*, unsigned long int, rocprofiler_user_data_t)*" type-id="void(rocprofiler_agent_id_t, long int, void*, unsigned long int, rocprofiler_user_data_t)" size-in-bits="64"/>
<pointer-type-def id="void(rocprofiler_agent_id_t, long int, void*, unsigned long int, rocprofiler_user_data_t)**" type-id="void(rocprofiler_agent_id_t, long int, void*, unsigned long int, rocprofiler_user_data_t)*" size-in-bits="64"/>
<function-type id="void(rocprofiler_callback_tracing_record_t, rocprofiler_user_data_t*, void*)" size-in-bits="64">
<parameter type-id="rocprofiler_callback_tracing_record_t"/>
<parameter type-id="rocprofiler_user_data_t*"/>
<parameter type-id="void*"/>
<return type-id="void"/>
</function-type>
<pointer-type-def id="void(rocprofiler_callback_tracing_record_t, rocprofiler_user_data_t*, void*)*" type-id="void(rocprofiler_callback_tracing_record_t, rocprofiler_user_data_t*, void*)" size-in-bits="64"/>
<pointer-type-def id="void(rocprofiler_callback_tracing_record_t, rocprofiler_user_data_t*, void*)**" type-id="void(rocprofiler_callback_tracing_record_t, rocprofiler_user_data_t*, void*)*" size-in-bits="64"/>
<function-type id="void(rocprofiler_client_id_t)" size-in-bits="64">
<parameter type-id="rocprofiler_client_id_t"/>
<return type-id="void"/>
</function-type>
<pointer-type-def id="void(rocprofiler_client_id_t)*" type-id="void(rocprofiler_client_id_t)" size-in-bits="64"/>
<pointer-type-def id="void(rocprofiler_client_id_t)**" type-id="void(rocprofiler_client_id_t)*" size-in-bits="64"/>
<function-type id="void(rocprofiler_context_id_t, rocprofiler_agent_id_t, rocprofiler_status_t(rocprofiler_context_id_t, rocprofiler_counter_config_id_t)*, void*)" size-in-bits="64">
<parameter type-id="rocprofiler_context_id_t"/>
<parameter type-id="rocprofiler_agent_id_t"/>
<parameter type-id="rocprofiler_status_t(rocprofiler_context_id_t, rocprofiler_counter_config_id_t)*"/>
<parameter type-id="void*"/>
<return type-id="void"/>
</function-type>
<pointer-type-def id="void(rocprofiler_context_id_t, rocprofiler_agent_id_t, rocprofiler_status_t(rocprofiler_context_id_t, rocprofiler_counter_config_id_t)*, void*)*" type-id="void(rocprofiler_context_id_t, rocprofiler_agent_id_t, rocprofiler_status_t(rocprofiler_context_id_t, rocprofiler_counter_config_id_t)*, void*)" size-in-bits="64"/>
<pointer-type-def id="void(rocprofiler_context_id_t, rocprofiler_agent_id_t, rocprofiler_status_t(rocprofiler_context_id_t, rocprofiler_counter_config_id_t)*, void*)**" type-id="void(rocprofiler_context_id_t, rocprofiler_agent_id_t, rocprofiler_status_t(rocprofiler_context_id_t, rocprofiler_counter_config_id_t)*, void*)*" size-in-bits="64"/>
<function-type id="void(rocprofiler_context_id_t, rocprofiler_buffer_id_t, rocprofiler_record_header_t**, unsigned long int, void*, unsigned long int)" size-in-bits="64">
<parameter type-id="rocprofiler_context_id_t"/>
<parameter type-id="rocprofiler_buffer_id_t"/>
<parameter type-id="rocprofiler_record_header_t**"/>
<parameter type-id="unsigned long int"/>
<parameter type-id="void*"/>
<parameter type-id="unsigned long int"/>
<return type-id="void"/>
</function-type>
<pointer-type-def id="void(rocprofiler_context_id_t, rocprofiler_buffer_id_t, rocprofiler_record_header_t**, unsigned long int, void*, unsigned long int)*" type-id="void(rocprofiler_context_id_t, rocprofiler_buffer_id_t, rocprofiler_record_header_t**, unsigned long int, void*, unsigned long int)" size-in-bits="64"/>
<pointer-type-def id="void(rocprofiler_context_id_t, rocprofiler_buffer_id_t, rocprofiler_record_header_t**, unsigned long int, void*, unsigned long int)**" type-id="void(rocprofiler_context_id_t, rocprofiler_buffer_id_t, rocprofiler_record_header_t**, unsigned long int, void*, unsigned long int)*" size-in-bits="64"/>
<function-type id="void(rocprofiler_dispatch_counting_service_data_t, rocprofiler_counter_config_id_t*, rocprofiler_user_data_t*, void*)" size-in-bits="64">
<parameter type-id="rocprofiler_dispatch_counting_service_data_t"/>
<parameter type-id="rocprofiler_counter_config_id_t*"/>
<parameter type-id="rocprofiler_user_data_t*"/>
<parameter type-id="void*"/>
<return type-id="void"/>
</function-type>
<pointer-type-def id="void(rocprofiler_dispatch_counting_service_data_t, rocprofiler_counter_config_id_t*, rocprofiler_user_data_t*, void*)*" type-id="void(rocprofiler_dispatch_counting_service_data_t, rocprofiler_counter_config_id_t*, rocprofiler_user_data_t*, void*)" size-in-bits="64"/>
<pointer-type-def id="void(rocprofiler_dispatch_counting_service_data_t, rocprofiler_counter_config_id_t*, rocprofiler_user_data_t*, void*)**" type-id="void(rocprofiler_dispatch_counting_service_data_t, rocprofiler_counter_config_id_t*, rocprofiler_user_data_t*, void*)*" size-in-bits="64"/>
<function-type id="void(rocprofiler_dispatch_counting_service_data_t, rocprofiler_counter_record_t*, unsigned long int, rocprofiler_user_data_t, void*)" size-in-bits="64">
<parameter type-id="rocprofiler_dispatch_counting_service_data_t"/>
<parameter type-id="rocprofiler_counter_record_t*"/>
<parameter type-id="unsigned long int"/>
<parameter type-id="rocprofiler_user_data_t"/>
<parameter type-id="void*"/>
<return type-id="void"/>
</function-type>
<pointer-type-def id="void(rocprofiler_dispatch_counting_service_data_t, rocprofiler_counter_record_t*, unsigned long int, rocprofiler_user_data_t, void*)*" type-id="void(rocprofiler_dispatch_counting_service_data_t, rocprofiler_counter_record_t*, unsigned long int, rocprofiler_user_data_t, void*)" size-in-bits="64"/>
<pointer-type-def id="void(rocprofiler_dispatch_counting_service_data_t, rocprofiler_counter_record_t*, unsigned long int, rocprofiler_user_data_t, void*)**" type-id="void(rocprofiler_dispatch_counting_service_data_t, rocprofiler_counter_record_t*, unsigned long int, rocprofiler_user_data_t, void*)*" size-in-bits="64"/>
<function-type id="void(rocprofiler_ext_chunk_t*, unsigned long int, void*)" size-in-bits="64">
<parameter type-id="rocprofiler_ext_chunk_t*"/>
<parameter type-id="unsigned long int"/>
<parameter type-id="void*"/>
<return type-id="void"/>
</function-type>
<pointer-type-def id="void(rocprofiler_ext_chunk_t*, unsigned long int, void*)*" type-id="void(rocprofiler_ext_chunk_t*, unsigned long int, void*)" size-in-bits="64"/>
<function-type id="void(rocprofiler_ext_queue_activity_t*, void*)" size-in-bits="64">
<parameter type-id="rocprofiler_ext_queue_activity_t*"/>
<parameter type-id="void*"/>
<return type-id="void"/>
</function-type>
<pointer-type-def id="void(rocprofiler_ext_queue_activity_t*, void*)*" type-id="void(rocprofiler_ext_queue_activity_t*, void*)" size-in-bits="64"/>
<pointer-type-def id="void(rocprofiler_ext_queue_activity_t*, void*)**" type-id="void(rocprofiler_ext_queue_activity_t*, void*)*" size-in-bits="64"/>
<function-type id="void(rocprofiler_intercept_table_t, unsigned long int, unsigned long int, void**, unsigned long int, void*)" size-in-bits="64">
<parameter type-id="rocprofiler_intercept_table_t"/>
<parameter type-id="unsigned long int"/>
<parameter type-id="unsigned long int"/>
<parameter type-id="void**"/>
<parameter type-id="unsigned long int"/>
<parameter type-id="void*"/>
<return type-id="void"/>
</function-type>
<pointer-type-def id="void(rocprofiler_intercept_table_t, unsigned long int, unsigned long int, void**, unsigned long int, void*)*" type-id="void(rocprofiler_intercept_table_t, unsigned long int, unsigned long int, void**, unsigned long int, void*)" size-in-bits="64"/>
<pointer-type-def id="void(rocprofiler_intercept_table_t, unsigned long int, unsigned long int, void**, unsigned long int, void*)**" type-id="void(rocprofiler_intercept_table_t, unsigned long int, unsigned long int, void**, unsigned long int, void*)*" size-in-bits="64"/>
<function-type id="void(rocprofiler_runtime_library_t, void*)" size-in-bits="64">
<parameter type-id="rocprofiler_runtime_library_t"/>
<parameter type-id="void*"/>
<return type-id="void"/>
</function-type>
<pointer-type-def id="void(rocprofiler_runtime_library_t, void*)*" type-id="void(rocprofiler_runtime_library_t, void*)" size-in-bits="64"/>
<pointer-type-def id="void(rocprofiler_runtime_library_t, void*)**" type-id="void(rocprofiler_runtime_library_t, void*)*" size-in-bits="64"/>
<function-type id="void(rocprofiler_thread_trace_decoder_id_t)" size-in-bits="64">
<parameter type-id="rocprofiler_thread_trace_decoder_id_t"/>
<return type-id="void"/>
</function-type>
<pointer-type-def id="void(rocprofiler_thread_trace_decoder_id_t)*" type-id="void(rocprofiler_thread_trace_decoder_id_t)" size-in-bits="64"/>
<function-type id="void(rocprofiler_thread_trace_decoder_record_type_t, void*, unsigned long int, void*)" size-in-bits="64">
<parameter type-id="rocprofiler_thread_trace_decoder_record_type_t"/>
<parameter type-id="void*"/>
<parameter type-id="unsigned long int"/>
<parameter type-id="void*"/>
<return type-id="void"/>
</function-type>
<pointer-type-def id="void(rocprofiler_thread_trace_decoder_record_type_t, void*, unsigned long int, void*)*" type-id="void(rocprofiler_thread_trace_decoder_record_type_t, void*, unsigned long int, void*)" size-in-bits="64"/>
<pointer-type-def id="void(rocprofiler_thread_trace_decoder_record_type_t, void*, unsigned long int, void*)**" type-id="void(rocprofiler_thread_trace_decoder_record_type_t, void*, unsigned long int, void*)*" size-in-bits="64"/>
<function-type id="void(unsigned long int)" size-in-bits="64">
<parameter type-id="unsigned long int"/>
<return type-id="void"/>
</function-type>
<pointer-type-def id="void(unsigned long int)*" type-id="void(unsigned long int)" size-in-bits="64"/>
<pointer-type-def id="void(unsigned long int)**" type-id="void(unsigned long int)*" size-in-bits="64"/>
<function-type id="void(void*)" size-in-bits="64">
<parameter type-id="void*"/>
<return type-id="void"/>
</function-type>
<pointer-type-def id="void(void*)*" type-id="void(void*)" size-in-bits="64"/>
<pointer-type-def id="void(void*)**" type-id="void(void*)*" size-in-bits="64"/>
<pointer-type-def id="void*" type-id="void" size-in-bits="64"/>
<function-type id="void*(unsigned int, char*)" size-in-bits="64">
<parameter type-id="unsigned int"/>
<parameter type-id="char*"/>
<return type-id="void*"/>
</function-type>
<pointer-type-def id="void*(unsigned int, char*)*" type-id="void*(unsigned int, char*)" size-in-bits="64"/>
<function-type id="void*(unsigned long int)" size-in-bits="64">
<parameter type-id="unsigned long int"/>
<return type-id="void*"/>
</function-type>
<pointer-type-def id="void*(unsigned long int)*" type-id="void*(unsigned long int)" size-in-bits="64"/>
<pointer-type-def id="void**" type-id="void*" size-in-bits="64"/>
<var-decl name="librocprofiler-sdk-codeobj.so.1:rocprofiler_ext_codeobj_address_to_offset" type-id="rocprofiler_ext_codeobj_status_t(void*, unsigned long int, unsigned long int*)*" elf-symbol-id="librocprofiler-sdk-codeobj.so.1:rocprofiler_ext_codeobj_address_to_offset"/>
<var-decl name="librocprofiler-sdk-codeobj.so.1:rocprofiler_ext_codeobj_find_function" type-id="rocprofiler_ext_codeobj_status_t(void*, unsigned long int, rocprofiler_ext_codeobj_function_t**)*" elf-symbol-id="librocprofiler-sdk-codeobj.so.1:rocprofiler_ext_codeobj_find_function"/>
<var-decl name="librocprofiler-sdk-codeobj.so.1:rocprofiler_ext_codeobj_find_instruction" type-id="rocprofiler_ext_codeobj_status_t(void*, unsigned long int, rocprofiler_ext_codeobj_instruction_t**)*" elf-symbol-id="librocprofiler-sdk-codeobj.so.1:rocprofiler_ext_codeobj_find_instruction"/>
<var-decl name="librocprofiler-sdk-codeobj.so.1:rocprofiler_ext_codeobj_find_source" type-id="rocprofiler_ext_codeobj_status_t(void*, unsigned long int, rocprofiler_ext_codeobj_frame_t**)*" elf-symbol-id="librocprofiler-sdk-codeobj.so.1:rocprofiler_ext_codeobj_find_source"/>
<var-decl name="librocprofiler-sdk-codeobj.so.1:rocprofiler_ext_codeobj_get_function" type-id="rocprofiler_ext_codeobj_status_t(void*, unsigned long int, rocprofiler_ext_codeobj_function_t**)*" elf-symbol-id="librocprofiler-sdk-codeobj.so.1:rocprofiler_ext_codeobj_get_function"/>
<var-decl name="librocprofiler-sdk-codeobj.so.1:rocprofiler_ext_codeobj_iterate_instructions" type-id="rocprofiler_ext_codeobj_status_t(void*, unsigned long int, unsigned long int, int(rocprofiler_ext_codeobj_instruction_t*, void*)*, void*)*" elf-symbol-id="librocprofiler-sdk-codeobj.so.1:rocprofiler_ext_codeobj_iterate_instructions"/>
<var-decl name="librocprofiler-sdk-codeobj.so.1:rocprofiler_ext_codeobj_last_error" type-id="char*()*" elf-symbol-id="librocprofiler-sdk-codeobj.so.1:rocprofiler_ext_codeobj_last_error"/>
<var-decl name="librocprofiler-sdk-codeobj.so.1:rocprofiler_ext_codeobj_offset_to_address" type-id="rocprofiler_ext_codeobj_status_t(void*, unsigned long int, unsigned long int*)*" elf-symbol-id="librocprofiler-sdk-codeobj.so.1:rocprofiler_ext_codeobj_offset_to_address"/>
<var-decl name="librocprofiler-sdk-codeobj.so.1:rocprofiler_ext_codeobj_open_memory" type-id="rocprofiler_ext_codeobj_status_t(void*, unsigned long int, void**)*" elf-symbol-id="librocprofiler-sdk-codeobj.so.1:rocprofiler_ext_codeobj_open_memory"/>
<var-decl name="librocprofiler-sdk-codeobj.so.1:rocprofiler_ext_codeobj_open_uri" type-id="rocprofiler_ext_codeobj_status_t(char*, void**)*" elf-symbol-id="librocprofiler-sdk-codeobj.so.1:rocprofiler_ext_codeobj_open_uri"/>
<var-decl name="librocprofiler-sdk-codeobj.so.1:rocprofiler_ext_codeobj_read_uri" type-id="rocprofiler_ext_codeobj_status_t(char*, void**, unsigned long int*)*" elf-symbol-id="librocprofiler-sdk-codeobj.so.1:rocprofiler_ext_codeobj_read_uri"/>
<var-decl name="librocprofiler-sdk-codeobj.so.1:rocprofiler_ext_codeobj_release" type-id="void(void*)*" elf-symbol-id="librocprofiler-sdk-codeobj.so.1:rocprofiler_ext_codeobj_release"/>
<var-decl name="librocprofiler-sdk-codeobj.so.1:rocprofiler_ext_codeobj_table_create" type-id="rocprofiler_ext_codeobj_status_t(void**)*" elf-symbol-id="librocprofiler-sdk-codeobj.so.1:rocprofiler_ext_codeobj_table_create"/>
<var-decl name="librocprofiler-sdk-codeobj.so.1:rocprofiler_ext_codeobj_table_destroy" type-id="void(void*)*" elf-symbol-id="librocprofiler-sdk-codeobj.so.1:rocprofiler_ext_codeobj_table_destroy"/>
<var-decl name="librocprofiler-sdk-codeobj.so.1:rocprofiler_ext_codeobj_table_find_address" type-id="rocprofiler_ext_codeobj_status_t(void*, unsigned long int, unsigned long int*, unsigned long int*)*" elf-symbol-id="librocprofiler-sdk-codeobj.so.1:rocprofiler_ext_codeobj_table_find_address"/>
<var-decl name="librocprofiler-sdk-codeobj.so.1:rocprofiler_ext_codeobj_table_find_id" type-id="rocprofiler_ext_codeobj_status_t(void*, unsigned long int, void**)*" elf-symbol-id="librocprofiler-sdk-codeobj.so.1:rocprofiler_ext_codeobj_table_find_id"/>
<var-decl name="librocprofiler-sdk-codeobj.so.1:rocprofiler_ext_codeobj_table_load" type-id="rocprofiler_ext_codeobj_status_t(void*, unsigned long int, void*, unsigned long int)*" elf-symbol-id="librocprofiler-sdk-codeobj.so.1:rocprofiler_ext_codeobj_table_load"/>
<var-decl name="librocprofiler-sdk-codeobj.so.1:rocprofiler_ext_codeobj_table_remove" type-id="rocprofiler_ext_codeobj_status_t(void*, unsigned long int)*" elf-symbol-id="librocprofiler-sdk-codeobj.so.1:rocprofiler_ext_codeobj_table_remove"/>
<var-decl name="librocprofiler-sdk-codeobj.so.1:rocprofiler_ext_codeobj_table_unload" type-id="rocprofiler_ext_codeobj_status_t(void*, unsigned long int)*" elf-symbol-id="librocprofiler-sdk-codeobj.so.1:rocprofiler_ext_codeobj_table_unload"/>
<var-decl name="librocprofiler-sdk-json.so.1:rocprofiler_ext_json_append_agent" type-id="rocprofiler_status_t(rocprofiler_ext_json_text_t*, rocprofiler_agent_v0_t*)*" elf-symbol-id="librocprofiler-sdk-json.so.1:rocprofiler_ext_json_append_agent"/>
<var-decl name="librocprofiler-sdk-json.so.1:rocprofiler_ext_json_append_callback" type-id="rocprofiler_status_t(rocprofiler_ext_json_text_t*, rocprofiler_callback_tracing_record_t*)*" elf-symbol-id="librocprofiler-sdk-json.so.1:rocprofiler_ext_json_append_callback"/>
<var-decl name="librocprofiler-sdk-json.so.1:rocprofiler_ext_json_append_names" type-id="rocprofiler_status_t(rocprofiler_ext_json_text_t*, rocprofiler_ext_json_names_t)*" elf-symbol-id="librocprofiler-sdk-json.so.1:rocprofiler_ext_json_append_names"/>
<var-decl name="librocprofiler-sdk-json.so.1:rocprofiler_ext_json_append_record" type-id="rocprofiler_status_t(rocprofiler_ext_json_text_t*, rocprofiler_record_header_t*)*" elf-symbol-id="librocprofiler-sdk-json.so.1:rocprofiler_ext_json_append_record"/>
<var-decl name="librocprofiler-sdk-json.so.1:rocprofiler_ext_json_append_struct" type-id="rocprofiler_status_t(rocprofiler_ext_json_text_t*, char*, void*)*" elf-symbol-id="librocprofiler-sdk-json.so.1:rocprofiler_ext_json_append_struct"/>
<var-decl name="librocprofiler-sdk-json.so.1:rocprofiler_ext_json_build_agent" type-id="rocprofiler_status_t(void**, rocprofiler_agent_v0_t*)*" elf-symbol-id="librocprofiler-sdk-json.so.1:rocprofiler_ext_json_build_agent"/>
<var-decl name="librocprofiler-sdk-json.so.1:rocprofiler_ext_json_build_callback" type-id="rocprofiler_status_t(void**, rocprofiler_callback_tracing_record_t*)*" elf-symbol-id="librocprofiler-sdk-json.so.1:rocprofiler_ext_json_build_callback"/>
<var-decl name="librocprofiler-sdk-json.so.1:rocprofiler_ext_json_build_names" type-id="rocprofiler_status_t(void**, rocprofiler_ext_json_names_t)*" elf-symbol-id="librocprofiler-sdk-json.so.1:rocprofiler_ext_json_build_names"/>
<var-decl name="librocprofiler-sdk-json.so.1:rocprofiler_ext_json_build_record" type-id="rocprofiler_status_t(void**, rocprofiler_record_header_t*)*" elf-symbol-id="librocprofiler-sdk-json.so.1:rocprofiler_ext_json_build_record"/>
<var-decl name="librocprofiler-sdk-json.so.1:rocprofiler_ext_json_build_struct" type-id="rocprofiler_status_t(void**, char*, void*)*" elf-symbol-id="librocprofiler-sdk-json.so.1:rocprofiler_ext_json_build_struct"/>
<var-decl name="librocprofiler-sdk-rocpd.so.1:rocpd_get_status_name" type-id="char*(rocpd_status_t)*" elf-symbol-id="librocprofiler-sdk-rocpd.so.1:rocpd_get_status_name"/>
<var-decl name="librocprofiler-sdk-rocpd.so.1:rocpd_get_status_string" type-id="char*(rocpd_status_t)*" elf-symbol-id="librocprofiler-sdk-rocpd.so.1:rocpd_get_status_string"/>
<var-decl name="librocprofiler-sdk-rocpd.so.1:rocpd_get_version" type-id="rocpd_status_t(unsigned int*, unsigned int*, unsigned int*)*" elf-symbol-id="librocprofiler-sdk-rocpd.so.1:rocpd_get_version"/>
<var-decl name="librocprofiler-sdk-rocpd.so.1:rocpd_get_version_triplet" type-id="rocpd_status_t(rocpd_version_triplet_t*)*" elf-symbol-id="librocprofiler-sdk-rocpd.so.1:rocpd_get_version_triplet"/>
<var-decl name="librocprofiler-sdk-rocpd.so.1:rocpd_sql_load_schema" type-id="rocpd_status_t(rocpd_sql_engine_t, rocpd_sql_schema_kind_t, rocpd_sql_options_t, rocpd_sql_schema_jinja_variables_t*, void(rocpd_sql_engine_t, rocpd_sql_schema_kind_t, rocpd_sql_options_t, rocpd_sql_schema_jinja_variables_t*, char*, char*, void*)*, char**, unsigned long int, void*)*" elf-symbol-id="librocprofiler-sdk-rocpd.so.1:rocpd_sql_load_schema"/>
<var-decl name="librocprofiler-sdk-roctx.so.1:roctxGetThreadId" type-id="int(unsigned long int*)*" elf-symbol-id="librocprofiler-sdk-roctx.so.1:roctxGetThreadId"/>
<var-decl name="librocprofiler-sdk-roctx.so.1:roctxMarkA" type-id="void(char*)*" elf-symbol-id="librocprofiler-sdk-roctx.so.1:roctxMarkA"/>
<var-decl name="librocprofiler-sdk-roctx.so.1:roctxNameHipDevice" type-id="int(char*, int)*" elf-symbol-id="librocprofiler-sdk-roctx.so.1:roctxNameHipDevice"/>
<var-decl name="librocprofiler-sdk-roctx.so.1:roctxNameHipStream" type-id="int(char*, void*)*" elf-symbol-id="librocprofiler-sdk-roctx.so.1:roctxNameHipStream"/>
<var-decl name="librocprofiler-sdk-roctx.so.1:roctxNameHsaAgent" type-id="int(char*, void*)*" elf-symbol-id="librocprofiler-sdk-roctx.so.1:roctxNameHsaAgent"/>
<var-decl name="librocprofiler-sdk-roctx.so.1:roctxNameOsThread" type-id="int(char*)*" elf-symbol-id="librocprofiler-sdk-roctx.so.1:roctxNameOsThread"/>
<var-decl name="librocprofiler-sdk-roctx.so.1:roctxProfilerPause" type-id="int(unsigned long int)*" elf-symbol-id="librocprofiler-sdk-roctx.so.1:roctxProfilerPause"/>
<var-decl name="librocprofiler-sdk-roctx.so.1:roctxProfilerResume" type-id="int(unsigned long int)*" elf-symbol-id="librocprofiler-sdk-roctx.so.1:roctxProfilerResume"/>
<var-decl name="librocprofiler-sdk-roctx.so.1:roctxRangePop" type-id="int()*" elf-symbol-id="librocprofiler-sdk-roctx.so.1:roctxRangePop"/>
<var-decl name="librocprofiler-sdk-roctx.so.1:roctxRangePushA" type-id="int(char*)*" elf-symbol-id="librocprofiler-sdk-roctx.so.1:roctxRangePushA"/>
<var-decl name="librocprofiler-sdk-roctx.so.1:roctxRangeStartA" type-id="unsigned long int(char*)*" elf-symbol-id="librocprofiler-sdk-roctx.so.1:roctxRangeStartA"/>
<var-decl name="librocprofiler-sdk-roctx.so.1:roctxRangeStop" type-id="void(unsigned long int)*" elf-symbol-id="librocprofiler-sdk-roctx.so.1:roctxRangeStop"/>
<var-decl name="librocprofiler-sdk.so.1:rocprofiler_assign_callback_thread" type-id="rocprofiler_status_t(rocprofiler_buffer_id_t, rocprofiler_callback_thread_t)*" elf-symbol-id="librocprofiler-sdk.so.1:rocprofiler_assign_callback_thread"/>
<var-decl name="librocprofiler-sdk.so.1:rocprofiler_at_intercept_table_registration" type-id="rocprofiler_status_t(void(rocprofiler_intercept_table_t, unsigned long int, unsigned long int, void**, unsigned long int, void*)*, int, void*)*" elf-symbol-id="librocprofiler-sdk.so.1:rocprofiler_at_intercept_table_registration"/>
<var-decl name="librocprofiler-sdk.so.1:rocprofiler_at_internal_thread_create" type-id="rocprofiler_status_t(void(rocprofiler_runtime_library_t, void*)*, void(rocprofiler_runtime_library_t, void*)*, int, void*)*" elf-symbol-id="librocprofiler-sdk.so.1:rocprofiler_at_internal_thread_create"/>
<var-decl name="librocprofiler-sdk.so.1:rocprofiler_configure_buffer_dispatch_counting_service" type-id="rocprofiler_status_t(rocprofiler_context_id_t, rocprofiler_buffer_id_t, void(rocprofiler_dispatch_counting_service_data_t, rocprofiler_counter_config_id_t*, rocprofiler_user_data_t*, void*)*, void*)*" elf-symbol-id="librocprofiler-sdk.so.1:rocprofiler_configure_buffer_dispatch_counting_service"/>
<var-decl name="librocprofiler-sdk.so.1:rocprofiler_configure_buffer_tracing_service" type-id="rocprofiler_status_t(rocprofiler_context_id_t, rocprofiler_buffer_tracing_kind_t, int*, unsigned long int, rocprofiler_buffer_id_t)*" elf-symbol-id="librocprofiler-sdk.so.1:rocprofiler_configure_buffer_tracing_service"/>
<var-decl name="librocprofiler-sdk.so.1:rocprofiler_configure_callback_dispatch_counting_service" type-id="rocprofiler_status_t(rocprofiler_context_id_t, void(rocprofiler_dispatch_counting_service_data_t, rocprofiler_counter_config_id_t*, rocprofiler_user_data_t*, void*)*, void*, void(rocprofiler_dispatch_counting_service_data_t, rocprofiler_counter_record_t*, unsigned long int, rocprofiler_user_data_t, void*)*, void*)*" elf-symbol-id="librocprofiler-sdk.so.1:rocprofiler_configure_callback_dispatch_counting_service"/>
<var-decl name="librocprofiler-sdk.so.1:rocprofiler_configure_callback_tracing_service" type-id="rocprofiler_status_t(rocprofiler_context_id_t, rocprofiler_callback_tracing_kind_t, int*, unsigned long int, void(rocprofiler_callback_tracing_record_t, rocprofiler_user_data_t*, void*)*, void*)*" elf-symbol-id="librocprofiler-sdk.so.1:rocprofiler_configure_callback_tracing_service"/>
<var-decl name="librocprofiler-sdk.so.1:rocprofiler_configure_device_counting_service" type-id="rocprofiler_status_t(rocprofiler_context_id_t, rocprofiler_buffer_id_t, rocprofiler_agent_id_t, void(rocprofiler_context_id_t, rocprofiler_agent_id_t, rocprofiler_status_t(rocprofiler_context_id_t, rocprofiler_counter_config_id_t)*, void*)*, void*)*" elf-symbol-id="librocprofiler-sdk.so.1:rocprofiler_configure_device_counting_service"/>
<var-decl name="librocprofiler-sdk.so.1:rocprofiler_configure_device_thread_trace_service" type-id="rocprofiler_status_t(rocprofiler_context_id_t, rocprofiler_agent_id_t, rocprofiler_thread_trace_parameter_t*, unsigned long int, void(rocprofiler_agent_id_t, long int, void*, unsigned long int, rocprofiler_user_data_t)*, rocprofiler_user_data_t)*" elf-symbol-id="librocprofiler-sdk.so.1:rocprofiler_configure_device_thread_trace_service"/>
<var-decl name="librocprofiler-sdk.so.1:rocprofiler_configure_dispatch_thread_trace_service" type-id="rocprofiler_status_t(rocprofiler_context_id_t, rocprofiler_agent_id_t, rocprofiler_thread_trace_parameter_t*, unsigned long int, rocprofiler_thread_trace_control_flags_t(rocprofiler_agent_id_t, rocprofiler_queue_id_t, rocprofiler_async_correlation_id_t, unsigned long int, unsigned long int, void*, rocprofiler_user_data_t*)*, void(rocprofiler_agent_id_t, long int, void*, unsigned long int, rocprofiler_user_data_t)*, void*)*" elf-symbol-id="librocprofiler-sdk.so.1:rocprofiler_configure_dispatch_thread_trace_service"/>
<var-decl name="librocprofiler-sdk.so.1:rocprofiler_configure_external_correlation_id_request_service" type-id="rocprofiler_status_t(rocprofiler_context_id_t, rocprofiler_external_correlation_id_request_kind_t*, unsigned long int, int(unsigned long int, rocprofiler_context_id_t, rocprofiler_external_correlation_id_request_kind_t, int, unsigned long int, rocprofiler_user_data_t*, void*)*, void*)*" elf-symbol-id="librocprofiler-sdk.so.1:rocprofiler_configure_external_correlation_id_request_service"/>
<var-decl name="librocprofiler-sdk.so.1:rocprofiler_configure_pc_sampling_service" type-id="rocprofiler_status_t(rocprofiler_context_id_t, rocprofiler_agent_id_t, rocprofiler_pc_sampling_method_t, rocprofiler_pc_sampling_unit_t, unsigned long int, rocprofiler_buffer_id_t, int)*" elf-symbol-id="librocprofiler-sdk.so.1:rocprofiler_configure_pc_sampling_service"/>
<var-decl name="librocprofiler-sdk.so.1:rocprofiler_configure_spm_service" type-id="rocprofiler_status_t(rocprofiler_context_id_t, rocprofiler_buffer_id_t, rocprofiler_counter_config_id_t, unsigned long int)*" elf-symbol-id="librocprofiler-sdk.so.1:rocprofiler_configure_spm_service"/>
<var-decl name="librocprofiler-sdk.so.1:rocprofiler_context_is_active" type-id="rocprofiler_status_t(rocprofiler_context_id_t, int*)*" elf-symbol-id="librocprofiler-sdk.so.1:rocprofiler_context_is_active"/>
<var-decl name="librocprofiler-sdk.so.1:rocprofiler_context_is_valid" type-id="rocprofiler_status_t(rocprofiler_context_id_t, int*)*" elf-symbol-id="librocprofiler-sdk.so.1:rocprofiler_context_is_valid"/>
<var-decl name="librocprofiler-sdk.so.1:rocprofiler_create_buffer" type-id="rocprofiler_status_t(rocprofiler_context_id_t, unsigned long int, unsigned long int, rocprofiler_buffer_policy_t, void(rocprofiler_context_id_t, rocprofiler_buffer_id_t, rocprofiler_record_header_t**, unsigned long int, void*, unsigned long int)*, void*, rocprofiler_buffer_id_t*)*" elf-symbol-id="librocprofiler-sdk.so.1:rocprofiler_create_buffer"/>
<var-decl name="librocprofiler-sdk.so.1:rocprofiler_create_callback_thread" type-id="rocprofiler_status_t(rocprofiler_callback_thread_t*)*" elf-symbol-id="librocprofiler-sdk.so.1:rocprofiler_create_callback_thread"/>
<var-decl name="librocprofiler-sdk.so.1:rocprofiler_create_context" type-id="rocprofiler_status_t(rocprofiler_context_id_t*)*" elf-symbol-id="librocprofiler-sdk.so.1:rocprofiler_create_context"/>
<var-decl name="librocprofiler-sdk.so.1:rocprofiler_create_counter" type-id="rocprofiler_status_t(char*, unsigned long int, char*, unsigned long int, char*, unsigned long int, rocprofiler_agent_id_t, rocprofiler_counter_id_t*)*" elf-symbol-id="librocprofiler-sdk.so.1:rocprofiler_create_counter"/>
<var-decl name="librocprofiler-sdk.so.1:rocprofiler_create_counter_config" type-id="rocprofiler_status_t(rocprofiler_agent_id_t, rocprofiler_counter_id_t*, unsigned long int, rocprofiler_counter_config_id_t*)*" elf-symbol-id="librocprofiler-sdk.so.1:rocprofiler_create_counter_config"/>
<var-decl name="librocprofiler-sdk.so.1:rocprofiler_destroy_buffer" type-id="rocprofiler_status_t(rocprofiler_buffer_id_t)*" elf-symbol-id="librocprofiler-sdk.so.1:rocprofiler_destroy_buffer"/>
<var-decl name="librocprofiler-sdk.so.1:rocprofiler_destroy_counter_config" type-id="rocprofiler_status_t(rocprofiler_counter_config_id_t)*" elf-symbol-id="librocprofiler-sdk.so.1:rocprofiler_destroy_counter_config"/>
<var-decl name="librocprofiler-sdk.so.1:rocprofiler_ext_count_code_object_symbols" type-id="rocprofiler_status_t(unsigned long int, unsigned long int*, unsigned long int*)*" elf-symbol-id="librocprofiler-sdk.so.1:rocprofiler_ext_count_code_object_symbols"/>
<var-decl name="librocprofiler-sdk.so.1:rocprofiler_ext_create_storage_buffer" type-id="rocprofiler_status_t(rocprofiler_context_id_t, rocprofiler_ext_storage_t*, rocprofiler_buffer_id_t*)*" elf-symbol-id="librocprofiler-sdk.so.1:rocprofiler_ext_create_storage_buffer"/>
<var-decl name="librocprofiler-sdk.so.1:rocprofiler_ext_find_counter" type-id="rocprofiler_status_t(rocprofiler_agent_id_t, char*, rocprofiler_counter_id_t*)*" elf-symbol-id="librocprofiler-sdk.so.1:rocprofiler_ext_find_counter"/>
<var-decl name="librocprofiler-sdk.so.1:rocprofiler_ext_get_counter_error" type-id="char*()*" elf-symbol-id="librocprofiler-sdk.so.1:rocprofiler_ext_get_counter_error"/>
<var-decl name="librocprofiler-sdk.so.1:rocprofiler_ext_get_hsa_agent" type-id="rocprofiler_status_t(rocprofiler_agent_id_t, unsigned long int*)*" elf-symbol-id="librocprofiler-sdk.so.1:rocprofiler_ext_get_hsa_agent"/>
<var-decl name="librocprofiler-sdk.so.1:rocprofiler_ext_iterate_incidents" type-id="rocprofiler_status_t(int(rocprofiler_ext_incident_t*, void*)*, void*)*" elf-symbol-id="librocprofiler-sdk.so.1:rocprofiler_ext_iterate_incidents"/>
<var-decl name="librocprofiler-sdk.so.1:rocprofiler_ext_iterate_queue_activity" type-id="rocprofiler_status_t(int(rocprofiler_ext_queue_activity_t*, void*)*, void*)*" elf-symbol-id="librocprofiler-sdk.so.1:rocprofiler_ext_iterate_queue_activity"/>
<var-decl name="librocprofiler-sdk.so.1:rocprofiler_ext_split_counters" type-id="rocprofiler_status_t(rocprofiler_agent_id_t, rocprofiler_counter_id_t*, unsigned long int, unsigned long int*, unsigned long int*, int*)*" elf-symbol-id="librocprofiler-sdk.so.1:rocprofiler_ext_split_counters"/>
<var-decl name="librocprofiler-sdk.so.1:rocprofiler_ext_store_call_arguments" type-id="rocprofiler_status_t(rocprofiler_buffer_id_t)*" elf-symbol-id="librocprofiler-sdk.so.1:rocprofiler_ext_store_call_arguments"/>
<var-decl name="librocprofiler-sdk.so.1:rocprofiler_ext_watch_queues" type-id="rocprofiler_status_t(rocprofiler_context_id_t, unsigned long int, void(rocprofiler_ext_queue_activity_t*, void*)*, void*)*" elf-symbol-id="librocprofiler-sdk.so.1:rocprofiler_ext_watch_queues"/>
<var-decl name="librocprofiler-sdk.so.1:rocprofiler_flush_buffer" type-id="rocprofiler_status_t(rocprofiler_buffer_id_t)*" elf-symbol-id="librocprofiler-sdk.so.1:rocprofiler_flush_buffer"/>
<var-decl name="librocprofiler-sdk.so.1:rocprofiler_force_configure" type-id="rocprofiler_status_t(rocprofiler_tool_configure_result_t*(unsigned int, char*, unsigned int, rocprofiler_client_id_t*)*)*" elf-symbol-id="librocprofiler-sdk.so.1:rocprofiler_force_configure"/>
<var-decl name="librocprofiler-sdk.so.1:rocprofiler_get_pc_sampling_instruction_not_issued_reason_name" type-id="char*(rocprofiler_pc_sampling_instruction_not_issued_reason_t)*" elf-symbol-id="librocprofiler-sdk.so.1:rocprofiler_get_pc_sampling_instruction_not_issued_reason_name"/>
<var-decl name="librocprofiler-sdk.so.1:rocprofiler_get_pc_sampling_instruction_type_name" type-id="char*(rocprofiler_pc_sampling_instruction_type_t)*" elf-symbol-id="librocprofiler-sdk.so.1:rocprofiler_get_pc_sampling_instruction_type_name"/>
<var-decl name="librocprofiler-sdk.so.1:rocprofiler_get_status_name" type-id="char*(rocprofiler_status_t)*" elf-symbol-id="librocprofiler-sdk.so.1:rocprofiler_get_status_name"/>
<var-decl name="librocprofiler-sdk.so.1:rocprofiler_get_status_string" type-id="char*(rocprofiler_status_t)*" elf-symbol-id="librocprofiler-sdk.so.1:rocprofiler_get_status_string"/>
<var-decl name="librocprofiler-sdk.so.1:rocprofiler_get_thread_id" type-id="rocprofiler_status_t(unsigned long int*)*" elf-symbol-id="librocprofiler-sdk.so.1:rocprofiler_get_thread_id"/>
<var-decl name="librocprofiler-sdk.so.1:rocprofiler_get_timestamp" type-id="rocprofiler_status_t(unsigned long int*)*" elf-symbol-id="librocprofiler-sdk.so.1:rocprofiler_get_timestamp"/>
<var-decl name="librocprofiler-sdk.so.1:rocprofiler_get_version" type-id="rocprofiler_status_t(unsigned int*, unsigned int*, unsigned int*)*" elf-symbol-id="librocprofiler-sdk.so.1:rocprofiler_get_version"/>
<var-decl name="librocprofiler-sdk.so.1:rocprofiler_get_version_triplet" type-id="rocprofiler_status_t(rocprofiler_version_triplet_t*)*" elf-symbol-id="librocprofiler-sdk.so.1:rocprofiler_get_version_triplet"/>
<var-decl name="librocprofiler-sdk.so.1:rocprofiler_is_finalized" type-id="rocprofiler_status_t(int*)*" elf-symbol-id="librocprofiler-sdk.so.1:rocprofiler_is_finalized"/>
<var-decl name="librocprofiler-sdk.so.1:rocprofiler_is_initialized" type-id="rocprofiler_status_t(int*)*" elf-symbol-id="librocprofiler-sdk.so.1:rocprofiler_is_initialized"/>
<var-decl name="librocprofiler-sdk.so.1:rocprofiler_iterate_agent_supported_counters" type-id="rocprofiler_status_t(rocprofiler_agent_id_t, rocprofiler_status_t(rocprofiler_agent_id_t, rocprofiler_counter_id_t*, unsigned long int, void*)*, void*)*" elf-symbol-id="librocprofiler-sdk.so.1:rocprofiler_iterate_agent_supported_counters"/>
<var-decl name="librocprofiler-sdk.so.1:rocprofiler_iterate_buffer_tracing_kind_operations" type-id="rocprofiler_status_t(rocprofiler_buffer_tracing_kind_t, int(rocprofiler_buffer_tracing_kind_t, int, void*)*, void*)*" elf-symbol-id="librocprofiler-sdk.so.1:rocprofiler_iterate_buffer_tracing_kind_operations"/>
<var-decl name="librocprofiler-sdk.so.1:rocprofiler_iterate_buffer_tracing_kinds" type-id="rocprofiler_status_t(int(rocprofiler_buffer_tracing_kind_t, void*)*, void*)*" elf-symbol-id="librocprofiler-sdk.so.1:rocprofiler_iterate_buffer_tracing_kinds"/>
<var-decl name="librocprofiler-sdk.so.1:rocprofiler_iterate_buffer_tracing_record_args" type-id="rocprofiler_status_t(rocprofiler_record_header_t, int(rocprofiler_buffer_tracing_kind_t, int, unsigned int, void*, int, char*, char*, char*, void*)*, void*)*" elf-symbol-id="librocprofiler-sdk.so.1:rocprofiler_iterate_buffer_tracing_record_args"/>
<var-decl name="librocprofiler-sdk.so.1:rocprofiler_iterate_callback_tracing_kind_operation_args" type-id="rocprofiler_status_t(rocprofiler_callback_tracing_record_t, int(rocprofiler_callback_tracing_kind_t, int, unsigned int, void*, int, char*, char*, char*, int, void*)*, int, void*)*" elf-symbol-id="librocprofiler-sdk.so.1:rocprofiler_iterate_callback_tracing_kind_operation_args"/>
<var-decl name="librocprofiler-sdk.so.1:rocprofiler_iterate_callback_tracing_kind_operations" type-id="rocprofiler_status_t(rocprofiler_callback_tracing_kind_t, int(rocprofiler_callback_tracing_kind_t, int, void*)*, void*)*" elf-symbol-id="librocprofiler-sdk.so.1:rocprofiler_iterate_callback_tracing_kind_operations"/>
<var-decl name="librocprofiler-sdk.so.1:rocprofiler_iterate_callback_tracing_kinds" type-id="rocprofiler_status_t(int(rocprofiler_callback_tracing_kind_t, void*)*, void*)*" elf-symbol-id="librocprofiler-sdk.so.1:rocprofiler_iterate_callback_tracing_kinds"/>
<var-decl name="librocprofiler-sdk.so.1:rocprofiler_iterate_counter_dimensions" type-id="rocprofiler_status_t(rocprofiler_counter_id_t, rocprofiler_status_t(rocprofiler_counter_id_t, rocprofiler_counter_record_dimension_info_t*, unsigned long int, void*)*, void*)*" elf-symbol-id="librocprofiler-sdk.so.1:rocprofiler_iterate_counter_dimensions"/>
<var-decl name="librocprofiler-sdk.so.1:rocprofiler_load_counter_definition" type-id="rocprofiler_status_t(char*, unsigned long int, rocprofiler_counter_flag_t)*" elf-symbol-id="librocprofiler-sdk.so.1:rocprofiler_load_counter_definition"/>
<var-decl name="librocprofiler-sdk.so.1:rocprofiler_ompt_is_finalized" type-id="rocprofiler_status_t(int*)*" elf-symbol-id="librocprofiler-sdk.so.1:rocprofiler_ompt_is_finalized"/>
<var-decl name="librocprofiler-sdk.so.1:rocprofiler_ompt_is_initialized" type-id="rocprofiler_status_t(int*)*" elf-symbol-id="librocprofiler-sdk.so.1:rocprofiler_ompt_is_initialized"/>
<var-decl name="librocprofiler-sdk.so.1:rocprofiler_ompt_start_tool" type-id="void*(unsigned int, char*)*" elf-symbol-id="librocprofiler-sdk.so.1:rocprofiler_ompt_start_tool"/>
<var-decl name="librocprofiler-sdk.so.1:rocprofiler_pop_external_correlation_id" type-id="rocprofiler_status_t(rocprofiler_context_id_t, unsigned long int, rocprofiler_user_data_t*)*" elf-symbol-id="librocprofiler-sdk.so.1:rocprofiler_pop_external_correlation_id"/>
<var-decl name="librocprofiler-sdk.so.1:rocprofiler_push_external_correlation_id" type-id="rocprofiler_status_t(rocprofiler_context_id_t, unsigned long int, rocprofiler_user_data_t)*" elf-symbol-id="librocprofiler-sdk.so.1:rocprofiler_push_external_correlation_id"/>
<var-decl name="librocprofiler-sdk.so.1:rocprofiler_query_available_agents" type-id="rocprofiler_status_t(rocprofiler_agent_version_t, rocprofiler_status_t(rocprofiler_agent_version_t, void**, unsigned long int, void*)*, unsigned long int, void*)*" elf-symbol-id="librocprofiler-sdk.so.1:rocprofiler_query_available_agents"/>
<var-decl name="librocprofiler-sdk.so.1:rocprofiler_query_buffer_tracing_kind_name" type-id="rocprofiler_status_t(rocprofiler_buffer_tracing_kind_t, char**, unsigned long int*)*" elf-symbol-id="librocprofiler-sdk.so.1:rocprofiler_query_buffer_tracing_kind_name"/>
<var-decl name="librocprofiler-sdk.so.1:rocprofiler_query_buffer_tracing_kind_operation_name" type-id="rocprofiler_status_t(rocprofiler_buffer_tracing_kind_t, int, char**, unsigned long int*)*" elf-symbol-id="librocprofiler-sdk.so.1:rocprofiler_query_buffer_tracing_kind_operation_name"/>
<var-decl name="librocprofiler-sdk.so.1:rocprofiler_query_callback_tracing_kind_name" type-id="rocprofiler_status_t(rocprofiler_callback_tracing_kind_t, char**, unsigned long int*)*" elf-symbol-id="librocprofiler-sdk.so.1:rocprofiler_query_callback_tracing_kind_name"/>
<var-decl name="librocprofiler-sdk.so.1:rocprofiler_query_callback_tracing_kind_operation_name" type-id="rocprofiler_status_t(rocprofiler_callback_tracing_kind_t, int, char**, unsigned long int*)*" elf-symbol-id="librocprofiler-sdk.so.1:rocprofiler_query_callback_tracing_kind_operation_name"/>
<var-decl name="librocprofiler-sdk.so.1:rocprofiler_query_counter_info" type-id="rocprofiler_status_t(rocprofiler_counter_id_t, rocprofiler_counter_info_version_id_t, void*)*" elf-symbol-id="librocprofiler-sdk.so.1:rocprofiler_query_counter_info"/>
<var-decl name="librocprofiler-sdk.so.1:rocprofiler_query_counter_instance_count" type-id="rocprofiler_status_t(rocprofiler_agent_id_t, rocprofiler_counter_id_t, unsigned long int*)*" elf-symbol-id="librocprofiler-sdk.so.1:rocprofiler_query_counter_instance_count"/>
<var-decl name="librocprofiler-sdk.so.1:rocprofiler_query_external_correlation_id_request_kind_name" type-id="rocprofiler_status_t(rocprofiler_external_correlation_id_request_kind_t, char**, unsigned long int*)*" elf-symbol-id="librocprofiler-sdk.so.1:rocprofiler_query_external_correlation_id_request_kind_name"/>
<var-decl name="librocprofiler-sdk.so.1:rocprofiler_query_intercept_table_name" type-id="rocprofiler_status_t(rocprofiler_intercept_table_t, char**, unsigned long int*)*" elf-symbol-id="librocprofiler-sdk.so.1:rocprofiler_query_intercept_table_name"/>
<var-decl name="librocprofiler-sdk.so.1:rocprofiler_query_pc_sampling_agent_configurations" type-id="rocprofiler_status_t(rocprofiler_agent_id_t, rocprofiler_status_t(rocprofiler_pc_sampling_configuration_t*, unsigned long int, void*)*, void*)*" elf-symbol-id="librocprofiler-sdk.so.1:rocprofiler_query_pc_sampling_agent_configurations"/>
<var-decl name="librocprofiler-sdk.so.1:rocprofiler_query_record_counter_id" type-id="rocprofiler_status_t(unsigned long int, rocprofiler_counter_id_t*)*" elf-symbol-id="librocprofiler-sdk.so.1:rocprofiler_query_record_counter_id"/>
<var-decl name="librocprofiler-sdk.so.1:rocprofiler_query_record_dimension_position" type-id="rocprofiler_status_t(unsigned long int, unsigned long int, unsigned long int*)*" elf-symbol-id="librocprofiler-sdk.so.1:rocprofiler_query_record_dimension_position"/>
<var-decl name="librocprofiler-sdk.so.1:rocprofiler_sample_device_counting_service" type-id="rocprofiler_status_t(rocprofiler_context_id_t, rocprofiler_user_data_t, rocprofiler_counter_flag_t, rocprofiler_counter_record_t*, unsigned long int*)*" elf-symbol-id="librocprofiler-sdk.so.1:rocprofiler_sample_device_counting_service"/>
<var-decl name="librocprofiler-sdk.so.1:rocprofiler_start_context" type-id="rocprofiler_status_t(rocprofiler_context_id_t)*" elf-symbol-id="librocprofiler-sdk.so.1:rocprofiler_start_context"/>
<var-decl name="librocprofiler-sdk.so.1:rocprofiler_stop_context" type-id="rocprofiler_status_t(rocprofiler_context_id_t)*" elf-symbol-id="librocprofiler-sdk.so.1:rocprofiler_stop_context"/>
<var-decl name="librocprofiler-sdk.so.1:rocprofiler_thread_trace_decoder_codeobj_load" type-id="rocprofiler_status_t(rocprofiler_thread_trace_decoder_id_t, unsigned long int, unsigned long int, unsigned long int, void*, unsigned long int)*" elf-symbol-id="librocprofiler-sdk.so.1:rocprofiler_thread_trace_decoder_codeobj_load"/>
<var-decl name="librocprofiler-sdk.so.1:rocprofiler_thread_trace_decoder_codeobj_unload" type-id="rocprofiler_status_t(rocprofiler_thread_trace_decoder_id_t, unsigned long int)*" elf-symbol-id="librocprofiler-sdk.so.1:rocprofiler_thread_trace_decoder_codeobj_unload"/>
<var-decl name="librocprofiler-sdk.so.1:rocprofiler_thread_trace_decoder_create" type-id="rocprofiler_status_t(rocprofiler_thread_trace_decoder_id_t*, char*)*" elf-symbol-id="librocprofiler-sdk.so.1:rocprofiler_thread_trace_decoder_create"/>
<var-decl name="librocprofiler-sdk.so.1:rocprofiler_thread_trace_decoder_destroy" type-id="void(rocprofiler_thread_trace_decoder_id_t)*" elf-symbol-id="librocprofiler-sdk.so.1:rocprofiler_thread_trace_decoder_destroy"/>
<var-decl name="librocprofiler-sdk.so.1:rocprofiler_thread_trace_decoder_info_string" type-id="char*(rocprofiler_thread_trace_decoder_id_t, rocprofiler_thread_trace_decoder_info_t)*" elf-symbol-id="librocprofiler-sdk.so.1:rocprofiler_thread_trace_decoder_info_string"/>
<var-decl name="librocprofiler-sdk.so.1:rocprofiler_trace_decode" type-id="rocprofiler_status_t(rocprofiler_thread_trace_decoder_id_t, void(rocprofiler_thread_trace_decoder_record_type_t, void*, unsigned long int, void*)*, void*, unsigned long int, void*)*" elf-symbol-id="librocprofiler-sdk.so.1:rocprofiler_trace_decode"/>
<var-decl name="rocpd_sql_engine_t" type-id="rocpd_sql_engine_t*" elf-symbol-id="rocpd_sql_engine_t"/>
<var-decl name="rocpd_sql_load_schema_cb_t" type-id="void(rocpd_sql_engine_t, rocpd_sql_schema_kind_t, rocpd_sql_options_t, rocpd_sql_schema_jinja_variables_t*, char*, char*, void*)**" elf-symbol-id="rocpd_sql_load_schema_cb_t"/>
<var-decl name="rocpd_sql_options_t" type-id="rocpd_sql_options_t*" elf-symbol-id="rocpd_sql_options_t"/>
<var-decl name="rocpd_sql_schema_jinja_variables_t" type-id="rocpd_sql_schema_jinja_variables_t*" elf-symbol-id="rocpd_sql_schema_jinja_variables_t"/>
<var-decl name="rocpd_sql_schema_kind_t" type-id="rocpd_sql_schema_kind_t*" elf-symbol-id="rocpd_sql_schema_kind_t"/>
<var-decl name="rocpd_status_t" type-id="rocpd_status_t*" elf-symbol-id="rocpd_status_t"/>
<var-decl name="rocpd_version_triplet_t" type-id="rocpd_version_triplet_t*" elf-symbol-id="rocpd_version_triplet_t"/>
<var-decl name="rocprofiler_address_t" type-id="rocprofiler_address_t*" elf-symbol-id="rocprofiler_address_t"/>
<var-decl name="rocprofiler_agent_cache_t" type-id="rocprofiler_agent_cache_t*" elf-symbol-id="rocprofiler_agent_cache_t"/>
<var-decl name="rocprofiler_agent_id_t" type-id="rocprofiler_agent_id_t*" elf-symbol-id="rocprofiler_agent_id_t"/>
<var-decl name="rocprofiler_agent_io_link_t" type-id="rocprofiler_agent_io_link_t*" elf-symbol-id="rocprofiler_agent_io_link_t"/>
<var-decl name="rocprofiler_agent_mem_bank_t" type-id="rocprofiler_agent_mem_bank_t*" elf-symbol-id="rocprofiler_agent_mem_bank_t"/>
<var-decl name="rocprofiler_agent_runtime_visiblity_t" type-id="rocprofiler_agent_runtime_visiblity_t*" elf-symbol-id="rocprofiler_agent_runtime_visiblity_t"/>
<var-decl name="rocprofiler_agent_set_profile_callback_t" type-id="rocprofiler_status_t(rocprofiler_context_id_t, rocprofiler_counter_config_id_t)**" elf-symbol-id="rocprofiler_agent_set_profile_callback_t"/>
<var-decl name="rocprofiler_agent_t" type-id="rocprofiler_agent_v0_t*" elf-symbol-id="rocprofiler_agent_t"/>
<var-decl name="rocprofiler_agent_type_t" type-id="rocprofiler_agent_type_t*" elf-symbol-id="rocprofiler_agent_type_t"/>
<var-decl name="rocprofiler_agent_v0_t" type-id="rocprofiler_agent_v0_t*" elf-symbol-id="rocprofiler_agent_v0_t"/>
<var-decl name="rocprofiler_agent_version_t" type-id="rocprofiler_agent_version_t*" elf-symbol-id="rocprofiler_agent_version_t"/>
<var-decl name="rocprofiler_async_correlation_id_t" type-id="rocprofiler_async_correlation_id_t*" elf-symbol-id="rocprofiler_async_correlation_id_t"/>
<var-decl name="rocprofiler_available_counters_cb_t" type-id="rocprofiler_status_t(rocprofiler_agent_id_t, rocprofiler_counter_id_t*, unsigned long int, void*)**" elf-symbol-id="rocprofiler_available_counters_cb_t"/>
<var-decl name="rocprofiler_available_dimensions_cb_t" type-id="rocprofiler_status_t(rocprofiler_counter_id_t, rocprofiler_counter_record_dimension_info_t*, unsigned long int, void*)**" elf-symbol-id="rocprofiler_available_dimensions_cb_t"/>
<var-decl name="rocprofiler_available_pc_sampling_configurations_cb_t" type-id="rocprofiler_status_t(rocprofiler_pc_sampling_configuration_t*, unsigned long int, void*)**" elf-symbol-id="rocprofiler_available_pc_sampling_configurations_cb_t"/>
<var-decl name="rocprofiler_buffer_category_t" type-id="rocprofiler_buffer_category_t*" elf-symbol-id="rocprofiler_buffer_category_t"/>
<var-decl name="rocprofiler_buffer_id_t" type-id="rocprofiler_buffer_id_t*" elf-symbol-id="rocprofiler_buffer_id_t"/>
<var-decl name="rocprofiler_buffer_policy_t" type-id="rocprofiler_buffer_policy_t*" elf-symbol-id="rocprofiler_buffer_policy_t"/>
<var-decl name="rocprofiler_buffer_tracing_cb_t" type-id="void(rocprofiler_context_id_t, rocprofiler_buffer_id_t, rocprofiler_record_header_t**, unsigned long int, void*, unsigned long int)**" elf-symbol-id="rocprofiler_buffer_tracing_cb_t"/>
<var-decl name="rocprofiler_buffer_tracing_correlation_id_retirement_record_t" type-id="rocprofiler_buffer_tracing_correlation_id_retirement_record_t*" elf-symbol-id="rocprofiler_buffer_tracing_correlation_id_retirement_record_t"/>
<var-decl name="rocprofiler_buffer_tracing_hip_api_ext_record_t" type-id="rocprofiler_buffer_tracing_hip_api_ext_record_t*" elf-symbol-id="rocprofiler_buffer_tracing_hip_api_ext_record_t"/>
<var-decl name="rocprofiler_buffer_tracing_hip_api_record_t" type-id="rocprofiler_buffer_tracing_hip_api_record_t*" elf-symbol-id="rocprofiler_buffer_tracing_hip_api_record_t"/>
<var-decl name="rocprofiler_buffer_tracing_hip_graph_record_t" type-id="rocprofiler_buffer_tracing_hip_graph_record_t*" elf-symbol-id="rocprofiler_buffer_tracing_hip_graph_record_t"/>
<var-decl name="rocprofiler_buffer_tracing_hsa_api_record_t" type-id="rocprofiler_buffer_tracing_hsa_api_record_t*" elf-symbol-id="rocprofiler_buffer_tracing_hsa_api_record_t"/>
<var-decl name="rocprofiler_buffer_tracing_kernel_dispatch_record_t" type-id="rocprofiler_buffer_tracing_kernel_dispatch_record_t*" elf-symbol-id="rocprofiler_buffer_tracing_kernel_dispatch_record_t"/>
<var-decl name="rocprofiler_buffer_tracing_kfd_event_dropped_events_record_t" type-id="rocprofiler_buffer_tracing_kfd_event_dropped_events_record_t*" elf-symbol-id="rocprofiler_buffer_tracing_kfd_event_dropped_events_record_t"/>
<var-decl name="rocprofiler_buffer_tracing_kfd_event_page_fault_record_t" type-id="rocprofiler_buffer_tracing_kfd_event_page_fault_record_t*" elf-symbol-id="rocprofiler_buffer_tracing_kfd_event_page_fault_record_t"/>
<var-decl name="rocprofiler_buffer_tracing_kfd_event_page_migrate_record_t" type-id="rocprofiler_buffer_tracing_kfd_event_page_migrate_record_t*" elf-symbol-id="rocprofiler_buffer_tracing_kfd_event_page_migrate_record_t"/>
<var-decl name="rocprofiler_buffer_tracing_kfd_event_queue_record_t" type-id="rocprofiler_buffer_tracing_kfd_event_queue_record_t*" elf-symbol-id="rocprofiler_buffer_tracing_kfd_event_queue_record_t"/>
<var-decl name="rocprofiler_buffer_tracing_kfd_event_unmap_from_gpu_record_t" type-id="rocprofiler_buffer_tracing_kfd_event_unmap_from_gpu_record_t*" elf-symbol-id="rocprofiler_buffer_tracing_kfd_event_unmap_from_gpu_record_t"/>
<var-decl name="rocprofiler_buffer_tracing_kfd_page_fault_record_t" type-id="rocprofiler_buffer_tracing_kfd_page_fault_record_t*" elf-symbol-id="rocprofiler_buffer_tracing_kfd_page_fault_record_t"/>
<var-decl name="rocprofiler_buffer_tracing_kfd_page_migrate_record_t" type-id="rocprofiler_buffer_tracing_kfd_page_migrate_record_t*" elf-symbol-id="rocprofiler_buffer_tracing_kfd_page_migrate_record_t"/>
<var-decl name="rocprofiler_buffer_tracing_kfd_queue_record_t" type-id="rocprofiler_buffer_tracing_kfd_queue_record_t*" elf-symbol-id="rocprofiler_buffer_tracing_kfd_queue_record_t"/>
<var-decl name="rocprofiler_buffer_tracing_kind_cb_t" type-id="int(rocprofiler_buffer_tracing_kind_t, void*)**" elf-symbol-id="rocprofiler_buffer_tracing_kind_cb_t"/>
<var-decl name="rocprofiler_buffer_tracing_kind_operation_cb_t" type-id="int(rocprofiler_buffer_tracing_kind_t, int, void*)**" elf-symbol-id="rocprofiler_buffer_tracing_kind_operation_cb_t"/>
<var-decl name="rocprofiler_buffer_tracing_kind_t" type-id="rocprofiler_buffer_tracing_kind_t*" elf-symbol-id="rocprofiler_buffer_tracing_kind_t"/>
<var-decl name="rocprofiler_buffer_tracing_marker_api_record_t" type-id="rocprofiler_buffer_tracing_marker_api_record_t*" elf-symbol-id="rocprofiler_buffer_tracing_marker_api_record_t"/>
<var-decl name="rocprofiler_buffer_tracing_memory_allocation_record_t" type-id="rocprofiler_buffer_tracing_memory_allocation_record_t*" elf-symbol-id="rocprofiler_buffer_tracing_memory_allocation_record_t"/>
<var-decl name="rocprofiler_buffer_tracing_memory_copy_record_t" type-id="rocprofiler_buffer_tracing_memory_copy_record_t*" elf-symbol-id="rocprofiler_buffer_tracing_memory_copy_record_t"/>
<var-decl name="rocprofiler_buffer_tracing_ompt_record_t" type-id="rocprofiler_buffer_tracing_ompt_record_t*" elf-symbol-id="rocprofiler_buffer_tracing_ompt_record_t"/>
<var-decl name="rocprofiler_buffer_tracing_ompt_target_data_op_t" type-id="rocprofiler_buffer_tracing_ompt_target_data_op_t*" elf-symbol-id="rocprofiler_buffer_tracing_ompt_target_data_op_t"/>
<var-decl name="rocprofiler_buffer_tracing_ompt_target_kernel_t" type-id="rocprofiler_buffer_tracing_ompt_target_kernel_t*" elf-symbol-id="rocprofiler_buffer_tracing_ompt_target_kernel_t"/>
<var-decl name="rocprofiler_buffer_tracing_ompt_target_t" type-id="rocprofiler_buffer_tracing_ompt_target_t*" elf-symbol-id="rocprofiler_buffer_tracing_ompt_target_t"/>
<var-decl name="rocprofiler_buffer_tracing_operation_args_cb_t" type-id="int(rocprofiler_buffer_tracing_kind_t, int, unsigned int, void*, int, char*, char*, char*, void*)**" elf-symbol-id="rocprofiler_buffer_tracing_operation_args_cb_t"/>
<var-decl name="rocprofiler_buffer_tracing_page_migration_record_t" type-id="rocprofiler_buffer_tracing_page_migration_record_t*" elf-symbol-id="rocprofiler_buffer_tracing_page_migration_record_t"/>
<var-decl name="rocprofiler_buffer_tracing_rccl_api_record_t" type-id="rocprofiler_buffer_tracing_rccl_api_record_t*" elf-symbol-id="rocprofiler_buffer_tracing_rccl_api_record_t"/>
<var-decl name="rocprofiler_buffer_tracing_rocdecode_api_ext_record_t" type-id="rocprofiler_buffer_tracing_rocdecode_api_ext_record_t*" elf-symbol-id="rocprofiler_buffer_tracing_rocdecode_api_ext_record_t"/>
<var-decl name="rocprofiler_buffer_tracing_rocdecode_api_record_t" type-id="rocprofiler_buffer_tracing_rocdecode_api_record_t*" elf-symbol-id="rocprofiler_buffer_tracing_rocdecode_api_record_t"/>
<var-decl name="rocprofiler_buffer_tracing_rocjpeg_api_record_t" type-id="rocprofiler_buffer_tracing_rocjpeg_api_record_t*" elf-symbol-id="rocprofiler_buffer_tracing_rocjpeg_api_record_t"/>
<var-decl name="rocprofiler_buffer_tracing_runtime_initialization_record_t" type-id="rocprofiler_buffer_tracing_runtime_initialization_record_t*" elf-symbol-id="rocprofiler_buffer_tracing_runtime_initialization_record_t"/>
<var-decl name="rocprofiler_buffer_tracing_scratch_memory_record_t" type-id="rocprofiler_buffer_tracing_scratch_memory_record_t*" elf-symbol-id="rocprofiler_buffer_tracing_scratch_memory_record_t"/>
<var-decl name="rocprofiler_callback_phase_t" type-id="rocprofiler_callback_phase_t*" elf-symbol-id="rocprofiler_callback_phase_t"/>
<var-decl name="rocprofiler_callback_thread_t" type-id="rocprofiler_callback_thread_t*" elf-symbol-id="rocprofiler_callback_thread_t"/>
<var-decl name="rocprofiler_callback_tracing_cb_t" type-id="void(rocprofiler_callback_tracing_record_t, rocprofiler_user_data_t*, void*)**" elf-symbol-id="rocprofiler_callback_tracing_cb_t"/>
<var-decl name="rocprofiler_callback_tracing_code_object_host_kernel_symbol_register_data_t" type-id="rocprofiler_callback_tracing_code_object_host_kernel_symbol_register_data_t*" elf-symbol-id="rocprofiler_callback_tracing_code_object_host_kernel_symbol_register_data_t"/>
<var-decl name="rocprofiler_callback_tracing_code_object_kernel_symbol_register_data_t" type-id="rocprofiler_callback_tracing_code_object_kernel_symbol_register_data_t*" elf-symbol-id="rocprofiler_callback_tracing_code_object_kernel_symbol_register_data_t"/>
<var-decl name="rocprofiler_callback_tracing_code_object_load_data_t" type-id="rocprofiler_callback_tracing_code_object_load_data_t*" elf-symbol-id="rocprofiler_callback_tracing_code_object_load_data_t"/>
<var-decl name="rocprofiler_callback_tracing_hip_api_data_t" type-id="rocprofiler_callback_tracing_hip_api_data_t*" elf-symbol-id="rocprofiler_callback_tracing_hip_api_data_t"/>
<var-decl name="rocprofiler_callback_tracing_hip_graph_data_t" type-id="rocprofiler_callback_tracing_hip_graph_data_t*" elf-symbol-id="rocprofiler_callback_tracing_hip_graph_data_t"/>
<var-decl name="rocprofiler_callback_tracing_hip_stream_data_t" type-id="rocprofiler_callback_tracing_hip_stream_data_t*" elf-symbol-id="rocprofiler_callback_tracing_hip_stream_data_t"/>
<var-decl name="rocprofiler_callback_tracing_hsa_api_data_t" type-id="rocprofiler_callback_tracing_hsa_api_data_t*" elf-symbol-id="rocprofiler_callback_tracing_hsa_api_data_t"/>
<var-decl name="rocprofiler_callback_tracing_kernel_dispatch_data_t" type-id="rocprofiler_callback_tracing_kernel_dispatch_data_t*" elf-symbol-id="rocprofiler_callback_tracing_kernel_dispatch_data_t"/>
<var-decl name="rocprofiler_callback_tracing_kind_cb_t" type-id="int(rocprofiler_callback_tracing_kind_t, void*)**" elf-symbol-id="rocprofiler_callback_tracing_kind_cb_t"/>
<var-decl name="rocprofiler_callback_tracing_kind_operation_cb_t" type-id="int(rocprofiler_callback_tracing_kind_t, int, void*)**" elf-symbol-id="rocprofiler_callback_tracing_kind_operation_cb_t"/>
<var-decl name="rocprofiler_callback_tracing_kind_t" type-id="rocprofiler_callback_tracing_kind_t*" elf-symbol-id="rocprofiler_callback_tracing_kind_t"/>
<var-decl name="rocprofiler_callback_tracing_marker_api_data_t" type-id="rocprofiler_callback_tracing_marker_api_data_t*" elf-symbol-id="rocprofiler_callback_tracing_marker_api_data_t"/>
<var-decl name="rocprofiler_callback_tracing_memory_allocation_data_t" type-id="rocprofiler_callback_tracing_memory_allocation_data_t*" elf-symbol-id="rocprofiler_callback_tracing_memory_allocation_data_t"/>
<var-decl name="rocprofiler_callback_tracing_memory_copy_data_t" type-id="rocprofiler_callback_tracing_memory_copy_data_t*" elf-symbol-id="rocprofiler_callback_tracing_memory_copy_data_t"/>
<var-decl name="rocprofiler_callback_tracing_ompt_data_t" type-id="rocprofiler_callback_tracing_ompt_data_t*" elf-symbol-id="rocprofiler_callback_tracing_ompt_data_t"/>
<var-decl name="rocprofiler_callback_tracing_operation_args_cb_t" type-id="int(rocprofiler_callback_tracing_kind_t, int, unsigned int, void*, int, char*, char*, char*, int, void*)**" elf-symbol-id="rocprofiler_callback_tracing_operation_args_cb_t"/>
<var-decl name="rocprofiler_callback_tracing_rccl_api_data_t" type-id="rocprofiler_callback_tracing_rccl_api_data_t*" elf-symbol-id="rocprofiler_callback_tracing_rccl_api_data_t"/>
<var-decl name="rocprofiler_callback_tracing_record_t" type-id="rocprofiler_callback_tracing_record_t*" elf-symbol-id="rocprofiler_callback_tracing_record_t"/>
<var-decl name="rocprofiler_callback_tracing_rocdecode_api_data_t" type-id="rocprofiler_callback_tracing_rocdecode_api_data_t*" elf-symbol-id="rocprofiler_callback_tracing_rocdecode_api_data_t"/>
<var-decl name="rocprofiler_callback_tracing_rocjpeg_api_data_t" type-id="rocprofiler_callback_tracing_rocjpeg_api_data_t*" elf-symbol-id="rocprofiler_callback_tracing_rocjpeg_api_data_t"/>
<var-decl name="rocprofiler_callback_tracing_runtime_initialization_data_t" type-id="rocprofiler_callback_tracing_runtime_initialization_data_t*" elf-symbol-id="rocprofiler_callback_tracing_runtime_initialization_data_t"/>
<var-decl name="rocprofiler_callback_tracing_scratch_memory_data_t" type-id="rocprofiler_callback_tracing_scratch_memory_data_t*" elf-symbol-id="rocprofiler_callback_tracing_scratch_memory_data_t"/>
<var-decl name="rocprofiler_client_finalize_t" type-id="void(rocprofiler_client_id_t)**" elf-symbol-id="rocprofiler_client_finalize_t"/>
<var-decl name="rocprofiler_client_id_t" type-id="rocprofiler_client_id_t*" elf-symbol-id="rocprofiler_client_id_t"/>
<var-decl name="rocprofiler_code_object_operation_t" type-id="rocprofiler_code_object_operation_t*" elf-symbol-id="rocprofiler_code_object_operation_t"/>
<var-decl name="rocprofiler_code_object_storage_type_t" type-id="rocprofiler_code_object_storage_type_t*" elf-symbol-id="rocprofiler_code_object_storage_type_t"/>
<var-decl name="rocprofiler_configure_func_t" type-id="rocprofiler_tool_configure_result_t*(unsigned int, char*, unsigned int, rocprofiler_client_id_t*)**" elf-symbol-id="rocprofiler_configure_func_t"/>
<var-decl name="rocprofiler_context_id_t" type-id="rocprofiler_context_id_t*" elf-symbol-id="rocprofiler_context_id_t"/>
<var-decl name="rocprofiler_correlation_id_t" type-id="rocprofiler_correlation_id_t*" elf-symbol-id="rocprofiler_correlation_id_t"/>
<var-decl name="rocprofiler_counter_config_id_t" type-id="rocprofiler_counter_config_id_t*" elf-symbol-id="rocprofiler_counter_config_id_t"/>
<var-decl name="rocprofiler_counter_dimension_id_t" type-id="unsigned long int*" elf-symbol-id="rocprofiler_counter_dimension_id_t"/>
<var-decl name="rocprofiler_counter_dimension_info_t" type-id="rocprofiler_counter_dimension_info_t*" elf-symbol-id="rocprofiler_counter_dimension_info_t"/>
<var-decl name="rocprofiler_counter_flag_t" type-id="rocprofiler_counter_flag_t*" elf-symbol-id="rocprofiler_counter_flag_t"/>
<var-decl name="rocprofiler_counter_id_t" type-id="rocprofiler_counter_id_t*" elf-symbol-id="rocprofiler_counter_id_t"/>
<var-decl name="rocprofiler_counter_info_v0_t" type-id="rocprofiler_counter_info_v0_t*" elf-symbol-id="rocprofiler_counter_info_v0_t"/>
<var-decl name="rocprofiler_counter_info_v1_t" type-id="rocprofiler_counter_info_v1_t*" elf-symbol-id="rocprofiler_counter_info_v1_t"/>
<var-decl name="rocprofiler_counter_info_version_id_t" type-id="rocprofiler_counter_info_version_id_t*" elf-symbol-id="rocprofiler_counter_info_version_id_t"/>
<var-decl name="rocprofiler_counter_instance_id_t" type-id="unsigned long int*" elf-symbol-id="rocprofiler_counter_instance_id_t"/>
<var-decl name="rocprofiler_counter_record_dimension_info_t" type-id="rocprofiler_counter_record_dimension_info_t*" elf-symbol-id="rocprofiler_counter_record_dimension_info_t"/>
<var-decl name="rocprofiler_counter_record_dimension_instance_info_t" type-id="rocprofiler_counter_record_dimension_instance_info_t*" elf-symbol-id="rocprofiler_counter_record_dimension_instance_info_t"/>
<var-decl name="rocprofiler_counter_record_kind_t" type-id="rocprofiler_counter_record_kind_t*" elf-symbol-id="rocprofiler_counter_record_kind_t"/>
<var-decl name="rocprofiler_counter_record_t" type-id="rocprofiler_counter_record_t*" elf-symbol-id="rocprofiler_counter_record_t"/>
<var-decl name="rocprofiler_device_counting_agent_cb_t" type-id="rocprofiler_status_t(rocprofiler_context_id_t, rocprofiler_counter_config_id_t)**" elf-symbol-id="rocprofiler_device_counting_agent_cb_t"/>
<var-decl name="rocprofiler_device_counting_service_cb_t" type-id="void(rocprofiler_context_id_t, rocprofiler_agent_id_t, rocprofiler_status_t(rocprofiler_context_id_t, rocprofiler_counter_config_id_t)*, void*)**" elf-symbol-id="rocprofiler_device_counting_service_cb_t"/>
<var-decl name="rocprofiler_dim3_t" type-id="rocprofiler_dim3_t*" elf-symbol-id="rocprofiler_dim3_t"/>
<var-decl name="rocprofiler_dispatch_counting_record_cb_t" type-id="void(rocprofiler_dispatch_counting_service_data_t, rocprofiler_counter_record_t*, unsigned long int, rocprofiler_user_data_t, void*)**" elf-symbol-id="rocprofiler_dispatch_counting_record_cb_t"/>
<var-decl name="rocprofiler_dispatch_counting_service_cb_t" type-id="void(rocprofiler_dispatch_counting_service_data_t, rocprofiler_counter_config_id_t*, rocprofiler_user_data_t*, void*)**" elf-symbol-id="rocprofiler_dispatch_counting_service_cb_t"/>
<var-decl name="rocprofiler_dispatch_counting_service_data_t" type-id="rocprofiler_dispatch_counting_service_data_t*" elf-symbol-id="rocprofiler_dispatch_counting_service_data_t"/>
<var-decl name="rocprofiler_dispatch_counting_service_record_t" type-id="rocprofiler_dispatch_counting_service_record_t*" elf-symbol-id="rocprofiler_dispatch_counting_service_record_t"/>
<var-decl name="rocprofiler_dispatch_id_t" type-id="unsigned long int*" elf-symbol-id="rocprofiler_dispatch_id_t"/>
<var-decl name="rocprofiler_ext_annex_t" type-id="rocprofiler_ext_annex_t*" elf-symbol-id="rocprofiler_ext_annex_t"/>
<var-decl name="rocprofiler_ext_chunk_t" type-id="rocprofiler_ext_chunk_t*" elf-symbol-id="rocprofiler_ext_chunk_t"/>
<var-decl name="rocprofiler_ext_codeobj_flow_t" type-id="rocprofiler_ext_codeobj_flow_t*" elf-symbol-id="rocprofiler_ext_codeobj_flow_t"/>
<var-decl name="rocprofiler_ext_codeobj_frame_t" type-id="rocprofiler_ext_codeobj_frame_t*" elf-symbol-id="rocprofiler_ext_codeobj_frame_t"/>
<var-decl name="rocprofiler_ext_codeobj_function_t" type-id="rocprofiler_ext_codeobj_function_t*" elf-symbol-id="rocprofiler_ext_codeobj_function_t"/>
<var-decl name="rocprofiler_ext_codeobj_instruction_cb_t" type-id="int(rocprofiler_ext_codeobj_instruction_t*, void*)**" elf-symbol-id="rocprofiler_ext_codeobj_instruction_cb_t"/>
<var-decl name="rocprofiler_ext_codeobj_instruction_t" type-id="rocprofiler_ext_codeobj_instruction_t*" elf-symbol-id="rocprofiler_ext_codeobj_instruction_t"/>
<var-decl name="rocprofiler_ext_codeobj_status_t" type-id="rocprofiler_ext_codeobj_status_t*" elf-symbol-id="rocprofiler_ext_codeobj_status_t"/>
<var-decl name="rocprofiler_ext_codeobj_t" type-id="void*" elf-symbol-id="rocprofiler_ext_codeobj_t"/>
<var-decl name="rocprofiler_ext_codeobj_table_t" type-id="void*" elf-symbol-id="rocprofiler_ext_codeobj_table_t"/>
<var-decl name="rocprofiler_ext_entry_state_t" type-id="rocprofiler_ext_entry_state_t*" elf-symbol-id="rocprofiler_ext_entry_state_t"/>
<var-decl name="rocprofiler_ext_entry_t" type-id="rocprofiler_ext_entry_t*" elf-symbol-id="rocprofiler_ext_entry_t"/>
<var-decl name="rocprofiler_ext_incident_cb_t" type-id="int(rocprofiler_ext_incident_t*, void*)**" elf-symbol-id="rocprofiler_ext_incident_cb_t"/>
<var-decl name="rocprofiler_ext_incident_class_t" type-id="rocprofiler_ext_incident_class_t*" elf-symbol-id="rocprofiler_ext_incident_class_t"/>
<var-decl name="rocprofiler_ext_incident_t" type-id="rocprofiler_ext_incident_t*" elf-symbol-id="rocprofiler_ext_incident_t"/>
<var-decl name="rocprofiler_ext_json_names_t" type-id="rocprofiler_ext_json_names_t*" elf-symbol-id="rocprofiler_ext_json_names_t"/>
<var-decl name="rocprofiler_ext_json_text_t" type-id="rocprofiler_ext_json_text_t*" elf-symbol-id="rocprofiler_ext_json_text_t"/>
<var-decl name="rocprofiler_ext_long_kernel_cb_t" type-id="void(rocprofiler_ext_queue_activity_t*, void*)**" elf-symbol-id="rocprofiler_ext_long_kernel_cb_t"/>
<var-decl name="rocprofiler_ext_queue_activity_cb_t" type-id="int(rocprofiler_ext_queue_activity_t*, void*)**" elf-symbol-id="rocprofiler_ext_queue_activity_cb_t"/>
<var-decl name="rocprofiler_ext_queue_activity_t" type-id="rocprofiler_ext_queue_activity_t*" elf-symbol-id="rocprofiler_ext_queue_activity_t"/>
<var-decl name="rocprofiler_ext_queue_state_t" type-id="rocprofiler_ext_queue_state_t*" elf-symbol-id="rocprofiler_ext_queue_state_t"/>
<var-decl name="rocprofiler_ext_storage_t" type-id="rocprofiler_ext_storage_t*" elf-symbol-id="rocprofiler_ext_storage_t"/>
<var-decl name="rocprofiler_external_correlation_id_request_cb_t" type-id="int(unsigned long int, rocprofiler_context_id_t, rocprofiler_external_correlation_id_request_kind_t, int, unsigned long int, rocprofiler_user_data_t*, void*)**" elf-symbol-id="rocprofiler_external_correlation_id_request_cb_t"/>
<var-decl name="rocprofiler_external_correlation_id_request_kind_t" type-id="rocprofiler_external_correlation_id_request_kind_t*" elf-symbol-id="rocprofiler_external_correlation_id_request_kind_t"/>
<var-decl name="rocprofiler_graph_exec_id_t" type-id="rocprofiler_graph_exec_id_t*" elf-symbol-id="rocprofiler_graph_exec_id_t"/>
<var-decl name="rocprofiler_hip_api_args_t" type-id="rocprofiler_hip_api_args_t*" elf-symbol-id="rocprofiler_hip_api_args_t"/>
<var-decl name="rocprofiler_hip_api_no_args" type-id="rocprofiler_hip_api_no_args*" elf-symbol-id="rocprofiler_hip_api_no_args"/>
<var-decl name="rocprofiler_hip_api_retval_t" type-id="rocprofiler_hip_api_retval_t*" elf-symbol-id="rocprofiler_hip_api_retval_t"/>
<var-decl name="rocprofiler_hip_compiler_api_id_t" type-id="rocprofiler_hip_compiler_api_id_t*" elf-symbol-id="rocprofiler_hip_compiler_api_id_t"/>
<var-decl name="rocprofiler_hip_graph_operation_t" type-id="rocprofiler_hip_graph_operation_t*" elf-symbol-id="rocprofiler_hip_graph_operation_t"/>
<var-decl name="rocprofiler_hip_runtime_api_id_t" type-id="rocprofiler_hip_runtime_api_id_t*" elf-symbol-id="rocprofiler_hip_runtime_api_id_t"/>
<var-decl name="rocprofiler_hip_stream_operation_t" type-id="rocprofiler_hip_stream_operation_t*" elf-symbol-id="rocprofiler_hip_stream_operation_t"/>
<var-decl name="rocprofiler_hip_table_id_t" type-id="rocprofiler_hip_table_id_t*" elf-symbol-id="rocprofiler_hip_table_id_t"/>
<var-decl name="rocprofiler_hsa_amd_ext_api_id_t" type-id="rocprofiler_hsa_amd_ext_api_id_t*" elf-symbol-id="rocprofiler_hsa_amd_ext_api_id_t"/>
<var-decl name="rocprofiler_hsa_api_args_t" type-id="rocprofiler_hsa_api_args_t*" elf-symbol-id="rocprofiler_hsa_api_args_t"/>
<var-decl name="rocprofiler_hsa_api_no_args" type-id="rocprofiler_hsa_api_no_args*" elf-symbol-id="rocprofiler_hsa_api_no_args"/>
<var-decl name="rocprofiler_hsa_api_retval_t" type-id="rocprofiler_hsa_api_retval_t*" elf-symbol-id="rocprofiler_hsa_api_retval_t"/>
<var-decl name="rocprofiler_hsa_core_api_id_t" type-id="rocprofiler_hsa_core_api_id_t*" elf-symbol-id="rocprofiler_hsa_core_api_id_t"/>
<var-decl name="rocprofiler_hsa_finalize_ext_api_id_t" type-id="rocprofiler_hsa_finalize_ext_api_id_t*" elf-symbol-id="rocprofiler_hsa_finalize_ext_api_id_t"/>
<var-decl name="rocprofiler_hsa_image_ext_api_id_t" type-id="rocprofiler_hsa_image_ext_api_id_t*" elf-symbol-id="rocprofiler_hsa_image_ext_api_id_t"/>
<var-decl name="rocprofiler_hsa_table_id_t" type-id="rocprofiler_hsa_table_id_t*" elf-symbol-id="rocprofiler_hsa_table_id_t"/>
<var-decl name="rocprofiler_intercept_library_cb_t" type-id="void(rocprofiler_intercept_table_t, unsigned long int, unsigned long int, void**, unsigned long int, void*)**" elf-symbol-id="rocprofiler_intercept_library_cb_t"/>
<var-decl name="rocprofiler_intercept_table_t" type-id="rocprofiler_intercept_table_t*" elf-symbol-id="rocprofiler_intercept_table_t"/>
<var-decl name="rocprofiler_internal_thread_library_cb_t" type-id="void(rocprofiler_runtime_library_t, void*)**" elf-symbol-id="rocprofiler_internal_thread_library_cb_t"/>
<var-decl name="rocprofiler_kernel_dispatch_info_t" type-id="rocprofiler_kernel_dispatch_info_t*" elf-symbol-id="rocprofiler_kernel_dispatch_info_t"/>
<var-decl name="rocprofiler_kernel_dispatch_operation_t" type-id="rocprofiler_kernel_dispatch_operation_t*" elf-symbol-id="rocprofiler_kernel_dispatch_operation_t"/>
<var-decl name="rocprofiler_kernel_id_t" type-id="unsigned long int*" elf-symbol-id="rocprofiler_kernel_id_t"/>
<var-decl name="rocprofiler_kfd_event_dropped_events_operation_t" type-id="rocprofiler_kfd_event_dropped_events_operation_t*" elf-symbol-id="rocprofiler_kfd_event_dropped_events_operation_t"/>
<var-decl name="rocprofiler_kfd_event_page_fault_operation_t" type-id="rocprofiler_kfd_event_page_fault_operation_t*" elf-symbol-id="rocprofiler_kfd_event_page_fault_operation_t"/>
<var-decl name="rocprofiler_kfd_event_page_migrate_operation_t" type-id="rocprofiler_kfd_event_page_migrate_operation_t*" elf-symbol-id="rocprofiler_kfd_event_page_migrate_operation_t"/>
<var-decl name="rocprofiler_kfd_event_queue_operation_t" type-id="rocprofiler_kfd_event_queue_operation_t*" elf-symbol-id="rocprofiler_kfd_event_queue_operation_t"/>
<var-decl name="rocprofiler_kfd_event_unmap_from_gpu_operation_t" type-id="rocprofiler_kfd_event_unmap_from_gpu_operation_t*" elf-symbol-id="rocprofiler_kfd_event_unmap_from_gpu_operation_t"/>
<var-decl name="rocprofiler_kfd_page_fault_operation_t" type-id="rocprofiler_kfd_page_fault_operation_t*" elf-symbol-id="rocprofiler_kfd_page_fault_operation_t"/>
<var-decl name="rocprofiler_kfd_page_migrate_operation_t" type-id="rocprofiler_kfd_page_migrate_operation_t*" elf-symbol-id="rocprofiler_kfd_page_migrate_operation_t"/>
<var-decl name="rocprofiler_kfd_queue_operation_t" type-id="rocprofiler_kfd_queue_operation_t*" elf-symbol-id="rocprofiler_kfd_queue_operation_t"/>
<var-decl name="rocprofiler_marker_api_args_t" type-id="rocprofiler_marker_api_args_t*" elf-symbol-id="rocprofiler_marker_api_args_t"/>
<var-decl name="rocprofiler_marker_api_no_args" type-id="rocprofiler_marker_api_no_args*" elf-symbol-id="rocprofiler_marker_api_no_args"/>
<var-decl name="rocprofiler_marker_api_retval_t" type-id="rocprofiler_marker_api_retval_t*" elf-symbol-id="rocprofiler_marker_api_retval_t"/>
<var-decl name="rocprofiler_marker_control_api_id_t" type-id="rocprofiler_marker_control_api_id_t*" elf-symbol-id="rocprofiler_marker_control_api_id_t"/>
<var-decl name="rocprofiler_marker_core_api_id_t" type-id="rocprofiler_marker_core_api_id_t*" elf-symbol-id="rocprofiler_marker_core_api_id_t"/>
<var-decl name="rocprofiler_marker_core_range_api_id_t" type-id="rocprofiler_marker_core_range_api_id_t*" elf-symbol-id="rocprofiler_marker_core_range_api_id_t"/>
<var-decl name="rocprofiler_marker_name_api_id_t" type-id="rocprofiler_marker_name_api_id_t*" elf-symbol-id="rocprofiler_marker_name_api_id_t"/>
<var-decl name="rocprofiler_marker_table_id_t" type-id="rocprofiler_marker_table_id_t*" elf-symbol-id="rocprofiler_marker_table_id_t"/>
<var-decl name="rocprofiler_memory_allocation_operation_t" type-id="rocprofiler_memory_allocation_operation_t*" elf-symbol-id="rocprofiler_memory_allocation_operation_t"/>
<var-decl name="rocprofiler_memory_copy_operation_t" type-id="rocprofiler_memory_copy_operation_t*" elf-symbol-id="rocprofiler_memory_copy_operation_t"/>
<var-decl name="rocprofiler_ompt_args_t" type-id="rocprofiler_ompt_args_t*" elf-symbol-id="rocprofiler_ompt_args_t"/>
<var-decl name="rocprofiler_ompt_callback_functions_t" type-id="rocprofiler_ompt_callback_functions_t*" elf-symbol-id="rocprofiler_ompt_callback_functions_t"/>
<var-decl name="rocprofiler_ompt_no_args" type-id="rocprofiler_ompt_no_args*" elf-symbol-id="rocprofiler_ompt_no_args"/>
<var-decl name="rocprofiler_ompt_operation_t" type-id="rocprofiler_ompt_operation_t*" elf-symbol-id="rocprofiler_ompt_operation_t"/>
<var-decl name="rocprofiler_page_migration_args_t" type-id="rocprofiler_page_migration_args_t*" elf-symbol-id="rocprofiler_page_migration_args_t"/>
<var-decl name="rocprofiler_page_migration_operation_t" type-id="rocprofiler_page_migration_operation_t*" elf-symbol-id="rocprofiler_page_migration_operation_t"/>
<var-decl name="rocprofiler_page_migration_page_fault_end_t" type-id="rocprofiler_page_migration_page_fault_end_t*" elf-symbol-id="rocprofiler_page_migration_page_fault_end_t"/>
<var-decl name="rocprofiler_page_migration_page_fault_start_t" type-id="rocprofiler_page_migration_page_fault_start_t*" elf-symbol-id="rocprofiler_page_migration_page_fault_start_t"/>
<var-decl name="rocprofiler_page_migration_page_migrate_end_t" type-id="rocprofiler_page_migration_page_migrate_end_t*" elf-symbol-id="rocprofiler_page_migration_page_migrate_end_t"/>
<var-decl name="rocprofiler_page_migration_page_migrate_start_t" type-id="rocprofiler_page_migration_page_migrate_start_t*" elf-symbol-id="rocprofiler_page_migration_page_migrate_start_t"/>
<var-decl name="rocprofiler_page_migration_queue_eviction_t" type-id="rocprofiler_page_migration_queue_eviction_t*" elf-symbol-id="rocprofiler_page_migration_queue_eviction_t"/>
<var-decl name="rocprofiler_page_migration_queue_restore_t" type-id="rocprofiler_page_migration_queue_restore_t*" elf-symbol-id="rocprofiler_page_migration_queue_restore_t"/>
<var-decl name="rocprofiler_page_migration_queue_suspend_trigger_t" type-id="rocprofiler_page_migration_queue_suspend_trigger_t*" elf-symbol-id="rocprofiler_page_migration_queue_suspend_trigger_t"/>
<var-decl name="rocprofiler_page_migration_trigger_t" type-id="rocprofiler_page_migration_trigger_t*" elf-symbol-id="rocprofiler_page_migration_trigger_t"/>
<var-decl name="rocprofiler_page_migration_unmap_from_gpu_t" type-id="rocprofiler_page_migration_unmap_from_gpu_t*" elf-symbol-id="rocprofiler_page_migration_unmap_from_gpu_t"/>
<var-decl name="rocprofiler_page_migration_unmap_from_gpu_trigger_t" type-id="rocprofiler_page_migration_unmap_from_gpu_trigger_t*" elf-symbol-id="rocprofiler_page_migration_unmap_from_gpu_trigger_t"/>
<var-decl name="rocprofiler_pc_sampling_configuration_flags_t" type-id="rocprofiler_pc_sampling_configuration_flags_t*" elf-symbol-id="rocprofiler_pc_sampling_configuration_flags_t"/>
<var-decl name="rocprofiler_pc_sampling_configuration_t" type-id="rocprofiler_pc_sampling_configuration_t*" elf-symbol-id="rocprofiler_pc_sampling_configuration_t"/>
<var-decl name="rocprofiler_pc_sampling_hw_id_v0_t" type-id="rocprofiler_pc_sampling_hw_id_v0_t*" elf-symbol-id="rocprofiler_pc_sampling_hw_id_v0_t"/>
<var-decl name="rocprofiler_pc_sampling_instruction_not_issued_reason_t" type-id="rocprofiler_pc_sampling_instruction_not_issued_reason_t*" elf-symbol-id="rocprofiler_pc_sampling_instruction_not_issued_reason_t"/>
<var-decl name="rocprofiler_pc_sampling_instruction_type_t" type-id="rocprofiler_pc_sampling_instruction_type_t*" elf-symbol-id="rocprofiler_pc_sampling_instruction_type_t"/>
<var-decl name="rocprofiler_pc_sampling_memory_counters_t" type-id="rocprofiler_pc_sampling_memory_counters_t*" elf-symbol-id="rocprofiler_pc_sampling_memory_counters_t"/>
<var-decl name="rocprofiler_pc_sampling_method_t" type-id="rocprofiler_pc_sampling_method_t*" elf-symbol-id="rocprofiler_pc_sampling_method_t"/>
<var-decl name="rocprofiler_pc_sampling_record_host_trap_v0_t" type-id="rocprofiler_pc_sampling_record_host_trap_v0_t*" elf-symbol-id="rocprofiler_pc_sampling_record_host_trap_v0_t"/>
<var-decl name="rocprofiler_pc_sampling_record_invalid_t" type-id="rocprofiler_pc_sampling_record_invalid_t*" elf-symbol-id="rocprofiler_pc_sampling_record_invalid_t"/>
<var-decl name="rocprofiler_pc_sampling_record_kind_t" type-id="rocprofiler_pc_sampling_record_kind_t*" elf-symbol-id="rocprofiler_pc_sampling_record_kind_t"/>
<var-decl name="rocprofiler_pc_sampling_record_stochastic_header_t" type-id="rocprofiler_pc_sampling_record_stochastic_header_t*" elf-symbol-id="rocprofiler_pc_sampling_record_stochastic_header_t"/>
<var-decl name="rocprofiler_pc_sampling_record_stochastic_v0_t" type-id="rocprofiler_pc_sampling_record_stochastic_v0_t*" elf-symbol-id="rocprofiler_pc_sampling_record_stochastic_v0_t"/>
<var-decl name="rocprofiler_pc_sampling_snapshot_v0_t" type-id="rocprofiler_pc_sampling_snapshot_v0_t*" elf-symbol-id="rocprofiler_pc_sampling_snapshot_v0_t"/>
<var-decl name="rocprofiler_pc_sampling_unit_t" type-id="rocprofiler_pc_sampling_unit_t*" elf-symbol-id="rocprofiler_pc_sampling_unit_t"/>
<var-decl name="rocprofiler_pc_t" type-id="rocprofiler_pc_t*" elf-symbol-id="rocprofiler_pc_t"/>
<var-decl name="rocprofiler_profile_config_id_t" type-id="rocprofiler_counter_config_id_t*" elf-symbol-id="rocprofiler_profile_config_id_t"/>
<var-decl name="rocprofiler_query_available_agents_cb_t" type-id="rocprofiler_status_t(rocprofiler_agent_version_t, void**, unsigned long int, void*)**" elf-symbol-id="rocprofiler_query_available_agents_cb_t"/>
<var-decl name="rocprofiler_queue_id_t" type-id="rocprofiler_queue_id_t*" elf-symbol-id="rocprofiler_queue_id_t"/>
<var-decl name="rocprofiler_rccl_api_args_t" type-id="rocprofiler_rccl_api_args_t*" elf-symbol-id="rocprofiler_rccl_api_args_t"/>
<var-decl name="rocprofiler_rccl_api_id_t" type-id="rocprofiler_rccl_api_id_t*" elf-symbol-id="rocprofiler_rccl_api_id_t"/>
<var-decl name="rocprofiler_rccl_api_no_args" type-id="rocprofiler_rccl_api_no_args*" elf-symbol-id="rocprofiler_rccl_api_no_args"/>
<var-decl name="rocprofiler_rccl_api_retval_t" type-id="rocprofiler_rccl_api_retval_t*" elf-symbol-id="rocprofiler_rccl_api_retval_t"/>
<var-decl name="rocprofiler_rccl_table_id_t" type-id="rocprofiler_rccl_table_id_t*" elf-symbol-id="rocprofiler_rccl_table_id_t"/>
<var-decl name="rocprofiler_record_counter_t" type-id="rocprofiler_counter_record_t*" elf-symbol-id="rocprofiler_record_counter_t"/>
<var-decl name="rocprofiler_record_dimension_info_t" type-id="rocprofiler_counter_record_dimension_info_t*" elf-symbol-id="rocprofiler_record_dimension_info_t"/>
<var-decl name="rocprofiler_record_header_t" type-id="rocprofiler_record_header_t*" elf-symbol-id="rocprofiler_record_header_t"/>
<var-decl name="rocprofiler_rocdecode_api_args_t" type-id="rocprofiler_rocdecode_api_args_t*" elf-symbol-id="rocprofiler_rocdecode_api_args_t"/>
<var-decl name="rocprofiler_rocdecode_api_id_t" type-id="rocprofiler_rocdecode_api_id_t*" elf-symbol-id="rocprofiler_rocdecode_api_id_t"/>
<var-decl name="rocprofiler_rocdecode_api_no_args" type-id="rocprofiler_rocdecode_api_no_args*" elf-symbol-id="rocprofiler_rocdecode_api_no_args"/>
<var-decl name="rocprofiler_rocdecode_api_retval_t" type-id="rocprofiler_rocdecode_api_retval_t*" elf-symbol-id="rocprofiler_rocdecode_api_retval_t"/>
<var-decl name="rocprofiler_rocdecode_table_id_t" type-id="rocprofiler_rocdecode_table_id_t*" elf-symbol-id="rocprofiler_rocdecode_table_id_t"/>
<var-decl name="rocprofiler_rocjpeg_api_args_t" type-id="rocprofiler_rocjpeg_api_args_t*" elf-symbol-id="rocprofiler_rocjpeg_api_args_t"/>
<var-decl name="rocprofiler_rocjpeg_api_id_t" type-id="rocprofiler_rocjpeg_api_id_t*" elf-symbol-id="rocprofiler_rocjpeg_api_id_t"/>
<var-decl name="rocprofiler_rocjpeg_api_no_args" type-id="rocprofiler_rocjpeg_api_no_args*" elf-symbol-id="rocprofiler_rocjpeg_api_no_args"/>
<var-decl name="rocprofiler_rocjpeg_api_retval_t" type-id="rocprofiler_rocjpeg_api_retval_t*" elf-symbol-id="rocprofiler_rocjpeg_api_retval_t"/>
<var-decl name="rocprofiler_rocjpeg_table_id_t" type-id="rocprofiler_rocjpeg_table_id_t*" elf-symbol-id="rocprofiler_rocjpeg_table_id_t"/>
<var-decl name="rocprofiler_runtime_initialization_operation_t" type-id="rocprofiler_runtime_initialization_operation_t*" elf-symbol-id="rocprofiler_runtime_initialization_operation_t"/>
<var-decl name="rocprofiler_runtime_library_t" type-id="rocprofiler_runtime_library_t*" elf-symbol-id="rocprofiler_runtime_library_t"/>
<var-decl name="rocprofiler_scratch_alloc_flag_t" type-id="rocprofiler_scratch_alloc_flag_t*" elf-symbol-id="rocprofiler_scratch_alloc_flag_t"/>
<var-decl name="rocprofiler_scratch_memory_args_t" type-id="rocprofiler_scratch_memory_args_t*" elf-symbol-id="rocprofiler_scratch_memory_args_t"/>
<var-decl name="rocprofiler_scratch_memory_no_args" type-id="rocprofiler_scratch_memory_no_args*" elf-symbol-id="rocprofiler_scratch_memory_no_args"/>
<var-decl name="rocprofiler_scratch_memory_operation_t" type-id="rocprofiler_scratch_memory_operation_t*" elf-symbol-id="rocprofiler_scratch_memory_operation_t"/>
<var-decl name="rocprofiler_spm_record_t" type-id="rocprofiler_spm_record_t*" elf-symbol-id="rocprofiler_spm_record_t"/>
<var-decl name="rocprofiler_status_t" type-id="rocprofiler_status_t*" elf-symbol-id="rocprofiler_status_t"/>
<var-decl name="rocprofiler_stream_id_t" type-id="rocprofiler_stream_id_t*" elf-symbol-id="rocprofiler_stream_id_t"/>
<var-decl name="rocprofiler_thread_id_t" type-id="unsigned long int*" elf-symbol-id="rocprofiler_thread_id_t"/>
<var-decl name="rocprofiler_thread_trace_control_flags_t" type-id="rocprofiler_thread_trace_control_flags_t*" elf-symbol-id="rocprofiler_thread_trace_control_flags_t"/>
<var-decl name="rocprofiler_thread_trace_decoder_callback_t" type-id="void(rocprofiler_thread_trace_decoder_record_type_t, void*, unsigned long int, void*)**" elf-symbol-id="rocprofiler_thread_trace_decoder_callback_t"/>
<var-decl name="rocprofiler_thread_trace_decoder_id_t" type-id="rocprofiler_thread_trace_decoder_id_t*" elf-symbol-id="rocprofiler_thread_trace_decoder_id_t"/>
<var-decl name="rocprofiler_thread_trace_decoder_info_t" type-id="rocprofiler_thread_trace_decoder_info_t*" elf-symbol-id="rocprofiler_thread_trace_decoder_info_t"/>
<var-decl name="rocprofiler_thread_trace_decoder_inst_category_t" type-id="rocprofiler_thread_trace_decoder_inst_category_t*" elf-symbol-id="rocprofiler_thread_trace_decoder_inst_category_t"/>
<var-decl name="rocprofiler_thread_trace_decoder_inst_t" type-id="rocprofiler_thread_trace_decoder_inst_t*" elf-symbol-id="rocprofiler_thread_trace_decoder_inst_t"/>
<var-decl name="rocprofiler_thread_trace_decoder_occupancy_t" type-id="rocprofiler_thread_trace_decoder_occupancy_t*" elf-symbol-id="rocprofiler_thread_trace_decoder_occupancy_t"/>
<var-decl name="rocprofiler_thread_trace_decoder_pc_t" type-id="rocprofiler_thread_trace_decoder_pc_t*" elf-symbol-id="rocprofiler_thread_trace_decoder_pc_t"/>
<var-decl name="rocprofiler_thread_trace_decoder_perfevent_t" type-id="rocprofiler_thread_trace_decoder_perfevent_t*" elf-symbol-id="rocprofiler_thread_trace_decoder_perfevent_t"/>
<var-decl name="rocprofiler_thread_trace_decoder_record_type_t" type-id="rocprofiler_thread_trace_decoder_record_type_t*" elf-symbol-id="rocprofiler_thread_trace_decoder_record_type_t"/>
<var-decl name="rocprofiler_thread_trace_decoder_wave_state_t" type-id="rocprofiler_thread_trace_decoder_wave_state_t*" elf-symbol-id="rocprofiler_thread_trace_decoder_wave_state_t"/>
<var-decl name="rocprofiler_thread_trace_decoder_wave_t" type-id="rocprofiler_thread_trace_decoder_wave_t*" elf-symbol-id="rocprofiler_thread_trace_decoder_wave_t"/>
<var-decl name="rocprofiler_thread_trace_decoder_wstate_type_t" type-id="rocprofiler_thread_trace_decoder_wstate_type_t*" elf-symbol-id="rocprofiler_thread_trace_decoder_wstate_type_t"/>
<var-decl name="rocprofiler_thread_trace_dispatch_callback_t" type-id="rocprofiler_thread_trace_control_flags_t(rocprofiler_agent_id_t, rocprofiler_queue_id_t, rocprofiler_async_correlation_id_t, unsigned long int, unsigned long int, void*, rocprofiler_user_data_t*)**" elf-symbol-id="rocprofiler_thread_trace_dispatch_callback_t"/>
<var-decl name="rocprofiler_thread_trace_parameter_t" type-id="rocprofiler_thread_trace_parameter_t*" elf-symbol-id="rocprofiler_thread_trace_parameter_t"/>
<var-decl name="rocprofiler_thread_trace_parameter_type_t" type-id="rocprofiler_thread_trace_parameter_type_t*" elf-symbol-id="rocprofiler_thread_trace_parameter_type_t"/>
<var-decl name="rocprofiler_thread_trace_shader_data_callback_t" type-id="void(rocprofiler_agent_id_t, long int, void*, unsigned long int, rocprofiler_user_data_t)**" elf-symbol-id="rocprofiler_thread_trace_shader_data_callback_t"/>
<var-decl name="rocprofiler_timestamp_t" type-id="unsigned long int*" elf-symbol-id="rocprofiler_timestamp_t"/>
<var-decl name="rocprofiler_tool_configure_result_t" type-id="rocprofiler_tool_configure_result_t*" elf-symbol-id="rocprofiler_tool_configure_result_t"/>
<var-decl name="rocprofiler_tool_finalize_t" type-id="void(void*)**" elf-symbol-id="rocprofiler_tool_finalize_t"/>
<var-decl name="rocprofiler_tool_initialize_t" type-id="int(void(rocprofiler_client_id_t)*, void*)**" elf-symbol-id="rocprofiler_tool_initialize_t"/>
<var-decl name="rocprofiler_tracing_operation_t" type-id="int*" elf-symbol-id="rocprofiler_tracing_operation_t"/>
<var-decl name="rocprofiler_user_data_t" type-id="rocprofiler_user_data_t*" elf-symbol-id="rocprofiler_user_data_t"/>
<var-decl name="rocprofiler_uuid_t" type-id="rocprofiler_uuid_t*" elf-symbol-id="rocprofiler_uuid_t"/>
<var-decl name="rocprofiler_version_triplet_t" type-id="rocprofiler_version_triplet_t*" elf-symbol-id="rocprofiler_version_triplet_t"/>
<var-decl name="roctxControlApiTable_t" type-id="roctxControlApiTable_t*" elf-symbol-id="roctxControlApiTable_t"/>
<var-decl name="roctxCoreApiTable_t" type-id="roctxCoreApiTable_t*" elf-symbol-id="roctxCoreApiTable_t"/>
<var-decl name="roctxGetThreadId_fn_t" type-id="int(unsigned long int*)**" elf-symbol-id="roctxGetThreadId_fn_t"/>
<var-decl name="roctxMarkA_fn_t" type-id="void(char*)**" elf-symbol-id="roctxMarkA_fn_t"/>
<var-decl name="roctxNameApiTable_t" type-id="roctxNameApiTable_t*" elf-symbol-id="roctxNameApiTable_t"/>
<var-decl name="roctxNameHipDevice_fn_t" type-id="int(char*, int)**" elf-symbol-id="roctxNameHipDevice_fn_t"/>
<var-decl name="roctxNameHipStream_fn_t" type-id="int(char*, void*)**" elf-symbol-id="roctxNameHipStream_fn_t"/>
<var-decl name="roctxNameHsaAgent_fn_t" type-id="int(char*, void*)**" elf-symbol-id="roctxNameHsaAgent_fn_t"/>
<var-decl name="roctxNameOsThread_fn_t" type-id="int(char*)**" elf-symbol-id="roctxNameOsThread_fn_t"/>
<var-decl name="roctxProfilerPause_fn_t" type-id="int(unsigned long int)**" elf-symbol-id="roctxProfilerPause_fn_t"/>
<var-decl name="roctxProfilerResume_fn_t" type-id="int(unsigned long int)**" elf-symbol-id="roctxProfilerResume_fn_t"/>
<var-decl name="roctxRangePop_fn_t" type-id="int()**" elf-symbol-id="roctxRangePop_fn_t"/>
<var-decl name="roctxRangePushA_fn_t" type-id="int(char*)**" elf-symbol-id="roctxRangePushA_fn_t"/>
<var-decl name="roctxRangeStartA_fn_t" type-id="unsigned long int(char*)**" elf-symbol-id="roctxRangeStartA_fn_t"/>
<var-decl name="roctxRangeStop_fn_t" type-id="void(unsigned long int)**" elf-symbol-id="roctxRangeStop_fn_t"/>
<var-decl name="roctx_range_id_t" type-id="unsigned long int*" elf-symbol-id="roctx_range_id_t"/>
<var-decl name="roctx_thread_id_t" type-id="unsigned long int*" elf-symbol-id="roctx_thread_id_t"/>
</abi-instr>
</abi-corpus>
