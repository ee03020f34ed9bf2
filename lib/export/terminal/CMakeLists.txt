target_sources(export PRIVATE absences.c account.c counter_table.c finding_list.c progress.c
               report.c slice.c summary.c tables.c)
