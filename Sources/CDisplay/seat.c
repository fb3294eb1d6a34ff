#include "Display.h"

#include <string.h>
#include <wayland-client.h>

static void added(void *hasSeat, struct wl_registry *, uint32_t, const char *interface, uint32_t) {
  if (strcmp(interface, wl_seat_interface.name) == 0) *(bool *)hasSeat = true;
}

static void removed(void *, struct wl_registry *, uint32_t) {}

bool touch_wayland_has_no_seat(void) {
  struct wl_display *display = wl_display_connect(NULL);
  if (display == NULL) return false;
  bool hasSeat = false;
  const struct wl_registry_listener listener = {added, removed};
  struct wl_registry *registry = wl_display_get_registry(display);
  wl_registry_add_listener(registry, &listener, &hasSeat);
  wl_display_roundtrip(display);
  wl_registry_destroy(registry);
  wl_display_disconnect(display);
  return !hasSeat;
}
