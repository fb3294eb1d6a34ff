// What SDL leaves to be done in X11's and Wayland's own terms.
#include <stdbool.h>

/// Gives an SDL_Window a title in UTF-8.
void touch_set_window_title(void *window, const char *title);

/// Whether there is a Wayland compositor, and it has no keyboard, mouse or touch screen.
bool touch_wayland_has_no_seat(void);
