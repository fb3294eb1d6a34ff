// This is in C because Xlib's names, such as Font, would clash with those of any Swift module that saw them.
#include "Display.h"

#include <SDL2/SDL.h>
#include <SDL2/SDL_syswm.h>

void touch_set_window_title(void *window, const char *title) {
  SDL_SetWindowTitle(window, title);
  SDL_SysWMinfo info;
  SDL_VERSION(&info.version);
  if (!SDL_GetWindowWMInfo(window, &info) || info.subsystem != SDL_SYSWM_X11) return;
  // SDL 2.26 labels the title with the locale's encoding, which garbles it or which other programs cannot decode.
  Display *display = info.info.x11.display;
  const char *names[] = {"WM_NAME", "_NET_WM_NAME"};
  for (int index = 0; index < 2; index++) {
    XChangeProperty(display, info.info.x11.window, XInternAtom(display, names[index], False),
                    XInternAtom(display, "UTF8_STRING", False), 8, PropModeReplace, (const unsigned char *)title,
                    (int)SDL_strlen(title));
  }
  XFlush(display);
}
