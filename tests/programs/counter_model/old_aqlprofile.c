// An aqlprofile from before the second interface.

unsigned hsa_ven_amd_aqlprofile_version_major(void)
{
    return 2;
}
