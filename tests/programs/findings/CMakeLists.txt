add_hip_program(habits SOURCE habits.hip)
