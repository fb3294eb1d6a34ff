#include "Subclass.h"
