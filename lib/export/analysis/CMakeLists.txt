target_sources(export PRIVATE activity.c analysis.c findings.c lane.c roles.c sweep.c window.c)
