add_unit_test(counter_packing SOURCES packing.c USES sdk_counter_model)
add_unit_test(counter_configs SOURCES configs.c USES sdk_counter_model)
target_link_options(counter_configs PRIVATE LINKER:--wrap=all_agents LINKER:--wrap=agent_with_id)
