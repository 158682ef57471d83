#include "app/window/launch.h"

int main(int argc, char** argv) {
    return schedlab::launchWindow(argc, argv);
}
