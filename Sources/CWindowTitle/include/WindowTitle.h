/// Gives an SDL_Window a title in UTF-8.
void touch_set_window_title(void *window, const char *title);
