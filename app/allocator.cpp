// jemalloc reads this when the program starts. Huge pages spare a large cluster most of its page faults, and with
// larger slabs it need not get a new one for every fourth pod. The last lets it cut up what a freed run has left.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" const char* const malloc_conf = "thp:always,slab_sizes:257-4096:16,lg_extent_max_active_fit:32";
