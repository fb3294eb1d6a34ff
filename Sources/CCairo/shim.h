#include <cairo-pdf.h>
#include <cairo.h>
#include <fontconfig/fontconfig.h>
