#include "TouchAssets.h"

static const unsigned char welcome[] = {
#embed "../../assets/scenes/welcome.json5"
};
static const unsigned char gestures[] = {
#embed "../../assets/scenes/gestures.json5"
};
static const unsigned char controls[] = {
#embed "../../assets/scenes/controls.json5"
};
static const unsigned char inbox[] = {
#embed "../../assets/scenes/inbox.json5"
};
static const unsigned char moving_button[] = {
#embed "../../assets/scenes/moving-button.json5"
};

// In the order in which the window lists them. A test holds this list to the files in assets/.
static const TouchAsset assets[] = {
    {"scenes/welcome.json5", welcome, sizeof welcome},
    {"scenes/gestures.json5", gestures, sizeof gestures},
    {"scenes/controls.json5", controls, sizeof controls},
    {"scenes/inbox.json5", inbox, sizeof inbox},
    {"scenes/moving-button.json5", moving_button, sizeof moving_button},
};

int touch_asset_count(void) { return sizeof assets / sizeof *assets; }
TouchAsset touch_asset(int index) { return assets[index]; }
