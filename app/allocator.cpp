// jemalloc reads this when the program starts. Huge pages spare a large cluster most of its page faults, and
// larger slabs spare it asking for a new one every fourth pod.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" const char* const malloc_conf = "thp:always,slab_sizes:257-4096:16";
