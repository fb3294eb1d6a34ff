#pragma once

/// A file of assets/, compiled into the program so that it works from any folder.
typedef struct {
  const char *_Nonnull path;
  const unsigned char *_Nonnull bytes;
  int size;
} TouchAsset;

int touch_asset_count(void);
TouchAsset touch_asset(int index);
