// Swift Testing imports a module of this name wherever it meets CoreGraphics, and on Linux there is none.
