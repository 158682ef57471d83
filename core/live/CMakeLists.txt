add_library(schedlab-live STATIC)
schedlab_sources(schedlab-live .)
schedlab_automoc(schedlab-live)
target_link_libraries(schedlab-live PUBLIC schedlab-core Qt6::Network)
