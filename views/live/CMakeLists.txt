# A target of its own, so that no other view can reach a cluster.
add_library(schedlab-live-views STATIC)
schedlab_sources(schedlab-live-views .)
schedlab_automoc(schedlab-live-views)
target_link_libraries(schedlab-live-views PUBLIC schedlab-views PRIVATE schedlab-live)
