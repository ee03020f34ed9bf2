add_unit_test(doctor_verdicts SOURCES verdicts.c USES cli)
