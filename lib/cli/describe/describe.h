// The files that describe rocprofv3's options to people, to bash and to editors. Each goes to
// stdout.
#pragma once

void print_man_page(void);
void print_completion(void);
void print_schema(void);
