// jemalloc reads this when the program starts. Huge pages spare a large cluster most of its page faults.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" const char* const malloc_conf = "thp:always";
